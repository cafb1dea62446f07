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
  zeigt, zeigen, zeig, zeige, zielt, deutet, schaut, schau, schaue, guck, blickt, starre, höher, tiefer,
  schwebt, weg, sag, sage, sing, singe, ruf, rufe, flüstere, nenne, imitiere, entschuldige,
  kompliment, winke, zwinkere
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
