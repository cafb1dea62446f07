# Hints for the recognizers. The host's own, in intents/en/hearing.yaml, explain each entry.

usual:
  draw_card: [draw a card, next card]
  player_out: ["{player} is out", "I'm out"]
  swap_card: [swap that card, that hurts]
  list_cards: ["what are {player}'s cards"]
  give_card: ["give the first card to {player}", "give the second card to {player}"]
  choose_variant: [classic, sadistic]
  tell_card: [green, orange, blue, purple]

decoys:
  draw_card:
    - "[why] (did|didn't|do|don't) (you|he|she|{player}) draw [a card]"
    - "(don't|do not|never) (draw|take|pick) [(a|another) card] [yet]"
    - "(i|you|he|she|{player}) [already] (drew|took|picked) a card"
    - "(i|we) don't want (a|another) card"
    - "(not|no) (the next|another) card"
    - "next (time|week|year)"
  player_out:
    - "{player}( is|'s) (not|nearly|almost|never) out"
    - "{player} (isn't|was|wasn't) out"
    - "(is|was|isn't) {player} [really] out"
    - "(i'm|i am|we're|we are) (not|nearly|almost) out"
    - "am i out"
  come_back:
    - "(is {player}|{player} (isn't|is not)) back [yet]"
  last_round:
    - "(in the|that was the|i won the|you won the) last round"
  back_in:
    - "{player}( is|'s) (not back in|back in (a minute|a bit|town))"
    - "is {player} back in"

harmless: [list_cards, read_card, list_all_cards, who_is_in, ask_rule, explain_card, ask_score,
  ask_awards, list_teams, list_seats, list_decks, ask_ideas]

sound_alikes:
  yogi: [yoga]

likely_free:
  phrase:
    - "[on] (your|my|{player}'s) [(left|right)] {body_part}"
    - "[on] (the|a|your) {thing}"
    - "[on] your [(left|right)] ((big|little) toe|(little|index|middle|ring) finger|belly button)"
    - "[on] your (neighbour's|own|other) {body_part}"
    - "[on] both {body_part}"
    - "the (top|back|tip|side|edge) of (your {body_part}|the {thing})"
prompts:
  phrase: Your shin. The cushion. A candle.

trials:
  - {question: yogi.turn, words: Draw a card.}
  - {question: yogi.turn, words: Ben is out.}
  - {question: yogi.turn, words: "Whose turn is it?"}
