# What is said about a board, by its English.

"Counted from 0, Yakari is on {starts}.": "Von 0 an gezählt ist Yakari auf {starts}."
"Put yakari on the track.": "Setz yakari auf die Strecke."
"Did you mean {nearest}?": "Meinst du {nearest}?"
"Use one of: {known}.": "Zur Wahl stehen: {known}."
"the board is empty. Give it a track and colours.":
  "Der Spielplan ist leer. Gib ihm eine Strecke und Farben."
"the track has {count} spaces. Use {most} at most.":
  "Die Strecke hat {count} Felder. Nimm höchstens {most}."
"the track is empty. List its symbols: [yakari, circle, sun].":
  "Die Strecke ist leer. Zähle ihre Symbole auf: [yakari, kreis, sonne]."
"a board needs {fewest} to {most} colours, each written like red: {{entry: 0, finish: [circle, sun, wave, feather]}}.":
  "Ein Spielplan braucht {fewest} bis {most} Farben, jede in dieser Form: rot: {{start: 0, ziel: [kreis, sonne, welle, feder]}}."
"an entry is the number of a space. The first space is 0.":
  "Ein Start ist die Nummer eines Feldes. Das erste Feld ist die 0."
"entry {entry} lies beyond the last space. {advice}":
  "Start {entry} liegt hinter dem letzten Feld. {advice}"
"the finish is empty, so nobody can win. List a symbol per piece.":
  "Das Ziel ist leer, so kann niemand gewinnen. Nenne ein Symbol je Figur."
"{owner} needs {missing}. Check the spelling and the indentation.":
  "{owner} braucht {missing}. Prüfe die Schreibweise und die Einrückung."
"{path}, line {line}: {text}": "{path}, Zeile {line}: {text}"
"{colour} is given twice. Keep one.": "{colour} steht zweimal da. Streiche eins davon."
"entry {entry} is a {symbol}, not a Yakari space. {advice}":
  "Start {entry} zeigt {symbol} und ist kein Yakari-Feld. {advice}"
"this finish has {symbol} twice. Use each symbol once.":
  "In diesem Ziel steht {symbol} zweimal. Nimm jedes Symbol nur einmal."
"{name} is given twice. Keep one.": "{name} steht zweimal da. Streiche eins davon."
"two colours enter at {entry}. Give each its own Yakari space.":
  "Zwei Farben starten auf {entry}. Gib jeder ihr eigenes Yakari-Feld."
" ({colour} enters)": " (hier startet {colour})"
"{colour} finish: {symbol}": "Ziel von {colour}: {symbol}"
"The finish is short: play with --pieces {room} at most.":
  "Das Ziel ist kurz: Spielt höchstens mit --pieces {room}."
"This board has {count} colours, too few for {players} players. Add a colour to it, or use another board.":
  "Dieser Spielplan hat {count} Farben, zu wenige für {players} Kinder. Ergänze eine Farbe oder nimm einen anderen Plan."
"This board cannot be won with {pieces} pieces: a finish has room for {room}. Add finish spaces, or play with --pieces {room}.":
  "Mit {pieces} Figuren ist dieser Spielplan nicht zu gewinnen: Ins Ziel passen nur {room}. Ergänze Zielfelder oder spielt mit --pieces {room}."
"There are more colours than players. Give one colour for each player.":
  "Es sind mehr Farben als Kinder. Nenne für jedes Kind eine Farbe."
"The board has no colour {colour!r}. Choose from: {known}.":
  "Auf dem Spielplan gibt es die Farbe {colour!r} nicht. Zur Wahl stehen: {known}."
"Two players cannot both be {colour}. Choose from: {known}.":
  "Zwei Kinder können nicht beide {colour} sein. Zur Wahl stehen: {known}."
"a board": "Ein Spielplan"
"a colour": "Eine Farbe"
"this": "Das"
"{word} is not a colour. {advice}": "{word} ist keine Farbe. {advice}"
"{word} is not a symbol. {advice}": "{word} ist kein Symbol. {advice}"
"a board needs a track and colours": "ein Spielplan braucht eine Strecke und Farben"

# Headings, symbols and colours.
track: strecke
colours: farben
entry: start
finish: ziel
yakari: Yakari
circle: Kreis
sun: Sonne
wave: Welle
feather: Feder
square: Viereck
red: rot
blue: blau
yellow: gelb
green: grün
purple: lila
pink: rosa
brown: braun
black: schwarz
white: weiß
"The minutes cannot be negative. For no limit, give 0.": >-
  Die Minuten dürfen nicht negativ sein. Mit 0 gibt es keine Grenze.
