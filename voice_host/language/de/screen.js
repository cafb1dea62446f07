// Every word that the page shows or sends. The host must understand each `sentence`.

export const language = "de";
export const title = "Voice Host";

export const labels = {
  stage: "Der Tisch",
  talk: "Gespräch mit der Spielleitung",
  captions: "Untertitel",
  choices: "Antworten",
  field: "Schreib der Spielleitung",
  send: "Senden",
  tools: "Jederzeit",
  close: "Schließen",
  back: "Zur vorigen Liste",
  pair: "Diesen Bildschirm verbinden",
  ask: "Frag „Wo ist der Bildschirm?“ und gib den Code ein, den du hörst.",
  code: "Code",
  join: "Verbinden",
};

export const refusals = {
  wrong: "Der Code stimmt nicht. Versuch es noch einmal.",
  over: "Gerade gilt kein Code. Frag nach einem neuen.",
  lost: "Die Spielleitung ist nicht erreichbar. Versuch es gleich noch einmal.",
};

export const status = {
  connecting: "Verbinde",
  lost: "Verbinde neu",
  starting: "Gleich geht's los",
  listening: "Hört zu",
  deaf: "Mikro aus",
  paused: "Pause",
  resting: "Ruht",
  ended: "Beendet",
};

export const captions = { said: "Ansage", heard: "Gehört", notice: "Hinweis" };
export const addressee = (name) => `${name}, bitte!`;
export const field = {
  name: "Namen eingeben",
  phrase: "Lücke füllen",
  action: "Aktion der Karte eingeben",
};

export const listed = (names) => names.join(", ").replace(/, (?!.*, )/, " und ");

export const table = {
  welcome: "Spielen wir!",
  players: "Wer spielt mit",
  turn: "Ist dran",
  winner: "Gewonnen",
  wins: (names) => `${listed(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"}!`,
};

export const signed = { yes: "ja", no: "nein", resume: "weiterspielen" };

export const tools = [
  { intent: "repeat", label: "Wie bitte?", sentence: "sag das noch mal" },
  { intent: "undo", label: "Zurück", sentence: "rückgängig" },
  { intent: "pause", label: "Pause", sentence: "Pause" },
];

export const cancel = { label: "Abbrechen", sentence: "abbrechen" };
export const more = "Mehr";
export const done = "Fertig";

export const menu = [
  {
    intent: "unwell",
    urgent: true,
    label: "Jemandem geht es schlecht",
    sentence: "jemandem geht es schlecht",
  },
  { intent: "begin", label: "Gleich anfangen", sentence: "fangen wir an" },
  { intent: "join", label: "Jemand kommt dazu", sentence: "es kommt noch jemand dazu" },
  {
    intent: "leave",
    label: "Jemand geht",
    pick: "one",
    among: ({ leavers }) => leavers,
    sentence: (name) => `${name} spielt nicht mehr mit`,
  },
  { intent: "rename", label: "Namen ändern", pick: "one", sentence: (name) => `${name} umbenennen` },
  { intent: "explain_rules", label: "Die Regeln", sentence: "erklär die Regeln" },
  { intent: "help", label: "Hilfe", sentence: "was kann ich sagen" },
  {
    label: "Die Stimme",
    entries: [
      { intent: "louder", label: "Lauter", sentence: "lauter" },
      { intent: "quieter", label: "Leiser", sentence: "leiser" },
      { intent: "faster", label: "Schneller", sentence: "schneller" },
      { intent: "slower", label: "Langsamer", sentence: "langsamer" },
      {
        intent: "pronounce",
        label: "Wie ein Name klingt",
        pick: "one",
        draft: (name) => `sprich ${name} wie ___ aus`,
      },
    ],
  },
  { intent: "switch_language", label: "English", sentence: "sprich Englisch" },
  { intent: "start_game", label: "Neues Spiel", sentence: "neues Spiel" },
  { intent: "old_game", label: "Ein früheres Spiel", sentence: "zurück zum alten Spiel" },
  {
    intent: "quit",
    label: "Aufhören",
    entries: [{ label: "Schluss für heute", sentence: "Spiel beenden" }],
  },
  {
    intent: "forget",
    label: "Vergessen",
    entries: [
      { label: "Jemanden am Tisch", pick: "one", sentence: (name) => `vergiss ${name}` },
      { label: "Namen eingeben", draft: "vergiss ___" },
      { label: "Alles", sentence: "vergiss alles" },
    ],
  },
];

export const share = {
  label: "Teilen",
  title: "Auf einem weiteren Bildschirm öffnen",
  image: "QR-Code mit dem Link zu dieser Seite",
  link: "Scanne das Bild oder öffne diesen Link:",
  television: (minutes) =>
    `Öffne am Fernseher innerhalb von ${minutes} Minuten diese Adresse und gib den Code ein:`,
};

export const grownUps = {
  label: "Für Erwachsene",
  microphone: "Mikrofon",
  speak: "Sprich von dort, wo gespielt wird. Der Balken sollte über die Marke gehen.",
  deaf: "Gerade ist kein Mikrofon da. Ist es eingesteckt?",
  sheets: "Zum Ausdrucken",
  phrases: "Das könnt ihr sagen",
  paper: "Papier",
  papers: { a4: "A4", letter: "US-Letter" },
  making: (name) => `${name} wird erstellt …`,
  made: (name) => `${name} liegt in den Downloads.`,
  actualSize: "Bitte in Originalgröße drucken.",
  notMade: (name) => `${name} ließ sich nicht erstellen.`,
  failures: { 404: "Die Datei gibt es nicht mehr.", 504: "Es hat zu lange gedauert." },
  print: "Drucken",
  remove: "Entfernen",
  checking: "Wird geprüft …",
  alike: (name, old) =>
    name === old ? `${old} gibt es schon.` : `${old} gibt es schon, und ${name} klingt genauso.`,
  replace: "Ersetzen",
  reallyRemove: (name) => `${name} wirklich entfernen?`,
  removeIt: "Ja, entfernen",
  keep: "Behalten",
  outcomes: {
    kept: (name) => `${name} ist gespeichert.`,
    refused: (name) => `${name} wurde nicht gespeichert.`,
    removed: (name) => `${name} ist entfernt.`,
    exists: () => "Die alte Datei bleibt. Um beide zu behalten, benenne die neue um.",
    name: () =>
      "Dieser Name geht nicht. Gib der Datei einen kurzen, einfachen, der mit einem Buchstaben beginnt.",
    ending: (name, endings) =>
      `${name} wurde nicht gespeichert. Erlaubt sind diese Endungen: ${endings.join(" ")}`,
    full: () => "Für weitere Dateien ist kein Platz. Entferne eine.",
    unwritable: () => "Der Speicher lässt sich nicht beschreiben.",
  },
};

export const settings = {
  label: "Einstellungen",
  microphone: "Mikrofon",
  speaker: "Lautsprecher",
  automatic: "Automatisch wählen",
  inUse: (name) => `In Gebrauch: ${name}`,
  noneInUse: "Kein Gerät gefunden. Ist es eingesteckt?",
  voice: "Stimme",
  voices: { auto: "Natürlich", system: "Schlicht, dafür schneller" },
  volume: "Lautstärke",
  ceiling: "Nie lauter als",
  language: "Sprache",
  doctor: "Selbsttest",
  test: { microphone: "Mikrofon testen", speaker: "Lautsprecher testen", doctor: "Alles prüfen" },
  testing: {
    microphone: "Sag jetzt einen Satz, von dort, wo gespielt wird. Gleich danach hörst du ihn wieder.",
    doctor: "Die Prüfung läuft. Das kann eine Minute dauern.",
  },
  outcomes: {
    saved: "Gespeichert.",
    refused: "Das ließ sich nicht ändern.",
    inGame: "Die Sprache lässt sich nur zwischen zwei Spielen wechseln.",
    noSound: "Mikrofon und Lautsprecher sind gerade nicht in Betrieb.",
    busy: "Ein anderer Test läuft noch.",
    speaking: "Jetzt kommt ein Satz. Wenn du nichts hörst, wähle einen anderen Lautsprecher.",
    heard: "Das Mikrofon hört dich gut.",
    faint: "Das war sehr leise. Stell das Mikrofon näher heran.",
    silent: "Das Mikrofon hat nichts gehört. Ist es stummgeschaltet?",
    tooSlow: "Die Prüfung hat zu lange gedauert.",
    well: "Es ist nichts kaputt. Der Bericht ist auf Englisch.",
    unwell: "Etwas stimmt nicht. Der Bericht sagt auf Englisch, was.",
  },
};
