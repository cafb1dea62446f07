# What the demo's players say. `answers` are for particular questions, and are used in rotation;
# at any other question comes the next of `moves`. A line in brackets is table talk.
players: [Ana, Ben, Tom]
shows: yogi.blank
longest: 13
answers:
  yogi.blank: [Your left knee., The back of your chair.]
  confirm: ["Yes."]
moves:
  - Can I draw a card?
  - Next card.
  - (This is much harder than it looks.)
  - Another card.
  - Give me a card.
  - Ben is out.
  - Next card.
  - Tom is out.
