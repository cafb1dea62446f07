# What the host says in every game. A phrase in double quotes is a suggestion to the players.
hello: Hello! I'm your game host.
welcome_back:
  - Welcome back!
  - There you are!
help: You can always say "repeat that", "undo that", "pause the game" or "explain the rules".
screen: My screen is a web page.
waiting: No hurry. I'll be listening.
unsure:
  - "Was that: {words}?"
  - "Did you say: {words}?"
# In place of `unsure`, by intent. A game may have its own. The fields are slots, and {addressee}.
check:
  undo: Shall I undo that?
  pause: Shall I pause the game?
  resume: Shall we carry on?
  quit: Shall we stop?
  start_game: A new game?
  rematch: Was that a yes to another game?
  leave: Is {player} leaving the game?
  join: Is {name} joining the game?
  name_player: Do you mean {player}?
  dont_know: Shall I choose?
  louder: Shall I speak up?
  quieter: Shall I be quieter?
  slower: Shall I slow down?
  faster: Shall I speed up?
# For words that were meant for the host, and not understood.
puzzled:
  # Home Assistant may answer "what can I say" itself, but has no sentence "help".
  no_choice: I didn't get that. You can say "help".
  one_choice: I didn't get that. You can say "{first}", or "help".
  two_choices: I didn't get that. You can say "{first}" or "{second}".
  again:
    - Sorry, I didn't get that either.
    - That one's beyond me too. Try "help".

choice:
  "yes": "yes"
  "no": "no"
  cancel: cancel
  resume: carry on
  quit: stop the game
  sits_out: "{name} sits out"
  sit_out: I'll sit out
  play: let's play {game}
  everyone: that's everyone
  any: you choose
  screen: where is the screen?
  words: "{words}"

language:
  switched: Right, I'll speak English from now on.
  unavailable: Sorry, I can't host our game in that language.

resting:
  ask: When you want a game, say "let's play a game".
  help: I know {games}. Say "let's play a game".

offer:
  found: We have an unfinished game of {game}.
  ask: Shall we carry on with it?
  again: Carry on with the old game, yes or no?
  explain: With a yes, the old game goes on where it stopped. With a no, I keep it for later, and we start a new one.
  help: Say "yes" to carry on with the old game, or "no" for a new one.

shelf:
  kept: I've kept your unfinished game of {game}. To go back to it, say "back to the old game".
  found: I still have an unfinished game of {game}, with {players}.
  back: We're back at the earlier game of {game}.
  empty: I have no other unfinished game.

lobby:
  game:
    ask: I know {games}. What shall we play?
    again: Which game?
    about: "{game} is for {fewest} to {most} players."
    help: Just say the name of a game. I know {games}.
  chosen:
    - "{game}! Good choice."
    - "{game} it is."
  abandon: This game isn't finished. Shall I put it aside, and start a new one?
  resumed: We were getting ready for {game}.
  given_up: I'll be right here. When you're ready, say "let's play a game".
  same:
    ask: Is it {players} again?
    again: The same players as last time, yes or no?
    explain: With a yes, I keep the names and seats from last time. With a no, you tell me new names.
    help: Say "yes" for {players}, or "no" to tell me new names.
  name:
    first: Tell me your names, one at a time, going clockwise. Who's first?
    next: Who's next?
    more:
      first:
        - Who's next? Or say "that's everyone".
      then:
        - Anyone else?
        - Any more players?
    again: I didn't catch a name. Once more?
    explain: I call you by name when it's your turn, in the order in which you sit. A nickname will do.
    help: Say one name at a time, as in "my name is Ana". When I have them all, say "that's everyone".
  first:
    again: Who starts? Say a name, or "you choose".
    explain: It only decides who has the first turn. Anyone will do, or say "you choose".
    help: Say the name of whoever starts, or "you choose".
    picked:
      - Then I pick {name}.
      - I choose {name}!
  ready:
    ask: Are you ready, {name}?
    explain: When you say yes, the game begins.
    help: Say "yes" when you are ready, {name}.

names:
  added:
    - Hello, {names}.
    - Welcome, {names}.
    - Hi, {names}.
  all: So we have {names}.
  guessed: Do you mean {names}?
  seated: "{name} is with us already."
  so_far: So far I have {names}.
  removed: I've crossed out {name}.
  no_room: This game is for {most} players at most, so I have no seat for {names}.
  dropped: Sorry, I misheard. Let's try that name again.
  taken: We have a {name} already. I need a different name, or a nickname.
  alike: '{other} and {name} sound alike to me. If I mix you up, say "call {name} {nickname}".'
  numbered: We have another {name} now, so the one who is back is {numbered}.
  nickname: Names are hard for me. May I call you {name}?
  too_few: This game needs at least {fewest} players.
  too_many: This game has room for {most} players, no more.

who:
  ask: Who's asking?
  again: Which name?
  help: Just say your name.
  leaves: Who's leaving?
  names_first: Tell me the names first, then say that again.

newcomer:
  ask: Of course! What's the name?
  help: Say just the name of whoever is joining.

rename:
  who:
    ask: Which name did I get wrong? I have {players}.
    help: Say the wrong name, just as I say it. I have {players}.
  name:
    ask: What should I call {name}?
    help: Say just the right name, or spell it. What should I call {name}?
  done:
    - "{name}. Got it, and sorry."
    - "{name} it is."

sound:
  ask: "{name}, I don't know how to say your name. How does it sound?"
  help: Say your name, or spell it in English letters.
  seat: Player {number}
  learnt: "{name}. Thank you."
  unusable: I can't say that either, {name}.

confirm:
  again: Sorry, was that a yes or a no?
  help: Just say "yes" or "no".
aside:
  dropped:
    - All right, then.
    - Never mind, then.
    - Good, on we go.
  lapsed:
    - On we go, then.
    - We'll leave it at that.

paused:
  ask: The game is paused. Say "carry on" when you're ready.
  help: The game is paused. Say "carry on" to play.
  over:
    - On we go.
    - Where were we? Ah, yes.
  empty_room: It's gone very quiet. I'll wait for you.

# No advice on what to do for them, and no joke.
unwell:
  adults: Everyone, let go of every pose, and sit back. The game is paused, and nobody is out.
  children: The game is paused. Children, go and fetch a grown-up, right now.
  anybody: Everyone, stop and sit back. Children, go and fetch a grown-up.
  grave: I cannot call anyone for you. Phone the emergency number now.
  check: Is everyone all right?
  ask: Take your time. Later, say "carry on" or "stop the game".
  ask_or_sit_out: Take your time. Later, say "carry on", "{sit_out}" or "stop the game".
  sits_out: "{name} {name:sits|sit} out. The others play on."
  too_few: Then too few are left to play. The game can wait.

turn:
  is: It's {name}'s turn.
  nobody: It's nobody's turn just now.

# What an undo has taken back, by the intent or the question. A game has its own section like this.
undo:
  done: I've taken back the last move.
  nothing: There's nothing to undo.
  question: I've dropped that question.
  give_name: I've crossed out {name}.
  correct_name: I've crossed out {name}, and kept the name from before.
  join: "{name} {name:isn't|aren't} joining after all."
  leave: "{name} {name:is|are} with us again."
  rename: "{called} is {name} again."
  pronounce: I'll say {name} as I did before.
  start_game: Then we won't start that game.
  start: Then we haven't started yet.
  old_game: Then the old game can wait.
  resume: Then the unfinished game can wait.
  offer: I've taken back your answer about the unfinished game.
  switch_language: I'll speak English again.
  lobby:
    game: I've taken back the choice of game.
    same: I've taken back your answer about who is playing.
    name: Then there's still time for more names.
  rematch: Back to the end of the last game.
  no_rematch: Then we aren't stopping yet.
  win: The game isn't over.
  limits: What you just allowed or ruled out no longer counts.
  pause: The pause is over.
  volume: I'm as loud as before.
  speed: I'm as fast as before.

rematch:
  ask:
    - Shall we play again?
    - Another game?
  again: One more game, yes or no?
  help: Say "yes" to play again, "no" to stop, or "undo that" if the game wasn't over.
  too_few: We need more players for that.
  declined: Thanks for playing! If you want more, say "let's play a game".

quit:
  ask: Do you really want to stop the game?
  goodbye: Goodbye!
  resting: All done. Thanks for playing!

forget:
  name: Shall I forget {name} for good, with any limits?
  player: "{name} would leave this game, and it could not be undone. Shall I forget {name} for good, with any limits?"
  everything: Shall I forget all names, limits, scores and saved games, for good?
  whom: Tell me the name, as in "forget Ana".
  somebody: somebody
  # The name is not said again, or the voice would keep it.
  done: It's forgotten.
  failed: I couldn't erase every copy. My log says why. Please ask me again later.

level:
  louder: {done: "I'll speak up.", limit: This is as loud as I go.}
  quieter: {done: I'll keep it down., limit: This is as quiet as I go.}
  faster: {done: "Right, I'll speed up.", limit: This is as fast as I go.}
  slower: {done: I'll slow down., limit: This is as slow as I go.}

notice:
  microphone_lost: I can't hear you. Please check my microphone.
  microphone_denied: I hear nothing at all. In System Settings, under Privacy and Security, please let Terminal use the microphone. Then start me again.
  microphone_back: I can hear you again.
  too_slow: I'm a little slow just now, and may miss some words.
  not_saving: I can't save the game, as my disk is full or locked. We can still play on.
  saved: The game is saved.
  not_saved: I couldn't save the game, as my disk is full or locked.
  fault: Sorry, something went wrong on my side. The game is as it was.
  damaged: My saved game was damaged. I've put the file aside, and kept what I could read.
  game_missing: My saved game is one that I no longer know. I've put it aside.
  too_long: That was too long for me. Try a few words.
  unreadable: I couldn't read that line, as it isn't UTF-8 text. Please type it again.
  installed: "I'm set up and ready. To play, say: {request}."
  speaker_test: This is how I sound. If you can hear me, the speaker works.
  screen:
    offered: My settings are on a web page, which also shows the game.
    shared: >-
      On this network, open {address}. Then type the code: {code}. Once more: {code}.
      It works for {minutes} minutes.
    local: It opens on this computer only, at {address}.
    paired: A new screen has just been paired. It can see the game, and play.
    no_network: But I'm not on a network just now. Please check the Wi-Fi, and ask me again.
    address: "{host}, colon, {port}"
    dotted: "{first} dot {rest}"

# Said while the host's echo is measured.
doctor:
  greeting: Hello! This is how I sound. Now it's your turn.

# After a wake word, silence would seem a fault. These answer what a room would let pass.
wyoming:
  no_game: I only host games. Say "{first}" or "{second}".
  full: Too many chats have a game going. Finish one, and ask me again.
  unavailable: I can't open this room's game. My log says why.
