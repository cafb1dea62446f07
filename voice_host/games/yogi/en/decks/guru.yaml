# The default deck: 24 green, 18 orange, 8 blue and 10 purple cards. docs/reference/decks.md
# explains the keys, and how to write a card. Easy cards have no left or right in them, as they are
# for children.
# A shoulder's pose says where the elbow is, and an elbow's whether it is bent.
cards:
  - colour: green
    text: Keep one finger on the table, so that it can't float away.
    gloss: Any one finger must touch the table all the time. The rest of that hand is free.
    holds: hand on table
    easy: yes
  - colour: green
    text: Keep one hand on top of your head, to hold your thoughts in.
    gloss: Rest either hand on the top of your head. The other hand is free.
    holds: [hand on head, elbow bent]
    easy: yes
  - colour: green
    text: Keep one foot off the floor, like a flamingo.
    gloss: Lift either foot, so that none of it touches the floor. A hand may hold it up.
    holds: foot raised
    easy: yes
  - colour: green
    text: Keep your left elbow higher than your left shoulder.
    gloss: Raise your left arm until the elbow is above the shoulder. Your other hand may prop it up.
    holds: left shoulder raised
  - colour: green
    text: Keep your right thumb on the tip of your nose.
    gloss: Your right thumb must touch the end of your nose. The fingers of that hand are free.
    holds: [right hand on nose, right elbow bent]
  - colour: green
    text: Keep your knees pressed together, ever so politely.
    gloss: Your two knees must touch each other. A hand may hold them there.
    holds: knees together
    easy: yes
  - colour: green
    text: Keep one eye shut, like a pirate.
    gloss: Close either eye, and leave the other open. A hand may hold the lid down.
    holds: eye shut
  - colour: green
    text: Keep one thumb and finger in a ring, like a true guru.
    gloss: On either hand, touch the tip of the thumb to the tip of a finger. That hand may still move about.
    holds: grip ring
    easy: yes
  - colour: green
    text: Keep your ankles crossed, as if you were on holiday.
    gloss: Lay one ankle over the other, and leave it there. A hand may help.
    holds: legs crossed
    easy: yes
  - colour: green
    text: Keep your head tilted to one side, like a puzzled puppy.
    gloss: Tip your head towards either shoulder. A hand may prop it up.
    needs: neck
    easy: yes
  - colour: green
    text: Keep your right arm as straight as a stick of spaghetti.
    gloss: Don't bend your right elbow. The arm may point anywhere, and your other hand may support it.
    holds: right elbow straight
  - colour: green
    text: Keep your back away from your chair, because the paint is still wet.
    gloss: Sit forward, so that your back never touches the chair. You may lean on your hands.
    holds: back forward
    easy: yes
  - colour: green
    text: Keep your left hand on your right shoulder, and be proud of yourself.
    gloss: Reach across, and rest your left hand on your right shoulder. Your right hand is free.
    needs: left hand
    holds: [left hand on shoulder, left elbow bent]
  - colour: green
    text: Keep one elbow touching a neighbour, as if you were sharing a joke.
    gloss: Either elbow must touch somebody who sits beside you. Your hands are free.
    touches: yes
  - colour: green
    text: Keep one foot against another player's foot, and act natural.
    gloss: Either foot must touch a foot of any other player. Your hands are free.
    touches: yes
  - colour: green
    text: Keep your eyebrows raised, as if you had just heard some gossip.
    gloss: Lift both eyebrows, and don't let them drop. A hand may hold them up.
    easy: yes
  - colour: green
    text: Keep one palm facing the ceiling, in case it starts to rain.
    gloss: Turn either hand so that its inside faces up. That hand may still hold things.
    easy: yes
  - colour: green
    text: Keep your two little fingers hooked together, because they are in love.
    gloss: Link the little finger of one hand with that of the other. The other fingers are free.
    needs: hands
    holds: arms together
  - colour: green
    text: Keep both heels off the floor, as if you were sneaking past a dragon.
    gloss: Lift both heels. Your toes may stay down, and a hand may help.
    holds: feet not flat
    easy: yes
  - colour: green
    text: Keep one hand under the table, and try to look innocent.
    gloss: Either hand must stay beneath the table top. The other hand is free.
    holds: hand under table
    easy: yes
  - colour: green
    text: Keep the fingers of one hand wiggling, like a jellyfish.
    gloss: The fingers of either hand must never stop moving. The other hand is free.
    holds: grip wiggling
    easy: yes
  - colour: green
    text: Keep your nose pointing at the player on your right.
    gloss: Turn your face to your right-hand neighbour. Your eyes may wander, and a hand may prop your head.
    holds: neck turned
    touches: no
    needs: neck
  - colour: green
    text: Keep one arm gently swaying, like seaweed.
    gloss: Either arm must move from side to side, and never stop. Its hand may hold things.
    holds: arm not crossed
    easy: yes
  - colour: green
    text: Keep one hand behind your back, like a very expensive waiter.
    gloss: Put either hand behind you, and leave it there. The other hand is free.
    needs: hand
    holds: hand behind back
    easy: yes

  - colour: orange
    text: This card stays on your forehead, like a third eye.
    gloss: The card must touch your forehead all the time. A hand may hold it there.
    needs: none
    easy: yes
  - colour: orange
    text: This card balances on top of your head, like a very cheap crown.
    gloss: Lay the card on your head, and don't let it fall. No hand may hold it.
    needs: neck
    easy: yes
  - colour: orange
    text: This card stays squeezed between your two elbows.
    gloss: Bring your elbows together, and press the card between them. No hand may hold it.
    holds: [shoulders together, arms not apart, arms not crossed, hands not behind back, hands not on hip]
  - colour: orange
    text: This card stays under one arm, with a corner peeking out.
    gloss: Clamp the card in either armpit, so that a bit of it shows. No hand may hold it.
    easy: yes
  - colour: orange
    text: This card rides on your left shoulder, like a parrot.
    gloss: The card must stay on top of your left shoulder. A hand may hold it there.
  - colour: orange
    text: This card stays trapped under one foot, so that it can't escape.
    gloss: Put the card on the floor, and stand either foot on it. No hand may hold it.
    holds: foot on card
    easy: yes
  - colour: orange
    text: This card stays at your ear, like a telephone.
    gloss: The card must touch either ear. A hand may hold it there.
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays in the bend of your right elbow, like a bird in its nest.
    gloss: Bend your right arm, and clamp the card inside the elbow. No hand may hold it.
    holds: right elbow bent
  - colour: orange
    text: This card lies on the back of one hand, fast asleep.
    gloss: Lay the card on the back of either hand, and don't let it slide off. The other hand may not hold it.
    easy: yes
  - colour: orange
    text: This card sticks up between two fingers, like the fin of a shark.
    gloss: Clamp the card upright between any two fingers. That hand may still move about.
    easy: yes
  - colour: orange
    text: This card stays tucked behind one knee, for emergencies.
    gloss: Bend either leg, and clamp the card in the back of the knee. No hand may hold it.
    easy: yes
  - colour: orange
    text: This card stays up above your head, like an umbrella.
    gloss: Hold the card in the air over your head. Use either hand.
    holds: [hand above head, grip pinch]
  - colour: orange
    text: This card stands on its edge on the table, and may never lie down.
    gloss: One edge of the card must touch the table, with the card upright. Hold it with either hand.
    holds: hand on table
  - colour: orange
    text: This card keeps fluttering in one hand, like a fan.
    gloss: Wave the card to and fro, and never stop. Use either hand.
    holds: grip pinch
    needs: hand
    easy: yes
  - colour: orange
    text: This card touches both you and a neighbour, as a treaty of peace.
    gloss: The card must touch you and somebody beside you, both at once. A hand may hold it.
    touches: yes
  - colour: orange
    text: This card stays just under your nose, like a moustache.
    gloss: The card must stay between your nose and your top lip. A hand may hold it there.
    needs: hand
  - colour: orange
    text: This card stays in front of your face, like a mirror.
    gloss: Hold the card up before your face. Use either hand.
    holds: grip pinch
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays pinned to the table by one elbow, like a beaten wrestler.
    gloss: Lay the card on the table, and press either elbow on it. No hand may hold it.
    holds: shoulder to table

  - colour: blue
    text: Before drawing, drum on a deck of cards, or on the table.
    gloss: Tap a few beats on some cards or the table, each time before you draw. Use a hand, or anything else.
    easy: yes
  - colour: blue
    text: Before drawing, moo like a cow who has found inner peace.
    gloss: Say a calm moo, each time before you draw. It takes no hands.
    easy: yes
  - colour: blue
    text: Before drawing, nod three times, very wisely.
    gloss: Move your head down and up three times, each time before you draw. It takes no hands.
    holds: neck not turned
    easy: yes
  - colour: blue
    text: Before drawing, pay another player a brand new compliment.
    gloss: Say something nice about another player, each time before you draw, and never the same thing. It takes no hands.
    easy: yes
  - colour: blue
    text: Before drawing, stamp your feet like a grumpy elephant.
    gloss: Bang both feet on the floor, each time before you draw. Toes will do, and it takes no hands.
    holds: [feet not flat, feet not raised, feet not on card]
    easy: yes
  - colour: blue
    text: Before drawing, flap your elbows like a chicken.
    gloss: Move both elbows up and down, each time before you draw. Your hands may stay where they are.
    holds: [shoulders not tucked, shoulders not together, shoulders not to table, shoulders not to knee]
    easy: yes
  - colour: blue
    text: Before drawing, name a vegetable that nobody has named yet.
    gloss: Say a vegetable that is new to this game, each time before you draw. It takes no hands.
  - colour: blue
    text: Before drawing, sing your own name like an opera star.
    gloss: Sing your name out loud, each time before you draw. It takes no hands.
    easy: yes

  - colour: purple
    text: A hand rests on ___
    gloss: Either hand must touch that place all the time. The other hand is free.
    suggestions: [your knee, the top of your head, the back of your chair, your ear]
    holds: hand
    easy: yes
  - colour: purple
    text: One elbow points at ___
    gloss: Aim the tip of either elbow that way, without having to touch. A hand may prop it up.
    suggestions: [the ceiling, the door, the middle of the table]
  - colour: purple
    text: One foot leans against ___
    gloss: Either foot must touch that place all the time. A hand may hold it there.
    suggestions: [a leg of the table, your chair, your other ankle]
    easy: yes
  - colour: purple
    text: Both thumbs stay higher than ___
    gloss: Neither thumb may sink as low as that. Your hands may still move and hold things.
    holds: [hands not under table, hands not on knee]
    suggestions: [the table, your shoulders, your nose]
  - colour: purple
    text: One finger keeps tapping ___
    gloss: Tap that place with any finger, and never stop. The other hand is free.
    suggestions: [your chin, the edge of the table, your cheek, your chair]
    holds: hand
    easy: yes
  - colour: purple
    text: This card stays on top of ___
    gloss: The card must lie on that place. A hand may hold it there.
    acts_as: orange
    suggestions: [your wrist, your foot, your shoulder]
    easy: yes
  - colour: purple
    text: This card is squeezed between one wrist and ___
    gloss: Press the card against that place with either wrist. The other hand may not hold it.
    acts_as: orange
    suggestions: [your cheek, your chair, your hip]
    holds: hand
  - colour: purple
    text: This card hovers just above ___
    gloss: Hold the card a little over that place, without touching it. Use either hand.
    holds: grip pinch
    acts_as: orange
    suggestions: [the table, your knee, your nose]
    needs: hand
  - colour: purple
    text: Before drawing, say sorry to ___
    gloss: Apologise to it out loud, each time before you draw. It takes no hands.
    acts_as: blue
    suggestions: [your chair, the ceiling, your socks, the nearest lamp]
    easy: yes
  - colour: purple
    text: Before drawing, do an impression of ___
    gloss: Sound or act like that for a moment, each time before you draw. It takes no hands.
    acts_as: blue
    suggestions: [a sleepy lion, a washing machine, an angry duck, a creaky door]
    easy: yes
