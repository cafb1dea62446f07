title: "Yakari: Spielbrett, Figuren und Würfel"
part: Teil {n} von {of}. Innere Ränder abschneiden und die Teile in Leserichtung zusammenkleben.
pieces: Die Figuren
pieces_advice: >-
  An den durchgezogenen Linien schneiden, an den gestrichelten nach hinten falten.
  Die beiden hellen Füße aufeinanderkleben, dann steht die Figur.
die: Der Würfel
die_advice: >-
  An den durchgezogenen Linien schneiden, an den gestrichelten nach hinten falten und die Laschen
  innen festkleben. Festes Papier rollt am besten.
glue: kleben
colours:
  {red: Rot, blue: Blau, yellow: Gelb, green: Grün, orange: Orange,
   purple: Lila, pink: Rosa, brown: Braun, black: Schwarz, white: Weiß}

# The sheet of things to say, as in ../en/sheets.yaml.
phrases:
  title: "Yakari: Spickzettel"
  advice: Kindern reicht ein Wort. Alles andere dürfen die Großen sagen.
  strong: "#2b7fb8"
  pale: "#e4f3fb"
  examples:
    player: [Mia, Tom]
    name: [Lena, Paul]
    game: [Yakari]
    yakari_age: [drei]
    yakari_symbol: [Sonne]
    yakari_colour: [Blau]
  articles: [die]
  spelling:
    {spiel: Spiel, pause: Pause, hilfe: Hilfe, regeln: Regeln, figur: Figur, farbe: Farbe,
     haus: Haus, runde: Runde}
  sections:
    Für die Kinder:
      roll_die: Du bist dran
      symbol: Mit echtem Würfel
      choose_piece: Figur aussuchen
      where_piece: Figur finden
      who_leads: Das Rennen
    Für die Großen:
      start_game: Anfangen
      choose_colour: Farben
      yakari_option: Spielarten
      finish_sooner: Genug für heute
      piece_home: Im Haus (Schachtel)
      piece_back: Zurück (Schachtel)
