// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";
import { freeColours, mayChangeColour, stillRacing } from "./riders.js";

const COLOURS = "red blue yellow green orange purple pink brown black white".split(" ");
const AGES = [2, 3, 4, 5, 6, 7, 8];
const ANIMALS = ["pony", "beaver", "bunny", "owl"];
const PICTURES = ["circle", "sun", "wave", "feather", "square"];
const MINUTES = [3, 5, 10, 15, 30];
const says = (label, sentence = label.toLowerCase()) => ({ label, sentence });
const capital = (text) => text[0].toUpperCase() + text.slice(1);

const ways = [
  says("Board on the screen", "we have no box"),
  says("Our own box", "we have the box"),
  says("The host's die", "use your die"),
  says("Our own die", "we have our own die"),
  {
    label: "For which age",
    entries: [
      says("Toddlers, up to 3", "the toddlers' game"),
      says("Little ones, 4 and 5", "the little ones' game"),
      says("The full game, from 6", "the full game"),
      {
        label: "Each child's age",
        pick: "one",
        entries: (name) => AGES.map((age) => says(String(age), `${name} is ${age}`)),
      },
    ],
  },
  {
    label: "How many pieces",
    entries: ["one piece", "two pieces", "three pieces", "four pieces"].map((count) =>
      says(`${capital(count)} each`),
    ),
  },
  {
    label: "How much time",
    entries: [
      ...MINUTES.map((count) => says(`${count} minutes`, `we have ${count} minutes`)),
      says("No time limit"),
    ],
  },
  {
    label: "House rules",
    entries: [
      says("With sending back"),
      says("With jumping over"),
      says("We choose the pieces"),
      says("The host chooses", "you choose the pieces"),
    ],
  },
  {
    intent: "choose_colour",
    label: "Colours",
    pick: "one",
    among: mayChangeColour,
    entries: (name, picture) =>
      freeColours(picture, COLOURS).map((colour) => says(capital(colour), `${name} is ${colour}`)),
  },
  {
    intent: "choose_animal",
    label: "Animals",
    pick: "one",
    entries: (name) => ANIMALS.map((animal) => says(capital(animal), `${name} wants the ${animal}`)),
  },
];

const worries = [
  { intent: "scared", ...says("I'm scared") },
  { intent: "ask_picture", ...says("Who is Yakari?") },
  ...PICTURES.map((picture) => ({ intent: "ask_picture", ...says(`What's a ${picture}?`) })),
  { intent: "complain", label: "Somebody cheated", pick: "one", sentence: (name) => `${name} cheated` },
];

export default {
  board: "The board",
  die: (symbol) => (symbol ? `The die shows ${symbol}` : "The die"),
  rivalsDie: (symbol) => (symbol ? `Yakari's die shows ${symbol}` : "Yakari's die"),
  zones: { start: "Waiting", track: "On the way", finish: "Home" },
  space: (number, symbol) => `space ${number}, ${symbol}`,
  whereabouts: (colour, places) => `${colour}: ${places.join("; ")}`,
  home: (count, all) => `${count} of ${all} home`,
  allHome: "Everyone is home!",
  areHome: (names) => `${listed(names)} ${names.length > 1 ? "are" : "is"} home!`,
  wellRidden: "Well ridden!",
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
      among: stillRacing,
      sentence: (name) => `${name} has won`,
    },
    {
      intent: "finish_sooner",
      when: (state) => state.turn,
      label: "Finish sooner",
      sentence: "let's finish sooner",
    },
    { intent: "yakari_option", shortcut: true, label: "Ways to play", entries: ways },
    { label: "A child asks", entries: worries },
  ],
};
