# What players may say in any game, as hassil templates.
# Fillers, "please", repeats and slips of one letter are dealt with before these are tried.
language: en

lists:
  name:
    wildcard: true

expansion_rules:
  could_you: "(can|could|would|will) you [please]"
  can_we: "(can|could|may|shall) we [please]"
  lets: "(let's|let us|we want to|i want to|we'd like to|i'd like to|we would like to|i would like to|<can_we>)"
  a_bit: "(a bit|a little [bit]|much|a lot|even)"
  the_game: "(the|this|our) game"
  yes_word: "(yes|yeah|yep|yup|yah|aye|sure|okay|alright|all right|of course|absolutely|definitely|correct|uh huh|certainly|indeed)"
  no_word: "(no|nope|nah|no way|negative)"

intents:
  "yes":
    data:
      - sentences:
          - "<yes_word>"
          - "[<yes_word>] (that's right|that is right|that's correct|that's true|it's true|i'm afraid so|afraid so|why not|go ahead|do it|let's do it|sounds good|please do)"
          - "<yes_word> (i am|i'm out|i did|i do|we are|we do|we have|we did|he is|she is|they are|he did|she did|it is|it did|we're out|he's out|she's out|sadly|let's)"
          - "(sadly|unfortunately) yes"
          - "(we do|we have|we are|i am)"
  "no":
    data:
      - sentences:
          - "<no_word>"
          - "[<no_word>] (not yet|not now|not really|not at all|of course not|certainly not|never mind|cancel [that]|forget it|that's wrong|wrong|incorrect|false alarm)"
          - "[<no_word>] (i'm|i am|he's|he is|she's|she is|we're|we are|they're|they are|it's) (not|still in)"
          - "<no_word> (i'm|i am|he's|he is|she's|she is|we're|we are) (not out|fine)"
          - "[<no_word>] (we|i) (don't|haven't|didn't|do not|have not)"
          - "<no_word> (he|she|it) (isn't|didn't)"
  dont_know:
    data:
      - sentences:
          - "[(i|we)] (don't|do not) (know|mind|care)"
          - "(no idea|dunno|not sure|surprise (me|us)|anyone|anybody|whoever|nobody|none of us|pass)"
          - "[<could_you>] (choose|pick|decide) for (me|us)"
          - "you (choose|pick|decide) [one]"
  repeat:
    data:
      - sentences:
          - "[<could_you>] say (that|it) (again|once more|one more time)"
          - "[<could_you>] repeat [(that|it|the card|the question|yourself)]"
          - "[<could_you>] read (that|it|the card|that card) again"
          - "(say again|come again|pardon [me]|what was that|what did you say)"
          - "(i|we) (didn't|did not) (hear|catch|get) (that|you|it)"
  help:
    data:
      - sentences:
          - "[<could_you>] help [(me|us)]"
          - "(i|we) need [some] help"
          - "what (can|do|should) (i|we) (say|do) [now]"
          - "what are (the|my|our) (options|commands|choices)"
          - "(i'm|we're) (lost|confused)"
  explain_rules:
    data:
      - sentences:
          - "[<could_you>] (explain|repeat|read|tell (me|us)) the rules [again]"
          - "[<could_you>] explain (the|this) game"
          - "what are the rules [again]"
          - "how (do (i|we|you) play [(this|it|this game)]|does (it|this|the game|this game) work)"
  skip:
    data:
      - sentences:
          - "skip [(it|that|this|the rules|the explanation|the intro)]"
          - "(we|i) [already] know (the rules|how to play)"
  undo:
    data:
      - sentences:
          - "[<could_you>] undo [(that|it|this|the last (move|one|card|roll|turn|draw))]"
          - "[<could_you>] take (that|it) back"
          - "[<can_we>] go back [(one|a step|one step|a move)]"
          - "that was a mistake"
          - "you (misheard [(me|us|that)]|heard [(that|it|me)] wrong)"
  pause:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] pause [(<the_game>|it|for a (moment|minute|bit|second))]"
          - "<lets> (take|have) a [(short|quick|little)] break"
          - "(we|i) need a break"
          - "(take a break|stop listening)"
  resume:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] (carry on|continue|resume) [(playing|[with] <the_game>)]"
          - "[<lets>] (keep (going|playing)|play on|unpause)"
          - "(we're|we are) back"
  whose_turn:
    data:
      - sentences:
          - "(whose|who's) (turn|go) [is it] [(now|next)]"
          - "(who's|who is) (next|up [next])"
          - "is it my (turn|go)"
          - "[<could_you>] tell (me|us) whose turn it is"
  louder:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|be)] [<a_bit>] louder"
          - "[<could_you>] (speak up|turn (it|the volume) up|turn up the volume|volume up) [<a_bit>]"
          - "(i|we) can't hear you"
          - "[(you're|you are)] too quiet"
  quieter:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|be)] [<a_bit>] (quieter|softer|more quietly|more softly)"
          - "[<could_you>] (turn (it|the volume) down|turn down the volume|volume down) [<a_bit>]"
          - "([(you're|you are|that's)] too|not so) loud"
  slower:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|go)] [<a_bit>] (slower|more slowly)"
          - "[<could_you>] (slow down [<a_bit>]|(speak|talk) slowly)"
          - "([(you're|you are|that's)] [talking] too|not so) fast"
  faster:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|go)] [<a_bit>] (faster|quicker|more quickly)"
          - "[<could_you>] speed up [<a_bit>]"
          - "[(you're|you are)] [talking] too slow[ly]"
  quit:
    data:
      - sentences:
          - "[<lets>] (quit|exit) [<the_game>]"
          - "[<lets>] (stop|end) <the_game>"
          - "[<lets>] stop playing"
          - "(we're|we are) (done|finished) playing"
          - "(goodbye|good bye)"
  rename:
    data:
      - sentences:
          - "(rename|change) {player} to {name}"
          - "change {player}'s name to {name}"
          - "{player}'s [real] name is {name}"
          - "{player} is [really] called {name}"
          - "call {player} {name}"
          - "(it's|it is|i'm|i am|my name is|my name's|her name is|his name is) {name} not {player}"
          - "(it's|it is|i'm|i am|my name is) not {player} (it's|it is|i'm|i am) {name}"
          - "(rename {player}|(change|fix) {player}'s name|{player}'s name is wrong|you got {player}'s name wrong)"
          - "(you got my name wrong|that's not my name|(change|fix) (my|a) name|my name is wrong)"
  pronounce:
    data:
      - sentences:
          - "{player}( is|'s name is) pronounced {name}"
          - "pronounce {player} (as|like) {name}"
  join:
    data:
      - sentences:
          - "{name} (wants|would like) to (play|join [(in|us|the game)]) [(too|as well|again)]"
          - "{name} is (joining [(in|us|the game)]|playing (too|as well|again))"
          - "(can|may) {name} (play|join [(in|us|the game)]) [(too|as well)]"
          - "add {name} to the game"
          - "deal {name} in"
  leave:
    data:
      - sentences:
          - "{player}[('s| has)] (stopped playing|left [the game]|gone (home|to bed)|wandered off)"
          - "{player}( is|'s) (leaving [the game]|not playing (any more|anymore))"
          - "{player} (isn't playing|doesn't want to play) (any more|anymore)"
          - "{player} wants to (stop [playing]|leave)"
          - "(take|remove) {player} (out of|from) the game"
          - "(remove|delete) {player}"
  name_player:
    data:
      - sentences:
          - "[(it's|it is|it was|that was|that's|this is|i'm|i am|me)] {player}"
          - "{player} (is|does|did|starts|goes first|begins|can start|should start|said it|here)"
          - "{player}'s [(is|birthday [is next])]"
          - "{player} [{player}] and {player}"
          - "{player} is the most zen"
          - "{player} has the next birthday"

  # Before a game.
  start_game:
    data:
      - sentences:
          - "(<lets> play|play|<lets> start|start) [a (game|round) of] {game} [(again|instead|together)]"
          - "<lets> play a [(new|different)] game"
          - "[(<lets> start|start)] a (new|different) game"
  choose_game:
    data:
      - sentences:
          - "{game}"
          - "(we want|we'd like|i want|how about) {game}"
  greet:
    data:
      - sentences:
          - "(hello|hi|hey|good (morning|afternoon|evening)) [voice] host"
          - "[voice] host (wake up|are you there)"
  correct_name:
    data:
      - sentences:
          - "no [(it's|it is|i said|i'm|my name is)] {name}"
          - "i said {name}"
  everyone_named:
    data:
      - sentences:
          - "[no] (that's|that is) (everyone|everybody|all [of us]|it|the lot)"
          - "[no] (nobody|no one) [else]"
          - "no more [players]"
          - "[(we're|we are|all)] (done|finished)"
  begin:
    data:
      - sentences:
          - "[<lets>] (start|begin) [(playing|the game)]"
          - "(let's (go|play)|(we're|we are) ready)"
  same_players:
    data:
      - sentences:
          - "[<yes_word>] [the] same (players|people|as (before|last time))"
  rematch:
    data:
      - sentences:
          - "[<yes_word>] [<lets>] (play|go) again"
          - "[<yes_word>] [<lets> (play|have)] ([a] rematch|another (game|round|one)|one more [(game|round|time)])"
          - "again"
