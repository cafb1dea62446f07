// Every word that the stage shows or sends. The host must understand each `sentence`.

export default {
  kinds: {
    green: "Green · a pose",
    orange: "Orange · take a spare card",
    blue: "Blue · before every draw",
    purple: "Purple · the neighbour's choice",
  },
  owner: (name) => `For ${name}`,
  begins: (name) => `${name} to play`,
  calm: "Breathe in. Breathe out.",
  fills: (name) => `${name} fills the blank`,
  filler: "Fills the blank",
  blank: "blank",
  out: "Out",
  inHand: (count) => `${count} in hand`,
  untold: (count) => `${count} from the box`,
  hand: (name) => `${name} gives away one card`,
  ordinals: ["First", "Second"],
  giveTo: "Give to",
  give: {
    sentence: (ordinal, name) => `give the ${ordinal.toLowerCase()} card to ${name}`,
  },
  putOut: { label: "Out?", sentence: (name) => `${name} is out` },
};
