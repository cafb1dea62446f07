# 32 green and 22 orange cards. None repeats an idea from guru.yaml, as the two shuffle together.
# docs/decks.md explains the keys, and how to write a card.
cards:
  - colour: green
    text: Keep one thumb up, however badly things are going.
    holds: grip thumb up
    easy: yes
  - colour: green
    text: Keep your left hand in a fist, as if it held the last chocolate.
    holds: left grip fist
  - colour: green
    text: Keep two fingers crossed, because you will need the luck.
    holds: grip crossed
    easy: yes
  - colour: green
    text: Keep one hand on your hip, like a teapot.
    holds: [hand on hip, elbow bent]
    easy: yes
  - colour: green
    text: Keep stroking your chin, like a great thinker.
    holds: [hand on chin, elbow bent]
    easy: yes
  - colour: green
    text: Keep both elbows off the table, in case Grandma is watching.
    easy: yes
  - colour: green
    text: Keep both elbows tucked into your sides, like a dinosaur with tiny arms.
    holds: shoulders tucked
    easy: yes
  - colour: green
    text: Keep your toes pointing at each other, like a shy pigeon.
    needs: feet
    easy: yes
  - colour: green
    text: Keep one leg stretched out straight, like a ballet dancer.
    easy: yes
  - colour: green
    text: Keep one knee bouncing, as if the bus were late.
    easy: yes
  - colour: green
    text: Keep your shoulders shrugged, as if you had no idea what is going on.
    easy: yes
  - colour: green
    text: Keep smiling, as if you were selling toothpaste.
    easy: yes
  - colour: green
    text: Keep your nose wrinkled, as if somebody had opened the cheese.
    easy: yes
  - colour: green
    text: Keep your chin in the air, like a terrible snob.
    needs: neck
  - colour: green
    text: Keep one finger pointing at another player, because it's all their fault.
    holds: grip pointing
    easy: yes
  - colour: green
    text: Keep one hand on a neighbour's shoulder, for moral support.
    needs: hand
    holds: hand on neighbour
    touches: yes
  - colour: green
    text: Keep one foot hooked around your chair, so that nobody steals it.
    easy: yes
  - colour: green
    text: Keep your arms crossed, like a guard at the palace gate.
  - colour: green
    text: Keep your right hand on your left knee, to calm it down.
    holds: right hand on knee
  - colour: green
    text: Keep one hand shaped like a duck, and let it talk whenever you do.
    holds: grip beak
    easy: yes
  - colour: green
    text: Keep one hand shading your eyes, like a sailor looking for land.
    needs: hand
    holds: [hand on head, elbow bent]
    easy: yes
  - colour: green
    text: Keep the fingers of your right hand spread wide, like a starfish.
    holds: right grip spread
  - colour: green
    text: Keep your feet far apart, because there is a puddle between them.
    holds: legs apart
    easy: yes
  - colour: green
    text: Keep your left foot flat on the floor, as if you had stepped in glue.
    holds: left foot flat
  - colour: green
    text: Keep one wrist lower than your knees, like a lazy gorilla.
    needs: back
    holds: hand under table
  - colour: green
    text: Keep your right hand higher than your left hand, to show who is boss.
  - colour: green
    text: Keep one hand rubbing your tummy, as if lunch had been wonderful.
    holds: hand on tummy
    easy: yes
  - colour: green
    text: Keep leaning to one side, like a famous Italian tower.
    easy: yes
  - colour: green
    text: Keep one elbow touching the opposite knee.
    needs: [elbow, knee, back]
  - colour: green
    text: Keep your hands wide apart, to show the size of the fish that you caught.
    holds: arms apart
    easy: yes
  - colour: green
    text: Keep one arm bent, to show off your enormous muscles.
    holds: elbow bent
    easy: yes
  - colour: green
    text: Keep your eyes off your own hands, because they are shy.
    needs: eyes

  - colour: orange
    text: This card is a pony, so grip it between your knees.
    holds: knees together
    easy: yes
  - colour: orange
    text: This card rides on top of one foot, like a tiny surfer.
  - colour: orange
    text: This card is a very small pillow, so rest your cheek on it.
    needs: hand
    easy: yes
  - colour: orange
    text: This card is your gold medal, so wear it proudly on your front.
    needs: hand
    easy: yes
  - colour: orange
    text: This card is your cushion, so keep it between your back and your chair.
    holds: back against chair
    easy: yes
  - colour: orange
    text: This card is the cheese in a sandwich, and your two palms are the bread.
    holds: [arms together, grips spread]
  - colour: orange
    text: This card balances on one fingertip, like a plate at the circus.
    holds: hand
  - colour: orange
    text: This card is your new watch, so wear it on your left wrist.
  - colour: orange
    text: This card is a spy, so keep it on the back of your head.
    holds: [hand on head, elbow bent]
  - colour: orange
    text: This card dangles by one corner, like washing on the line.
    needs: hand
    easy: yes
  - colour: orange
    text: This card stays curved like a rainbow, without getting a crease.
    needs: hand
  - colour: orange
    text: This card is a diving board, so hold it halfway over the edge of the table.
    holds: hand on table
  - colour: orange
    text: This card is a flying carpet, so keep it level and in the air.
    needs: hand
    easy: yes
  - colour: orange
    text: This card clings to one ankle, like a kitten that wants its dinner.
    easy: yes
  - colour: orange
    text: This card lies on one knee, like a picnic blanket for ants.
    easy: yes
  - colour: orange
    text: This card smells awful, so hold it as far away as you can.
    needs: hand
    holds: elbow straight
    easy: yes
  - colour: orange
    text: This card makes you the referee, so keep showing it to another player.
    needs: hand
    easy: yes
  - colour: orange
    text: This card is an ice skater, so keep it sliding around the table.
    holds: hand on table
    easy: yes
  - colour: orange
    text: This card keeps slowly turning over, like a sausage on a barbecue.
    needs: hand
  - colour: orange
    text: This card stays in your right hand, but your thumb must never touch it.
  - colour: orange
    text: This card is a baby, so cradle it on one arm.
    easy: yes
  - colour: orange
    text: This card is a bridge, from the table to your tummy.
    easy: yes
