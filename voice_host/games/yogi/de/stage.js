// Every word that the stage shows or sends. The host must understand each `sentence`.

import { listed } from "../../words.js";
import { gaps, holders, others, out, stillIn, swaps, there } from "./sides.js";

const card = (ordinal) => (ordinal ? `die ${ordinal.toLowerCase()} Karte` : "die Karte");
const playing = (state) => state.turn;
const says = (label, sentence = label) => ({ label, sentence });

const ORDINALS =
  "erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte".split(" ");
const SIZES = ["Zwei", "Drei", "Vier", "Fünf"];
// A label, and the same inside a sentence.
const KINDS = [
  ["Lila Karten", "lila Karten"],
  ["Orange Karten", "orange Karten"],
  ["Schwere Karten", "schwere Karten"],
  ["Körperkontakt", "Körperkontakt"],
];
// A label, the dative and the accusative.
const PARTS = [
  ["Linker Arm", "dem linken Arm", "den linken Arm"],
  ["Rechter Arm", "dem rechten Arm", "den rechten Arm"],
  ["Arme", "den Armen", "die Arme"],
  ["Linke Hand", "der linken Hand", "die linke Hand"],
  ["Rechte Hand", "der rechten Hand", "die rechte Hand"],
  ["Hände", "den Händen", "die Hände"],
  ["Linkes Bein", "dem linken Bein", "das linke Bein"],
  ["Rechtes Bein", "dem rechten Bein", "das rechte Bein"],
  ["Beine", "den Beinen", "die Beine"],
  ["Linker Fuß", "dem linken Fuß", "den linken Fuß"],
  ["Rechter Fuß", "dem rechten Fuß", "den rechten Fuß"],
  ["Füße", "den Füßen", "die Füße"],
  ["Nacken", "dem Nacken", "den Nacken"],
  ["Rücken", "dem Rücken", "den Rücken"],
  ["Augen", "den Augen", "die Augen"],
];
const withKind = (kind) => `wieder mit ${kind.replace(/e Karten$/, "en Karten")}`;

const teams = {
  intent: "make_teams",
  label: "Teams",
  entries: ({ players }) => [
    says("Ohne Teams"),
    { label: "Team bilden", pick: "several", sentence: (names) => `${listed(names)} sind ein Team` },
    ...SIZES.filter((_, index) => index + 2 < players.length).flatMap((size) => [
      says(`${size}erteams`, `in ${size}erteams`),
      says(`${size} Teams`),
    ]),
    { intent: "list_teams", ...says("Wer spielt mit wem?") },
  ],
};

const limits = {
  intent: "limit_cards",
  label: "Karten weglassen",
  entries: [
    ...KINDS.map(([, kind]) => says(`Ohne ${kind}`)),
    {
      label: "Für eine Person",
      pick: "one",
      entries: (name) => [
        ...PARTS.map(([label, dative]) => says(label, `nichts mit ${dative} für ${name}`)),
        ...KINDS.map(([label, kind]) => says(label, `ohne ${kind} für ${name}`)),
      ],
    },
    {
      intent: "allow_cards",
      label: "Wieder erlauben",
      entries: [
        ...KINDS.map(([label, kind]) => says(label, withKind(kind))),
        {
          label: "Für eine Person",
          pick: "one",
          entries: (name) => [
            ...PARTS.map(([label, , part]) => says(label, `${name} kann ${part} wieder benutzen`)),
            ...KINDS.map(([label, kind]) => says(label, `${withKind(kind)} für ${name}`)),
          ],
        },
      ],
    },
  ],
};

const seats = {
  intent: "change_seats",
  label: "Sitzordnung",
  entries: [
    {
      label: "Zwei tauschen die Plätze",
      pick: "one",
      among: others,
      entries: (name, picture) =>
        others(picture, name).map((other) => says(other, `${name} und ${other} tauschen Plätze`)),
    },
    {
      label: "Jemand setzt sich um",
      pick: "one",
      among: others,
      entries: (name, picture) =>
        gaps(picture, name).map(([one, other]) =>
          says(`Zwischen ${one} und ${other}`, `${name} sitzt zwischen ${one} und ${other}`),
        ),
    },
    { intent: "list_seats", ...says("Wer sitzt wo?") },
  ],
};

const livelier = [
  says("Schwere Karten zuerst"),
  says("Wieder normal mischen"),
  says("Mit Rache"),
  says("Ohne Rache"),
].map((entry) => ({ intent: "set_rule", ...entry }));

const score = [
  says("Gesamtstand"),
  says("Plätze im letzten Spiel", "wie waren die Plätze"),
  { label: "Platz einer Person", pick: "one", sentence: (name) => `welchen Platz hatte ${name}` },
  { intent: "ask_awards", ...says("Siegerehrung") },
];

const ways = [
  { intent: "choose_variant", label: "Variante", entries: [says("Klassisch"), says("Sadistisch")] },
  teams,
  { intent: "list_decks", ...says("Stapel wählen", "welche Stapel gibt es") },
  {
    intent: "own_deck",
    label: "Eurer mit dem Guru-Stapel",
    entries: ({ keywords }) =>
      keywords.map((deck) => says(deck, `misch ${deck} mit dem Guru-Stapel`)),
  },
  { intent: "mix_in", ...says("Eingebaute Karten dazu", "misch deine Karten dazu") },
  {
    intent: "house_rule",
    label: "Hausregeln",
    entries: [
      says("Mit Greifregel"),
      says("Ohne Greifregel"),
      says("Mit unmöglichen Karten"),
      says("Ohne unmögliche Karten"),
      ...livelier,
    ],
  },
  { intent: "reset_score", ...says("Spielstand zurücksetzen") },
];

const rulings = [
  says("Ist Kleidung erlaubt?"),
  says("Darf ich mich bewegen?"),
  says("Zählt ein kurzer Patzer?"),
  says("Darf ich dabei reden?"),
  says("Zählt das noch?"),
  says("Was heißt klassisch?"),
  says("Wie geht die sadistische Variante?"),
  says("Wie funktionieren Teams?"),
  ...["grüne", "orange", "blaue", "lila"].map((colour) => says(`Was sind ${colour} Karten?`)),
];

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
  away: "Kurz weg",
  interludes: {
    "yogi.wait": ["Wir warten", "Alle dürfen loslassen."],
    "yogi.ready": ["Finale", "Haltung annehmen!"],
    "yogi.slips": ["Finale", "Durchhalten bis zum Ende des Countdowns."],
  },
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
      among: stillIn,
      sentence: (name) => `${name} ist raus`,
    },
    {
      intent: "back_in",
      when: (state) => state.out.length > 0,
      label: "Jemand ist wieder drin",
      pick: "one",
      among: out,
      sentence: (name) => `${name} ist wieder drin`,
    },
    {
      intent: "swap_card",
      when: playing,
      label: "Karte tauschen",
      pick: "one",
      among: holders,
      entries: (name, picture) =>
        swaps(name, picture, ORDINALS, (ordinal) => `tausch ${card(ordinal)} von ${name}`),
    },
    {
      intent: "come_back",
      when: (state) => state.away.length > 0,
      label: "Jemand ist wieder da",
      pick: "one",
      among: ({ state }) => state.away,
      sentence: (name) => `${name} ist wieder da`,
    },
    {
      label: "Am Tisch",
      entries: [
        {
          intent: "step_away",
          label: "Jemand ist kurz weg",
          pick: "one",
          among: there,
          sentence: (name) => `${name} ist kurz weg`,
        },
        seats,
      ],
    },
    {
      intent: "last_round",
      when: playing,
      label: "Mehr Schwung",
      entries: [
        says("Letzte Runde"),
        ...livelier,
        { intent: "mix_in", ...says("Eingebaute Karten dazu", "misch deine Karten dazu") },
      ],
    },
    { intent: "choose_variant", shortcut: true, label: "Spielweise", entries: ways },
    { ...limits, shortcut: true },
    { intent: "ask_score", label: "Spielstand", entries: score },
    { intent: "ask_rule", label: "Regelfragen", entries: rulings },
  ],
  uploads: {
    title: "Eure eigenen Stapel",
    add: "Stapel hochladen",
    offer: { intent: "list_decks", question: "yogi.setup.deck", sentence: "welche Stapel gibt es" },
  },
};
