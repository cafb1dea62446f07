# What every game's sheet of things to say has. A section lists intents, each with its label.
title: Things to say
quoted: “{}”
articles: [a, the]
spelling: {i: I, "i'm": "I'm", "i'll": "I'll", "i've": "I've", "i'd": "I'd"}
any_time:
  At any time:
    repeat: Hear it again
    whose_turn: Whose turn
    undo: Take a move back
    pause: Have a break
    resume: Play on
    join: Someone joins
    leave: Someone leaves
    louder: Louder
    quieter: Quieter
    slower: Slower
    help: Help
    quit: Stop
