# Word lists for what templates cannot say. Each list is comma-separated, in lower case.

respelled:
  "1": one
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  1st: first
  2nd: second
  3rd: third
  4th: fourth
  5th: fifth
  6th: sixth
  7th: seventh
  8th: eighth
  9th: ninth
  10th: tenth
  ok: okay
  pls: please
  cannot: can't
  gonna: going to
  wanna: want to
  gimme: give me
  lemme: let me
  gotta: got to
  outta: out of
  kinda: kind of
  ya: you
  c'mon: come on
  cmon: come on
  em: them
  til: until
  # As small children say them.
  pwease: please
  pease: please
  peez: please
  weady: ready
  dat: that
  dis: this
  fwont: front
  agen: again
  firsty: thirsty
  hungwy: hungry
  fink: think
  "&": and
  "+": plus
  mr: mister
  mrs: missus
  dr: doctor
  color: colour
  colors: colours
  neighbor: neighbour
  neighbor's: neighbour's

# Sounds that mean nothing, wherever they stand. Laughter is a pattern.
hesitations: >-
  um, umm, uh, uhh, uhm, er, erm, err, hm, hmm, hmmm, mm, mmm, ah, ahh, eh, oh, ooh, lol,
  ohh, oooh, ugh, argh, aargh, agh, aah, aw, aww, gah, phew
laughter: (h[aeo]h?){2,}|hah?|heh|hee|ho
# Recognizers that learned from subtitles make up their credits in a silence.
credits: \b(subtitle[sd]|captions|transcri(bed|ption)) by\b|\bfor watching\W*$|amara\.org
# The full stop after one of these ends no sentence.
titles: mr, mrs, ms, mx, dr, prof, st, mt, capt, sgt, rev

# Words around a command that change nothing.
openers: >-
  okay, alright, all right, right, so, well, now, and, then, please, hey, yeah, yes, yep, fine, good,
  great, cool, anyway, come on, go on, just, host, voice host, sorry, oops, wait, actually, my turn,
  it's my turn, no no, ow, ouch, wow, quick, but, thanks, thank you, excuse me, go on then,
  whoops, god, my god, dear, damn, damn it, dammit, shit, crap, bugger, fuck, bloody hell, mate, guys,
  oi, dude, fuck it, sod it, screw it, go ahead and, hang on, hold on, i think, yay
closers: >-
  please, thanks, thank you, now, then, host, for me, okay, already, i guess, i think, maybe,
  right now, quickly, quick, will you, would you, my friend, mate, i'm afraid, again, can you, could you,
  yeah, right, though, guys, dude, obviously, sorry, isn't it, innit, damn it, dammit, for god's sake,
  a bit, a little, for us, by the way, real quick, isn't he, isn't she
# These may stand anywhere in a sentence.
padding: >-
  bloody, damn, damned, fucking, flipping, freaking, frigging, effing, sodding, blooming, goddamn,
  stupid, bleeding, just, actually, really, totally, literally, definitely, honestly, seriously,
  basically, exactly, absolutely, properly, officially, please
# Like a player's name, these may stand before or after a sentence.
people: >-
  mummy, mommy, mum, mom, mama, daddy, dad, papa, granny, grandma, grandpa, darling, sweetheart,
  sweetie, love, honey, buddy, pal, man, bro, boss, folks, everyone, everybody, kids, computer, robot
# Words that begin or end with one of these are meant for the host.
host_names: host, voice host

# A command may follow other talk after a full stop, laughter or one of these...
turning_words: okay, alright, all right, right, so, anyway, host, come on, i mean, no wait
# ...unless the talk ended in one of these, or in a negation.
quoting: say, said, says, saying, shout, shouted, yell, ask, asked, tell, told, words, like, goes, if, when
negations: >-
  no, not, never, don't, dont, doesn't, didn't, isn't, aren't, wasn't, won't, can't, cant, couldn't,
  shouldn't, wouldn't, mustn't, nobody, nearly, almost
# Beside a clue that is not urgent, these make it only a remark.
hedges: >-
  not, never, don't, dont, doesn't, didn't, isn't, aren't, wasn't, won't, can't, couldn't, shouldn't,
  wouldn't, mustn't, haven't, hasn't, nobody, nearly, almost, if, when, unless, until, say, said,
  says, tell, told, thought, hope, wish, bet, going, might, will, he'll, she'll, you'll, would, why,
  did, yesterday, tomorrow, once, used, hate, always, to
# These join the parts of a sentence that asks for several things.
conjunctions: and, or, nor, plus, but, also
# With one of these, a part is about whoever says it, and not about a player named elsewhere.
first_person: i, i'm, i've, i'd, me, my, mine, myself
# Beside a clue these change nothing, and nor do the words of the other lists.
neutral: >-
  bit, little, lot, kind, sort, even, quite, pretty, yet, ever, as, like, thing, things, ones, hell,
  heck, earth, sake, christ, jesus, blimey, supposed, meant, doing, having, getting, playing, new,
  anymore, round, back, guess, reckon, suppose, afraid, sadly, unfortunately, apparently, clearly,
  completely, probably, indeed, course, lovely, perfect, whole, bollocks, git, sod, bastard, twat, idiot, cheat, own, ours, hers, theirs, else, big,
  try, use, put, ahead, instead, steady, pick, bring, move, spot, guy, lads, people, player, minutes, seconds, while, far, way, better, best, guru, yogi
# Real words one letter away from a command's: they make a remark, and are no slip.
remarks: >-
  drew, drawn, draws, gave, gives, given, took, takes, rolled, rolls, paused, played, plays, was,
  were, has, had, his, her, he, she, we, they, it, in, on, at, as, but, our, car, cat, care, cold,
  hard, yard, text, nest, neck, quiet, quite, been, swaps, changed, stopped, an, and, any, day, way

names:
  lead_ins: >-
    my name is, my name's, her name is, his name is, their name is, the name is, the name's, i am, i'm,
    im, it is, it's, its, this is, that is, that's, call me, call her, call him, call them, next is,
    next, first is, first, last is, finally, there is, there's, add,
    it should be, i said, hi, hello, no, me, also, here is, here's, she is, she's, he is, he's
  group_lead_ins: we are, we're, we have, we've got, they are, they're, the players are
  lead_outs: here, is next, is first, too, as well, is playing, are playing
  joiners: and, then, plus
  # Beside small talk, the words that make a remark or open a sentence, and are therefore no name.
  said_alone: >-
    i, you, he, she, it, we, they, this, that, these, those, there, what, why, how, when, where, who,
    which, whatever, whoever, something, anything, both, the, your, his, her, their, our, is, are, was,
    were, does, did, done, have, has, had, got, would, could, should, because, if, let, wait, look,
    see, think, go, come, hold, listen
  # Verbs that ask something of the host, whatever follows them.
  requests: >-
    remove, delete, erase, drop, kick, replace, swap, switch, change, rename, call, cancel, undo,
    restart, reset, start, stop, play, show, list, read, tell, give, take, make, put, use, set, forget
  # After "I'm" or "she's", these tell how someone is. Alone, they make good nicknames.
  states: >-
    cold, freezing, hot, warm, hungry, starving, thirsty, full, tired, sleepy, exhausted, bored, late,
    early, busy, drunk, tipsy, sober, ill, sick, sore, stiff, old, young, new, lost, confused, stuck,
    scared, nervous, shy, excited, happy, sad, angry, grumpy, asleep, awake, coming, leaving, watching
  plus: plus
  # These may stand inside a name, as in Ivan the Terrible.
  articles: the
  # Their capital is no sign of a name.
  always_capital: i
  nicknames: Otter, Badger, Penguin, Tiger, Koala, Dolphin, Flamingo, Hedgehog, Llama, Walrus, Panda

phrases:
  lead_ins: >-
    how about, what about, let's say, let's do, let's go with, let's make it, let's have, i say,
    i'd say, i'll say, i choose, i pick, i think, i guess, i'll go with, i want, make it, make that,
    put it, put that, it's, it is, maybe, perhaps, like, definitely, say, try, go with, i know,
    it has to be, it should be, change it to, no, it goes, can it be, could it be, i reckon,
    i'm going to say, i'll have, let's try, we'll go with, my answer is,
    it must be, it must touch, it has to touch, it should touch, it touches, this card must touch,
    the card must touch, stick it, let's put it, we'll say, i'm thinking, i'm going with, i vote,
    must touch, has to touch, should touch
  # These lead in only before a pause. Without one, they begin a remark: "I know your sort".
  exclaimed: i know
  lead_outs: >-
    over there, over here, right there, please, thanks, thank you, now, right now, then, okay, already,
    maybe, i guess, i think, i'm afraid, quickly, will you, would you
  # One word alone counts only between commas.
  second_thoughts: >-
    no, wait, sorry, actually, no wait, i mean, or rather, no actually, no make it, i meant, no sorry,
    wait no, scratch that
  determiners: >-
    a, an, the, your, my, his, her, their, our, one, two, three, someone, somebody, both, each, either, every, any, some,
    another, someone's, somebody's, anyone's, everyone's, something, anything, somewhere, whatever,
    whoever, this, that, these, those
  prepositions: >-
    on, onto, on top of, in, into, inside, under, underneath, beneath, below, above, over, behind,
    beside, next to, near, against, between, around, at, to, towards, toward, in front of, across
  joints: of, and, than, with, for
  comparison: than
  # After one of these a clause may follow: "the person who is laughing".
  relatives: >-
    who, who's, whose, whom, that, which, where, when, while, whenever, after, before, whatever, whoever,
    whichever, you, you're, you've
  free_relatives: whatever, whoever, whichever, wherever
  pronouns: myself, me, yourself, himself, herself, themselves, you, him, her
  # A pronoun that may also open a clause.
  also_subjects: you
  left: left
  right: right
  body_parts: >-
    head, forehead, hair, ear, ears, nose, chin, cheek, cheeks, eyebrow, eyebrows, shoulder, shoulders,
    arm, arms, elbow, elbows, wrist, wrists, forearm, hand, hands, palm, thumb, thumbs, finger, fingers,
    back, belly, tummy, stomach, hip, hips, waist, thigh, knee, knees, kneecap, shin, calf, ankle,
    ankles, foot, feet, heel, toe, toes, leg, legs, armpit, neck, lap, temple, chest, eye, face, shoe,
    sock, sleeve, collar, pocket, belt, glasses, watch, hat, chair, seat
  things: >-
    table, floor, ceiling, wall, door, window, lamp, glass, cup, mug, bottle, plate, bowl, spoon, fork,
    napkin, phone, book, box, deck, cushion, sofa, carpet, speaker, plant, fridge, television, clock,
    candle, pen, keys, underside, edge, corner, tip, top, side
  # Each makes a phrase by itself.
  anybodies: >-
    everyone, everybody, everything, someone, somebody, something, anyone, anybody, anything, nothing,
    each other, one another, all of us, no one
  # Before a determiner or a name, these give an order to somebody.
  orders: watch, mind, shut, close, open, fetch, grab, pour, bring, check, move, help, leave, ask
  # At the end, these say who is spoken to.
  listeners: anyone, anybody, everyone, everybody, guys, folks
  # Verbs and small talk that are things as well, after a determiner or at the end of a phrase.
  also_nouns: boy, man, can, roll, play, stop, love, look, pass, saw, talk, felt, card, game, weather
  # An action starts with a verb, so with none of these, nor with a determiner.
  action_lead_ins: it says, i have to, i must, you have to, you must, to, i need to
  subjects: >-
    i, i'm, i'll, i've, you, you're, he, he's, she, she's, it, it's, we, we're, they, they're, that's,
    there, there's, what, what's, why, how, where, who, who's, is, are, was, did, can, let, let's,
    wait, hang

# Words that make a clause, and so neither a name nor a phrase.
clause_words: >-
  i, i'm, i'll, i've, i'd, you, you're, you'll, you've, he, he's, he'll, he'd, she, she's, she'll, it,
  it's, it'll, we, we're, we'll, we've, they, they're, they'll, they've, that's, there's, here's, there,
  what, what's, why, how, how's, when, where, where's, who, who's, which, is, am, are, was, were, be,
  been, being, do, does, did, done, have, has, had, would, could, should, shall, must, might, let,
  let's, because, if, but, think, thought, can, know, knew, want, wants, wanted, need, needs, likes, liked,
  love, loves, go, goes, going, went, gone, get, gets, got, come, comes, came, see, sees, saw, seen,
  look, looks, looked, said, says, tell, told, give, gave, take, takes, took, make, makes, made, wait,
  hang, hold, pass, stop, keep, feel, feels, felt, hurts, hurt, hurting, aches, seems, seemed, became, began, found, draw,
  drew, roll, play, plays, mean, means, hear, heard, ate, eat, eats, ran, bought, sounds, works, talk,
  choose, remember, dare, owe, hate, trust, promise, swear, beg, forget
# Further everyday words that are neither a name nor a phrase by themselves.
small_talk: >-
  yes, yeah, yep, no, nope, okay, right, well, so, now, then, and, or, of, for, with, from, by, about,
  up, down, out, off, again, too, very, really, just, only, also, still, all, none, nothing, everyone,
  everybody, someone, somebody, anyone, anybody, nobody, us, them, him, me, mine, yours, here, hello, hi,
  bye, goodbye, thanks, thank, please, sorry, sure, good, bad, nice, great, fine, cool, wow, oops, ouch,
  ow, god, gosh, dear, funny, hard, easy, tricky, difficult, impossible, hilarious, brilliant, moment,
  second, sec, minute, idea, question, today, tomorrow, yesterday, tonight, always, never, maybe,
  more, less, much, many, next, last, first, other, same, ready, time, way, card, cards, game, turn,
  blah, problem, worries, huh, pardon, anyway, exactly, seriously, whoa, cheers, later, enough, weather, interesting,
  boy, man, payback, revenge, day, lord, christ, shit, hell, fuck, damn, crap, yikes, jeez, blimey, dude, nasty, evil, cruel, gross,
  rude, mercy, harsh, savage, brutal, wisely, careful, gentle, thinking, hurry, behave, genius, perfect,
  pressure, decisions, choices, tough, yuck, ew, eww, disgusting, awful, horrible
