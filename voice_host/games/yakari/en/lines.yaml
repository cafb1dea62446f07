# A turn is told as: `call`, one of `go`, time to move the piece or sometimes a `scene`, sometimes an
# event of the `story`, and the next prompt. For a toddler, the first two are one line.
# Keep each part short, so that together they stay within 20 words.
title: Yakari
about: Yakari is a race with a picture die, for children of three to seven.
first: Whose birthday comes next? That child starts.
rules: >-
  Roll Yakari to bring a piece onto the path, and then roll again.
  Every other picture takes a piece to the next space with that picture.
  Go once around, and then home. Bring all your pieces home to win.
rule:
  jump_over: If a space is taken, jump over it, to the next empty one with that picture.
  send_back: If your turn ends on another piece, that piece goes back to the start.
  box: >-
    I only need to hear who has won. If you also tell me when a piece is home or was sent back,
    I know who gets three tries for Yakari.

# Set-up

setup:
  little:
    ask: Are the children little, and how old are they?
    again: Are they little? Yes or no?
    explain: Little ones get a shorter race, and nobody is sent back. Big ones have four pieces each, and can send each other back to the start.
    help: >-
      Say "yes" for a short and gentle game, or "no" for the full one.
      Or give an age, as in "she is three".
    default: Then we'll play the full game. For the short one, say "we are little".
  age:
    ask: How old is {player}?
    again: "{player}, how old are you?"
    explain: I fit the race to each child's age, so that it's neither too hard nor too easy.
    help: Just say a number, like "three" or "six". How old is {player}?
    default: Then we'll go by what I know.
  colour:
    ask: "{player}, which colour do you want?"
    again: "{player}, which colour are your pieces?"
    explain: Every colour is just as good. It only tells me whose pieces are whose.
    help: '{player}, say a colour, like "red" or "green".'
    default: Any colour will do.
  box:
    ask: Do you have the Yakari box, with its board and die?
    again: Have you got the box? Yes or no?
    explain: With the bought box, you roll your own die and tell me the picture. Without it, I roll, and you use my board, on paper or on the screen.
    help: >-
      Say "yes" to play with the bought box, or "no" to use the printed board or the screen.
    default: Then we'll use a printed board, or the screen. If not, say "we have the box".
agreed: "All right: {way}."
recalled: "Just like last time: {ways}. If that has changed, say so, like this: {change}."
has_age: "{player} is {age}"
ages: "{ages}."
way:
  preset_toddler: the toddlers' game
  preset_little: the little ones' game
  preset_printed: the full game
  box_true: your own box
  box_false: a printed board, or the screen
  die_real: your own die
  die_host: my die
  choose_ask: you choose the pieces
  choose_auto: I choose the pieces
  jump_over_true: with jumping over
  jump_over_false: with sending back
  pieces: "{pieces} each"
  minutes: "{minutes:# minute|# minutes}"
  minutes_0: all the time you like
change:
  preset_toddler: '"we are little"'
  preset_little: '"we are big now"'
  preset_printed: '"we are little"'
  box_true: '"we have no box"'
  box_false: '"we have the box"'
  die_real: '"use your die"'
  die_host: '"we have our own die"'
too_many_pieces: There is room for {pieces} each, and no more.
too_late: We have already set off, so I'll remember that for the next race.
has_colour: "{player} is {colour}"
colour_taken_up: "{player} is {colour}. Lovely!"
colour_in_use: "{other} already has {colour}."
colour_too_late: "{player} has already set off, so that colour stays."
no_such_colour: This board has no {colour}. It has {colours}.
whose_colour: Who wants {colour}?
nobody_is: I know of nobody who is {colour}.
no_colour_left: Every colour is taken. {players}, help us cheer, and play next time!

opening:
  colours: "{colours}."
  own_colours: Take a colour each.
  pieces: Put {pieces} each on the start.
  aim: Find Yakari to set off, and follow the pictures home.
  aim_older: Big children roll Yakari to bring in a piece.
  jump_over: We jump over each other.
  auto: I pick the piece.
  big_choose: "{players} may choose which piece moves."
  little: "House rules: after three tries Yakari helps, and everyone gets home."
  moves: "A house rule, to make it fair: {players} {players:moves|move} {times} a turn, with any picture."
  one_move: The very first turn has just one move.
  minutes: "A house rule: when the time is nearly up, we have one last go each."
  again: Everyone back to the start!
  untracked: I can't see your board, so at the end tell me who won, like this, "{player} won".
  real_die: If I get a picture wrong, say "undo that".
unusable_file: I can't use the Yakari board that my settings name. My own board will stand in.
recap: To set up the board again, ask "where is everyone".

# Questions

roll:
  turn:
    first:
      - '{player}, you begin. Say "roll"!'
      - '{player}, your turn. Say "roll"!'
      - '{player}, now you say "roll"!'
    then:
      - "{player}, your turn!"
      - "{player}, you're next!"
      - "{player}, roll!"
      - Go, {player}!
      - "{player}, now you!"
      - "{player}, your go!"
      - Now {player}!
  retry:
    first:
      - '{player}, try again. Say "roll"!'
    then:
      - Try again, {player}!
      - Another try, {player}!
      - Once more, {player}!
      - Keep going, {player}!
  bonus:
    first:
      - 'Another go, {player}. Say "roll"!'
    then:
      - Roll again, {player}!
      - Another roll, {player}!
      - You again, {player}!
      - One more, {player}!
  again:
    - '{player}, it''s your turn. Say "roll"!'
    - '{player}, are you ready? Say "roll"!'
    - '{player}, can you say "roll"?'
    - '{player}, nice and loud now. Say "roll"!'
  help: >-
    {player}, say "roll", and I roll the die.
    You can also ask "where is my piece", or "who is winning".
symbol:
  turn:
    first:
      - "{player}, roll the die, and tell me the picture!"
      - "{player}, your turn. Roll, and tell me the picture!"
      - "{player}, roll the die. What do you see?"
    then:
      - "{player}, roll the die!"
      - "{player}, your turn to roll!"
      - "{player}, what's your picture?"
      - "{player}, roll and tell!"
      - "{player}, take the die!"
  retry:
    - Roll once more, {player}!
    - Another try, {player}!
    - Try again, {player}!
    - Have another go, {player}!
  bonus:
    - Roll again, {player}!
    - Another roll, {player}!
    - Keep the die, {player}, roll!
    - One more roll, {player}!
  again:
    - "{player}, which picture is on top?"
    - "{player}, what do you see on top?"
    - "{player}, nice and loud: what's your picture?"
    - "{player}, have a look. What picture is it?"
  help: >-
    {player}, roll the die and tell me the picture, like "sun" or "feather".
    If you have no die, say "use your die".
choose:
  ask:
    first: ["Which piece, {player}: {one}, or {other}?"]
    then:
      - "{player}, {one} or {other}?"
      - "Which, {player}: {one} or {other}?"
      - "Pick, {player}: {one} or {other}?"
      - "{player}, choose: {one} or {other}?"
  again:
    - "{player}, pick one: {one}, or {other}?"
    - "{player}, tell me: {one}, or {other}?"
    - "{player}, which do you like: {one}, or {other}?"
    - "{player}, shall we move {one}, or {other}?"
  help: '{player}, tell me which piece moves: {one}, or {other}. Or say "you choose".'
entered:
  ask:
    - Take a new piece, or hop to the next Yakari. {player}, was it a new piece?
    - A new piece, or on to the next Yakari! {player}, did you take a new one?
    - Bring in a piece, or ride to the next Yakari. {player}, is it a new one?
    - Start a new piece, or move to the next Yakari. {player}, did a new one start?
  again:
    - "{player}, did you take a new piece? Yes or no?"
    - "{player}, was it a new piece? Yes or no?"
    - "{player}, yes or no: did a new piece come in?"
    - "{player}, yes or no: is there a new piece on the path?"
  help: '{player}, say "yes" if you brought in a new piece, or "no" if you moved one along.'
play_on:
  ask: Shall we play on, until everyone is home?
  again: Shall we play on? Yes or no?
  help: Say "yes" to bring everyone home, or "no" to stop here.
choice:
  roll: roll
  toddlers: we are toddlers
  age: "{age}"
  symbol: "{symbol}"
  new: a new one
  ranked: the {rank} one
  ranked_on: the {rank} one on the {symbol}

# A roll

sound:
  rattle: "[rattle]"
  yakari: "[yakari]"
  circle: "[circle]"
  sun: "[sun]"
  wave: "[wave]"
  feather: "[feather]"
  square: "[square]"
  wait: "[wait_unless_shown]"
  wait_unseen: "[wait]"
call:  # the symbol's sound follows the words, so that the reply begins at once
  - "{rattle}{player}, {symbol}!{sound}"
  - "{rattle}{player} gets {symbol}!{sound}"
scene:
  circle:
    - The round moon is rising.
    - A berry rolls downhill.
    - The fox chases her tail.
    - A fish blows a bubble.
    - The owl opens one round eye.
    - Plop goes a pebble!
    - A bear cub turns somersaults.
    - The squirrel rolls a nut.
    - A snail curls up.
  sun:
    - The otter warms her tummy.
    - The prairie turns golden.
    - A lizard is sunbathing.
    - All the flowers wake up.
    - The buffalo has a nap.
    - Sunbeams tickle the pony's nose.
    - A butterfly dries its wings.
    - The bear yawns good morning.
    - The river sparkles.
  wave:
    - Splash goes the beaver!
    - A silver fish leaps high.
    - Ducklings bob up and down.
    - The otter slides in. Splish!
    - The moose has wet knees.
    - A frog rides a leaf.
    - The pony has a drink.
    - The raccoon washes his paws.
    - The waterfall is singing.
  feather:
    - The eagle sails by.
    - A feather tickles the bear.
    - A duckling flaps her wings.
    - The wind blows softly.
    - The owl says good night.
    - A woodpecker knocks hello.
    - Wild geese fly overhead.
    - A mouse makes a soft bed.
    - A baby bird says peep!
  square:
    - A turtle climbs a rock.
    - The beaver builds a wall.
    - A chipmunk peeps from a box.
    - A frog finds a stepping stone.
    - Here's a little raft!
    - The raccoon spreads a blanket.
    - A goat balances on a rock.
    - The badger opens his door.
    - Ants carry off a biscuit.
go:  # {go} is one of the story's ways to move
  next: "{go} {whence} to the next {symbol}."
  empty: "{go} {whence} to the next empty {symbol}."
  home: "[home] {go} {whence} to the {colour} {symbol} at home!"
  carried: "[home] Ride with Yakari {whence} to the {colour} {symbol} at home!"
  carried_unseen: "[home] Ride with Yakari! Put all your pieces in your house."
  first: Put a new piece on your first {symbol}.
  first_empty: Put a new piece on your first empty {symbol}.
  enter:
    - Put a new piece on the {colour} Yakari.
    - Bring a piece to the {colour} Yakari.
    - A new piece, on the {colour} Yakari!
    - Start a piece on the {colour} Yakari.
  enter_jump:
    - Start a piece on the next empty Yakari.
    - Jump a new piece to the next empty Yakari.
    - Bring a piece to the next empty Yakari.
    - Put a new piece on the next empty Yakari.
  either:
    - Hop to the next Yakari, or start a piece.
    - Ride to the next Yakari, or start a piece.
    - Start a piece, or trot to the next Yakari.
    - Start a piece, or go to the next Yakari.
  enter_unseen:
    - Start a piece on your Yakari.
    - Put a new piece on your Yakari.
    - Bring a piece to your Yakari.
    - Stand a new piece on your Yakari.
  enter_unseen_jump:
    - Start a piece on your first empty Yakari.
    - Put a new piece on your first empty Yakari.
    - Bring a piece to your first empty Yakari.
    - Stand a new piece on your first empty Yakari.
whence:
  only: ""
  start: with a new piece
  symbol: from the {symbol}
  yakari: from Yakari
  rank: with your {rank} piece
missed:
  last:
    - Yakari is having a nap.
    - What a good hider Yakari is!
    - Yakari is picking berries.
    - Well tried! Yakari can't be far.
    - We'll look again soon.
helped:
  - "[yakari] Here comes help!"
  - "[yakari] Yakari comes to help!"
  - "[yakari] Yakari will help you!"
  - "[yakari] Yakari lends a hand!"
blocked:
  needs:
    - Not yet! You need {needed}.
    - Your piece waits for {needed}.
    - Stay, and wait for {needed}.
    - To move on, you need {needed}.
  rest:
    - Your pieces stay where they are.
    - No hop this time, just a rest.
    - No room to move just now.
    - Stay there, and sniff the flowers.
either: "{one} or {other}"
list: "{one}, {other}"
sent_back:
  other:
    - "[oops] {player}, your piece needs a drink. Take it from that {symbol} back to the start."
    - "[oops] {player}, time for a snack! Ride from that {symbol} back to the start."
    - "[oops] {player}, your piece makes room. Hop from that {symbol} back to the start."
    - "[oops] {player}, you get a fresh ride! Trot from that {symbol} back to the start."
  own:
    - "[oops] Two on one {symbol} is a squeeze! One of yours goes back to the start."
    - "[oops] Your pieces bump noses on the {symbol}! Put one back on the start."
    - "[oops] That {symbol} has room for one. Your other piece rests at the start."
    - "[oops] Your pieces can't share that {symbol}. Lead one back to the start."
for_you:
  roll:
    - "{player}, I'll roll for you."
    - "{player}, let me help."
    - "{player}, I can do it for you."
    - "{player}, here comes your roll."
  choose:
    - "{player}, I'll pick one for you."
    - "{player}, the owl has an idea."
    - "{player}, let me help you choose."
    - "{player}, the pony knows the way."
refused:
  cannot: That piece can't move just now.
  no_new: A new piece can't come in just now.
  several: You have more than one piece on that picture.
stray:
  host_die: I have the die in this game, so I'll tell you the picture.
  not_now: I don't need a picture just now.
  other_turn: It isn't {player}'s turn just now.
check:
  roll_die: Shall I roll, {addressee}?
  symbol: "{addressee}, is it the {symbol}?"
  piece_home: Did somebody get home?
  piece_back: Did a piece go back to the start?
  finish_sooner: Shall we finish sooner?
  scared: Is somebody scared?

# The end

won:
  - "[fanfare] {player} wins! Hooray for {player}!"
  - "[fanfare] {player} is the winner! Hooray for {player}!"
  - "[fanfare] {player} has won the race! Hooray for {player}!"
  - "[fanfare] {player}, you win! Hooray for {player}!"
praise:
  swift:
    - "{player}, you rode like the wind."
    - "{player}, the pony loved riding with you."
    - "{player}, you were as nimble as an otter."
    - "{player}, what a wonderful ride that was."
  brave:
    - "{player}, you were as brave as a bear."
    - "{player}, Yakari is proud of you."
    - "{player}, you were as patient as an owl."
    - "{player}, you kept going like a strong buffalo."
  merry:
    - "{player}, you made all the animals smile."
    - "{player}, the rabbits want to play with you again."
    - "{player}, you are a good friend to ride with."
    - "{player}, the birds are singing your name."
home_too:
  - "[fanfare] {player} is home too! Hooray!"
  - "[fanfare] {player}, all your pieces are home! Well done!"
  - "[fanfare] {player} has made it too! Everybody clap!"
  - "[fanfare] {player}, you rode all the way! Hooray!"
all_home: Everyone is home!
rides:
  first: ["A house rule: now Yakari gives everyone else a ride home!"]
  then: [Now Yakari helps everyone get home!]
rest_now: Then the animals can rest. Thank you for riding with Yakari!
comfort:
  unfair:
    - Oh, that doesn't feel good. You are doing so well.
    - I know. It is hard when the others go fast.
    - It's okay to feel sad. I like playing with you.
  bored:
    - It is a long way, I know. You have come so far!
    - That's okay. You have played so well.
    - Thank you for telling me. It is a long race.
  scared: It's okay to be scared. Have a cuddle. It was only a story, and everyone is safe. Here is a happy one.
  scared_before: It's okay to be scared. Have a cuddle. I will only tell happy stories.
  still_scared: Have a big cuddle with your grown-up. We can wait for you. Just say "wait".
cheated:
  host_die: Let's look together. I roll the same die for everyone.
  real_die: Let's look together. If a picture was wrong, say "undo that".
  unseen: I can't see your board, so let a grown-up look. If a picture was wrong, say "undo that".
looks:
  yakari: "[yakari] Yakari is a boy who can talk to animals. He is your friend! His picture is the happy face."
  circle: "[circle] A circle is round, like a ball."
  sun: "[sun] The sun shines in the sky. It is round, with points all around."
  wave: "[wave] A wave is water that goes up and down, like in the sea."
  feather: "[feather] A feather comes from a bird. It is long and soft, like a leaf."
  square: "[square] A square has corners, like a box."
hue:
  circle: Look for the pink picture.
  sun: Look for the yellow picture.
  wave: Look for the blue picture.
  feather: Look for the brown and white picture.
  square: Look for the purple picture.
pick:
  who: Who wants to be the {animal}?
  yours: "{player}, you are the {animal}!"
  pretend: "{player}, let's call yours the {animal}!"
  next_race: "{player}, you can be the {animal} in the next race!"
  taken: "{other} has picked the {animal}. We still have the {animals}."
  unknown: That one isn't here today. We have the {animals}.
sooner:
  ask: Shall we have one more go each, and then stop?
  agreed: One more go each!
  time_up: It is nearly time to stop. One more go each!
  nearly: We are nearly done.
  ahead: "[fanfare] That was the last go. {players} is in front, and wins! Hooray!"
  level: "[fanfare] That was the last go. {players} win together! Hooray!"
  over: That was the last go. Well done, everyone!

# For a child of three: no piece, space, path or die, and one thing at a time.

toddler:
  has:
    animal: "{player} has the {colour} {animal}."
    pieces: "{player} is {colour}, with {pieces}."
  has_any:
    animal: "{player}, let's call yours the {animal}."
    pieces: "{player} has {pieces}."
  start: Put them on the paws. Let's go to the houses!
  start_unseen: Put them on the start. Let's go!
  rules: Say "roll", and you get a picture. Hop to that picture. Go all the way home!
  first: "{rattle}{player}, {a}!{sound} {hop} your {animal} to the first {symbol}."
  next: "{rattle}{player}, {a}!{sound} {hop} your {animal} to the next {symbol}."
  jump: "{rattle}{player}, {a}!{sound} {hop} your {animal} to the next {symbol} with nobody on it."
  into_house: "{rattle}{player}, {a}!{sound} {hop} your {animal} into the {colour} house, to {the}![home]"
  carried: "{rattle}{player}, {a}!{sound} Yakari helps! Put your {animal} in the {colour} house.[home]"
  carried_unseen: "{rattle}{player}, {a}!{sound} Yakari helps! Put your {animal} in your house.[home]"
  rest:
    - "{rattle}{player}, {a}!{sound} Your {animal} stays there, and has a nap."
    - "{rattle}{player}, {a}!{sound} Your {animal} stays there, and has a snack."
    - "{rattle}{player}, {a}!{sound} Your {animal} stays there, and has a drink."
    - "{rattle}{player}, {a}!{sound} Your {animal} stays there, and smells a flower."
  symbol:
    turn:
      first:
        - "{player}, roll! What picture do you see?"
        - "{player}, your turn. Roll! What do you see?"
      then:
        - "{player}, roll! What do you see?"
        - "{player}, your turn to roll!"
        - "{player}, now you roll!"
        - "{player}, roll and tell me!"
    bonus:
      - Roll again, {player}!
      - One more roll, {player}!
      - You again, {player}. Roll!
      - Another go, {player}. Roll!
  cheers:
    - "[fanfare] {player}, your {animal} is home! Hooray!"
    - "[fanfare] {player}, you did it! Your {animal} is home!"
    - "[fanfare] Your {animal} is home, {player}! Everybody clap!"
    - "[fanfare] Well done, {player}! Your {animal} is home!"
  praise:
    - Well done, {player}!
    - Good hopping, {player}!
    - A big clap for {player}!
  where: The {colour} {animal} is on {place}.
  ahead: "{player} is in front, with the {animal}."

# Yakari races a child who plays alone, and the child moves his piece.

rival:
  name: Yakari
  namesake: Our Yakari  # on the screen, beside a child of that name
  piece: piece
  opening: "{player}, Yakari plays too! You can help him move."
  next:
    - "{rattle}Now Yakari! Hop his {animal} to the next {symbol}."
    - "{rattle}Yakari's turn! Move his {animal} to the next {symbol}."
    - "{rattle}Here comes Yakari! Take his {animal} to the next {symbol}."
    - "{rattle}Yakari rolls! Hop his {animal} to the next {symbol}."
  new:
    - "{rattle}Now Yakari! Start a piece for him, on his first {symbol}."
    - "{rattle}Yakari's turn! His next piece starts, on his first {symbol}."
  jump: "{rattle}Now Yakari! Jump his {animal} to the next {symbol} with nobody on it."
  into_house: "{rattle}Now Yakari! Hop his {animal} into his house, to {the}."
  rest:
    - "{rattle}Yakari rolls. His {animal} stays there."
    - "{rattle}Now Yakari! His {animal} has a rest."
  sent_back: "[oops] You caught Yakari! Put his piece back on the start."
  home: "[home] Yakari is home, and he claps for you, {player}!"
  undone: Yakari goes back to {place}.
  leaves: Yakari will cheer now. Take his colour off the board.
  absent: Yakari isn't racing this time.

# News and enquiries

told:
  home:
    - "[home] {player} has a piece home. Hooray!"
    - "[home] {player}, welcome home, little piece!"
    - "[home] {player}, that piece is home for supper!"
    - "[home] {player}, one more piece is safe and snug!"
  back:
    - "[oops] {player}, your piece has a drink at the start. It will ride again soon."
    - "[oops] {player}, your piece gets a snack, and a fresh ride."
    - "[oops] {player}, never mind. Yakari will fetch that piece again."
    - "[oops] {player}, your piece has a cosy rest at the start."
  entered:
    - "{player} has a new rider!"
    - "{player} brings a new friend!"
    - "{player} has one more piece out!"
    - "{player} starts a new piece!"
  moved_on:
    - "{player} rides on!"
    - "{player} makes a big hop!"
    - "{player} gallops ahead!"
    - "{player} trots along!"
  none_out: I thought {player} had no piece on the path. If I got something wrong, say "undo that".
  we_jump: Nobody goes back in this game. Jump over, to the next empty picture.
  tracked: I'm following the pieces for you.
  whose: Whose piece?
  who_won: Who has won?
  reminder: Remember to tell me when somebody has won.
where:
  player: "{player} is {colour}, with {places}."
  no_colour: "{player} has {places}."
  "on": a piece on {place}
  start: "{pieces} at the start"
  track: "{pieces} somewhere on the path"
  home: "{pieces} at home"
  unseen: I can't see your board, but I know this much.
space:
  start: the start
  home: the {colour} {symbol} at home
  entry: the {colour} Yakari
  next: the {symbol} after the {colour} Yakari
  second: the second {symbol} after the {colour} Yakari
  third: the third {symbol} after the {colour} Yakari
  far: "{symbol} number {count} after the {colour} Yakari"
lead:
  ahead: "{player} is ahead, with a {colour} piece on {place}."
  level: "{players} are side by side."
  nobody: Everyone is still at the start.
  won: The race was won by {players}.
  most_home: I can't see your board, but {player} has the most pieces home.
  unseen: I can't see your board, so I can't tell who is ahead.
# What an undo has taken back, by the intent or else the question. `undone` follows it.
undo:
  roll: That roll doesn't count.
  symbol: That roll doesn't count.
  choose: You can pick again.
  entered: I've forgotten which piece you moved.
  play_on: You can think again about riding on.
  piece_home: Then that piece isn't home yet.
  piece_back: Then that piece stays on the path.
  choose_colour: The colours are as they were.
  swap_colours: The colours are swapped back.
  choose_animal: The animals are as they were.
  scared: Then we'll have the stories as before.
  finish_sooner: Then this isn't the last round.
  ages: I've forgotten what you just said about ages.
  way:
    preset: I've taken back the choice of a little or a big game.
    box: I've taken back the choice of board.
    die: I've taken back the choice of die.
    choose: The pieces are picked as before.
    jump_over: I've taken back that rule about jumping over.
    pieces: You have as many pieces as before.
    minutes: I've forgotten what you just said about the time.
  setup:
    little: I've taken back the choice of a little or a big game.
    age: Then I'll ask about ages again.
    box: I've taken back the choice of board.
    colour: Then you can pick a colour again.
undone:
  piece: "{player}, put your piece back on {place}."
  unseen: "{player}, if you moved a piece, put it back where it was."
join:
  next_race: You ride in the next race.
  hello: "{player}, hello!"
  pieces: You are {colour}. Put {pieces} on the start.
  pieces_unseen: Take a colour that is free, and put {pieces} on the start.
  already: "{player} is already playing."
leave:
  who: Who is leaving?
  goodbye: "{player}, thank you for riding with us! Take your pieces off the board."
  alone: "{player}, Yakari will ride home with you."
  last: '{player} is the last rider. To end the game, say "quit".'

# Words

picture: &pictures
  {yakari: Yakari, circle: circle, sun: sun, wave: wave, feather: feather, square: square}
slot: {symbol: *pictures}
a:
  yakari: Yakari
  circle: a circle
  sun: a sun
  wave: a wave
  feather: a feather
  square: a square
the:
  yakari: Yakari
  circle: the circle
  sun: the sun
  wave: the wave
  feather: the feather
  square: the square
animal: {pony: pony, beaver: beaver, rabbit: bunny, owl: owl}
rank: {front: front, second: second, third: third, back: back}
pieces: {"1": one piece, "2": two pieces, "3": three pieces, "4": four pieces}
times: {"2": twice, "3": three times, "4": four times}
colour:
  red: red
  blue: blue
  yellow: yellow
  green: green
  orange: orange
  purple: purple
  pink: pink
  brown: brown
  black: black
  white: white

# The stories, in words that a child of three knows. They name no picture of the die and no animal
# of the pieces, which would sound like a move. A race may be cut short, so an ending needs only
# its opening. `go` begins an older child's move and `hop` a toddler's, so each must be something
# that a hand can do with a piece. `looking` follows the first try for Yakari.

story:
  none:
    go: [Hop, Ride, Trot, Go]
    hop: [Hop]
    looking:
      - Yakari is still hiding.
      - We're looking for Yakari.
      - Yakari is out riding.
      - Where can Yakari be?
  bear:
    opening: Baby Bear can't find his mummy. He is a bit sad. Let's take him home!
    event1: Baby Bear holds {player} by the hand. Off they go!
    event2: Buzz, buzz! A bee shows {player} the way.
    event3: Baby Bear is tired. {player} gives him a ride.
    event4: Look, big feet in the mud! Mummy was here.
    event5: Listen, who is calling? It is Mummy Bear!
    ending: There is Mummy Bear! Baby Bear gets a big, warm hug. And so do you.
    go: [Stomp, Plod, March, Walk, Trot]
    hop: {first: [Hop], then: [Hop, Walk, March]}
    looking:
      - Baby Bear sniffs for Yakari.
      - Only a bee there!
      - No Yakari in that cave.
      - Baby Bear looks under a log.
      - Is Yakari by the honey?
  egg:
    opening: Yakari has found an egg in the grass. It is getting cold. Let's take it to Mummy Duck!
    event1: "{player} puts the egg in a hat. Nice and warm!"
    event2: Oops, the egg falls out! Good catch, {player}.
    event3: Tap, tap, tap. Who is in the egg?
    event4: Crack! The egg has a tiny hole.
    event5: Two feet pop out of the egg. Kick, kick!
    ending: Pop, it's a baby duck! Here comes her mummy. Quack, quack, thank you!
    go: [Waddle, Tiptoe, Flap, Wobble, Step]
    hop: {first: [Hop], then: [Hop, Take, Walk]}
    looking:
      - No Yakari in the nest.
      - Only a goose there!
      - Is Yakari by the pond?
      - The egg waits for Yakari.
      - Look in the long grass!
  cake:
    opening: It is Little Fox's birthday. Yakari has made him a cake. Let's take it to the party!
    event1: "{player} finds a red berry. On the cake it goes!"
    event2: A mouse wants a bite. Not yet, Mouse!
    event3: The cake goes wibble, wobble. {player} holds it tight.
    event4: Splat! {player} has cake on the nose.
    event5: Listen, the birds are singing! The party is near.
    ending: Happy birthday, Little Fox! He blows out the candles. There is cake for everyone, yum!
    go: [Dance, Skip, Twirl, Gallop, Ride]
    hop: {first: [Hop], then: [Hop, Dance, Bring]}
    looking:
      - Yakari is licking the spoon.
      - Only crumbs here!
      - Is Yakari wrapping a present?
      - Yakari needs more berries.
      - No Yakari behind the cake.
  rain:
    opening: Here comes a big, grey cloud. Little Mouse doesn't like rain. Let's get her home!
    event1: Drip, drop. Rain on your nose, {player}!
    event2: "{player} finds a big leaf. What a good umbrella!"
    event3: Splish, splosh! {player} jumps in a puddle.
    event4: Whoosh goes the wind. Hold on, Little Mouse!
    event5: Little Mouse puts one toe in a puddle. She likes it!
    ending: Little Mouse is warm and dry. The cloud has gone away. Look, a rainbow!
    go: [Splash, Dash, Run, Race, Hurry]
    hop: {first: [Hop], then: [Hop, Ride, Take]}
    looking:
      - Only a worm there!
      - No Yakari in this puddle.
      - Is Yakari keeping dry?
      - Little Mouse squeaks for Yakari.
      - Yakari needs his boots.
  snow:
    opening: Look, it is snowing! Grandpa Moose has cold ears. Let's bring him a warm hat!
    event1: Crunch, crunch. {player} walks in the deep snow.
    event2: Oh no, the hat blows away! It is up a tree.
    event3: "{player} shakes the tree. Plop, there is the hat!"
    event4: Whee! {player} slides down a big hill.
    event5: Achoo! That was Grandpa Moose.
    ending: Grandpa Moose puts on the hat. Now his ears are warm. He gives everyone a ride!
    go: [Slide, Skate, Ski, Sledge, Stamp]
    hop: {first: [Hop], then: [Hop, Slide, March]}
    looking:
      - That's only a snowman!
      - Yakari needs his mittens.
      - Is Yakari under the snow?
      - Follow Yakari's footprints!
      - Yakari is warming his toes.
  star:
    opening: Bump! A little star fell out of the sky. Let's take her up the big hill!
    event1: It is dark in the trees. The star shines for {player}.
    event2: Hush, a wolf is sleeping. {player} is very quiet.
    event3: The star is sleepy. {player} sings her a song.
    event4: Up, up, up we go. What a big hill!
    event5: Hello, Moon! We have your little star.
    ending: One big jump, and the star is back in the sky. Twinkle, twinkle! She says night night.
    go: [Creep, Float, Zoom, Climb, Sneak, Fly]
    hop: {first: [Hop], then: [Hop, Fly, Zoom]}
    looking:
      - Only a bat there!
      - Is Yakari still in bed?
      - The star shines for Yakari.
      - Too dark to see Yakari!
      - Yakari is counting stars.
  frog:
    opening: Hic! Poor Frog has the hiccups. Let's take him to Grandma Turtle, she can help!
    event1: Hic! Frog jumps on your head, {player}.
    event2: Frog has a drink of water. Glug, glug, hic!
    event3: "{player} tickles Frog. Hee, hee, hic!"
    event4: Frog stands on his head. Silly Frog!
    event5: "{player} says boo! Frog says hic!"
    ending: Grandma Turtle gives Frog a kiss. No more hiccups! Hic, says Grandma Turtle.
    go: [Bounce, Leap, Spring, Jump, Hop]
    hop: {first: [Hop], then: [Hop, Bounce, Move]}
    looking:
      - Only a fly there!
      - Frog croaks for Yakari.
      - No Yakari in the reeds.
      - Hic! Not Yakari yet.
      - Is Yakari stuck in the mud?
  fish:
    opening: Little Fish is stuck in a puddle. Yakari has a bucket. Let's take her to the big lake!
    event1: "{player} picks up the bucket. Slish, slosh!"
    event2: Little Fish blows a bubble. {player} pops it!
    event3: Oh no, the bucket has a hole! Drip, drip, drip.
    event4: "{player} puts mud on the bucket. No more hole!"
    event5: Little Fish jumps up high. She can see the lake!
    ending: Splash, in she goes! All her brothers and sisters come to play. Bye bye, Little Fish!
    go: [Swim, Paddle, Wiggle, Sail, Splash]
    hop: {first: [Hop], then: [Hop, Move, Bring]}
    looking:
      - Only a crab there!
      - No Yakari in the bucket.
      - Is Yakari having a swim?
      - Little Fish looks for Yakari.
      - Yakari is fetching water.
  meadow:
    opening: The grass is warm and soft. Little Lamb wants to play. Let's pick flowers for her!
    event1: "{player} finds a flower. It smells so good!"
    event2: A butterfly says hello to {player}.
    event3: Little Lamb gives {player} a soft, warm hug.
    event4: The birds sing a happy song. Tweet, tweet!
    event5: Look, so many flowers! Well done, {player}.
    ending: Little Lamb loves her flowers. Everyone has warm milk, and a big cuddle.
    go: [Walk, Skip, Hop, Ride]
    hop: [Hop, Walk]
    looking:
      - Yakari is picking flowers.
      - Yakari is stroking Little Lamb.
      - Yakari is coming soon.
      - Yakari is warming the milk.
