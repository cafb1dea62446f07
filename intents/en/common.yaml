# What players may say in any game, as hassil templates.
# Fillers, "please", swearing, repeats and slips of one letter are dealt with before these are tried.
# An intent with `means` stands for another one. It holds everyday words, safe at one question only.
language: en

lists:
  name:
    wildcard: true
  language:
    values:
      - {in: (english|englisch), out: en}
      - {in: (german|deutsch), out: de}
  a_move:
    values:
      - {in: (move|card|roll|turn|draw), out: true}
  # Signs that a life may be at risk.
  grave:
    values:
      - in: "(<emergency_help>|emergency|breath|breathe|breathing|air|gasping|wheezing|suffocating|choking|choked|windpipe|airway|throat|heimlich|chest|heart|pulse|cpr|defibrillator|stroke|drooping|slurring|slurred|seizure|[a] fit|fitting|convulsing|convulsion[s]|epileptic|allergic|anaphyla(xis|ctic)|epipen|inhaler|asthma attack|unconscious|unresponsive|conscious[ness]|responding|respond|out cold|not moving|isn't moving|wake|waking|fainted|collapsed|(passed|blacked) out|limp|floppy|blue|swelling|blood|swallowed|poison[(ed|ous)]|bleach|overdose|electrocuted|stairs|hospital|dying)"
        out: true

expansion_rules:
  could_you: "(can|could|would|will) you [please]"
  can_we: "(can|could|may|shall) we [please]"
  lets: "(let's|let us|we want to|i want to|we'd like to|i'd like to|we would like to|i would like to|<can_we>)"
  a_bit: "([a] bit|a little [bit]|much|a lot|even)"
  the_game: "(the|this|our) game"
  yes_word: "(yes|yeah|yep|yup|yah|aye|sure|okay|alright|all right|of course|absolutely|definitely|correct|uh huh|certainly|indeed|yea|yeh|totally|for sure|sure thing|obviously|hell yeah|hell yes)"
  no_word: "(no|nope|nah|no way|negative|no chance|nuh uh|hell no|god no)"
  i_am: "(i'm|i am|we're|we are)"
  a_while: "((a|one|two|five|ten|a few|a couple of) (minute|minutes|min|mins)|a bit|a while)"
  a_moment: "((a|one|two) (sec|secs|second|seconds|moment|tick|ticks|mo)|<a_while>)"
  toilet: "(toilet|loo|potty|bathroom|restroom|wee|wee wee|pee|pee pee|poo|poo poo|poop|wees|weewee|peepee)"
  newcomers: "{stranger:name} [and {stranger:name}]"
  newcomer_is: "{name}( is|'s)"
  two_players: "{player} [{player}] and {player}"
  join_in: "(play|join [(in|us|the game)]) [(too|as well|again|with us)]"
  somebody: "(i|he|she|{player})"
  somebody_is: "(i'm|i am|he's|he is|she's|she is|{player}( is|'s))"
  somebody_has: "(i have|i've got|(he|she|{player})( has|'s got| has got))"
  emergency_help: "(ambulance|paramedic[s]|doctor|emergency (services|number|room)|911|999|112|nine one one|nine nine nine|one one two)"
  queasy: "(dizzy|faint|sick|ill|unwell|poorly|nauseous|queasy|woozy|lightheaded|light headed|short of breath)"
  # For clues: what shows that nobody here is unwell just now.
  not_here_and_now: "(laughing|laughter|laugh <end>|funny <end>|hilarious|nearly|almost|yesterday|tomorrow|once|ago|last (week|year|night|time|month|summer)|if|you'll|would|sick (of|and tired)|<start> (nobody|no one|no one's|nobody's)|(my|the|your) (horse|pony|piece|teddy|doll|dolly|toy|card|boss|neighbour|dog is|cat is)|teddy)"
  # Wherever one of these is said, it is worth asking whether everyone is all right.
  alarming: "(ambulance|paramedic[s]|911|999|cpr|heimlich|defibrillator|epipen|inhaler|first aid|emergency room|unconscious|unresponsive|choking|suffocating|gasping|wheezing|hyperventilating|convuls(ion|ions|ing)|seizure|anaphyla(xis|ctic)|overdose|poison(ed|ing)|concuss(ed|ion)|bleeding|nosebleed|vomit[(ed|ing)]|puk(e|ed|ing)|retching|faint(ed|ing)|dizzy|nauseous|lightheaded|feverish|palpitations|electrocuted|scalded)"
  pain: "(hurt|hurts|hurting|pain|pains|painful|ache|aches|aching|sore|cramp|cramps|cramping|agony|injured|injury|uncomfortable|twinge|spasm|strain|straining)"

intents:
  "yes":
    data:
      - sentences:
          - "<yes_word>"
          - "[<yes_word>] (that's right|that is right|that's correct|that's true|it's true|i'm afraid so|afraid so|why not|go ahead|do it|let's do it|sounds good|please do)"
          - "<yes_word> (i am|i'm out|i did|i do|we are|we do|we have|we did|he is|she is|they are|he did|she did|it is|it did|we're out|he's out|she's out|sadly|let's)"
          - "(sadly|unfortunately) yes"
          - "(we do|we have|we are|i am)"
          - "[<yes_word>] (fair enough|fine|go on [then]|go for it|guilty [as charged]|you got me|busted|true|it is|i did|he is|she is|he did|she did|unfortunately|sadly|i suppose [so]|i guess (so|i am)|i'm (down|in|game|up for it)|i think so|let's go|you bet|bring it on|that's fine|we'd love to|good idea)"
          - "[<yes_word>] i admit it"
  "no":
    data:
      - sentences:
          - "<no_word>"
          - "[<no_word>] (not yet|not now|not really|not at all|of course not|certainly not|never mind|cancel [that]|forget it|that's wrong|wrong|incorrect|false alarm)"
          - "[<no_word>] (i'm|i am|he's|he is|she's|she is|we're|we are|they're|they are|it's) (not|still in)"
          - "<no_word> (i'm|i am|he's|he is|she's|she is|we're|we are) (not out|fine)"
          - "[<no_word>] (we|i) (don't|haven't|didn't|do not|have not)"
          - "[<no_word>] (we|i) (don't have|haven't got) (any|it|one|anything)"
          - "<no_word> (he|she|it) (isn't|didn't)"
          - "[<no_word>] (absolutely not|definitely not|rubbish|nonsense|not a chance|i don't think so|let's not|still in|nothing|none|i'm good|that's not true|not me|it wasn't me|better not|i'd rather not|maybe later|not (today|tonight|right now|this time)|leave it)"
          - "[<no_word>] (he|she) (isn't|didn't)"
          - "[<no_word>] [(i was|we were|i'm)] (only|just) (joking|kidding)"
  dont_know:
    data:
      - sentences:
          - "[(i|we)] (don't|do not) (know|mind|care)"
          - "(no idea|dunno|not sure|surprise (me|us)|anyone|anybody|whoever|nobody|none of us|pass)"
          - "[<could_you>] (choose|pick|decide) for (me|us)"
          - "you (choose|pick|decide) [one]"
          - "([it's] up to you|your (choice|call)|dealer's choice|(i|we) (have no idea|got nothing)|i'm (blanking|stuck|stumped)|i've (no idea|got nothing)|i can't (decide|think of (anything|one))|[it] doesn't matter)"
          - "you (do it|fill it in|think of (one|something))"
          - "(pick|choose) (someone|somebody|anyone|one) [(at random|randomly)]"
  repeat:
    data:
      - sentences:
          - "[<could_you>] say (that|it) (again|once more|one more time)"
          - "[<could_you>] repeat [(that|it|the card|the question|yourself)]"
          - "[<could_you>] read (that|it|the card|that card) again"
          - "(say again|come again|pardon [me]|what was that|what did you say)"
          - "(i|we) (didn't|did not) (hear|catch|get) (that|you|it)"
          - "[<could_you>] (read|tell (me|us)) (that|it|that one|(that|the) card|the last one) [out] (again|once more|one more time)"
          - "what did (it|that|that card|the card|she|he) say"
          - "what was (that|the) [last] (card|one|bit|question)"
          - "(say what|sorry what|you what|can i hear (that|it|that card) again|one more time please)"
          - "[(i|we)] (missed (that|it)|(didn't|couldn't) [quite] (hear|catch|understand) [(that|it|you|the card)])"
          - "(i|we) (wasn't|weren't) listening"
  help:
    data:
      - sentences:
          - "[<could_you>] help [(me|us)]"
          - "(i|we) need [some] help"
          - "what (can|do|should) (i|we) (say|do) [now]"
          - "what are (the|my|our) (options|commands|choices)"
          - "(i'm|we're) (lost|confused)"
          - "what (happens|do (i|we) do) (now|next)"
          - "what (can you do|now|am i (supposed|meant) to say)"
          - "(i|we) don't know what to (say|do)"
  explain_rules:
    data:
      - sentences:
          - "[<could_you>] (explain|repeat|read|tell (me|us)) the rules [again]"
          - "[<could_you>] explain (the|this) game"
          - "what are the rules [again]"
          - "how (do (i|we|you) play [(this|it|this game)]|does (it|this|the game|this game) work)"
          - "how (do|does) (i|we|you|someone) win [(this|the game)]"
          - "remind (me|us) (of the rules|how (to play|it works|this works))"
          - "[<could_you>] (go over|run through) the rules"
          - "what's the (point|aim|goal) of (the|this) game"
  skip:
    data:
      - sentences:
          - "skip [(it|that|this|the rules|the explanation|the intro)]"
          - "(we|i) [already] know (the rules|how to play)"
  undo:
    data:
      - sentences:
          - "[<could_you>] undo [(that|it|this|(the|that|my) [last] {a_move:move}|(the|that) last one)]"
          - "[<could_you>] take (that|it) back"
          - "[<can_we>] go back [(one|a step|one step|a move)]"
          - "that was a mistake"
          - "you (misheard [(me|us|that)]|heard [(that|it|me)] wrong)"
          - "[<could_you>] (cancel|scrap|scratch|reverse|rewind) (that|(the|that) last ({a_move:move}|one|thing))"
          - "(i|we) didn't (mean (that|it|to [(draw|roll)])|(say|ask for) (that|a card|draw|roll))"
          - "that was an accident"
          - "you got (that|it) wrong"
  # Only while a side question is open. Where that asks for a yes or a no, the no is tried first.
  cancel:
    data:
      - sentences:
          - "[<no_word>] (cancel [(it|that|this|the question)]|never mind [that]|nevermind|(forget|leave|drop) it|forget (that|i asked|the question))"
          - "[<no_word>] ([it] doesn't matter|don't (worry|bother) [about it]|(i've|i have|i) changed my mind|wrong button)"
  pause:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] pause [(<the_game>|it)] [for (<a_moment>|a (snack|drink|break))]"
          - "<lets> (take|have) a [(short|quick|little)] break"
          - "(we|i) need a break"
          - "(stop|take a break|stop listening)"
          - "([(i|we) need a] time out|timeout|pause everything|put it on pause|break time)"
          - "[(i|we) need a] (toilet|loo|bathroom|potty|wee|pee|snack|drink|drinks|tea|smoke|quick|short|five minute) break"
          - "(give (me|us)|(i|we) need|<can_we> have|hang on|hold on|wait) <a_while>"
          - "<lets> (stop|wait|break) for <a_moment>"
          - "(put <the_game> on hold|hold <the_game>|<can_we> take five)"
          - "i (need|have to go to|need to go to) (the|a) <toilet>"
  unwell:
    data:
      - sentences:
          - "[(<could_you>|somebody|someone)] (call|phone|ring|get) (an ambulance|a doctor|the emergency (services|number)|nine one one|nine nine nine|one one two)"
          - "((we|i) need|(he|she|{player}) needs) (an ambulance|a doctor)"
          - "(<somebody> can't breathe|<somebody_is> (choking|unconscious|not breathing|having a (heart attack|stroke|seizure)))"
          - "(<somebody_has> chest pain[s]|(my|{player}'s) chest hurts|(it's|this is) an emergency)"
          - "(he|she|{player})[('s| has| just)] (fainted|collapsed|passed out)"
        slots: {grave: true}
      - sentences:
          - "((i feel|(he|she|{player}) feels|<somebody_is> [(feeling|getting)]) <queasy>|(somebody|someone) is (unwell|ill|hurt))"
          - "((i don't|{player} doesn't) feel|(i'm not|{player} (isn't|is not)) feeling) (well|good)"
          - "<somebody_is> (going to (faint|pass out|be sick|throw up)|injured|hurt|bleeding)"
          - "<somebody>[('s|'ve| has| have| just)] ((fell|fallen) (over|off (the|his|her|my) chair)|hurt (himself|herself|myself))"
  all_right:
    means: "yes"
    data:
      - sentences:
          - "[(<yes_word>|<no_word>)] ((<i_am>|<somebody_is>|everyone's|everybody's|everything's|it's) [all] (fine|okay|all right|alright|good)|all (good|fine|okay)|false alarm|[(i was|i'm)] (only|just) (joking|kidding|laughing))"
  resume:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] (carry on|continue|resume) [(playing|[with] <the_game>)]"
          - "[<lets>] (keep (going|playing)|play on|unpause [(it|<the_game>)])"
          - "(we're|we are) back"
          - "(back to the game|let's get back to (it|the game)|where were we)"
  back_again:
    means: resume
    data:
      - sentences:
          - "(<i_am>|everyone's|everybody's|he's|she's|{player}( is|'s)) [all] (back|ready [to (play|go|carry on)]|here|done|finished)"
          - "[<lets>] (go|play|start|restart) [(again|<the_game>|playing)]"
          - "(ready [to (go|play)]|all done|back|we can (play|go on|continue|carry on)|game on|off we go|on we go|break's over|[the] break is over|go ahead)"
          - "((<i_am>|everyone's|he's|she's) (back|here|done|ready)|all done|break's over) (carry on|continue|keep (going|playing)|let's (go|play)|off we go)"
          - "[<lets>] (pick up where we left off|get going|crack on|get back to it)"
  whose_turn:
    data:
      - sentences:
          - "(whose|who's) (turn|go) [is it] [(now|next)]"
          - "(who's|who is) (next|up [next])"
          - "is it my (turn|go)"
          - "[<could_you>] tell (me|us) whose turn it is"
          - "is it (me|{player}|{player}'s (turn|go)) [(now|next|yet)]"
          - "(who goes|who's (going|drawing|rolling)|who draws|who rolls) (next|now)"
          - "(who is|who's) it (now|next)"
          - "am i (next|up)"
          - "whose (draw|roll|move) is it"
          - "(when is it|when's) my (turn|go)"
  where_screen:
    data:
      - sentences:
          - "(where is|where's) (the|your) [table] screen"
          - "(what is|what's) the (screen's|screen) (address|code)"
          - "how do (i|we) (open|connect|pair) (the|a) (screen|television|tablet)"
  louder:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|be)] [<a_bit>] louder"
          - "[<could_you>] (speak up|turn (it|the volume) up|turn up the volume|volume up) [<a_bit>]"
          - "(i|we) can't hear you"
          - "[(you're|you are)] too quiet"
          - "(can't hear you|(i|we) can (barely|hardly) hear you|more volume|turn yourself up)"
  quieter:
    data:
      - sentences:
          - "[<could_you>] [(speak|talk|be)] [<a_bit>] (quieter|softer|more quietly|more softly)"
          - "[<could_you>] (turn (it|the volume) down|turn down the volume|volume down) [<a_bit>]"
          - "([(you're|you are|that's)] [(way|far)] too|not so) loud"
          - "(stop shouting|quiet down|keep it down|lower (the volume|your voice)|turn yourself down)"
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
          - "(i|we) don't want to play [(any more|anymore|this [game] [(any more|anymore)])]"
          - "(that's|that is) (enough|it) for (tonight|today|now|one night)"
          - "[<lets>] (call it (a (night|day)|quits)|pack it in)"
          - "(we've|we have) had enough"
          - "(<lets> stop|we're done|we are done|game over|(switch|turn) (yourself|the game) off|shut down|good night|goodnight)"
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
  forget:
    data:
      - sentences:
          - "[<could_you>] (forget|delete|erase) (everything|everyone|everybody|all (of us|our data)) [(about us|you know [about us])]"
          - "[<could_you>] forget [[(all|everything)] about] ({player}|{name})"
      - sentences: ["[<could_you>] forget [[(all|everything)] about] me"]
        metadata: {about: speaker}
  pronounce:
    data:
      - sentences:
          - "{player}( is|'s name is) pronounced {name}"
          - "pronounce {player} (as|like) {name}"
  join:
    data:
      - sentences:
          - "{name} (wants|would like) to <join_in>"
          - "{name} is (joining [(in|us|the game)]|playing (too|as well|again))"
          - "(can|may) {name} (play|join [(in|us|the game)]) [(too|as well)]"
          - "add {name} to the game"
          - "deal {name} in"
          - "(<newcomer_is> here|{name} (has|just|has just) (arrived|come|turned up)|(here's|here is|this is) {name}) [and] [(he|she)] (wants|would like) to <join_in>"
          - "(<newcomer_is> here|{name} (has|just|has just) (arrived|come|turned up)|(here's|here is|this is) {name}) (can|may) (he|she) <join_in>"
          - "{name} and {name} ((want|would like) to <join_in>|are (joining [(in|us|the game)]|playing (too|as well)))"
          - "(can|may) {name} and {name} <join_in>"
          - "(can|may) (i|we) <join_in>"
          - "i (want|would like) to (join [(in|us|the game)]|play (too|as well))"
          - "(deal|count) me in"
          - "(we have|we've got|there's|add) (a new|another|one more) player"
  leave:
    data:
      - sentences:
          - "{player}[('s| has)] (stopped playing|left [the game]|gone (home|to bed)|wandered off)"
          - "{player}( is|'s) (leaving [(the game|us)]|not playing (any more|anymore))"
          - "{player} (isn't playing|doesn't want to play) (any more|anymore)"
          - "{player} wants to (stop [playing]|leave)"
          - "(take|remove) {player} (out of|from) the game"
          - "(remove|delete) {player}"
          - "{player} (has to|had to|needs to|must|has got to|is going to) (go [(home|to bed)]|leave|head off)"
          - "{player}( is|'s) (going|off|heading) (home|to bed)"
          - "<two_players> ([have] (left [the game]|gone (home|to bed)|stopped playing)|are (leaving|going home|not playing (any more|anymore))|(have|need|want) to (go [home]|leave|stop))"
          - "(remove|delete) <two_players>"
          - "(carry on|play on|continue) without ({player}|<two_players>)"
          - "({player}( sits| is sitting|'s sitting| will sit| can sit| should sit)|let {player} sit) [(this one|it)] out"
      - sentences:
          - "i (have to|need to|must|have got to) (leave|go home|head off)"
          - "(i'm|i am) (leaving [the game]|(going|off|heading) home)"
          - "(carry on|play on) without (me|him|her)"
          - "(i'll sit|i'm sitting|let (me|him|her) sit|(he|she) sits) [(this one|it)] out"
        metadata: {about: speaker}
  name_player:
    data:
      - sentences:
          - "[(it's|it is|it was|that was|that's|this is|i'm|i am|me)] {player}"
          - "{player} (is|does|did|starts|goes first|begins|can start|should start|said it|here|speaking)"
          - "(that was|it was|it's) me {player}"
          - "not {player:mistaken} {player}"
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
          - "new game"
          - "[<lets>] (start (over|again|afresh|from (scratch|the beginning))|(restart|reset) [<the_game>]|start again from scratch|start a fresh game)"
          - "<lets> play something else"
  old_game:
    data:
      - sentences:
          - "[(<lets>|<could_you>)] ([go] back to|bring back|carry on with|continue|resume|finish) (the|our) (old|other|earlier|unfinished|previous) game"
  choose_game:
    data:
      - sentences:
          - "{game}"
          - "(we want|we'd like|i want|how about) {game}"
  list_games:
    data:
      - sentences:
          - "(what|which) [other] games (have you got|do you (have|know|offer)|are there|can (we|i|you) (play|host))"
          - "([<could_you>] (list|tell (me|us) [about]) (the|your) games|what (can (we|i)|is there to) play)"
  explain_choices:
    data:
      - sentences:
          - "(what's|what is|[<could_you>] (explain|tell (me|us))) the difference [between (them|the two|those|the games)]"
          - "(what (does (that|it|this)|do (you|they|those)) mean|how (are they different|do they differ)|why do you (ask|want to know))"
          - "(what's|what is|what are) (that|this|they|those) [(for|about|like)]"
          - "([<could_you>] explain [(that|it|them|the (choices|options))]|tell (me|us) more|(i|we) don't understand [(that|the question)])"
          - "which [one] (is (better|best|easier)|do you recommend|should (we|i) (pick|choose|take|play))"
          - "((what's|what is) {game} [(about|like)]|tell (me|us) about {game})"
  switch_language:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] (speak [in]|talk in|play in|switch to) {language}"
          - "sprich {language}"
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
          - "[<yes_word>] <lets> (start|begin)"
          - "[<yes_word>] [<lets> (play|have)] ([a] rematch|another (game|round|one)|one more [(game|round|time)])"
          - "again"
          - "[<yes_word>] (best of (three|five)|round two|same again|run it back|i (want|demand) (a rematch|revenge)|more|deal again)"
  had_enough:
    means: "no"
    data:
      - sentences:
          - "[<no_word>] ((that's|that is) (enough|it|all)|(i've|we've) had enough|<i_am> (done|finished|good|tired|knackered)|all done|enough|no more [games]) [for (tonight|today|now|(one|the) night)]"
          - "[<no_word>] [<lets>] (stop [(here|there)]|leave it there|call it a (night|day))"
  have_it:
    means: "yes"
    data:
      - sentences:
          - "[<yes_word>] [(we've|i've|we have|i have|we)] got (it|them|some|one|loads|plenty|lots) [[right] here]"
          - "[<yes_word>] ((we|i) have (it|them|some|one|loads|plenty|lots)|loads|plenty|[it's] right here)"

# For words that are none of the sentences above. Only typed words and transcripts are searched so.
#   needs   templates that must each occur somewhere; <start> and <end> are the edges of a clause
#   takes   templates that may occur too, with their slots
#   unless  a template that rules the clue out
#   ask     it is weak evidence, which seldom does without a question
#   urgent  to miss its intent costs far more than a needless question
#   beside  it counts only beside another part of the sentence that has this intent, as "his back"
#           does in "Ben hurt his knee and his back". Such an intent may come several times
#   likely  it only finds the slots, when the classifier proposes this intent. The
#           classifier weighs only the intents that have such a clue
# `slots` and `about` are as for sentences. {stranger} is a word with a capital that is no player.
clues:
  "yes":
    - {needs: ["<start> (<yes_word>|mhm|fine|true|guilty) <end>"], unless: "(<no_word>|but|not|still|without|who|what|was)"}
    - {likely: true}
  "no":
    - {needs: ["((i|we|he|she|it|they|that) (didn't|did not|haven't|don't|do not|isn't|wasn't|hasn't|never)|(i'm|he's|she's|it's|we're|they're|that's|am|is|are|absolutely|definitely|course|afraid|let's|rather) not|still (in|here|holding|got|on|going|playing|there|up)|lies|lying|liar|rubbish|nonsense|bollocks|bullshit|none|nothing|(have|got|there's|there are) no|as if|like hell|my arse|(am|did) i (fuck|hell|heck))"], unless: "(know|sure|mind|care|hear|catch|understand|don't like|believe|expect|think (he|she|it|that)|see|watching|looking|<yes_word>)"}
    - {likely: true}
  dont_know:
    - {needs: ["((don't|do not) (know|mind|care)|no (idea|clue|preference)|dunno|can't (think|decide|choose)|up to you|surprise (me|us)|you (pick|choose|decide|do it)|(pick|choose|decide) for (me|us)|random|not (fussed|bothered)|drawing a blank|mind's [gone] blank)"]}
    - {likely: true}
  repeat:
    - {needs: ["(repeat|pardon|come again|say what)"], takes: ["(did|would|will)"]}
    - {needs: ["<start> (one more time|once more|again) <end>"], unless: "(not|never)"}
    - {needs: ["(what|the (fuck|hell))", "(did (you|it|that|he|she|(the|that) [last] card) [just] say|(you|it) [just] said|was that)"]}
    - {needs: ["<start> [you] (what|huh|sorry) <end>"], unless: "(i|i'm|is|it's|my|your|that|that's)"}
    - {likely: true}
  help:
    - {likely: true}
  explain_rules:
    - {likely: true}
  undo:
    - {needs: ["(undo|rewind|reverse|(cancel|scrap|scratch) (that|the last)|(take (that|it|that one|the last one)|put (that|the) card) back|go back|back up)"], takes: ["(step|wrong|mistake)", "{a_move:move}"], unless: "(start|<start> (he|she|{player}))"}
    - {needs: ["({player} (wasn't|was not|was never) [really] out|(put|bring|let) (him|her|me|{player}) back [in]|{player}('s| is) back in)"], ask: true}
    - {likely: true}
  pause:
    - {needs: ["(pause|time out|(a|quick|short|little) (break|breather|rest)|take five|be right back|brb)"], takes: ["(to|would)"], unless: "(give (me|us|it|him|her) a (break|rest)|coffee)"}
    - {needs: ["<start> (hang on|hold on|wait|hold up|one sec|one second|one moment|one minute|stop) <end>"], ask: true}
    - {likely: true}
  unwell:
    - {needs: ["(call|phone|ring|dial|get|need|needs) [(an|a|the|for an)] <emergency_help>"], takes: ["{player}"], unless: "(<not_here_and_now>|don't|no need|appointment|note)", slots: {grave: true}, urgent: true}
    - {needs: ["((can't|can not|can hardly|can barely|struggling to|hard to) breathe|(not|isn't|stopped|trouble) breathing|chest (pain|pains|hurts|is tight|feels tight|is hurting)|(pain|pains|pressure|tightness) (in|on) (my|his|her|the) chest|(hurts|hurting) my chest|(having|is it|it's) a (heart attack|stroke|seizure)|asthma attack|allergic reaction|anaphyla(xis|ctic))"], takes: ["{player}['s]"], unless: "(<not_here_and_now>|of (luck|genius))", slots: {grave: true}, urgent: true}
    - {needs: ["(<somebody_is>|<somebody>[('s|'ve| has| have| just)]) (choking|unconscious|unresponsive|fainted|collapsed|(passed|blacked) out|keeled over)"], unless: "<not_here_and_now>", slots: {grave: true}, urgent: true}
    - {needs: ["(<somebody_is>|feel|feels|feeling|making me) [(feeling|getting)] [(really|very|so|a bit|a little|kind of|quite|all)] <queasy>"], takes: ["{player}['s]", "{grave}"], unless: "(<not_here_and_now>|(not|don't|doesn't) (feel|feeling) <queasy>)", urgent: true}
    - {needs: ["((going to|about to|might) (faint|pass out|be sick|throw up|vomit)|(don't|doesn't|not|isn't) (feel|feeling|look) [(very|so|too|at all)] (well|right)|(don't|doesn't|not|isn't) (feel|feeling) [(very|so|too)] good <end>|<somebody_is> [(badly|really)] (injured|hurt|bleeding|throwing up|being sick) <end>|<somebody>[('s|'ve| has| have)] [just] ((fell|fallen) (over|down <end>|off (the|his|her|my) (chair|stool|seat))|(hurt|cut|injured) (himself|herself|myself)|(hit|banged|bumped) (his|her|my) head|threw up|thrown up|been sick))"], takes: ["{player}['s]", "{grave}"], unless: "(<not_here_and_now>|not going to)", urgent: true}
    - {needs: ["(he|she|{player})[('s| has)] [just] (fell|fallen) <end>"], ask: true, urgent: true}
    - {needs: ["<alarming>"], takes: ["{player}['s]", "{grave}"], unless: "<not_here_and_now>", ask: true, urgent: true}
    - {likely: true, takes: ["{player}['s]", "{grave}"], urgent: true}
  resume:
    - {needs: ["(resume|unpause|continue|carry on|keep (going|playing)|play on|where we left off)"], takes: ["to"], unless: "((a|my|the) (carry|resume)|without|going {player})"}
  back_again:
    - {likely: true}
  whose_turn:
    - {needs: ["(is it (me|{player}) or (me|{player})|are we (on|up to) {player}|who are we (on|up to|waiting for)|(turn|go) is it)"]}
    - {likely: true}
  louder:
    - {likely: true}
  quieter:
    - {likely: true}
  slower:
    - {likely: true}
  faster:
    - {likely: true}
  quit:
    - {needs: ["<start> [(we're|i'm)] [all] (done|finished|bye|bye bye) <end>"], ask: true}
    - {likely: true}
  start_game:
    - {likely: true}
  choose_game:
    - {needs: ["{game}"], takes: ["to"], unless: "(difference|what is|what's)"}
  list_games:
    - {needs: ["(what|which) [(other|kind of|sort of)] games"], takes: ["(got|have|know|play|there|to)"], unless: "(did|played|like|he|she|they)"}
  explain_choices:
    - {needs: ["(what's|what is|explain|know) the difference"], takes: ["(between|don't)"]}
  leave:
    - {needs: ["({player}['s]|<two_players>) [(has|is|just|had|has got|got|have|are|needs|wants)] (left|not coming back|off <end>|leaving|quit|quitting|[to] (go home|leave|head (off|home|out))|(going|gone|off|heading|went) (home|to bed)|heading (off|out)|(not|isn't|stopped|done|finished) playing|doesn't want to play)"], unless: "(left (arm|hand|leg|foot|knee|elbow|shoulder|ear|eye|wrist|ankle|his|her|a|it)|<toilet>)"}
    - {likely: true, needs: ["({player}['s]|<two_players>)"]}
    - {likely: true, about: speaker}
  join:
    - {needs: ["((add|include|welcome|room for) <newcomers>|(put|deal|count|let|bring|get) <newcomers> (in|into|join|play)|({stranger:name}'s|<newcomers>) [(is|are|has|would|will)] [(going to|(want|wants|like) to|wants|want)] (join|joining|joined|(play|playing) (too|as well|with us)|in <end>))"], takes: ["(to|would|will)", "while we're (paused|stopped)"], unless: "(not|isn't|{game})"}
    - {needs: ["(join|joining|new player|another player|add (a player|someone|somebody)|extra player|one more player|room for (one more|another)|deal (me|her|him|them) in|(someone|somebody|he|she|friend) wants (in|to play)|play (too|as well))"], takes: ["(to|would|add)"], unless: "(who|nobody|gym|club|queue)"}
    - {likely: true, needs: ["(<newcomers>|{stranger:name}'s)"]}
    - {likely: true, needs: ["(i|me|us|her|him|someone|person|player|more|friend|another)"]}
  name_player:
    - {needs: ["{player}['s]"], unless: "(not {player}|{player}['s] (is not|isn't|not)|{player} [(and|or)] {player})", takes: ["(did|said|says|will|to|would)"]}
    - {likely: true, needs: ["{player}['s]"], unless: "{player} [(and|or)] {player}"}
  rematch:
    - {likely: true}
  had_enough:
    - {needs: ["(enough|done|finished|tired|knackered|exhausted|stop|bed|bedtime|call it|no more|never again|another (time|day)|later|pass <end>|leave it (there|at that)|that'll do|that's it|that's me)"], takes: ["(going to|to|not)", "(for (tonight|today|the night|the day|now)|games|game|playing|here|a night|a day)", "(i'm|we're|had|let's)"], unless: "(<yes_word>|well done|fair enough|not done)"}
  have_it:
    - {needs: ["(got|have|found|there's|there are|here's|right here|plenty|loads|lots)"], unless: "(<no_word>|none|lost|what|how|which)"}
