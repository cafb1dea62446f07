# Card for card, these ask of a body what those in en/decks/guru.yaml do. docs/reference/decks.md
# explains the keys.
karten:
  - farbe: grün
    text: Lass einen Finger auf dem Tisch, sonst hebt der ab.
    bedeutung: Irgendein Finger muss immer den Tisch berühren. Der Rest der Hand bleibt frei.
    belegt: [hand on table]
    leicht: ja
  - farbe: grün
    text: Leg eine Hand auf deinen Kopf, damit die Gedanken drinbleiben.
    bedeutung: Eine Hand liegt oben auf dem Kopf. Die andere Hand bleibt frei.
    belegt: [hand on head, elbow bent]
    leicht: ja
  - farbe: grün
    text: Halte einen Fuß in der Luft, wie der Storch im Salat.
    bedeutung: Ein Fuß darf den Boden nirgends berühren. Eine Hand darf ihn stützen.
    belegt: [foot raised]
    leicht: ja
  - farbe: grün
    text: Halte deinen linken Ellbogen höher als deine linke Schulter.
    bedeutung: Heb den linken Arm, bis der Ellbogen über der Schulter ist. Die andere Hand darf stützen.
    belegt: [left shoulder raised]
  - farbe: grün
    text: Drück deinen rechten Daumen auf deine Nasenspitze.
    bedeutung: Der rechte Daumen muss die Nasenspitze berühren. Die Finger dieser Hand bleiben frei.
    belegt: [right hand on nose, right elbow bent]
  - farbe: grün
    text: Press die Knie zusammen, wie beim Antrittsbesuch.
    bedeutung: Beide Knie müssen sich berühren. Eine Hand darf helfen.
    belegt: [knees together]
    leicht: ja
  - farbe: grün
    text: Kneif ein Auge zu, wie ein sehr netter Schaffner.
    bedeutung: Ein Auge ist zu, das andere offen. Eine Hand darf das Lid halten.
    belegt: [eye shut]
  - farbe: grün
    text: Mach mit Daumen und Finger einen Ring, wie ein echter Guru.
    bedeutung: An einer Hand berührt die Daumenspitze eine Fingerspitze. Die Hand darf sich dabei bewegen.
    belegt: [grip ring]
    leicht: ja
  - farbe: grün
    text: Kreuze die Füße, als wäre schon Feierabend.
    bedeutung: Leg einen Knöchel über den anderen und lass ihn dort. Eine Hand darf helfen.
    belegt: [legs crossed]
    leicht: ja
  - farbe: grün
    text: Halte den Kopf schief, wie ein Dackel vor der Wursttheke.
    bedeutung: Neig den Kopf zu einer Schulter. Eine Hand darf ihn stützen.
    leicht: ja
  - farbe: grün
    text: Halte deinen rechten Arm so gerade wie eine Bahnschranke.
    bedeutung: Der rechte Ellbogen bleibt gestreckt, die Richtung ist egal. Die andere Hand darf stützen.
    belegt: [right elbow straight]
  - farbe: grün
    text: Bleib mit dem Rücken von der Lehne weg, sie ist frisch gestrichen.
    bedeutung: Setz dich so weit vor, dass dein Rücken den Stuhl nie berührt. Du darfst dich abstützen.
    belegt: [back forward]
    leicht: ja
  - farbe: grün
    text: Leg die linke Hand auf deine rechte Schulter, sonst lobt dich ja keiner.
    bedeutung: Die linke Hand liegt auf der rechten Schulter. Die rechte Hand bleibt frei.
    belegt: [left hand on shoulder, left elbow bent]
    braucht: [nichts]
  - farbe: grün
    text: Berühre mit einem Ellbogen jemanden neben dir, wie in der vollen Straßenbahn.
    bedeutung: Ein Ellbogen muss jemanden berühren, der neben dir sitzt. Die Hände bleiben frei.
    berührt: ja
  - farbe: grün
    text: Stell einen Fuß an den Fuß eines Mitspielers, und lass dir nichts anmerken.
    bedeutung: Ein Fuß muss den Fuß von jemand anderem berühren. Die Hände bleiben frei.
    berührt: ja
  - farbe: grün
    text: Zieh die Augenbrauen hoch, als käme gerade die Rechnung.
    bedeutung: Beide Augenbrauen bleiben oben. Eine Hand darf helfen.
    leicht: ja
  - farbe: grün
    text: Dreh eine Handfläche nach oben, vielleicht gibt es ja Trinkgeld.
    bedeutung: Die Innenseite einer Hand zeigt nach oben. Die Hand darf trotzdem etwas halten.
    leicht: ja
  - farbe: grün
    text: Hak deine kleinen Finger ineinander, die zwei sind frisch verliebt.
    bedeutung: Der kleine Finger der einen Hand hält den der anderen. Die übrigen Finger bleiben frei.
    belegt: [arms together]
    braucht: [hands]
  - farbe: grün
    text: Halte beide Fersen in der Luft, es ist Mittagsruhe.
    bedeutung: Keine Ferse berührt den Boden. Die Zehen dürfen unten bleiben, und eine Hand darf helfen.
    belegt: [feet not flat]
    leicht: ja
  - farbe: grün
    text: Lass eine Hand unter dem Tisch, und guck ganz unschuldig.
    bedeutung: Eine Hand bleibt unter der Tischplatte. Die andere Hand bleibt frei.
    belegt: [hand under table]
    leicht: ja
  - farbe: grün
    text: Zapple mit den Fingern einer Hand, wie ein Käfer auf dem Rücken.
    bedeutung: Die Finger einer Hand dürfen nie stillstehen. Die andere Hand bleibt frei.
    belegt: [grip wiggling]
    braucht: [hand]
    leicht: ja
  - farbe: grün
    text: Zeig mit der Nase immer auf die Person rechts von dir.
    bedeutung: Dreh dein Gesicht nach rechts zum Nachbarplatz. Die Augen dürfen wandern, und eine Hand darf stützen.
    belegt: [neck turned]
    berührt: nein
  - farbe: grün
    text: Schwenke einen Arm sanft hin und her, wie ein Scheibenwischer bei Niesel.
    bedeutung: Ein Arm bewegt sich ohne Pause hin und her. Seine Hand darf etwas halten.
    belegt: [arm not crossed]
    leicht: ja
  - farbe: grün
    text: Halte eine Hand hinter dem Rücken, wie ein Wiener Oberkellner.
    bedeutung: Eine Hand bleibt hinter dir. Die andere Hand bleibt frei.
    belegt: [hand behind back]
    braucht: [nichts]
    leicht: ja

  - farbe: orange
    text: Diese Karte bleibt an deiner Stirn, als Brett vor dem Kopf.
    bedeutung: Die Karte muss immer deine Stirn berühren. Eine Hand darf sie festhalten.
    leicht: ja
  - farbe: orange
    text: Diese Karte liegt frei auf deinem Kopf, als Krone für Sparsame.
    bedeutung: Leg die Karte auf den Kopf und lass sie nicht fallen. Keine Hand darf sie halten.
    braucht: [neck]
    leicht: ja
  - farbe: orange
    text: Diese Karte klemmt zwischen deinen beiden Ellbogen.
    bedeutung: Führ die Ellbogen zusammen und klemm die Karte dazwischen. Keine Hand darf sie halten.
    belegt: [shoulders together, arms not apart, arms not crossed, hands not behind back, hands not on hip]
  - farbe: orange
    text: Diese Karte steckt unter deiner Achsel, wie ein Fieberthermometer.
    bedeutung: Klemm die Karte so unter einen Arm, dass noch ein Stück zu sehen ist. Keine Hand darf sie halten.
    leicht: ja
  - farbe: orange
    text: Diese Karte sitzt auf deiner linken Schulter, wie ein Wellensittich.
    bedeutung: Die Karte bleibt oben auf der linken Schulter. Eine Hand darf sie festhalten.
  - farbe: orange
    text: Diese Karte bleibt unter deinem Fuß, wie ein gefundener Geldschein.
    bedeutung: Leg die Karte auf den Boden und stell einen Fuß darauf. Keine Hand darf sie halten.
    belegt: [foot on card]
    leicht: ja
  - farbe: orange
    text: Diese Karte bleibt an deinem Ohr, du hängst in der Warteschleife.
    bedeutung: Die Karte muss ein Ohr berühren. Eine Hand darf sie festhalten.
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte klemmt in deiner rechten Armbeuge, wie Omas Handtasche.
    bedeutung: Beug den rechten Arm und klemm die Karte innen am Ellbogen ein. Keine Hand darf sie halten.
    belegt: [right elbow bent]
    braucht: [nichts]
  - farbe: orange
    text: Diese Karte liegt auf deinem Handrücken und macht Mittagsschlaf.
    bedeutung: Die Karte liegt auf einem Handrücken und darf nicht abrutschen. Die andere Hand hilft nicht.
    leicht: ja
  - farbe: orange
    text: Diese Karte ragt zwischen zwei Fingern hoch, wie eine Haiflosse.
    bedeutung: Klemm die Karte aufrecht zwischen zwei Finger. Die Hand darf sich dabei bewegen.
    leicht: ja
  - farbe: orange
    text: Diese Karte klemmt in deiner Kniekehle, für schlechte Zeiten.
    bedeutung: Beug ein Bein und klemm die Karte hinter dem Knie ein. Keine Hand darf sie halten.
    leicht: ja
  - farbe: orange
    text: Diese Karte bleibt über deinem Kopf, als Schirm für Hamburger Wetter.
    bedeutung: Halte die Karte über dem Kopf in der Luft. Die Hand ist egal.
    belegt: [hand above head, grip pinch]
  - farbe: orange
    text: Diese Karte steht hochkant auf dem Tisch, wie ein Reserviert-Schild.
    bedeutung: Die Karte steht aufrecht, mit einer Kante auf dem Tisch. Halte sie mit einer Hand.
    belegt: [hand on table]
  - farbe: orange
    text: Diese Karte fächelt dir Luft zu, die Klimaanlage ist kaputt.
    bedeutung: Wedle ohne Pause mit der Karte. Die Hand ist egal.
    belegt: [grip pinch]
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte berührt dich und jemanden neben dir, als Gartenzaun.
    bedeutung: Die Karte muss zugleich dich und jemanden neben dir berühren. Eine Hand darf sie festhalten.
    berührt: ja
  - farbe: orange
    text: Diese Karte bleibt direkt unter deiner Nase, als Schnauzbart.
    bedeutung: Die Karte bleibt zwischen Nase und Oberlippe. Eine Hand darf sie festhalten.
    braucht: [hand]
  - farbe: orange
    text: Diese Karte bleibt vor deinem Gesicht, wie das Spieglein an der Wand.
    bedeutung: Halte die Karte vor dein Gesicht. Die Hand ist egal.
    belegt: [grip pinch]
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte drückst du mit einem Ellbogen auf den Tisch, bis sie aufgibt.
    bedeutung: Leg die Karte auf den Tisch und stütz einen Ellbogen darauf. Keine Hand darf sie halten.
    belegt: [shoulder to table]

  - farbe: blau
    text: "Vor dem Ziehen: Mach einen Trommelwirbel auf den Karten oder dem Tisch."
    bedeutung: Trommle vor jedem Ziehen kurz auf Karten oder Tisch, mit einer Hand oder womit du willst.
    braucht: [hand]
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Muhe wie eine Kuh, die ihre Mitte gefunden hat."
    bedeutung: Sag vor jedem Ziehen ein ruhiges Muh. Das geht ohne Hände.
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Nicke dreimal, wie ein weiser Wackeldackel."
    bedeutung: Beweg vor jedem Ziehen dreimal den Kopf auf und ab. Das geht ohne Hände.
    belegt: [neck not turned]
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Mach jemandem am Tisch ein ganz neues Kompliment."
    bedeutung: Sag vor jedem Ziehen etwas Nettes über jemand anderen, und nie dasselbe. Das geht ohne Hände.
    berührt: nein
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Stampf mit den Füßen wie Rumpelstilzchen."
    bedeutung: Stampf vor jedem Ziehen mit beiden Füßen auf. Die Zehen reichen. Das geht ohne Hände.
    belegt: [feet not flat, feet not raised, feet not on card]
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Flattere mit den Ellbogen wie beim Ententanz."
    bedeutung: Beweg vor jedem Ziehen beide Ellbogen auf und ab. Die Hände dürfen bleiben, wo sie sind.
    belegt: [shoulders not tucked, shoulders not together, shoulders not to table, shoulders not to knee]
    braucht: [elbows]
    leicht: ja
  - farbe: blau
    text: "Vor dem Ziehen: Nenne ein Gemüse, das noch niemand genannt hat."
    bedeutung: Sag vor jedem Ziehen ein Gemüse, das in dieser Runde neu ist. Das geht ohne Hände.
  - farbe: blau
    text: "Vor dem Ziehen: Sing deinen Namen wie ein Schlagerstar."
    bedeutung: Sing vor jedem Ziehen laut deinen Namen. Das geht ohne Hände.
    leicht: ja

  - farbe: lila
    text: Eine Hand liegt auf ___
    bedeutung: Eine Hand muss diese Stelle immer berühren. Die andere Hand bleibt frei.
    vorschläge: [dein Knie, dein Kopf, deine Stuhllehne, dein Ohr]
    belegt: [hand]
    leicht: ja
  - farbe: lila
    text: Ein Ellbogen zeigt auf ___
    bedeutung: Ziel mit einem Ellbogen dorthin, berühren musst du nichts. Eine Hand darf stützen.
    vorschläge: [die Decke, die Tür, der Tisch]
  - farbe: lila
    text: Ein Fuß lehnt an ___
    bedeutung: Ein Fuß muss diese Stelle immer berühren. Eine Hand darf helfen.
    vorschläge: [ein Tischbein, dein Stuhl, dein anderer Knöchel]
    leicht: ja
  - farbe: lila
    text: Beide Daumen bleiben höher als ___
    bedeutung: Kein Daumen darf so tief sinken. Die Hände dürfen sich bewegen und etwas halten.
    vorschläge: [der Tisch, deine Schultern, deine Nase]
    belegt: [hands not under table, hands not on knee]
  - farbe: lila
    text: Ein Finger tippt ständig auf ___
    bedeutung: Tipp ohne Pause mit einem Finger auf diese Stelle. Die andere Hand bleibt frei.
    vorschläge: [dein Kinn, die Tischkante, deine Wange, dein Stuhl]
    belegt: [hand]
    leicht: ja
  - farbe: lila
    text: Diese Karte liegt auf ___
    bedeutung: Die Karte muss auf dieser Stelle liegen. Eine Hand darf sie festhalten.
    wirkt als: orange
    vorschläge: [dein Handgelenk, dein Fuß, deine Schulter]
    leicht: ja
  - farbe: lila
    text: Diese Karte klemmt zwischen einem Handgelenk und ___
    bedeutung: Drück die Karte mit einem Handgelenk an diese Stelle. Die andere Hand hilft nicht.
    wirkt als: orange
    vorschläge: [deine Wange, dein Stuhl, deine Hüfte]
    belegt: [hand]
  - farbe: lila
    text: Diese Karte schwebt knapp über ___
    bedeutung: Halte die Karte dicht über diese Stelle, ohne sie zu berühren. Die Hand ist egal.
    wirkt als: orange
    vorschläge: [der Tisch, dein Knie, deine Nase]
    belegt: [grip pinch]
    braucht: [hand]
  - farbe: lila
    text: "Vor dem Ziehen: Entschuldige dich bei ___"
    bedeutung: Bitte vor jedem Ziehen laut um Verzeihung. Das geht ohne Hände.
    wirkt als: blau
    vorschläge: [dein Stuhl, die Zimmerdecke, deine Socken, die nächste Lampe]
    leicht: ja
  - farbe: lila
    text: "Vor dem Ziehen: Imitiere ___"
    bedeutung: Mach das vor jedem Ziehen kurz nach, mit Geräusch oder Gebärde. Das geht ohne Hände.
    wirkt als: blau
    vorschläge: [ein müder Löwe, eine Waschmaschine, eine beleidigte Ente, eine knarrende Tür]
    leicht: ja
