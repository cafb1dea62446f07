// Every word that the stage shows or sends. The host must understand each `sentence`.

export default {
  board: "The board",
  die: (symbol) => (symbol ? `The die shows ${symbol}` : "The die"),
  zones: { start: "Waiting", track: "On the way", finish: "Home" },
  space: (number, symbol) => `space ${number}, ${symbol}`,
  whereabouts: (colour, places) => `${colour}: ${places.join("; ")}`,
  home: (count, all) => `${count} of ${all} home`,
  allHome: "Everyone is home!",
  yes: "yes",
  no: "no",
  pick: {
    new: { label: "new", sentence: "a new one" },
    back: { label: "back", sentence: "the back one" },
    0: { label: "front", sentence: "the front one" },
    1: { label: "second", sentence: "the second one" },
    2: { label: "third", sentence: "the third one" },
  },
  tell: {
    hint: "Tap a piece when it gets home or is sent back.",
    title: (name) => `${name}'s piece`,
    finish: {
      label: "It got home",
      sentence: (name) => `${name} got a piece home`,
      ofRival: "Yakari is home",
    },
    start: { label: "It was sent back", sentence: (name) => `${name} was sent back` },
  },
  menu: [
    {
      intent: "piece_home",
      when: (state) => !state.board && state.turn,
      label: "Somebody has won",
      pick: "one",
      sentence: (name) => `${name} has won`,
    },
    {
      intent: "finish_sooner",
      when: (state) => state.turn,
      label: "Finish sooner",
      sentence: "let's finish sooner",
    },
  ],
};
