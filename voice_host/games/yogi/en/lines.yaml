# What the host says in Yogi Guru. A phrase in double quotes is a suggestion to the players.
title: Yogi Guru
about: Yogi Guru is a party game, where cards twist you into ever sillier poses.
first: The most zen player starts. Who is that?
rules: >-
  Every card is an instruction that you keep until the end. Green is a pose. Orange is a pose with
  a spare card. Blue is something to do before each draw. Purple has a blank, which the player on
  your right fills in. Break any of them, and you're out. The last one in wins.
over: That game is over. Say "undo that" if it shouldn't be.
other_players: For a game with other players, say "let's play Yogi Guru".
unusable_file: I can't use the Yogi Guru deck that my settings name. My own cards will stand in.
deck_language: This deck is in English, so I'll speak English.

opening:
  welcome: Welcome to Yogi Guru!
  classic: Each card is a pose, and you hold them all. Last one in wins.
  sadistic: On your turn, give one of your two cards away. The victim holds that pose to the end.
  teams: A team draws one card for each member. Anyone in the team may keep any card.
  sadistic_teams: A team gets a card for each member. Any of them may keep it.
  box: Use your real cards, and tell me each one's colour.
  reach: "House rule: agree on a spot on the table. You must touch it to draw."
  out: If you slip, say "I'm out". If anything hurts, say "swap that card".
  spares: Have some spare cards or beer mats ready, or say "no orange cards".
  again:
    - Shake it out, everyone. Fresh deck!
    - Untangle yourselves. Here we go again!

recalled:
  ways: "As before: {ways}."
  limits: "Still {kinds}{whom}."
way:
  reach: the reach rule
  unfair: impossible cards too
  revenge: the revenge rule
  harder: hard cards first
deck:
  guru: the guru deck
  original: the original deck
  box: the bought box
  own: "{name}"
team:
  name: Team {captain}
  many: "{team} is {names}."
  one: "{names} plays alone."
  none: There are no teams. It's everyone for themselves.
score:
  place: {one: "{name} has {wins}.", many: "{name} have {wins} each."}
  win: one win
  wins: "{count} wins"
  reset: A new game, and the score is back to nothing.
  none: Nobody here has won a game yet.
  last: "{name} won the last game."
  then: Then {name}.
place:
  is: "{name} came {place}."
  nth: {n1: first, n2: second, n3: third, n4: fourth, n5: fifth, n6: sixth, n7: seventh, n8: eighth, n9: ninth, n10: tenth}
  none: Nobody took that place.
  none_for: "{name} had no place in the last game."
award:
  opening: "[gong]Tonight's awards!"
  most_cards: The golden pretzel goes to {name}, for {count} cards at once.
  first_fall: The early bird goes to {name}, who fell first, and so saw the most.
  filling: "The longest-held filling, by {filler} for {name}: {text}"
  champion: "[fanfare]And the {name:guru|gurus} of the evening: {name}!"
  none: It's too early for awards.

choice:
  draw: draw a card
  green: green card
  orange: orange card
  blue: blue card
  purple: purple card
  first: the first card
  second: the second card
  give_first: give the first card to {player}
  give_second: give the second card to {player}
  give_any: give it to {player}
  out: "{name} is out"
  back: "{name} is back"
  finale: last round
  count_down: count us down
  nobody: nobody slipped
  both_decks: both decks
  classic: classic
  sadistic: sadistic
  left: left
  right: right
  both: both

check:
  draw_card: A card, {addressee}?
  give_card: Does that card go to {player}?
  swap_card: If a card hurts, let go of it. Shall I swap it?
  change_filling: Shall we change that?
  limit_cards: Shall I leave out such cards?
  back_in: Is {player} back in?
  step_away: Shall we skip {player} for now?
  come_back: Is {player} back?
  last_round: Shall we make this the last round?

turn:
  ask:
    first:
      - '{name}, over to you. Say "draw a card".'
      - '{name}, your turn. Say "draw a card".'
    then:
      - "{name}, your turn."
      - "{name}, you're up."
      - Over to you, {name}.
      - Your go, {name}.
      - "{name}, you're next."
  team:
    first:
      - '{name}, over to you. Say "draw a card".'
    then:
      - "{name}, your turn."
      - "{name}, you're up."
      - Over to you, {name}.
      - Your go, {name}.
  more:
    - "{name}, one more."
    - "{name}, draw again."
    - And another, {name}.
  box:
    first:
      - '{name}, take a card, and say its colour, like "green card".'
      - "{name}, take a card. What colour?"
    then:
      - "{name}, take a card."
      - "{name}, your turn."
      - Your draw, {name}.
      - Over to you, {name}.
  remind:
    - "{name}, your turn. {actions}"
    - "{name}, you're up. {actions}"
    - "Your go, {name}. {actions}"
  not_theirs: It isn't {name}'s turn yet.
  colour:
    - "{name}, what colour is it?"
    - "{name}, which colour?"
    - "{name}, tell me the colour."
    - What colour, {name}?
  reach:
    first:
      - "{call} And touch the spot."
      - "{call} Touch the spot."
      - "{call} Mind the spot."
    then:
      - "{call}"
  help: >-
    On your turn, say "draw a card". If you slip, say "I'm out". You can also ask "what are my
    cards", or say "swap that card".

card:
  green:
    - "[card]{name}, green."
    - "[card]Green for {name}."
  orange:
    first:
      - "[card]{name}, orange. Take a spare card."
      - "[card]{name}, orange, so take a spare card."
    then:
      - "[card]{name}, orange."
      - "[card]Orange for {name}."
  blue:
    first:
      - "[card]{name}, a blue card. It counts from your next draw on."
    then:
      - "[card]{name}, blue."
      - "[card]Blue for {name}."
  purple:
    - "[card]Purple for {name}."
    - "[card]{name}, purple. Oh dear."
  text: "{text}"
  many:
    - That's {count} cards. What a sight.
    - "{count} cards, and still so graceful."
    - That makes {count}. Breathe, little pretzel.
    - "{count} cards. I'm glad I have no limbs."
    - That's {count}. Very dignified.
  untold:
    first:
      - "[card]That's yours, {name}. If it's purple or blue, tell me."
      - "[card]{name}, read it out. Tell me if it's purple or blue."
    then:
      - "[card]{name}, read it out."
      - "[card]That's yours, {name}."
      - "[card]Good luck with that, {name}."
      - "[card]{name}, into position."
  taken: "[card]"
  noted:
    - "[card]Noted."
    - "[card]Hold that pose."
    - "[card]Into position, then."
    - "[card]Good luck with that."
restocked:
  other: For some of you no card in this deck will do, so I'm adding my own cards.
  easy: No card in this deck is marked as easy, so I'm adding my own easy cards.
offer:
  ask: "{name}, don't do this one yet: {text} {ask}"
  own: Is that all right for you?
  other: "{name}, is that all right with you?"
  everybody: Is that all right with everyone?
  let_go: Let go of each card that I ask about.
take_up: "{name}, back into position: {cards}"
let_go: Let go of whatever hurts.
refilled: The deck is empty, so I'm shuffling in the cards of the fallen.

blank:
  ask:
    - "{name}, finish this: {text}"
    - "{name}, be wicked: {text}"
    - "{name}, your blank: {text}"
  box: "{drawer}, read it out. {name}, what goes in the blank?"
  again: '{name}, what goes in the blank? You can say "give me some ideas", or "you choose".'
  help: '{name}, name a thing or a place, like "your chair", or say "give me some ideas".'
  spoken: "{before}blank{after}"
  first: One moment. The purple card isn't finished.
  host_fills:
    - Then I'll choose.
    - Leave it to me.
  among_yourselves: I can't see that card, so settle it among yourselves.
  two_ideas: How about {first}, or {second}?
  one_idea: How about {first}?
  refused:
    unsafe: No, let's keep it safe.
    touching: Not that. We said no touching.
    part: Not that. We're sparing that part for {name}.
    kind: For {name}, I only take things that I know are harmless.
    away: Not that, while {name} {name:is|are} away.
    declined: Not that. We've had a no to it already.
  rejected:
    - Fair enough.
    - All right, not that.
  none_to_change: There's no filling to change. For a different card, say "swap that card".
filled:
  green:
    - "So, {name}: {text}"
    - "{name}, your fate: {text}"
  orange:
    - "{name}, take a spare card. {text}"
    - "{name}, you need a spare card. {text}"
  blue:
    - "{name}, a new habit: {text}"
    - "{name}, your ritual: {text}"
  box:
    - "{name}, your blank is: {text}"
    - "{name}, that makes it: {text}"
  hint:
    first:
      - If that can't be done, say "change it".
    then:
      - ""
action:
  ask: What does the blue card tell you to do?
  help: Tell me the action on the blue card, such as clap twice.

give:
  ask: "{name}, {hand} {ask}"
  two: "first: {first} Second: {second}"
  one: "you have one card: {first}"
  both:
    first:
      - Say something like "give the first card to {player}".
    then:
      - Which, and for whom?
      - Who gets which?
      - Who deserves which?
  which:
    - First or second for {player}?
    - Which one for {player}?
  whom:
    - And who gets it?
    - For whom?
  box:
    - "{name}, play a card. Who gets it?"
    - "{name}, who's your victim?"
    - "{name}, who gets your card?"
    - "{name}, pick a card. Who deserves it?"
  help: Say "the first card" or "the second card", and the name of whoever gets it.
  remind: "{name}, you draw, so remember: {actions}"
  served: The last round is one card each, and {name} has had it.
  yourself: Noble, but the card must go to someone else.
  owed: This card has to go to {name} too.
  one_receiver: A card can go to only one of them.
  try_again: Try again.
  only_one: You have only one card.
  receiver_first: First tell me who gets the card.

hold:
  ask:
    first:
      - There are no cards left. Hold your poses, everyone, until only one is left! For a countdown, say "last round".
    then:
      - No more cards. Just keep holding!
      - Nothing left to draw. Hold on!
  help: There are no cards left, so just hold on. If you slip, say "I'm out".

who:
  out:
    - Oh no! Who said that?
    - Oh dear. Who's out?
  swap: Let go of that card. Whose is it?
  hurts: Let go of whatever hurts. Who is it?
  limit: I'll see to that. Who is it?
  leaves: Who's leaving?
  away: Who's stepping away?
  back: Who's back?
out:
  ask_one:
    - "{name}, are you out?"
    - "{name}, are you really out?"
  ask_many: "{name}, are you out together?"
  ask_team: "{name}, are you all out?"
  one:
    - "[gong]{name} is out. Have a good stretch."
    - "[gong]{name} is out, and may now scratch that itch."
    - "[gong]{name} is out. It was beautiful while it lasted."
    - "[gong]{name} is out. Enjoy having arms again."
  many:
    - "[gong]{name} are out. Have a good stretch."
    - "[gong]{name} are out, in perfect harmony."
  plain: "[gong]{name} {name:is|are} out."
  already_one: "{name} is out already."
  already_many: "{name} are out already."
back_in:
  done: "{name}, you're back in."
  cards: "Into position again: {cards}"
  is_in: "{name} is still in."
referee:
  new:
    first:
      - You're {name:a referee|referees} now. Call every slip!
    then:
      - Join the referees.
      - Eyes open, {name:referee|referees}.
  revenge:
    first:
      - You're {name:a referee|referees} now, and fill the blanks. Revenge!
    then:
      - Time for revenge.
      - Now you fill blanks, {name:referee|referees}.
  watch:
    - Referee {referee}, watch {name} on that one.
    - "{referee}, see that {name} keeps that up."

seats:
  now: "Clockwise, that's {names}."
  none: Nobody has a seat yet.
  apart: '{names} don''t sit together. Try "{name} sits to the left of {other}".'
  unclear: I need different names for that, of people who are here.
  reach: If a card is now out of reach, say "swap my card".
away:
  done: "House rule: {name}, let go. You lose nothing, and catch up later."
  rest: Cards that need {name} rest until then.
  hint:
    first:
      - Just say "{one} is back".
    then:
      - ""
  noted: I'll leave {name} out until you say "{one} is back".
  already: "{name} {name:is|are} away just now."
  not_out: "{name} {name:is|are} away, and can't slip."
  is_here: I wasn't skipping {name}.
  back: Welcome back, {name}!{more}
  catch_up: " You catch up with {count}."
  share: Take up your share of the team's cards.
wait:
  ask: Everyone may let go, while we wait for {name}. Say "{one} is back" to go on.
  help: Too few are here to play. Say "{one} is back", or "{one} has gone home".
harder:
  ruled_out: We're playing with easy cards. To change that, say "allow hard cards".
  unknown: I can't tell which of these cards are the hard ones.
mix:
  hint: This deck has only {count}. For more, say "mix in your cards".
  done: I've mixed in my own cards.
  already: My own cards are in the deck already.
  box: I can't mix my cards with your real ones.

finale:
  offer: You're all too good. Shall we make this the last round?
  ask: Shall we make this the last round?
  cards: "[gong]Last round! House rule: one more card each, then a countdown. Those who last share the win."
  hold: "[gong]The finale! House rule: those who last through my countdown share the win."
  already: This is the last round.
  too_late: One moment. This game is just ending.
  count: "[rise10]Ten.[rise9] Nine.[rise8] Eight.[rise7] Seven.[rise6] Six.[rise5] Five.[rise4] Four.[rise3] Three.[rise2] Two.[rise1] One.[gong] Let go!"
ready:
  ask: Into position for the countdown. Ready?
  help: Say "ready", and I count down from ten. If anything hurts, let go at any time.
slips:
  ask: Who slipped? Or say "nobody".
  more: Who else? Or say "nobody".
  help: Say the name of whoever slipped during the countdown, or "nobody".

explain:
  first: "The first card: {gloss}"
  second: "The second card: {gloss}"
  given: "For {name}: {gloss}"
  hint:
    first:
      - For one in your hand, say "explain the first card".
    then:
      - ""
  whose: Tell me whose card, as in "explain my last card".
  box: I can't see that card. Any way of keeping to its words will do.
  # For a card that has no gloss.
  plain:
    green: "{text} That's all it says, so any way of doing it is fine, and a hand may help."
    orange: "{text} Do that with a spare card. A hand may help, unless the words rule it out."
    blue: "{text} Do that each time before you draw, in any way you can. A hand may help."
dispute:
  one: "{name}, the card says: {cards}"
  many: "{name}, your cards say: {cards}"
  untold: There are more, which I wasn't told.
  decide: I can't see, so the table decides.
  if_broken: The table decides. If that was a slip, say "{name} is out".
  if_kept: The table decides. If that was no slip, say "{name} is back in".

swap:
  latest:
    - "{name}, let go of that card. It's gone."
    - "{name}, let go, and forget that card."
  declined: Then that card is gone.
  other: "{name}, let go of this card: {text} It's gone."
  none: Nobody holds a card yet. If one hurts, say "swap that card".
  box: Let go of that card. Put it back, and take another.
limit:
  set: No {kind}{whom} from now on.
  lifted: The {kind} are back{whom}.
  none: no {kind}
  player: " for {name}"
  part: cards that need the {part}
  purple: purple cards
  orange: orange cards
  hard: hard cards
  touching: cards that touch other people
  box: But I can't see your cards. Put back any that doesn't suit, and take another.
  still_hurts: If a card still hurts, say "swap my card".
side:
  ask: "{name}, is it the left, the right, or both?"
  help: Say "left", "right" or "both". Until then I spare both.
part:
  left arm: left arm
  right arm: right arm
  arms: arms
  left hand: left hand
  right hand: right hand
  hands: hands
  left leg: left leg
  right leg: right leg
  legs: legs
  left foot: left foot
  right foot: right foot
  feet: feet
  neck: neck
  back: back
  eyes: eyes

join:
  alone: Welcome, {name}! Sit to the left of {neighbour}.{more}
  catch_up: " First you catch up, with {count}."
  team: Welcome, {name}! You're with {team}.
  next_game: Welcome, {name}! You're in the next game.
  is_in: "{name} is playing already. Someone new needs another name."
  is_out: "{name} is out for this game, but there's always the rematch."
leave:
  - Bye for now, {name}.
  - Thanks for playing, {name}.

count:
  none: no cards
  one: one card
  many: "{count} cards"
  has: {one: "{name} has {count}.", many: "{name} have {count}.", each: "{name} have {count} each."}
list:
  whose: Tell me whose card, as in "what was my last card".
  untold: That includes {count} that I wasn't told.
  card: "Card {number} for {name}: {text}"
  hand:
    one: "And one to give away: {first}"
    many: "And two to choose between. First: {first} Second: {second}"
# What an undo has taken back, by the intent or else the question. `undone` follows it.
undo:
  draw_card: That draw doesn't count.
  give_card: That card isn't given away after all.
  tell_card: I've forgotten what you told me about that card.
  card_drawn: I've forgotten what you told me about that card.
  blank: That answer for the blank doesn't count.
  change_filling: The filling stays as it was.
  swap_card: That swap doesn't count.
  player_out: That slip doesn't count.
  back_in: "{name} is out again."
  confirm: Your answer about that card doesn't count.
  limit_cards: I've taken back that wish to leave cards out.
  allow_cards: I've taken back that wish to allow cards.
  beginners: I've taken back that wish to leave cards out.
  choose_variant: I've taken back the choice of variant.
  make_teams: I've taken back that change to the teams.
  choose_deck: I've taken back the choice of deck.
  house_rule: I've taken back that change to the house rules.
  reset_score: The score counts again.
  set_rule: I've taken back that change to the house rules.
  mix_in: I've taken my own cards out again.
  change_seats: Everyone sits as before.
  step_away: I won't skip {name} after all.
  come_back: That return doesn't count.
  last_round: Then this isn't the last round.
  ready: That countdown doesn't count.
  slips: There's still time to call a slip.
  setup:
    variant: I've taken back the choice of variant.
    purple: I've taken back the answer about purple cards.
    spares: I've taken back the answer about spare cards.
    small: I've taken back the answer about more cards.
undone:
  back_in: "{name}, you're back in."
  card: "{name}, forget that last card."
  cards: "{name}, you're back to this: {cards}"

win:
  one:
    - "[fanfare]{name} wins! Bow to your new guru."
    - "[fanfare]{name} wins, and has reached enlightenment!"
  team: "[fanfare]{name} wins! Bow to your new gurus, {members}."
  shared: "[fanfare]All down at once! {name} share the win."
  held: "[fanfare]{name} held on, and share the win!"
  second: "{name} {name:comes|come} second."

ruling:
  clothing: Yes. Clothing may hold a card, as long as part of the card still shows.
  position: Yes. You may change position, as long as you keep every instruction while you move.
  lapse: It counts. Even a moment's lapse puts you out.
  dispute: I can't see, so the table decides. Only the words of the card count.
  wording: Anything goes, as long as you keep to the words of every card. The table decides.
  green: A green card is a pose. You hold it until the game ends.
  orange: An orange card is a pose that uses the card itself, so you take a spare card for it.
  blue: A blue card is something to do before each of your later draws. I'll remind you.
  purple: A purple card has a blank. The player on your right fills it with anything that can be done.
  classic: In the classic game you obey the cards that you draw. In the sadistic one you give them to others.
  sadistic: >-
    In the sadistic game you hold two cards. On your turn you give one to another player, who must
    obey it, and goes next.
  teams: >-
    A team takes one card for each member. At least one of you must keep each card. If nobody
    does, the whole team is out.

setup:
  variant:
    ask: Classic, or sadistic, where you give the cards to each other?
    crowd:
      first:
        - You can say "in teams" if you like. Now, classic, or sadistic, where you give the cards to each other?
      then:
        - Classic, or sadistic?
    again: Classic, or sadistic?
    explain: In classic, you draw a card and must obey it yourself. In sadistic, you pick one of two cards and choose who must obey it. Classic is best for a first game.
    help: Say "classic" or "sadistic". You can also say "in teams", "both decks" or "we have the box".
  purple:
    ask:
      first:
        - Purple cards let your neighbour finish the instruction. Beginners and children may do without. Shall I keep them in?
      then:
        - Shall I keep the purple cards in?
    again: Purple cards, yes or no?
    explain: A purple card has a blank, and your neighbour makes up what goes in it. Without them, every card comes ready-made.
    help: Say "yes" to play with purple cards, or "no" to leave them out.
    default: Then the purple cards stay in.
  spares:
    ask:
      first:
        - Orange cards need a pile of spare playing cards or beer mats. Have you got some?
      then:
        - Have you got spare cards or beer mats?
    again: Have you got spare cards, yes or no?
    explain: An orange card makes you balance or hold a real card. Any old playing cards will do. If you have none, I leave orange out.
    help: Say "yes" if you have spare cards, or "no" and I'll leave the orange ones out.
    default: Then the orange cards stay in.
  small:
    ask: That deck has only {count} for {players} players. Shall I mix in my own?
    again: Shall I mix in my own cards, yes or no?
    explain: A small deck runs out early, and then you can only hold on. With my cards mixed in, yours come up among them.
    help: Say "yes" for more cards, or "no" to play with yours alone.
  classic: Classic it is.
  sadistic: Sadistic. I knew I liked you.
  deck:
    box: Good, you'll draw your real cards.
    guru: The guru deck it is.
    original: The original deck it is.
    both: Both decks, shuffled together.
    own: "Good, {deck}. That's {count}."
    mine: I have {decks}.
    yours: "Of your own, I have {names}."
    ask: Which deck?
    explain: The guru deck has all four colours. The original deck has other poses, and no purple cards with blanks.
    help: Say the name of a deck.
    none: There's no deck of yours in my decks folder. For bought cards, say "we have the box".
    unreadable: I can't use the file for {deck}. Checking it, or uploading it to my screen, shows why.
    gone: The file for {deck} is gone, so we'll play with {others}.
    broken: I can no longer read the file for {deck}, so we'll play with {others}.
  reach: "House rule: you'll have to touch a spot to draw."
  unfair: Right. No mercy, not even for impossible cards.
  revenge: "House rule: those who are out take turns to fill the blanks."
  harder: "House rule: the hard cards come first."
  no_revenge: Right, your neighbour fills your blanks.
  no_harder: Right, the cards come as they fall.
  no_reach: Right, no spot to touch.
  no_unfair: Right. I'll pass over impossible cards.
  regroup:
    first:
      - To change that, say something like "{names} are a team".
    then:
      - ""
  one_team: It takes at least two teams.
  alone: Everyone for themselves, then.
  teams_later: I'll make teams, if there are enough of you.
