# The words by which a German deck is read. en/decks/terms.yaml explains each entry.
# They are compared in lower case, with ss for ß. The English headings and values work too.

columns:
  colour: [farbe, farben, kartenfarbe, color]
  text: [kartentext, aufgabe, anweisung]
  acts_as: [wirkt als, gilt als, zählt als, zaehlt als]
  suggestions: [vorschläge, vorschlaege, vorschlag, ideen, schlägt vor]
  easy: [leicht, einfach]
  touches: [berührt, beruehrt, berührung, beruehrung, berührt andere]
  needs: [braucht]
  holds: [belegt]
  gloss: [bedeutung, erklärung, erklaerung, bedeutet]
cards: [karten, cards]

names:
  green: [grün, gruen]
  blue: [blau]
  purple: [lila, violett]
  left: [links, linke, linker, linkes]
  right: [rechts, rechte, rechter, rechtes]
  both: [beide]
  not: [nicht]
  arms: [arme]
  shoulder: [schulter]
  shoulders: [schultern]
  elbow: [ellbogen, ellenbogen]
  elbows: [ellbögen, ellenbögen, ellboegen]
  hands: [hände, haende]
  grip: [griff]
  grips: [griffe]
  leg: [bein]
  legs: [beine]
  knee: [knie]
  foot: [fuss]
  feet: [füsse, fuesse]
  eye: [auge]
  eyes: [augen]
  neck: [nacken, hals]
  back: [rücken, ruecken]
written: {colour: Farbe, text: Text, gloss: Bedeutung, acts_as: wirkt als, suggestions: Vorschläge,
  easy: leicht, touches: berührt, needs: braucht, holds: belegt, green: grün, blue: blau,
  purple: lila, "yes": ja, "no": nein, none: nichts}

"yes": [ja, j, wahr, "yes", "y", "true", "1", "1.0", x, ✓, ✔]
"no": [nein, "n", falsch, "no", "false", "0", "0.0"]
nothing: [nichts, keine, keins, none, "-", –, —]

common_words: [der, das, dem, ein, eine, einen, einem, einer, dein, deine, deinen, deinem, deiner,
  deines, dich, dir, und, auf, aufs, mit, nicht, ist, wie, zum, zur, im, vor, über, unter, hoch,
  diese, karte, halte, bleibt, berührt, linke, linken, rechte, rechten, beide, sag, mach, ziehen]

cut_off: [vor dem ziehen, vor jedem ziehen, vor jedem zug, bevor du ziehst, bevor du eine karte ziehst]
linking_words: [dann, und, aber, oder, wie, als, wenn, während, bis, mit, ohne, damit, denn, weil, sag,
  ruf, flüstere, sing, frag]

flourishes: [wie, ", als", ", damit", ", denn", ", weil", ", falls", ", der", ", die", ", das", ", ganz",
  ", sonst", oder dem]

openings:
  blue: [vor dem ziehen, vor jedem ziehen, vor jedem zug, bevor du ziehst, bevor du eine karte]
  orange: [diese karte]

suggestions: [der Tisch, dein Stuhl, deine Schulter, dein Knie]

people: [nachbar, nachbarn, nachbarin, nachbars, sitznachbar, sitznachbarn, sitznachbarin, nebenmann,
  mitspieler, mitspielers, mitspielern, mitspielerin, spieler, spielers, spielerin, jemand, jemanden,
  jemandem, person, partner, partnerin, gegner, gegenüber, nebenan, neben dir]
contact: [berühre, berühr, berührt, berühren, beruehre, beruehrt, auf, an, am, gegen, halte, halt,
  hält, halten, umarme, umarmen, kitzle, kitzeln, tippe, klopfe, stupse, schüttle, hake, hak, um,
  küsse, küss, massiere, zwischen, drücke, drück, fass, fasse, klatsche, klatsch, streichle, kraule]

sides:
  left: [linke, linken, linker, linkes, linkem]
  right: [rechte, rechten, rechter, rechtes, rechtem]
  both: [beide, beiden, beider, andere, anderen, anderer, anderes, anderem, jede, jeden, jedem]
between: [deine, deinen, deiner, kleine, kleinen, kleiner, grosse, grossen, grosser]

parts:
  arm: [arm, arms, unterarm, oberarm, achsel, armbeuge]
  arms: [arme, armen, unterarme, achseln, umarme]
  shoulder: [schulter]
  shoulders: [schultern]
  elbow: [ellbogen, ellenbogen]
  elbows: [ellbögen, ellenbögen]
  hand: [hand, finger, fingern, fingerspitze, fingerspitzen, zeigefinger, mittelfinger, ringfinger,
    daumen, handfläche, handflaeche, handrücken, handgelenk, faust, trommle, winke, wink, salutiere,
    schnipse, schnips]
  hands: [hände, händen, haende, haenden, handflächen, handgelenke, fäuste, klatsche, klatsch,
    klatschen, applaudiere]
  leg: [bein, beins, oberschenkel, schienbein, wade]
  legs: [beine, beinen, waden, steh auf, stehe auf, aufstehen, hüpfe, hüpf, spring, springe, hocke,
    kniebeuge]
  knee: [knie, kniekehle, kniescheibe]
  knees: [knien, die knie, deine knie]
  foot: [fuss, fusses, fusssohle, knöchel, knoechel, ferse, zeh, zehe, zehen, stampfe, stampf]
  feet: [füsse, füssen, fuesse, fuessen, fersen, zehenspitzen]
  eye: [auge, zwinkere, zwinker, schau, schaue, starre]
  eyes: [augen, blinzle]
  neck: [nacken, hals, nicke, nick, kopf schief, kopf schütteln, dreh den kopf, drehe den kopf]
  back: [rücken, ruecken, wirbelsäule, lehn dich, lehne dich, beug dich, beuge dich, verbeuge dich,
    verbeug dich, bück dich]

not_parts: [bein des tisches, bein vom tisch, bein deines stuhls, bein vom stuhl]
