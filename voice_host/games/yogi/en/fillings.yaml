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

# Just before its blank, one of these shows that the drawer neither touches nor uses the filling.
at_a_distance: >-
  point at, points at, pointing at, point to, points to, aim at, aims at, faces, facing, look at,
  looks at, stare at, stares at, higher than, lower than, away from, say, sing, shout, whisper, name,
  sorry to, impression of, imitate, compliment, wave at, wave to, wink at
# The host knows a filling only if each of its words is in the next three lists, or names a player.
# There is no "between", "in" or "behind": they can make something else of harmless words.
linking: >-
  a, an, the, your, one, both, own, other, of, on, under, beside, top, edge, tip, middle,
  corner, nearest, little, big, index
# Somebody who is seated can reach these without bending. Body parts are checked one by one.
within_reach: >-
  table, chair, seat, glass, cup, mug, bottle, plate, bowl, spoon, napkin, phone, book, box, deck,
  cushion, pen, keys, head, forehead, hair, ear, ears, nose, chin, cheek, cheeks, eyebrow, eyebrows,
  shoulder, shoulders, arm, arms, elbow, elbows, wrist, wrists, forearm, hand, hands, palm, thumb,
  thumbs, finger, fingers, tummy, belly, knee, knees, leg, back, sleeve, collar, hat, glasses, watch
# Like those, these suit a child, and are no person.
harmless: >-
  foot, feet, ankle, ankles, heel, heels, toe, toes, shin, hip, shoe, shoes, sock, socks, floor,
  ceiling, wall, door, window, lamp, sofa, carpet, rug, speaker, plant, fridge, television, clock,
  curtain, picture, teddy, bear, doll, ball, toy, apple, banana, biscuit, cake, pizza, sky, sun, moon,
  star, cloud, tree, flower, car, train, bus, plane, tractor, robot, dragon, dinosaur, unicorn, monster,
  ghost, dog, puppy, cat, kitten, mouse, rabbit, horse, cow, pig, sheep, goat, duck, chicken, owl, bird,
  fish, frog, snake, bee, lion, tiger, monkey, elephant, giraffe, penguin, crocodile, wolf, fox, sleepy,
  angry, happy, sad, silly, hungry, tiny, red, green, blue, yellow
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
