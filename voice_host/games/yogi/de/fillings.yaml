# The words by which a purple card's filling joins its sentence. en/fillings.yaml explains each.
# The grammar gives every word its ending. A * stands for the rest of a compound word.

plain_prepositions: auf, an, zu, bei
drawer_possessives: >-
  dein, deine, deinen, deinem, deiner, deines, sein, seine, seinen, seinem, seiner, seines,
  ihr, ihre, ihren, ihrem, ihrer, ihres
drawer_pronouns: dir, ihm, ihn
drawer_reflexives: dir, dir selbst, dich selbst, sich selbst
third_person: >-
  sein, seine, seinen, seinem, seiner, seines, ihr, ihre, ihren, ihrem, ihrer, ihres, ihm, ihn, sich
also_objects: ihr, ihm, ihn
filler_possessives: mein, meine, meinen, meinem, meiner, meines
filler_pronouns: mich, mir
neighbours: >-
  {owner} {side} nachbar, {owner} {side} nachbarn, {owner} {side} nachbarin, {owner} nachbar {side},
  {owner} nachbarn {side}, {owner} nachbarin {side}, der {side} nachbar, den {side} nachbarn,
  dem {side} nachbarn, des {side} nachbarn, die {side} nachbarin, der {side} nachbarin
spare: dein Knie, deine Schulter, der Tisch, dein Kopf, dein Stuhl
action: "Vor dem Ziehen: {action}"

at_a_distance: >-
  zeigt auf, zeigen auf, zeig auf, zeige auf, zielt auf, deutet auf, schaut auf, schau auf, schaue auf,
  guck auf, blickt auf, starre auf, höher als, tiefer als, weg von, sag, sage, sing, singe, ruf, rufe,
  flüstere, nenne, imitiere, entschuldige dich bei
linking: >-
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, dein, deine, deinen, deinem,
  deiner, deines, beide, beiden, eigene, eigenen, eigener, eigenes, andere, anderen, anderer, anderes,
  von, vom, auf, aufs, an, am, ans, unter, unterm, hinter, neben, kante, ecke, spitze, mitte, rand,
  nächste, nächsten, kleine, kleinen, kleiner, kleines, große, großen, großer, großes
within_reach: >-
  tisch, tisches, tischkante, tischplatte, tischbein, stuhl, stuhls, stuhllehne, lehne, glas, tasse,
  becher, flasche, teller, schüssel, löffel, serviette, handy, buch, schachtel, stapel, kissen, stift,
  schlüssel, kopf, hinterkopf, stirn, haar, haare, haaren, ohr, ohren, ohrläppchen, nase, nasenspitze,
  kinn, wange, wangen, augenbraue, schulter, schultern, arm, arme, armen, oberarm, unterarm, ellbogen,
  ellenbogen, handgelenk, hand, hände, händen, handfläche, handrücken, daumen, finger, zeigefinger,
  bauch, knie, knien, bein, rücken, ärmel, kragen, hut, brille, uhr
harmless: >-
  fuß, füße, füßen, knöchel, ferse, zeh, zehen, schienbein, hüfte, schuh, schuhe, schuhen, socke, socken,
  boden, decke, zimmerdecke, wand, tür, fenster, lampe, sofa, teppich, lautsprecher, pflanze,
  kühlschrank, fernseher, vorhang, bild, teddy, bär, bären, puppe, ball, apfel, banane, keks, kuchen,
  pizza, himmel, sonne, mond, stern, wolke, baum, blume, auto, zug, bus, flugzeug, traktor, roboter,
  drache, drachen, dino, dinosaurier, einhorn, monster, gespenst, hund, katze, maus, hase, hasen, pferd,
  kuh, schwein, schaf, ziege, ente, huhn, eule, vogel, fisch, frosch, schlange, biene, löwe, löwen, tiger,
  affe, affen, elefant, elefanten, giraffe, pinguin, krokodil, wolf, fuchs
belongings: >-
  stuhl*, sitz, hocker, *kissen, *glas, *tasse, *becher, *flasche, getränk, bier, teller, schüssel,
  löffel, gabel, serviette, handy, telefon, buch, stift, schlüssel, tasche, jacke, karte, karten, tisch
other_people: >-
  *nachbar, *nachbarn, *nachbars, *nachbarin, nebenmann*, *spieler, *spielers, *spielern, *spielerin,
  person, jemand, jemanden, jemandem, jemandes, irgendwer, irgendwen, irgendwem, alle anderen,
  partner, partners, partnerin, gegner, gegners, gegenüber, freund, freundin, einander
dangerous: >-
  *flamme, *flammen, feuer, *feuer, kamin, brennend*, kochend*, glühend*, heiß*, herd, herdplatte,
  backofen, ofen, grill, toaster, wasserkocher, bügeleisen, heizstrahler, glühbirne, steckdose,
  stromkabel, *messer, messerspitze, *klinge, rasierer, *schere, *nadel, *scherbe, *scherben, mixer,
  *ventilator, bleiche, mund, zunge, zahn, zähne, zähnen, kehle, kehlkopf, luftröhre, um deinen hals,
  um den hals, um deinem hals, dein* auge, dein* augen, link* auge, recht* auge, im auge, ins auge,
  augapfel, nasenloch, nasenlöcher*, in d* nase, in d* ohr, im ohr, ins ohr, aus dem fenster
private: >-
  schritt, leiste, genital*, penis, pimmel, vagina, muschi, hoden, dein* eier*, weichteile*, intim*,
  busen, brüste, brüsten, titten, brustwarze*, nippel, dekolleté, po, popo, pobacke*, hintern, arsch,
  arschbacke*, gesäß, unterhose, unterwäsche, bh, zwischen d* beine*
