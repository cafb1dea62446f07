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

expansion_rules:
  could_you: "(kannst|könntest|würdest|magst) du"
  can_we: "(können|könnten|dürfen|sollen|wollen) wir"
  lets: "(lass uns|lasst uns|wir (wollen|möchten|würden|können)|ich (will|möchte|mag|würde)|<can_we>)"
  again: "(nochmal|nochmals|noch (mal|einmal))"
  a_bit: "([ein] bisschen|etwas|ein wenig|viel|noch)"
  the_game: "(das|dieses|unser) spiel"
  yes_word: "(ja|jawohl|jo|jep|jup|jau|klar|na klar|okay|sicher|natürlich|genau|richtig|stimmt|gern|gerne|logisch|logo|freilich|auf jeden fall|unbedingt|einverstanden|in ordnung|selbstverständlich|jaja)"
  no_word: "(nein|nee|nö|ne|niemals|auf keinen fall|keinesfalls)"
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
  pain: "(weh|wehtut|wehtun|schmerz|schmerzen|schmerzt|krampf|krämpfe|verletzt|gezerrt|zerrung|schwindelig|schwindlig|unangenehm)"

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
          - "[(mach|mache)] [(das|es|den [letzten] (zug|wurf))] [wieder] rückgängig"
          - "[<could_you>] [(das|es|den [letzten] (zug|wurf))] (rückgängig machen|zurücknehmen)"
          - "nimm (das|es|den [letzten] (zug|wurf)|die [letzte] karte) [wieder] zurück"
          - "([geh] [(einen (schritt|zug)|eins)] zurück|kommando zurück)"
          - "(das war (ein (fehler|versehen)|aus versehen)|das wollte ich nicht|du hast dich verhört|du hast (mich|das) falsch verstanden|das (zählt|gilt) nicht)"
  pause:
    data:
      - sentences:
          - "[(<lets>|<could_you>)] [eine] [(kurze|kleine)] pause [(machen|einlegen)]"
          - "(mach|wir machen|machen wir|wir brauchen|ich brauche) [eine] [(kurze|kleine)] pause"
          - "([<lets>] [<the_game>] (pausieren|anhalten|unterbrechen)|(pausier|pausiere) [<the_game>]|halt <the_game> an|auszeit|spielstopp)"
          - "(pipipause|klopause|pinkelpause|trinkpause|raucherpause)"
          - "(warte|gib (mir|uns)|wir brauchen) <a_while>"
          - "ich muss [mal]"
          - "[ich] muss [(dringend|ganz dringend)] [(aufs|auf die|auf|zur|zum)] <toilet> [(machen|gehen)]"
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
  leave:
    data:
      - sentences:
          - "<players> ((spielt|macht|spielen|machen) nicht mehr mit|(hört|hören) auf|(steigt|steigen) aus|(ist|sind) [(nach hause|ins bett)] gegangen|(hat|haben) aufgehört)"
          - "<players> (muss|müssen|will|wollen|möchte) [jetzt] (gehen|los|aufhören|(nach hause|heim|ins bett) [gehen]|nicht mehr (mitspielen|mitmachen|spielen))"
          - "<players> (geht|gehen) [jetzt] (nach hause|heim|ins bett|schlafen)"
          - "((entferne|lösche|streiche|streich) <players>|<players> (entfernen|löschen|streichen)|nimm <players> aus dem spiel)"
          - "[wir (spielen|machen)] ohne <players> weiter"
      - sentences:
          - "ich (muss [jetzt] (gehen|los|nach hause|heim)|gehe [jetzt] (nach hause|heim|ins bett)|(spiele|mache) nicht mehr mit)"
          - "(spielt|macht) ohne mich weiter"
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
  choose_game:
    data:
      - sentences:
          - "[(wir (wollen|möchten|nehmen)|ich (will|möchte)|wie wäre es mit|lieber)] {game}"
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
  had_enough:
    means: "no"
    data:
      - sentences:
          - "[<no_word>] ([(das|es|mir|uns)] reicht [es]|[(ich habe|wir haben)] genug|schluss|keine lust mehr|das war es|<i_am> (müde|fertig|kaputt)|wir hören auf) [für heute]"
  have_it:
    means: "yes"
    data:
      - sentences:
          - "[<yes_word>] ((haben wir|habe ich) [(da|hier)]|(wir haben|ich habe) (es|das|eins|einen|eine|welche|genug)|(ist|liegt) (da|hier)|jede menge)"

clues:
  "yes":
    - {needs: ["<start> (<yes_word>|mhm) <end>"], unless: "(<no_word>|aber|nicht|noch|ohne|wer|was|kein|keine)", spare: 4}
    - {needs: ["<start> (ja|klar|jo) (ich|wir|das|er|sie|es|lass|mach|machen)"], unless: "(<no_word>|aber|nicht|noch|ohne|kein|keine)", spare: 2}
    - {needs: ["(erwischt|zugegeben|warum nicht|von mir aus|meinetwegen|auf jeden fall)"], unless: "(<no_word>|aber)", spare: 1}
  "no":
    - {needs: ["<start> <no_word> (<end>|ich|wir|das|er|sie|es|lass|nicht|noch|danke|lieber)"], takes: ["(nicht|kein|keine)"], unless: "<start> ja", spare: 4}
    - {needs: ["((stimmt|gar|überhaupt|lieber|noch|natürlich) nicht|quatsch|blödsinn|gelogen|von wegen)"], unless: "(weiß|verstanden|gehört|<start> ja)", spare: 1}
  dont_know:
    - {needs: ["(weiß [(ich|es)] [auch] nicht|keine (ahnung|idee)|egal|fällt [(mir|uns)] nichts ein|such du|entscheide du|zufällig)"], takes: ["aus"], spare: 2}
  repeat:
    - {needs: ["(wiederholen|wiederhol|wiederhole|wie bitte)"]}
    - {needs: ["(sag|sagen|lies|vorlesen|hören)", "<again>"], takes: ["vor"]}
    - {needs: ["(nicht|nichts) [(ganz|richtig)] (verstanden|gehört|mitbekommen|zugehört|aufgepasst)"], unless: "(regeln|spiel)", spare: 1}
    - {needs: ["was (hast du|hat (er|sie|es))", "gesagt"]}
    - {needs: ["<start> (<again>|was|hä) <end>"], unless: "(nicht|ich|ist|das)"}
  help:
    - {needs: ["(hilfe|helfen|befehle)"], unless: "(ihm|dir|{player}|beim)"}
    - {needs: ["was (soll|kann|muss|sollen|können|müssen) (ich|wir|man)", "(sagen|tun|machen)"]}
  explain_rules:
    - {needs: ["(regeln|spielregeln|anleitung|wie (das|das spiel|es) (geht|funktioniert)|wie man (spielt|gewinnt))"], takes: ["(erklär|erkläre|erklären|vergessen|sag|sagen)", "nicht [mehr] [verstanden]"], unless: "gegen"}
    - {needs: ["(verstehe|kapiere) das spiel nicht"]}
  undo:
    - {needs: ["(rückgängig|zurücknehmen|zurückspulen)"]}
    - {needs: ["(nimm|nehmen)", "zurück"], takes: ["(zug|wurf)"]}
    - {needs: ["(aus versehen|versehentlich|verhört|falsch verstanden|war [(gar|noch)] nicht dran)"], takes: ["(gezogen|gewürfelt|gesagt)"], ask: true}
  pause:
    - {needs: ["(pause|pausieren|unterbrechen|auszeit|gleich wieder da)"], unless: "(keine|vorbei|ende|nach der|in der)", spare: 1}
    - {needs: ["(warte|wartet|warten|gib (mir|uns))", "<a_while>"], spare: 2}
    - {needs: ["<start> (warte|wartet|stopp|halt|<a_moment>) <end>"], ask: true}
    - {needs: ["<start> (warte|wartet|stopp|halt|<a_moment>) <end>", "(tür|klingelt|geklingelt|telefon|ofen|pizza|baby|verschüttet|trinken)"], spare: 2}
    - {needs: ["(muss|müssen|geht|gehe)", "<toilet>"], spare: 1}
    - {needs: ["({player}|er|sie) muss [mal] <end>"], ask: true}
  resume:
    - {needs: ["(weiterspielen|weitermachen|weitergehen|fortsetzen|(spielen|machen) [wir] [jetzt] weiter)"], unless: "ohne"}
  back_again:
    - {needs: ["(weiter|wieder da|zurück|bereit|fertig|losgehen|los geht es)"], unless: "(gleich|noch nicht|wann|<start> (ist|bist|seid))", spare: 1}
  whose_turn:
    - {needs: ["(wer|wen)", "(dran|an der reihe|am zug|als nächstes)"], takes: ["(vergessen|sag|sagen|weiß nicht [mehr])"]}
  louder:
    - {needs: ["(lauter|zu leise|(höre|hören|hört|versteht) dich (kaum|nicht|schlecht))"], takes: ["(<speak>|<speaking>)"], unless: "(als|musik|fernseher|radio|{player})"}
  quieter:
    - {needs: ["(leiser|zu laut|nicht so laut)"], takes: ["(<speak>|<speaking>)"], unless: "(als|musik|fernseher|radio|{player})"}
  slower:
    - {needs: ["(langsamer|zu schnell|nicht so schnell)"], takes: ["(<speak>|<speaking>|sprichst|redest)"], unless: "(als|{player})"}
  faster:
    - {needs: ["(schneller|zu langsam)"], takes: ["(<speak>|<speaking>|sprichst|redest)"], unless: "(als|{player})"}
  quit:
    - {needs: ["(aufhören|beenden|schluss (machen|für heute|jetzt)|(reicht|genug) für heute|keine lust mehr|hören [wir] [jetzt] auf)"], unless: "({player}|pause|zu)"}
  start_game:
    - {needs: ["((neues|anderes) spiel|von (vorn|vorne)|neu (anfangen|starten)|was anderes spielen)"], takes: ["(anfangen|fangen|starten)"], unless: "(gekauft|hat|ist)"}
    - {needs: ["{game}", "(spielen|wechseln)"]}
  choose_game:
    - {needs: ["{game}"], spare: 2}
  leave:
    - {needs: ["<players>", "(nicht mehr (mit|mitspielen|mitmachen)|nach hause|ins bett|gegangen|aufgehört|hört [jetzt] auf|muss [(jetzt|leider)] (los|gehen|weg))"], unless: "<toilet>"}
    - {needs: ["ich", "(muss [(jetzt|leider)] (los|gehen|weg)|nach hause|nicht mehr mit)"], unless: "<toilet>", about: speaker, ask: true}
  # Every noun has a capital, so a {stranger} counts only right beside the verb.
  join:
    - {needs: ["(<newcomers> (will|möchte|wollen|möchten|würde)|(darf|kann|lass) <newcomers>)", "(mitspielen|mitmachen|einsteigen)"], unless: "{game}"}
    - {needs: ["(mitspielen|mitmachen|einsteigen|(neuer|neuen|neue) (spieler|mitspieler|spielerin))"], unless: "(wer|niemand|keiner|{player})"}
  name_player:
    - {needs: ["{player}[s]"], unless: "(nicht|{player} [(und|oder)] {player})", spare: 3}
  rematch:
    - {needs: ["(<again>|revanche|noch (eine|ein|eins)|neue runde)"], unless: "(<no_word>|sag|bier|wein|glas)", spare: 1}
  had_enough:
    - {needs: ["(genug|reicht|müde|schluss|aufhören|bett|keine lust|ein andermal|morgen)"], takes: ["(für heute|nicht)"], unless: "<start> ja", spare: 1}
  have_it:
    - {needs: ["(haben|habe|gefunden|liegt|liegen|jede menge)"], unless: "(<no_word>|kein|keine|keinen|keins|nichts|was|wo)", spare: 2}
