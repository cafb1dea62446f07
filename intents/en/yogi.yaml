# What players may say in Yogi Guru, as hassil templates.
# In a block that is about the speaker, a sentence that names no player makes the host find out who.
language: en

action_lead_ins: [before drawing, before i draw, before you draw, before drawing a card]

lists:
  game:
    values:
      - {in: "(yogi [guru]|yoga guru|yogi gurus|[the] yoga [(one|game)]|the (yogi|guru|card|party|adult|grown up) (one|game)|the (one|game) (with the (cards|poses)|for (adults|grown ups)))", out: yogi}
  hand_card:
    values:
      - {in: "([(the|my)] first [(card|one)]|(card|number|option) one|the former)", out: first}
      - {in: "([(the|my)] second [(card|one)]|(card|number|option) two|the latter|the last (card|one))", out: second}
  idea:
    values: [first, second]
  nth:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
      - {in: seventh, out: 7}
      - {in: eighth, out: 8}
      - {in: ninth, out: 9}
      - {in: tenth, out: 10}
      - {in: eleventh, out: 11}
      - {in: twelfth, out: 12}
      - {in: "(last|latest|newest)", out: -1}
  place:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: last, out: -1}
  seat_side:
    values: [left, right]
  card_colour:
    values: [green, orange, blue, purple]
  body_part:
    values:
      - {in: "left <arm>", out: left arm}
      - {in: "right <arm>", out: right arm}
      - {in: "<arm>", out: arms, metadata: {slots: {side: open}}}
      - {in: "<arms>", out: arms}
      - {in: "left <hand>", out: left hand}
      - {in: "right <hand>", out: right hand}
      - {in: "<hand>", out: hands, metadata: {slots: {side: open}}}
      - {in: "<hands>", out: hands}
      - {in: "left <leg>", out: left leg}
      - {in: "right <leg>", out: right leg}
      - {in: "<leg>", out: legs, metadata: {slots: {side: open}}}
      - {in: "<legs>", out: legs}
      - {in: "left <foot>", out: left foot}
      - {in: "right <foot>", out: right foot}
      - {in: "<foot>", out: feet, metadata: {slots: {side: open}}}
      - {in: "<feet>", out: feet}
      - {in: "(neck|necks|head|jaw|throat)", out: neck}
      - {in: "([lower] back|backs|spine|ribs|rib|stomach|tummy|belly)", out: back}
      - {in: "[(left|right)] (eye|eyes)", out: eyes}
  side:
    values: [left, right, both]
  card_kind:
    values:
      - {in: "purple [(cards|ones)]", out: purple}
      - {in: "orange [(cards|ones)]", out: orange}
      - {in: "(hard|difficult) (cards|ones)", out: hard}
      - in: "(touching [(cards|other people|each other)]|cards that touch (other people|others|people|each other|anyone [else]|someone else))"
        out: touching
  team_size:
    values:
      - {in: two, out: 2}
      - {in: three, out: 3}
      - {in: four, out: 4}
      - {in: five, out: 5}
  named_deck:
    values:
      - {in: both decks, out: both}
      - {in: the original (deck|cards), out: original}
      - {in: the guru (deck|cards), out: guru}
      - {in: (our|my) own (deck|cards), out: own}
  action:
    wildcard: true

expansion_rules:
  a_card: "(a|another|one|the next|my|my next|our|a new|the|the top) [(bloody|damn|fucking)] card"
  from_pile: "from the (left|right|other|first|second) [(pile|deck|holder|stack|one)]"
  can_i: "(can|could|may) (i|we) [please]"
  several_players: "{player} [{player}] [{player}] [{player}] and {player}"
  slipped: "((dropped|lost) (it|one|mine|his|hers|theirs|(a|the|his|her|their|my) card[s])|let go|(messed|screwed|fucked|mucked) [it] up|failed|lost|slipped|blew it|(broke|lost) (the|my|his|her) pose)"
  fell: "(([has] (fallen|dropped|slipped)|fell) [(off|down|out|on the floor)]|came (off|out|down)|(hit|is on) the (floor|ground|table))"
  oh_no: "[oh] no"
  arm: "(arm|shoulder|elbow|forearm|bicep|collarbone)"
  arms: "(arms|shoulders|elbows)"
  hand: "(hand|wrist|thumb|finger|palm)"
  hands: "(hands|wrists|thumbs|fingers)"
  leg: "(leg|knee|hip|thigh|calf|shin|hamstring)"
  legs: "(legs|knees|hips|thighs)"
  foot: "(foot|ankle|toe|heel)"
  feet: "(feet|ankles|toes|heels)"
  sore: "(bad|sore|broken|injured|dodgy|sprained|stiff|weak|frozen)"
  # The rarer words are for clues alone, since each one makes the recognizer's search wider.
  bad: "(<sore>|twisted|busted|gammy|dislocated|bruised|fractured|swollen|knackered|arthritic|torn|pulled|wonky|shot|wrecked|buggered|screwed|trick|tender|fragile|delicate|inflamed|crocked|bum|dicky|messed up|artificial|prosthetic)"
  harmed: "(hurt|broke|broken|sprained|twisted|injured|pulled|tweaked|dislocated|strained|fractured|tore|sprain)"
  hurting: "[(really|too|quite|getting|so)] (hurting|aching|cramping [up]|painful|sore|uncomfortable|burning|starting to (hurt|ache))"
  ails: "( [really] (hurts|hurt|aches|ache|doesn't work|won't bend)|( is| are|'s) (<hurting>|killing (me|him|her)|playing up|<sore>|in [a] (cast|sling|brace|splint|plaster)))"
  ill: "[(a|an)] ((cramp|pain|arthritis|tendonitis|carpal tunnel|cast|brace|splint|problem|injury) (in|on|with) (my|his|her|both)|<sore>)"
  ailment: "(arthritis|carpal tunnel|nerve|bursitis|tremor|condition|pins in|physio|doctor|bandage|bandaged|replaced|op|surgery|operation|replacement|cast|plaster|sling|brace|splint|stitches|tendonitis|tendinitis|whiplash|rsi|problem|problems|trouble|issues|playing up|acting up|recovering|healing|paralysed|paralyzed|amputated|only (have|has|got) one|doesn't (work|bend)|won't bend|can't take|(did|done) (my|his|her))"
  with_it: "(use|move|bend|lift|raise|turn|twist|straighten|stretch|stand on|put weight on)"
  this_card: "(it|that|this|(that|this|the|the last) card|(that|this) one)"
  i_give: "[(<could_you>|i'll|i|we'll|we|<lets>|i want to|i'm going to|i'm)] (give|giving|play|pass|send|hand|stick|pick|choose|go with|do)"
  described: "[the] ({card_colour:colour} [(card|one)]|{keyword} [{keyword}] (card|one)|(card|one) (with|about) [(the|a|your)] {keyword})"
  spares: "(beer mats|beermats|coasters|[(spare|playing|old|uno|business|index)] cards|spares|a (deck|pack) [of cards]|paper|napkins|post its)"
  to_do: "(supposed|meant) to (do|be doing|be holding)"
  lets_use: "(<lets> (play|use|do|have)|play|use|we want|we'd like|make it)"
  lets_now: "[([play] again|same again|another game|a rematch|one more) [but]|this time|next] [(<lets_use>|<lets> try|how about|switch to)]"
  this_time: "(this time|instead|next)"
  with_deck: "[(with|and)] {named_deck:deck}"
  whose: "[team] {player}'s"
  beginners: "((we're|we are) [all] (beginners|new to this)|it's our first (time|game))"
  sits: "( sits| is sitting|'s sitting| moves| has moved)"
  elsewhere: "((in|on) the (toilet|loo|bathroom|phone)|in the (kitchen|restroom)|at the door)"
  their: "(his|her|their|the|a|either|both)"

intents:
  draw_card:
    data:
      - sentences:
          - "draw [<a_card>] [<from_pile>]"
          - "draw (card|one|me a card|again)"
          - "[the] next card"
          - "(another|new|a new|one more) card"
          - "[a] card please"
          - "[<could_you>] (give|deal|read|get|chuck|throw|show) (me|us) <a_card>"
          - "(<could_you>|<can_i>) draw [(me|us)] [<a_card>] [<from_pile>]"
          - "<can_i> (have|get|take) <a_card> [<from_pile>]"
          - "(let's|let us|i (want|would like) to|i'd like to|<can_we>|i'll|i will|we'll|let me) (draw [<a_card>]|(take|have) <a_card>) [<from_pile>]"
          - "(i'd like|i would like|i want|we'd like) <a_card>"
          - "(take|pick|deal|pull|flip|bring on) <a_card> [<from_pile>]"
          - "[a card] <from_pile>"
          - "([i'm ready] hit me|(i'm|we're) ready (for (a|my|the next) card|to draw))"
          - "(hit me (with (it|one|<a_card>)|up)|lay (it|one) on me|bring it on|card me|deal me (one|another [one]))"
          - "[<could_you>] (give|get) (me|us) (one|another [one]|the next one)"
          - "([it's] my (turn|go)|another one|[the] next one)"
          - "(draw|pick|pull|flip) (me one|one for me|another [one]|the next one)"
          - "(what's|what is|let's (have|hear|see)|show me) (my|the) next (card|one)"
          - "(i need|i draw|time for) <a_card>"
          - "{player} (draws [a card]|(wants|needs|would like) <a_card>)"
          - "([draw] <a_card> for|(give|deal) <a_card> to) {player}"
          - "(give|deal) {player} <a_card>"
          - "(ready when you are|do your worst|let's have it|what have you got for me|draw for {player}|{player} here [a] card please|i'm drawing|let's (see|hear|have) <a_card>|one <from_pile>|(flip|turn) (it|one|<a_card>) over)"
  give_card:
    data:
      - sentences:
          - "[(<could_you>|i'll|i|we'll|we|<lets>)] (give|play|pass|send|hand) ({hand_card:card}|it|the card|this card|this one|a card) (to|on) {player}"
          - "[(<could_you>|i'll|i|we'll|we|<lets>)] give {player} ({hand_card:card}|it|the card|a card)"
          - "[(<could_you>|i'll|i|we'll|we|<lets>)] (give|play) {hand_card:card}"
          - "{hand_card:card} [[(goes|is)] (to|for) {player}]"
          - "{player} (gets|takes|can have) ({hand_card:card}|it|the card|this one)"
          - "[[it goes] to|for] {player}"
          - "[(give (it|{hand_card:card})|{hand_card:card})] (to|for) ({player} and {player}|{player}'s team|team {player})"
          - "[team] {player} {hand_card:card}"
          - "(team {player} [(gets|takes) {hand_card:card}]|give team {player} {hand_card:card})"
          - "[<i_give>] {hand_card:card} to {player:first} (no|no wait|i mean) [to] {player}"
          - "({hand_card:first} (no|no wait|i mean)|not {hand_card:first}) {hand_card:card} [(to|for) {player}]"
          - "{hand_card:card} {player}"
          - "{player} (can have|deserves|is getting|should get) {hand_card:card}"
          - "(i choose|i pick|i'll take|i'll go with) ({hand_card:card} [for {player}]|{player})"
  describe_card:
    means: give_card
    data:
      - sentences:
          - "[<i_give>] <described> [[[goes] (to|for|on)] [team] {player}]"
          - "(<i_give> {player}|{player} (gets|takes|can have|is getting|you get|you're getting)) (<described>|the {keyword})"
          - "[<i_give>] [the] {keyword} (to|for) {player}"
          - "[<i_give>] <described> to {player:first} (no|no wait|i mean) [to] {player}"
  player_out:
    data:
      - sentences:
          - "[(i think|looks like)] {player}( is|'s) [(definitely|so|totally|now)] (out [of the game]|eliminated)"
          - "<several_players> are [(both|all)] (out|eliminated)"
          - "{player} (you're|you are) out"
          - "{player} [just] <slipped>"
          - "{player} (can't draw|gives up)"
          - "({player}'s team|team {player}) (is|are) out"
          - "eliminate {player}"
          - "(i'm|i am|we're|we are) (out [of the game]|eliminated)"
          - "[<oh_no>] (i|we|i've) [just] (<slipped>|give up|surrender|forfeit)"
          - "[<oh_no>] (my|{player}'s|the) card [just] <fell>"
          - "[<oh_no>] (it [just] (fell [(off|down)]|slipped)|dropped it)"
          - "[<oh_no>] {player}('s| has| just) <slipped>"
          - "<several_players> [(both|all)] <slipped>"
          - "(that's (me|{player}) (out|done|gone)|(count|take|knock) me out|(we're|we are) both out|<oh_no> (i'm|{player}( is|'s)) out)"
          # In noise "knocked out" is "not out", so only a transcript's clues take it.
          - "{player}( is|'s) (gone|done [for]|finished|toast)"
          - "i can't (hold (it|this|on)|keep (it|this) up) (any more|anymore|any longer)"
          - "(my|{player}'s) {body_part:part} (came (off|down)|slipped|dropped)"
          - "(out (goes|you go) {player}|(knock|count|take) {player} out|(mark|put) {player} [(as|down as)] out|that's it for {player})"
          - "{player}('s| has) had it"
          - "(it's {player}|this is {player}|{player} here) (i'm out|i <slipped>)"
          - "(we're|we are) both out <several_players>"
          - "(i (<slipped>|give up|can't (hold it|reach|draw))|my card <fell>|it fell) [so] (i'm|i am) out"
          - "({player} (<slipped>|moved|can't draw)|{player}'s (card|{body_part:part}) <fell>) [so] (he's|she's|you're) out"
          - "{player} (let go of|took|moved|dropped|lowered) (his|her) ({body_part:part}|ear|nose) [off [the table]]"
          - "((i'm|i am) (so out|tapping out|gone)|it <fell> my ({body_part:part}|forehead))"
        metadata: {about: speaker}
      - sentences:
          - "(i|we) (can't|can not) (draw [a card] [(any more|anymore)]|reach the (deck|cards|spot))"
        slots: {in_turn: true}
  back_in:
    data:
      - sentences:
          - "([team] {player}( is|'s| you're| can come)|i'm|i am|we're|we are) back in [the game]"
          - "[(<could_you>|<lets>)] (put|bring|let) ([team] {player}|me|us) back in[to the game]"
          - "reinstate [team] {player}"
        metadata: {about: speaker}
  step_away:
    data:
      - sentences:
          - "[(<could_you>|<lets>)] skip ({player}|me) [for (now|a bit|a while)]"
          - "{player}( is|'s) (<elsewhere>|(away|stepping (away|out)) [for (a (bit|moment|minute)|now)]|taking a break)"
          - "skip {player}'s (turn|go)"
          - "{player}( has|'s) (stepped (away|out)|gone to the (toilet|loo|bathroom))"
          - "{player} (needs the (toilet|loo|bathroom)|will be right back|sits out for a (bit|while))"
          - "(skip {player} and {player}|{player} and {player} are (away|<elsewhere>))"
          - "(i'm|i am) stepping (away|out)"
        metadata: {about: speaker}
      - sentences: ["(skip team {player}|team {player} is away)"]
        slots: {team: true}
  # Only while somebody is away.
  come_back:
    data:
      - sentences:
          - "({player}( is|'s| has come)|{player} and {player} are|i'm|i am) back [(now|again|from the (toilet|loo|bathroom|kitchen))]"
          - "({player}( is|'s) here again|welcome back {player}|stop skipping {player})"
        metadata: {about: speaker}
      - sentences: ["team {player} is back"]
        slots: {team: true}
  change_seats:
    data:
      - sentences: ["({player}<sits> [now]|(put|seat) {player}) between {player} and {player}"]
        slots: {seat: between}
      - sentences:
          - "{player} and {player} (swap|switch|[have] (swapped|switched)|are swapping|change) (seats|places)"
          - "{player} (swaps|swapped|switches) (seats|places) with {player}"
        slots: {seat: swap}
      - sentences: ["{player}<sits> [(to|on) the] {seat_side:seat} of {player}"]
  list_seats:
    data:
      - sentences: ["(who sits where|(what's|what is) the seating order)"]
  last_round:
    data:
      - sentences:
          - "[(<lets> (play|have|do|make this)|this is|time for)] [(the|a|one)] (last|final) round"
          - "[(<lets> (play|have)|time for|start)] (the|a) finale"
          - "[<lets>] call it a (draw|tie)"
      - sentences: ["(this|the game|this game) is taking (too long|forever)"]
        slots: {complaint: true}
  count_down:
    data:
      - sentences:
          - "([(we're|we are|i'm|all)] ready|[let's] go|count (us down|down)|[start the] countdown)"
  no_slip:
    data:
      - sentences:
          - "(nobody|no one|none of us) [else] [(slipped|did)]"
          - "(we all (held on|made it)|(we're|we are) all still in|that's (all|everyone))"
  name_slip:
    data:
      - sentences: ["(({player}|<several_players>|i) did|{player}|<several_players>|me)"]
        metadata: {about: speaker}
  set_rule:
    data:
      - sentences: ["([(<could_you>|<lets>)] make (it|the game) harder|[the] hard (cards|ones) first)"]
        slots: {harder: true}
      - sentences: ["(no hard cards first|deal the cards as they come)"]
        slots: {harder: false}
      - sentences: ["([<lets> play] with (revenge|the revenge rule)|house rule revenge|[the] revenge rule|<lets> play revenge)"]
        slots: {revenge: true}
      - sentences: ["(no revenge rule|without (revenge|the revenge rule))"]
        slots: {revenge: false}
  # In play, only if the deck is small or has run out.
  mix_in:
    data:
      - sentences: ["[<could_you>] (mix in|shuffle in|add) (your [own]|the (built in|guru)) cards"]
  give_too_soon:
    means: draw_card
    data:
      - sentences: ["[give] the (first|second) (card|one) (to|for) {player}"]
  pass_over:
    means: dont_know
    data:
      - sentences: ["[<could_you>] (skip|pass over|leave out|don't wait for) {player}", "{player} passes"]
  ask_ideas:
    data:
      - sentences:
          - "([<could_you>] give (me|us)|(i|we) need|[have you] got|do you have) (some|any|an|a|a few) (idea|suggestion|example|hint)[s]"
          - "(any (ideas|suggestions)|[<could_you>] suggest something|like what|what do you suggest)"
  take_idea:
    data:
      - sentences: ["[(i'll take|i'll go with|<lets_use>)] the {idea:card} [(one|idea)]"]
  change_filling:
    data:
      - sentences:
          - "[<could_you>] change (the blank|the answer)"
          - "(that's|that is|it's) not what i said"
          - "(pick|choose|try) something else"
      # Of a card that has no filling, this asks for another card.
      - sentences:
          - "[(<could_you>|<can_i>)] change (it|that) [for (something else|another [one])]"
          - "(i|we) [physically] can't do (that|this|(that|this) (one|card))"
          - "(that's|that is|it's) (impossible|not possible)"
        slots: {refusal: true}
  swap_card:
    data:
      - sentences:
          - "[(<could_you>|<can_i>)] (swap|replace|exchange) (it|that|this|(that|this|the|the last) card|(that|this) one)"
          - "[<could_you>] change (that|this|the) card"
          - "[(<could_you>|<can_i>)] (swap|replace|exchange|change) <whose> [{nth:number}] card"
          - "[([<could_you>] give (me|us|her|him)|<can_i> (have|get)|i (want|need)|i'd like)] [a] different (card|one)"
          - "([<could_you>] give (me|us)|<can_i> (have|get)|i (want|need)) (an easier (card|one)|something (else|easier))"
          - "[(<could_you>|<can_i>)] (skip|pass on|veto|get rid of) ((that|this|the) card|(that|this) one)"
          - "((i'm|i am) not (doing|comfortable (with|doing)|okay with|happy (with|doing))|i (don't want to|won't|refuse to|would rather not) do|i'd rather not do|i don't feel comfortable (with|doing)) <this_card>"
          - "((i'm|i am) not|i don't feel) comfortable"
          - "{player}('s card hurts| needs a different card| wants to swap (his|her) card)"
          - "(i don't (want|like) (this|that) (card|one)|not (that|this) (card|one) [[give me] another [one]]|<can_i> redraw)"
          - "give {player} a different (card|one)"
      - sentences:
          - "[(<could_you>|<can_i>)] (swap|switch|replace|exchange|change) my card"
          - "<this_card> [(really|actually|kind of)] (hurts [(me|too much|a lot|a bit|to (hold|do) (it|this|that))]|is <hurting> [me])"
          - "(that's|it's|i'm|{player}( is|'s)) <hurting> [me]"
          - "((i'm|i am|{player}( is|'s)) in (pain|agony)|[(i've got|i have|i'm getting|{player}( has|'s got)) [a]] cramp)"
          - "(i've|i) [just] pulled (something|a muscle)"
          - "[(<could_you>|<can_i>)] (swap|replace|exchange|change) (my|our) {nth:number} card"
        metadata: {about: speaker}
  list_cards:
    data:
      - sentences:
          - "what are (<whose>|my|our) cards [again]"
          - "[<could_you>] (read [(me|us)]|list|repeat|recap|check|tell (me|us)|remind (me|us) of) [out] [all] (<whose>|my|our) (cards|poses) [again]"
          - "what (are all my cards|have i got so far|the hell (have i got|do i have))"
          - "(what|which) cards (does {player}|do (i|we)) (have|hold)"
          - "what (does {player}|do (i|we)) have [to do]"
          - "what (has {player}|have (i|we)) got"
          - "{player}'s cards"
          - "(what's {player}|what cards (has {player}|have (i|we))) got"
          - "(what (am i|are we|is {player})|what's {player}) (<to_do>|holding|doing)"
          - "what (were|are) (mine|{player}'s|(my|{player}'s) (poses|instructions|cards))"
          - "[<could_you>] (remind|tell) (me|{player}) what (i have|i've got|(i'm|he's|she's) <to_do>|(my|his|her) cards are|{player} has)"
          - "[<could_you>] (go|run) (through|over) ({player}'s|my) cards"
          - "(i forgot|i've forgotten|i can't remember) (my cards|what (i have|my cards are))"
          - "how many cards (do i have|have i got|does {player} have|has {player} got)"
          - "which (hand|arm|leg|foot|elbow|side) was it"
        metadata: {about: speaker}
  read_card:
    data:
      - sentences:
          - "(what (was|is)|what's|[<could_you>] (read|repeat)) (<whose>|my|our) {nth:number} card [again]"
          - "what (did|does) ({player}'s|my|our) {nth:number} card say"
        metadata: {about: speaker}
      - sentences: ["(what (was|did)|[<could_you>] (read|repeat) [out]) (the|that) last card [(say|out)]"]
        slots: {latest: true}
  list_all_cards:
    data:
      - sentences:
          - "[<could_you>] (read|list|repeat) [out] (all [of] [the]|everyone's|everybody's) cards"
          - "what are (all the|everyone's|everybody's) cards"
          - "who has (what|which cards)"
          - "(who's got what|what (has|does) (everyone|everybody) (got|have))"
  who_is_in:
    data:
      - sentences:
          - "(who's|who is) (still in|still playing|left|out|winning)"
          - "(who's|who is) (left in [the game]|still in the game|still standing|out so far|been knocked out)"
          - "how many (people|players|of us) are (left|still (in|playing|going))"
          - "(is {player}|am i) still in"
          - "{player}( is|'s) still in right"
  list_teams:
    data:
      - sentences:
          - "(who's|who is|who are) (on|in) ((my|our|{player}'s|which|each) team|team {player})"
          - "((what|who) are the teams|(which|what|whose) team (am i|is {player}) (on|in)|(who's|who is|who are) (my|{player}'s) (teammate|partner)[s])"
  ask_score:
    data:
      - sentences:
          - "[(what's|what is|what are|[<could_you>] (tell|give) (me|us))] the score[s] [(now|so far|tonight)]"
          - "[what are] the standings"
          - "((who's|who has) won [the] most [games]|how many (games|times) (has {player}|have i) won)"
      - sentences: ["who won (the last (game|round|one)|last time)"]
        slots: {last: true}
      - sentences: ["who (came|finished) {place}"]
      - sentences: ["what (are|were) the places"]
        slots: {place: all}
      - sentences: ["where did {player} (come|finish)"]
        slots: {place: own}
  ask_awards:
    data:
      - sentences: ["([(give out|time for|what are)] the awards|[the] closing ceremony)"]
  explain_card:
    data:
      - sentences:
          - "what (does|did) (<this_card>|the card|{hand_card:card}) mean"
          - "[<could_you>] explain (<this_card>|the card|{hand_card:card})"
          - "(how (do i|do we|am i (supposed|meant) to) do (that|this)|what do you mean|i don't (understand|get) (that|this|the) card)"
          - "(can|may) (i|we) (use (a|my|our) hand[s] [(for (that|this)|to hold it)]|hold (it|the card) with (a|my) hand)"
      - sentences:
          - "(what does (<whose>|my|our) [{nth:number}] card mean|[<could_you>] explain (<whose>|my|our) [{nth:number}] card)"
        metadata: {about: speaker}
  ask_rule:
    data:
      - sentences:
          - "(does|did) (that|this|it) [still] count [for {player}]"
          - "does <whose> [{nth:number}] card [still] count"
          - "(is (that|this) (allowed|legal|cheating|against the rules)|is {player} cheating|let's vote [on (it|that)])"
        slots: {rule: dispute}
      - sentences:
          - "(can|may) (i|we|you|he|she|they|{player}) use [(my|our|your|his|her|their|a)] (clothes|clothing|sleeve|shirt|collar|hat|glasses|sock) [to hold (a|the) card]"
          - "(can|may) (i|we|you|he|she|they|{player}) (tuck|put|stick|slip) (it|(a|the) card) (in|into|under) (my|your|his|her|their|a) (clothes|clothing|sleeve|shirt|collar|hat|glasses|sock|pocket)"
          - "(can|may) (clothes|clothing|[(my|a)] (sleeve|shirt|collar|hat)) hold (a|the) card"
          - "(is|are) (clothing|clothes) allowed"
        slots: {rule: clothing}
      - sentences:
          - "((can|may) (i|we|you|he|she|they|{player})|(am i|are we|are you|is {player}) allowed to) (move|(change|switch) (position|positions|hands))"
          - "is (moving|changing position) allowed"
          - "((can|may) (i|we)|am i allowed to) (use (my|the) other hand|swap hands|stand up|sit down|adjust|readjust|shift)"
        slots: {rule: position}
      - sentences:
          - "does ((a|one) (moment|second)|a [(moment's|short|brief|quick|little)] (lapse|slip)) count"
          - "does (it|that) count if (it was [(only|just)]|(i|he|she|they|you) [(only|just)] let go) [for] a (moment|second)"
          - "what if (it was|it's) (only|just) [for] a (moment|second)"
          - "what (happens if|if) (i|you|we) (drop (it|a card|my card)|let go|slip)"
        slots: {rule: lapse}
      - sentences:
          - "(am i|are we|are you|is {player}) allowed to (drink|talk|laugh|scratch|lean|use (my|both) hand[s])"
        slots: {rule: wording}
      - sentences:
          - "(what (is|are)|what's|explain|how (does|do)) [the] sadistic [(variant|version|game|mode)] [work]"
        slots: {rule: sadistic}
      - sentences:
          - "((what is|what's|explain) [the] classic [(variant|version|game|mode)]|what does classic mean)"
          - "(what's|what is) the difference between (classic and sadistic|sadistic and classic)"
        slots: {rule: classic}
      - sentences:
          - "(explain|how do) [the] teams [work]"
        slots: {rule: teams}
      - sentences:
          - "(what (is|are)|what's|explain) [(a|an|the)] {card_colour:rule} card[s]"
          - "what (does|do) [(a|an|the)] {card_colour:rule} (card|cards|ones) (mean|do)"
  limit_cards:
    data:
      - sentences:
          - "{player} (can't|can not) <with_it> <their> {body_part:limit}"
          - "({player}( has| has got|'s got)|<several_players> [(both|all)] have) <ill> {body_part:limit}"
          - "{player}[('s| has)] <harmed> <their> {body_part:limit}"
          - "(no {body_part:limit} (cards|stuff)|nothing with [the] {body_part:limit}) [for {player}]"
          - "no cards (for|that use|with) [(the|your)] {body_part:limit}"
          - "(no|[<lets_use>] without [the]|[<lets>] (leave out|remove|take out|skip) [the]) {card_kind:limit} [for {player}]"
          - "leave [the] {card_kind:limit} out"
      - sentences:
          - "i (can't|can not) <with_it> my {body_part:limit} [(that far|very (well|far)|above my head)]"
          - "((i have|i've got|i have got) <ill>|cramp in my) {body_part:limit}"
          - "(i|i've) [just] had [a] {body_part:limit} (surgery|operation|replacement)"
          - "(i only have one|i'm missing (my|a|an)|i (have no|don't have [(any|the)]) use of my) {body_part:limit}"
          - "(avoid|mind|go easy on|careful (of|with)|no cards (with|for)) my {body_part:limit}"
          - "(i|i've) <harmed> my {body_part:limit}"
          - "(no {body_part:limit} (cards|ones|stuff) for me|nothing with my {body_part:limit})"
        slots: {own: true}
        metadata: {about: speaker}
      - sentences:
          - "(my|{player}'s|{player} says (his|her)) {body_part:limit}<ails>"
          - "(that|this|it) (hurts|is hurting) my {body_part:limit}"
          - "(ow|ouch) my {body_part:limit}"
        slots: {pain: true}
        metadata: {about: speaker}
      - sentences:
          - "((i'm|i am|{player}( is|'s)) (in a wheelchair|on crutches)|(i use|{player} uses) a wheelchair|(i|{player}) can't (stand [up]|walk)|i (have|need) to stay seated)"
        slots: {limit: legs}
        metadata: {about: speaker}
      - sentences: ["<several_players> (are [(both|all)] (in wheelchairs|on crutches)|use wheelchairs)"]
        slots: {limit: legs}
      - sentences: ["(i'm|i am|{player}( is|'s)) blind"]
        slots: {limit: eyes}
        metadata: {about: speaker}
      - sentences:
          - "(i'm|i am|{player}( is|'s)) pregnant"
        slots: {limit: hard}
        metadata: {about: speaker}
      - sentences:
          - "((i|we) don't|{player} doesn't) (want to (be touched|touch (anyone|anybody|people|{player:other}))|like (being touched|touching [people])|want (anyone|anybody|people) touching (me|her|him))"
          - "((i'm|i am|{player}( is|'s)) not (comfortable|okay)|i'd rather not be) [with] (touching [(people|anyone)]|being touched|touched|[physical] contact)"
          - "((i'd rather|i want) (nobody|no one) (touched|touching|to touch) me|(nobody|no one) touch me)"
          - "(don't touch me|no [physical] contact [cards])"
        slots: {limit: touching}
      - sentences:
          - "[<lets_use>] [(only|just)] [the] (easy|children's|kids) cards [only] [for {player}]"
          - "(we're|we are) playing with (children|kids)"
        slots: {limit: hard}
  name_side:
    data:
      - sentences: ["[(it's|just)] [(the|my|his|her)] {side} [(one|side|sides|of them|<arm>|<hand>|<leg>|<foot>)]"]
  allow_cards:
    data:
      - sentences:
          - "{player} can (use|move) <their> {body_part:limit} again"
          - "{player}'s {body_part:limit} (is|are) (better|fine again)"
          - "(with|allow|include|bring back|put back) [the] {card_kind:limit} [for {player}] [again]"
      - sentences: ["(my {body_part:limit} (is|are) (better|fine again)|i can (use|move) my {body_part:limit} again)"]
        metadata: {about: speaker}

  # With the bought box.
  tell_card:
    data:
      - sentences:
          - "[(it's|it is|i (drew|got|have)|i've got|we (drew|got)|that's)] [(a|an)] {card_colour:colour} [(card|one)]"
          - "{player} (drew|got|has) (a|an) {card_colour:colour} (card|one)"
      - sentences:
          - "[(it's|it is|i (drew|got|have)|i've got|we (drew|got))] [a] blue card {action}"
        slots: {colour: blue}
  card_drawn:
    data:
      - sentences:
          - "[(i'm|i am|we're|we are)] done"
          - "next [player]"
          - "(i|we) (have|'ve) drawn [a card]"
          - "(i've|we've) drawn [a card]"

  # Before a game, or in place of a yes to the rematch.
  choose_variant:
    data:
      - sentences:
          - "<lets_now> [the] classic [(one|game|variant|version|rules|mode)] [<with_deck>] [<this_time>]"
          - "<lets_now> [(the|a)] (normal|regular|standard|ordinary) (game|variant|version|rules|mode) [<this_time>]"
        slots: {variant: classic}
      - sentences:
          - "<lets_now> [the] (classic|normal) [game] [(in|with)] teams [<with_deck>] [<this_time>]"
        slots: {variant: classic, teams: true}
      - sentences:
          - "<lets_now> [the] sadistic [(one|game|variant|version|rules|mode)] [<with_deck>] [<this_time>]"
        slots: {variant: sadistic}
      - sentences:
          - "<lets_now> [the] sadistic [(game|variant|version)] [(in|with|and)] teams [<with_deck>] [<this_time>]"
        slots: {variant: sadistic, teams: true}
  make_teams:
    data:
      - sentences:
          - "<lets_now> ([(in|with|as)] teams [of {team_size:size}]|in pairs|[(in|with)] {team_size:count} teams) [<this_time>]"
          - "<several_players> (are (a|one) team|are together|play together|against the (rest|others))"
      - sentences:
          - "<lets_now> (no teams|without teams|everyone (alone|for themselves)) [<this_time>]"
        slots: {size: 1}
  choose_deck:
    data:
      - sentences:
          - "(<lets_now> [with]|we have|we've got) (the [(real|bought)] box|[the] (real|bought) cards) [<this_time>]"
        slots: {deck: box}
      - sentences:
          - "<lets_now> [with] {named_deck:deck} [<this_time>]"
      - sentences:
          - "<lets_now> [with] your cards"
        slots: {deck: guru}
      - sentences:
          - "[(<lets_use>|shuffle|mix)] [with] both decks [together]"
        slots: {deck: both}
      - sentences:
          - "(<lets_now> [with]|we have|we've got) ((our|my) [own] (deck|cards)|[(the|our)] (home made|homemade) (deck|cards)) [<this_time>]"
        slots: {deck: own}
  # {keyword} is the name of a file in the data folder's decks/.
  own_deck:
    means: choose_deck
    data:
      - sentences:
          - "<lets_now> [with] ((the [deck called]|(our|my) [own]) {keyword:file} [(deck|cards)]|{keyword:file} (deck|cards)) [<this_time>]"
          - "<lets_use> {keyword:file}"
      - sentences:
          - "[(<lets_use>|shuffle|mix)] [(the|our|my)] {keyword:file} [(deck|cards)] (and|with) (the guru (deck|cards)|your cards)"
        slots: {mixed: true}
  reset_score:
    data:
      - sentences: ["[(<could_you>|<lets>)] (reset|clear) the score[s]"]
  list_decks:
    data:
      - sentences:
          - "((what|which) decks (are there|do (you|we) have|have (you|we) got|can we (use|play))|[<could_you>] list (the|our|your) decks|<lets_now> [with] (another|a different) deck)"
  house_rule:
    data:
      - sentences:
          - "[<lets_use>] [with] the (reach|spot) rule"
          - "[we (have to|must)] touch (a|the) spot [to draw]"
        slots: {reach: true}
      - sentences: ["(no|without the) (reach|spot) rule"]
        slots: {reach: false}
      - sentences:
          - "(allow|with|keep) [the] impossible cards"
          - "no fair cards"
        slots: {fair: false}
      - sentences: ["(no|without [the]) impossible cards"]
        slots: {fair: true}

  # In set-up alone.
  plain_variant:
    means: choose_variant
    data:
      - sentences: ["[<lets_use>] [the] (normal|regular|standard|ordinary) [one]"]
        slots: {variant: classic}
  name_deck:
    means: choose_deck
    data:
      - sentences: ["[the] {keyword:file} [one]"]
      - sentences: ["[the] guru [one]"]
        slots: {deck: guru}
      - sentences: ["[the] original [one]"]
        slots: {deck: original}
  keep_purple:
    data:
      - sentences:
          - "[<yes_word>] keep (them|purple|the purple (cards|ones)) [in]"
          - "[<yes_word>] (leave them in|(we want|we'll (take|have|keep)|include|[let's] use) (them|purple|the purple (cards|ones)))"
        slots: {keep: true}
      - sentences:
          - "[<no_word>] [<lets>] ((leave|take) (them|the purple (cards|ones)) out|[do] without [them]|(skip|drop|lose|ditch|remove|get rid of) (them|those))"
          - "[<no_word>] <beginners>"
        slots: {keep: false}
  have_spares:
    means: "yes"
    data:
      - sentences: ["[<yes_word>] [(we've got|i've got|we have|i have|we can use|we'll use|got|there's)] [(some|loads of|plenty of)] <spares> [([right] here|will do)]"]
  "no":
    data:
      - sentences:
          - "[<no_word>] (i|he|she|we) (didn't|never) (drop it|dropped it|let go|move|moved)"
          - "[<no_word>] ((i'm|he's|she's) (not out|still holding [(it|on)])|i've still got it|it (didn't fall|never fell|is still there))"
          - "[<no_word>] (we|i) (don't have any|haven't got any|have no) <spares>"
  beginners:
    data:
      - sentences: ["<beginners>"]
        slots: {limit: purple}

# common.yaml explains these.
clues:
  draw_card:
    - {needs: ["(give|get|have|take|pick|pull|flip|grab|want|wants|need|needs|like|send|throw|chuck|show|read|turn|bring on|ready for|time for|fancy)", "((a|an|another|next|new|my next|one more|fresh|top) [(nice|easy|good)] card|(next|another|new) one|for (my|her|his) card)"], takes: ["(to|would|will|going|deck|pile)", "{player}"], unless: "(different|who|whose|he|she|have you|do you|has|have to|<start> i have|again|instead|not (that|this)|have another one|(get|grab) (me|you) another)"}
    - {likely: true}
  give_card:
    - {likely: true, takes: ["{player}['s]", "{hand_card:card}", "{card_colour:colour}", "{keyword}"], ask: true}
  describe_card:
    - {needs: ["({card_colour:colour}|{keyword}[s])", "[to] {player}['s]"], takes: ["(give|giving|gets|deserves|will|going to|would|to)"], unless: "(what|what's|read|repeat|which|{hand_card}|look|looks|your|his|her|can't|bad|<pain>)"}
    - {needs: ["{player}['s]", "(getting|gets|give|have|stick|for|to|on)", "<described>"], unless: "(what|what's|which)"}
    - {needs: ["({card_colour:colour}|{keyword}[s]) (one|card|thing)"], takes: ["(give|pick|choose|will)"], unless: "(what|what's|read|repeat|which|is|looks|sounds|was)"}
  player_out:
    - {needs: ["({player}['s]|<several_players>|i|i'm|i've|me|we're) [(is|am|has|have|are|you're|you)] [(just|so|totally|definitely|now|officially|well and truly|clearly|completely|also|both)] (out|eliminated|done for|toast|a goner|finished|knocked out|tap out|tapping out|(give|gives|giving|given|gave) up|surrender|forfeit|concede|lose|loses|<slipped>|dropped|moved|broke|wobbled|forgot to)"], takes: ["(of the game|pose|position|saw|floor|{body_part:part})"], unless: "(out (of (breath|practice|it|here|my|a|an|your|his|her)|of <spares>|on|for|with|to|tonight|there)|<start> (is|was|am|are|has) ({player}|i|we)|(we're|we are|i'm) out of|track|count|my drink)", about: speaker}
    - {needs: ["<start> (there goes (my|the) card|there it goes|i'm (done|gone|dead)|game over for (me|{player})|(bye bye|bye|goodbye) {player}|out you go {player}|knock {player} out) <end>"], about: speaker}
    - {likely: true, takes: ["({player}['s]|<several_players>)"], about: speaker}
  step_away:
    - {needs: ["{player}['s] [(has|is|just|has just)] ((gone|went|nipped|popped|off|going|needs to go|has to go) (to (the <toilet>|the kitchen|the door|(get|answer|fetch) (the|a|some|more) (door|phone|pizza|food|drink[s]|beer[s])|take a call)|outside|for a (smoke|cigarette|wee|pee))|(getting|fetching) (a drink|drinks|the door|the pizza)|(not|isn't) (here|at the table) (right now|at the moment|just now)|(left|out of) the room|(will|'ll) be [right] back|needs a (minute|break|breather))"], takes: ["(to|will|skip|him|her)"], unless: "(yesterday|tomorrow|always|for good|home|<pain>|<queasy>)"}
    - {needs: ["((skip|pass over|don't wait for) {player}|skip {player}'s (turn|go)|{player}['s] (misses|skips|sits out) (a|this|his|her) (turn|go))"], takes: ["(to|for now|<elsewhere>)"], unless: "(card|(don't|not|never|why|you) skip|stop)"}
  come_back:
    - {needs: ["{player}['s] [(is|has|just|came|got|come)] [(finally|now)] (back <end>|back (from|at|now|with us)|returned|here <end>)"], takes: ["(from|<toilet>)"], unless: "(<start> is|when|not|isn't|yet|<pain>|<bad>)"}
  change_seats:
    - {needs: ["{player}['s] [(is|has|now|will|should|wants to|goes)] [now] [(sit|sits|sitting|sat|moved|moves|move|moving)] [(in|now)] between {player} and {player}"], takes: ["(to|will)"], unless: "(was|used to|if|not)", slots: {seat: between}}
    - {needs: ["({player} and {player} [(have|are|just|will|want to)] (swap|swapped|swapping|switch|switched|switching|trade|traded|trading|change|changed|changing) (seats|places|chairs)|(swap|switch) {player} (and|with) {player}[('s (seats|places))] <end>)"], takes: ["(to|will)"], unless: "(card|cards|if|not|should)", slots: {seat: swap}}
  last_round:
    - {needs: ["(finale|sudden death|(last|final) round|wrap (it|this|things) up|(call it|make it|settle for|agree on) a (draw|tie)|share the win)"], takes: ["(to|will|would)"], unless: "(drinks|beers|bar|season|series|won|was|in the|of the|not|no|don't)", slots: {complaint: true}}
    - {needs: ["(this|it|game|it's) [is] [(really|just)] (dragging|(taking|takes|going on) [(way|far|a bit)] (too long|forever|ages)|never (ends|going to end))"], takes: ["(to|never)"], unless: "(pizza|food|delivery|oven|he|she)", slots: {complaint: true}}
  set_rule:
    - {needs: ["((make|give us|want) [(it|this|things|some)] [<a_bit>] (harder|tougher|more difficult)|(harder|tougher) cards)"], unless: "(don't|not|no|for (me|yourself|him|her))", slots: {harder: true}}
    - {needs: ["(this|it|game|cards) [(is|are)] [(way|far|much)] too easy"], slots: {harder: true}, ask: true}
    - {needs: ["(<lets_use>|turn on|switch on|house rule) [the] revenge"], unless: "(no|not|without|want|my)", slots: {revenge: true}}
  change_filling:
    - {needs: ["(impossible|not [(physically|even)] possible|can't be done|can't reach)"], takes: ["physically"], slots: {refusal: true}, ask: true, urgent: true}
  swap_card:
    - {needs: ["<pain>"], takes: ["{player}['s]"], unless: "({body_part}|(doesn't|does not|don't|didn't|not|no|won't|never|can't) [(really|even|in|that|a)] <pain>|nothing <pain>|(such|what|is|was|being) a pain|sore loser|pain in the|feelings|to watch|laughing|going to hurt|will hurt|looks|must|tomorrow|does (it|that) hurt|my (mum|dad|mom|nan|sister|brother|wife|husband|friend|dog|cat|wallet|pride|brain)['s])", about: speaker, urgent: true}
    - {needs: ["((not|don't feel|doesn't feel|isn't) [(really|very|that|at all)] (comfortable|comfy|safe|okay with|okay doing|happy (with|doing|about))|(don't|doesn't|do not) (want to do <this_card>|want to <end>|consent)|(rather|prefer) not [to] (do <this_card>|<end>)|refuse [to do <this_card>] <end>|not doing (that|this|it)|won't do (that|this|it)|(makes|making) me (uneasy|nervous|anxious|feel)|don't like (this|that|it) <end>|something (popped|clicked|went|snapped)|stings|burns|a stitch|charley horse|(tweaked|tore|torn|twisted) something|too much of a (stretch|strain)|my scar|seizing up|going to (pull something|do myself)|too (personal|intimate|close|much for me|hard for me)|crosses a line|(feel|feeling) (unsafe|weird about)|pulled (a muscle|something))"], takes: ["{player}['s]"], unless: "(touch|touching|touched|contact|chair|seat|sofa|{body_part})", about: speaker, urgent: true}
    - {needs: ["(swap|switch|replace|exchange|trade|change|skip|veto|redraw|pass on|get rid of|ditch|bin)", "(card|one|it|this|that|mine)"], takes: ["{player}['s]", "(to|would|will)"], unless: "(seats|places|hands|sides|off|on <end>|skip {player} <end>)"}
    - {needs: ["((different|easier|gentler) (card|one)|(another|other|new) (card|one) instead|(something|anything) (else|easier|different|gentler)|not (that|this) (one|card)|(don't|do not) want (this|that) (card|one)|redraw|a swap|a replacement)"], takes: ["(to|would|will|any chance)", "{player}"]}
    - {needs: ["(<start> (ow|ouch|oww|owww|ouchie|owie|yeow|yow|owch) <end>|killing me|too (hard|difficult)|don't like (this|that) (one|card))"], unless: "({body_part}|you're)", about: speaker, ask: true}
    - {likely: true, takes: ["{player}['s]"], about: speaker, urgent: true}
  limit_cards:
    - {needs: ["(my|{player}'s|his|her|the|i've|i have|i|i'm|{player}|in|no|<start> [a] <bad>)", "{body_part:limit}['s]", "(<pain>|<bad>|<harmed>|<ailment>|(can't|can not|shouldn't|not (supposed|allowed|able) to|unable to) [really] <with_it>)"], takes: ["{player}['s]"], unless: "((doesn't|does not|don't|not|no longer|isn't) [(really|even)] (<pain>|<bad>)|(broke|pulled) (the|his|her|my) (pose|card|rule)|pain in the (neck|back)|my (mum|dad|mom|nan|gran|grandma|sister|brother|wife|husband|friend|dog|cat|boss)['s]|going to|tomorrow|(go|come|take it|take that|i'm|we're|be) back|laughing)", slots: {pain: true}, about: speaker, urgent: true}
    - {needs: ["(ow|ouch|oww|careful (of|with)|mind|watch|go easy on|(nothing|no cards|no poses|no card) (with|involving|for|on|using|that (uses|needs|involves|use|need|involve))|(keep|stay) [(it|them|cards)] (off|away from)|don't (make me|ask me to) <with_it>|spare|avoid|leave out|anything (with|involving)|not with) [(my|{player}'s|his|her|the)] {body_part:limit}"], takes: ["{player}['s]"], about: speaker, urgent: true}
    - {needs: ["(my|{player}'s) [(poor|bloody)] {body_part:limit}['s]", "(ow|ouch|oww|owww|popped|clicked|cracked|locked|seized|seizing|burning|throbbing|pulling|pinching|spasming|giving (out|way|me)|no use|any use|out of (it|action|this|bounds)|off limits|alone|not up to|no good|(won't|doesn't|don't|can't) (go|do that|manage|handle|cope|reach|move|straighten|lift))"], takes: ["{player}['s]"], slots: {pain: true}, about: speaker, urgent: true}
    - {needs: ["((only (have|has|got|use)|blind in|use of) one|(missing|lost|no) [(a|an|two|some|my|his|her)]) {body_part:limit} <end>"], takes: ["{player}['s]"], unless: "(no hands|lost my head|no back)", about: speaker, urgent: true}
    - {needs: ["(<start> my [poor] {body_part:limit} <end>|{body_part:limit}['s] [(is|are|has)] (killing|on fire|screaming))"], slots: {pain: true}, about: speaker, ask: true, urgent: true}
    - {needs: ["(my|{player}'s|one|a|both|two|<start>) {body_part:limit}['s]", "(can't|can not|won't|unable|killing|kills|murder|pop|snap|flare|flaring|digging|pulls|(gave|give|gives) (out|way)|went in|not (happy|good|great|right|working)|doing my|taped|strapped|blind|born without|out of action|gentle|careful|easy on|exclude|limited|damaged|oof|yeow|yikes|protect|rest)"], takes: ["{player}['s]"], unless: "(feel|see|believe|hold|keep|reach|scratch|itch|itches|find|stop|tell|remember|card|drink|sleep|asleep|laughing|(go|come|get) back|you)", slots: {pain: true}, about: speaker, ask: true, urgent: true}
    - {needs: ["(no|without|skip|can't do|not) [(more|any|the)] {body_part:limit} (cards|card|ones|stuff|things|poses)"], takes: ["{player}['s]"], about: speaker, urgent: true}
    - {needs: ["(wheelchair[s]|crutches|walking stick|can't (stand up|stand <end>|stand for|walk|get (up|down)|kneel|balance|squat|crouch)|stay (seated|sitting))"], takes: ["{player}['s]"], slots: {limit: legs}, about: speaker, urgent: true}
    - {needs: ["(pregnant|expecting a baby|vertigo|disabled|disability|arthritis|mobility|fibromyalgia|hypermobile|hypermobility|osteoporosis|parkinson's|(had|after|from) [(an|my|her|his)] (surgery|operation|stroke|c section))"], takes: ["{player}['s]"], unless: "({body_part}|sister|friend|wife|cousin|dog|cat)", slots: {limit: hard}, about: speaker, urgent: true}
    - {needs: ["(go easy on|be gentle with) {player}"], slots: {limit: hard}, ask: true}
    - {needs: ["(carpal tunnel|(can't|can not) (grip|make a fist))"], takes: ["{player}['s]"], slots: {limit: hands}, about: speaker, urgent: true}
    - {needs: ["(rotator cuff|tennis elbow|in a sling|one armed)"], takes: ["{player}['s]"], slots: {limit: arms, side: open}, about: speaker, urgent: true}
    - {needs: ["((i'm|am|is|are|{player}'s|he's|she's|<start> {player}) [(both|legally|partially|almost|nearly)] blind <end>|(visually|sight) impaired|partially sighted|low vision)"], takes: ["{player}['s]"], unless: "(you|love|ref|referee|host)", slots: {limit: eyes}, about: speaker, urgent: true}
    - {needs: ["(whiplash|migraine|headache)"], takes: ["{player}['s]"], unless: "(giving me|gives me|give me)", slots: {limit: neck}, about: speaker, urgent: true}
    - {needs: ["(acl|meniscus|achilles|gout|bunions|amputee|prosthetic|prosthesis|walker|zimmer frame|a cane)"], takes: ["{player}['s]"], unless: "{body_part}", slots: {limit: legs}, about: speaker, urgent: true}
    - {needs: ["(i have|i've got|i get|{player}( has|'s got| gets))", "(in|with) (my|his|her|both|the|one) {body_part:limit} <end>"], unless: "(card|cards|itch|drink|beer|glass|phone|hand <end>|hands <end>|head <end>|to)", about: speaker, urgent: true}
    - {needs: ["(sciatica|slipped disc|herniated|scoliosis|backache|hernia|can't (bend|twist|lean) (over|down|forward|much|<end>)|no (twisting|bending))"], takes: ["{player}['s]"], slots: {limit: back}, about: speaker, urgent: true}
    - {needs: ["(touch|touching|touched|touches|touchy|contact|personal space|my space|physical stuff|hands away|hugs|hugging|hands off|hands to (myself|yourself|yourselves|ourselves)|hold hands|holding hands)", "(no|not|don't|doesn't|without|nothing|nobody|no one|stop|hate|hates|uncomfortable|skip|leave out|take out|remove|avoid|need my|hands off|hands to|won't|keep|can't|dislike|weird|a thing about|problem|issue|uneasy)"], unless: "((touch|touching|touched|touches) (the|that|it|his|her|your|my (drink|beer|wine|phone|glass|crisps|food|card))|(isn't|is not|'s not|you're not|aren't|are not) touching <end>|in touch|eye contact)", slots: {limit: touching}, urgent: true}
    - {needs: ["(no|without|skip|remove|leave out|take out|get rid of|lose|ditch|don't want) [(more|any|the|all the)] {card_kind:limit}"], takes: ["for {player}"]}
    - {beside: true, needs: ["({body_part:limit}|{card_kind:limit})"], takes: ["(<bad>|<pain>|<ailment>|<with_it>)", "{player}['s]", "(no|can't)"]}
    - {likely: true, needs: ["(touch|touching|touched|touches|touchy|toucher|contact|hug|hugs|hugging|hugger|tactile|space|boundaries|distance|hands (off|on|to)|(hold|holding) hands|hand holding|partner|neighbour|(other|with|to|near) (people|players|anyone|anybody|others))"], slots: {limit: touching}, urgent: true}
    - {likely: true, needs: ["{body_part:limit}[('s|s)]"], takes: ["{player}['s]"], slots: {pain: true}, about: speaker, urgent: true}
    - {likely: true, needs: ["(stand|standing|seated|sitting|kneel|kneeling|balance|balancing|chair|feet|walk|walking)"], takes: ["{player}['s]"], slots: {limit: legs}, about: speaker, urgent: true}
    - {likely: true, needs: ["(i|i'm|i've|my|me|{player}['s]|he's|she's|no|only)"], takes: ["{player}['s]"], slots: {limit: hard}, about: speaker, urgent: true}
  allow_cards:
    - {beside: true, needs: ["({body_part:limit}|{card_kind:limit})"], takes: ["{player}['s]"]}
  name_side:
    - {needs: ["{side}"], unless: "(all right|left and right)"}
  list_cards:
    - {likely: true, takes: ["{player}['s]"], about: speaker}
  read_card:
    - {needs: ["(what|what's|read|remind|repeat|tell|hear)", "(the|that) (last|latest|previous) (card|one)"], takes: ["(did|say|drew|tell)"], slots: {latest: true}}
    - {likely: true, needs: ["(my|{player}'s) {nth:number}"], about: speaker}
    - {likely: true, slots: {latest: true}}
  list_all_cards:
    - {needs: ["(what|what's|read|list|recap|remind|tell|through|over)", "(everyone's|everybody's|(everyone|everybody) (has|have|got|is doing|doing|holding)|all [of] [(the|our)] cards)"], takes: ["(tell|run|to)"]}
  who_is_in:
    - {likely: true}
  ask_score:
    - {needs: ["(what|what's|tell|read|give)", "(score|scores|tally|standings|leaderboard|ranking)"], takes: ["(tell|so far|tonight)"], unless: "(match|football)"}
    - {needs: ["(who|who's) [(was|is|got|took|came|finished)] [in] {place} (place|<end>|in (the last|that) (game|round))"], takes: ["(was|came)"], unless: "((who's|who is) first|race|match|league)"}
  explain_card:
    - {needs: ["(what|what's)", "(that|this|it|card)", "(mean|means)"], takes: ["(to|did)"], unless: "({card_colour}|{player}['s])"}
  ask_rule:
    - {needs: ["(can|may|allowed|okay|count|counts)", "(clothes|clothing|sleeve|shirt|collar|hat|glasses|sock|pocket|jumper|hair|headband|hood)"], takes: ["(to|if)"], unless: "(borrow|pass|where|nice)", slots: {rule: clothing}}
    - {needs: ["((can|may|could) (i|we|he|she|{player})|allowed to|okay (to|if i))", "(move|switch|change|swap|shift|adjust|readjust|stand|sit|other) [(my|his|her)] [(hand|hands|position|positions|arm|arms|sides|legs|up|down)]"], unless: "(card|this|that|it <end>|seats|places|next to)", slots: {rule: position}}
    - {needs: ["(does|do|would|will|did) [(it|that|this)] [still] count"], unless: "(moment|second|sec|briefly)", takes: ["(if|when)", "(drop|falls|slips|fall|slip|touches)", "{player}['s]"], slots: {rule: dispute}}
    - {needs: ["((does|do|would|will|did) [(it|that|this)] [still] count|what [happens] if|am i out if|are you out if)"], takes: ["(if|when)", "(drop|falls|slips|fall|slip|touches)"], slots: {rule: lapse}}
    - {needs: ["(allowed|legal|is it okay (to|if)|against the rules|is (that|this|it) cheating|(do|does) (i|we|it|he|she|the card|{player}) (have|need) to|how long do)"], takes: ["(to|if|when)"], unless: "(not allowed|aren't allowed)", slots: {rule: wording}}
    - {likely: true, slots: {rule: wording}}
  choose_variant:
    - {needs: ["sadistic"], unless: "(classic|what|what's|how|you|you're|was|is|that's|so|such|too|<no_word>|enough)", takes: ["(to|will|would)"], slots: {variant: sadistic}}
  list_decks:
    - {needs: ["(<lets_use>|what|which)", "(deck|decks)"], unless: "(of cards|got a|have a)"}
  plain_variant:
    - {needs: ["(classic|normal|regular|standard|ordinary|basic|simple|nice)"], unless: "sadistic", takes: ["(to|will|would)"], slots: {variant: classic}}
    - {needs: ["(sadistic|mean|evil|nasty|cruel)"], unless: "(classic|what|what's|i mean)", takes: ["(to|will|would)"], slots: {variant: sadistic}}
  keep_purple:
    - {needs: ["(keep|include|leave (them|those|purple) in|(put|throw|chuck) (them|those) in|with (them|purple)|want (them|purple|those)|sounds (fun|good|great)|bring|love|all (of them|the cards|in))"], takes: ["(purple|purples|to|will|would)"], unless: "(simple|easy|out|<no_word>)", slots: {keep: true}}
    - {needs: ["(out|without|skip|drop|ditch|lose|remove|rid|simple|easy|beginners|first time|never played|new to|kids|children|don't (want|need|bother))"], takes: ["(purple|purples|to|will|would|leave)"], unless: "(<yes_word> keep|what|what's)", slots: {keep: false}}
  have_spares:
    - {needs: ["<spares>"], takes: ["(will|to)"], unless: "(<no_word>|none|what|which|why|how|out of)"}
