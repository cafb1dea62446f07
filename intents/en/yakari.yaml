# What players may say in Yakari, as hassil templates.
# In a block that is about the speaker, a sentence that names no player makes the host find out who.
language: en

intents:
  roll_die:
    data:
      - sentences:
          - "roll"
          - "(roll|throw|shake|spin) [the|my] (die|dice) [again|for me]"
          - "roll (again|it|it again|now|it for me)"
          - "(roll|throw) [it|the die|the dice] for (me|her|him|{player})"
          - "(can you|could you|will you|you|can i|can we|let's|let me|i want to|i wanna|i'm going to|time to|ready steady) (roll [it|the die|the dice]|throw (it|the die|the dice)) [again|for (me|her|him|{player})]"
          - "roll [me] [a] {yakari_symbol:wish}"
          - "(i roll|my turn|it's my turn|throw it|dice)"
          - "{player} (rolls|says roll|wants to roll)"
  # A child who has just been called needs no more than this.
  eager:
    means: roll_die
    data:
      - sentences:
          - "(again|me|go|yes|yeah|okay|more|ready|throw|shake it|one two three roll)"
          - "([it's] my go|me (turn|go|now|next|roll|do it)|[it's] me|i'm ready|let's go|go again|one more [time]|[(i|you)] do (it|my (turn|go))|i want my (go|turn)|i want (a go|a turn|to go|to do it)|ready steady go)"
          - "[(i|me|i want to)] <yakari_woll> [(it|[the] dice)]"
          - "(i want|give me) [(a|the)] {yakari_symbol:wish}"

  symbol:
    data:
      - sentences:
          - "{yakari_symbol:symbol} [again]"
          - "(i got|i've got|i have|i rolled|i see|it's|it is|that's|he got|she got) [a|the] {yakari_symbol:symbol} [again]"
          - "{player} (got|rolled) [a|the] {yakari_symbol:symbol}"
          - "(a|the|another) {yakari_symbol:symbol} [(again|one)]"
          - "(got|[(he|she|we|me)] rolled|me got|[it] landed on|it says|it shows|it was|{player}( has|'s got)) [a|the] {yakari_symbol:symbol}"
          - "[no] [it's] not [a|the] {yakari_symbol:mistaken} [it's] [a|the] {yakari_symbol:symbol}"
          - "[it's] [a|the] {yakari_symbol:symbol} not [a|the] {yakari_symbol:mistaken}"
          - "[a|the] {yakari_symbol:first} (no|no wait|i mean|sorry) [it's] [a|the] {yakari_symbol:symbol}"
  # What else a picture looks like to a child, or its name sounds like.
  likeness:
    means: symbol
    data:
      - sentences: ["[(i got|it's|i rolled)] [a|the] {yakari_likeness:symbol} [one]"]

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
          - "[(get|bring|put|start|bring out|get out|<yakari_take>)] (a new|another) <yakari_piece> [(out|in|on)]"
        slots: {piece: new}
      - sentences: ["[<yakari_take>] the (one|piece) [that's] (in [the] front|at the front|ahead|winning)"]
        slots: {piece: front}
      - sentences: ["[<yakari_take>] [the|my] {yakari_rank:piece} <yakari_piece>"]
      - sentences: ["[<yakari_take>] the (one|piece) (behind|at the back|in the back)"]
        slots: {piece: back}
      - sentences: ["you (choose|pick|decide)", "(any|either) (one|piece)", "[i] don't (know|mind|care)", dunno, "you do it"]
        slots: {piece: any}

  where_piece:
    data:
      - sentences:
          - "(where is|where's|where are) (my|{player}'s) (<yakari_piece>|pieces|horses)"
          - "which (one|<yakari_piece>) is (mine|me|{player}'s)"
          - "(my|{player}'s) <yakari_piece> (fell [(off|over|down)]|got knocked over)"
          - "where (does|did) (it|(my|{player}'s) <yakari_piece>) go"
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
          - "(who is|who's) (winning|ahead|in front|in the lead|leading|first|the winner|going to win)"
          - "((am i|is {player}) (winning|first|in front|ahead)|who won)"

  # On an untracked board, the players say what the host cannot see.
  piece_home:
    data:
      - sentences:
          - "<yakari_whose> (is|got|came|has got|made it) home"
          - "<yakari_whose> (reached|is at|is in|got to) the finish"
          - "({player}|i) (got|has|have|brought) (a piece|one|another piece|another one) home"
          - "(i'm|i am|i got|i made it|{player}'s) home"
          - "<yakari_whose> [has] finished [a piece]"
          - "[that's] (one|another one) (home|in the finish) for {player}"
          - "{player}( has|'s got| got) (a piece|one) in the finish"
          - "((i|{player}) (made it|got to the (end|finish)|reached the (end|finish))|(i'm|{player}'s) (in|at) the (finish|end))"
        metadata: {about: speaker}
      - sentences:
          - "all [of] {player}'s pieces are home"
          - "{player} has (won|all [her|his|the] pieces home)"
          - "({player}|{yakari_colour:colour}) (won|wins|is the winner) [(the (race|game)|it)]"
          - "the winner is {player}"
          - "(i won|i've won|i have won|i'm the winner) [the (race|game)]"
        slots: {all: true}
        metadata: {about: speaker}
      - sentences: ["yakari ([has] won|wins|is the winner)"]
        slots: {all: true, rival: true}
      - sentences: ["yakari['s piece] is home"]
        slots: {rival: true}

  piece_back:
    data:
      - sentences:
          - "<yakari_whose> (was|is|got|has been) sent back [to the start|to start]"
          - "<yakari_whose> (goes|went|has to go|is|got (bumped|knocked)) back (to|at) [the] (start|beginning)"
          - "<yakari_whose> (goes|went|has to go) back"
          - "(i was|i got|i'm) sent back"
          - "[i|{player}] (send|sends|sent) ({player}|{player}'s piece) back"
          - "(<yakari_whose>|i) (was|got) (knocked (out|off)|bumped|kicked (out|off)|sent home)"
          - "(i|{player:mover}) (sent {player} home|(knocked|kicked|bumped) {player} (out|off|back [to [the] start])|landed on {player})"
          - "i (have to|need to) go back to [the] (start|beginning)"
        metadata: {about: speaker}

  choose_colour:
    data:
      - sentences:
          - "{player} (is|has|takes|plays|wants|wants to be|would like) {yakari_colour:colour}"
          - "{yakari_colour:colour} for {player}"
          - "(i want|i want to be|i'm|i am|can i be|can i have) {yakari_colour:colour}"
        metadata: {about: speaker}

  my_colour:
    data:
      - sentences: ["[(i want|i'm|i'll have|i like|(she|he) (wants|is|has))] [the] {yakari_colour:colour} [(one|ones)]"]

  complain:
    data:
      - sentences:
          - "[(it's|it is|that's|that is|this is)] [so] (not fair|unfair)"
          - "((it|that|this) isn't|no) fair"
          - "i (never (win|get yakari)|always lose|don't want to lose)"
        slots: {feeling: unfair}
      - sentences:
          - "({player}|he|she|somebody|you)(('s| is|'re| are) (cheating|a [big] (cheater|cheat))| [has] cheated| cheats)"
          - "that's cheating"
          - "({player}|he|she) (moved|went) too far"
        slots: {feeling: cheated}
      - sentences:
          - "(i'm|i am|we're|we are|{player}( is|'s)) [(so|getting)] bored"
          - "(this [game] is|it's|it is) [so] (boring|taking (too long|ages|forever))"
          - "i don't like this game"
        slots: {feeling: bored}
  scared:
    data:
      - sentences:
          - "(i'm|i am|i feel|me|we're|(he|she|{player})('s| is)) [(so|a bit|really|getting)] (scared|frightened) [of (the <yakari_fright>|it|the story)]"
          - "(i'm|i am|(he|she|{player})('s| is)) afraid of (the <yakari_fright>|it|the story)"
          - "(it's|that's|(this|that|it|the story|the <yakari_fright>) is) [(so|too)] scary"
          - "(too scary|i don't like (the <yakari_fright>|(this|the|that) story))"
          - "[tell] a (gentler|nicer|happy) story"
  ask_picture:
    data:
      - sentences:
          - "(what's|what is) (a|the) {yakari_symbol:picture}"
          - "what does [(a|the)] {yakari_symbol:picture} look like"
          - "which [(one|picture)] is [(a|the)] {yakari_symbol:picture}"
          - "(where is|where's|i can't find) the {yakari_symbol:picture}"
          - "i don't know what (a|the) {yakari_symbol:picture} (is|looks like)"
      - sentences: ["(who is|who's) (yakari|the boy|that boy)", "(what is|what's) yakari"]
        slots: {picture: yakari}
  choose_animal:
    data:
      - sentences:
          - "(i want to be|i wanna be|i want|can i be|can i have|i'll be|let me be|i'm|i am) (the|a|an) {yakari_animal:animal}"
          - "{player} (wants to be|wants|would like|takes|is) (the|a|an) {yakari_animal:animal}"
        metadata: {about: speaker}
      - sentences: ["(i want to be|can i be|{player} wants to be) (the|a|an) <yakari_other_animal>"]
        slots: {animal: other}
  finish_sooner:
    data:
      - sentences:
          - "<lets> (finish|end) [(it|the game|the race)] (sooner|early|quickly)"
          - "[<could_you>] make (it|the game|the race) shorter"
          - "[<lets> (have|play|do)] (one|the|a) last round"

  swap_colours:
    data:
      - sentences: ["{player} and {player} (swap|switch|trade) (colours|colors)"]

  yakari_option:
    data:
      - sentences:
          - "(we are|we're|they are|they're|the children are|the kids are) [(both|all)] toddlers"
          - "(she's|he's|she is|he is) a toddler"
          - "[play] the (toddler|toddlers|toddlers') game"
        slots: {preset: toddler}
      - sentences: ["<yakari_aged> [[<yakari_aged>] and <yakari_aged>]"]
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
      - sentences:
          - "(we have|we've got|we only have|we've only got|we have only|we have time for|only) [about] {yakari_minutes:minutes} [more] minutes [(left|to play)]"
          - "{yakari_minutes:minutes} (minutes left|more minutes)"
          - "(dinner|supper|lunch|bedtime|bath time|we leave|we have to (go|stop)) [is] in {yakari_minutes:minutes} minutes"
          - "[<lets>] play for {yakari_minutes:minutes} minutes"
      - sentences: ["we have (lots of|plenty of|enough) time", "no time limit"]
        slots: {minutes: 0}
      - sentences: ["(we have|we've got) half an hour"]
        slots: {minutes: 30}

  # A child's need for a break.
  pause:
    data:
      - sentences:
          - "(wait [for me]|stop|hang on|hold on|not yet|[i'm] not ready)"
          - "[(i|me|he|she|{player})] [really] (need|needs|want|wants|have to|has to|got to) [to] [(go|do|have|use)] [(to|for)] [(a|the)] <toilet>"
          - "(<toilet>|<toilet> time)"
          - "(stop|pause|wait|hang on|hold on|just) (for <a_moment>|<a_moment>|i need (a|the) <toilet>)"
          - "(can i have|{player} (needs|wants)) a (drink|snack|rest|break)"
          - "({player}|he|she)('s| is| has) (gone to|going to|on|in) the <toilet>"
          - "(i (need|want) (a (drink|snack|rest|break)|some water)|i'm (thirsty|hungry)|snack time)"
  back_again:
    data:
      - sentences: ["[(i want to|let's|can i)] (roll|<yakari_woll>) [(it|the die|the dice)]", "my (turn|go)"]
  ages:
    data:
      - sentences:
          - "[<yes_word>] [<yakari_who_is>] [(only|just|nearly)] {yakari_age:age} [<yakari_years>] [[[<yakari_who_is>] {yakari_age:age}] and [<yakari_who_is>] {yakari_age:age} [<yakari_years>]]"
      - sentences: ["[<yes_word>] [(they're|they are|we're|we are)] (both|all) {yakari_age:age} [<yakari_years>]"]
        slots: {all: true}
  so_little:
    means: "yes"
    data:
      - sentences: ["[<yes_word>] [(they're|they are|she's|he's)] [(both|all|very|quite)] (tiny|young|preschoolers|under five)"]
  not_little:
    means: "no"
    data:
      - sentences:
          - "[<no_word>] (i'm|she's|he's|they're) ([a] big [(girl|boy|kids|now)]|not little)"
          - "[<no_word>] [they're] [(all|both)] over five"

lists:
  game:
    values:
      - {in: "(yakari [wettlaufspiel]|[the] yakari (game|race|one)|the (kids|kids'|kid's|children's|race|racing|horse|pony|dice|board) (one|game)|the (one|game) for [the] (kids|children))", out: yakari}
  yakari_symbol:
    values:
      - {in: "(yakari|boy|little boy)", out: yakari}
      - {in: "(circle|ball|round|round one|ring)", out: circle}
      - {in: "(sun|sunshine|son)", out: sun}
      - {in: "(wave|waves|water|river)", out: wave}
      - {in: "(feather|leaf)", out: feather}
      - {in: "(square|box|block|cube)", out: square}
  yakari_likeness:
    values:
      - {in: "(man|face|person|head|kid|yaki|kari|akari|yakawi|yakali|yaka)", out: yakari}
      - {in: "(moon|dot|spot|wheel|round thing|sircle|circo|surkle|kirkle|tircle|thircle|firkle)", out: circle}
      - {in: "(sunny|star|shiny|tun|thun)", out: sun}
      - {in: "(sea|ocean|wavy|wiggly|squiggle|squiggly|wawa|wabe|waif|splash)", out: wave}
      - {in: "(fevver|fever|fedder|fevah|feffer|fether|feathers|bird)", out: feather}
      - {in: "(brick|window|skware|sware|quare|scare|kware|squawe|thquare)", out: square}
  yakari_age:
    values:
      - {in: two, out: 2}
      - {in: three, out: 3}
      - {in: four, out: 4}
      - {in: five, out: 5}
      - {in: six, out: 6}
      - {in: seven, out: 7}
      - {in: eight, out: 8}
      - {in: nine, out: 9}
      - {in: ten, out: 10}
  yakari_minutes:
    range: {from: 2, to: 30}
  yakari_animal:
    values:
      - {in: "(pony|horse|horsey)", out: pony}
      - {in: beaver, out: beaver}
      - {in: "(bunny|rabbit|bunny rabbit)", out: rabbit}
      - {in: owl, out: owl}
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
  yakari_take: "[(i|i'll|she|he|she'll|he'll|we'll|let's)] (move|take|want|wants|pick|choose|do|use)"
  yakari_shown: "(<start>|got|rolled|threw|it's|is|that's|was|on|says|shows|showing|up|see|have|has|looks like) [(a|the|another)] [(little|blue|yellow|red)]"
  yakari_woll: "(woll|wole|wo|rolly|wolly|roley|rollie|yoll|loll|frow|fwow)"
  yakari_piece: "(piece|one|horse|horsey|horsie|pony|bunny|rabbit|beaver|owl|man|guy|counter|pawn)"
  yakari_who_is: "(she's|he's|they're|we're|i'm|(she|he|one|{player}) is|{player}'s|they are|we are|the (youngest|little one|oldest|other) is)"
  yakari_years: "(and a half|years old|year olds)"
  yakari_aged: "{player}( is|'s) [(only|just)] {yakari_age:age} [<yakari_years>]"
  yakari_fright: "(wolf|bear|dark|bat|wind|cloud)"
  yakari_other_animal: "(dog|cat|bear|fox|lion|tiger|wolf|frog|duck|mouse|eagle|elephant|dinosaur|dragon|unicorn)"
  yakari_hue: "(colour|color)"
  yakari_whose: "({player}|({player}'s|my) <yakari_piece>|one of {player}'s pieces|a piece|{yakari_colour:colour}|the {yakari_colour:colour} piece)"

# common.yaml explains these.
clues:
  roll_die:
    - {needs: ["(roll|rolling|<yakari_woll>|dice|(throw|shake|spin) it)"], takes: ["(to|will|going|would|(she|he) (says|said))", "for {player}"], unless: "(what|who|where|where's|you (have to|need to)|your|forward|a roll <end>|sausage|toilet|over|around|floor|mouth)"}
    - {likely: true, takes: ["for {player}"]}
  eager:
    - {needs: ["<start> [(it's|is)] (my (turn|go)|me|go|again|more|another (go|turn|one)|i (want|do|go) [(to|a|my)] [(go|turn|do it|it|again)]|ready|[you] do it) <end>"], unless: "(is it|not|no|whose|your)"}
  likeness:
    - {likely: true, needs: ["({yakari_symbol:symbol}|{yakari_likeness:symbol})"], takes: ["{player}['s]"], ask: true}
  choose_piece:
    - {needs: ["((new|noo|another|fresh) (<yakari_piece>|<end>)|from the start|at the start|(one|<yakari_piece>) out)"], takes: ["(<yakari_piece>|bring|start|to)"], unless: "(game|which|what|where)", slots: {piece: new}}
    - {needs: ["(ahead|winning|furthest|farthest|leader|leading|fast|fastest|nearly home|(closest|nearest) to)", "<yakari_piece>"], takes: ["(move|home)"], unless: "(who|who's|am i)", slots: {piece: front}}
    - {needs: ["(behind|slow|slowest|losing)", "<yakari_piece>"], takes: [move], unless: "(who|who's|am i|down)", slots: {piece: back}}
    - {needs: ["(you (pick|choose|decide|do it)|don't (know|mind|care)|any|either|whichever|can't (choose|decide))"], slots: {piece: any}}
    - {likely: true, needs: ["(new|noo|another|fresh|start)"], slots: {piece: new}, ask: true}
    - {likely: true, needs: ["{yakari_rank:piece}"], ask: true}
    - {likely: true, needs: ["(same|already|ahead|winning|lead|leading|board|fast)"], slots: {piece: front}, ask: true}
  pause:
    - {needs: ["(<toilet>['s]|wee'd|weed|peed|pooed|pooped|nappy|diaper|wet (myself|himself|herself|my|his|her)|an accident|bursting|busting|number two|tinkle|widdle)"], unless: "((don't|doesn't|do not|no|not) [(need|want)] [(a|the|to)] <toilet>|(i'm|we're|he's|she's|is|are) back|finished|all done|done my|already|went|had a|did a|yesterday|earlier|dog|doggy|cat|horse|horsey|pony|smell|smells|looks like|head|face|you're a|says)", urgent: true}
    - {needs: ["((i'm|i am|i|me|she's|he's|{player}('s| is)) [(so|really|very|feel|feeling|getting)] (thirsty|hungry|crying|tired|sleepy|upset)|(need|needs|want|wants|get|getting|have) [(a|some|my|her|his|to)] [little] (drink|snack|juice|milk|biscuit|tissue|rest|break|cuddle|plaster|nap|wash|blow)|(need|needs|want|wants) (some|a drink of|my) water|(tummy|belly) ache|hurts|(need|have|got) to go <end>|(snack|dinner|lunch|tea|juice) time|be right back|back (soon|in a)|(need|needs) <a_moment>|(taking|having) a [little] break|(gone|going|went|off) to (get|fetch|find|wash)|(need|have|got) to (stop|wait|pause)|not ready)"], unless: "(not (hungry|thirsty|tired|sleepy|sick)|don't|doesn't|after|later|yesterday|home|horse|horsey|pony|teddy's|dog|going to get (a|the|yakari|you))", urgent: true}
    - {needs: ["<start> [no] (wait|stop|hang on|hold on|pause|not ready|one (sec|second|minute|moment)|just a (sec|second|minute|moment)|don't (roll|go|play) (yet|without me))"], unless: "(stop (it {player}|that|kicking|hitting|pushing|touching|throwing|poking|the game|playing)|wait (your|for your|until|till)|{yakari_symbol}|undo|who|whose|where|what)"}
    - {likely: true, urgent: true}
  back_again:
    - {needs: ["(roll|<yakari_woll>|my (turn|go)|finished|(done|did) (my|a) <toilet>|washed)"], takes: ["to"], unless: "(are you|have you|is he|is she|toilet roll)"}
  where_piece:
    - {needs: ["(where|where's|which|what (space|square|picture))", "(i|me|my|mine|{player}['s]|{yakari_colour:colour})"], takes: ["(tell|remind|show)", "(<yakari_piece>|pieces|horses|space|square|colour|move|to|did|going)"], unless: "(mummy|daddy|mum|dad)", about: speaker}
    - {likely: true, takes: ["{player}['s]"], about: speaker}
  who_leads:
    - {likely: true}
  repeat:
    - {needs: ["what", "(did (i|{player}|she|he) (get|roll|throw)|was (it|the picture|my roll)|have i got|is it|picture)"]}
  piece_home:
    - {needs: ["{player}['s]", "(won|wins|winner|all [(of|her|his|the|four|three)] [(her|his|them|four)] [(pieces|horses)] [are] (home|in))"], unless: "(who|last time)", slots: {all: true}, ask: true}
    - {likely: true, takes: ["{player}['s]"], about: speaker}
  piece_back:
    - {needs: ["(sent|knocked|bumped|kicked|landed on|captured|caught) {player}['s]"], takes: ["(<yakari_piece>|home|to|start)", "to the (start|beginning)"]}
    - {likely: true, takes: ["{player}['s]"], about: speaker}
  complain:
    - {needs: ["((not|isn't|no) [(very|even)] fair|unfair)"], takes: ["{player}['s]", "(always|wins|winning|gets)"], unless: "(cheating|cheated|cheater|cheats)", slots: {feeling: unfair}}
    - {needs: ["(cheating|cheated|cheater|cheats)"], takes: ["{player}['s]", "(always|not fair)"], unless: "(didn't|never|(not|no) cheating)", slots: {feeling: cheated}}
    - {needs: ["(bored|boring|(taking|takes) (so long|too long|ages|forever))"], takes: ["{player}['s]", "(getting|game)"], unless: "(not|isn't|never)", slots: {feeling: bored}}
  scared:
    - {needs: ["(scared|scary|frightened|frightening|scares|spooky)"], takes: ["{player}['s]", "(<yakari_fright>|story|mummy|daddy)"], unless: "(not|isn't|don't be|are you|was)"}
  ask_picture:
    - {needs: ["(what's|what is|what are|which is|which one's) (a|the) {yakari_symbol:picture} <end>"], takes: ["(mummy|daddy)"]}
  my_colour:
    - {needs: ["{yakari_colour:colour}"], takes: ["(pieces|colour|favourite|to)"], unless: "(not|don't|{player})"}
  ages:
    - {needs: ["{yakari_age:age}"], takes: ["(years|year|old|half|nearly|almost|turned|youngest|will|going)"], unless: "(pieces|piece|players|kids|children|of them|over|older than)"}
  so_little:
    - {needs: ["(little|small|tiny|young|toddler|toddlers|babies|preschool|preschoolers|nursery|under)"], unless: "(<no_word>|bit|what)"}
  not_little:
    - {needs: ["(big|bigger|older|school|grown|over five|full game|not (little|small|that little|babies|a baby))"], unless: "(what|<yes_word>)"}
