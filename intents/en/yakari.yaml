# What players may say in Yakari, as hassil templates.
# In a block that is about the speaker, a sentence that names no player makes the host find out who.
language: en

intents:
  roll_die:
    data:
      - sentences:
          - "roll"
          - "(roll|throw) [the|my] (die|dice) [again|for me]"
          - "roll (again|it|it again|now)"
          - "roll for (me|her|him|{player})"
          - "(can you|could you|will you|can i|let's|let me|i want to|i wanna) roll [the die|the dice] [again|for me]"
          - "(i roll|my turn|it's my turn|throw it|dice)"

  symbol:
    data:
      - sentences:
          - "{yakari_symbol:symbol} [again]"
          - "(i got|i've got|i have|i rolled|i see|it's|it is|that's|he got|she got) [a|the] {yakari_symbol:symbol} [again]"
          - "{player} (got|rolled) [a|the] {yakari_symbol:symbol}"
          - "(a|the) {yakari_symbol:symbol} [again]"

  choose_piece:
    data:
      - sentences:
          - "[<yakari_take>] [the|my] {yakari_rank:piece} (one|piece)"
          - "[<yakari_take>] [the] {yakari_rank:piece}"
          - "[<yakari_take>] the (one|piece) on [the] {yakari_symbol:symbol}"
          - "[<yakari_take>] the {yakari_symbol:symbol} (one|piece)"
          - "[<yakari_take>] the {yakari_rank:piece} (one|piece) on [the] {yakari_symbol:symbol}"
      - sentences:
          - "[<yakari_take>|bring in] [a|the] new (one|piece)"
          - "new"
          - "another (one|piece)"
        slots: {piece: new}
      - sentences: ["[<yakari_take>] the (one|piece) (in [the] front|at the front|ahead)"]
        slots: {piece: front}
      - sentences: ["[<yakari_take>] the (one|piece) (behind|at the back|in the back)"]
        slots: {piece: back}
      - sentences: ["you (choose|pick|decide)", "(any|either) (one|piece)", "i don't (know|mind)"]
        slots: {piece: any}

  where_piece:
    data:
      - sentences:
          - "(where is|where's|where are) (my|{player}'s) (piece|pieces)"
          - "(where is|where's) ({player}|mine)"
          - "(where is|where's|where are) [the] {yakari_colour:colour} [piece|pieces]"
          - "where (am i|was i|does my piece go|do i go)"
          - "(what|which) <yakari_hue> (am i|is {player})"
        metadata: {about: speaker}
      - sentences: ["(where is|where's) (everyone|everybody)", "where are [all] the pieces"]
        slots: {everyone: true}

  who_leads:
    data:
      - sentences:
          - "(who is|who's) (winning|ahead|in front|in the lead|leading)"
          - "(am i winning|who won)"

  # On an untracked board, the players say what the host cannot see.
  piece_home:
    data:
      - sentences:
          - "<yakari_whose> (is|got|came|has got|made it) home"
          - "<yakari_whose> (reached|is at|is in|got to) the finish"
          - "({player}|i) (got|has|have|brought) (a piece|one|another piece|another one) home"
          - "(i'm|i am|i got|i made it|{player}'s) home"
          - "<yakari_whose> [has] finished [a piece]"
        metadata: {about: speaker}
      - sentences:
          - "all [of] {player}'s pieces are home"
          - "{player} has (won|all [her|his|the] pieces home)"
        slots: {all: true}

  piece_back:
    data:
      - sentences:
          - "<yakari_whose> (was|is|got|has been) sent back [to the start|to start]"
          - "<yakari_whose> (goes|went|has to go|is) back (to|at) [the] start"
          - "<yakari_whose> (goes|went|has to go) back"
          - "(i was|i got|i'm) sent back"
          - "[i|{player}] (send|sends|sent) ({player}|{player}'s piece) back"
          - "<yakari_whose> (was|got) knocked (out|off)"
        metadata: {about: speaker}

  choose_colour:
    data:
      - sentences:
          - "{player} (is|has|takes|plays|wants|wants to be|would like) {yakari_colour:colour}"
          - "{yakari_colour:colour} for {player}"
          - "(i want|i want to be|i'm|i am|can i be|can i have) {yakari_colour:colour}"
        metadata: {about: speaker}

  swap_colours:
    data:
      - sentences: ["{player} and {player} (swap|switch|trade) (colours|colors)"]

  yakari_option:
    data:
      - sentences:
          - "(we are|we're|they are|they're|the children are|the kids are) (little|small) [ones]"
          - "[play] the (little ones'|little ones|little|easy) game"
        slots: {preset: little}
      - sentences:
          - "(we are|we're|they are|they're|the children are|the kids are) (big|bigger|older|not little) [now]"
          - "[play] the (big|full|normal|printed) game"
        slots: {preset: printed}
      - sentences: ["(we have|we've got|we use|use|play with) (the|our) [yakari] box"]
        slots: {box: true}
      - sentences:
          - "(we have no|we don't have the|we haven't got the|without the|no) box"
          - "(we have|we use|use) (the printed|the paper|the standard|your) board"
        slots: {box: false}
      - sentences:
          - "(we have|we use|use|play with) (a real|the real|our|our own) (die|dice)"
          - "(we|we'll) roll [the die|the dice] ourselves"
        slots: {die: real}
      - sentences: ["you roll (the die|the dice|for us)", "use your (die|dice)", "we have no (die|dice)"]
        slots: {die: host}
      - sentences: ["you (choose|pick) the pieces"]
        slots: {choose: auto}
      - sentences: ["(we|let us) (choose|pick) the pieces"]
        slots: {choose: ask}
      - sentences: ["[play] with jumping [over]", "jumping over", "(no|without) sending back"]
        slots: {jump_over: true}
      - sentences: ["[play] with sending back", "(no|without) jumping [over]"]
        slots: {jump_over: false}
      - sentences: ["[play with|only] {yakari_count:pieces} (piece|pieces) [each]"]

lists:
  game:
    values:
      - {in: "(yakari [wettlaufspiel]|[the] yakari (game|race))", out: yakari}
  yakari_symbol:
    values:
      - {in: "(yakari|boy|little boy)", out: yakari}
      - {in: "(circle|ball|round|round one|ring)", out: circle}
      - {in: "(sun|sunshine|son)", out: sun}
      - {in: "(wave|waves|water|river)", out: wave}
      - {in: "(feather|leaf)", out: feather}
      - {in: "(square|box|block|cube)", out: square}
  yakari_rank:
    values:
      - {in: "(front|first|old)", out: front}
      - {in: "(second|middle)", out: second}
      - {in: third, out: third}
      - {in: "(back|last)", out: back}
  yakari_colour:
    values: [red, blue, yellow, green, orange, purple, pink, brown, black, white]
  yakari_count:
    values:
      - {in: one, out: 1}
      - {in: two, out: 2}
      - {in: three, out: 3}
      - {in: four, out: 4}
      - {in: five, out: 5}

expansion_rules:
  yakari_take: "(move|take|i want)"
  yakari_hue: "(colour|color)"
  yakari_whose: "({player}|{player}'s piece|one of {player}'s pieces|my piece|a piece|{yakari_colour:colour}|the {yakari_colour:colour} piece)"
