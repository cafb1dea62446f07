# The words by which a deck file is read.

# Each column, with the other headings that mean it, such as the words that `check` shows.
columns:
  colour: [color, colours, colors, card colour, card color]
  text: [card text]
  acts_as: [act as, actsas, acts like]
  suggestions: [suggestion, suggests]
  easy: []
  touches: [touching, touches others, touches other people]
  needs: []
  holds: []
  gloss: [meaning, means]

# A spreadsheet saves TRUE and FALSE in the language of its menus, whatever that of the cards.
"yes": ["yes", "y", "true", "1", "1.0", x, ✓, ✔,
  wahr, vrai, verdadero, verdadeiro, vero, waar, sant, sann, sand, tosi, prawda, pravda, igaz, истина]
"no": ["no", "n", "false", "0", "0.0",
  falsch, faux, falso, onwaar, falskt, usann, falsk, epätosi, fałsz, nepravda, hamis, ложь]
nothing: [none, nothing, n/a, "-", –, —]

# These tell the language of a card's text, so none may be common in a neighbouring language.
common_words: [the, your, you, and, with, this, that, one, both, keep, hold, put, touch, must, of, to,
  at, before, drawing, left, right, it, up, from, card, like]

# A text that is only this has lost its end at a comma.
cut_off: [before drawing, before you draw, before drawing a card, before each draw]
# After a comma, what begins with one of these is the rest of a sentence.
linking_words: [then, and, but, or, so, like, as, if, when, while, until, with, without, say, saying,
  shout, shouting, whisper, whispering, sing, singing, ask, asking]

# What follows one of these is left out when a card is named again.
flourishes: [like, as if, so that, in case, because, ", and try", ", and be", ", and act", ", or",
  ", as", ", to", ", for", ", with a", ", ever so", ", very", who, that nobody]

# How cards begin that are not green.
openings:
  blue: [before drawing, before you draw, before each draw, before every draw]
  orange: [this card]

# For a purple card that has none of its own.
suggestions: [the table, your chair, your shoulder, your knee]

# The rest guesses, from a card's text, what its file does not declare.

# Another person, who is touched if the text has a word for contact too.
people: [neighbour, neighbours, neighbor, neighbors, player, players, someone, somebody, person,
  partner, opponent, teammate, everyone, everybody, friend]
contact: [touch, touches, touching, "on", against, hold, holds, holding, hug, hugs, tickle, tickles,
  tap, taps, pat, pats, poke, pokes, shake, shakes, high five, link, links, linked, around, kiss,
  massage, between, bump, bumps, nudge, nudges, squeeze, squeezes, grab, grabs]

sides:
  left: [left]
  right: [right]
  both: [both, each, other, opposite]
# May stand between a side and its part.
between: [your, the, of, little, index, middle, ring, big, upper]

# Words for each part, by the name that a card's `needs` gives it.
parts:
  arm: [arm, forearm, armpit]
  arms: [arms, forearms, armpits, hug]
  shoulder: [shoulder]
  shoulders: [shoulders, shrug]
  elbow: [elbow]
  elbows: [elbows]
  hand: [hand, finger, fingers, fingertip, fingertips, forefinger, thumb, pinky, pinkie, palm, wrist,
    fist, knuckle, knuckles, drum, wave, salute, snap, pinch, high five]
  hands: [hands, thumbs, palms, wrists, fists, pinkies, clap, claps, applaud]
  leg: [leg, thigh, shin, calf, kick]
  legs: [legs, thighs, shins, calves, stand up, jump, hop, squat, kneel]
  knee: [knee]
  knees: [knees]
  foot: [foot, ankle, heel, toe, toes, stamp, stomp]
  feet: [feet, ankles, heels, tiptoe, tiptoes]
  eye: [eye, wink, look at, stare, stares]
  eyes: [eyes, blink]
  neck: [neck, nod, nods, tilt your head, turn your head, shake your head, head tilted, head turned,
    look up, look down]
  back: [your back, spine, lean, leaning, bend over, bend forward, twist, bow, slouch]

# Phrases that have such a word in them, and mean no part.
not_parts: [left hand neighbour, right hand neighbour, left hand neighbor, right hand neighbor,
  left hand side, right hand side, table leg, chair leg, leg of the table, leg of your chair,
  leg of the chair]
