// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";

const card = (ordinal) => (ordinal ? `die ${ordinal.toLowerCase()} Karte` : "die Karte");
const playing = (state) => state.turn;
const anyOut = (state) => state.out.length > 0;

export default {
  team: (captain) => `Team ${captain}`, // as the host calls it
  colours: { green: "grün", orange: "orange", blue: "blau", purple: "lila" },
  kinds: {
    green: "Grün · eine Haltung",
    orange: "Orange · nimm eine Ersatzkarte",
    blue: "Blau · vor jedem Ziehen",
    purple: "Lila · nebenan wird ergänzt",
  },
  owner: (name) => `Für ${name}`,
  begins: (name) => `${name} ist dran`,
  calm: "Einatmen. Ausatmen.",
  drew: (name) => `${name} hat eine Karte`,
  whichColour: "Welche Farbe hat sie?",
  fills: (name) => `${name} füllt die Lücke`,
  filler: "Ergänzt",
  blank: "Lücke",
  blanks: ["Lücke.", "Lücke", "..."], // as the host says one
  out: "Raus",
  page: (number, all) => `${number}/${all} ›`,
  inHand: (count) => `${count} auf der Hand`,
  untold: (count) => `${count} aus der Schachtel`,
  hand: "Die Karte zum Verschenken",
  toLists: "Alle Karten zeigen",
  toHand: "Zurück zur Hand",
  ordinals: ["Erste", "Zweite"],
  give: {
    heading: (name, ordinal) => `${name}, gib ${ordinal ? card(ordinal) : "eine Karte"} an`,
    sentence: (ordinal, name) => `gib ${name} ${card(ordinal)}`,
  },
  putOut: { label: "Raus?", sentence: (name) => `${name} ist raus` },
  menu: [
    { intent: "explain_card", when: playing, label: "Karte erklären", sentence: "erklär die Karte" },
    {
      intent: "player_out",
      when: playing,
      label: "Jemand ist raus",
      pick: "one",
      sentence: (name) => `${name} ist raus`,
    },
    {
      intent: "back_in",
      when: anyOut,
      label: "Jemand ist wieder drin",
      pick: "one",
      sentence: (name) => `${name} ist wieder drin`,
    },
    {
      intent: "swap_card",
      when: playing,
      label: "Karte tauschen",
      pick: "one",
      sentence: (name) => `tausch die Karte von ${name}`,
    },
    { intent: "ask_score", label: "Spielstand", sentence: "wie steht es" },
    { intent: "list_decks", label: "Stapel wählen", sentence: "welche Stapel gibt es" },
    { intent: "make_teams", label: "Zu zweit spielen", sentence: "in Zweierteams" },
    {
      intent: "make_teams",
      label: "Team bilden",
      pick: "several",
      sentence: (names) => `${listed(names)} sind ein Team`,
    },
    { intent: "make_teams", label: "Ohne Teams", sentence: "ohne Teams" },
  ],
  uploads: {
    title: "Eure eigenen Stapel",
    add: "Stapel hochladen",
  },
};
