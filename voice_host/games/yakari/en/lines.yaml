# A turn is told as: `call`, sometimes a `scene`, one of `go`, and the next prompt.
# Keep each part short, so that together they stay within 20 words.
title: Yakari
first: Whose birthday comes next? That child starts.
rules: >-
  Roll Yakari to bring a piece onto the path, and then roll again.
  Every other picture takes a piece to the next space with that picture.
  Go once around, and then home. Bring all your pieces home to win.
rule:
  jump_over: If a space is taken, jump over it, to the next empty one with that picture.
  send_back: If your turn ends on another piece, that piece goes back to the start.

# Set-up

setup:
  little:
    ask: Are the children little, five or younger?
    again: Are they little? Yes or no?
    help: Say "yes" for a short and gentle game, or "no" for the full one.
    default: Then we'll play the full game. For the short one, say "we are little".
  box:
    ask: Do you have the Yakari box, with its board and die?
    again: Have you got the box? Yes or no?
    help: >-
      Say "yes" to play with the bought box, or "no" to use the printed board or the screen.
    default: Then we'll use a printed board, or the screen. If not, say "we have the box".
agreed: "All right: {way}."
recalled: "Just like last time: {ways}. If that has changed, say so, like this: {change}."
way:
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
change:
  preset_little: '"we are big now"'
  preset_printed: '"we are little"'
  box_true: '"we have no box"'
  box_false: '"we have the box"'
  die_real: '"use your die"'
  die_host: '"we have our own die"'
too_many_pieces: There is room for {pieces} each, and no more.
too_late: We have already set off, so let's keep that for a new game.
has_colour: "{player} is {colour}"
colour_taken_up: "{player} is {colour}. Lovely!"
colour_in_use: "{other} already has {colour}. {player}, pick another colour."
colour_too_late: "{player} has already set off, so that colour stays."
no_such_colour: This board has no {colour}. It has {colours}.
whose_colour: Who wants {colour}?
nobody_is: Nobody is {colour} in this game.
no_colour_left: Every colour is taken. {players}, help us cheer, and play next time!

opening:
  welcome: "[yakari] Yakari is waiting by the river!"
  again:
    - "[yakari] Another ride!"
    - "[yakari] The pony is ready for more!"
  colours: "{colours}."
  pieces: Put {pieces} each on the start.
  aim: Find Yakari to set off, and follow the pictures home.
  jump_over: We jump over each other.
  auto: I pick the piece.
  little: After three tries Yakari helps, and everyone may finish.
  untracked: I can't see your board, so tell me "{player} is home", or "{other} was sent back".
  untracked_jump: I can't see your board, so when a piece gets there, say "{player} is home".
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
      - "{player}, your roll!"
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
    - '{player}, the pony is waiting. Say "roll"!'
    - '{player}, are you ready? Say "roll"!'
    - '{player}, I''m all ears. Say "roll"!'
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
    - "{player}, which picture is on top of the die?"
    - "{player}, what do you see on the die?"
    - "{player}, nice and loud: what's your picture?"
    - "{player}, look at the die. What does it show?"
  help: >-
    {player}, roll the die and tell me the picture, like "sun" or "feather".
    If you have no die, say "use your die".
choose:
  ask:
    - "Which piece, {player}: {one}, or {other}?"
    - "You choose, {player}: {one}, or {other}?"
    - "Who goes, {player}: {one}, or {other}?"
    - "Pick a piece, {player}: {one}, or {other}?"
  again:
    - "{player}, {one}, or {other}?"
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
call:  # the symbol's sound follows the words, so that the reply begins at once
  - "{rattle}{player} gets {symbol}!{sound}"
  - "{rattle}{player} rolls {symbol}!{sound}"
  - "{rattle}{player} has {symbol}!{sound}"
  - "{rattle}{player}, {symbol}!{sound}"
scene:
  yakari:
    - He waves from his pony.
    - He knows a secret path.
    - He whistles to the birds.
    - He is tickling a bear cub.
    - His pony kicks up its heels.
    - He paddles around the bend.
    - He is racing a rabbit.
    - He shares his berries with you.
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
go:
  next:
    - Hop {whence} to the next {symbol}.
    - Ride {whence} to the next {symbol}.
    - Trot {whence} to the next {symbol}.
    - Go {whence} to the next {symbol}.
  jump:
    - Jump {whence} to the next empty {symbol}.
    - Leap {whence} to the next empty {symbol}.
    - Bounce {whence} to the next empty {symbol}.
    - Fly {whence} to the next empty {symbol}.
  home:
    - "[home] Ride {whence} all the way home!"
    - "[home] Hop {whence} safely home!"
    - "[home] Trot {whence} straight home!"
    - "[home] Gallop {whence} for home!"
  settle:
    - Onto the {colour} {symbol}.
    - Rest on the {colour} {symbol}.
    - Stop on the {colour} {symbol}.
    - Land on the {colour} {symbol}.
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
  enter_unseen:
    - Start a piece on your first empty Yakari.
    - Put a new piece on your first empty Yakari.
    - Bring a piece to your first empty Yakari.
    - Stand a new piece on your first empty Yakari.
  unseen:
    - Hop to the next {symbol}.
    - Ride to the next {symbol}.
    - Trot to the next {symbol}.
    - Move a piece to the next {symbol}.
  unseen_jump:
    - Hop to the next empty {symbol}.
    - Ride to the next empty {symbol}.
    - Trot to the next empty {symbol}.
    - Move a piece to the next empty {symbol}.
whence:
  only: ""
  start: with a new piece
  symbol: from the {symbol}
  yakari: from Yakari
  rank: with your {rank} piece
missed:
  early:
    - Yakari is still hiding.
    - Is Yakari in that tree?
    - Only a rabbit so far!
    - We're looking for Yakari.
    - Yakari is out riding.
    - Where can Yakari be?
    - Keep looking for Yakari!
  last:
    - Yakari is having a nap. He'll wake up soon.
    - What a good hider Yakari is! We'll look again soon.
    - Yakari is picking berries. Your pony can rest.
    - Well tried! Yakari can't be far away.
    - Your pony nibbles some grass while you wait.
helped:
  - "[yakari] Here comes help!"
  - "[yakari] Yakari comes to help!"
  - "[yakari] Yakari will help you!"
  - "[yakari] Yakari lends a hand!"
blocked:
  needs:
    - Not yet! You need {needed}.
    - Your pony waits for {needed}.
    - Stay, and wait for {needed}.
    - To get home, you need {needed}.
  rest:
    - Your pieces stay where they are.
    - No hop this time, just a rest.
    - No room to move just now.
    - Stay there, and sniff the flowers.
either: "{one} or {other}"
list: "{one}, {other}"
sent_back:
  other:
    - "[oops] {player}, your pony is thirsty. Take it from that {symbol} back to the start."
    - "[oops] {player}, time for a snack! Ride from that {symbol} back to the start."
    - "[oops] {player}, your piece makes room. Hop from that {symbol} back to the start."
    - "[oops] {player}, you get a fresh ride! Trot from that {symbol} back to the start."
  own:
    - "[oops] Two on one {symbol} is a squeeze! One of yours goes back to the start."
    - "[oops] Your pieces bump noses on the {symbol}! Put one back on the start."
    - "[oops] That {symbol} has room for one. Your other piece rests at the start."
    - "[oops] Your ponies can't share that {symbol}. Lead one back to the start."
chosen:
  - "{player}, good choice!"
  - "{player}, that one it is!"
  - "{player}, off it goes!"
  - "{player}, well picked!"
for_you:
  roll:
    - "{player}, I'll roll for you."
    - "{player}, let me help."
    - "{player}, the beaver rolls for you."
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
  piece_home: Is a piece home?
  piece_back: Did a piece go back to the start?

# The end

won:
  - "[fanfare] {player} wins! Yakari and all the animals cheer. Hooray for {player}!"
  - "[fanfare] {player} is the winner! The beavers clap their tails. Hooray for {player}!"
  - "[fanfare] {player} has won the race! The whole prairie is dancing. Hooray for {player}!"
  - "[fanfare] {player}, you win! Yakari's pony jumps for joy. Hooray for {player}!"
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
all_home: Everyone is home. The stars come out, and the pony falls asleep.
ride_on: On we ride!
rest_now: Then the ponies can rest. Thank you for riding with Yakari!

# News and enquiries

told:
  home:
    - "[home] {player} has a piece home. Hooray!"
    - "[home] {player}, welcome home, little piece!"
    - "[home] {player}, that piece is home for supper!"
    - "[home] {player}, one more piece is safe and snug!"
  back:
    - "[oops] {player}, your pony has a drink at the start. It will ride again soon."
    - "[oops] {player}, your piece gets a snack, and a fresh ride."
    - "[oops] {player}, never mind. Yakari will fetch that piece again."
    - "[oops] {player}, your piece has a cosy rest at the start."
  entered:
    - "{player} has a new rider!"
    - "{player} brings a new friend!"
    - "{player} has one more pony out!"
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
  reminder: Remember, when a piece gets there, tell me "{player} is home".
where:
  player: "{player} is {colour}, with {places}."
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
  won: "{player} got home first."
  most_home: I can't see your board, but {player} has the most pieces home, the {colour} ones.
  unseen: I can't see your board, so I can't tell who is ahead.
undone:
  piece: "{player}, put your piece back on {place}."
  unseen: "{player}, if you moved a piece, put it back where it was."
join:
  welcome: "{player}, hello! You are {colour}. Put {pieces} on the start."
  already: "{player} is already playing."
leave:
  who: Who is leaving?
  goodbye: "{player}, thank you for riding with us! Take the {colour} pieces off the board."
  alone: "{player}, Yakari will ride home with you."
  last: '{player} is the last rider. To end the game, say "quit".'

# Words

picture: {yakari: Yakari, circle: circle, sun: sun, wave: wave, feather: feather, square: square}
a:
  yakari: Yakari
  circle: a circle
  sun: a sun
  wave: a wave
  feather: a feather
  square: a square
rank: {front: front, second: second, third: third, back: back}
pieces: {"1": one piece, "2": two pieces, "3": three pieces, "4": four pieces}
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
