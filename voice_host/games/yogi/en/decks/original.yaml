# 32 green and 22 orange cards. None repeats an idea from guru.yaml, as the two shuffle together.
# docs/reference/decks.md explains the keys, and how to write a card.
# A shoulder's pose says where the elbow is, and an elbow's whether it is bent.
cards:
  - colour: green
    text: Keep one thumb up, however badly things are going.
    gloss: Make a thumbs-up sign with either hand. That hand may still move about.
    holds: grip thumb up
    easy: yes
  - colour: green
    text: Keep your left hand in a fist, as if it held the last chocolate.
    gloss: Curl up the fingers of your left hand, and don't open them. That hand may still move about.
    holds: left grip fist
  - colour: green
    text: Keep two fingers crossed, because you will need the luck.
    gloss: On either hand, lay one finger over the next. The other hand may hold them there.
    holds: grip crossed
    easy: yes
  - colour: green
    text: Keep one hand on your hip, like a teapot.
    gloss: Rest either hand on your hip, with the elbow bent. The other hand is free.
    holds: [hand on hip, elbow bent]
    easy: yes
  - colour: green
    text: Keep stroking your chin, like a great thinker.
    gloss: Rub your chin with either hand, and never stop. The other hand is free.
    holds: [hand on chin, elbow bent]
    easy: yes
  - colour: green
    text: Keep both elbows off the table, in case Grandma is watching.
    gloss: Neither elbow may touch the table. Your hands may.
    holds: shoulders not to table
    easy: yes
  - colour: green
    text: Keep both elbows tucked into your sides, like a dinosaur with tiny arms.
    gloss: Both elbows must touch your ribs. Your hands may move as far as that lets them.
    holds: [shoulders tucked, hands not on head, hands not above head, hands not behind head, hands not on hip]
    easy: yes
  - colour: green
    text: Keep your toes pointing at each other, like a shy pigeon.
    gloss: Turn both feet inwards, so that the toes face each other. A hand may help.
    holds: legs not crossed
    needs: feet
    easy: yes
  - colour: green
    text: Keep one leg stretched out straight, like a ballet dancer.
    gloss: Stretch out either leg, and don't bend that knee. The heel may rest, and a hand may help.
    easy: yes
  - colour: green
    text: Keep one knee bouncing, as if the bus were late.
    gloss: Jiggle either knee up and down, and never stop. A hand may help.
    easy: yes
  - colour: green
    text: Keep your shoulders shrugged, as if you had no idea what is going on.
    gloss: Pull both shoulders up towards your ears, and leave them there. Your hands are free.
    easy: yes
  - colour: green
    text: Keep smiling, as if you were selling toothpaste.
    gloss: Smile all the time, even while you talk. A hand may hold the corners up.
    easy: yes
  - colour: green
    text: Keep your nose wrinkled, as if somebody had opened the cheese.
    gloss: Scrunch up your nose, and don't relax it. A hand may help.
    easy: yes
  - colour: green
    text: Keep your chin in the air, like a terrible snob.
    gloss: Tip your head back a little, so that your chin points up. A hand may prop it.
    needs: neck
  - colour: green
    text: Keep one finger pointing at another player, because it's all their fault.
    gloss: Aim any finger at one of the others. That hand may still move about.
    holds: grip pointing
    easy: yes
  - colour: green
    text: Keep one hand on a neighbour's shoulder, for moral support.
    gloss: Rest either hand on the shoulder of somebody beside you. The other hand is free.
    needs: hand
    holds: hand on neighbour
    touches: yes
  - colour: green
    text: Keep one foot hooked around your chair, so that nobody steals it.
    gloss: Curl either foot round a leg of your chair. A hand may help.
    easy: yes
  - colour: green
    text: Keep your arms crossed, like a guard at the palace gate.
    gloss: Fold your arms over your chest. Your hands may do whatever they can from there.
    holds: [arms crossed, elbows bent, shoulders not to knee, hands not behind back, hands not under table, hands not on knee, hands not on head, hands not above head, hands not behind head]
  - colour: green
    text: Keep your right hand on your left knee, to calm it down.
    gloss: Reach across, and rest your right hand on your left knee. Your left hand is free.
    holds: right hand on knee
  - colour: green
    text: Keep one hand shaped like a duck, and let it talk whenever you do.
    gloss: Make a beak with either hand, and open and shut it as you speak. The other hand is free.
    holds: grip beak
    easy: yes
  - colour: green
    text: Keep one hand shading your eyes, like a sailor looking for land.
    gloss: Hold either hand flat over your eyebrows. The other hand is free.
    holds: [hand at brow, elbow bent]
    needs: hand
    easy: yes
  - colour: green
    text: Keep the fingers of your right hand spread wide, like a starfish.
    gloss: No two fingers of your right hand may touch. That hand may still move about.
    holds: right grip spread
  - colour: green
    text: Keep your feet far apart, because there is a puddle between them.
    gloss: Set your feet wider than your shoulders. Your hands are free.
    holds: legs apart
    easy: yes
  - colour: green
    text: Keep your left foot flat on the floor, as if you had stepped in glue.
    gloss: The heel and toes of your left foot must both stay down. Your hands are free.
    holds: left foot flat
  - colour: green
    text: Keep one wrist lower than your knees, like a lazy gorilla.
    gloss: Let either arm hang, until the wrist is below both knees. The other hand is free.
    holds: [hand under table, shoulder not tucked]
    needs: back
  - colour: green
    text: Keep your right hand higher than your left hand, to show who is boss.
    gloss: Your right hand must always be above your left. Both hands may move and hold things.
  - colour: green
    text: Keep one hand rubbing your tummy, as if lunch had been wonderful.
    gloss: Rub your tummy with either hand, and never stop. The other hand is free.
    holds: hand on tummy
    easy: yes
  - colour: green
    text: Keep leaning to one side, like a famous Italian tower.
    gloss: Tilt your upper body to either side, and stay there. A hand may prop you up.
    easy: yes
  - colour: green
    text: Keep one elbow touching the opposite knee.
    gloss: Touch your left elbow to your right knee, or the other way round. A hand may hold the knee up.
    holds: shoulder to knee
    needs: [elbow, knee, back]
  - colour: green
    text: Keep your hands wide apart, to show the size of the fish that you caught.
    gloss: Hold your hands further apart than your shoulders. Each hand may still hold things.
    holds: arms apart
    easy: yes
  - colour: green
    text: Keep one arm bent, to show off your enormous muscles.
    gloss: Bend either elbow, and don't straighten it. That hand may still hold things.
    holds: elbow bent
    easy: yes
  - colour: green
    text: Keep your eyes off your own hands, because they are shy.
    gloss: Never look at either of your hands. The hands may do what they like.
    needs: eyes

  - colour: orange
    text: This card stays gripped between your knees, like a pony.
    gloss: Press the card between your two knees. No hand may hold it.
    holds: knees together
    easy: yes
  - colour: orange
    text: This card rides on top of one foot, like a tiny surfer.
    gloss: Lay the card on top of either foot, and don't let it slide off. No hand may hold it.
  - colour: orange
    text: This card stays against your cheek, like a very small pillow.
    gloss: The card must touch either cheek. A hand may hold it there.
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays on your front, like a gold medal.
    gloss: The card must touch the front of your body, where all can see it. A hand may hold it there.
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays between your back and your chair, like a cushion.
    gloss: Lean back, and press the card against the chair. No hand may hold it.
    holds: back against chair
    easy: yes
  - colour: orange
    text: This card stays between your two palms, like the cheese in a sandwich.
    gloss: Press the card flat between the insides of your two hands. The hands may move about together.
    holds: [arms together, grips spread, hands not behind back, hands not on hip]
  - colour: orange
    text: This card balances on one fingertip, like a plate at the circus.
    gloss: Lay the card flat on the tip of any finger. Nothing else may hold it, not even the other hand.
    holds: hand
  - colour: orange
    text: This card stays on your left wrist, like a new watch.
    gloss: The card must touch your left wrist. A sleeve or your other hand may hold it there.
  - colour: orange
    text: This card stays on the back of your head, like a spy.
    gloss: The card must touch the back of your head. Hold it there with either hand.
    holds: [hand behind head, elbow bent]
  - colour: orange
    text: This card dangles by one corner, like washing on the line.
    gloss: Hold just one corner, and let the card hang down. Use either hand.
    holds: grip pinch
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays curved like a rainbow, without getting a crease.
    gloss: Bend the card into an arch, but don't fold it. Use either hand.
    holds: grip pinch
    needs: hand
  - colour: orange
    text: This card sticks halfway over the edge of the table, like a diving board.
    gloss: Half of the card lies on the table, and half sticks out. Hold it there with either hand.
    holds: hand on table
  - colour: orange
    text: This card stays level and in the air, like a flying carpet.
    gloss: Hold the card flat, clear of the table. Use either hand.
    needs: hand
    easy: yes
  - colour: orange
    text: This card clings to one ankle, like a kitten that wants its dinner.
    gloss: The card must touch either ankle. A sock or a hand may hold it there.
    easy: yes
  - colour: orange
    text: This card lies on one knee, like a picnic blanket for ants.
    gloss: Lay the card on top of either knee. A hand may hold it there.
    easy: yes
  - colour: orange
    text: This card stays as far away as you can hold it, because it smells awful.
    gloss: Hold the card with your arm stretched right out. Use either hand.
    holds: [elbow straight, shoulder not tucked]
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays held up to another player, as if you were the referee.
    gloss: Hold the card up, with its face towards one of the others. Use either hand.
    needs: hand
    easy: yes
  - colour: orange
    text: This card keeps sliding around the table, like an ice skater.
    gloss: Push the card about on the table, and never stop. Use either hand.
    holds: hand on table
    easy: yes
  - colour: orange
    text: This card keeps slowly turning over, like a sausage on a barbecue.
    gloss: Turn the card over and over, and never stop. Use either hand, or both.
    needs: hand
  - colour: orange
    text: This card stays in your right hand, but your thumb must never touch it.
    gloss: Hold the card in your right hand, with fingers or palm only. The other hand may not help.
  - colour: orange
    text: This card lies cradled on one arm, like a baby.
    gloss: Lay the card along either forearm, close to your body. The other hand may steady it.
    easy: yes
  - colour: orange
    text: This card reaches from the table to your tummy, like a bridge.
    gloss: One end of the card touches the table, and the other your tummy. A hand may steady it.
    easy: yes
