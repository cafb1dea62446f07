// Every word that the scripts show or send. The host must understand each `sentence`.

export const title = "Voice Host";

export const status = {
  connecting: "Connecting",
  lost: "Reconnecting",
  refused: "Scan the host's new code",
  starting: "Getting ready",
  listening: "Listening",
  deaf: "Not listening",
  paused: "Paused",
  resting: "Resting",
  ended: "The host has stopped",
};

export const captions = { said: "Host", heard: "Heard", ignored: "Ignored" };
export const addressee = (name) => `${name}, over to you`;
export const field = {
  name: "Type a name",
  phrase: "Fill in the blank",
  action: "Type the card's action",
  any: "Type to the host",
};
export const share = "Share";

export const tools = [
  { intent: "repeat", label: "Repeat", sentence: "say that again" },
  { intent: "undo", label: "Undo", sentence: "undo that" },
  { intent: "pause", label: "Pause", sentence: "pause the game" },
  { intent: "help", label: "Help", sentence: "what can I say" },
];

export const table = {
  welcome: "Let's play",
  players: "Who is playing",
  code: "QR code of this page's link",
  turn: "To play",
  winner: "Winner",
  wins: (names) => `${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}!`,
};
