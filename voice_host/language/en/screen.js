// Every word that the page shows or sends. The host must understand each `sentence`.

export const language = "en";
export const title = "Voice Host";

// For `data-text` and `data-label` in the HTML files.
export const labels = {
  stage: "The table",
  talk: "Talking with the host",
  captions: "Captions",
  choices: "Answers",
  field: "Type to the host",
  send: "Send",
  tools: "At any time",
  close: "Close",
  back: "Back",
  pair: "Pair this screen",
  ask: "Ask the host “Where is the screen?”, and type the code that it says.",
  code: "Code",
  join: "Join",
};

export const refusals = {
  wrong: "That is not the code. Try again.",
  over: "No code is valid now. Ask the host for a new one.",
  lost: "The host cannot be reached. Try again in a moment.",
};

export const status = {
  connecting: "Connecting",
  lost: "Reconnecting",
  starting: "Getting ready",
  listening: "Listening",
  deaf: "Not listening",
  paused: "Paused",
  resting: "Resting",
  ended: "Stopped",
};

export const captions = { said: "Host", heard: "Heard", notice: "Note" };
export const addressee = (name) => `${name}, over to you`;
export const field = {
  name: "Type a name",
  phrase: "Fill in the blank",
  action: "Type the card's action",
};

export const listed = (names) => names.join(", ").replace(/, (?!.*, )/, " and ");

export const table = {
  welcome: "Let's play",
  players: "Who is playing",
  turn: "To play",
  winner: "Winner",
  wins: (names) => `${listed(names)} ${names.length > 1 ? "win" : "wins"}!`,
};

// The answers that get a picture, as the host words them.
export const signed = { yes: "yes", no: "no", resume: "carry on" };

export const tools = [
  { intent: "repeat", label: "Repeat", sentence: "say that again" },
  { intent: "undo", label: "Undo", sentence: "undo that" },
  { intent: "pause", label: "Pause", sentence: "pause the game" },
];

export const cancel = { label: "Cancel", sentence: "cancel" };
export const more = "More";
export const done = "Done";

// `static/menu.js` explains the entries. A game adds its own, as `menu` in its words.
export const menu = [
  { intent: "unwell", urgent: true, label: "Somebody is unwell", sentence: "somebody is unwell" },
  { intent: "begin", label: "Start now", sentence: "let's start" },
  { intent: "join", label: "Somebody joins", sentence: "add a new player" },
  {
    intent: "leave",
    label: "Somebody leaves",
    pick: "one",
    among: ({ leavers }) => leavers,
    sentence: (name) => `${name} is leaving`,
  },
  { intent: "rename", label: "Mend a name", pick: "one", sentence: (name) => `rename ${name}` },
  { intent: "explain_rules", label: "The rules", sentence: "explain the rules" },
  { intent: "help", label: "Help", sentence: "what can I say" },
  {
    label: "The host's voice",
    entries: [
      { intent: "louder", label: "Louder", sentence: "louder" },
      { intent: "quieter", label: "Quieter", sentence: "quieter" },
      { intent: "faster", label: "Faster", sentence: "faster" },
      { intent: "slower", label: "Slower", sentence: "slower" },
      {
        intent: "pronounce",
        label: "How a name sounds",
        pick: "one",
        draft: (name) => `${name} is pronounced ___`,
      },
    ],
  },
  { intent: "switch_language", label: "Deutsch", sentence: "speak German" },
  { intent: "start_game", label: "New game", sentence: "new game" },
  { intent: "old_game", label: "An earlier game", sentence: "back to the old game" },
  {
    intent: "quit",
    label: "Stop playing",
    entries: [{ label: "Stop for today", sentence: "stop the game" }],
  },
  {
    intent: "forget",
    label: "Forget",
    entries: [
      { label: "A player", pick: "one", sentence: (name) => `forget ${name}` },
      { label: "Somebody, by name", draft: "forget ___" },
      { label: "Everything", sentence: "forget everything" },
    ],
  },
];

export const share = {
  label: "Share",
  title: "Join on another screen",
  image: "QR code of this page's link",
  link: "Scan the picture, or open this link:",
  television: (minutes) =>
    `On a television, open this address within ${minutes} minutes, and type the code:`,
};

export const grownUps = {
  label: "For grown-ups",
  microphone: "Microphone",
  speak: "Speak from where the players sit. The bar should pass the mark.",
  deaf: "The host has no microphone just now. Is it plugged in?",
  sheets: "Sheets to print",
  phrases: "Things to say",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  making: (name) => `Making ${name}…`,
  made: (name) => `${name} is in your downloads.`,
  actualSize: "Print it at actual size.",
  notMade: (name) => `${name} could not be made.`,
  failures: { 404: "The file is no longer on the host.", 504: "It took too long." },
  print: "Print",
  remove: "Remove",
  checking: "Checking…",
  alike: (name, old) =>
    name === old
      ? `The host has ${old} already.`
      : `The host has ${old} already, and ${name} sounds the same.`,
  replace: "Replace it",
  reallyRemove: (name) => `Remove ${name} from the host?`,
  removeIt: "Remove it",
  keep: "Keep it",
  outcomes: {
    kept: (name) => `${name} is saved.`,
    refused: (name) => `${name} was not saved.`,
    removed: (name) => `${name} is removed.`,
    exists: () => "The old file stays. To keep both, rename the new one.",
    name: () =>
      "The host cannot use that name. Give the file a short, plain one that begins with a letter.",
    ending: (name, endings) =>
      `${name} was not saved. Its name must end in one of ${endings.join(" ")}`,
    full: () => "The host has no room for more files. Remove one.",
    unwritable: () => "The host cannot write to its disk.",
  },
};

export const settings = {
  label: "Settings",
  microphone: "Microphone",
  speaker: "Speaker",
  automatic: "Choose automatically",
  inUse: (name) => `In use: ${name}`,
  noneInUse: "None is in use. Is it plugged in?",
  voice: "Voice",
  voices: { auto: "Natural", system: "Plain, and quicker" },
  volume: "Volume",
  ceiling: "Never louder than",
  language: "Language",
  doctor: "Check-up",
  test: { microphone: "Test the microphone", speaker: "Test the speaker", doctor: "Check the host" },
  testing: {
    microphone: "Say a sentence now, from where the players sit. The host then plays it back.",
    doctor: "Checking. This can take a minute.",
  },
  outcomes: {
    saved: "Saved.",
    refused: "That could not be changed.",
    inGame: "The language can be changed only between games.",
    noSound: "The host is not using a microphone and a speaker just now.",
    busy: "Another test is still running.",
    speaking: "The host is saying a sentence. If you hear nothing, choose another speaker.",
    heard: "The microphone hears you well.",
    faint: "That was faint. Put the microphone closer.",
    silent: "The microphone heard nothing. Is it muted?",
    tooSlow: "The check took too long.",
    well: "Nothing is broken.",
    unwell: "Something needs mending. The report says what.",
  },
};
