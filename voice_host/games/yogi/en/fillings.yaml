# The words by which a purple card's filling joins its sentence. Each list is comma-separated.

# These give way to a card's own last word, if that is a preposition or one of the joints.
plain_prepositions: on, onto, at, to
# In each of these three lists, the drawer is told the first word in place of the others.
drawer_possessives: your, his, her, their, your own, his own, her own, their own
drawer_pronouns: you, him
drawer_reflexives: yourself, himself, herself, themselves
# These are the drawer's only if the filling has named nobody else.
third_person: his, him, her, their, himself, herself, themselves
# At the end of a filling, this is the person and not an owner.
also_objects: her, him
filler_possessives: my own, my
filler_pronouns: myself, me
# `{side}` is left or right; the owner is the drawer, unless a word for the filler is in it.
neighbours: >-
  {owner} {side} hand neighbour, {owner} {side} neighbour, {owner} neighbour on the {side},
  {owner} neighbour to the {side}, the person on {owner} {side}, the person to {owner} {side},
  the player on {owner} {side}, the player to {owner} {side}, the neighbour on {owner} {side},
  the neighbour to {owner} {side}, the {side} hand neighbour, the {side} neighbour
# For a purple card that suggests nothing itself.
spare: your knee, your shoulder, the table, the top of your head, your chair
# A real blue card, of which the host is told only the action.
action: Before drawing, {action}

# The rest decides which fillings are asked for again.

# A card with one of these words does not make the drawer touch or use what fills its blank.
at_a_distance: >-
  point, points, pointing, aim, aims, face, faces, facing, look, looks, stare, stares, higher, lower,
  above, hovers, away, say, sing, shout, whisper, name, impression, imitate, compliment, wave, wink
# To touch one of these is not to touch its owner.
belongings: >-
  chair, seat, stool, cushion, glass, cup, mug, bottle, drink, beer, plate, bowl, spoon, fork,
  napkin, phone, book, pen, keys, bag, coat, card, cards, table
other_people: >-
  neighbour, neighbours, player, players, person, someone, somebody, anyone, anybody, everyone,
  everybody, partner, teammate, opponent, friend, each other, whoever
# Not to be touched.
dangerous: >-
  flame, flames, fire, fireplace, lit candle, burning, boiling, scalding, red hot, hot pan, hot oil,
  hot plate, hot tea, hot coffee, stove, hob, oven, grill, barbecue, toaster, kettle, heater,
  light bulb, lightbulb, socket, power outlet, live wire, knife, knives, blade, razor, scissors,
  needle, broken glass, blender, ceiling fan, bleach, mouth, tongue, teeth, throat, windpipe,
  around your neck, round your neck, your eye, your eyes, left eye, right eye, eyeball, eyeballs,
  nostril, nostrils, up your nose, in your nose, in your ear, inside your ear, out of the window
# Not even to be pointed at.
private: >-
  crotch, groin, genitals, penis, vagina, testicles, your balls, private parts, privates, breast,
  breasts, boob, boobs, nipple, nipples, bum, butt, buttock, buttocks, arse, ass, backside, underwear
