language: en
lists:
  game:
    values:
      - {in: "coin [toss]", out: coin}
  coin_side:
    values: [heads, tails]
intents:
  call_side:
    data:
      - sentences:
          - "[(i say|i call)] {coin_side:side}"
  ask_score:
    data:
      - sentences:
          - "(what's|what is) (my|{player}'s) score"
        metadata: {about: speaker}
