# What the demo's players say. The `answers` to a question are used in rotation.
players: [Mia, Tom]
options: {preset: little, pieces: 1}
shows: yakari.roll
longest: 13
answers:
  yakari.roll: [Ich will würfeln., Bitte würfeln., "Darf ich würfeln?"]
  confirm: ["Ja."]
