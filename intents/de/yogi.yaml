# What players may say in Yogi Guru. intents/en/yogi.yaml explains the format, and common.yaml the
# particles. German word order is free, so the clues carry more than in English.
language: de

action_lead_ins: [vor dem ziehen, bevor ich ziehe, bevor du ziehst, vor jedem zug]

lists:
  game:
    values:
      - {in: "((yogi|jogi) [guru]|yoga guru|yogiguru|[das] (yoga[[ ]spiel]|kartenspiel|partyspiel)|das [spiel] (mit ([dem] yoga|den karten)|für [die] erwachsene[n]))", out: yogi}
  hand_card:
    values:
      - {in: "([(die|meine)] erste [karte]|der ersten [karte]|[die] (karte|nummer) eins|die eins|erstere)", out: first}
      - {in: "([(die|meine)] zweite [karte]|der zweiten [karte]|[die] (karte|nummer) zwei|die zwei|letztere|die letzte)", out: second}
  idea:
    values:
      - {in: "erste[(n|s)]", out: first}
      - {in: "zweite[(n|s)]", out: second}
  nth:
    values:
      - {in: "erste[n]", out: 1}
      - {in: "zweite[n]", out: 2}
      - {in: "dritte[n]", out: 3}
      - {in: "vierte[n]", out: 4}
      - {in: "fünfte[n]", out: 5}
      - {in: "sechste[n]", out: 6}
      - {in: "siebte[n]", out: 7}
      - {in: "achte[n]", out: 8}
      - {in: "neunte[n]", out: 9}
      - {in: "zehnte[n]", out: 10}
      - {in: "elfte[n]", out: 11}
      - {in: "zwölfte[n]", out: 12}
      - {in: "(letzte|neueste)[n]", out: -1}
  place:
    values:
      - {in: "(erste[r]|platz eins)", out: 1}
      - {in: "(zweite[r]|platz zwei)", out: 2}
      - {in: "(dritte[r]|platz drei)", out: 3}
      - {in: "(vierte[r]|platz vier)", out: 4}
      - {in: "(fünfte[r]|platz fünf)", out: 5}
      - {in: "letzte[r]", out: -1}
  seat_side:
    values:
      - {in: links, out: left}
      - {in: rechts, out: right}
  card_colour:
    values:
      - {in: "grün[(e|en)]", out: green}
      - {in: "(orange[(n|ne|nen)]|orangefarbene)", out: orange}
      - {in: "blau[(e|en)]", out: blue}
      - {in: "(lila[(ne|nen)]|violett[(e|en)])", out: purple}
  body_part:
    values:
      - {in: "(<left> <arm>|<arm> links)", out: left arm}
      - {in: "(<right> <arm>|<arm> rechts)", out: right arm}
      - {in: "<arm>", out: arms, metadata: {slots: {side: open}}}
      - {in: "(arme[n]|schultern)", out: arms}
      - {in: "(<left> <hand>|<hand> links)", out: left hand}
      - {in: "(<right> <hand>|<hand> rechts)", out: right hand}
      - {in: "<hand>", out: hands, metadata: {slots: {side: open}}}
      - {in: "(hände[n]|handgelenke[n]|fingern)", out: hands}
      - {in: "(<left> <leg>|<leg> links)", out: left leg}
      - {in: "(<right> <leg>|<leg> rechts)", out: right leg}
      - {in: "<leg>", out: legs, metadata: {slots: {side: open}}}
      - {in: "(beine[n]|knien|hüften|waden)", out: legs}
      - {in: "(<left> <foot>|<foot> links)", out: left foot}
      - {in: "(<right> <foot>|<foot> rechts)", out: right foot}
      - {in: "<foot>", out: feet, metadata: {slots: {side: open}}}
      - {in: "(füße[n]|zehen|fersen)", out: feet}
      - {in: "(nacken|hals|kopf|genick|kiefer|halswirbel[säule])", out: neck}
      - {in: "(rücken|kreuz|wirbelsäule|bandscheibe[n]|rippe[n]|bauch|lendenwirbel)", out: back}
      - {in: "[(<left>|<right>)] auge[n]", out: eyes}
  side:
    values:
      - {in: "(links|<left>)", out: left}
      - {in: "(rechts|<right>)", out: right}
      - {in: "beide[(n|s)]", out: both}
  card_kind:
    values:
      - {in: "(lila[(ne|nen)]|violette[n]) [karten]", out: purple}
      - {in: "orange[(n|ne|nen)] [karten]", out: orange}
      - {in: "(schwere|schwierige)[n] karten", out: hard}
      - {in: "([karten mit] (körperkontakt|anfassen|berührung[en])|berührungskarten)", out: touching}
  team_size:
    values:
      - {in: (zwei|zweit), out: 2}
      - {in: (drei|dritt), out: 3}
      - {in: (vier|viert), out: 4}
      - {in: (fünf|fünft), out: 5}
  named_deck:
    values:
      - {in: "beide[n] (stapel[n]|decks)", out: both}
      - {in: "[<the>] (original <deck>|original(stapel|karten|deck))", out: original}
      - {in: "[<the>] (guru <deck>|guru(stapel|karten|deck))", out: guru}
      - {in: "(unser|mein)[(e|en|em)] eigene[(n|r|s)] <deck>", out: own}
  action:
    wildcard: true

expansion_rules:
  the: "(der|die|das|den|dem)"
  my: "mein[(e|en|em|er)]"
  his: "(sein|ihr)[(e|en|em|er)]"
  whose: "{player}[(s|'s)]"
  one_player: "[(der|die|den|dem)] [team] {player}"
  several_players: "{player} [{player}] [{player}] [{player}] und {player}"
  deck: "(stapel|karten|deck)"
  a_card: "([noch] (eine|ne) [(neue|weitere)]|[(die|meine)] nächste|neue|meine|die oberste) karte"
  from_pile: "(vom (linken|rechten|anderen) stapel|von (links|rechts)|vom stapel)"
  can_i: "((kann|darf|könnte) ich|(können|dürfen) wir)"
  this_card: "(das|die|sie|(die|diese) [letzte] karte|diese)"
  out: "(raus|draußen|ausgeschieden)"
  slipped: "(losgelassen|verloren|gepatzt|verkackt|versemmelt|vergeigt|verbockt|aufgegeben|fallen [ge]lassen|fallenlassen)"
  fell: "([(runter|herunter|raus|ab|weg)](gefallen|gerutscht|geflogen|gesegelt)|(runter|raus) (gefallen|gerutscht)|(am|auf dem) boden|unten)"
  left: "linke[(n|r|s|m)]"
  right: "rechte[(n|r|s|m)]"
  arm: "(arm|schulter|ellbogen|oberarm|unterarm|schlüsselbein)"
  hand: "(hand|handgelenk|daumen|finger|zeigefinger)"
  leg: "(bein|knie|hüfte|oberschenkel|wade|schienbein)"
  foot: "(fuß|knöchel|zeh|ferse|sprunggelenk)"
  with_it: "(benutzen|bewegen|beugen|heben|hochheben|drehen|strecken|belasten|anwinkeln)"
  sore: "(kaputt|verletzt|gebrochen|verstaucht|geprellt|gezerrt|steif|entzündet|operiert)"
  i_give: "[(gib|ich (gebe|nehme|spiele|wähle)|wir (geben|nehmen))]"
  gets: "(kriegt|bekommt)"
  described: "[die] ({card_colour:colour} [karte]|{keyword}[(n|en|s)][ ]karte|[karte] mit [(dem|der|den)] {keyword})"
  spares: "(bierdeckel[n]|untersetzer|[(alte|andere)] (spielkarten|karten)|ersatzkarten|skatkarten|kartenspiel|skatblatt|zettel|papier|servietten|visitenkarten|uno)"
  lets_now: "[(<again>|revanche|noch eine runde) [aber]] [(diesmal|jetzt)] [(wir (spielen|nehmen|wollen)|lass uns|lasst uns|nimm|lieber)]"
  this_time: "[(spielen|nehmen|diesmal)]"
  with_deck: "[(mit|und)] {named_deck:deck}"
  sadistic: "(sadistisch[(e|en)]|sadisten|sado)"
  beginners: "(wir sind [alle] (anfänger|neulinge)|wir spielen zum ersten [mal])"
  elsewhere: "((auf dem|aufm|auf der|auf) (klo|toilette)|im bad|in der küche|am telefon|an der tür)"
  sits: "(sitzt [jetzt]|setzt sich)"
  # The rest are for clues alone, since each word makes the recognizer's search wider.
  bad: "((<sore>|lädiert|angeschlagen|geschwollen|verspannt|verrenkt|ausgerenkt|ausgekugelt|verdreht|gerissen|angerissen|eingegipst|geschient|gelähmt|künstlich|schlimm|empfindlich|blockiert|überlastet|gereizt|amputiert|verknackst|umgeknickt|eingeklemmt|verkrampft|bandagiert|überdehnt|gequetscht|versteift|instabil|rausgesprungen|genäht|verlegen)[(e|en|er|es|em)]|im (arsch|eimer)|hinüber|futsch)"
  ailment: "(problem[(e|en)]|beschwerden|ärger|last|op|operation|verletzung|entzündung|prellung|bruch|arthrose|arthritis|rheuma|gips|schiene|bandage|verband|schlinge|orthese|korsett|schrauben|spastik|lähmung|tremor|prothese|schaden|physio|reha|arzt|ärztin|orthopäde|schonen|schone|schonung)"
  aches: "(<pain>|(sau|scheiß|mords|höllen)(weh|schmerzen)|zwickt|zwackt|sticht|stechen|stich|brennt|pocht|hämmert|reißt|blutet|gefühllos|macht <so> (zu|dicht) <end>|geknackst|gekracht|krampft|verkrampft|geknackt|knackt|knirscht|ziept|streikt|geschossen|gefahren|schießt|taub|kribbelt|aua|autsch|au|auweh)"
  touch: "(anfassen|angefasst|anzufassen|fassen|grapschen|tatschen|fass|fasst|anfasst|berühren|berührt|berührung[en]|berührungskarten|körperkontakt|kontakt|antatschen|angetatscht|betatscht|begrapscht|angrabbeln|angegrabbelt|anlangen|tuchfühlung|kuscheln|händchen|nähe|umarmen|anfasskarten|kontaktkarten|gefummel|körperliches)"
  remark: "(gestern|morgen|früher|damals|neulich|letzte[(s|n)] (woche|jahr|mal)|zugucken|zuschauen|hinsehen|hingucken|zusehen|lachen|bestimmt|sicher|muskelkater|<my> (mutter|vater|oma|opa|schwester|bruder|chef|chefin|kollege|kollegin|nachbar|nachbarin|hund|katze|tante|onkel|stolz|ego))"
  no_pain: "((nicht|nichts|kein|keine|keinen|null) [mehr] <so> [so] (<pain>|probleme|problem)|wieder (gut|okay|fit|besser|heil))"
  # Only a question can tell who "ich" is, so the host asks for all the names.
  with_me: "({player:beside} [{player:beside}] und (ich|mich)|(ich|mich) und [(der|die)] {player:beside})"
  task: "(aufgabe|übung|pose|challenge|herausforderung|anweisung|gemeinheit|verrenkung|qual|(scheiß|drecks|mist)karte)"
  dropped: "([(runter|herunter|raus|ab|weg)](geplumpst|geflutscht|gepurzelt|gekullert|geflattert|gestürzt|geschmiert)|runtergekommen|entglitten|flöten gegangen|unterm tisch|unter dem tisch)"
  downed: "(vermasselt|versaut|versagt|abgeloost|schlappgemacht|ausgespielt|kapituliert|gescheitert|eingeknickt|es <so> [(beide|alle)] (erwischt|zerlegt|umgehauen|gerissen|zerbröselt|hingelegt)|sinken lassen|(ist|sind) <so> (geschichte|fällig|k.o|ko))"
  gives_up: "((kann|können) <so> einpacken|das handtuch|die segel|(macht|mache|mach) <so> schlapp|(schmeißt|schmeiße|schmeiß|wirft) <so> hin|(lasse|lass) <so> los <end>)"
  asks_for: "(was|welche|welchen|welcher|welches|wie|lies|vorlesen|sag|sagen|nenn|zähl|aufzählen|erinner|erinnere|erinnern|vergessen|wiederhol|wiederhole|wiederholen|zeig|check|prüf|durchgehen|geh|hören|wissen)"
  telling: "(sag|sagen|würde|nicht mehr|weiß nicht mehr)"

intents:
  draw_card:
    data:
      - sentences:
          - "(karte|[(<a_card>|eine)]) [<from_pile>] ziehen"
          - "(ich (ziehe|zieh)|zieh|ziehe) [(mir|uns)] [(<a_card>|karte|[noch] eine)] [<from_pile>]"
          - "([die] nächste|neue|noch (eine|ne)) karte"
          - "([(eine|ne)] karte bitte|die nächste|noch eine|<a_card> für (mich|uns|{player}))"
          - "(gib [(mir|uns|{player})]|her mit|ich (nehme|will|möchte|brauche|hätte)|wir (nehmen|wollen|ziehen)) <a_card> [<from_pile>]"
          - "(<can_i>|<lets>|lass mich) [(<a_card>|eine)] [<from_pile>] ziehen"
          - "(<can_i> <a_card> (haben|bekommen|kriegen)|(kriege|bekomme) ich <a_card>)"
          - "<could_you> [(mir|uns)] <a_card> (geben|ziehen|vorlesen)"
          - "(gib (mir|uns) [noch] eine|her mit der [nächsten] karte|karte her|her damit|hau raus|schieß los|lass hören)"
          - "[(eine karte|eine)] <from_pile>"
          - "(ich bin (dran|bereit [für (die nächste|meine|eine) karte])|was ist meine nächste karte)"
          - "{player} (zieht [<a_card>]|(will|möchte|braucht) <a_card>)"
  give_card:
    data:
      - sentences:
          - "<i_give> ({hand_card:card}|die karte|sie) [(geht|ist)] (an|für|zu) <one_player>"
          - "(gib|ich gebe|wir geben) (<one_player> ({hand_card:card}|die karte|eine karte)|({hand_card:card}|die karte|sie) <one_player>)"
          - "<i_give> {hand_card:card} [[<gets>] <one_player>]"
          - "<one_player> ([<gets>] {hand_card:card}|<gets> (sie|die karte))"
          - "[(an|für)] <one_player>"
          - "[{hand_card:card}] (an|für) ({player} und {player}|<whose> team)"
          - "{hand_card:card} (an|für) {player:first} (nein|nee|ich meine) [(an|für)] {player}"
          - "({hand_card:first} (nein|nee|ich meine)|nicht {hand_card:first} [sondern]) {hand_card:card} [(an|für) {player}]"
          - "ich (nehme|wähle) {player}"
  describe_card:
    means: give_card
    data:
      - sentences:
          - "<i_give> <described> [[([geht] an|für|<gets>)] <one_player>]"
          - "((gib|ich gebe) <one_player>|<one_player> <gets>) (<described>|<the> {keyword})"
          - "[<the>] {keyword} [geht] (an|für) <one_player>"
  player_out:
    data:
      - sentences:
          - "<one_player> (ist|du bist) [jetzt] <out>"
          - "<several_players> sind [(beide|alle)] <out>"
          - "(ich bin|wir sind [beide]|bin) [jetzt] <out>"
          - "({player} hat|ich habe|wir haben|habe|<several_players> haben) [(die karte|es)] <slipped>"
          - "(ich gebe auf|wir geben auf|{player} (gibt auf|scheidet aus|fliegt raus)|ich scheide aus|das war es für (mich|{player}))"
          - "(meine|<whose>|die) karte ist <fell>"
          - "(mir|{player}) ist die karte <fell>"
          - "ich kann (das|es|sie|die karte) nicht (mehr|länger) halten"
          - "(<whose> team ist <out>|{player} kann nicht [mehr] ziehen)"
        metadata: {about: speaker}
      - sentences:
          - "(ich kann|wir können) (nicht [mehr]|keine karte mehr) ziehen"
          - "ich komme nicht [mehr] an (den stapel|die karten|die stelle) [ran]"
        slots: {in_turn: true}
  back_in:
    data:
      - sentences:
          - "(<one_player> ist|ich bin|wir sind) wieder (drin|dabei|im spiel)"
          - "(hol|nimm|lass) (<one_player>|mich|uns) (wieder rein|zurück ins spiel)"
        metadata: {about: speaker}
  step_away:
    data:
      - sentences:
          - "(überspring[e] ({player}|mich|{player} und {player})|{player} überspringen|lass {player} aus)"
          - "[(der|die)] {player} (ist [(gerade|kurz)] <elsewhere>|ist (kurz|gerade) weg|ist gleich wieder da|setzt (kurz|eine runde|einen zug) aus|macht [kurz] pause)"
          - "{player} (muss|geht) [(kurz|mal)] (aufs klo|auf [die] toilette|zur toilette)"
          - "({player} und {player} sind (kurz weg|<elsewhere>)|ich bin kurz weg|ich setze kurz aus)"
        metadata: {about: speaker}
      - sentences: ["(überspring[e] team {player}|team {player} ist kurz weg)"]
        slots: {team: true}
  # Only while somebody is away.
  come_back:
    data:
      - sentences:
          - "(([(der|die)] {player} ist|{player} und {player} sind|[ich] bin) (wieder (da|hier)|[wieder] zurück)|willkommen zurück {player})"
        metadata: {about: speaker}
      - sentences: ["team {player} ist (wieder da|zurück)"]
        slots: {team: true}
  change_seats:
    data:
      - sentences: ["({player} <sits>|setz {player}) zwischen {player} und {player}"]
        slots: {seat: between}
      - sentences:
          - "{player} und {player} (tauschen [die] plätze|haben [die] plätze getauscht)"
          - "{player} tauscht (den platz mit {player}|mit {player} (den platz|[die] plätze))"
        slots: {seat: swap}
      - sentences: ["{player} <sits> {seat_side:seat} (von|neben) {player}"]
  list_seats:
    data:
      - sentences: ["(wer sitzt wo|wie ist die sitzordnung)"]
  last_round:
    data:
      - sentences:
          - "([(das ist|jetzt kommt)] [die] letzte runde|[(zeit fürs|auf zum|starte das)] finale)"
          - "(<lets> (eine|die) letzte runde (spielen|machen)|[wir (spielen|machen)] eine letzte runde)"
          - "((sagen wir|einigen wir uns auf [ein]) unentschieden|<lets> unentschieden (sagen|machen))"
      - sentences: ["(das|das spiel) dauert [mir] (zu lange|ewig)"]
        slots: {complaint: true}
  count_down:
    data:
      - sentences: ["([wir sind] bereit|los [geht es]|zähl[e] (runter|herunter)|[starte den] countdown)"]
  no_slip:
    data:
      - sentences:
          - "[sonst] (niemand|keiner) [(mehr|sonst|hat gepatzt)]"
          - "(alle haben durchgehalten|wir (haben alle durchgehalten|sind alle noch drin)|das waren alle)"
  name_slip:
    data:
      - sentences: ["(<one_player>|<several_players>|ich)"]
        metadata: {about: speaker}
  set_rule:
    data:
      - sentences: ["(mach (es|das spiel) (schwerer|schwieriger)|[die] schwere[n] karten zuerst)"]
        slots: {harder: true}
      - sentences: ["(wieder normal mischen|misch wieder normal)"]
        slots: {harder: false}
      - sentences: ["([wir spielen] mit (rache|[der] racheregel)|hausregel rache|racheregel)"]
        slots: {revenge: true}
      - sentences: ["(ohne (rache|[die] racheregel)|keine racheregel)"]
        slots: {revenge: false}
  # In play, only if the deck is small or has run out.
  mix_in:
    data:
      - sentences: ["((misch[e]|nimm) deine karten (dazu|rein)|deine karten dazumischen)"]
  give_too_soon:
    means: draw_card
    data:
      - sentences: ["(gib {player} die (erste|zweite) karte|die (erste|zweite) karte (an|für) {player})"]
  pass_over:
    means: dont_know
    data:
      - sentences: ["(überspring[e] {player}|lass {player} aus|{player} (überspringen|auslassen|passt))"]
  ask_ideas:
    data:
      - sentences:
          - "(schlag [(mir|uns)] (was|etwas) vor|was schlägst du vor|zum beispiel|<could_you> (was|etwas) vorschlagen)"
          - "(gib [(mir|uns)]|hast du|ich brauche|mach) [(eine|einen|ein [paar]|ne)] (idee[n]|vorschlag|vorschläge|beispiel[e]|tipp[s])"
  take_idea:
    data:
      - sentences: ["[(ich nehme|nimm|nehmen wir)] <the> {idea:card} [(vorschlag|idee)]"]
  change_filling:
    data:
      - sentences:
          - "((ändere|änder) die (lücke|antwort)|lücke ändern|such (was|etwas) anderes aus)"
          - "das habe ich nicht gesagt"
      # Of a card that has no filling, this asks for another card.
      - sentences:
          - "((ändere|änder) das|(<could_you>|<can_i>) das ändern)"
          - "(das (kann|schaffe) ich nicht|ich (kann|schaffe) das nicht)"
          - "das ist (unmöglich|nicht machbar)"
        slots: {refusal: true}
  swap_card:
    data:
      - sentences:
          - "(tausch|tausche|wechsle|ersetze) <this_card> [aus]"
          - "[(<could_you>|<can_i>|ich (will|möchte))] (<this_card>|karte) (tauschen|austauschen|wechseln|überspringen)"
          - "(tausch|tausche) (<whose> [{nth:number}] karte|die [{nth:number}] karte von {player}) [aus]"
          - "[(gib (mir|uns|{player})|ich (will|möchte|brauche)|{player} braucht)] [(eine|ne)] (andere|leichtere) karte"
          - "<can_i> (eine|ne) (andere|leichtere) [karte] (haben|bekommen|kriegen)"
          - "(<this_card> (mache|will|möchte) ich nicht [machen]|ich (mache|will|möchte) <this_card> nicht [machen])"
          - "(das ist mir (unangenehm|zu (intim|nah|viel))|ich fühle mich [(damit|dabei)] (nicht wohl|unwohl))"
      - sentences:
          - "((tausch|tausche) meine [{nth:number}] karte [aus]|[(<could_you>|<can_i>)] meine [{nth:number}] karte (tauschen|austauschen))"
          - "[(<this_card>|es)] tut [(mir|{player})] [(so|richtig|sehr)] weh"
          - "((ich habe|ich kriege|{player} hat) (schmerzen|einen krampf)|krampf)"
        metadata: {about: speaker}
  list_cards:
    data:
      - sentences:
          - "(welche|was für|wie viele) karten (habe ich|haben wir|hat <one_player>)"
          - "(was|wie) (sind|waren) [<again>] ((meine|unsere|<whose>) karten|die karten von {player})"
          - "(wiederhole|wiederhol|lies|sag|nenn) [(mir|uns)] [<again>] [alle] ((meine|unsere|<whose>) karten|die karten von {player}) [<again>] [vor]"
          - "[<could_you>] [(mir|uns)] (meine|unsere|<whose>) karten [<again>] (vorlesen|sagen)"
          - "was (muss ich|müssen wir|muss <one_player>) [<again>] (alles (machen|tun|halten)|halten)"
          - "(was (habe ich|hat <one_player>) [(alles|für karten)]|was muss <one_player> (machen|tun)|{player}s karten)"
        metadata: {about: speaker}
  read_card:
    data:
      - sentences:
          - "((was|wie) (war|ist)|lies|wiederhol|wiederhole) [<again>] ((meine|unsere|<whose>) {nth:number} karte|die {nth:number} karte von {player}) [vor]"
          - "was (stand|steht) auf (meiner|unserer|<whose>) {nth:number} karte"
        metadata: {about: speaker}
      - sentences: ["((was|wie) war|lies) [<again>] die letzte karte [<again>] [vor]"]
        slots: {latest: true}
  list_all_cards:
    data:
      - sentences:
          - "(lies alle karten vor|[<could_you>] alle karten vorlesen|wer hat (was|welche karten))"
  who_is_in:
    data:
      - sentences:
          - "(wer ist|wie viele sind) [alles] (noch (drin|dabei|im spiel|übrig)|[schon] <out>)"
          - "(wer (spielt noch [mit]|führt|liegt vorne)|(ist {player}|bin ich) noch (drin|dabei|im spiel))"
  list_teams:
    data:
      - sentences:
          - "wer (ist|spielt) (in (meinem|unserem|welchem|<whose>) team|[(in|im)] team {player}|mit (wem|mir|{player}))"
          - "((wie|was) sind die teams|welche teams gibt es|in welchem team (bin ich|ist {player}))"
  ask_score:
    data:
      - sentences:
          - "(wie steht es|[[wie ist] der] (spielstand|punktestand|gesamtstand)|wer hat am (meisten|häufigsten) gewonnen)"
          - "wie oft (hat {player}|habe ich) [schon] gewonnen"
      - sentences: ["wer hat (die letzte runde|das letzte spiel|zuletzt) gewonnen"]
        slots: {last: true}
      - sentences: ["wer (ist {place} geworden|(wurde|war) {place})"]
      - sentences: ["wie (sind|waren) die (plätze|platzierungen)"]
        slots: {place: all}
      - sentences: ["welchen platz (hat|hatte) {player} [(gemacht|belegt)]"]
        slots: {place: own}
  ask_awards:
    data:
      - sentences: ["[(zeit für die|auf zur)] siegerehrung"]
  explain_card:
    data:
      - sentences:
          - "(erklär|erkläre) [(mir|uns)] (die karte|diese karte|das|{hand_card:card})"
          - "was (bedeutet|heißt) (<this_card>|{hand_card:card})"
          - "(<could_you> [(mir|uns)] (die karte|{hand_card:card}) erklären|wie ist das gemeint|wie meinst du das|ich verstehe die karte nicht)"
          - "<can_i> [(dafür|dabei)] (die|eine) hand (benutzen|nehmen)"
      - sentences:
          - "(erklär|erkläre|was bedeutet) (meine|unsere|<whose>) [{nth:number}] karte"
        metadata: {about: speaker}
  ask_rule:
    data:
      - sentences:
          - "((zählt|gilt) das [noch] [(bei|für) {player}]|(zählt|gilt) <whose> [{nth:number}] karte noch)"
          - "(ist das (erlaubt|geschummelt|gegen die regeln)|darf (man|er|sie|{player}) das|schummelt {player}|[<lets>] abstimmen)"
        slots: {rule: dispute}
      - sentences:
          - "(darf (ich|man) [(die|meine)] (kleidung|klamotten|brille) benutzen|ist kleidung erlaubt|darf kleidung die karte halten)"
        slots: {rule: clothing}
      - sentences:
          - "(darf ich mich|darf man sich|dürfen wir uns) (bewegen|umsetzen|anders hinsetzen)"
          - "darf (ich|man) (die (hand|position|seite) wechseln|aufstehen|die andere hand (nehmen|benutzen))"
        slots: {rule: position}
      - sentences:
          - "(zählt [auch] (ein kurzer patzer|eine sekunde)|was (ist|passiert) wenn (ich loslasse|die karte runterfällt))"
        slots: {rule: lapse}
      - sentences: ["darf (ich|man) [dabei] (trinken|reden|lachen|beide hände benutzen)"]
        slots: {rule: wording}
      - sentences: ["(was (ist|heißt|bedeutet)|wie geht|erklär|erkläre) [die] <sadistic> [variante]"]
        slots: {rule: sadistic}
      - sentences:
          - "was (ist|heißt|bedeutet) klassisch"
          - "was ist der unterschied zwischen (klassisch und sadistisch|sadistisch und klassisch)"
        slots: {rule: classic}
      - sentences: ["(wie geht das mit [den]|wie funktionieren [die]|erklär die) teams"]
        slots: {rule: teams}
      - sentences:
          - "(was (ist|sind|bedeutet|bedeuten|heißt|machen)|erklär|erkläre) [(die|eine)] {card_colour:rule} [karte[n]]"
  limit_cards:
    data:
      - sentences:
          - "{player} kann (<his>|<the>) {body_part:limit} nicht <with_it>"
          - "{player} hat ([(ein|eine|einen)] <sore>[(e|en|es)] {body_part:limit}|sich <the> {body_part:limit} <sore>|probleme mit (<the>|<his>) {body_part:limit})"
          - "(keine karten (für|mit)|nichts mit) [<the>] {body_part:limit} [für {player}]"
          - "(keine[n]|[wir spielen] ohne [die]) {card_kind:limit} [für {player}]"
          - "(lass [die] {card_kind:limit} (weg|raus)|[die] {card_kind:limit} weglassen)"
      - sentences:
          - "ich kann (<my>|<the>) {body_part:limit} nicht <with_it>"
          - "ich habe ([(ein|eine|einen)] <sore>[(e|en|es)] {body_part:limit}|mir <the> {body_part:limit} <sore>|(probleme|es) (mit|im|am) [(<the>|<my>)] {body_part:limit})"
          - "(nichts mit <my> {body_part:limit}|für mich nichts mit [<the>] {body_part:limit})"
        slots: {own: true}
        metadata: {about: speaker}
      - sentences:
          - "(<my>|<whose>) {body_part:limit} ((tut|tun) weh|schmerzt|(ist|sind) <sore>)"
          - "(mir (tut|tun) (<the>|<my>) {body_part:limit} weh|(aua|au|autsch) <my> {body_part:limit})"
        slots: {pain: true}
        metadata: {about: speaker}
      - sentences:
          - "((ich sitze|{player} sitzt|<several_players> sitzen) im rollstuhl|(ich|{player}) kann nicht (stehen|aufstehen|laufen))"
        slots: {limit: legs}
        metadata: {about: speaker}
      - sentences: ["(ich bin|{player} ist) blind"]
        slots: {limit: eyes}
        metadata: {about: speaker}
      - sentences: ["(ich bin|{player} ist) schwanger"]
        slots: {limit: hard}
        metadata: {about: speaker}
      - sentences:
          - "(ich|{player}) (will|möchte) (nicht (angefasst|berührt) werden|(niemanden|keinen) (anfassen|berühren)|keinen körperkontakt)"
          - "(fass mich nicht an|nicht anfassen|kein (körperkontakt|anfassen))"
        slots: {limit: touching}
      - sentences:
          - "(nur [die] (leichte|einfache)[n] karten [für {player}]|wir spielen mit kindern)"
        slots: {limit: hard}
  name_side:
    data:
      - sentences: ["[(es ist|nur)] [(<the>|<my>)] {side} [(seite[n]|<arm>|<hand>|<leg>|<foot>)]"]
  allow_cards:
    data:
      - sentences:
          - "{player} kann (<his>|<the>) {body_part:limit} wieder <with_it>"
          - "<whose> {body_part:limit} (ist|sind) wieder (gut|in ordnung)"
          - "([wieder] mit [den] {card_kind:limit} [für {player}]|nimm [die] {card_kind:limit} wieder (rein|dazu))"
      - sentences: ["<my> {body_part:limit} (ist|sind) wieder (gut|in ordnung)"]
        metadata: {about: speaker}

  # With the bought box.
  tell_card:
    data:
      - sentences:
          - "[((sie|es|das) ist|ich habe|wir haben)] [(eine|ne)] {card_colour:colour} [karte] [gezogen]"
          - "{player} hat (eine|ne) {card_colour:colour} [karte] [gezogen]"
      - sentences: ["[(ich habe|wir haben)] [(eine|ne)] blaue karte {action}"]
        slots: {colour: blue}
  card_drawn:
    data:
      - sentences:
          - "([<i_am>] fertig|erledigt|[der] nächste[r]|[(ich habe|wir haben|habe)] [eine karte] gezogen)"

  # Before a game, or in place of a yes to the rematch.
  choose_variant:
    data:
      - sentences:
          - "<lets_now> [(die|das)] (klassisch[e] [(variante|version|spiel)]|normale (variante|version|spiel)) [<with_deck>] <this_time>"
        slots: {variant: classic}
      - sentences: ["<lets_now> (klassisch|normal) [(in|mit)] teams [<with_deck>] <this_time>"]
        slots: {variant: classic, teams: true}
      - sentences: ["<lets_now> [(die|das)] <sadistic> [(variante|version|spiel)] [<with_deck>] <this_time>"]
        slots: {variant: sadistic}
      - sentences: ["<lets_now> sadistisch [und] [(in|mit)] teams [<with_deck>] <this_time>"]
        slots: {variant: sadistic, teams: true}
  make_teams:
    data:
      - sentences:
          - "<lets_now> ([(in|mit|als)] (teams|mannschaften)|[in] {team_size:size}er[ ]teams|in paaren|paarweise|[in] teams zu {team_size:size}|[(in|mit)] {team_size:count} teams) <this_time>"
          - "<several_players> (sind ein team|bilden ein team|spielen zusammen|gegen den rest)"
      - sentences: ["<lets_now> ((ohne|keine) teams|(jeder|alle) (für sich|allein)) <this_time>"]
        slots: {size: 1}
  choose_deck:
    data:
      - sentences:
          - "(<lets_now> [mit]|wir haben) ((die|der) schachtel|[(die|den)] (echte|gekaufte)[n] karten) <this_time>"
        slots: {deck: box}
      - sentences: ["<lets_now> [mit] {named_deck:deck} [mischen] <this_time>"]
      - sentences: ["<lets_now> [mit] deine[n] karten <this_time>"]
        slots: {deck: guru}
      - sentences: ["(<lets_now> [mit]|wir haben) (unser[(e|en|em)]|eigene[n]|selbstgemachte[n]) <deck> <this_time>"]
        slots: {deck: own}
  # {keyword} is the name of a file in the data folder's decks/.
  own_deck:
    means: choose_deck
    data:
      - sentences:
          - "<lets_now> [mit] [(<the>|unser[(e|en|em)])] ({keyword:file}[ ]<deck>|<deck> {keyword:file}) <this_time>"
          - "(wir (spielen|nehmen)|nimm) {keyword:file}"
      - sentences:
          - "[(misch|mische)] [(<the>|unser[(e|en|em)])] {keyword:file}[[ ]<deck>] (und|mit) ([<the>] guru[ ]<deck>|deine[n] karten)"
        slots: {mixed: true}
  reset_score:
    data:
      - sentences: ["([den] (spielstand|punktestand) (zurücksetzen|löschen)|setz den (spielstand|punktestand) zurück)"]
  list_decks:
    data:
      - sentences:
          - "(welche (stapel|decks) (gibt es|hast du|haben wir)|<lets_now> [(ein|einen|mit einem)] andere(r|n|s) (stapel|deck))"
  house_rule:
    data:
      - sentences: ["[wir spielen] mit [der] greifregel"]
        slots: {reach: true}
      - sentences: ["(ohne [die]|keine) greifregel"]
        slots: {reach: false}
      - sentences: ["(mit|auch) [den] unmögliche[n] karten"]
        slots: {fair: false}
      - sentences: ["(ohne [die]|keine) unmögliche[n] karten"]
        slots: {fair: true}

  # In set-up alone.
  plain_variant:
    means: choose_variant
    data:
      - sentences: ["[(wir spielen|ganz|die)] (normal[e]|standard)"]
        slots: {variant: classic}
  name_deck:
    means: choose_deck
    data:
      - sentences: ["[<the>] {keyword:file}"]
      - sentences: ["[<the>] guru"]
        slots: {deck: guru}
      - sentences: ["[<the>] original"]
        slots: {deck: original}
  keep_purple:
    data:
      - sentences:
          - "[<yes_word>] (lass [(sie|die)] drin|drin[ ](lassen|bleiben)|die (bleiben drin|können [drin][ ]bleiben)|behalten|mit lila)"
        slots: {keep: true}
      - sentences:
          - "[<no_word>] (lass (sie|die) (weg|raus)|nimm (sie|die) raus|weglassen|rausnehmen|raus damit|[lieber] ohne|<beginners>)"
        slots: {keep: false}
  have_spares:
    means: "yes"
    data:
      - sentences: ["[<yes_word>] ([wir (haben|nehmen)|ich habe] <spares> [da]|<spares> (haben wir|sind da))"]
  "no":
    data:
      - sentences:
          - "[<no_word>] (ich bin|(er|sie) ist) (nicht raus|noch (drin|dabei|im spiel))"
          - "[<no_word>] ((ich habe|(er|sie) hat) nicht losgelassen|ich halte noch|wir haben keine [<spares>]|haben wir keine)"
  beginners:
    data:
      - sentences: ["<beginners>"]
        slots: {limit: purple}

clues:
  draw_card:
    - {needs: ["(gib|geben|gibst|gebt|her|hätte|will|möchte|brauche|bräuchte|nehme|nehmen|kriege|bekomme|haben <end>|kriegen|bekommen|bitte|hau|rück|reich|schmeiß|wirf|zeig|lies|deck|dreh|bereit|zeit für|lass|los|her mit|bring|schick|verpass|spendier|mach)", "(<a_card>|(eine|ne) <so> (schöne|leichte|gute|nette|einfache|frische) karte|(der|meiner) [nächsten] karte|[die] nächste <end>|[die] nächste (auf|um|raus|her|vor)|(mir|uns|ich) <so> (noch (eine|ne)|(eine|ne) (neue|raus|rüber)) <end>|(die|eine|ne) karte <so> (raus|rüber|her|auf|um)|mir <so> (was|etwas) (schönes|nettes|leichtes|gutes|neues))"], takes: ["(würde|wäre)", "(her|rüber|raus|vor|auf|um|sehen|hören|kommen|wachsen|stapel)", "{player}"], unless: "(andere|wer|er|sie|hat|hast|war|gezogen|<again>|auf (der|meiner)|statt|zurück|habe|von dir|(lies|zeig) <so> [mir] <so> meine karte|mit (der|meiner) karte (ist|bin|kann))"}
    - {needs: ["<start> <so> ([(eine|ne|einmal)] karte|<a_card>|(karte|eine) für {player}|jetzt ich|ich als (nächste|nächster)|[die] nächste|nächster|(eine|ne) neue|noch (eine|ne)|eine geht noch|mein zug|[ich] bin <so> (dran|bereit|so weit|soweit|an der reihe)|bin ich dran und|ich bin die nächste) <so> [für mich] <end>"], unless: "(nicht|wer|ist|war|sind|hat|welche|was|(meine|die|diese) karte|oder|keine|<pain>|bier|flasche|runde|woche)"}
    - {needs: ["(ich (nehme|will|hätte|brauche) <so> [noch] (eine|ne) [neue]|(mach|gib|her mit) <so> [mir] <so> [der] karte|(gib|her) <so> [her] das (ding|teil)|was gibt es <so> für mich|ich wäre <so> (so weit|soweit|bereit|dran)) <so> <end>"], unless: "(auch eine|bier|flasche|{player})"}
    - {needs: ["((nächste|nächsten|neue|weitere|frische|meine|eine|ne) <task>|(die|eine) oberste|[eine] vom stapel|nachlegen|nachziehen|nachschlag|(eine|ne) karte noch|für mich <so> (eine|ne) <end>|(kriege|bekomme|will|nehme|ziehe|zieh) ich <so> [noch] (eine|ne|die nächste) <end>|(her|raus|weiter|los) mit der nächsten|(deck|leg|dreh) <so> [(eine|die nächste)] (auf|nach|um) <end>|(schieb|reich|wirf|schmeiß|rück|lass|gib) [mir] <so> [noch] (eine|ne|die nächste) [karte] (rüber|her|raus|springen|kommen|sehen|rüberwachsen)|bereit für (die nächste|mehr|meine|eine))"], takes: ["(wäre|hätte|würde)", "(karte|<task>)"], unless: "(wer|welche|andere|war|ist|hat|hatte|lies|<again>|tausch|tauschen|{player}|<pain>|was (bedeutet|heißt|stand))"}
    - {likely: true}
  give_card:
    - {likely: true, takes: ["{player}[s]", "{hand_card:card}", "{card_colour:colour}", "{keyword}"], ask: true}
  describe_card:
    - {needs: ["({card_colour:colour}|{keyword}[(n|en|s)][(karte|ding|sache|nummer|aufgabe|geschichte)])", "{player}", "(gib|gebe|geben|<gets>|kriegst|bekommst|an|für|verdient|darf|soll|nimmt|macht|zu|schenke|haben)"], takes: ["(würde|wird|ding|sache|spaß|hoch|oben)", "{keyword}"], unless: "(was|welche|lies|{hand_card}|guck|schau|sieht|<his>|dein|deine|deinen|kann|wäre|<pain>|<bad>)"}
    - {needs: ["<start> {player}", "<described> <end>"], unless: "(was|welche|ist|hat|war)"}
    - {needs: ["<start> [ich (nehme|wähle|gebe)] <described> <end>"], unless: "(was|welche|ist|war|{player})"}
  player_out:
    - {needs: ["(({player}[s]|<several_players>) [(ist|sind|du bist|ihr seid)]|ich bin|bin [ich]|wir sind|ist {player}|sind <several_players>) <so> [(beide|alle|sowas von|so was von|definitiv|eindeutig|offiziell|ganz klar|damit)] (<out>|erledigt|weg vom fenster|aus dem (spiel|rennen)|disqualifiziert|rausgeflogen|geliefert|am ende|game over|out)"], takes: ["aus dem spiel"], unless: "(<start> (ist|sind) ({player}|wir)|<start> bin ich|aus (dem alter|dem verein|der)|<with_me>|rauchen|auf dem|im garten|gleich|bald|wer)", about: speaker}
    - {likely: true, needs: ["<with_me>"], about: speaker}
    - {likely: true, takes: ["({player}[s]|<several_players>)"], about: speaker}
  back_in:
    - {needs: ["{player}", "(wieder (rein|drin|ins spiel)|(war|ist) <so> (gar|doch) nicht raus)"], takes: ["(hol|holen|darf)"], ask: true}
  step_away:
    - {needs: ["{player} ((ist|muss|geht) <so> [(schnell|eben|grad)] ((aufs|aufm|auf dem|auf der|auf die|zur|zum|auf) <toilet>|[eine] rauchen|telefonieren|in (die|der) küche|(an die|an der|zur) tür|nicht (da|am tisch))|(holt|macht) <so> (getränke|was zu trinken|die tür|die pizza|eine pause)|telefoniert|kommt gleich wieder|braucht <so> (eine|ne) (pause|minute))"], takes: ["(gegangen|auf)"], unless: "(<remark>|immer|nach hause|<pain>|<queasy>)"}
    - {needs: ["((überspring|überspringe|überspringt|überspringen wir) <so> [(den|die)] {player}|{player} <so> (überspringen|auslassen)|{player} setzt <so> (eine runde|einen zug) aus)"], unless: "(karte|nicht|warum)"}
  come_back:
    - {needs: ["({player} ist <so> [endlich] (wieder (da|hier|am tisch)|zurück|vom klo zurück)|da ist <so> {player} <so> wieder)"], takes: ["(vom|<toilet>)"], unless: "(gleich|nicht|wann)"}
  change_seats:
    - {needs: ["{player} (sitzt|setzt sich|kommt|rutscht|hat sich) <so> [ab jetzt] zwischen {player} und {player}"], takes: ["gesetzt"], unless: "(<remark>|nicht)", slots: {seat: between}}
    - {needs: ["{player} und {player} (tauschen|wechseln|haben|wollen) <so> [(die|ihre|den)] (plätze|platz|stühle|sitzplätze)"], takes: ["(getauscht|gewechselt|tauschen)"], unless: "(<remark>|nicht|genug)", slots: {seat: swap}}
  last_round:
    - {needs: ["(finale|finalrunde|schlussrunde|endspurt|unentschieden|(eine|die) letzte runde|den sieg teilen)"], takes: ["(machen|spielen|einigen)"], unless: "(<remark>|fußball|staffel|geht auf|bier|gewonnen|war|nicht|kein|keine|steht)", slots: {complaint: true}}
    - {needs: ["(das|es|spiel) [hier] ((dauert|geht) [mir] <so> [(viel|hier)] (zu lang[e]|ewig)|zieht sich|nimmt <so> kein ende|hört <so> nie auf)"], unless: "(pizza|essen|<remark>)", slots: {complaint: true}}
  set_rule:
    - {needs: ["((mach|machs|machen) [(es|das|uns)] <so> [<a_bit>] (schwerer|schwieriger|härter)|(schwerer|schwieriger) machen|(schwerere|schwierigere|härtere) karten)"], unless: "(nicht|keine|dir|mir)", slots: {harder: true}}
    - {needs: ["(das|es|spiel|karten) (ist|sind) [(mir|uns)] <so> [viel] zu (leicht|einfach)"], slots: {harder: true}, ask: true}
  ask_ideas:
    - {needs: ["(vorschlag|vorschläge|vorschlagen|beispiel|beispiele|tipp|inspiration|ideen)"], unless: "(keine|mein|zum beispiel (der|die|das|dein|deine))"}
  change_filling:
    - {needs: ["(unmöglich|nicht (machbar|möglich)|geht <so> (anatomisch|körperlich) <so> nicht|komme <so> nicht (ran|hin|dran))"], takes: ["(anatomisch|körperlich|physikalisch)"], slots: {refusal: true}, ask: true, urgent: true}
  swap_card:
    - {needs: ["(<pain>|zwickt|sticht|krampft|verkrampft|geknackt|ziept|verrenkt|eingeklemmt|seitenstechen|geht <so> auf die (gelenke|knochen))"], takes: ["{player}[s]"], unless: "({body_part}|<no_pain>|<remark>|<touch>|<start> tut (das|es|dir)|tut dir|muss <so> (weh|wehtun)|sieht|oh weh|ach weh|wird <so> (weh|wehtun)|wer schön|indianer)", about: speaker, urgent: true}
    - {needs: ["((fühle|fühl|fühlt) [ich] (mich|sich) [(damit|dabei)] <so> (nicht [so] (wohl|gut|sicher)|unwohl)|mir <so> (zu (intim|nah|eng|persönlich|heikel|viel|peinlich|krass|gefährlich|riskant|anstrengend|heftig)|unangenehm|nicht (geheuer|recht|wohl))|über meine grenze[n]|(das|die|sowas|karte) (mache|mach|will|möchte) ich <so> nicht <so> [(machen|mit)] <end>|ich (mache|mach|will|möchte) (das|die|diese|sowas) [karte] <so> nicht <so> [machen] <end>|weigere mich|traue [ich] mich <so> nicht)"], takes: ["{player}"], unless: "({body_part}|<touch>|<remark>|stuhl|sofa|wissen|hier drin|essen|scharf|musik|aber (lustig|egal))", about: speaker, urgent: true}
    - {needs: ["(tausch|tausche|tauschen|austauschen|umtauschen|auswechseln|wechsle|wechseln|ersetz|ersetze|ersetzen|überspring|überspringen|skippen|skip|veto|streich|streichen|weg mit|loswerden|ablehnen|auslassen|zurückgeben)", "(karte|aufgabe|die|diese|das|der)"], takes: ["{player}[s]", "(würde|aus|gegen)", "andere"], unless: "(plätze|platz|seite|position|{body_part}|mit (dir|mir|{player})|regeln)"}
    - {needs: ["((andere|leichtere|einfachere|harmlosere) (karte|aufgabe)|(eine|ne) (andere|leichtere|einfachere) <so> [(haben|kriegen|bekommen|ziehen|geben)] <end>|(was|etwas) (leichteres|einfacheres)|(gib|geben) <so> [mir] <so> (was|etwas) anderes|nicht (die|diese) karte|(die|diese) [karte] <so> nicht <end>|<start> [(eine|ne)] andere <so> <end>|karte geht <so> nicht|neu ziehen|stattdessen)"], takes: ["(würde|hätte)", "{player}", "(kriegen|bekommen|kriege|bekomme|ziehen|geben|nicht)"], unless: "(hat|hatte|war|ist|kenne|verstehe|sehe|finde|geschichte|frage|sache)"}
    - {needs: ["(<start> (aua|au|autsch|auweh|auaaa|auu|auuu|ahh au) <end>|zu (schwer|schwierig|anstrengend)|bringt mich <so> um)"], unless: "({body_part}|du|dir|dich)", about: speaker, ask: true}
    - {needs: ["(eintauschen|ersatz|ersatzkarte|alternative|wegtun|(hast du|gibt es) <so> [nicht] <so> (was|etwas|eine|ne) (anderes|andere|leichteres|harmloseres)|gegen (eine|ne) andere)"], takes: ["(hätte|würde)", "{player}"]}
    - {needs: ["(geknackst|gekracht|knack gemacht|platzangst|(mir|{player}) (ist|wird) <so> mulmig|geht (mir|{player}) <so> zu weit)"], takes: ["{player}[s]"], unless: "({body_part}|<remark>|stuhl|tisch|sofa)", about: speaker, urgent: true}
    - {likely: true, takes: ["{player}[s]"], about: speaker, urgent: true}
  limit_cards:
    - {needs: ["{body_part:limit}", "(<aches>|<bad>|<ailment>)"], takes: ["{player}[s]"], unless: "(<no_pain>|<remark>|dein|deine|deinen|deinem|dir|sieht|hals und)", slots: {pain: true}, about: speaker, urgent: true}
    # An injury is often told with its date.
    - {needs: ["(ich|mir|<my>|{player}[s])", "{body_part:limit}", "(gebrochen|verstaucht|operiert|gezerrt|verletzt|geprellt|ausgekugelt|verrenkt|verdreht|umgeknickt|op|operation)"], takes: ["{player}[s]"], unless: "(<no_pain>|fast|beinahe|als kind|<my> (mutter|vater|oma|opa|schwester|bruder|chef|kollege|kollegin|nachbar|hund|katze|tante|onkel))", slots: {pain: true}, about: speaker, urgent: true}
    - {needs: ["{body_part:limit}[(n|en)](schmerz[en]|weh|problem[e]|beschwerden|verletzung|op|operation|bruch|schaden|leiden|prothese|arthrose|entzündung|krampf|vorfall|zerrung|prellung|verspannung[en])"], takes: ["{player}[s]"], unless: "(<remark>|beinbruch|keine)", slots: {pain: true}, about: speaker, urgent: true}
    - {needs: ["(<my>|{player}[s]|ich|<his>)", "{body_part:limit}", "((nicht|kaum|schlecht|nur (schwer|wenig|halb)) [(mehr|so)] [(gut|weit|richtig|ganz|lange|hoch)] (<with_it>|hoch|verdrehen|ausstrecken|durchstrecken|anheben|einsetzen|nutzen|knicken|biegen|belastbar|beweglich|auftreten|greifen)|(macht|machen|spielt|spielen) [(das|da)] <so> nicht [mehr] mit|(macht|machen) [mir] <so> (zu schaffen|zicken|schlapp|mucken)|(kann|schaffe) ich (das|sowas) <so> nicht|geht (das|sowas) <so> nicht|bringt mich <so> um|(will|mag|verträgt) [das] <so> nicht)"], takes: ["{player}[s]"], unless: "(<remark>|du|dein|deine|karte <so> (ist|sagt)|darf ich)", about: speaker, urgent: true}
    - {needs: ["(nichts|keine (karten|karte|aufgaben|übungen|sachen|posen)|vorsicht[ig]|rücksicht|aufpassen|pass <so> auf|ohne|verschone|verschon|bitte nicht|bloß nicht|alles) <so> [(was|wo|die)] [(mit|für|auf|am|im|bei|an|über)] [(<the>|<my>|<his>|{player}[s])] {body_part:limit}"], takes: ["{player}[s]"], unless: "(<remark>|ohne (hände|hand|kopf)|nichts (im|in)|alles (im|in|auf|mit|an)|aufpassen|dein)", about: speaker, urgent: true}
    - {needs: ["(keine|ohne|nichts mit) {body_part:limit}[(n|en)][ ](karten|sachen|übungen|aufgaben|zeug|kram)"], takes: ["{player}[s]"], about: speaker, urgent: true}
    - {needs: ["(lass|lasst) [<the>] [(<my>|{player}[s])] {body_part:limit} <so> (raus|weg|aus dem spiel|in ruhe|außen vor)"], takes: ["{player}[s]"], about: speaker, urgent: true}
    - {needs: ["(ich habe|habe|{player} hat) <so> [(es|was) <so> (im|am|mit|an|in) [(<the>|<my>)]] {body_part:limit} <end>"], unless: "(karte|hand <end>|hände|kopf <end>|auge <end>|bauch)", about: speaker, urgent: true}
    - {needs: ["(habe|hat|kann) <so> nur (ein|eine|einen) {body_part:limit}"], takes: ["{player}"], unless: "(frei|übrig|noch|man)", about: speaker, urgent: true}
    - {needs: ["(<start> <my> [arme[(r|s)]] {body_part:limit} <end>|(zieht|ziehen|reißt|drückt) [(es|mir)] <so> [(übel|fies|schlimm|doll|arg|heftig|stark|höllisch|sehr|ordentlich|böse|brutal)] (im|in|am|an) [(<the>|<my>)] {body_part:limit}|(geht|gehen) [mir] <so> (auf|in|ins|aufs) [(<the>|<my>)] {body_part:limit})"], slots: {pain: true}, about: speaker, ask: true, urgent: true}
    - {needs: ["(rollstuhl|rollstühlen|rolli|krücken|rollator|gehstock|gehbehindert|meniskus[(riss|schaden)]|kreuzband[riss]|bänderriss|achillessehne|fersensporn|querschnittsgelähmt|gicht|(kann|darf) [(ich|{player})] <so> nicht [(so|gut|lange)] [lange] [auf einem bein] (stehen|aufstehen|laufen|knien|hinknien|hocken|hüpfen|springen|balancieren|in die hocke)|(stehen|aufstehen|knien|hinknien|hocken|hüpfen|springen) (geht|kann|darf|schaffe|ist) [(ich|{player}|(bei|für) (mir|mich|{player}))] <so> [(grundsätzlich|generell|überhaupt)] (nicht|nichts)|(muss|müsste) <so> sitzen bleiben|nur im sitzen)"], takes: ["{player}[s]"], unless: "<remark>", slots: {limit: legs}, about: speaker, urgent: true}
    - {needs: ["(schwanger|im [(fünften|sechsten|siebten|achten|neunten)] monat <end>|rheuma|arthrose|arthritis|osteoporose|fibromyalgie|multiple sklerose|epilepsie|asthma|bluthochdruck|herzschrittmacher|herzfehler|herzkrank|schlaganfall|hochschwanger|schwerbehindert|parkinson|behinderung|eingeschränkt|frisch operiert|kaiserschnitt|gleichgewichtsprobleme|gleichgewichtsstörungen|(eine|ne|der|meiner) (op|operation))"], takes: ["{player}[s]"], unless: "({body_part}|<remark>|freundin|cousine|nicht schwanger)", slots: {limit: hard}, about: speaker, urgent: true}
    - {needs: ["(nur|lieber) <so> [(die|was)] (leichte|einfache|harmlose|sanfte)[(n|s)]", "{player}"], slots: {limit: hard}, urgent: true}
    - {needs: ["(karpaltunnel[syndrom]|sehnenscheidenentzündung|kann <so> nicht [(gut|richtig)] greifen)"], takes: ["{player}[s]"], unless: "<remark>", slots: {limit: hands}, about: speaker, urgent: true}
    - {needs: ["(tennisarm|tennisellbogen|kalkschulter|rotatorenmanschette|gipsarm|einarmig|frozen shoulder)"], takes: ["{player}[s]"], unless: "<remark>", slots: {limit: arms, side: open}, about: speaker, urgent: true}
    - {needs: ["(ich|{player}|bin)", "(blind|sehbehindert|glasauge|augenklappe)"], unless: "(<remark>|nicht blind|ziehe|vertraue)", slots: {limit: eyes}, about: speaker, urgent: true}
    - {needs: ["(schleudertrauma|gehirnerschütterung|migräne|halskrause|hws)"], takes: ["{player}[s]"], unless: "<remark>", slots: {limit: neck}, about: speaker, urgent: true}
    - {needs: ["(hexenschuss|bechterew|ischias|skoliose|leistenbruch|(kann|darf) [ich] (mich|sich) <so> nicht [(so|gut|weit)] (bücken|beugen|drehen|verdrehen|vorbeugen))"], takes: ["{player}[s]"], unless: "<remark>", slots: {limit: back}, about: speaker, urgent: true}
    - {needs: ["<touch>", "(nicht|nichts|kein|keine|keinen|keiner|niemand|niemanden|ohne|ungern|unangenehm|unwohl|hasse|weg|weglassen|raus|rausnehmen|verzichten|problem|zu viel|tabu)"], unless: "(<remark>|(nicht|kaum) mehr|boden|tisch|glas|bier|handy|chips|nase|ohr|stirn|{body_part}|(die|meine|deine) karte|in der nähe|(fass|fasse) es nicht|zu fassen|kontakt (zu|mehr)|(kein|nicht) (problem|schlimm)|nichts (aus|dagegen|gegen))", slots: {limit: touching}, urgent: true}
    - {needs: ["((brauche|will|möchte) <so> [(meinen|etwas|mehr)] abstand|(finger|hände|pfoten) weg von mir|auf die pelle)"], slots: {limit: touching}, urgent: true}
    - {needs: ["(keine|ohne|weg|raus|weglassen|rausnehmen|aussortieren)", "{card_kind:limit}"], takes: ["für {player}"], unless: "(saft|ist|war)"}
    - {needs: ["((mir|mich) <so> [jemand] <so> (so|zu) (nah|nahe)|berührungsangst|berührungsängste|partner(übungen|karten|aufgaben) <so> [(ist|sind)] <so> (nicht|nichts)|(keine|ohne) partner(übungen|karten|aufgaben))"], unless: "(<remark>|geht mir)", slots: {limit: touching}, urgent: true}
    - {beside: true, needs: ["({body_part:limit}|{card_kind:limit})"], takes: ["(<bad>|<aches>|<ailment>|<with_it>)", "{player}[s]", "(kein|keine|keinen|ohne|nicht)"]}
    - {likely: true, needs: ["(<touch>|nah|nahe|abstand|distanz|freiraum|pelle|zu zweit|(andere|anderen|fremde|fremden) (leute|leuten|menschen|spieler|spielern))"], slots: {limit: touching}, urgent: true}
    - {likely: true, needs: ["{body_part:limit}[(n|s)]"], takes: ["{player}[s]"], slots: {pain: true}, about: speaker, urgent: true}
    - {likely: true, needs: ["(stehen|aufstehen|sitzen|knien|hocke|hocken|boden|laufen|gleichgewicht|balance|balancieren|stock)"], takes: ["{player}[s]"], slots: {limit: legs}, about: speaker, urgent: true}
    - {likely: true, takes: ["{player}[s]"], slots: {limit: hard}, about: speaker, urgent: true}
  allow_cards:
    - {beside: true, needs: ["({body_part:limit}|{card_kind:limit})"], takes: ["{player}[s]"]}
  name_side:
    - {needs: ["{side}"], unless: "links und rechts"}
  list_cards:
    - {needs: ["was", "(ich|{player})", "((alles|bisher|<again>|gerade) <so> (machen|tun|halten|beachten|einhalten|habe|hat|gezogen)|(halten|einhalten|beachten)|(habe ich|hat {player}|hatte ich|hatte {player}) <so> [(alles|bisher|<again>|so)] <end>|{player} <so> (machen|tun))"], takes: ["{player}", "<telling>", "(vergessen|erinner|erinnere|bisher|gezogen|hatte)"], unless: "(für mich|davon|gesagt)", about: speaker}
    - {likely: true, takes: ["{player}[s]"], about: speaker}
  read_card:
    - {needs: ["<asks_for>", "((die|der) (letzte|vorige|vorherige)[n] (karte|aufgabe)|karte von (eben|gerade|vorhin)|(zuletzt|eben|gerade) gezogen)"], takes: ["<telling>", "(stand|steht|lautete|hieß|wurde)"], unless: "{player}", slots: {latest: true}}
    - {likely: true, needs: ["(<my>|{player}[s]) {nth:number}"], about: speaker}
    - {likely: true, slots: {latest: true}}
  list_all_cards:
    - {needs: ["<asks_for>", "(alle karten|von allen|jeder <so> (hat|machen))"], takes: ["<telling>"], unless: "(meine|{player}[s])"}
  who_is_in:
    - {likely: true}
  ask_score:
    - {needs: ["(spielstand|punktestand|zwischenstand|gesamtstand|rangliste)"], takes: ["<telling>"], unless: "(fußball|bayern|zurücksetzen)"}
    - {needs: ["wer (ist|war|hat|wurde) <so> [auf] {place} [(geworden|gemacht|belegt)] <end>"], unless: "(rennen|liga)"}
  explain_card:
    - {needs: ["(was|wie)", "(bedeutet|bedeuten|heißen|gemeint)"], unless: "({card_colour}|{player}[s])"}
  ask_rule:
    - {needs: ["(darf|dürfen|kann|erlaubt|zählt|okay)", "(kleidung|klamotten|ärmel|hemd|shirt|pulli|pullover|kragen|mütze|hut|brille|socke|hosentasche|haare|haargummi|stirnband|kapuze|gürtel)"], takes: ["(wenn|ob)", "(stecken|klemmen|halten|benutzen|festklemmen|einklemmen|hilfe)"], unless: "(leihen|ausleihen|wo|schön|ausziehen)", slots: {rule: clothing}}
    - {needs: ["((darf|kann|dürfen|können) (ich|man|wir|er|sie|{player})|erlaubt|okay wenn)", "(bewegen|umsetzen|aufstehen|hinsetzen|umgreifen|(hand|hände|seite|position|arm|bein|haltung) <so> (wechseln|wechsle|tauschen|ändern)|andere[n] (hand|arm|bein|seite))"], takes: ["(wenn|ob)", "(nehmen|benutzen|zwischendurch|anders)"], unless: "(karte <so> tauschen|plätze|kaum)", slots: {rule: position}}
    - {needs: ["<start> (zählt|gilt) (das|es|die|der)"], takes: ["(wenn|als)", "{player}[s]"], unless: "(sekunde|moment|kurz)", slots: {rule: dispute}}
    - {needs: ["(<start> (zählt|gilt)|was (ist|passiert) <so> wenn|(bin ich|ist man) <so> raus wenn)"], takes: ["(wenn|als)", "(runterfällt|fällt|loslasse|loslässt|rutscht)"], slots: {rule: lapse}}
    - {needs: ["(ist (das|es) <so> (erlaubt|verboten|okay wenn|regelkonform|legal|schummeln)|<start> darf (man|er|sie)|<start> (muss|müssen) (man|die karte|die hand|der|das|beide)|wie lange (muss|müssen)|(darf ich|dürfen wir) <so> (dabei|die karte|mich|uns|zwischendurch|mit der|die hand|beide))"], takes: ["(wenn|dass|ob|immer)"], unless: "(tauschen|fragen|rauchen)", slots: {rule: wording}}
    - {needs: ["<start> darf ich", "(abstützen|anlehnen|kratzen|festhalten|ablegen|absetzen|trinken|reden|lachen|helfen|benutzen)"], slots: {rule: wording}}
    - {likely: true, slots: {rule: wording}}
  choose_variant:
    - {needs: ["<sadistic>"], takes: ["(würde|variante|version|modus)"], unless: "(klassisch|was|wie|du|ist|war|so|zu|<no_word>)", slots: {variant: sadistic}}
  list_decks:
    - {needs: ["(welche|was für)", "(stapel|decks|kartensätze)"]}
  plain_variant:
    - {needs: ["(klassisch|klassik|klassiker|normal|standard|harmlos|brav|nett)[(e|en)]"], takes: ["(würde|variante|version|modus)"], unless: "<sadistic>", slots: {variant: classic}}
    - {needs: ["(<sadistic>|(gemein|fies|böse)[(e|en)])"], takes: ["(würde|variante|version|modus)"], unless: "(klassisch|was|ist)", slots: {variant: sadistic}}
  keep_purple:
    - {needs: ["(drin|drinnen|drinlassen|drinbleiben|behalten|bleiben|rein|dazu|dabei|mit (lila|denen|allem)|nehmen wir <so> (mit|<end>)|wollen wir|her damit|klingt <so> (gut|lustig|spaßig|witzig|super)|volle[s] programm|alle karten)"], takes: ["{card_kind}", "(lassen|immer|würde)"], unless: "(<no_word>|raus|weg|ohne|was)", slots: {keep: true}}
    - {needs: ["(raus|weg|ohne|weglassen|rauslassen|rausnehmen|draußen|verzichten|aussortieren|(sparen|schenken) wir uns|anfänger|neulinge|zum ersten mal|noch nie|kinder|(brauchen|wollen) (wir|die|sie) [(wir|die|sie)] <so> nicht|zu kompliziert|muss nicht sein)"], takes: ["{card_kind}", "(lassen|würde|gespielt)"], unless: "(was|drin)", slots: {keep: false}}
  have_spares:
    - {needs: ["<spares>"], unless: "(<no_word>|kein|keine|was|welche|wo|wozu|wofür|alle <end>|leider)"}
  "no":
    - {needs: ["(noch <so> (drin|dabei|im spiel|im rennen|oben|dran)|(halte|hält) <so> [(es|sie|die karte)] <so> noch|nicht <so> (raus|losgelassen|bewegt|runtergefallen))"], takes: ["(immer|nicht)"], unless: "(<start> ja|wer|<start> (ist|bist))"}
  "yes":
    - {needs: ["((ich bin|bin|(er|sie) ist|ist) <so> raus|(habe|hat) <so> <slipped>)"], unless: "(<no_word>|wer|<start> ist (er|sie|{player}))"}
