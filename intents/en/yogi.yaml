# What players may say in Yogi Guru, as hassil templates.
# In a block that is about the speaker, a sentence that names no player makes the host find out who.
language: en

action_lead_ins: [before drawing, before i draw, before you draw, before drawing a card]

lists:
  game:
    values:
      - {in: "(yogi [guru]|yoga guru|yogi gurus)", out: yogi}
  hand_card:
    values:
      - {in: "([the] first [(card|one)]|(card|number) one)", out: first}
      - {in: "([the] second [(card|one)]|(card|number) two)", out: second}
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
  card_colour:
    values: [green, orange, blue, purple]
  body_part:
    values:
      - {in: "left (arm|shoulder|elbow)", out: left arm}
      - {in: "right (arm|shoulder|elbow)", out: right arm}
      - {in: "(arms|arm|shoulders)", out: arms}
      - {in: "left (hand|wrist)", out: left hand}
      - {in: "right (hand|wrist)", out: right hand}
      - {in: "(hands|hand|fingers)", out: hands}
      - {in: "left (leg|knee|hip)", out: left leg}
      - {in: "right (leg|knee|hip)", out: right leg}
      - {in: "(legs|leg|knees|knee)", out: legs}
      - {in: "left (foot|ankle)", out: left foot}
      - {in: "right (foot|ankle)", out: right foot}
      - {in: "(feet|foot|ankles)", out: feet}
      - {in: "(neck|head)", out: neck}
      - {in: back, out: back}
      - {in: eyes, out: eyes}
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
  action:
    wildcard: true

expansion_rules:
  a_card: "(a|another|one|the next|my|my next|our|a new|the|the top) card"
  from_pile: "from the (left|right|other|first|second) [(pile|deck|holder|stack|one)]"
  can_i: "(can|could|may) (i|we) [please]"
  several_players: "{player} [{player}] [{player}] [{player}] and {player}"
  slipped: "(dropped (it|a card|the card|(his|her|their|my) card)|let go|messed up|failed|lost)"
  lets_use: "(<lets> (play|use|do|have)|play|use|we want|we'd like|make it)"
  beginners: "(we're|we are) beginners"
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
          - "[<could_you>] (give|deal|read) (me|us) <a_card>"
          - "(<could_you>|<can_i>) draw [(me|us)] [<a_card>] [<from_pile>]"
          - "<can_i> (have|get|take) <a_card> [<from_pile>]"
          - "(<lets>|i'll|i will|we'll|let me) (draw [<a_card>]|(take|have) <a_card>) [<from_pile>]"
          - "(i'd like|i would like|i want|we'd like) <a_card>"
          - "(take|pick|deal|pull) <a_card> [<from_pile>]"
          - "[a card] <from_pile>"
          - "(hit me|(i'm|we're) ready (for (a|my|the next) card|to draw))"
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
  player_out:
    data:
      - sentences:
          - "[(i think|looks like)] {player}( is|'s) [(definitely|so|totally|now)] (out [of the game]|eliminated)"
          - "<several_players> are [(both|all)] (out|eliminated)"
          - "{player} (you're|you are) out"
          - "{player} [just] <slipped>"
          - "{player} (can't draw|gives up)"
          - "({player}'s team|team {player}) is out"
          - "eliminate {player}"
          - "(i'm|i am|we're|we are) (out [of the game]|eliminated)"
          - "(i|we) (<slipped>|give up)"
        metadata: {about: speaker}
      - sentences:
          - "(i|we) (can't|can not) (draw [a card] [(any more|anymore)]|reach the (deck|cards|spot))"
        slots: {in_turn: true}
  change_filling:
    data:
      - sentences:
          - "[<could_you>] change (it|that|the blank|the answer)"
          - "(that's|that is|it's) (impossible|not possible|not what i said)"
          - "(i|we) can't do that"
          - "(pick|choose|try) something else"
  swap_card:
    data:
      - sentences:
          - "[(<could_you>|<can_i>)] (swap|replace|exchange) (it|that|this|(that|this|the|the last) card|(that|this) one)"
          - "[<could_you>] change (that|this|the) card"
          - "[(<could_you>|<can_i>)] (swap|replace|exchange|change) {player}'s [{nth:number}] card"
      - sentences:
          - "[(<could_you>|<can_i>)] (swap|replace|exchange) my card"
          - "[(<could_you>|<can_i>)] (swap|replace|exchange|change) (my|our) {nth:number} card"
        metadata: {about: speaker}
  list_cards:
    data:
      - sentences:
          - "what are ({player}'s|my|our) cards [again]"
          - "[<could_you>] (read|list|repeat|tell (me|us)|remind (me|us) of) [out] ({player}'s|my|our) cards [again]"
          - "(what|which) cards (does {player}|do (i|we)) (have|hold)"
          - "what (does {player}|do (i|we)) have [to do]"
          - "what (has {player}|have (i|we)) got"
          - "{player}'s cards"
        metadata: {about: speaker}
  read_card:
    data:
      - sentences:
          - "(what (was|is)|what's|[<could_you>] (read|repeat)) ({player}'s|my|our) {nth:number} card [again]"
          - "what (did|does) ({player}'s|my|our) {nth:number} card say"
        metadata: {about: speaker}
  list_all_cards:
    data:
      - sentences:
          - "[<could_you>] (read|list|repeat) [out] (all [of] [the]|everyone's|everybody's) cards"
          - "what are (all the|everyone's|everybody's) cards"
          - "who has (what|which cards)"
  who_is_in:
    data:
      - sentences:
          - "(who's|who is) (still in|still playing|left|out|winning)"
  ask_rule:
    data:
      - sentences:
          - "(can|may) (i|we|you|he|she|they|{player}) use [(my|our|your|his|her|their|a)] (clothes|clothing|sleeve|shirt|collar|hat|glasses|sock) [to hold (a|the) card]"
          - "(can|may) (i|we|you|he|she|they|{player}) (tuck|put|stick|slip) (it|(a|the) card) (in|into|under) (my|your|his|her|their|a) (clothes|clothing|sleeve|shirt|collar|hat|glasses|sock|pocket)"
          - "(can|may) (clothes|clothing|[(my|a)] (sleeve|shirt|collar|hat)) hold (a|the) card"
          - "(is|are) (clothing|clothes) allowed"
        slots: {rule: clothing}
      - sentences:
          - "((can|may) (i|we|you|he|she|they|{player})|(am i|are we|are you|is {player}) allowed to) (move|(change|switch) (position|positions|hands))"
          - "is (moving|changing position) allowed"
        slots: {rule: position}
      - sentences:
          - "does ((a|one) (moment|second)|a [(moment's|short|brief|quick|little)] (lapse|slip)) count"
          - "does (it|that) count if (it was [(only|just)]|(i|he|she|they|you) [(only|just)] let go) [for] a (moment|second)"
          - "what if (it was|it's) (only|just) [for] a (moment|second)"
          - "does that count"
        slots: {rule: lapse}
      - sentences:
          - "(what (is|are)|what's|explain|how (does|do)) [the] sadistic [(variant|version|game|mode)] [work]"
        slots: {rule: sadistic}
      - sentences:
          - "(explain|how do) [the] teams [work]"
        slots: {rule: teams}
      - sentences:
          - "(what (is|are)|what's|explain) [(a|an|the)] {card_colour:rule} card[s]"
  limit_cards:
    data:
      - sentences:
          - "{player} (can't|can not) (use|move|bend|lift) <their> {body_part:limit}"
          - "{player} has (a bad|a sore|a broken|an injured|bad|sore|hurt <their>) {body_part:limit}"
          - "no cards (for|that use|with) [(the|your)] {body_part:limit}"
          - "(no|[<lets_use>] without [the]|[<lets>] (leave out|remove|take out|skip) [the]) {card_kind:limit} [for {player}]"
          - "leave [the] {card_kind:limit} out"
      - sentences:
          - "i (can't|can not) (use|move|bend|lift) my {body_part:limit}"
          - "i have (a bad|a sore|a broken|an injured|bad|sore) {body_part:limit}"
        slots: {own: true}
        metadata: {about: speaker}
      - sentences:
          - "[<lets_use>] [(only|just)] [the] (easy|children's|kids) cards [only] [for {player}]"
          - "(we're|we are) playing with (children|kids)"
        slots: {limit: hard}
  allow_cards:
    data:
      - sentences:
          - "{player} can (use|move) <their> {body_part:limit} again"
          - "(with|allow|include|bring back|put back) [the] {card_kind:limit} [again]"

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

  # Before a game.
  choose_variant:
    data:
      - sentences:
          - "[<lets_use>] [the] (classic|normal|regular|standard|ordinary) [(one|game|variant|version|rules|mode)]"
        slots: {variant: classic}
      - sentences:
          - "[<lets_use>] [the] (classic|normal) [game] [(in|with)] teams"
        slots: {variant: classic, teams: true}
      - sentences:
          - "[<lets_use>] [the] sadistic [(one|game|variant|version|rules|mode)]"
        slots: {variant: sadistic}
      - sentences:
          - "[<lets_use>] [the] sadistic [(game|variant|version)] [(in|with|and)] teams"
        slots: {variant: sadistic, teams: true}
  make_teams:
    data:
      - sentences:
          - "[<lets_use>] [(in|with|as)] teams [of {team_size:size}]"
          - "[<lets_use>] in pairs"
          - "[<lets_use>] [(in|with)] {team_size:count} teams"
          - "<several_players> (are (a|one) team|are together|play together|against the (rest|others))"
      - sentences:
          - "(no teams|without teams|everyone (alone|for themselves))"
        slots: {size: 1}
  choose_deck:
    data:
      - sentences:
          - "([<lets_use>] [with]|we have|we've got) (the [(real|bought)] box|(our own|the real|real) cards)"
        slots: {deck: box}
      - sentences:
          - "[<lets_use>] [with] the original (deck|cards)"
        slots: {deck: original}
      - sentences:
          - "[<lets_use>] [with] (the guru (deck|cards)|your cards)"
        slots: {deck: guru}
      - sentences:
          - "[(<lets_use>|shuffle|mix)] [with] both decks [together]"
        slots: {deck: both}
  house_rule:
    data:
      - sentences:
          - "[<lets_use>] [with] the (reach|spot) rule"
          - "[we (have to|must)] touch (a|the) spot [to draw]"
        slots: {reach: true}
      - sentences:
          - "(allow|with|keep) [the] impossible cards"
          - "no fair cards"
        slots: {fair: false}
  keep_purple:
    data:
      - sentences:
          - "[<yes_word>] keep (them|purple|the purple (cards|ones)) [in]"
          - "[<yes_word>] leave them in"
        slots: {keep: true}
      - sentences:
          - "[<no_word>] ((leave|take) them out|without [them])"
          - "<beginners>"
        slots: {keep: false}
  beginners:
    data:
      - sentences: ["<beginners>"]
        slots: {limit: purple}
