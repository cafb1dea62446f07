# The German for each message that the code gives to `tr`. A game has a file of its own.

"{path}: the file is empty. {needs}.": "{path}: Die Datei ist leer. {needs}."
", and ": ", und "
"Wrote {path}. Once you have edited it, try it with: voice-host check FILE":
  "{path} ist geschrieben. Wenn du die Datei bearbeitet hast, prüfe sie mit: voice-host check DATEI"
"stopped. To carry on with the game, run: voice-host --resume":
  "angehalten. Das Spiel geht weiter mit: voice-host --resume"
"Playing by keyboard: type what you'd say.":
  "Wir spielen über die Tastatur: Tippt, was ihr sagen würdet."
"Wrote {path}: {count} {paper} page(s). Print at actual size.":
  "{path} ist geschrieben: {count} Blatt {paper}. Drucke in Originalgröße."
"Host:": "Spielleitung:"
"(heard \"{words}\": {intent})": "(gehört: „{words}“: {intent})"
"(heard \"{words}\": ignored)": "(gehört: „{words}“: nicht beachtet)"
"The table screen is at {address}": "Der Bildschirm für den Tisch ist unter {address}"
"  or, on another network, {address}": "  oder, in einem anderen Netzwerk, unter {address}"
"Anyone with this link can watch and play. Scan it:":
  "Wer diesen Link hat, kann zusehen und mitspielen. Zum Scannen:"
"On a television, open {address} within {minutes} minutes, and type the code {code}.":
  "Öffnet am Fernseher innerhalb von {minutes} Minuten {address} und gebt den Code {code} ein."
"{path}: the file is over {most:g} MB. Make it smaller.":
  "{path}: Die Datei ist größer als {most:g} MB. Verkleinere sie."
"{path}: this is not plain text. Save the file as UTF-8.":
  "{path}: Das ist kein einfacher Text. Speichere die Datei als UTF-8."
"{path}, line {line}: {problem}": "{path}, Zeile {line}: {problem}"
"{path}: there is no such file. Check its name and folder.":
  "{path}: Diese Datei gibt es nicht. Prüfe Namen und Ordner."
"{path}: cannot read it as a file ({cause}).":
  "{path}: Das lässt sich nicht als Datei lesen ({cause})."
"{path}, line {line}": "{path}, Zeile {line}"
" in what begins on line {line}": ", in dem Teil ab Zeile {line}"
"{where}: this is not valid YAML ({problem}{since}). Check the indentation, and put quotes around text that has : , [ ] {{ }} or # in it.":
  "{where}: Das ist kein gültiges YAML{since}. Prüfe die Einrückung und setze Text, in dem : , [ ] {{ }} oder # vorkommt, in Anführungszeichen."
"this is nested over {most} deep. Flatten it.":
  "Das ist mehr als {most} Ebenen tief verschachtelt. Mach es flacher."
"YAML drops {tag!r}. Put quotes around the text.":
  "YAML verschluckt {tag!r}. Setze den Text in Anführungszeichen."
"*{name} refers to nothing above. If it is text, quote it.":
  "*{name} verweist auf nichts weiter oben. Wenn es Text ist, setze ihn in Anführungszeichen."
"the file holds too much, with every *alias written out. Make it smaller.":
  "Mit allen ausgeschriebenen *Verweisen enthält die Datei zu viel. Verkleinere sie."
"a key must be plain text. Check the brackets.":
  "Ein Schlüssel muss einfacher Text sein. Prüfe die Klammern."
"{key!r} is given twice. Keep one.": "{key!r} steht zweimal da. Streiche eins davon."
"a second document begins. Remove the --- line.":
  "Hier beginnt ein zweites Dokument. Entferne die Zeile mit ---."
"<< must refer to keys and values.": "<< muss auf Schlüssel mit Werten verweisen."
"{path}: this is not a workbook, or it is damaged or locked. Save it as .xlsx, .ods or CSV.":
  "{path}: Das ist keine Arbeitsmappe, oder sie ist beschädigt oder gesperrt. Speichere sie als .xlsx, .ods oder CSV."
"{path}: the workbook {problem}. Save the cards alone, as CSV.":
  "{path}: Die Arbeitsmappe {problem}. Speichere nur die Karten, als CSV."
"unpacks to over {most} MB": "ist entpackt größer als {most} MB"
"has too many cells": "hat zu viele Zellen"
"holds a formula with no saved result. Open the file and save it again":
  "enthält eine Formel ohne gespeichertes Ergebnis. Öffne die Datei und speichere sie neu"
"holds the error {error}": "enthält den Fehler {error}"
"was turned into a date, a time or an amount. Type it again with ' in front":
  "wurde zu einem Datum, einer Uhrzeit oder einem Betrag. Tippe sie neu, mit ' davor"
" and ": " und "
