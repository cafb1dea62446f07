# ../en/lines.yaml explains how a turn is told, and docs/develop/adding-a-language.md explains
# {field:form}.
# One child is "du", and the table "ihr". A piece is "die Figur", and the finish "das Haus".
title: Yakari
about: Yakari ist ein Wettrennen mit Bilderwürfel, für Kinder von drei bis sieben.
first: Wer hat als Nächstes Geburtstag? Dieses Kind fängt an.
rules: >-
  Wer Yakari würfelt, darf eine Figur einsetzen und gleich noch mal würfeln.
  Bei jedem anderen Bild geht eine Figur zum nächsten Feld mit diesem Bild.
  Einmal rundherum, und dann ins Haus. Wer zuerst alle Figuren im Haus hat, gewinnt.
rule:
  jump_over: Ist ein Feld besetzt, springst du drüber, zum nächsten freien mit diesem Bild.
  send_back: Endet dein Zug auf einer anderen Figur, muss sie zurück zum Start.
  box: >-
    Ich muss nur wissen, wer gewonnen hat. Wenn ihr mir auch sagt, wer im Haus ist oder
    zurück muss, weiß ich, wer dreimal würfeln darf.

# Set-up

setup:
  little:
    ask: Sind die Kinder noch klein, und wie alt sind sie?
    again: Sind sie noch klein? Ja oder nein?
    explain: Für die Kleinen ist das Rennen kürzer, und niemand wird rausgeworfen. Die Großen haben je vier Figuren und dürfen sich zum Start zurückschicken.
    help: >-
      Sagt "ja" für ein kurzes, sanftes Spiel, oder "nein" für das große.
      Oder sagt das Alter, etwa "sie ist drei".
    default: Dann spielen wir das große Spiel. Für das kurze sagt "wir sind noch klein".
  age:
    ask: Wie alt ist {player}?
    again: "{player}, wie alt bist du?"
    explain: Ich passe das Rennen an jedes Kind an, damit es nicht zu schwer und nicht zu leicht ist.
    help: Eine Zahl reicht, etwa "drei" oder "sechs". Wie alt ist {player}?
    default: Dann geht es auch so.
  colour:
    ask: "{player}, welche Farbe möchtest du?"
    again: "{player}, welche Farbe haben deine Figuren?"
    explain: Alle Farben sind gleich gut. So weiß ich nur, wem welche Figuren gehören.
    help: '{player}, sag eine Farbe, zum Beispiel "Rot" oder "Grün".'
    default: Jede Farbe ist schön.
  box:
    ask: Habt ihr die Yakari-Schachtel, mit Spielbrett und Würfel?
    again: Habt ihr die Schachtel? Ja oder nein?
    explain: Mit der gekauften Schachtel würfelt ihr selbst und sagt mir das Bild. Ohne sie würfle ich, und ihr nehmt mein Brett, auf Papier oder auf dem Bildschirm.
    help: >-
      Sagt "ja" für das gekaufte Spiel, oder "nein" für ein ausgedrucktes Brett oder den Bildschirm.
    default: >-
      Dann nehmen wir ein ausgedrucktes Brett oder den Bildschirm.
      Sonst sagt "wir haben die Schachtel".
agreed: "Alles klar: {way}."
recalled: "Wie beim letzten Mal: {ways}. Wenn das nicht mehr stimmt, sagt zum Beispiel: {change}."
has_age: "{player} ist {age}"
ages: "{ages}."
way:
  preset_toddler: das Spiel für die Kleinsten
  preset_little: das Spiel für die Kleinen
  preset_printed: das große Spiel
  box_true: eure eigene Schachtel
  box_false: ein ausgedrucktes Brett oder der Bildschirm
  die_real: euer eigener Würfel
  die_host: mein Würfel
  choose_ask: Ihr sucht die Figuren aus
  choose_auto: Ich suche die Figuren aus
  jump_over_true: mit Überspringen
  jump_over_false: mit Rauswerfen
  pieces: "{pieces} für jedes Kind"
  minutes: "{minutes:eine Minute|# Minuten}"
  minutes_0: so viel Zeit, wie ihr wollt
change:
  preset_toddler: '"das Spiel für die Kleinen"'
  preset_little: '"wir sind schon groß"'
  preset_printed: '"wir sind noch klein"'
  box_true: '"wir haben keine Schachtel"'
  box_false: '"wir haben die Schachtel"'
  die_real: '"nimm deinen Würfel"'
  die_host: '"wir würfeln selbst"'
too_many_pieces: Ins Haus kann jedes Kind nur {pieces} bringen.
too_late: Wir sind schon unterwegs. Ich merke es mir für das nächste Rennen.
has_colour: "{player} hat {colour}"
colour_taken_up: "{player} hat {colour}. Schön!"
colour_in_use: "{other} hat schon {colour}."
colour_too_late: "{player} ist schon unterwegs und behält die Farbe."
no_such_colour: "{colour} gibt es auf diesem Brett nicht, nur {colours}."
whose_colour: Wer möchte {colour}?
nobody_is: Ich weiß von niemandem, der {colour} hat.
no_colour_left: >-
  Alle Farben sind schon weg. {players}, {players:du darfst|ihr dürft} anfeuern
  und nächstes Mal mitspielen!

opening:
  colours: "{colours}."
  own_colours: Sucht euch eine Farbe aus.
  pieces: Stellt je {pieces} auf den Start.
  aim: Mit Yakari geht es los, und dann von Bild zu Bild bis ins Haus.
  aim_older: Die Großen brauchen Yakari, um eine Figur einzusetzen.
  jump_over: Wir springen übereinander.
  auto: Ich suche die Figur aus.
  big_choose: "{players} {players:darf|dürfen} die Figur selbst aussuchen."
  little: "Unsere Hausregeln: Nach drei Versuchen hilft Yakari, und alle kommen an."
  moves: "Eine Hausregel, damit es gerecht ist: {players} {players:zieht|ziehen} immer {times}, mit jedem Bild."
  one_move: Wer anfängt, zieht zuerst nur einmal.
  minutes: "Eine Hausregel: Ist die Zeit fast um, dürfen alle noch einmal."
  again: Alle wieder an den Anfang!
  untracked: Ich sehe euer Brett nicht. Sagt mir am Ende zum Beispiel "{player} hat gewonnen".
  real_die: Wenn ich mich verhöre, sagt "rückgängig".
unusable_file: Das Yakari-Brett aus meinen Einstellungen kann ich nicht benutzen. Ich nehme mein eigenes.
recap: Um das Brett wieder aufzubauen, fragt "wo stehen alle".

# Questions

roll:
  turn:
    first:
      - '{player}, du fängst an. Sag "würfeln"!'
      - '{player}, jetzt du. Sag "würfeln"!'
      - '{player}, jetzt sagst du "würfeln"!'
    then:
      - "{player}, du bist dran!"
      - "{player}, du darfst!"
      - "{player}, würfeln!"
      - Los, {player}!
      - "{player}, jetzt du!"
      - "{player} ist dran!"
      - Jetzt {player}!
  retry:
    first:
      - '{player}, noch ein Versuch. Sag "würfeln"!'
    then:
      - Versuch's noch mal, {player}!
      - Neuer Versuch, {player}!
      - Noch einmal, {player}!
      - Weiter, {player}!
  bonus:
    first:
      - 'Noch mal, {player}. Sag "würfeln"!'
    then:
      - Noch mal, {player}!
      - Gleich noch mal, {player}!
      - Wieder du, {player}!
      - Weiter würfeln, {player}!
  again:
    - '{player}, du bist dran. Sag "würfeln"!'
    - '{player}, bist du da? Sag "würfeln"!'
    - '{player}, kannst du "würfeln" sagen?'
    - '{player}, ganz laut: Sag "würfeln"!'
  help: >-
    {player}, sag "würfeln", dann würfle ich für dich.
    Du kannst auch fragen: "wo ist meine Figur" oder "wer ist vorne".
symbol:
  turn:
    first:
      - "{player}, würfle und sag mir das Bild!"
      - "{player}, du bist dran. Würfle und sag mir das Bild!"
      - "{player}, würfle mal. Was siehst du?"
    then:
      - "{player}, würfle mal!"
      - "{player}, du darfst würfeln!"
      - "{player}, was würfelst du?"
      - "{player}, jetzt würfelst du!"
      - "{player}, nimm den Würfel!"
  retry:
    - Würfle noch einmal, {player}!
    - Neuer Versuch, {player}!
    - Versuch's noch mal, {player}!
    - Probier's weiter, {player}!
  bonus:
    - Noch mal würfeln, {player}!
    - Gleich noch mal, {player}!
    - Behalt den Würfel, {player}, und los!
    - Noch ein Wurf, {player}!
  again:
    - "{player}, welches Bild ist oben?"
    - "{player}, was siehst du oben?"
    - "{player}, ganz laut: Welches Bild hast du?"
    - "{player}, schau mal. Was ist das für ein Bild?"
  help: >-
    {player}, würfle und sag mir das Bild, zum Beispiel "Sonne" oder "Feder".
    Wenn du keinen Würfel hast, sag "nimm deinen Würfel".
choose:
  ask:
    first: ["Welche Figur, {player}: {one} oder {other}?"]
    then:
      - "{player}, {one} oder {other}?"
      - "Welche, {player}: {one} oder {other}?"
      - "Such aus, {player}: {one} oder {other}?"
      - "{player}, welche: {one} oder {other}?"
  again:
    - "{player}, du darfst aussuchen: {one} oder {other}?"
    - "{player}, sag mal: {one} oder {other}?"
    - "{player}, welche magst du: {one} oder {other}?"
    - "{player}, nehmen wir {one} oder {other}?"
  help: '{player}, sag mir, welche Figur gehen soll: {one} oder {other}. Oder sag "such du aus".'
entered:
  ask:
    - Nimm eine neue Figur, oder hüpf zum nächsten Yakari. {player}, war es eine neue?
    - Eine neue Figur, oder weiter zum nächsten Yakari! {player}, nimmst du eine neue?
    - Setz eine Figur ein, oder reite zum nächsten Yakari. {player}, ist es eine neue?
    - Hol eine Figur, oder geh zum nächsten Yakari. {player}, holst du eine neue?
  again:
    - "{player}, hast du eine neue Figur genommen? Ja oder nein?"
    - "{player}, war es eine neue Figur? Ja oder nein?"
    - "{player}, ja oder nein: Ist eine neue Figur dabei?"
    - "{player}, ja oder nein: Hast du eine Figur eingesetzt?"
  help: '{player}, sag "ja", wenn du eine neue Figur eingesetzt hast, und sonst "nein".'
play_on:
  ask: Spielen wir weiter, bis alle zu Hause sind?
  again: Spielen wir weiter? Ja oder nein?
  help: Bei "ja" bringen wir alle nach Hause, bei "nein" hören wir hier auf.
choice:
  roll: würfeln
  toddlers: wir sind ganz klein
  age: "{age}"
  symbol: "{symbol:nom bare}"
  new: eine neue
  ranked: die {rank}
  ranked_on: die {rank} {symbol:dat auf}

# A roll

sound:
  rattle: "[rattle]"
  yakari: "[yakari]"
  circle: "[circle]"
  sun: "[sun]"
  wave: "[wave]"
  feather: "[feather]"
  square: "[square]"
  wait: "[wait_unless_shown]"
  wait_unseen: "[wait]"
call:
  - "{rattle}{player}, {symbol}!{sound}"
  - "{rattle}{player} hat {symbol:acc}!{sound}"
scene:
  circle:
    - Der Mond ist kugelrund.
    - Eine Beere kullert davon.
    - Der Fuchs jagt seinen Schwanz.
    - Ein Fisch macht Blubberblasen.
    - Die Eule macht Kulleraugen.
    - Plumps, ein Kieselstein!
    - Der Bär schlägt Purzelbäume.
    - Der Igel rollt sich ein.
    - Die Mäuse tanzen Ringelreihen.
  sun:
    - Der Otter wärmt seinen Bauch.
    - Das Gras leuchtet golden.
    - Die Eidechse faulenzt.
    - Alle Blumen wachen auf.
    - Der Büffel macht Mittagsschlaf.
    - Hatschi, das kitzelt!
    - Ein Schmetterling tanzt.
    - Der Bär gähnt. Guten Morgen!
    - Der Fluss glitzert.
  wave:
    - Platsch, macht der Biber!
    - Ein Fisch springt hoch.
    - Die Entchen schaukeln.
    - Der Otter macht einen Bauchklatscher.
    - Der Elch hat nasse Knie.
    - Ein Frosch fährt Boot.
    - Das Pony ist pitschnass.
    - Der Waschbär hat Waschtag.
    - Der Wasserfall rauscht.
  feather:
    - Der Adler segelt vorbei.
    - Kille, kille! Der Bär kichert.
    - Ein Küken übt fliegen.
    - Der Wind pustet ganz sacht.
    - Schuhu, ruft die Eule.
    - Der Specht klopft an.
    - Die Gänse gehen im Gänsemarsch.
    - Die Maus macht ihr Bett.
    - Ein Vögelchen sagt piep!
  square:
    - Die Schildkröte spielt Verstecken.
    - Der Biber baut eine Mauer.
    - Wer raschelt in der Kiste?
    - Der Frosch hüpft Kästchen.
    - Da schwimmt ein Floß!
    - Der Waschbär macht Picknick.
    - Die Ziege meckert vom Felsen.
    - Der Dachs guckt durchs Fenster.
    - Die Ameisen mopsen einen Keks.
go:
  next: "{go} {whence} {symbol:dat zu nächste}."
  empty: "{go} {whence} {symbol:dat zu nächste freie}."
  home: "[home] {go} {whence} ins {colour:-e} Haus, {symbol:acc auf}!"
  carried: "[home] Yakari bringt dich {whence} ins {colour:-e} Haus, {symbol:acc auf}!"
  carried_unseen: "[home] Yakari nimmt dich mit! Stell alle deine Figuren ins Haus."
  first: Stell eine neue Figur {symbol:acc auf dein erste}.
  first_empty: Stell eine neue Figur {symbol:acc auf dein erste freie}.
  enter:
    - Stell eine neue Figur auf den {colour:-en} Yakari.
    - Bring eine Figur zum {colour:-en} Yakari.
    - Eine neue Figur, ab zum {colour:-en} Yakari!
    - Setz eine Figur auf den {colour:-en} Yakari.
  enter_jump:
    - Setz eine neue Figur auf den nächsten freien Yakari.
    - Eine neue Figur springt zum nächsten freien Yakari.
    - Bring eine neue Figur zum nächsten freien Yakari.
    - Stell eine neue Figur auf den nächsten freien Yakari.
  either:
    - Hüpf zum nächsten Yakari, oder setz eine Figur ein.
    - Reite zum nächsten Yakari, oder nimm eine neue Figur.
    - Setz eine Figur ein, oder lauf zum nächsten Yakari.
    - Nimm eine neue Figur, oder geh zum nächsten Yakari.
  enter_unseen:
    - Setz eine Figur auf deinen Yakari.
    - Stell eine neue Figur auf deinen Yakari.
    - Bring eine Figur zu deinem Yakari.
    - Eine neue Figur, ab zu deinem Yakari!
  enter_unseen_jump:
    - Setz eine Figur auf deinen ersten freien Yakari.
    - Stell eine neue Figur auf deinen ersten freien Yakari.
    - Bring eine Figur zu deinem ersten freien Yakari.
    - Eine neue Figur darf auf deinen ersten freien Yakari.
whence:
  only: ""
  start: mit einer neuen Figur
  symbol: "{symbol:dat von}"
  yakari: von Yakari
  rank: mit deiner {rank:-en} Figur
missed:
  last:
    - Yakari macht ein Nickerchen.
    - Yakari hat sich gut versteckt!
    - Yakari pflückt noch Beeren.
    - Yakari kommt bestimmt bald.
    - Nachher suchen wir weiter.
helped:
  - "[yakari] Da kommt Hilfe!"
  - "[yakari] Yakari kommt dich holen!"
  - "[yakari] Yakari hilft dir!"
  - "[yakari] Kuckuck, da ist Yakari!"
blocked:  # {needed} may be a list, which stays in the nominative
  needs:
    - Noch nicht! Dir fehlt {needed}.
    - Warte, bis {needed} kommt.
    - Jetzt hilft nur {needed}.
    - Weiter bringt dich {needed}.
  rest:
    - Diesmal bleibst du stehen.
    - Zeit zum Verschnaufen.
    - Gerade ist kein Platz frei.
    - Bleib stehen und schnupper an den Blumen.
either: "{one} oder {other}"
list: "{one}, {other}"
sent_back:
  other:
    - "[oops] {player}, deine Figur hat Durst. Bring sie {symbol:dat von diese} zurück zum Start."
    - "[oops] {player}, Zeit für ein Butterbrot! Reite {symbol:dat von diese} zurück zum Start."
    - "[oops] {player}, deine Figur macht Platz. Hüpf {symbol:dat von diese} zurück zum Start."
    - "[oops] {player}, du nimmst neuen Anlauf! Lauf {symbol:dat von diese} zurück zum Start."
  own:
    - "[oops] Zu zweit {symbol:dat auf ein}, das ist zu eng! Eine Figur geht zurück zum Start."
    - "[oops] Rums, deine Figuren stoßen {symbol:dat auf} zusammen! Stell eine zurück zum Start."
    - "[oops] {symbol:acc auf cap} passt nur eine Figur. Deine andere wartet am Start."
    - "[oops] Deine Figuren drängeln {symbol:dat auf}. Bring eine zurück zum Start."
for_you:
  roll:
    - "{player}, ich würfle für dich."
    - "{player}, ich helfe dir."
    - "{player}, ich mache das für dich."
    - "{player}, wir würfeln zusammen."
  choose:
    - "{player}, ich suche für dich aus."
    - "{player}, ene, mene, muh!"
    - "{player}, ich helfe dir aussuchen."
    - "{player}, das Pony kennt den Weg."
refused:
  cannot: Diese Figur kann gerade nicht gehen.
  no_new: Eine neue Figur geht gerade nicht.
  several: Auf diesem Bild hast du mehr als eine Figur.
stray:
  host_die: In diesem Spiel habe ich den Würfel. Ich sage dir das Bild.
  not_now: Ein Bild brauche ich gerade nicht.
  other_turn: "{player} ist gerade nicht dran."
check:
  roll_die: Soll ich würfeln, {addressee}?
  symbol: "{addressee}, ist es {symbol}?"
  piece_home: Ist jemand im Haus angekommen?
  piece_back: Musste eine Figur zurück zum Start?
  finish_sooner: Sollen wir früher Schluss machen?
  scared: Hat jemand Angst?

# The end

won:
  - "[fanfare] {player} gewinnt! Ein Hoch auf {player}!"
  - "[fanfare] {player} hat gewonnen! Hurra, {player}!"
  - "[fanfare] {player} gewinnt das Rennen! Bravo, {player}!"
  - "[fanfare] {player}, du hast gewonnen! Applaus für {player}!"
praise:
  swift:
    - "{player}, du warst schnell wie der Wind."
    - "{player}, das Pony ist so gern mit dir geritten."
    - "{player}, du warst flink wie ein Wiesel."
    - "{player}, das war ein toller Ritt."
  brave:
    - "{player}, du warst bärenstark."
    - "{player}, Yakari ist stolz auf dich."
    - "{player}, du warst geduldig wie eine Eule."
    - "{player}, du hast durchgehalten wie ein Büffel."
  merry:
    - "{player}, du hast alle Tiere zum Lachen gebracht."
    - "{player}, die Hasen wollen wieder mit dir spielen."
    - "{player}, mit dir kann man Pferde stehlen."
    - "{player}, die Vögel zwitschern deinen Namen."
home_too:
  - "[fanfare] {player} ist auch zu Hause! Hurra!"
  - "[fanfare] {player}, bei dir sind alle im Haus! Prima!"
  - "[fanfare] {player} hat es auch geschafft! Alle klatschen!"
  - "[fanfare] {player}, du bist den ganzen Weg geritten! Juhu!"
all_home: Alle sind zu Hause!
rides:
  first: ["Eine Hausregel: Jetzt bringt Yakari alle anderen nach Hause!"]
  then: [Jetzt hilft Yakari allen nach Hause!]
rest_now: Dann dürfen die Tiere ausruhen. Yakari sagt danke!
comfort:
  unfair:
    - Oh, das ist blöd. Du machst das so gut.
    - Ich weiß. Es ist schwer, wenn die anderen schneller sind.
    - Du darfst traurig sein. Ich spiele gern mit dir.
  bored:
    - Das dauert lange, ich weiß. Du bist schon so weit!
    - Das ist nicht schlimm. Du hast so schön gespielt.
    - Gut, dass du das sagst. Wir spielen schon lange.
  scared: Du darfst Angst haben. Kuschel dich mal an. Das war nur eine Geschichte, und allen geht es gut. Jetzt kommt eine schöne.
  scared_before: Du darfst Angst haben. Kuschel dich mal an. Ich erzähle nur schöne Geschichten.
  still_scared: Lass dich mal ganz fest drücken. Wir können auf dich warten. Sag einfach "warte".
cheated:
  host_die: Wir schauen zusammen nach. Mein Würfel ist für alle gleich.
  real_die: Wir schauen zusammen nach. Wenn ein Bild falsch war, sagt "rückgängig".
  unseen: Ich sehe euer Brett nicht. Lasst jemand Großes nachschauen. Wenn ein Bild falsch war, sagt "rückgängig".
looks:
  yakari: "[yakari] Yakari ist ein Junge, der mit Tieren sprechen kann. Er ist dein Freund! Sein Bild ist das Gesicht, das lacht."
  circle: "[circle] Ein Kreis ist rund, wie ein Ball."
  sun: "[sun] Die Sonne scheint am Himmel. Sie ist rund und hat Strahlen."
  wave: "[wave] Eine Welle ist Wasser, das hoch und runter geht, wie im Meer."
  feather: "[feather] Eine Feder kommt vom Vogel. Sie ist lang und weich, wie ein Blatt."
  square: "[square] Ein Viereck hat Ecken, wie eine Kiste."
hue:
  circle: Such das rosa Bild.
  sun: Such das gelbe Bild.
  wave: Such das blaue Bild.
  feather: Such das Bild in Braun und Weiß.
  square: Such das lila Bild.
pick:
  who: Wer möchte {animal} sein?
  yours: "{player}, du bist {animal}!"
  pretend: "{player}, wir spielen, dass du {animal} bist!"
  next_race: "{player}, beim nächsten Rennen bist du {animal}!"
  taken: "{other} hat sich schon {animal:acc} ausgesucht. Es gibt noch {animals:acc}."
  unknown: Das Tier ist heute nicht da. Es gibt {animals:acc}.
sooner:
  ask: Sollen alle noch einmal würfeln, und dann ist Schluss?
  agreed: Alle dürfen noch einmal!
  time_up: Gleich ist Schluss. Alle dürfen noch einmal!
  nearly: Wir sind gleich fertig.
  ahead: "[fanfare] Das war's! {players} ist vorne und hat gewonnen! Hurra!"
  level: "[fanfare] Das war's! {players} haben zusammen gewonnen! Hurra!"
  over: Das war's! Das habt ihr toll gemacht!

# For a child of three: no Figur, Feld, Start or Würfel, and one thing at a time.

toddler:
  has:
    animal: "{animal:Der|Die|Das} {colour:-e} {animal:nom bare} gehört {player}."
    pieces: "{player} hat {colour}, mit {pieces:dat}."
  has_any:
    animal: "{player} hat jetzt {animal:acc ein}."
    pieces: "{player} hat {pieces}."
  start: Alle Tiere auf die Pfoten! Wir wollen nach Hause!
  start_unseen: Alle Tiere an den Anfang! Los geht's!
  rules: Sag "würfeln", dann kommt ein Bild. Da hüpfst du hin. Immer weiter, bis nach Hause!
  first: "{rattle}{player}, {a}!{sound} {hop} {animal:dat mit dein} {symbol:dat zu erste}."
  next: "{rattle}{player}, {a}!{sound} {hop} {animal:dat mit dein} {symbol:dat zu nächste}."
  jump: "{rattle}{player}, {a}!{sound} {hop} {animal:dat mit dein} {symbol:dat zu nächste}, wo keiner steht."
  into_house: "{rattle}{player}, {a}!{sound} {hop} {animal:dat mit dein} ins {colour:-e} Haus, {the:dat zu}![home]"
  carried: "{rattle}{player}, {a}!{sound} Yakari hilft! Stell {animal:acc dein} ins {colour:-e} Haus.[home]"
  carried_unseen: "{rattle}{player}, {a}!{sound} Yakari hilft! Stell {animal:acc dein} in dein Haus.[home]"
  rest:
    - "{rattle}{player}, {a}!{sound} {animal:nom dein cap} bleibt stehen und schläft ein bisschen."
    - "{rattle}{player}, {a}!{sound} {animal:nom dein cap} bleibt stehen und isst was."
    - "{rattle}{player}, {a}!{sound} {animal:nom dein cap} bleibt stehen und trinkt was."
    - "{rattle}{player}, {a}!{sound} {animal:nom dein cap} bleibt stehen und riecht an einer Blume."
  symbol:
    turn:
      first:
        - "{player}, würfeln! Welches Bild siehst du?"
        - "{player}, du bist dran. Würfeln! Was siehst du?"
      then:
        - "{player}, würfeln! Was siehst du?"
        - "{player}, du darfst würfeln!"
        - "{player}, jetzt würfelst du!"
        - "{player}, was würfelst du?"
    bonus:
      - Noch mal würfeln, {player}!
      - Gleich noch mal, {player}!
      - Wieder du, {player}. Würfeln!
      - Du darfst noch mal, {player}!
  cheers:
    - "[fanfare] {player}, {animal:nom dein} ist zu Hause! Hurra!"
    - "[fanfare] {player}, geschafft! {animal:nom dein cap} ist zu Hause!"
    - "[fanfare] {animal:nom dein cap} ist zu Hause, {player}! Alle klatschen!"
    - "[fanfare] Toll, {player}! {animal:nom dein cap} ist zu Hause!"
  praise:
    - Gut gemacht, {player}!
    - Toll gehüpft, {player}!
    - Alle klatschen für {player}!
  where: "{animal:Der|Die|Das} {colour:-e} {animal:nom bare} steht {place:dat auf}."
  ahead: "{player} ist vorne, {animal:dat mit}."

# Yakari races a child who plays alone, and the child moves his piece.

rival:
  name: Yakari
  namesake: Unser Yakari
  piece: die Figur
  opening: "{player}, Yakari spielt mit! Du darfst ihm helfen."
  next:
    - "{rattle}Jetzt Yakari! Hüpf {animal:dat mit sein} {symbol:dat zu nächste}."
    - "{rattle}Yakari ist dran! Bring {animal:acc sein} {symbol:dat zu nächste}."
    - "{rattle}Da kommt Yakari! {animal:nom sein cap} darf {symbol:dat zu nächste}."
    - "{rattle}Yakari würfelt! Stell {animal:acc sein} {symbol:acc auf nächste}."
  new:
    - "{rattle}Jetzt Yakari! Stell ihm eine neue Figur {symbol:acc auf sein erste}."
    - "{rattle}Yakari ist dran! Seine nächste Figur darf {symbol:acc auf sein erste}."
  jump: "{rattle}Jetzt Yakari! {animal:nom sein cap} springt {symbol:dat zu nächste}, wo keiner steht."
  into_house: "{rattle}Jetzt Yakari! Bring {animal:acc sein} in sein Haus, {the:dat zu}."
  rest:
    - "{rattle}Yakari würfelt. {animal:nom sein cap} bleibt stehen."
    - "{rattle}Jetzt Yakari! {animal:nom sein cap} macht Pause."
  sent_back: "[oops] Du hast Yakari gefangen! Stell seine Figur zurück zum Start."
  home: "[home] Yakari ist zu Hause und klatscht für dich, {player}!"
  undone: Yakari geht zurück {place:acc auf}.
  leaves: Yakari schaut jetzt zu. Nehmt seine Farbe vom Brett.
  absent: Yakari spielt diesmal nicht mit.

# News and enquiries

told:
  home:
    - "[home] {player} hat eine Figur im Haus. Hurra!"
    - "[home] {player}, deine Figur ist daheim!"
    - "[home] {player}, pünktlich zum Abendbrot!"
    - "[home] {player}, deine Figur hat es jetzt gemütlich!"
  back:
    - "[oops] {player}, deine Figur trinkt am Start einen Schluck. Bald reitet sie wieder."
    - "[oops] {player}, deine Figur isst ein Butterbrot und nimmt neuen Anlauf."
    - "[oops] {player}, macht nichts. Yakari holt sie wieder ab."
    - "[oops] {player}, deine Figur ruht sich am Start aus."
  entered:
    - "{player} bekommt Verstärkung!"
    - "{player} bringt noch jemanden mit!"
    - "{player} hat eine Figur mehr draußen!"
    - "{player} setzt eine Figur ein!"
  moved_on:
    - "{player} reitet weiter!"
    - "{player} macht einen großen Satz!"
    - "{player} galoppiert davon!"
    - "{player} trabt voran!"
  none_out: Ich dachte, {player} hat keine Figur unterwegs. Wenn ich mich irre, sagt "rückgängig".
  we_jump: In diesem Spiel fliegt niemand raus. Spring drüber, zum nächsten freien Bild.
  tracked: Ich passe für euch auf die Figuren auf.
  whose: Wem gehört die Figur?
  who_won: Wer hat gewonnen?
  reminder: Sagt mir Bescheid, wenn jemand gewonnen hat.
where:
  player: "{player} spielt mit {colour} und hat {places}."
  no_colour: "{player} hat {places}."
  "on": eine Figur {place:dat auf}
  start: "{pieces} am Start"
  track: "{pieces} unterwegs"
  home: "{pieces} im Haus"
  unseen: Ich sehe euer Brett nicht, aber so viel weiß ich.
space:
  start: der Start
  home: "{symbol} im {colour:-en} Haus"
  entry: der {colour:-e} Yakari
  next: "{symbol} nach dem {colour:-en} Yakari"
  second: "{symbol:nom zweite} nach dem {colour:-en} Yakari"
  third: "{symbol:nom dritte} nach dem {colour:-en} Yakari"
  far: "{symbol} Nummer {count} nach dem {colour:-en} Yakari"
lead:
  ahead: "{player} ist vorne, mit einer {colour:-en} Figur {place:dat auf}."
  level: "{players} sind gleich weit."
  nobody: Alle stehen noch am Start.
  won: "{players} {players:hat|haben} das Rennen gewonnen."
  most_home: Ich sehe euer Brett nicht, aber {player} hat die meisten Figuren im Haus.
  unseen: Ich sehe euer Brett nicht. Darum weiß ich nicht, wer vorne ist.
undo:
  roll: Der Wurf zählt nicht.
  symbol: Der Wurf zählt nicht.
  choose: Du darfst noch einmal aussuchen.
  entered: Ich habe vergessen, welche Figur du gezogen hast.
  play_on: Ihr dürft noch einmal überlegen, ob ihr weiterreitet.
  piece_home: Dann ist die Figur noch nicht im Haus.
  piece_back: Dann bleibt die Figur auf dem Weg.
  choose_colour: Die Farben sind wieder wie vorher.
  swap_colours: Die Farben sind zurückgetauscht.
  choose_animal: Die Tiere sind wieder wie vorher.
  scared: Dann erzähle ich die Geschichten wie vorher.
  finish_sooner: Dann ist das doch nicht die letzte Runde.
  ages: Was ihr eben zum Alter gesagt habt, gilt nicht mehr.
  way:
    preset: Die Wahl zwischen kleinem und großem Spiel gilt nicht mehr.
    box: Die Wahl des Spielbretts gilt nicht mehr.
    die: Die Wahl des Würfels gilt nicht mehr.
    choose: Die Figuren werden wieder ausgesucht wie vorher.
    jump_over: Die Regel zum Überspringen ist wieder wie vorher.
    pieces: Ihr habt wieder so viele Figuren wie vorher.
    minutes: Was ihr eben zur Zeit gesagt habt, gilt nicht mehr.
  setup:
    little: Die Wahl zwischen kleinem und großem Spiel gilt nicht mehr.
    age: Dann frage ich noch einmal nach dem Alter.
    box: Die Wahl des Spielbretts gilt nicht mehr.
    colour: Dann darfst du noch einmal eine Farbe aussuchen.
undone:
  piece: "{player}, stell deine Figur zurück {place:acc auf}."
  unseen: "{player}, wenn du schon gezogen hast, stell die Figur wieder zurück."
join:
  next_race: Beim nächsten Rennen reitest du mit.
  hello: Hallo, {player}!
  pieces: Du hast {colour}. Stell {pieces} auf den Start.
  pieces_unseen: Nimm eine freie Farbe und stell {pieces} auf den Start.
  already: "{player} spielt schon mit."
leave:
  who: Wer hört auf?
  goodbye: "{player}, schön, dass du dabei warst! Nimm deine Farbe vom Brett."
  alone: "{player}, Yakari reitet mit dir nach Hause."
  last: 'Nur {player} ist noch dabei. Wenn Schluss sein soll, sag "aufhören".'

# Words. A noun has its article, from which a line takes the gender.

picture:
  yakari: der Yakari  # the space, as in "zum nächsten Yakari"
  circle: der Kreis
  sun: die Sonne
  wave: die Welle
  feather: die Feder
  square: das Viereck
a: &pictures
  yakari: Yakari
  circle: ein Kreis
  sun: eine Sonne
  wave: eine Welle
  feather: eine Feder
  square: ein Viereck
slot: {symbol: *pictures}
the:
  yakari: Yakari
  circle: der Kreis
  sun: die Sonne
  wave: die Welle
  feather: die Feder
  square: das Viereck
animal: {pony: das Pony, beaver: der Biber, rabbit: der Hase, owl: die Eule}
rank: {front: vordere, second: zweite, third: dritte, back: hintere}
pieces: {"1": eine Figur, "2": zwei Figuren, "3": drei Figuren, "4": vier Figuren}
times: {"2": zweimal, "3": dreimal, "4": viermal}
colour:
  red: Rot
  blue: Blau
  yellow: Gelb
  green: Grün
  orange: Orange
  purple: Lila
  pink: Rosa
  brown: Braun
  black: Schwarz
  white: Weiß

# The stories, in words that a child of three knows. They name no picture of the die and no animal
# of the pieces. No verb here may have a prefix that comes off.

story:
  none:
    go: [Hüpf, Reite, Lauf, Geh]
    hop: [Hüpf]
    looking:
      - Yakari versteckt sich noch.
      - Wir suchen Yakari.
      - Yakari ist ausgeritten.
      - Wo steckt Yakari bloß?
  bear:
    opening: Der kleine Bär sucht seine Mama. Er ist ein bisschen traurig. Wir bringen ihn nach Hause!
    event1: "{player} nimmt den Bären an die Hand. Tapp, tapp, tapp!"
    event2: Summ, summ, summ! Eine Biene zeigt {player} den Weg.
    event3: Der Bär ist müde. {player} nimmt ihn huckepack.
    event4: Was brummt denn da? Der Bauch vom Bären!
    event5: Hör mal, wer ruft da? Das ist Mama Bär!
    ending: Da ist Mama Bär! Wer kommt in meine Arme? Der kleine Bär! Und alle kuscheln mit.
    go: [Stapf, Tapse, Wandere, Stampf, Marschier]
    hop: {first: [Hüpf], then: [Hüpf, Stampf, Geh]}
    looking:
      - Der Bär schnuppert nach Yakari.
      - Nur eine Biene!
      - Kein Yakari in der Höhle.
      - Der Bär guckt hinterm Baum.
      - Nascht Yakari Honig?
  egg:
    opening: Nanu, da liegt ein Ei im Gras! Dem Ei ist kalt. Wir bringen es zu Mama Ente!
    event1: "{player} legt das Ei in die Mütze. Schön warm!"
    event2: Hoppla, das Ei kullert weg! {player} fängt es.
    event3: Klopf, klopf! Wer wohnt denn da im Ei?
    event4: Knack! Das Ei hat ein kleines Loch.
    event5: Zwei Füße gucken raus. Ein Ei mit Beinen!
    ending: Piep, ein Entchen! Da kommt seine Mama. Und jetzt Köpfchen in das Wasser, Schwänzchen in die Höh!
    go: [Watschle, Lauf, Flattere, Wackle, Trippel]
    hop: {first: [Hüpf], then: [Hüpf, Lauf, Geh]}
    looking:
      - Kein Yakari im Nest.
      - Nur eine Gans!
      - Ist Yakari am Teich?
      - Das Ei wartet auf Yakari.
      - Schau mal im hohen Gras!
  cake:
    opening: Der kleine Fuchs hat Geburtstag. Backe, backe Kuchen! Den bringen wir ihm jetzt!
    event1: "{player} findet eine Erdbeere. Rauf auf den Kuchen!"
    event2: Knusper, knusper! Nein, Maus, noch nicht naschen!
    event3: Der Kuchen wackelt, wickel, wackel. {player} hält ihn fest.
    event4: Klecks! {player} hat Sahne auf der Nase.
    event5: Hör mal, die Vögel singen schon! Gleich sind wir da.
    ending: Hoch soll er leben! Der Fuchs pustet die Kerzen aus. Piep, piep, piep, guten Appetit!
    go: [Tanz, Hopse, Galoppier, Reite, Spazier]
    hop: {first: [Hüpf], then: [Hüpf, Tanz, Lauf]}
    looking:
      - Yakari schleckt den Löffel ab.
      - Nur Krümel hier!
      - Packt Yakari ein Geschenk ein?
      - Yakari holt noch Beeren.
      - Kein Yakari hinterm Kuchen.
  rain:
    opening: Es regnet, es regnet, die Maus wird nass! Das mag sie gar nicht. Wir bringen sie nach Hause!
    event1: Tropf, tropf, auf deinen Kopf, {player}!
    event2: "{player} findet ein großes Blatt. Ein toller Regenschirm!"
    event3: Pitsch, patsch! {player} springt in den Matsch.
    event4: Hui, der Wind pustet! Halt dich fest, kleine Maus!
    event5: Die Maus hüpft in eine Pfütze. Das macht ja Spaß!
    ending: Die Maus ist warm und trocken. Schau mal, ein Regenbogen! Aus die Maus.
    go: [Flitz, Husch, Renn, Spring, Geh]
    hop: {first: [Hüpf], then: [Hüpf, Flitz, Renn]}
    looking:
      - Nur ein Regenwurm!
      - Kein Yakari in der Pfütze.
      - Sitzt Yakari im Trockenen?
      - Die Maus piepst nach Yakari.
      - Yakari sucht seine Gummistiefel.
  snow:
    opening: Schau mal, es schneit! Opa Elch hat kalte Ohren. Wir bringen ihm eine warme Mütze!
    event1: Stapf, stapf. {player} geht durch den tiefen Schnee.
    event2: Oje, die Mütze fliegt weg! Sie hängt im Baum.
    event3: "{player} schüttelt den Baum. Plumps, da ist die Mütze!"
    event4: Bahn frei, Kartoffelbrei! {player} fährt Schlitten.
    event5: Hatschi! Gesundheit, Opa Elch!
    ending: Opa Elch setzt die Mütze auf. Schön warm! Und alle dürfen auf ihm reiten. Hoppe, hoppe, Reiter!
    go: [Rutsch, Schlittere, Stapf, Rodle, Fahr]
    hop: {first: [Hüpf], then: [Hüpf, Rutsch, Fahr]}
    looking:
      - Nur ein Schneemann!
      - Yakari sucht seine Handschuhe.
      - Steckt Yakari im Schnee?
      - Da sind Yakaris Spuren!
      - Yakari wärmt seine Zehen.
  star:
    opening: Plumps! Ein kleiner Stern ist vom Himmel gefallen. Wir bringen ihn auf den großen Berg!
    event1: Der Stern hat ein Aua. {player} pustet. Heile, heile Segen!
    event2: Leise, da schläft ein Wolf! {player} ist ganz still.
    event3: Im Wald ist es dunkel. Der Stern leuchtet für {player}.
    event4: Rauf, rauf, rauf. Puh, ist der Berg hoch!
    event5: Hallo, Mond! Wir haben deinen kleinen Stern.
    ending: Eins, zwei, drei, Engelchen, flieg! Der Stern ist wieder am Himmel. Er winkt und sagt gute Nacht.
    go: [Schleich, Schweb, Saus, Klettere, Husch, Flieg]
    hop: {first: [Hüpf], then: [Hüpf, Flieg, Saus]}
    looking:
      - Nur eine Fledermaus!
      - Liegt Yakari noch im Bett?
      - Der Stern leuchtet nach Yakari.
      - Zu dunkel! Wo ist Yakari?
      - Yakari zählt Sterne.
  frog:
    opening: Hicks! Der arme Frosch hat Schluckauf. Wir bringen ihn zu Oma Schildkröte, die kann helfen!
    event1: Hicks! Der Frosch hüpft {player} auf den Kopf.
    event2: Der Frosch trinkt. Gluck, gluck, hicks!
    event3: "{player} kitzelt den Frosch. Kille, kille, hicks!"
    event4: Der Frosch macht Purzelbäume. Quak, Quatsch!
    event5: "{player} ruft buh! Der Frosch ruft hicks!"
    ending: Oma Schildkröte küsst den Frosch. Schluckauf weg! Hicks, sagt Oma Schildkröte.
    go: [Hopse, Spring, Hopple, Hüpf, Reite]
    hop: {first: [Hüpf], then: [Hüpf, Hops, Spring]}
    looking:
      - Nur eine Fliege!
      - Der Frosch quakt nach Yakari.
      - Kein Yakari im Schilf.
      - Hicks! Noch kein Yakari.
      - Steckt Yakari im Matsch?
  fish:
    opening: Der kleine Fisch sitzt in einer Pfütze. Yakari hat einen Eimer. Wir bringen den Fisch zum See!
    event1: "{player} trägt den Eimer. Schwipp, schwapp!"
    event2: Blubb! Der Fisch spritzt {player} nass.
    event3: Oje, ein Loch ist im Eimer! Tropf, tropf, tropf.
    event4: "{player} klebt Matsch auf das Loch. Wieder heile!"
    event5: Der Fisch springt ganz hoch. Er sieht schon den See!
    ending: Platsch, da schwimmt er! Alle Fische kommen und wollen spielen. Tschüss, kleiner Fisch! Blubb, blubb!
    go: [Schwimm, Paddle, Segle, Rudere, Fahr]
    hop: {first: [Hüpf], then: [Hüpf, Geh, Lauf]}
    looking:
      - Nur ein Krebs!
      - Kein Yakari im Eimer.
      - Ist Yakari baden gegangen?
      - Der Fisch blubbert nach Yakari.
      - Yakari holt Wasser.
  meadow:
    opening: Die Wiese ist warm und weich. Das kleine Schaf will spielen. Wir pflücken ihm Blumen!
    event1: "{player} findet eine Blume. Die riecht aber gut!"
    event2: Ein Schmetterling sagt hallo zu {player}.
    event3: Das Schaf kuschelt mit {player}. Schön weich!
    event4: Alle Vögel singen ein Lied. Piep, piep!
    event5: Schau mal, so viele Blumen! Gut gemacht, {player}.
    ending: Das Schaf freut sich über die Blumen. Es gibt warme Milch, und alle kuscheln.
    go: [Geh, Spazier, Hüpf, Reite]
    hop: [Hüpf, Geh]
    looking:
      - Yakari pflückt Blumen.
      - Yakari streichelt das Schaf.
      - Yakari kommt bald.
      - Yakari macht die Milch warm.
