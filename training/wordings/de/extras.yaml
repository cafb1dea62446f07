# `Extras` in training/classifier.py explains these. Model-written.
sets: [de/regression-*.tsv, de/yakari.tsv, de/unwell.tsv]
corpora: [europarl_raw/german/*.de]
misheard: 0.55
tags: [oder so, oder was, weißt du, nicht wahr, ehrlich, im Ernst, sag ich, menno, ey, du]
lists:
  keyword: [Ellbogen, Stirn, Nase, Schulter, Kinn]
  adult: [Ana, Ben, Cy, Di]
  child: [Mia, Tom, Zoe]
  guest: [Uwe, Katrin, Deniz, Paul, Svenja, Mehmet, Julia, Tobi, Franzi, Olaf, Leonie, Jan, Steffi,
    Nils, Aylin, Moritz, Heike, Basti, Nora, Lukas, Birgit, Emre, Tanja, Felix, Ronja, Holger]
  other: [mein Chef, meine Mutter, mein Vater, meine Oma, mein Opa, meine Schwester, mein Bruder,
    unser Nachbar, die Nachbarin, meine Kollegin, ein Kollege, mein Onkel, meine Tante, unser Hund,
    die Katze, mein Ex, der Trainer, meine Cousine, ein Kumpel, der Vermieter, meine Schwiegermutter]
  x: ["", "", "", "", "", "", "", jetzt, ja, auch, schon, gerade, aber, leider, dann, noch, so, echt]
  very: ["", "", "", so, voll, richtig, ganz schön, ziemlich, sehr, ganz, mega, übel, höllisch, arg,
    tierisch, ganz doll, extrem, furchtbar, ein bisschen, langsam, sau, brutal]
  past: [gestern, neulich, letzte Woche, damals, früher, im Urlaub, letztes Jahr, am Wochenende,
    letztes Mal, an Silvester, in der Schule, als Kind, heute früh, im Büro, auf der Hochzeit]
  future: [morgen, nächste Woche, am Samstag, im Sommer, nachher, übermorgen, nächstes Jahr, bald,
    am Montag, im Mai, irgendwann, nach Weihnachten, später]
  treat: [ein Bier, ein Glas Wein, einen Schluck, ein Stück Pizza, eine Cola, einen Keks, ein Radler,
    eine Serviette, ein Stück Kuchen, einen Kaffee, eine Limo, eine Salzstange, einen Schnaps,
    eine Praline, ein Wasser, eine Mandarine, eine Schorle, eine Olive, einen Tee, eine Zigarette]
  thing: [die Chips, das Salz, den Wein, die Flasche, mein Handy, den Öffner, die Schüssel, das Kissen,
    die Fernbedienung, das Ladekabel, die Nüsse, mein Glas, den Dip, die Decke, das Feuerzeug,
    die Brille, den Schlüssel, die Jacke, den Löffel, die Gummibärchen, den Käse, das Brot]
  part: [Leiste, Achillessehne, Sehne, Muskel, Nerv, Wirbel, Gelenk, Schulterblatt, Becken, Steißbein,
    Brustkorb, Seite, Narbe, Kniescheibe, Bizeps, Po, Schenkel, Kniekehle, Lende, Brust, Ohr]
  who: [Ben, Cy, Di, Ana, Mia, Tom, Zoe, Opa, Mama]
