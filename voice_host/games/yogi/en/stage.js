// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";

const card = (ordinal) => (ordinal ? `the ${ordinal.toLowerCase()} card` : "it");
const playing = (state) => state.turn;
const anyOut = (state) => state.out.length > 0;

export default {
  team: (captain) => `Team ${captain}`, // as the host calls it
  colours: { green: "green", orange: "orange", blue: "blue", purple: "purple" },
  kinds: {
    green: "Green · a pose",
    orange: "Orange · take a spare card",
    blue: "Blue · before every draw",
    purple: "Purple · the neighbour's choice",
  },
  owner: (name) => `For ${name}`,
  begins: (name) => `${name} to play`,
  calm: "Breathe in. Breathe out.",
  drew: (name) => `${name} has a card`,
  whichColour: "Which colour is it?",
  fills: (name) => `${name} fills the blank`,
  filler: "Fills in",
  blank: "blank",
  blanks: ["blank.", "blank", "..."], // as the host says one
  out: "Out",
  page: (number, all) => `${number}/${all} ›`,
  inHand: (count) => `${count} in hand`,
  untold: (count) => `${count} from the box`,
  hand: "The card to give away",
  toLists: "Show everyone's cards",
  toHand: "Back to the hand",
  ordinals: ["First", "Second"],
  give: {
    heading: (name, ordinal) => `${name}, give ${ordinal ? card(ordinal) : "a card"} to`,
    sentence: (ordinal, name) => `give ${card(ordinal)} to ${name}`,
  },
  putOut: { label: "Out?", sentence: (name) => `${name} is out` },
  menu: [
    {
      intent: "explain_card",
      when: playing,
      label: "Explain the card",
      sentence: "what does that card mean",
    },
    {
      intent: "player_out",
      when: playing,
      label: "Somebody is out",
      pick: "one",
      sentence: (name) => `${name} is out`,
    },
    {
      intent: "back_in",
      when: anyOut,
      label: "Somebody is back in",
      pick: "one",
      sentence: (name) => `${name} is back in`,
    },
    {
      intent: "swap_card",
      when: playing,
      label: "Swap a card",
      pick: "one",
      sentence: (name) => `swap ${name}'s card`,
    },
    { intent: "ask_score", label: "The score", sentence: "what's the score" },
    { intent: "list_decks", label: "Choose a deck", sentence: "which decks are there" },
    { intent: "make_teams", label: "Play in pairs", sentence: "in pairs" },
    {
      intent: "make_teams",
      label: "Pick a team",
      pick: "several",
      sentence: (names) => `${listed(names)} are a team`,
    },
    { intent: "make_teams", label: "No teams", sentence: "no teams" },
  ],
  uploads: {
    title: "Your own decks",
    add: "Upload a deck",
  },
};
