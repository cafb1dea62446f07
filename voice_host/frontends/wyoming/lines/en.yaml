# After a wake word, silence would seem a fault. These answer what a room would let pass.
wyoming:
  no_game: I only host games. Say "{first}" or "{second}".
  hint:
    # Home Assistant may answer "what can I say" itself, but has no sentence "help".
    no_choice: I didn't get that. You can say "help".
    one_choice: I didn't get that. You can say "{first}".
    two_choices: I didn't get that. You can say "{first}" or "{second}".
  full: All my tables have a game going. Finish one, and ask me again.
  unavailable: I can't open this room's game. My log says why.
