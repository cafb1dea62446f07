// Every word that the stage shows or sends. The host must understand each `sentence`.

const SYMBOLS = {
  yakari: "Yakari",
  circle: "Kreis",
  sun: "Sonne",
  wave: "Welle",
  feather: "Feder",
  square: "Viereck",
};
const COLOURS = {
  red: "Rot",
  blue: "Blau",
  yellow: "Gelb",
  green: "Grün",
  orange: "Orange",
  purple: "Lila",
  pink: "Rosa",
  brown: "Braun",
  black: "Schwarz",
  white: "Weiß",
};

export default {
  board: "Das Spielbrett",
  die: (symbol) => (symbol ? `Der Würfel zeigt: ${SYMBOLS[symbol]}` : "Der Würfel"),
  zones: { start: "Am Start", track: "Unterwegs", finish: "Im Haus" },
  space: (number, symbol) => `Feld ${number}, ${SYMBOLS[symbol]}`,
  whereabouts: (colour, places) => `${COLOURS[colour]}: ${places.join("; ")}`,
  home: (count, all) => `${count} von ${all} im Haus`,
  allHome: "Alle sind zu Hause!",
  yes: "ja",
  no: "nein",
  pick: {
    new: { label: "neu", sentence: "eine neue" },
    back: { label: "hinten", sentence: "die hintere" },
    0: { label: "vorne", sentence: "die vordere" },
    1: { label: "zweite", sentence: "die zweite" },
    2: { label: "dritte", sentence: "die dritte" },
  },
  tell: {
    hint: "Figur antippen: im Haus oder zurück?",
    title: (name) => `Figur von ${name}`,
    finish: {
      label: "Sie ist im Haus",
      sentence: (name) => `${name} hat eine Figur im Haus`,
      ofRival: "Yakari ist im Haus",
    },
    start: { label: "Sie muss zurück", sentence: (name) => `${name} muss zurück zum Start` },
  },
  menu: [
    {
      intent: "piece_home",
      when: (state) => !state.board && state.turn,
      label: "Jemand hat gewonnen",
      pick: "one",
      sentence: (name) => `${name} hat gewonnen`,
    },
    {
      intent: "finish_sooner",
      when: (state) => state.turn,
      label: "Letzte Runde",
      sentence: "die letzte Runde",
    },
  ],
};
