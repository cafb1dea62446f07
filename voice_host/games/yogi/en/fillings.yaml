# The words by which a purple card's filling joins its sentence. Each list is comma-separated.

# These give way to a card's own last word, if that is a preposition or one of the joints.
plain_prepositions: on, onto, at, to
drawer_possessives: your, his, her, their, your own, his own, her own, their own
drawer_pronouns: yourself, himself, herself, themselves, you, him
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
