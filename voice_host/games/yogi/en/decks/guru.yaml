# The default deck: 24 green, 18 orange, 8 blue and 10 purple cards. docs/decks.md explains the keys,
# and how to write a card. Easy cards have no left or right in them, as they are for children.
cards:
  - colour: green
    text: Keep one finger on the table, so that it can't float away.
    holds: hand on table
    easy: yes
  - colour: green
    text: Keep one hand on top of your head, to hold your thoughts in.
    holds: [hand on head, elbow bent]
    easy: yes
  - colour: green
    text: Keep one foot off the floor, like a flamingo.
    holds: foot raised
    easy: yes
  - colour: green
    text: Keep your left elbow higher than your left shoulder.
    holds: left shoulder raised
  - colour: green
    text: Keep your right thumb on the tip of your nose.
    holds: [right hand on nose, right elbow bent]
  - colour: green
    text: Keep your knees pressed together, ever so politely.
    holds: knees together
    easy: yes
  - colour: green
    text: Keep one eye shut, like a pirate.
    holds: eye shut
  - colour: green
    text: Keep one thumb and finger in a ring, like a true guru.
    holds: grip ring
    easy: yes
  - colour: green
    text: Keep your ankles crossed, as if you were on holiday.
    holds: legs crossed
    easy: yes
  - colour: green
    text: Keep your head tilted to one side, like a puzzled puppy.
    needs: neck
    easy: yes
  - colour: green
    text: Keep your right arm as straight as a stick of spaghetti.
    holds: right elbow straight
  - colour: green
    text: Keep your back away from your chair, because the paint is still wet.
    holds: back forward
    easy: yes
  - colour: green
    text: Keep your left hand on your right shoulder, and be proud of yourself.
    needs: left hand
    holds: [left hand on shoulder, left elbow bent]
  - colour: green
    text: Keep one elbow touching a neighbour, as if you were sharing a joke.
    touches: yes
  - colour: green
    text: Keep one foot against another player's foot, and act natural.
    touches: yes
  - colour: green
    text: Keep your eyebrows raised, as if you had just heard some gossip.
    easy: yes
  - colour: green
    text: Keep one palm facing the ceiling, in case it starts to rain.
    easy: yes
  - colour: green
    text: Keep your two little fingers hooked together, because they are in love.
    needs: hands
    holds: arms together
  - colour: green
    text: Keep both heels off the floor, as if you were sneaking past a dragon.
    holds: feet raised
    easy: yes
  - colour: green
    text: Keep one hand under the table, and try to look innocent.
    holds: hand under table
    easy: yes
  - colour: green
    text: Keep the fingers of one hand wiggling, like a jellyfish.
    holds: grip wiggling
    easy: yes
  - colour: green
    text: Keep your nose pointing at the player on your right.
    touches: no
    needs: neck
  - colour: green
    text: Keep one arm gently swaying, like seaweed.
    easy: yes
  - colour: green
    text: Keep one hand behind your back, like a very expensive waiter.
    needs: hand
    holds: hand behind back
    easy: yes

  - colour: orange
    text: This card is your third eye, so keep it on your forehead.
    needs: none
    easy: yes
  - colour: orange
    text: This card balances on top of your head, like a very cheap crown.
    needs: neck
    easy: yes
  - colour: orange
    text: This card stays squeezed between your two elbows.
  - colour: orange
    text: This card hides under one arm, with a corner peeking out.
    easy: yes
  - colour: orange
    text: This card rides on your left shoulder, like a parrot.
  - colour: orange
    text: This card is trying to escape, so trap it under one foot.
    easy: yes
  - colour: orange
    text: This card is your telephone, so keep it at your ear.
    needs: hand
    easy: yes
  - colour: orange
    text: This card makes its nest in the bend of your right elbow.
    holds: right elbow bent
  - colour: orange
    text: This card sleeps on the back of one hand, and must not fall out of bed.
    easy: yes
  - colour: orange
    text: This card sticks up between two fingers, like the fin of a shark.
    easy: yes
  - colour: orange
    text: This card stays tucked behind one knee, for emergencies.
    easy: yes
  - colour: orange
    text: This card is your umbrella, so hold it up above your head.
    holds: hand on head
  - colour: orange
    text: This card stands on its edge on the table, and may never lie down.
    holds: hand on table
  - colour: orange
    text: This card is your fan, so keep it fluttering.
    needs: hand
    easy: yes
  - colour: orange
    text: This card touches both you and a neighbour, as a treaty of peace.
    touches: yes
  - colour: orange
    text: This card is your moustache, so wear it just under your nose.
    needs: hand
  - colour: orange
    text: This card is your mirror, so keep it in front of your lovely face.
    needs: hand
    easy: yes
  - colour: orange
    text: This card has lost at wrestling, so pin it to the table with one elbow.

  - colour: blue
    text: Before drawing, drum on a deck of cards, or on the table.
    easy: yes
  - colour: blue
    text: Before drawing, moo like a cow who has found inner peace.
    easy: yes
  - colour: blue
    text: Before drawing, nod three times, very wisely.
    easy: yes
  - colour: blue
    text: Before drawing, pay another player a brand new compliment.
    easy: yes
  - colour: blue
    text: Before drawing, stamp your feet like a grumpy elephant.
    easy: yes
  - colour: blue
    text: Before drawing, flap your elbows like a chicken.
    easy: yes
  - colour: blue
    text: Before drawing, name a vegetable that nobody has named yet.
  - colour: blue
    text: Before drawing, sing your own name like an opera star.
    easy: yes

  - colour: purple
    text: A hand rests on ___
    suggestions: [your knee, the top of your head, the back of your chair, your ear]
    holds: hand
    easy: yes
  - colour: purple
    text: One elbow points at ___
    suggestions: [the ceiling, the door, the middle of the table]
  - colour: purple
    text: One foot leans against ___
    suggestions: [a leg of the table, your chair, your other ankle]
    easy: yes
  - colour: purple
    text: Both thumbs stay higher than ___
    suggestions: [the table, your shoulders, your nose]
  - colour: purple
    text: One finger keeps tapping ___
    suggestions: [your chin, the edge of the table, your cheek, your chair]
    holds: hand
    easy: yes
  - colour: purple
    text: This card stays on top of ___
    acts_as: orange
    suggestions: [your wrist, your foot, your shoulder]
    easy: yes
  - colour: purple
    text: This card is squeezed between one wrist and ___
    acts_as: orange
    suggestions: [your cheek, your chair, your hip]
    holds: hand
  - colour: purple
    text: This card hovers just above ___
    acts_as: orange
    suggestions: [the table, your knee, your nose]
    needs: hand
  - colour: purple
    text: Before drawing, say sorry to ___
    acts_as: blue
    suggestions: [your chair, the ceiling, your socks, the nearest lamp]
    easy: yes
  - colour: purple
    text: Before drawing, do an impression of ___
    acts_as: blue
    suggestions: [a sleepy lion, a washing machine, an angry duck, a creaky door]
    easy: yes
