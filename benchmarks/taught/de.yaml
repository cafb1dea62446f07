# All that wordings.py itself says to a table, and its test cards, in German.
"yes": ja
"no": nein
and: und
is: ist
are: sind
that's everyone: das sind alle
whose turn is it: wer ist dran
you choose: such du aus
"{name} wants to play": "{name} will mitspielen"
"{player} has stopped playing": "{player} spielt nicht mehr mit"
let's play a new game: neues Spiel
undo: rückgängig
resume: weiterspielen
quit: aufhören
louder: lauter
quieter: leiser
slower: langsamer
faster: schneller

classic: klassisch
draw a card: Karte ziehen
give the {card} card to {player}: gib {player} die {card} Karte
first: erste
second: zweite
"{player} {be} out": "{player} {be} raus"
Ben is out: Ben ist raus
I'm out: ich bin raus
Ben, Cy and Di are out: Ben, Cy und Di sind raus
Keep your left elbow higher than your shoulder.: Halte deinen linken Ellbogen höher als deine Schulter.
This card touches your forehead.: Diese Karte berührt deine Stirn.
A hand on ___: Eine Hand liegt auf ___
your knee: dein Knie
the table: der Tisch
your ear: dein Ohr

Mia, Tom and Zoe: Mia, Tom und Zoe
roll: würfeln
sun: Sonne
circle: Kreis
wave: Welle
feather: Feder
square: Viereck
the {piece} one: die {piece} Figur
new: neue
front: vordere
"{player} is home": "{player} ist im Ziel"
"{player} was sent back": "{player} muss zurück"
