# What is said about a deck, by its English.

"Warning: {warning}": "Achtung: {warning}"
"The deck is ready to play: {counts}.": "Der Kartensatz ist spielbereit: {counts}."
"acts as {colour}": "wirkt als {colour}"
"suggests {fillings}": "schlägt vor: {fillings}"
"holds {parts}": "belegt: {parts}"
"needs {parts}": "braucht: {parts}"
"touches others": "berührt andere"
"easy": "leicht"
"means: {gloss}": "bedeutet: {gloss}"
"the encoding looks like {encoding}. If a letter is wrong, save the file as UTF-8.":
  "Die Kodierung sieht nach {encoding} aus. Wenn ein Buchstabe falsch ist, speichere die Datei als UTF-8."
"{path}: the deck is empty. Add a card, with its colour and text.":
  "{path}: Der Kartensatz ist leer. Ergänze eine Karte mit Farbe und Text."
"The decks {each} are in different languages. Leave one out.":
  "Die Kartensätze {each} sind in verschiedenen Sprachen. Lass einen weg."
"There is no deck or file called {name}. Use {built_in}, or the path of a CSV, Excel, LibreOffice or YAML file.":
  "Es gibt keinen Kartensatz und keine Datei namens {name}. Nimm {built_in} oder den Pfad einer CSV-, Excel-, LibreOffice- oder YAML-Datei."
"{path}: this is an old or locked Excel file. Save it as .xlsx or CSV.":
  "{path}: Das ist eine alte oder gesperrte Excel-Datei. Speichere sie als .xlsx oder CSV."
"{path}, {where}: a deck holds {most:,} cards at most. Split the file.":
  "{path}, {where}: Ein Kartensatz fasst höchstens {most} Karten. Teile die Datei auf."
"a quote opens here and runs on into the next cards. Close it, or remove it.":
  "Hier beginnt ein Anführungszeichen und reicht bis in die nächsten Karten. Schließe oder entferne es."
"there are more cells than headings, so it is unclear where {extra} belongs. Put quotes around a text that has {delimiter!r} in it.":
  "Es gibt mehr Zellen als Überschriften, darum ist unklar, wohin {extra} gehört. Setze Text, in dem {delimiter!r} vorkommt, in Anführungszeichen."
"{path}, row {number}: a cell is far too long. Shorten it, or close its quote.":
  "{path}, Zeile {number}: Eine Zelle ist viel zu lang. Kürze sie oder schließe ihr Anführungszeichen."
"row {number}": "Zeile {number}"
"{delimiter!r} ends the text before {rest}. Put quotes around the whole text.":
  "{delimiter!r} beendet den Text vor {rest}. Setze den ganzen Text in Anführungszeichen."
"line {line}": "Zeile {line}"
"{path}, line {line}: a deck has one key `cards:`, and under it a list of cards such as `- {{colour: green, text: Keep smiling}}`.":
  "{path}, Zeile {line}: Ein Kartensatz hat einen Schlüssel `karten:` und darunter eine Liste von Karten wie `- {{farbe: grün, text: Immer lächeln}}`."
"this is not a card. Give it the keys colour and text.":
  "Das ist keine Karte. Gib ihr die Schlüssel farbe und text."
"{column} must be plain text. Put quotes around it.":
  "{column} muss einfacher Text sein. Setze ihn in Anführungszeichen."
"# begins a comment, so the {column} ends before {comment}. Put quotes around the whole text.":
  "# beginnt einen Kommentar, darum endet {column} vor {comment}. Setze den ganzen Text in Anführungszeichen."
"{column} is given twice. Keep one.": "{column} steht zweimal da. Streiche eins davon."
"a comma cuts off {key}. Put quotes around the text that it belongs to.":
  "Ein Komma schneidet {key} ab. Setze den Text, zu dem das gehört, in Anführungszeichen."
"{path}: no row names the columns colour and text. Add one above the cards: colour,text":
  "{path}: Keine Zeile nennt die Spalten Farbe und Text. Schreib über die Karten: Farbe,Text"
"it is struck out": "Der Inhalt ist durchgestrichen"
"{words} is struck out, and is left out.": "{words} ist durchgestrichen und bleibt weg."
"this card seems to be in another language ({own}) than the deck ({language}).":
  "Diese Karte scheint in einer anderen Sprache ({own}) zu sein als der Kartensatz ({language})."
"it is hidden": "Der Inhalt ist ausgeblendet"
"{path}: the sheets {one} and {other} both hold cards, so it is unclear which is the deck. Hide one, or save each by itself.":
  "{path}: Die Blätter {one} und {other} enthalten beide Karten, darum ist unklar, welches gilt. Blende eins aus oder speichere jedes einzeln."
"it has no headings colour and text": "Die Überschriften Farbe und Text fehlen"
"column {place}": "Spalte {place}"
"sheet {name}": "Blatt {name}"
"{path}, row {number}: unknown heading {heading}. Did you mean {column}?":
  "{path}, Zeile {number}: Die Überschrift {heading} ist unbekannt. Meinst du {column}?"
"its {column} {fault}": "Die Zelle unter {column} {fault}"
"{path}, row {number}: columns {one} and {place} both mean {column}, so it is unclear which one counts. Remove or rename one.":
  "{path}, Zeile {number}: Die Spalten {one} und {place} bedeuten beide {column}, darum ist unklar, welche gilt. Entferne eine oder benenne sie um."
"its {column} holds the error {text}": "Die Zelle unter {column} enthält den Fehler {text}"
"it is above the headings": "Sie steht über den Überschriften"
"{others} or {last}": "{others} oder {last}"
"the text is over {most} characters long. Shorten it.":
  "Der Text hat mehr als {most} Zeichen. Kürze ihn."
"the text is missing. Write what the player must do.":
  "Der Text fehlt. Schreib, was man tun muss."
"the text stops after {text}. If a comma follows, put it all in quotes.":
  "Der Text endet nach {text}. Wenn ein Komma folgt, setze alles in Anführungszeichen."
"a purple card needs a blank. Mark it with {blank} or [blank].":
  "Eine lila Karte braucht eine Lücke. Markiere sie mit {blank}."
"a purple card has one blank, and this has {blanks}. Keep one.":
  "Eine lila Karte hat eine Lücke, diese hat {blanks}. Behalte eine."
"only a purple card has a blank, and this is {colour}. Make it purple, or fill it.":
  "Nur eine lila Karte hat eine Lücke, und diese ist {colour}. Mach sie lila oder fülle die Lücke."
"the colour is missing. Use {choices}.": "Die Farbe fehlt. Nimm {choices}."
"only a purple card can act as {acts_as}. Clear acts_as.":
  "Nur eine lila Karte kann als {acts_as} wirken. Leere die Spalte „wirkt als“."
"the gloss is over {most} characters long, and is left out.":
  "Die Bedeutung hat mehr als {most} Zeichen und bleibt weg."
"{column} is {cell}. Use yes or no.": "Unter {column} steht {cell}. Nimm ja oder nein."
"{column} is too long. Keep to {most} short entries.":
  "Unter {column} steht zu viel. Bleib bei {most} kurzen Einträgen."
"unknown body part {part} in {column}. Use {choices}; left or right may come first.":
  "Den Körperteil {part} unter {column} kenne ich nicht. Nimm {choices}; davor darf links oder rechts stehen."
"unknown heading {heading}. Did you mean {column}?":
  "Die Überschrift {heading} ist unbekannt. Meinst du {column}?"
"There is no longer a deck {deck} in {data_dir}.":
  "Den Kartensatz {deck} gibt es in {data_dir} nicht mehr."
"{where} is left out: {left_out}.": "{where} bleibt weg: {left_out}."
"{where} repeats {first}, so the deck has that card again.":
  "{where} wiederholt {first}, die Karte kommt also noch einmal vor."
"{where}: this purple card is worded as {kind}, but will act as green. Set acts_as to {kind}.":
  "{where}: Diese lila Karte klingt nach {kind}, wirkt aber als grün. Trage unter „wirkt als“ {kind} ein."
"{where}: {heading} is not part of a card, and is never read.":
  "{where}: {heading} gehört nicht zu einer Karte und wird nie vorgelesen."
"The decks hold over {most:,} cards together. Leave one out.":
  "Die Kartensätze haben zusammen mehr als {most} Karten. Lass einen weg."
"These options leave no card in the deck. Drop one, or add a deck.":
  "Mit diesen Optionen bleibt keine Karte übrig. Lass eine weg oder nimm einen Kartensatz dazu."
"The box holds your real cards, and mixes with no other deck. Give one.":
  "In der Schachtel sind eure echten Karten, sie lassen sich mit keinen anderen mischen. Nenne nur eins von beiden."
"unknown {column} {cell}. Use {choices}.":
  "{cell} unter {column} kenne ich nicht. Nimm {choices}."
"{path} has {count} problems:": "{path} hat {count} Fehler:"
"{name}, {loss} `voice-host check` lists every warning.":
  "{name}, {loss} `voice-host check` zeigt alle Hinweise."
"a deck needs cards": "ein Kartensatz braucht Karten"
"not {pose}": "nicht {pose}"

# Headings, colours and body parts.
colour: Farbe
text: Text
gloss: Bedeutung
acts_as: „wirkt als“
suggestions: Vorschläge
touches: „berührt“
needs: „braucht“
holds: „belegt“
green: grün
blue: blau
purple: lila
neck: Nacken
back: Rücken
arm: Arm
arms: Arme
left arm: linker Arm
right arm: rechter Arm
shoulder: Schulter
shoulders: Schultern
left shoulder: linke Schulter
right shoulder: rechte Schulter
elbow: Ellbogen
elbows: Ellbögen
left elbow: linker Ellbogen
right elbow: rechter Ellbogen
hand: Hand
hands: Hände
left hand: linke Hand
right hand: rechte Hand
grip: Griff
grips: Griffe
left grip: linker Griff
right grip: rechter Griff
leg: Bein
legs: Beine
left leg: linkes Bein
right leg: rechtes Bein
knee: Knie
knees: beide Knie
left knee: linkes Knie
right knee: rechtes Knie
foot: Fuß
feet: Füße
left foot: linker Fuß
right foot: rechter Fuß
eye: Auge
eyes: Augen
left eye: linkes Auge
right eye: rechtes Auge

# The built-in decks' poses.
above head: über dem Kopf
against chair: am Stuhl
apart: auseinander
at brow: an der Stirn
beak: als Schnabel
behind back: hinter dem Rücken
behind head: hinter dem Kopf
bent: gebeugt
crossed: gekreuzt
fist: als Faust
flat: flach
forward: nach vorn
on card: auf der Karte
on chin: am Kinn
on head: auf dem Kopf
on hip: an der Hüfte
on knee: auf dem Knie
on neighbour: am Nachbarn
on nose: an der Nase
on shoulder: auf der Schulter
on table: auf dem Tisch
on tummy: auf dem Bauch
pinch: zugekniffen
pointing: zeigend
raised: gehoben
ring: als Ring
shut: geschlossen
spread: gespreizt
straight: gestreckt
thumb up: mit Daumen hoch
to knee: zum Knie
to table: zum Tisch
together: zusammen
tucked: angezogen
turned: gedreht
under table: unter dem Tisch
wiggling: wackelnd
? "no card is marked easy, so children get the built-in cards. Put yes in the column easy for each card that suits them."
: "keine Karte ist als leicht markiert, also bekommen Kinder die eingebauten Karten. Schreib bei jeder Karte, die für sie passt, ja in die Spalte leicht."
