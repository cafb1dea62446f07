// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";
import { gaps, holders, others, out, stillIn, swaps, there } from "./sides.js";

const card = (ordinal) => (ordinal ? `the ${ordinal.toLowerCase()} card` : "it");
const playing = (state) => state.turn;
const says = (label, sentence = label.toLowerCase()) => ({ label, sentence });
const capital = (text) => text[0].toUpperCase() + text.slice(1);

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const SIZES = ["two", "three", "four", "five"];
const KINDS = ["purple cards", "orange cards", "hard cards", "touching"];
const LIMBS = [["arm", "arms"], ["hand", "hands"], ["leg", "legs"], ["foot", "feet"]];
const PARTS = [
  ...LIMBS.flatMap(([one, both]) => [`left ${one}`, `right ${one}`, both]),
  ...["neck", "back", "eyes"],
];

const teams = {
  intent: "make_teams",
  label: "Teams",
  entries: ({ players }) => [
    says("No teams"),
    {
      label: "Pick a team",
      pick: "several",
      sentence: (names) => `${listed(names)} are a team`,
    },
    ...SIZES.filter((_, index) => index + 2 < players.length).flatMap((size) => [
      says(`Teams of ${size}`),
      says(`${capital(size)} teams`),
    ]),
    { intent: "list_teams", ...says("Who is with whom?", "what are the teams") },
  ],
};

const limits = {
  intent: "limit_cards",
  label: "Leave cards out",
  entries: [
    ...KINDS.map((kind) => says(`No ${kind}`)),
    {
      label: "For one player",
      pick: "one",
      entries: (name) => [
        ...PARTS.map((part) => says(capital(part), `nothing with the ${part} for ${name}`)),
        ...KINDS.map((kind) => says(capital(kind), `no ${kind} for ${name}`)),
      ],
    },
    {
      intent: "allow_cards",
      label: "Allow them again",
      entries: [
        ...KINDS.map((kind) => says(capital(kind), `allow ${kind}`)),
        {
          label: "For one player",
          pick: "one",
          entries: (name) => [
            ...PARTS.map((part) => says(capital(part), `${name} can use their ${part} again`)),
            ...KINDS.map((kind) => says(capital(kind), `allow ${kind} for ${name}`)),
          ],
        },
      ],
    },
  ],
};

const seats = {
  intent: "change_seats",
  label: "Seats",
  entries: [
    {
      label: "Two swap seats",
      pick: "one",
      among: others,
      entries: (name, picture) =>
        others(picture, name).map((other) => says(other, `${name} and ${other} swap seats`)),
    },
    {
      label: "Somebody moves",
      pick: "one",
      among: others,
      entries: (name, picture) =>
        gaps(picture, name).map(([one, other]) =>
          says(`Between ${one} and ${other}`, `${name} sits between ${one} and ${other}`),
        ),
    },
    { intent: "list_seats", ...says("Who sits where?") },
  ],
};

const livelier = [
  says("Hard cards first"),
  says("Cards as they come", "deal the cards as they come"),
  says("With revenge"),
  says("Without revenge"),
].map((entry) => ({ intent: "set_rule", ...entry }));

const score = [
  says("The standings"),
  says("The last game's places", "what were the places"),
  { label: "One player's place", pick: "one", sentence: (name) => `where did ${name} come` },
  { intent: "ask_awards", ...says("The awards") },
];

const ways = [
  { intent: "choose_variant", label: "Variant", entries: [says("Classic"), says("Sadistic")] },
  teams,
  { intent: "list_decks", ...says("Choose a deck", "which decks are there") },
  {
    intent: "own_deck",
    label: "Yours with the guru deck",
    entries: ({ keywords }) => keywords.map((deck) => says(deck, `mix ${deck} with the guru deck`)),
  },
  { intent: "mix_in", ...says("Mix in the built-in cards", "mix in your cards") },
  {
    intent: "house_rule",
    label: "House rules",
    entries: [
      says("Touch a spot to draw", "with the reach rule"),
      says("No spot to touch", "no reach rule"),
      says("With impossible cards"),
      says("No impossible cards"),
      ...livelier,
    ],
  },
  { intent: "reset_score", ...says("Reset the score") },
];

const rulings = [
  says("Can I use my clothes?"),
  says("Can I change position?"),
  says("Does a short slip count?"),
  says("Am I allowed to talk?"),
  says("Does that count?"),
  says("What is the classic variant?"),
  says("What is the sadistic variant?"),
  says("How do teams work?"),
  ...["green", "orange", "blue", "purple"].map((colour) => says(`What are ${colour} cards?`)),
];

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
  away: "Away",
  interludes: {
    "yogi.wait": ["We're waiting", "Everyone may let go."],
    "yogi.ready": ["The finale", "Into position!"],
    "yogi.slips": ["The finale", "Hold on to the end of the countdown."],
  },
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
      among: stillIn,
      sentence: (name) => `${name} is out`,
    },
    {
      intent: "back_in",
      when: (state) => state.out.length > 0,
      label: "Somebody is back in",
      pick: "one",
      among: out,
      sentence: (name) => `${name} is back in`,
    },
    {
      intent: "swap_card",
      when: playing,
      label: "Swap a card",
      pick: "one",
      among: holders,
      entries: (name, picture) =>
        swaps(name, picture, ORDINALS, (ordinal) =>
          ordinal ? `swap ${name}'s ${ordinal} card` : `swap ${name}'s card`,
        ),
    },
    {
      intent: "come_back",
      when: (state) => state.away.length > 0,
      label: "Back at the table",
      pick: "one",
      among: ({ state }) => state.away,
      sentence: (name) => `${name} is back`,
    },
    {
      label: "At the table",
      entries: [
        {
          intent: "step_away",
          label: "Somebody steps away",
          pick: "one",
          among: there,
          sentence: (name) => `${name} is away`,
        },
        seats,
      ],
    },
    {
      intent: "last_round",
      when: playing,
      label: "Change the pace",
      entries: [
        says("Last round"),
        ...livelier,
        { intent: "mix_in", ...says("Mix in the built-in cards", "mix in your cards") },
      ],
    },
    { intent: "choose_variant", shortcut: true, label: "Ways to play", entries: ways },
    { ...limits, shortcut: true },
    { intent: "ask_score", label: "The score", entries: score },
    { intent: "ask_rule", label: "Ask about a rule", entries: rulings },
  ],
  uploads: {
    title: "Your own decks",
    add: "Upload a deck",
    offer: { intent: "list_decks", question: "yogi.setup.deck", sentence: "which decks are there" },
  },
};
