# Card for card, these ask of a body what those in en/decks/original.yaml do.
# docs/reference/decks.md explains the keys.
karten:
  - farbe: grün
    text: Halte einen Daumen hoch, egal wie schlecht es läuft.
    bedeutung: Eine Hand zeigt Daumen hoch. Die Hand darf sich dabei bewegen.
    belegt: [grip thumb up]
    leicht: ja
  - farbe: grün
    text: Ball die linke Hand zur Faust, da ist das letzte Gummibärchen drin.
    bedeutung: Die Finger der linken Hand bleiben geschlossen. Die Hand darf sich dabei bewegen.
    belegt: [left grip fist]
  - farbe: grün
    text: Kreuze zwei Finger, dann gilt nichts, was du versprichst.
    bedeutung: Leg an einer Hand einen Finger über den nächsten. Die andere Hand darf helfen.
    belegt: [grip crossed]
    leicht: ja
  - farbe: grün
    text: Stemm eine Hand in die Hüfte, wie eine Kaffeekanne.
    bedeutung: Eine Hand liegt an der Hüfte, der Ellbogen ist gebeugt. Die andere Hand bleibt frei.
    belegt: [hand on hip, elbow bent]
    leicht: ja
  - farbe: grün
    text: Reib dir ständig das Kinn, im Namen der Dichter und Denker.
    bedeutung: Streich ohne Pause mit einer Hand über dein Kinn. Die andere Hand bleibt frei.
    belegt: [hand on chin, elbow bent]
    leicht: ja
  - farbe: grün
    text: Lass beide Ellbogen vom Tisch, Oma guckt schon.
    bedeutung: Kein Ellbogen darf den Tisch berühren. Die Hände dürfen es.
    belegt: [shoulders not to table]
    leicht: ja
  - farbe: grün
    text: Drück beide Ellbogen an die Rippen, wie auf dem Mittelsitz im Flugzeug.
    bedeutung: Beide Ellbogen berühren deine Seiten. Die Hände dürfen tun, was dann noch geht.
    belegt: [shoulders tucked, hands not on head, hands not above head, hands not behind head, hands not on hip]
    braucht: [elbows, arms]
    leicht: ja
  - farbe: grün
    text: Dreh die Fußspitzen zueinander, wie am ersten Tag im Skikurs.
    bedeutung: Dreh beide Füße nach innen, sodass die Zehen aufeinander zeigen. Eine Hand darf helfen.
    belegt: [legs not crossed]
    braucht: [feet]
    leicht: ja
  - farbe: grün
    text: Streck ein Bein ganz aus, wie ein Funkenmariechen.
    bedeutung: Ein Knie bleibt durchgestreckt. Die Ferse darf aufliegen, und eine Hand darf helfen.
    leicht: ja
  - farbe: grün
    text: Wipp ständig mit einem Knie, dein Zug hat wieder Verspätung.
    bedeutung: Ein Knie wippt ohne Pause auf und ab. Eine Hand darf helfen.
    leicht: ja
  - farbe: grün
    text: Zieh die Schultern hoch, du bist hier nicht zuständig.
    bedeutung: Beide Schultern bleiben oben bei den Ohren. Die Hände bleiben frei.
    leicht: ja
  - farbe: grün
    text: Lächle ununterbrochen, wie auf einem Wahlplakat.
    bedeutung: Lächle immer, auch beim Sprechen. Eine Hand darf die Mundwinkel halten.
    leicht: ja
  - farbe: grün
    text: Rümpf die Nase, jemand hat den Harzer Käse ausgepackt.
    bedeutung: Die Nase bleibt kraus. Eine Hand darf helfen.
    leicht: ja
  - farbe: grün
    text: Reck das Kinn in die Luft, du bist schließlich von Adel.
    bedeutung: Leg den Kopf leicht zurück, sodass das Kinn nach oben zeigt. Eine Hand darf stützen.
    braucht: [neck]
  - farbe: grün
    text: Zeig mit einem Finger auf jemanden am Tisch, einer muss ja schuld sein.
    bedeutung: Ein Finger zeigt auf jemand anderen. Die Hand darf sich dabei bewegen.
    belegt: [grip pointing]
    berührt: nein
    leicht: ja
  - farbe: grün
    text: Leg jemandem neben dir eine Hand auf die Schulter, das wird schon wieder.
    bedeutung: Eine Hand liegt auf der Schulter von jemandem neben dir. Die andere Hand bleibt frei.
    belegt: [hand on neighbour]
    braucht: [nichts]
    berührt: ja
  - farbe: grün
    text: Hak einen Fuß um ein Stuhlbein, ein Handtuch zum Reservieren hast du ja nicht.
    bedeutung: Ein Fuß bleibt um ein Bein deines Stuhls geschlungen. Eine Hand darf helfen.
    leicht: ja
  - farbe: grün
    text: Verschränk die Arme, wie ein Berliner Türsteher.
    bedeutung: Die Arme bleiben vor der Brust verschränkt. Die Hände dürfen tun, was von dort aus geht.
    belegt: [arms crossed, elbows bent, shoulders not to knee, hands not behind back, hands not under table, hands not on knee, hands not on head, hands not above head, hands not behind head]
  - farbe: grün
    text: Leg die rechte Hand auf dein linkes Knie, es braucht Zuspruch.
    bedeutung: Die rechte Hand liegt auf dem linken Knie. Die linke Hand bleibt frei.
    belegt: [right hand on knee]
  - farbe: grün
    text: Mach aus einer Hand einen Entenschnabel, der immer mitredet.
    bedeutung: Form mit einer Hand einen Schnabel, und klapp ihn auf und zu, wenn du sprichst. Die andere Hand bleibt frei.
    belegt: [grip beak]
    leicht: ja
  - farbe: grün
    text: Halte eine Hand über die Augen, als suchtest du einen Parkplatz.
    bedeutung: Eine Hand bleibt flach über den Augenbrauen. Die andere Hand bleibt frei.
    belegt: [hand at brow, elbow bent]
    braucht: [nichts]
    leicht: ja
  - farbe: grün
    text: Spreiz die Finger deiner rechten Hand, der Nagellack trocknet noch.
    bedeutung: An der rechten Hand berührt kein Finger den anderen. Die Hand darf sich dabei bewegen.
    belegt: [right grip spread]
  - farbe: grün
    text: Stell die Füße weit auseinander, dazwischen ist eine Pfütze.
    bedeutung: Die Füße stehen weiter auseinander als deine Schultern. Die Hände bleiben frei.
    belegt: [legs apart]
    leicht: ja
  - farbe: grün
    text: Lass den linken Fuß flach am Boden, du bist in Kaugummi getreten.
    bedeutung: Ferse und Zehen des linken Fußes bleiben unten. Die Hände bleiben frei.
    belegt: [left foot flat]
  - farbe: grün
    text: Halte ein Handgelenk tiefer als deine Knie, wie ein Gorilla nach Feierabend.
    bedeutung: Lass einen Arm hängen, bis das Handgelenk unter beiden Knien ist. Die andere Hand bleibt frei.
    belegt: [hand under table, shoulder not tucked]
    braucht: [back]
  - farbe: grün
    text: Halte die rechte Hand höher als die linke, Ordnung muss sein.
    bedeutung: Die rechte Hand ist immer über der linken. Beide dürfen sich bewegen und etwas halten.
    braucht: [right hand, left hand]
  - farbe: grün
    text: Reib dir ständig den Bauch, es gab Knödel.
    bedeutung: Eine Hand reibt ohne Pause deinen Bauch. Die andere Hand bleibt frei.
    belegt: [hand on tummy]
    leicht: ja
  - farbe: grün
    text: Lehn dich zur Seite, wie beim Schunkeln, nur ohne Rückweg.
    bedeutung: Neig den Oberkörper zu einer Seite und bleib so. Eine Hand darf stützen.
    leicht: ja
  - farbe: grün
    text: Berühre mit einem Ellbogen das Knie der anderen Seite.
    bedeutung: Linker Ellbogen ans rechte Knie, oder umgekehrt. Eine Hand darf das Knie hochhalten.
    belegt: [shoulder to knee]
    braucht: [elbow, knee, back]
  - farbe: grün
    text: Halte die Hände weit auseinander, so groß war der Fisch.
    bedeutung: Die Hände sind weiter auseinander als deine Schultern. Jede darf etwas halten.
    belegt: [arms apart]
    leicht: ja
  - farbe: grün
    text: Lass einen Arm angewinkelt, das Fitnessstudio war teuer genug.
    bedeutung: Ein Ellbogen bleibt gebeugt. Die Hand darf etwas halten.
    belegt: [elbow bent]
    leicht: ja
  - farbe: grün
    text: Schau nie auf deine Hände, die genieren sich.
    bedeutung: Sieh keine deiner Hände an. Sie dürfen tun, was sie wollen.
    braucht: [eyes]

  - farbe: orange
    text: Diese Karte klemmt zwischen deinen Knien, wie ein Steckenpferd.
    bedeutung: Drück die Karte mit beiden Knien fest. Keine Hand darf sie halten.
    belegt: [knees together]
    leicht: ja
  - farbe: orange
    text: Diese Karte liegt auf deinem Fuß, als blinder Passagier.
    bedeutung: Die Karte liegt oben auf einem Fuß und darf nicht abrutschen. Keine Hand darf sie halten.
  - farbe: orange
    text: Diese Karte bleibt an deiner Wange, du kommst gerade vom Zahnarzt.
    bedeutung: Die Karte muss eine Wange berühren. Eine Hand darf sie festhalten.
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte trägst du vorn am Körper, wie einen Karnevalsorden.
    bedeutung: Die Karte berührt dich vorn, wo alle sie sehen. Eine Hand darf sie festhalten.
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte klemmt zwischen Rücken und Lehne, als Wärmflasche.
    bedeutung: Lehn dich an und drück die Karte gegen den Stuhl. Keine Hand darf sie halten.
    belegt: [back against chair]
    leicht: ja
  - farbe: orange
    text: Diese Karte steckt zwischen deinen Handflächen, wie der Käse in der Stulle.
    bedeutung: Press die Karte flach zwischen beide Hände. Gemeinsam dürfen sie sich bewegen.
    belegt: [arms together, grips spread, hands not behind back, hands not on hip]
  - farbe: orange
    text: Diese Karte balanciert auf einer Fingerspitze, Manege frei!
    bedeutung: Die Karte liegt flach auf einer Fingerspitze. Nichts sonst darf sie halten, auch nicht die andere Hand.
    belegt: [hand]
  - farbe: orange
    text: Diese Karte bleibt an deinem linken Handgelenk, als Schweizer Uhr.
    bedeutung: Die Karte muss das linke Handgelenk berühren. Ein Ärmel oder die andere Hand darf sie halten.
  - farbe: orange
    text: Diese Karte bleibt an deinem Hinterkopf, als Rücklicht.
    bedeutung: Die Karte muss den Hinterkopf berühren. Halte sie mit einer Hand.
    belegt: [hand behind head, elbow bent]
  - farbe: orange
    text: Diese Karte baumelt an einer Ecke, wie ein nasser Teebeutel.
    bedeutung: Halte nur eine Ecke und lass die Karte hängen. Die Hand ist egal.
    belegt: [grip pinch]
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte bleibt krumm wie eine Banane, aber ohne Knick.
    bedeutung: Bieg die Karte zu einem Bogen, ohne sie zu falten. Die Hand ist egal.
    belegt: [grip pinch]
    braucht: [hand]
  - farbe: orange
    text: Diese Karte ragt halb über die Tischkante, wie das Dreimeterbrett.
    bedeutung: Eine Hälfte liegt auf dem Tisch, die andere steht über. Halte sie mit einer Hand.
    belegt: [hand on table]
  - farbe: orange
    text: Diese Karte bleibt waagerecht in der Luft, wie ein volles Tablett.
    bedeutung: Halte die Karte flach, ohne dass sie den Tisch berührt. Die Hand ist egal.
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte hängt an deinem Knöchel, wie eine Klette.
    bedeutung: Die Karte muss einen Fußknöchel berühren. Eine Socke oder eine Hand darf sie halten.
    leicht: ja
  - farbe: orange
    text: Diese Karte liegt auf deinem Knie, als Trostpflaster.
    bedeutung: Die Karte liegt oben auf einem Knie. Eine Hand darf sie festhalten.
    leicht: ja
  - farbe: orange
    text: Diese Karte hältst du so weit weg wie möglich, die Lesebrille liegt zu Hause.
    bedeutung: Halte die Karte mit ganz ausgestrecktem Arm. Die Hand ist egal.
    belegt: [elbow straight, shoulder not tucked]
    braucht: [hand]
    leicht: ja
  - farbe: orange
    text: Diese Karte zeigst du jemandem am Tisch, wie der Schiri nach dem Foul.
    bedeutung: Halte die Karte hoch, mit der Vorderseite zu jemand anderem. Die Hand ist egal.
    braucht: [hand]
    berührt: nein
    leicht: ja
  - farbe: orange
    text: Diese Karte wischt ständig über den Tisch, es ist Kehrwoche.
    bedeutung: Schieb die Karte ohne Pause auf dem Tisch herum. Die Hand ist egal.
    belegt: [hand on table]
    leicht: ja
  - farbe: orange
    text: Diese Karte dreht sich langsam immer weiter, wie ein Dönerspieß.
    bedeutung: Dreh die Karte ohne Pause, mit einer Hand oder mit beiden.
    braucht: [hand]
  - farbe: orange
    text: Diese Karte bleibt in deiner rechten Hand, aber der Daumen hat Hausverbot.
    bedeutung: Halte die Karte rechts, ohne dass der Daumen sie berührt. Die andere Hand hilft nicht.
  - farbe: orange
    text: Diese Karte liegt in deinem Arm, sie ist gerade erst eingeschlafen.
    bedeutung: Die Karte liegt nah am Körper auf einem Unterarm. Die andere Hand darf sie stützen.
    leicht: ja
  - farbe: orange
    text: Diese Karte reicht vom Tisch bis zu deinem Bauch, als Zugbrücke.
    bedeutung: Ein Ende berührt den Tisch, das andere deinen Bauch. Eine Hand darf sie stützen.
    leicht: ja
