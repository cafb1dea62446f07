// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";
import { freeColours, mayChangeColour, stillRacing } from "./riders.js";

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
const AGES = [2, 3, 4, 5, 6, 7, 8];
const ANIMALS = ["das Pony", "der Biber", "der Hase", "die Eule"];
const PICTURES = ["ein Kreis", "eine Sonne", "eine Welle", "eine Feder", "ein Viereck"];
const MINUTES = [3, 5, 10, 15, 30];
const says = (label, sentence = label) => ({ label, sentence });

const ways = [
  says("Brett am Bildschirm", "wir haben keine Schachtel"),
  says("Unsere Schachtel", "wir haben die Schachtel"),
  says("Würfel am Bildschirm", "nimm deinen Würfel"),
  says("Unser Würfel", "wir würfeln selbst"),
  {
    label: "Für welches Alter",
    entries: [
      says("Die Kleinsten, bis 3", "das Spiel für die Kleinsten"),
      says("Die Kleinen, 4 und 5", "das Spiel für die Kleinen"),
      says("Die Großen, ab 6", "das große Spiel"),
      {
        label: "Alter jedes Kindes",
        pick: "one",
        entries: (name) => AGES.map((age) => says(String(age), `${name} ist ${age}`)),
      },
    ],
  },
  {
    label: "Wie viele Figuren",
    entries: ["eine Figur", "zwei Figuren", "drei Figuren", "vier Figuren"].map((count) =>
      says(`Je ${count}`),
    ),
  },
  {
    label: "Wie viel Zeit",
    entries: [
      ...MINUTES.map((count) => says(`${count} Minuten`, `wir haben ${count} Minuten`)),
      says("Ohne Zeitlimit"),
    ],
  },
  {
    label: "Hausregeln",
    entries: [
      says("Mit Rauswerfen"),
      says("Mit Überspringen"),
      says("Wir suchen die Figuren aus"),
      says("Die Spielleitung sucht aus", "such du die Figuren aus"),
    ],
  },
  {
    intent: "choose_colour",
    label: "Farben",
    pick: "one",
    among: mayChangeColour,
    entries: (name, picture) =>
      freeColours(picture, Object.keys(COLOURS)).map((colour) =>
        says(COLOURS[colour], `${name} nimmt ${COLOURS[colour]}`),
      ),
  },
  {
    intent: "choose_animal",
    label: "Tiere",
    pick: "one",
    entries: (name) => ANIMALS.map((animal) => says(animal.split(" ")[1], `${name} ist ${animal}`)),
  },
];

const worries = [
  { intent: "scared", ...says("Ich habe Angst") },
  { intent: "ask_picture", ...says("Wer ist Yakari?") },
  ...PICTURES.map((picture) => ({ intent: "ask_picture", ...says(`Was ist ${picture}?`) })),
  { intent: "complain", label: "Jemand schummelt", pick: "one", sentence: (name) => `${name} schummelt` },
];

export default {
  board: "Das Spielbrett",
  die: (symbol) => (symbol ? `Der Würfel zeigt: ${SYMBOLS[symbol]}` : "Der Würfel"),
  rivalsDie: (symbol) => (symbol ? `Yakaris Würfel zeigt: ${SYMBOLS[symbol]}` : "Yakaris Würfel"),
  zones: { start: "Am Start", track: "Unterwegs", finish: "Im Haus" },
  space: (number, symbol) => `Feld ${number}, ${SYMBOLS[symbol]}`,
  whereabouts: (colour, places) => `${COLOURS[colour]}: ${places.join("; ")}`,
  home: (count, all) => `${count} von ${all} im Haus`,
  allHome: "Alle sind zu Hause!",
  areHome: (names) => `${listed(names)} ${names.length > 1 ? "sind" : "ist"} zu Hause!`,
  wellRidden: "Gut geritten!",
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
      among: stillRacing,
      sentence: (name) => `${name} hat gewonnen`,
    },
    {
      intent: "finish_sooner",
      when: (state) => state.turn,
      label: "Letzte Runde",
      sentence: "die letzte Runde",
    },
    { intent: "yakari_option", shortcut: true, label: "Spielweise", entries: ways },
    { label: "Ein Kind fragt", entries: worries },
  ],
};
