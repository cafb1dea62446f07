# Hints for the recognizers. The host's own, in intents/en/hearing.yaml, explain each entry.

usual:
  roll_die: [roll, roll the die, roll the dice]
  symbol: [Yakari, circle, sun, wave, feather, square]
  eager: [again, me, go, my go, "yes"]
  choose_piece: [the front one, the back one, a new one]

decoys:
  roll_die:
    - "(don't|do not|did you) roll [(it|the die|the dice|yet)]"
    - "(i|you|he|she|{player}) [already] rolled [(it|the die|the dice)]"
  # A wish for a picture is no roll.
  symbol:
    - "(come on|go on|go|please [be]|be) [(a|the)] (yakari|circle|sun|wave|feather|square)"
    - "[(a|the|some|more)] (yakari|circle|ball|sun|wave|water|feather|square|box) please"
    - "(good|come on) boy"

harmless: [who_leads, where_piece, ask_picture]

sound_alikes:
  yakari: [yah car e, yuck are e, your car e, jack are e]
  wettlaufspiel: [vet love spiel]

trials:
  - {question: yakari.roll, words: Roll the die.}
