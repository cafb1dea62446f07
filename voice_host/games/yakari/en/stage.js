// Every word that the stage shows or sends. The host must understand each `sentence`.

export default {
  board: "The board",
  die: (symbol) => (symbol ? `The die shows ${symbol}` : "The die"),
  zones: { start: "Waiting", track: "On the way", finish: "Home" },
  space: (number, symbol) => `space ${number}, ${symbol}`,
  home: (count, all) => `${count} of ${all} home`,
  pick: {
    new: { sentence: "a new one" },
    back: { sentence: "the back one" },
    0: { sentence: "the front one" },
    1: { sentence: "the second one" },
    2: { sentence: "the third one" },
  },
};
