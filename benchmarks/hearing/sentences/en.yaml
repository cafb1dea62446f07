# What the synthetic speakers say, all of it model-labelled. {a} and {b} are players.
# The fitting and the reporting set share no wording, and training leaves out those of both.

fitting:
  players: [Ana, Ben, Cy, Priya, Marcus, Olivia]
  commands:
    yogi.turn: [
      Next card., Draw., "Next card, please.", "Okay, next card.", "Can I have a card?",
      Give me a card., Another card., Please draw a card., Pick a card., Draw one., Hit me.,
      "I'll take a card.", "Let's draw.", One more card., Draw again., "Can we get the next card?",
      I'm out., "{a}'s out.", "I think {a} is out.", "{a} dropped a card.", "{a}, you're out.",
      "{a} and {b} are both out.", I give up., "What are my cards?", "Read {a}'s cards.",
      "What has {a} got?", "What was {a}'s second card?", Repeat that., Say it again.,
      "What did you say?", Undo that., Go back., "Let's take a break.", "Pause it.",
      "Who is next?", "Is it my turn?", "What can I say?", I need help., "Who is still in?",
      Speak up., Slow down., Swap that card., "{a} has a bad back.", "Explain the rules.",
      "{a} has stopped playing.", Quit the game.]
    yogi.give: ["Give the first card to {a}.", "The second card to {a}.", "Give {a} the first card.",
      "The second one goes to {a}."]
    yakari.choose: [The front one., Move the back piece., The one behind., You choose.]
    yakari.roll: [Roll the die., My turn., Throw the dice., Roll it., "Who is winning?"]
    yakari.symbol: [I got a sun., "It's a feather.", A wave., The square., I rolled a circle., Ball.]
    confirm: [Yeah., Nope., "Yes, please.", Not yet., "That's right.", "No, I'm not.", Sure., Okay.]
  invitations: [Let's play Yakari., Play Yogi Guru., "Can we play Yogi Guru?"]
  # Said with no pause before a command.
  talk_before: ["Ha ha ha, okay,", "I can't hold this much longer, come on,",
    "You look ridiculous. Anyway,", "No, I did not move at all, okay,"]
  after_talk: [next card., give me a card., "{a}'s out."]
  near_misses: [
    "Did you draw a card?", "Did {a} draw a card?", "{a} is not out.", "{a} isn't out yet.",
    Don't draw a card., Do not draw a card yet., "Is {a} out?", "Is {a} really out?",
    I'm not out., "No, I am not out.", She drew a card., He already drew a card.,
    You have to say draw a card., Just tell it to draw a card., I can draw a cat., Let me draw a car.,
    That's a hard card., What a nice card., "{a} is about to fall.", "{a} is nearly out.",
    I'm out of breath., We're out of crisps., The next card will be worse., I hope the next card is easy.,
    Don't say that again., Never say that again., You can't undo that., Don't undo that.,
    We don't need to pause the game., Nobody paused the game., I know whose turn it is., It was your turn.,
    "{a} is outside.", "{a} is out of practice.", "Why did you draw a card?", "Who wants to draw a card?",
    "If {a} is out, I win.", "I thought {a} was out.", It's a draw., Open the drawer.,
    Next time., Next door., Throw a party., Drive a car., "{a} is loud.", "{a} is proud.",
    I lost my credit card., Send her a birthday card., "When I draw a card, I fall.",
    "I don't want another card.", "Have you drawn a card?", "Wait, don't draw yet.", "Was {a} out?",
    "We're not out.", I hate drawing cards., The last card was easy., She said next card.,
    I can't park the car., Draw the curtains., More., Straw., Door., Wrong., Oh dear., Not bad., Look out.]
  fillings: [
    nose, knee, forehead, elbow, ankle, hip, tummy, table, chair, cushion, bottle, pizza, left foot,
    right hand, the back of the nearest hand, the leg of the nearest chair, the top of your left foot,
    whatever is closest to you, the tallest person in the room, the inside of your right knee,
    the lid of the biscuit tin, the player opposite you, the small of your back,
    your left knee, your nose, the table, the underside of your chair, your forehead,
    "um, on your right ankle", the top of your head, a banana, the nearest wall, the fridge,
    your glasses, a cold spoon, your right hip, both knees, the remote control, your tummy,
    your left eyebrow, the salt shaker, your thumb, the lamp, the tip of your nose, your armpit,
    a slice of pizza, a wet sponge, the radiator, your wallet, an old newspaper, the cheese grater,
    a tennis ball, your wedding ring, the bread basket, a dirty towel, your moustache, the piano,
    a bag of crisps, the light switch, your ponytail, a green apple, the dog's tail, your handbag,
    your left shoulder blade, your big toe, your other elbow, your upper lip, your belt buckle,
    your back pocket, your wristwatch, your left calf, your little finger, your belly button,
    your right heel, your neighbour's sleeve, your own shadow, your favourite mug,
    your phone charger, your jumper, your knuckles, your kneecap, your scarf, your funny bone,
    the coffee machine, the door handle, the window sill, the table leg, the ceiling, the curtains,
    the washing machine, the toaster, the bottom of your foot, the inside of your wrist,
    the edge of the rug, the nearest houseplant, the cat's whiskers, the oldest player,
    the person on your left, the lid of the box, the bottle opener, the dishwasher, the stairs,
    a frying pan, a glass of milk, a paper napkin, a rolling pin, a pair of socks, a wine cork,
    a cucumber, a box of matches, a toothbrush, a slipper, a candle, an empty bottle, an umbrella,
    an ice cube, an orange, something blue, something sticky, somebody's hat, both thumbs,
    two fingers, under your arm, behind your left ear, between your ankles, on top of the cupboard,
    inside your shoe, left thigh, belly, shin, pineapple, garden hose]
  names: [Anna, Ben, Oliver, Lucy, Grandma, Hannah, Max, Zoe, Jack, Steve, Marcus, Bernard, Colin,
    Denise, Duncan, Fiona, Gordon, Heather, Ingrid, Joanna, Lorenzo, Monica, Nigel, Rupert, Sandra,
    Tara, Vincent, Wendy, Yasmin, Hassan,
    Adrian, Agnes, Alfie, Annika, Barney, Beatrice, Brenda, Bruno, Callum, Camilla, Connor, Craig,
    Damian, Delia, Derek, Dexter, Dominic, Doris, Eleanor, Elliot, Esther, Felicity, Gareth, Gemma,
    Gloria, Hector, Howard, Imogen, Isla, Judith, Keith, Kieran, Leon, Lydia, Malcolm, Marion,
    Martha, Miles, Miriam, Neil, Otto, Pamela, Penny, Phoebe, Ralph, Rita, Rosa, Russell, Sabrina,
    Samir, Sheila, Stuart, Tessa, Toby, Ursula, Yusuf, Zara, Emma, Harry, Kate, Luke, Molly, Nina,
    Oscar, Paul, Ruby, Sarah]
  joining: ["{name} wants to join in.", "Can {name} play too?"]
  childs_words:
    yakari.roll: [Roll it., Dice., My turn.]
    yakari.symbol: [Ball., Water., Leaf., Box., Sunshine., A wave.]
  parcels: [
    "Ship {count} {colour} {goods} to {city}.",
    "Send {count} {size} {goods} to {city} on {day} by {way}.",
    "Stop the {colour} {goods} for {customer}.",
    "Reserve bay {bay} for {customer} on {day} {time}."]
  # Stands in for recorded talk.
  talk: [We should have left an hour ago., My sister is moving to Leeds in May.,
    The train was late again this morning., I never thought it would rain so much.,
    He said he would call on Sunday., "How long have you lived here?", I need a new pair of shoes.,
    Nobody told me about the meeting.]

reporting:
  players: [Tom, Mia, Jonas, Fatima, Lee, Rebecca]
  commands:
    yogi.turn: [
      Draw a card., Draw a card please., "Okay, draw a card.", "Right, draw a card.",
      "Can you draw a card?", Draw the next card., Draw another card., "Could you draw a card, please?",
      Take a card., The next card., Deal me a card., "I'd like a card.", A new card.,
      "{a} is out.", I am out., "Oh, {a} is out.", "{a} and {b} are out.", "{a} let go.",
      "What are {a}'s cards?", "What cards does {a} have?", "Read my cards.", Say that again.,
      "Can you repeat that?", Take that back., Undo the last move., Pause the game.,
      We need a break., "Whose turn is it?", "Whose go is it?", "What can we say?"]
    yogi.give: ["Give the second card to {a}.", "Give the first one to {a}.", "Give {a} the second card.",
      "The first card to {a}."]
    yakari.choose: [A new one., The back one., Move the front piece.]
    yakari.roll: [Roll the dice., Roll again., Roll for me.]
  invitations: [Let's play Yogi Guru., "Can we play Yakari?"]
  talk_before: ["That was so funny, okay,", "My arm is killing me, right,",
    "Oh this is terrible, all right,", "We should get some pizza later. So,"]
  after_talk: [draw a card., draw another card., "{a} is out."]
  near_misses: [
    "Must I draw a card?", "{a} can't be out.", Nobody draw a card., "How is {a} not out?",
    "{a} looks worn out.", He forgot to draw a card., I would never take that back.,
    "Whose card is it?", "Whose drink is it?", That card is a nightmare., Take a chair.,
    Draw a circle., They took a card., "{a} is allowed.", "{a} was out last time.",
    "I am out of ideas.", Pass the cake., You always pause the game., "Are {a} and {b} out?",
    "What are {a}'s plans?", Deal with it., A new car., The next bus., "We needed a break.",
    "Before you draw a card, drink.", I wouldn't say that again., "{a} is in.", It's your card.,
    "{a} didn't let go.", Read my lips.]
  fillings: [
    your right elbow, your chin, the floor, the back of your neck, your left shoulder,
    "uh, your left ear", the edge of the table, the sofa, your shoe, both ears, your right cheek,
    your heel, the window, the back of your hand, your thigh, your left wrist,
    the teapot, a rubber duck, a cup of coffee, the kitchen sink, a warm potato, your earring,
    the bookshelf, a wooden ruler, your collarbone, the fruit bowl, a paper clip, the curtain,
    your shoelace, a chocolate biscuit, the laptop, an empty jar, your beard, the mirror,
    a teddy bear, the pepper mill, your necklace, the waste basket, a yellow umbrella, the carrot]
  names: [Tom, Maria, Sophie, Daniel, Peter, Emily, Noah, David, Laura, Michael, Abigail, Boris,
    Cedric, Dorothy, Edgar, Florence, Graham, Harriet, Irene, Jasper, Kirsten, Leonard, Miranda,
    Natalie, Pablo, Quentin, Roger, Stella, Trevor, Valerie, Walter, Naomi, Sanjay, Tobias, Melanie]
  joining: ["{name} wants to play.", "{name} wants to join."]
  childs_words:
    yakari.roll: [Roll.]
    yakari.symbol: [Yakari., Circle., Sun., Wave., Feather., Square.]
  parcels: [
    "Send {count} {colour} {goods} to {city} on {day}.",
    "Deliver {count} {size} {goods} on {day} by {way} to {city}.",
    "Deliver {count} {colour} {goods} to {city}.",
    "Cancel the {colour} {goods} for {customer} in {city}.",
    "Book dock {bay} for {customer} on {day} {time}."]
  talk: ["Has anybody seen my phone?", That soup needed a lot more salt., "Could you pass the water?",
    They painted the whole kitchen yellow., It was the best film of the year.,
    The children are playing in the garden., "Yeah, that's what I said.", The dog ate half of the cake.]
