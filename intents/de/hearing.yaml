# What the recognizers need to know about German. intents/en/hearing.yaml explains each entry.

# From spelling to rough sounds, with the same letters as for English. An umlaut arrives without
# its dots. I is the vowel of "mein", W that of "Haus", and QE that of "neu".
spelling:
  - ["'", ""]
  - ["ß", "s"]
  - ["tsch", "C"]
  - ["sch|^s(?=[pt])", "S"]
  - ["chs|x", "ks"]
  - ["^ch(?=[rl])|ck", "k"]
  - ["(?<=[aou])ch", "h"]
  - ["ch|(?<=i)g$", "S"]
  - ["ph|v", "f"]
  - ["w", "v"]
  - ["qu", "kv"]
  - ["th|dt|d$", "t"]
  - ["b$", "p"]
  - ["ng|n(?=k)", "N"]
  - ["g$|c|q", "k"]
  - ["t?z", "ts"]
  - ["[ae][iy]", "I"]
  - ["au", "W"]
  - ["eu", "QE"]
  - ["ieh?|ih|[iy]$", "E"]
  - ["ee|eh", "A"]
  - ["oo|oh|o$", "O"]
  - ["uh|u$", "U"]
  - ["ah", "a"]
  - ["y", "i"]
  - ["j", "y"]
  - ["er$", "a"]
  - ["(.)\\1", "\\1"]
alike: [aouQOW, eiEA, IU, pb, td, kg, fv, SCs, mnN, lr]

# Whisper's German transcripts get a third of the sounds wrong, and the first pass a fifth.
trust_sounds: true

asking: [bin, bist, darf, ist, kann, kannst, können, soll, sollen, wann, warum, was, welche, wer,
  wie, wo, wollen]
hesitations: [äh, ähm, oh, ha ha]
# Whisper gives a noun without its capital a poor score.
capitals: [Achsel, Ahnung, Anfang, Arm, Arme, Auge, Augenbraue, Backe, Bauch, Bauchnabel, Becher,
  Bein, Beine, Bildschirm, Boden, Brille, Brust, Buch, Daumen, Decke, Deutsch, Ecke, Ellbogen,
  Ellenbogen, Ende, Englisch, Ersatzkarte, Farbe, Feder, Feld, Fenster, Fernseher, Ferse, Figur,
  Figuren, Finger, Flasche, Frage, Fuß, Fußsohle, Füße, Gabel, Gesicht, Glas, Gürtel, Haar, Haare,
  Hals, Hand, Handfläche, Handgelenk, Handrücken, Handy, Hilfe, Hinterkopf, Hosentasche, Hut, Hände,
  Hüfte, Kante, Karte, Karten, Kerze, Kind, Kinder, Kinn, Kissen, Klo, Knie, Kniekehle, Knöchel,
  Kopf, Kragen, Kreis, Kühlschrank, Lampe, Lautsprecher, Löffel, Lücke, Minute, Minuten, Moment,
  Nacken, Namen, Nase, Nasenspitze, Oberarm, Oberschenkel, Ohr, Ohren, Ohrläppchen, Ohrmuschel,
  Pause, Pflanze, Pony, Regeln, Reihe, Revanche, Runde, Rücken, Schachtel, Scheitel, Schienbein,
  Schluss, Schläfe, Schlüssel, Schoß, Schuh, Schulter, Schultern, Schüssel, Serviette, Socke, Sofa,
  Sonne, Spaß, Spiel, Spielregeln, Spielstand, Stapel, Start, Stift, Stirn, Stuhl, Stuhllehne,
  Taille, Tasse, Team, Teams, Teller, Teppich, Tisch, Tischkante, Tischplatte, Toilette, Tür, Uhr,
  Unterarm, Viereck, Wade, Wand, Wange, Wangen, Welle, Wurf, Würfel, Zeh, Zehen, Zeigefinger, Ziel,
  Zug, Ärmel]

sound_alikes:
  nochmal: [noch mal]
  weiterspielen: [weiter spielen]
respellings:
  - ["(.)\\1", "\\1"]
  - ["(?<=[aeiou])([lmnst])(?=[aeiouy])", "\\1\\1"]
  - ["[ae][iy]", "ei"]
  - ["c(?![eiyhk])", "k"]
  - ["ph", "f"]
  - ["y", "i"]
  - ["h$", ""]
  - ["s$", ""]

decoys:
  repeat: ["sag das (nicht|nie) (nochmal|noch mal|wieder)"]
  undo: ["[mach das] nicht rückgängig [machen]"]
  pause: ["[(jetzt|bloß)] keine pause"]
  quit: ["(nicht|nie) aufhören"]
  start_game: ["nicht {game} spielen", "wir haben {game} gespielt"]

usual:
  name_player: ["{player}"]
  "yes": [ja]
  "no": [nein]
  start_game: ["wir spielen {game}", lass uns spielen]
  choose_game: ["{game}"]
  dont_know: [such du aus, ich weiß nicht]
  everyone_named: [das sind alle]
  repeat: [sag das noch mal, wie bitte]
  undo: [rückgängig]
  pause: [Pause, stopp]
  unwell: [ruf einen Krankenwagen]
  resume: [weiterspielen]
  whose_turn: [wer ist dran]
  help: [was kann ich sagen]

harmless: [repeat, whose_turn, help, explain_rules, explain_choices, skip]
waking: [start_game]

likely_free:
  name: [Alexander, Ali, Andrea, Andreas, Anja, Anna, Anton, Ben, Birgit, Charlotte, Christian,
    Clara, Claudia, Daniel, David, Elias, Ella, Emil, Emilia, Emma, Felix, Finn, Florian, Frank,
    Frieda, Greta, Hanna, Hans, Heike, Henri, Ida, Jakob, Jan, Jana, Jens, Johanna, Jonas, Julia,
    Jürgen, Karl, Katharina, Katrin, Klaus, Laura, Lea, Lena, Leni, Leo, Leon, Lina, Lisa, Luis,
    Luisa, Lukas, Mama, Maria, Marie, Markus, Martin, Mats, Max, Mehmet, Mia, Michael, Mila,
    Monika, Moritz, Nele, Niklas, Nina, Noah, Oma, Opa, Oskar, Papa, Paul, Paula, Peter, Petra,
    Philipp, Sabine, Sandra, Sarah, Sebastian, Sophie, Stefan, Susanne, Theo, Thomas, Tim, Tobias,
    Tom, Uwe, Wolfgang]
prompts:
  name: Robin. Sascha. Matthias.

trials:
  - {question: confirm, words: "Ja."}
