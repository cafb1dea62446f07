# Word lists for what templates cannot say. intents/en/words.yaml explains each.

# How these letters are typed on a keyboard that lacks them.
typed_as: {ä: ae, ö: oe, ü: ue, ß: ss}

respelled: {
  "1": eins, "2": zwei, "3": drei, "4": vier, "5": fünf, "6": sechs, "7": sieben, "8": acht,
  "9": neun, "10": zehn, zwo: zwei, ok: okay, oki: okay, "&": und, "+": plus, dr: doktor,
  hab: habe, habs: habe es, "hab's": habe es, gehts: geht es, "geht's": geht es, wars: war es,
  "war's": war es, gibts: gibt es, "gibt's": gibt es, reichts: reicht es, "reicht's": reicht es,
  "wär's": wäre es, wärs: wäre es, "bin's": bin es, is: ist, isses: ist es, nich: nicht,
  nix: nichts, nen: einen, grad: gerade, haste: hast du, kannste: kannst du, biste: bist du,
  brauch: brauche, tschüs: tschüss, stop: stopp, nomal: nochmal, nochma: nochmal, hae: hä, noe: nö,
  bissl: bisschen, bissel: bisschen, neee: nee, daß: dass, ellenbogen: ellbogen, nem: einem,
  ner: einer, würd: würde, hätt: hätte, könnt: könnte, wär: wäre, werd: werde, krieg: kriege,
  nehm: nehme, geb: gebe, glaub: glaube, versteh: verstehe, möcht: möchte, net: nicht, ned: nicht,
  ma: mal, jetz: jetzt, grade: gerade, hamma: haben wir, ham: haben, willste: willst du,
  machste: machst du, gibs: gib es, "gib's": gib es, hats: hat es, "hat's": hat es, stehts: steht es,
  "steht's": steht es, ists: ist es, "ist's": ist es, tuts: tut es, "tut's": tut es, gimme: gib mir,
  "kann's": kann es, kanns: kann es, "geb's": gebe es, gebs: gebe es, nochmals: nochmal,
  "is'n": ist denn, isn: ist denn, "ist'n": ist denn, "lassen's": lassen es, wart: warte, "n": ein,
  kärtchen: karte, ellenbogenkarte: ellbogenkarte, "mach's": mach es, machs: mach es, "schaff's": schaffe es, muß: muss,
  "wird's": wird es, wirds: wird es, "sag's": sag es, sags: sag es, "halt's": halte es,
  "pack's": packe es, "nimm's": nimm es, "langt's": langt es
}

hesitations: äh, ähm, ähh, öh, öhm, aeh, aehm, hm, hmm, hmmm, mm, mmm, ah, oh, ooh, ach, och, uff, puh, tja, lol
laughter: (h[aeio]h?){2,}|hah?|ho
credits: \buntertitel(ung)? (der|des|von|im auftrag)\b|\bfürs zuschauen\W*$|^copyright \w+,? \d{4}|amara\.org
titles: dr, prof, hr, fr, st

openers: >-
  okay, also, so, na, nun, jetzt, und, dann, bitte, hey, he, ey, ja, gut, na gut, super, prima, cool,
  komm, los, spielleiter, spielleitung, voice host, entschuldigung, sorry, ups, hoppla, huch, warte,
  moment, ich bin dran, aua, au, autsch, wow, aber, danke, mensch, mann, mist, verdammt, scheiße,
  leute, alles klar, ich glaube, ich denke, juhu, naja, sag mal, hör mal
closers: >-
  bitte, danke, danke schön, jetzt, dann, spielleiter, spielleitung, für mich, für uns, okay, schon,
  glaube ich, denke ich, vielleicht, sofort, oder, ja, gell, ne, leider, leute, verdammt, nochmal
padding: >-
  mal, doch, halt, eben, bitte, denn, eigentlich, einfach, kurz, ruhig, wohl, echt, wirklich, total,
  endlich, gern, gerne, vielleicht, verdammt, verdammte, blöde, blöden, übrigens, eh, irgendwie
people: >-
  mama, mami, mutti, papa, papi, vati, oma, omi, opa, opi, schatz, schatzi, maus, spatz, alter, digga,
  chef, kinder, computer, roboter
host_names: spielleiter, spielleitung, voice host

turning_words: okay, also, gut, egal, spielleiter, komm, ich meine, nein warte
quoting: sag, sagt, sagte, sagen, gesagt, ruf, ruft, rufen, frag, fragt, wort, wie, wenn, ob
negations: nein, nicht, nie, niemals, kein, keine, keinen, keiner, keins, niemand, fast, beinahe
hedges: >-
  nicht, nie, niemals, kein, keine, keinen, keiner, niemand, fast, beinahe, wenn, falls, ob, bis,
  bevor, weil, dass, sag, sagt, sagte, gesagt, dachte, hoffe, hoffentlich, wette, wird, wirst, werde,
  würde, hätte, wäre, warum, wieso, gestern, morgen, früher, damals, neulich, hasse, immer
conjunctions: und, oder, sowie, aber, außerdem, plus
first_person: ich, mir, mich, mein, meine, meinen, meinem, meiner
neutral: >-
  bisschen, wenig, etwas, ganz, ziemlich, sogar, gerade, gleich, erst, erstmal, wieder, runde, neue,
  neuen, glaube, denke, leider, anscheinend, wahrscheinlich, völlig, lieber, besser, spieler, minuten,
  sekunden, sowas, einmal, überhaupt, nämlich, bisher, ehrlich, ernsthaft, verflucht, scheiß, fuck,
  kacke, her, schnell, dran, drauf, davon, dazu, damit, spielen, machen, guru, yogi
remarks: >-
  zog, gezogen, zieht, gab, gibt, nahm, nimmt, würfelt, gewürfelt, spielte, gespielt, war, hat, er, sie,
  wir, es, in, an, am, im, und, mein, dein, sein, kein, wein, bein, laut, leise, leider, hause, tag

names:
  lead_ins: >-
    ich heiße, ich heiß, mein name ist, ich bin, ich bin es, das ist, es ist, hier ist, er heißt,
    sie heißt, der name ist, nenn mich, nennt mich, als nächstes, dann kommt, zuerst, zuletzt, noch,
    auch, hallo, hi, nein, ich, der, die, außerdem
  group_lead_ins: wir sind, wir heißen, wir haben, das sind, es spielen, die spieler sind
  lead_outs: hier, auch, noch, spielt mit, spielen mit, ist dabei, heiße ich
  joiners: und, dann, plus, sowie
  said_alone: >-
    ich, du, er, sie, es, wir, ihr, das, dies, da, was, warum, wieso, wie, wann, wo, wer, welche, etwas,
    beide, der, die, dein, mein, sein, ist, sind, war, hat, habe, haben, kann, weil, wenn, lass, warte,
    guck, schau, komm, geh, hör
  requests: >-
    entferne, lösche, lösch, streich, streiche, ersetze, tausche, ändere, nenn, nenne, starte, stopp,
    spiel, spiele, zeig, lies, sag, gib, nimm, mach, vergiss, sprich
  states: >-
    kalt, heiß, warm, hungrig, durstig, satt, müde, kaputt, platt, spät, beschäftigt, betrunken, krank,
    steif, alt, jung, neu, verwirrt, nervös, gespannt, aufgeregt, froh, traurig, sauer, wach, unterwegs
  plus: plus
  articles: der, die, das, von
  always_capital: sie
  nicknames: Otter, Dachs, Pinguin, Tiger, Koala, Delfin, Flamingo, Igel, Lama, Walross, Panda

phrases:
  lead_ins: >-
    wie wäre es mit, sagen wir, sagen wir mal, nehmen wir, ich sage, ich sag, ich sag mal, ich nehme,
    ich wähle, ich will, ich möchte, ich würde sagen, ich glaube, ich denke, vielleicht, nimm, nimm mal, mach, mach mal,
    dann, ich sag einfach, ich sag jetzt, wie wäre, ich bin für, ich wäre für, natürlich, einfach, nein, ich weiß, meine antwort ist
  exclaimed: ich weiß
  lead_outs: da drüben, da hinten, bitte, danke, jetzt, dann, okay, vielleicht, glaube ich, würde ich sagen
  second_thoughts: nein, nee, warte, quatsch, sorry, nein warte, ich meine, oder lieber, nein lieber, nee doch, ich meinte
  determiners: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, dein, deine, deinen, deinem,
    deiner, deines, mein, meine, meinen, meinem, meiner, meines, sein, seine, seinen, seinem, seiner,
    ihre, ihren, ihrem, ihrer, euer, eure, euren, eurem, eurer, unser, unsere, unseren, unserem, unserer,
    zwei, drei, beide, beiden, jede, jeden, jedem, jeder, diese, dieser, diesen, diesem, dieses, etwas,
    irgendein, irgendeine, irgendeinen, irgendeinem, irgendwas,
    am, ans, aufs, im, ins, beim, zum, zur, unterm, überm, hinterm, vorm
  prepositions: >-
    auf, aufs, an, am, ans, in, im, ins, unter, unterm, über, überm, hinter, hinterm, neben, vor, vorm,
    zwischen, gegen, um, bei, beim, zu, zum, zur, oben auf, unterhalb, oberhalb,
    links von, rechts von, links neben, rechts neben
  joints: von, vom, und, als, mit, für
  comparison: als
  relatives: der, die, das, dem, den, dessen, deren, wo, wer, was, wenn, während, du
  free_relatives: wer, wen, wem
  pronouns: mich, mir, dich, dir, sich, ihn, ihm, euch, uns, du
  also_subjects: du
  left: links, linke, linken, linker, linkes, linkem
  right: rechts, rechte, rechten, rechter, rechtes, rechtem
  body_parts: >-
    kopf, hinterkopf, stirn, haar, haare, ohr, ohren, ohrläppchen, nase, nasenspitze, kinn, wange, wangen,
    backe, augenbraue, schulter, schultern, arm, arme, oberarm, unterarm, ellbogen, ellenbogen,
    handgelenk, hand, hände, handfläche, daumen, finger, zeigefinger, rücken, bauch, bauchnabel, hüfte,
    taille, oberschenkel, knie, kniekehle, schienbein, wade, knöchel, fuß, füße, ferse, zeh, zehen, bein,
    beine, achsel, hals, nacken, schoß, schläfe, brust, auge, gesicht, schuh, socke, ärmel, kragen,
    hosentasche, handrücken, fußsohle, ohrmuschel, scheitel, gürtel, brille, hut, stuhl
  things: >-
    tisch, tischkante, tischplatte, boden, decke, wand, tür, fenster, lampe, glas, tasse, becher, flasche,
    teller, schüssel, löffel, gabel, serviette, handy, buch, schachtel, stapel, kissen, sofa, teppich,
    lautsprecher, pflanze, kühlschrank, fernseher, uhr, kerze, stift, schlüssel, kante, ecke, stuhllehne,
    lehne, spitze
  anybodies: dich selbst, dir selbst, alle, alles, jemand, jemanden, jemandem, etwas, irgendwas, irgendwer, nichts, einander, niemand, niemanden
  orders: pass, schließ, öffne, hol, bring, reich, hilf, frag, schenk, stell, dreh, schieb, rutsch, wirf, iss, trink, probier
  listeners: jemand, leute
  also_nouns: mann, junge, karte, spiel, wetter, essen
  action_lead_ins: da steht, ich muss, ich soll, du musst, man muss
  subjects: ich, du, er, sie, es, wir, ihr, man, da, was, warum, wie, wo, wer, ist, sind, war, kann, lass, warte

clause_words: >-
  ich, du, er, sie, es, wir, man, was, warum, wieso, wie, wann, wo, wer, welche, ist, bin, bist, sind,
  war, warst, waren, wird, werden, habe, hast, hat, haben, habt, hatte, kann, kannst, können,
  könnte, könntest, könnten, soll, sollen, sollte, muss, musst, müssen, darf, dürfen, will, willst,
  wollen, wollte, möchte, möchten, mag, würde, lass, lasst, weil, wenn, dass, ob, aber, denke, glaube,
  weiß, brauche, brauchen, geh, gehe, geht, gehen, komm, kommt, kommen, sehe, sieht, guck, schau, sagt,
  sagte, gib, gibt, nimm, mach, mache, macht, warte, stopp, tut, zieh, ziehe, zieht, spielt, spiele,
  hör, höre, klingt, finde, überlege, überlegen, hasse, vergiss, sei, seid, wäre, hätte, wirst, werde,
  kriegst, kriegt, bekommst, machst, guckt, guckst, schaut, grinst, lacht, lachst, überlegt, denk,
  denkt, denkst, weißt, siehst, kennst, sagst, meinst, glaubst, darfst, sollst, kommst, nimmst, gibst,
  hättest, dauert, fällt, fehlt, schmeckt, riecht, klingelt, regnet, wartet, beeil, trau, sag, ahne
small_talk: >-
  ja, jo, nein, nee, nö, okay, also, so, na, jetzt, dann, und, oder, von, für, mit, aus, ab, raus, weg,
  nochmal, noch, auch, sehr, nur, schon, mal, doch, alle, alles, nichts, jemand, niemand, uns, mich, mir,
  dich, dir, hier, da, dort, hallo, hi, tschüss, danke, bitte, entschuldigung, sorry, klar, genau, gut,
  schlecht, schön, toll, super, prima, cool, wow, ups, aua, autsch, gott, lustig, witzig, schwer, leicht,
  schwierig, unmöglich, moment, sekunde, minute, ahnung, idee, frage, heute, morgen, gestern, immer, nie,
  vielleicht, mehr, weniger, viel, weiter, fertig, bereit, zeit, karte, karten, spiel, egal, hä, prost,
  später, genug, wetter, mensch, mann, rache, mist, scheiße, verdammt, gemein, fies, eklig, krass, gnade,
  vorsicht, quatsch, igitt, oje, böse, nett, lieb, spannend, peinlich, lecker, herrlich, wehe, achtung,
  gesundheit, erbarmen, trommelwirbel, endlich, typisch, wahnsinn, ernsthaft, boah, auweia, ruhe
