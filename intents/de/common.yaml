# What players may say in any game. intents/en/common.yaml explains the format.
# Particles (mal, doch, halt, eben, bitte: `padding` in words.yaml) may stand anywhere. They are
# dropped all at once, so a template has one only as an option: "ich muss [mal]".
language: de

lists:
  name:
    wildcard: true
  language:
    values:
      - {in: (deutsch|german), out: de}
      - {in: (englisch|english), out: en}
  a_move:
    values:
      - {in: (zug|wurf|karte), out: true}
  grave:
    values:
      - in: "(<emergency_help>|notfall|luft|atem|atmen|atmet|atemnot|röchelt|erstick(t|e|en)|verschluckt|geschluckt|luftröhre|heimlich|brust|brustschmerzen|herz[(infarkt|anfall|stillstand)]|infarkt|puls|reanimieren|defi|schlaganfall|gelähmt|lallt|[(asthma|krampf)]anfall|fieberkrampf|krampft|zuckt|epileptisch[(er|en)]|allergisch[(e|er|en)]|schock|bewusstlos|bewusstsein|ansprechbar|reagiert|wacht|(ist|liegt) ohnmächtig|kollabiert|zusammengebrochen|umgekippt|schlaff|blau|schwillt|blut|vergiftet|giftig[es]|putzmittel|stromschlag|treppe|krankenhaus|notaufnahme|stirbt)"
        out: true

expansion_rules:
  could_you: "(kannst|könntest|würdest|magst) du"
  can_we: "(können|könnten|dürfen|sollen|wollen) wir"
  lets: "(lass uns|lasst uns|wir (wollen|möchten|würden|können)|ich (will|möchte|mag|würde)|<can_we>)"
  again: "(nochmal|nochmals|noch (mal|einmal))"
  a_bit: "([ein] bisschen|etwas|ein wenig|viel|noch)"
  the_game: "(das|dieses|unser) spiel"
  yes_word: "(ja|jawohl|jo|jep|jup|jau|klar|na klar|okay|sicher|natürlich|genau|richtig|stimmt|gern|gerne|logisch|logo|freilich|auf jeden fall|unbedingt|einverstanden|in ordnung|selbstverständlich|jaja|joa|japp|jawoll|yes|yep|jap|absolut|definitiv|korrekt|sicherlich|klaro|auf jeden)"
  no_word: "(nein|nee|nö|ne|niemals|auf keinen fall|keinesfalls|nope|no|nee nee)"
  i_am: "(ich bin|wir sind|bin|sind)"
  a_while: "((eine|zwei|fünf|zehn|ein paar) (minute|minuten)|eine weile)"
  a_moment: "([(einen|ein)] (moment|augenblick)|[eine] sekunde|<a_while>)"
  toilet: "(klo|toilette|töpfchen|pipi|kacka|kaka|pinkeln|pullern|lulu|wc)"
  speak: "(sprich|rede|red|sei|mach)"
  speaking: "(sprechen|reden|sein|machen)"
  newcomers: "{stranger:name} [und {stranger:name}]"
  two_players: "{player} [{player}] und {player}"
  players: "([(der|die)] {player}|<two_players>)"
  join_in: "[auch] [(noch|wieder)] (mitspielen|mitmachen|einsteigen)"
  pain: "(weh|wehtut|wehtun|schmerz|schmerzen|schmerzt|krampf|krämpfe|verletzt|gezerrt|zerrung|schmerzhaft|wehgetan)"
  somebody: "(er|sie|[(der|die)] {player})"
  to_somebody: "(mir|ihm|ihr|[(dem|der)] {player})"
  emergency_help: "(krankenwagen|rettungswagen|notarzt|arzt|ärztin|notruf|rettungsdienst|rettung|sanitäter|112|eins eins zwei)"
  queasy: "(schwindelig|schwindlig|schlecht|übel|schwarz vor augen)"
  not_here_and_now: "(lachen|lach|lustig|komisch <end>|fast|beinahe|gestern|morgen|neulich|damals|früher|letzte[(s|n)] (woche|jahr|mal|nacht)|wenn|sonst|würde|pferd|pony|figur|teddy|puppe|karte|chef|nachbar|niemand|keiner)"
  alarming: "(krankenwagen|rettungswagen|notarzt|notruf|112|notaufnahme|ins krankenhaus|reanimieren|wiederbeleben|erste hilfe|verbandskasten|asthmaspray|ohnmacht|ohnmächtig|bewusstlos|kollabiert|luftröhre|röchelt|hyperventiliert|(fieber|krampf|asthma)(krampf|anfall)|epileptische[(r|n)] anfall|allergische[(r|n)] (schock|reaktion)|schlaganfall|herzinfarkt|vergiftet|vergiftung|gehirnerschütterung|platzwunde|blutet|erbrochen|erbricht|übergeben|schwindelig|schwindlig|schüttelfrost|stromschlag|verbrüht|gestürzt|hingefallen)"
  # For clues, which see the particles.
  particle: "(mal|doch|halt|eben|bitte|denn|eigentlich|einfach|kurz|wohl|echt|wirklich|total|gern|gerne|jetzt|dann|ja|auch|leider|schon|gerade|aber|ganz|lieber|langsam|richtig|gar|irgendwie|voll|nun|ziemlich|etwas|also)"
  so: "[<particle>] [<particle>] [<particle>]"
  noise: "(als|musik|fernseher|radio|nachbarn|kinder|ihr|seid|leute|{player})"

intents:
  "yes":
    data:
      - sentences:
          - "<yes_word> [<yes_word>]"
          - "[<yes_word>] (doch|das stimmt|stimmt so|das ist richtig|so ist es|warum nicht|mach [das]|machen wir|von mir aus|meinetwegen|na gut|passt|gute idee|klingt gut|alles klar|aber sicher|leider|erwischt|ich gebe es zu|ich glaube [schon]|bereit)"
          - "(leider|ich glaube|ich denke) ja"
          - "[<yes_word>] (bin ich|sind wir|habe ich|haben wir|ist (er|sie|es)|hat (er|sie)|wollen wir|will ich)"
          - "[<yes_word>] ich bin (bereit|so weit|soweit|dabei)"
  "no":
    data:
      - sentences:
          - "<no_word>"
          - "[<no_word>] ((noch|jetzt|lieber|gar|überhaupt|natürlich|eher|leider|heute|bloß|doch) nicht|leider nein|falsch|quatsch|unsinn|abbrechen|vergiss es|lass [(es|das)] [sein]|fehlalarm|[das] stimmt [gar] nicht|das ist falsch|vielleicht später|ich glaube nicht|nichts|keine|keins)"
          - "[<no_word>] (bin ich|sind wir|habe ich|haben wir|ist (er|sie|es)|hat (er|sie)|wollen wir|will ich) nicht"
          - "[<no_word>] [das] war [nur] (spaß|ein witz|ein scherz)"
  dont_know:
    data:
      - sentences:
          - "([ich] weiß [es] nicht|weiß ich nicht|wissen wir nicht|wir wissen es nicht|keine (ahnung|idee)|kein plan)"
          - "[ist] [(mir|uns)] (egal|wurscht|wurst)"
          - "((such|suche|wähl|wähle) [du] [(jemanden|was|etwas)] aus|(entscheide|entscheid|bestimm|sag|mach) du|du (entscheidest|bestimmst|darfst aussuchen))"
          - "(irgendwer|irgendjemand|niemand|keiner|überrasch (mich|uns)|(mir|uns) fällt nichts ein)"
  repeat:
    data:
      - sentences:
          - "(sag|sage|lies) [(das|es|die karte|die frage)] (<again>|noch) [vor]"
          - "<could_you> [(das|es|die karte|die frage)] ((<again>|noch) (sagen|vorlesen)|[<again>] wiederholen)"
          - "(wiederhol|wiederhole|wiederholen) [(das|es|die karte|die frage)] [<again>]"
          - "(wie bitte|hä|<again> (sagen|vorlesen)|was hast du gesagt|(was|wie) war das [<again>]|was stand (da|auf der karte))"
          - "[(ich habe|wir haben|habe|das habe ich)] [(das|dich|es)] (nicht|nichts) (verstanden|gehört|mitbekommen|zugehört)"
  help:
    data:
      - sentences:
          - "(hilfe|hilf (mir|uns)|(ich brauche|wir brauchen) hilfe|<could_you> [(mir|uns)] helfen)"
          - "was (kann|soll|muss|können|sollen|müssen) (ich|wir|man) [jetzt] (sagen|tun|machen)"
          - "(was kannst du [alles]|was (jetzt|nun)|wie geht es [jetzt] weiter|welche befehle gibt es)"
          - "ich weiß nicht was ich (sagen|tun|machen) soll"
  explain_rules:
    data:
      - sentences:
          - "(erklär|erkläre|sag|wiederhol|wiederhole) [(mir|uns)] [(<again>|noch)] (die (regeln|spielregeln)|das spiel) [(<again>|noch)]"
          - "[<could_you>] [(mir|uns)] [<again>] [die] (regeln|spielregeln) [<again>] [(erklären|vorlesen)]"
          - "wie (geht|funktioniert) (das|<the_game>) [<again>]"
          - "(wie (sind|gehen|waren)|was sind) [<again>] die (regeln|spielregeln)"
          - "wie (spielt|gewinnt) man [(das|<the_game>)]"
  skip:
    data:
      - sentences:
          - "([(das|die regeln)] überspringen|überspring [(das|die regeln)])"
          - "((wir kennen|ich kenne) (die regeln|das spiel)|(kennen|wissen) wir) [schon]"
  undo:
    data:
      - sentences:
          - "(rückgängig|[(mach|mache)] [(das|es|(den|die) [letzte[n]] {a_move:move})] [wieder] rückgängig)"
          - "[<could_you>] [(das|es|(den|die) [letzte[n]] {a_move:move})] (rückgängig machen|zurücknehmen)"
          - "nimm (das|es|(den|die) [letzte[n]] {a_move:move}) [wieder] zurück"
          - "([geh] [(einen (schritt|zug)|eins)] zurück|kommando zurück)"
          - "(das war (ein (fehler|versehen)|aus versehen)|das wollte ich nicht|du hast dich verhört|du hast (mich|das) falsch verstanden|das (zählt|gilt) nicht)"
  cancel:
    data:
      - sentences:
          - "[<no_word>] (abbrechen|abbruch|brich [das] ab|vergiss (es|das|die frage)|lass [(es|das|mal)] [gut] sein|lass (es|das|mal))"
          - "[<no_word>] (schon gut|[ist] [(auch|schon)] egal|nicht so wichtig|[(das|es)] hat sich erledigt|ich habe es mir anders überlegt|verklickt)"
  pause:
    data:
      - sentences:
          - "[(<lets>|<could_you>)] [eine] [(kurze|kleine)] pause [(machen|einlegen)]"
          - "(mach|wir machen|machen wir|wir brauchen|ich brauche) [eine] [(kurze|kleine)] pause"
          - "([<lets>] [<the_game>] (pausieren|anhalten|unterbrechen)|(pausier|pausiere) [<the_game>]|halt <the_game> an|auszeit|spielstopp|stopp|stop|halt [stopp])"
          - "(pipipause|klopause|pinkelpause|trinkpause|raucherpause)"
          - "(warte|gib (mir|uns)|wir brauchen) <a_while>"
          - "ich muss [mal]"
          - "[ich] muss [(dringend|ganz dringend)] [(aufs|auf die|auf|zur|zum)] <toilet> [(machen|gehen)]"
  unwell:
    data:
      - sentences:
          - "((ruf|ruft|hol|holt|wähl|wählt|wir brauchen|ich brauche|{player} braucht) [schnell] (einen|den|die) <emergency_help>|[das ist ein] notfall)"
          - "((ich (kriege|bekomme)|<somebody> (kriegt|bekommt)) keine luft [mehr]|(ich|<somebody>) kann nicht [mehr] atmen|<somebody> (erstickt|atmet nicht))"
          - "(ich habe|<somebody> hat) (brustschmerzen|schmerzen in der brust|atemnot|einen (herzinfarkt|schlaganfall|anfall))"
          - "<somebody> ist (ohnmächtig|bewusstlos|umgekippt|zusammengebrochen)"
        slots: {grave: true}
      - sentences:
          - "(<to_somebody> (ist|wird) [(so|ganz)] <queasy>|(<to_somebody>|jemandem) geht es (nicht gut|schlecht))"
          - "(ich (werde|bin) gleich ohnmächtig|ich kippe [gleich] um|ich muss mich übergeben|ich blute)"
          - "<somebody> (ist (hingefallen|gestürzt|verletzt|vom stuhl gefallen)|hat sich (verletzt|verschluckt)|blutet)"
  all_right:
    means: "yes"
    data:
      - sentences:
          - "[(<yes_word>|<no_word>)] (alles (gut|okay|in ordnung|bestens)|(<to_somebody>|uns|allen) geht es gut|nichts passiert|fehlalarm|[das] war [nur] (spaß|ein witz|ein scherz))"
  resume:
    data:
      - sentences:
          - "[(<lets>|<could_you>)] (weiterspielen|weitermachen|weiter (spielen|machen)|[<the_game>] fortsetzen)"
          - "((spiel|mach|wir spielen|wir machen|spielen wir|machen wir|es geht|es kann) weiter|es kann weitergehen|weiter (geht es|im spiel))"
          - "(wir sind (wieder da|zurück)|wo waren wir [stehen geblieben]|[die] pause [ist] (vorbei|zu ende|beenden))"
  back_again:
    means: resume
    data:
      - sentences:
          - "[(<i_am>|alle sind|{player} ist)] [alle] (wieder da|zurück|fertig|bereit|so weit|soweit)"
          - "(weiter|los [geht es]|auf geht es|es kann losgehen|wir können [wieder]|[<lets>] spielen)"
  whose_turn:
    data:
      - sentences:
          - "wer (ist|war|kommt) [(jetzt|gerade|nun|als nächstes|als nächster)] (dran|an der reihe|am zug)"
          - "(bin ich|ist [(der|die)] {player}) [(jetzt|schon|wieder)] (dran|an der reihe)"
          - "(wann bin ich [wieder] dran|wer (kommt|zieht|würfelt) (jetzt|als nächstes)|wer ist (der|die) nächste|sag [(mir|uns)] wer dran ist)"
  where_screen:
    data:
      - sentences:
          - "wo (ist|finde ich) (der|dein|den) bildschirm"
          - "wie (ist|lautet) (die adresse|der code) [(vom|für den) bildschirm]"
          - "wie (verbinde ich|verbinden wir|öffne ich) (den (bildschirm|fernseher)|das tablet)"
  louder:
    data:
      - sentences:
          - "[(<speak>|<could_you>)] [<a_bit>] lauter [<speaking>]"
          - "([(du bist|das ist)] [viel] zu leise|(ich höre|wir hören|man hört) dich (nicht|kaum|schlecht))"
  quieter:
    data:
      - sentences:
          - "[(<speak>|<could_you>)] [<a_bit>] leiser [<speaking>]"
          - "([(du bist|das ist)] [viel] zu laut|[(schrei|sei|sprich)] nicht so laut|schrei nicht so)"
  slower:
    data:
      - sentences:
          - "[(<speak>|<could_you>)] [<a_bit>] langsamer [<speaking>]"
          - "([(du (bist|sprichst|redest)|das (ist|geht))] [viel] zu|[<speak>] nicht so) schnell"
  faster:
    data:
      - sentences:
          - "[(<speak>|<could_you>)] [<a_bit>] schneller [<speaking>]"
          - "([(du (bist|sprichst|redest)|das (ist|geht))] [viel] zu|[<speak>] nicht so) langsam"
  quit:
    data:
      - sentences:
          - "[<lets>] [jetzt] (aufhören|schluss machen|[(<the_game>|spiel)] beenden|(<the_game>|spiel) abbrechen)"
          - "((beende|stopp|stoppe) <the_game>|wir hören [jetzt] auf|hören wir auf|wir machen schluss|schalt dich aus)"
          - "(tschüss|auf wiedersehen|gute nacht|feierabend|spielende)"
          - "(ich (will|mag|möchte)|wir (wollen|möchten)) nicht mehr (spielen|weiterspielen)"
          - "(schluss|genug|das reicht|das war es) für heute"
  rename:
    data:
      - sentences:
          - "(nenn|nenne) {player} {name}"
          - "{player} heißt [(richtig|in wirklichkeit|jetzt)] {name}"
          - "(benenn|benenne) {player} in {name} um"
          - "{player} in {name} umbenennen"
          - "(ich heiße|ich bin|es heißt|(er|sie) heißt) {name} [und] nicht {player}"
          - "(ich heiße|ich bin|es heißt|(er|sie) heißt) nicht {player} (sondern|ich heiße|ich bin) {name}"
          - "({player} umbenennen|{player}[s] name (ist falsch|stimmt nicht))"
          - "(so heiße ich nicht|mein name (ist falsch|stimmt nicht)|[(meinen|einen)] namen ändern|(ändere|änder) meinen namen)"
  forget:
    data:
      - sentences:
          - "((vergiss|lösch|lösche) (alles|uns alle|alle daten) [über uns]|alles (vergessen|löschen))"
          - "vergiss [alles über] [(den|die)] ({player}|{name})"
      - sentences: ["vergiss [alles über] mich"]
        metadata: {about: speaker}
  pronounce:
    data:
      - sentences:
          - "{player} spricht (man|sich) [wie] {name} aus"
          - "sprich {player} (wie|als) {name} aus"
          - "{player} wird {name} (ausgesprochen|gesprochen)"
  join:
    data:
      - sentences:
          - "((darf|kann) ich|(dürfen|können) wir|ich (will|möchte)) <join_in>"
          - "(ich (spiele|mache) [auch] mit|[es] (kommt|spielt) noch jemand (dazu|mit)|(neuer|noch ein) (spieler|mitspieler)|spieler hinzufügen)"
          - "[(der|die)] {name} (will|möchte) <join_in>"
          - "[(der|die)] {name} ((spielt|macht) [jetzt] [(auch|wieder)] [noch] mit|kommt [noch] dazu|steigt [wieder] ein)"
          - "(darf|kann) [(der|die)] {name} <join_in>"
          - "{name} und {name} ((wollen|möchten) <join_in>|(spielen|machen) [auch] mit|kommen dazu)"
          - "(füg|füge) {name} hinzu"
          - "([(der|die)] {name} ist [(jetzt|gerade)] (da|hier|gekommen)|(hier|das) ist [(der|die)] {name}) ([und] [(er|sie)] (will|möchte)|(darf|kann) (er|sie)) <join_in>"
  leave:
    data:
      - sentences:
          - "<players> ((spielt|macht|spielen|machen) nicht mehr mit|(hört|hören) auf|(steigt|steigen) aus|(ist|sind) [(nach hause|ins bett)] gegangen|(hat|haben) aufgehört)"
          - "<players> (muss|müssen|will|wollen|möchte) [jetzt] (gehen|los|aufhören|(nach hause|heim|ins bett) [gehen]|nicht mehr (mitspielen|mitmachen|spielen))"
          - "<players> (geht|gehen) [jetzt] (nach hause|heim|ins bett|schlafen)"
          - "((entferne|lösche|streiche|streich) <players>|<players> (entfernen|löschen|streichen)|nimm <players> aus dem spiel)"
          - "[wir (spielen|machen)] ohne <players> weiter"
          - "(<players> ((setzt|setzen) [(diesmal|jetzt)] aus|(soll|darf|muss) aussetzen)|lass <players> aussetzen)"
      - sentences:
          - "ich (muss [jetzt] (gehen|los|nach hause|heim)|gehe [jetzt] (nach hause|heim|ins bett)|(spiele|mache) nicht mehr mit)"
          - "(spielt|macht) ohne mich weiter"
          - "(ich setze|(er|sie) setzt) [(diesmal|jetzt)] aus"
        metadata: {about: speaker}
  name_player:
    data:
      - sentences:
          - "[(ich bin|das (ist|war)|es (ist|war)|hier ist|ich)] <players>"
          - "[(der|die)] {player} (fängt an|beginnt|startet|zuerst|war es|ist es|hier|(darf|soll) anfangen|hat als (nächstes|nächster|nächste) geburtstag)"
          - "nicht {player:mistaken} [sondern] {player}"

  # Before a game.
  start_game:
    data:
      - sentences:
          - "[<lets>] [(jetzt|lieber|<again>)] [eine (runde|partie)] {game} (spielen|starten)"
          - "(wir spielen|spielen wir|spiel|spiele|starte) [(jetzt|lieber)] [eine (runde|partie)] {game}"
          - "(lass uns|lasst uns|wir wollen|ich will|wollen wir) [(ein spiel|was|etwas)] [anderes] spielen"
          - "[(<lets>|starte)] [ein] (neues|anderes) spiel [(spielen|starten|anfangen)]"
          - "[<lets>] [<again>] (von (vorn|vorne) [anfangen]|neu (anfangen|starten))"
          - "neustart"
  old_game:
    data:
      - sentences:
          - "[<lets>] (zurück zum (alten|anderen|vorigen) spiel|das (alte|andere|vorige|angefangene) spiel (weiterspielen|fortsetzen|zurückholen))"
  choose_game:
    data:
      - sentences:
          - "[(wir (wollen|möchten|nehmen)|ich (will|möchte)|wie wäre es mit|lieber)] {game}"
  list_games:
    data:
      - sentences:
          - "(welche|was für) spiele (hast du|kennst du|kannst du|gibt es|können wir spielen) [(noch|alles)]"
          - "(was (können wir|kann (ich|man)) [(hier|alles)] spielen|was (hast|kennst) du für spiele|was gibt es (für spiele|zu spielen))"
  explain_choices:
    data:
      - sentences:
          - "((was|wo) ist [da]|[<could_you>] (erklär|erkläre) [(mir|uns)]) (der|den) unterschied"
          - "(was (heißt|bedeutet|ist) das|wie meinst du das|was meinst du [damit]|(warum|wieso) fragst du [das]|wozu [ist das gut])"
          - "((erklär|erkläre) [(mir|uns)] das|<could_you> [(mir|uns)] das erklären|das (verstehe ich|verstehen wir) nicht)"
          - "(was|welches) (ist (besser|leichter|einfacher)|empfiehlst du [uns]|sollen wir nehmen)"
          - "(was ist {game} [für ein spiel]|worum geht es bei {game})"
  switch_language:
    data:
      - sentences:
          - "(sprich|rede|speak) [(auf|wieder)] {language}"
          - "(<could_you>|<lets>) [auf] {language} (sprechen|reden|spielen)"
          - "((wechsle|wechsel) (zu|auf)|auf) {language}"
  greet:
    data:
      - sentences:
          - "(hallo|hi|hey|moin|servus|guten (morgen|tag|abend)) (spielleiter|spielleitung|voice host)"
          - "(spielleiter|spielleitung|voice host) (wach auf|bist du da)"
  correct_name:
    data:
      - sentences:
          - "(nein|nee) [(ich heiße|ich bin|es heißt|ich sagte)] {name}"
          - "ich habe {name} gesagt"
  everyone_named:
    data:
      - sentences:
          - "[<no_word>] (das (sind|waren) [schon] alle|das (war es|ist alles)|alle [da]|wir sind (komplett|vollzählig|alle)|mehr (nicht|sind wir nicht))"
          - "[<no_word>] ([sonst] (niemand|keiner) [mehr]|[wir sind] fertig)"
  begin:
    data:
      - sentences:
          - "[<lets>] (anfangen|loslegen|starten|beginnen)"
          - "(los [geht es]|auf geht es|fang an|fangen wir an|start|es kann losgehen|wir sind (bereit|so weit|soweit))"
  same_players:
    data:
      - sentences:
          - "[<yes_word>] [wieder] ((dieselben|die (gleichen|selben)) [(spieler|leute)]|wie (vorhin|immer|[beim] (letzten|letztes) mal))"
  rematch:
    data:
      - sentences:
          - "[<yes_word>] [<lets>] [gleich] (<again>|noch (eine [(runde|partie)]|ein spiel|eins)) [spielen]"
          - "[<yes_word>] [ich will] [eine] revanche"
          - "[<yes_word>] (fangen wir an|<lets> anfangen)"
  had_enough:
    means: "no"
    data:
      - sentences:
          - "[<no_word>] ([(das|es|mir|uns)] reicht [es]|[(ich habe|wir haben)] genug|schluss|keine lust mehr|das war es|<i_am> (müde|fertig|kaputt)|wir hören auf|<lets> (aufhören|schluss machen)) [für heute]"
  have_it:
    means: "yes"
    data:
      - sentences:
          - "[<yes_word>] ((haben wir|habe ich) [(da|hier)]|(wir haben|ich habe) (es|das|eins|einen|eine|welche|genug)|(ist|liegt) (da|hier)|jede menge)"

clues:
  "yes":
    - {needs: ["<start> (<yes_word>|mhm) <end>"], unless: "(<no_word>|aber|nicht|noch|ohne|wer|was|kein|keine)"}
    - {needs: ["(erwischt|zugegeben|ertappt|schuldig|(gebe|geb) (es|ich) <so> zu|warum <so> nicht|von mir aus|meinetwegen|auf jeden fall|auf alle fälle|na gut|na logo|aber (hallo|klar|sicher|immer|ja)|und ob|sieht <so> [so] aus|(fürchte|glaube|denke) <so> (ja|schon)|(stimmt|leider) (leider|schon|wahr)|ist <so> (so|wahr|richtig|korrekt) <end>|hast <so> recht|kann man so sagen|bestätigt|bestätige)"], unless: "(<no_word>|aber (ich|das|nicht|er|sie))"}
    - {likely: true}
  "no":
    - {needs: ["<start> <no_word> (<end>|ich|wir|das|die|der|er|sie|es|lass|nicht|nichts|noch|danke|lieber|ist|bin|sind|hat|habe|haben|alles|leider|heute|keine|mann|doch|war|stimmt|gar|auf|quatsch)"], takes: ["(nicht|kein|keine)"], unless: "<start> ja"}
    - {needs: ["((stimmt|gar|überhaupt|lieber|noch|natürlich|sicher|bestimmt|absolut|leider|eher|wirklich|echt|doch|definitiv) nicht|nicht wahr <end>|quatsch|blödsinn|schwachsinn|unsinn|bullshit|gelogen|lüge|lügt|von wegen|(auf|in) [gar] keine(n|m) fall|nie im leben|im leben nicht|nichts da|denkste|träum weiter|spinnst du|vergiss es|keineswegs|fehlanzeige|fehlalarm|falscher alarm|irrtum|missverständnis|nur (spaß|ein witz|ein scherz)|hättest du <so> gern|hättet ihr <so> gern)"], unless: "(weiß|verstanden|gehört|gesehen|sicher bin|<start> ja)"}
    - {needs: ["((haben|habe) [(wir|ich)] <so> (keine|nichts|nicht)|(keine|nichts) <so> (da|hier|zur hand|im haus))"], unless: "(ahnung|idee|gesehen|gehört|verstanden|dagegen)"}
    - {likely: true}
  dont_know:
    - {needs: ["(weiß [(ich|es)] <so> (nicht|nichts)|(keine|null|kein|keinen) (ahnung|idee|plan|schimmer)|egal|wurscht|schnuppe|fällt [(mir|uns)] <so> nichts|(such|entscheide|entscheid|wähl|wähle|mach|sag|bestimm|übernimm|nimm) <so> du|du (darfst|kannst|sollst) <so> [(was|das)] (aussuchen|entscheiden|wählen)|(such|denk) [dir] <so> (was|etwas|irgendwas) aus|überlasse [ich] [(das|es)] dir|zufällig|zufall|ich passe|überfragt|ideenlos|blackout|überrasch (mich|uns))"], takes: ["(aus|ein)"]}
    - {likely: true}
  repeat:
    - {needs: ["(wiederholen|wiederhol|wiederhole|wiederholung|wiederholst|wie bitte|bitte was|was bitte|wie meinen)"], takes: ["(würdest|letzte|satz|ansage)"]}
    - {needs: ["(was (hast du|hat (er|sie|es|die|der|das ding))|was <so> du)", "(gesagt|vorgelesen)"]}
    - {needs: ["<start> (<again>|was|hä|häh) <end>"], unless: "(nicht|ich|ist|das|du|{player})"}
    - {likely: true}
  help:
    - {likely: true}
  explain_rules:
    - {likely: true}
  undo:
    - {likely: true}
  pause:
    - {needs: ["([(verschnauf|trink|pinkel|raucher|zigaretten|klo|spiel)]pause|päuschen|pausieren|pausier|pausiere|unterbrechen|unterbrich|unterbrechung|auszeit|timeout|time out|gleich wieder da|(halt|halte|stopp) <so> <the_game>|<the_game> <so> (anhalten|stoppen))"], takes: ["(kurze|kleine|einlegen|bräuchte|bräuchten|würde|wäre)", "<a_while>"], unless: "(keine|vorbei|ende|nachher|später|pause von|nach der|in der|ohne|hat|hatte|war|macht)"}
    - {needs: ["<start> (warte|wartet|stopp|halt|<a_moment>) <so> <end>"], ask: true}
    - {needs: ["((halt|halte) <so> [(das spiel|alles|die runde)] <so> an <end>|(frier|friere) <so> [(das spiel|alles)] <so> ein|einfrieren|anhalten|verschnaufen|durchschnaufen|(kaffee|essens|atem|toiletten|pipi|getränke)pause|(kurz|kurzer|mal) (stopp|halt|break))"], takes: ["würde"], unless: "(luft|auto|bus)"}
    - {likely: true}
  unwell:
    - {needs: ["(ruf|ruft|rufen|hol|holt|holen|wähl|wählt|brauchen|brauche|braucht|schnell)", "<emergency_help>"], takes: ["{player}"], unless: "(<not_here_and_now>|kein|keinen|nicht|termin)", slots: {grave: true}, urgent: true}
    - {needs: ["((keine|kaum|schlecht|schwer) [noch] luft|(nicht|kaum) [(mehr|richtig)] atmen|atmet <so> (nicht|kaum)|atemnot|brustschmerzen|(schmerzen|druck|stechen) (in|auf) der brust|brust <so> (tut <so> weh|schmerzt|weh)|(hat|habe|kriegt|kriege|ist) <so> (einen|ein) (herzinfarkt|infarkt|asthmaanfall|krampfanfall|allergischen schock)|erstickt|ersticke|bewusstlos|nicht ansprechbar|(<somebody> ist|ist <somebody>) <so> (ohnmächtig|umgekippt|zusammengebrochen|kollabiert))"], takes: ["{player}[s]"], unless: "(<not_here_and_now>|reifen|hatte|war)", slots: {grave: true}, urgent: true}
    - {needs: ["((<to_somebody> (ist|wird)|(ist|wird) <to_somebody>) <so> [(so|sehr|total|gleich|plötzlich|ein bisschen)] (<queasy>|schummrig|schwummerig|schwummrig|duselig|flau|kotzübel)|<to_somebody> geht es <so> (nicht [so] gut|schlecht)|(werde|wird) <so> [gleich] ohnmächtig|kippe <so> [gleich] um|dreht sich alles|alles dreht sich|herzrasen|(mich|sich) <so> [gleich] übergeben|(ich bin|<somebody> ist) <so> (hingefallen|gestürzt|verletzt|vom stuhl (gefallen|gekippt))|(habe mich|hat sich) <so> (verletzt|verschluckt|geschnitten|verbrannt) <end>|(habe mir|hat sich) <so> den kopf (gestoßen|angeschlagen)|nasenbluten|(ich|<somebody>) (blute|blutet))"], takes: ["{player}[s]", "{grave}"], unless: "<not_here_and_now>", urgent: true}
    - {needs: ["<somebody> ist <so> (umgefallen|gefallen) <end>"], ask: true, urgent: true}
    - {needs: ["<alarming>"], takes: ["{player}[s]", "{grave}"], unless: "<not_here_and_now>", ask: true, urgent: true}
    - {likely: true, takes: ["{player}[s]", "{grave}"], urgent: true}
  resume:
    - {needs: ["(weiterspielen|weitermachen|weitergehen|fortsetzen|fortfahren|(spielen|machen) [wir] <so> weiter|weiter (geht es|im text)|pause <so> [ist] <so> (vorbei|um|rum|zu ende|beendet|aus)|(ende der|schluss mit [der]|genug) pause|genug pausiert|setz <so> [das spiel] fort)"], unless: "(ohne|gleich|nachher|später|wann|danach|erst)"}
  back_again:
    - {likely: true}
  whose_turn:
    - {likely: true}
  louder:
    - {likely: true}
  quieter:
    - {likely: true}
  slower:
    - {likely: true}
  faster:
    - {likely: true}
  quit:
    - {likely: true}
  start_game:
    - {likely: true}
  list_games:
    - {needs: ["(welche|was für) [anderen] spiele"], takes: ["(hast|kennst|gibt|spielen)"], unless: "(gespielt|magst|er|sie)"}
  explain_choices:
    - {needs: ["(was|wo|worin)", "(unterschied|unterscheiden)"], takes: ["(zwischen|liegt|sich)"]}
  choose_game:
    - {needs: ["{game}"]}
  leave:
    - {needs: ["<players>", "(nicht mehr (mit|mitspielen|mitmachen|dabei|weiter|weiterspielen)|nach hause|heim|heimgegangen|ins bett|gegangen|abgehauen|aufgehört|ausgestiegen|aussteigen|aufhören|(hört|hören) <so> auf|(steigt|steigen) <so> aus|(haut|hauen) <so> ab|(muss|müssen) <so> (los|gehen|weg)|(geht|gehen|fährt) <so> <end>|ist <so> weg <end>|verabschiedet sich|verlässt (uns|das spiel|die runde)|kommt nicht (mehr|wieder|zurück)|(keine lust|keinen bock) mehr|aus (dem spiel|der runde|der liste) (nehmen|streichen)|austragen|abmelden|(nimm|streich|trag|melde) <so> {player} <so> (raus|aus|ab))"], takes: ["(musste|gefahren|zug|bahn|bus|liste|runde)"], unless: "(<toilet>|wie|wann|rauchen|küche|kurz|bringt|bringe|<start> (ist|geht|muss))"}
    - {needs: ["((ich|muss) <so> [muss] <so> (los|gehen|weg|heim|nach hause) <end>|ich (gehe|fahre) <so> (heim|nach hause|ins bett)|ich (steige|steig) <so> aus|ich (haue|hau) <so> ab|ich (spiele|mache|mach|spiel) <so> nicht mehr mit|ich verabschiede mich|ohne mich weiter)"], unless: "(<toilet>|{player}|gleich|bald|nachher|morgen|du|er|sie)", about: speaker}
    - {needs: ["<players> <so> ((muss|müssen) <so> (zum (zug|bus|bahnhof)|zur (bahn|arbeit)|aufbrechen|abhauen)|(fährt|fahren|geht|gehen) <so> (heim|nach hause|schlafen)|(ist|sind) <so> (heimgefahren|heimgegangen)|(klinkt|klinken) sich <so> aus|(macht|machen) <so> (feierabend|sich <so> auf den weg)|(guckt|schaut) <so> [ab jetzt] nur [noch] zu|wird <so> abgeholt|(spielt|spielen) <so> nicht mehr <end>|(steigt|steigen) <so> komplett aus)"], unless: "(wann|morgen|gleich|nachher)"}
    - {likely: true, needs: ["<players>"]}
    - {likely: true, about: speaker}
  # Every noun has a capital, so a {stranger} counts only right beside the verb.
  join:
    - {needs: ["(<newcomers> ((spielt|spielen|macht|machen) <so> [(ab jetzt|noch)] <so> mit <end>|(steigt|steigen) <so> [noch] [mit] ein|(kommt|kommen|stößt) <so> [(noch|neu)] dazu|(ist|sind) <so> [(ab jetzt|noch|neu)] [mit] (dabei|dazugekommen))|(nimm|füg|füge|trag|hol|setz) <so> [noch] [(die|den)] <newcomers> <so> [(noch|mit)] (dazu|auf|hinzu|ein|rein|ins spiel)|<newcomers> <so> [(noch|mit)] (hinzufügen|aufnehmen|dazunehmen|eintragen))"], unless: "({game}|wer|gleich|später|nachher)"}
    - {likely: true, needs: ["(<newcomers> (will|möchte|würde|hat|hätte|ist|spielt|macht|steigt|kommt|darf|soll|mag)|(nimm|trag|schreib|füg|meld|darf|kann|ich bin|ich heiße) <so> [noch] [(der|die|den)] <newcomers>)"], unless: "(jemand|freund|freundin|spieler|mitspieler|person|platz|lust <end>)"}
    - {likely: true}
  name_player:
    - {likely: true, needs: ["{player}[s]"], unless: "{player} [(und|oder)] {player}"}
  rematch:
    - {likely: true}
  had_enough:
    - {needs: ["(genug|reicht|müde|schluss|aufhören|hören [wir] <so> auf|bett|feierabend|keine lust|keinen bock|[ein] andermal|ein anderes mal|nächstes mal|morgen|[lassen [wir] es <so> [für heute]] gut sein|nie wieder|heute nicht mehr|ich passe|(bin|sind) <so> (durch|platt|raus|bedient|erledigt|kaputt)|langt|zu spät|schon spät|war es das|kann nicht mehr|lassen [wir] (es|das)|war es)"], takes: ["(für heute|nicht)", "(wir|ich|uns|mir)", "(machen|gespielt|mehr)"], unless: "(<start> ja|nicht genug|noch eine|arbeiten)"}
  have_it:
    - {needs: ["(haben|habe|gefunden|liegt|liegen|jede menge|genug|reichlich|massenhaft|vorhanden|sind da|hole welche|finden)"], unless: "(<no_word>|kein|keine|keinen|keins|nichts|was|wo)"}
