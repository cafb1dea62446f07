# What every game's sheet of things to say has. A section lists intents, each with its label.
title: Das könnt ihr sagen
quoted: „{}“
articles: [die, das, ein, eine]
spelling: {spiel: Spiel, pause: Pause, hilfe: Hilfe, regeln: Regeln, karte: Karte,
  karten: Karten, runde: Runde, lücke: Lücke, kleidung: Kleidung}
any_time:
  Jederzeit:
    repeat: Noch einmal hören
    whose_turn: Wer ist dran
    undo: Zug zurücknehmen
    pause: Pause machen
    resume: Weiterspielen
    join: Jemand kommt dazu
    leave: Jemand geht
    louder: Lauter
    quieter: Leiser
    slower: Langsamer
    help: Hilfe
    quit: Aufhören
