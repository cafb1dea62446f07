# What players may say in Yakari. intents/en/yakari.yaml explains the blocks.
# The sheet of things to say shows the first choices of each intent's first templates.
language: de

intents:
  roll_die:
    data:
      - sentences:
          - "(würfeln|würfel|würfle|würfele) [(du|los)]"
          - "(würfel|würfle|wirf) [du] für (mich|sie|ihn|{player})"
          - "(ich will|ich möchte|ich mag|ich darf|ich kann|darf ich|kann ich|will|ich|<could_you>|lass (mich|uns)|du (sollst|darfst|kannst)) [(jetzt|auch)] [<again>] [für (mich|sie|ihn|{player})] würfeln"
          - "(<again>|einmal|weiter|schnell|auch|für (mich|{player})) würfeln"
          - "(wirf|werf|roll|schmeiß|schüttel|dreh) [den] würfel"
          - "[(<could_you>|ich will)] [den] würfel (werfen|rollen|schmeißen)"
          - "(ich (würfle|würfel|würfele)|(würfle|würfel) ich|würfelst du [für mich])"
          - "(ich bin [(jetzt|wieder)] dran|jetzt bin ich [(wieder|aber)] dran|[ich] bin dran mit würfeln)"
          - "{player} ((will|möchte) würfeln|würfelt|sagt würfeln)"
          - "(würfel|würfle) [mir] [<yakari_a>] {yakari_symbol:wish}"
  # A child who has just been called needs no more than this.
  eager:
    means: roll_die
    data:
      - sentences:
          - "(<again>|ich|los|ja|weiter|bereit|werfen|wirf|rollen|mach du)"
          - "(ich (dran|<again>|machen)|bin dran|[ich] (will|darf) <again>|[ich] bin (bereit|so weit|soweit)|ich bin an der reihe|mein (zug|wurf)|(los|auf) geht es)"
          - "((auf die plätze|achtung) fertig|eins zwei drei) (los|würfeln)"
          - "[(ich|ich will|will|auch|<again>)] <yakari_wüffeln>"

  symbol:
    data:
      - sentences:
          - "{yakari_symbol:symbol}"
          - "ich habe eine {yakari_symbol:symbol}"
          - "das ist eine {yakari_symbol:symbol}"
          - "[<yakari_got>] [<yakari_anew>] [<yakari_a>] {yakari_symbol:symbol} [(gewürfelt|gekriegt|[ist] oben|liegt oben|[schon] wieder|juhu|hurra)]"
          - "{player} hat [<yakari_anew>] [<yakari_a>] {yakari_symbol:symbol} [gewürfelt]"
          - "[<no_word>] (nicht [<yakari_a>]|kein|keine|keinen) {yakari_symbol:mistaken} [(sondern|<yakari_got>)] [<yakari_a>] {yakari_symbol:symbol}"
          - "[<yakari_got>] [<yakari_a>] {yakari_symbol:symbol} [und] (nicht [<yakari_a>]|kein|keine|keinen) {yakari_symbol:mistaken}"
          - "[<yakari_a>] {yakari_symbol:first} (nein|nee|nein warte|quatsch|ich meine) [<yakari_got>] [<yakari_a>] {yakari_symbol:symbol}"
  # What else a picture looks like to a child, or its name sounds like.
  likeness:
    means: symbol
    data:
      - sentences: ["[<yakari_got>] [<yakari_anew>] [<yakari_a>] {yakari_likeness:symbol} [gewürfelt]"]

  choose_piece:
    data:
      - sentences:
          - "[<yakari_take>] [<yakari_the>] {yakari_rank:piece} [<yakari_piece>] [<yakari_taken>]"
          - "[<yakari_take>] <yakari_the> [<yakari_piece>] (auf der|auf dem|bei der|beim|von der|vom|auf) {yakari_symbol:symbol}"
          - "[<yakari_take>] <yakari_the> {yakari_rank:piece} [<yakari_piece>] auf [(der|dem)] {yakari_symbol:symbol}"
      - sentences:
          - "[<yakari_take>] (eine|ein|einen|ne|die|das|den|der) <yakari_new> [<yakari_piece>] [(<yakari_taken>|<yakari_out>)]"
          - "[<yakari_take>] <yakari_new> [<yakari_piece>] [<yakari_out>]"
          - "[<yakari_take>] noch (eine|eins|einen|ein) [<yakari_piece>] [<yakari_out>]"
          - "[<yakari_take>] [(eine|eins|einen|ein)] [<yakari_piece>] <yakari_out>"
        slots: {piece: new}
      - sentences: ["[<yakari_take>] [<yakari_the> [<yakari_piece>]] [(da|ganz)] (vorne|vorn)"]
        slots: {piece: front}
      - sentences: ["[<yakari_take>] [<yakari_the> [<yakari_piece>]] [(da|ganz)] hinten"]
        slots: {piece: back}
      - sentences:
          - "((such|suche|wähl|wähle) [du] aus|(entscheide|entscheid|sag|mach) du|du (darfst|sollst) aussuchen)"
          - "([ist] [mir] egal [welche]|irgendeine|[ich] weiß [es] nicht|weiß ich nicht|keine ahnung)"
        slots: {piece: any}

  where_piece:
    data:
      - sentences:
          - "wo (ist|steht|sind|stehen|war|stand) (meine|mein|<yakari_owners>) (<yakari_piece>|figuren|pferde)"
          - "wo (bin|stehe|steh|war|stand) ich"
          - "welche farbe (habe ich|bin ich|hat {player}|ist {player})"
          - "wo (ist|steht) ([(der|die)] {player}|meins|meine|meiner|{yakari_colour:colour})"
          - "(wo (muss|soll) ich hin|wohin (muss|soll) ich)"
          - "(mein|meine|<yakari_owners>) <yakari_piece> ist (umgefallen|runtergefallen|umgekippt|weg)"
        metadata: {about: speaker}
      - sentences: ["wo (stehen|sind) (alle|[alle] [die] figuren)"]
        slots: {everyone: true}

  who_leads:
    data:
      - sentences:
          - "wer (ist|liegt) [gerade] (vorne|vorn|erster|erste|in führung|am weitesten)"
          - "wer (gewinnt|führt|hat gewonnen) [gerade]"
          - "((bin ich|ist {player}) (vorne|vorn|erster|erste)|gewinne ich|wie steht es)"

  # On an untracked board, the players say what the host cannot see.
  piece_home:
    data:
      - sentences:
          - "<yakari_whose> ist [jetzt] (<yakari_home> [angekommen]|angekommen)"
          - "(ich bin|bin) [jetzt] (<yakari_home> [angekommen]|angekommen)"
          - "(ich habe|{player} hat) [jetzt] [noch] (eine|eins|einen|ein) [<yakari_piece>] (<yakari_home>|drin|(ins (haus|ziel)|nach hause) gebracht)"
        metadata: {about: speaker}
      - sentences:
          - "({player}|{yakari_colour:colour}) (hat [das (rennen|spiel)] gewonnen|ist [(der|die)] (sieger|siegerin|gewinner|gewinnerin))"
          - "ich (habe gewonnen|bin [(der|die)] (sieger|siegerin|gewinner|gewinnerin))"
          - "({player} hat|ich habe) alle [figuren] (<yakari_home>|drin)"
          - "gewonnen [hat {player}]"
        slots: {all: true}
        metadata: {about: speaker}
      - sentences: ["yakari hat gewonnen"]
        slots: {all: true, rival: true}
      - sentences: ["(yakari|yakaris <yakari_piece>) ist <yakari_home>"]
        slots: {rival: true}

  piece_back:
    data:
      - sentences:
          - "<yakari_whose> (muss|musste) [wieder] (zurück [<yakari_to_start>]|<yakari_to_start> [zurück])"
          - "(ich wurde|ich bin|<yakari_whose> (wurde|ist)) <yakari_thrown> [worden]"
          - "(ich habe|{player:mover} hat) [(den|die)] ({player}|<yakari_owners> <yakari_piece>) <yakari_thrown>"
          - "({player:mover}|er|sie) hat (mich|(mein|meine|meinen) <yakari_piece>) <yakari_thrown>"
          - "ich (muss|musste) [wieder] (zurück [<yakari_to_start>]|<yakari_to_start> [zurück])"
        metadata: {about: speaker}

  choose_colour:
    data:
      - sentences:
          - "{player} (nimmt|hat|ist|spielt [mit]|will|möchte|kriegt|bekommt) {yakari_colour:colour} [(sein|haben)]"
          - "(ich nehme|ich will|ich möchte|ich bin|(kann|darf) ich) {yakari_colour:colour} [(sein|haben)]"
          - "{yakari_colour:colour} für {player}"
        metadata: {about: speaker}

  my_colour:
    data:
      - sentences:
          - "[(ich (nehme|nehm|will|möchte|mag|bin|habe)|(er|sie) (nimmt|will|hat|ist))] [(die|das|den)] {yakari_colour:colour} [(sein|haben)]"

  complain:
    data:
      - sentences:
          - "[(das|du) (ist|bist)] [(so|voll)] (unfair|nicht fair|ungerecht)"
          - "das ist [(so|voll)] gemein"
          - "(ich (gewinne nie|verliere immer|will nicht verlieren)|immer verliere ich|nie (gewinne ich|kriege ich yakari))"
        slots: {feeling: unfair}
      - sentences:
          - "([(der|die)] {player}|er|sie|jemand) (schummelt|mogelt|hat (geschummelt|gemogelt)|ist zu weit (gegangen|gezogen))"
          - "(du (schummelst|mogelst)|(du hast|das ist) (geschummelt|gemogelt))"
        slots: {feeling: cheated}
      - sentences:
          - "[(mir|uns|das|es|das spiel|{player}) ist] [(so|voll)] langweilig"
          - "(das|es|das spiel) dauert [(so|zu|viel zu)] (lange|lang|ewig)"
          - "(das spiel ist (doof|blöd)|ich mag das spiel nicht)"
        slots: {feeling: bored}
  scared:
    data:
      - sentences:
          - "(ich habe|habe|wir haben|({player}|er|sie) hat) [(so|ein bisschen)] angst [vor (dem <yakari_fright>|der geschichte)]"
          - "(ich fürchte mich|{player} fürchtet sich|das macht mir angst)"
          - "(das|die geschichte|der <yakari_fright>) ist [mir] [(so|zu)] (gruselig|unheimlich)"
          - "ich mag (den <yakari_fright>|die geschichte) nicht"
          - "[erzähl] eine (schöne|liebe|sanftere) geschichte"
  ask_picture:
    data:
      - sentences:
          - "was ist [denn] (eine|ein|ne|die|der|das) {yakari_symbol:picture}"
          - "wie sieht [<yakari_a>] {yakari_symbol:picture} aus"
          - "(welches|welche|welches bild) ist [<yakari_a>] {yakari_symbol:picture}"
          - "wo ist [denn] (die|der|das) {yakari_symbol:picture}"
          - "ich weiß nicht was <yakari_a> {yakari_symbol:picture} ist"
      - sentences: ["wer ist [(denn|eigentlich)] ([der] yakari|der junge)", "was ist yakari"]
        slots: {picture: yakari}
  choose_animal:
    data:
      - sentences:
          - "(ich (will|möchte|nehme|bin)|(darf|kann) ich) [(aber|lieber)] <yakari_a> {yakari_animal:animal} [(sein|haben)]"
          - "{player} (will|möchte|nimmt|ist) [(aber|lieber)] <yakari_a> {yakari_animal:animal} [(sein|haben)]"
        metadata: {about: speaker}
      - sentences: ["(ich (will|möchte)|darf ich|{player} (will|möchte)) <yakari_a> <yakari_other_animal> sein"]
        slots: {animal: other}
  finish_sooner:
    data:
      - sentences:
          - "[(wir (spielen|machen)|noch)] [(eine|die)] letzte runde"
          - "[<lets>] (früher|eher) (aufhören|schluss machen)"
          - "(mach das (spiel|rennen) kürzer|(<lets>|<could_you>) das (spiel|rennen) (abkürzen|kürzer machen))"

  swap_colours:
    data:
      - sentences: ["{player} und {player} tauschen [die] (farben|farbe)"]

  yakari_option:
    data:
      - sentences:
          - "<yakari_they_are> [noch] (ganz klein|kleinkinder)"
          - "(er|sie) ist [noch] (ganz klein|ein kleinkind)"
          - "[wir spielen] das spiel für die kleinsten"
        slots: {preset: toddler}
      - sentences: ["<yakari_aged> [[<yakari_aged_too>] [und] <yakari_aged_too>]"]
      - sentences:
          - "<yakari_they_are> [noch] klein"
          - "[wir spielen] das (spiel für die kleinen|(kurze|leichte|einfache) spiel)"
        slots: {preset: little}
      - sentences:
          - "<yakari_they_are> [(schon|jetzt)] (groß|größer|älter|nicht [mehr] klein)"
          - "[wir spielen] das (spiel für die großen|(große|ganze|normale|richtige) spiel)"
        slots: {preset: printed}
      - sentences: ["(wir (haben|nehmen) (die|unsere)|[wir spielen] mit (der|unserer)) <yakari_box>"]
        slots: {box: true}
      - sentences:
          - "(wir haben keine|[wir spielen] ohne|keine) <yakari_box>"
          - "wir (haben|nehmen) (das (ausgedruckte|gedruckte)|dein) (brett|spielbrett)"
        slots: {box: false}
      - sentences:
          - "wir würfeln (selbst|selber)"
          - "(wir (haben|nehmen) (einen|unseren) [(eigenen|echten)]|[wir spielen] mit (unserem|einem echten)) würfel"
        slots: {die: real}
      - sentences: ["nimm deinen würfel", "(du würfelst|würfel du) für (uns|alle)", "wir haben keinen würfel"]
        slots: {die: host}
      - sentences: ["(such du|du suchst) die figuren aus"]
        slots: {choose: auto}
      - sentences: ["wir suchen die figuren [(selbst|selber)] aus"]
        slots: {choose: ask}
      - sentences: ["[wir spielen] (mit (überspringen|drüberspringen)|ohne <yakari_throwing>)"]
        slots: {jump_over: true}
      - sentences: ["[wir spielen] (mit <yakari_throwing>|ohne (überspringen|drüberspringen))"]
        slots: {jump_over: false}
      - sentences:
          - "[wir spielen] (mit [nur]|jeder [nur]|je|nur) {yakari_count:pieces} (figuren|figur)"
          - "{yakari_count:pieces} (figuren|figur) (für (jeden|jedes kind)|pro kind)"
      - sentences:
          - "wir haben [nur] [noch] {yakari_minutes:minutes} minuten [zeit]"
          - "(nur noch|noch|nur) {yakari_minutes:minutes} minuten"
          - "in {yakari_minutes:minutes} minuten (gibt es (essen|abendbrot)|ist schluss|müssen wir los|geht es ins bett)"
          - "wir spielen [nur] {yakari_minutes:minutes} minuten"
      - sentences: ["wir haben (viel|genug) zeit", "ohne zeitlimit"]
        slots: {minutes: 0}
      - sentences: ["wir haben eine halbe stunde [zeit]"]
        slots: {minutes: 30}

  # A child's need for a break.
  pause:
    data:
      - sentences:
          - "(warte [auf mich]|wartet [auf mich]|warten|stopp|halt|[halt] stopp|einen (moment|augenblick)|[ich] bin noch nicht (fertig|so weit|soweit))"
          - "[ich] [muss] <yakari_potty> [machen]"
          - "({player}|er|sie) muss [mal] [[(aufs|auf die|auf|zur)] <yakari_potty>]"
          - "(ich habe|{player} hat) (durst|hunger)"
          - "(ich (will|möchte|muss)|{player} (will|möchte|muss)) [(was|etwas)] trinken"
  back_again:
    data:
      - sentences: ["[(ich will|darf ich|ich)] [wieder] (würfeln|würfel|<yakari_wüffeln>)", "ich bin dran"]
  ages:
    data:
      - sentences:
          - "[(<yes_word>|<no_word>)] [<yakari_who_is>] [(erst|schon|fast|gerade)] {yakari_age:age} [<yakari_years>] [[[<yakari_who_is>] {yakari_age:age}] [und] [<yakari_who_is>] {yakari_age:age} [<yakari_years>]]"
      - sentences: ["[(<yes_word>|<no_word>)] ([(<yakari_they_are>|die sind|sind)] (beide|alle)|(beide|alle) sind) [(erst|schon)] {yakari_age:age} [<yakari_years>]"]
        slots: {all: true}
  so_little:
    means: "yes"
    data:
      - sentences: ["[<yes_word>] [(die sind|<yakari_they_are>)] [(beide|alle)] [noch] ([(sehr|ziemlich)] klein|jung|im kindergarten|in der kita|kindergartenkinder|unter fünf)", "[<yes_word>] sind sie"]
  not_little:
    means: "no"
    data:
      - sentences:
          - "[<no_word>] [(ich bin|(er|sie) ist|die sind)] [schon] (groß|nicht [mehr] klein|kein baby [mehr]|ein schulkind|nicht wirklich)"
          - "[<no_word>] [<yakari_they_are>] [(beide|alle)] [schon] (über fünf|schulkinder|in der schule)"

lists:
  game:
    values:
      - {in: "(yakari [wettlaufspiel]|[das] yakari (spiel|rennen)|[das] (wettlaufspiel|kinderspiel|würfelspiel|brettspiel)|das [spiel] (für [die] kinder|mit dem (pferd|pony|würfel)))", out: yakari}
  yakari_symbol:
    values:
      - {in: "(yakari|jakari)", out: yakari}
      - {in: "(kreis|ball|ring|rund|kringel)", out: circle}
      - {in: sonne, out: sun}
      - {in: "(welle|wellen|wasser|fluss)", out: wave}
      - {in: "(feder|blatt)", out: feather}
      - {in: "(viereck|quadrat|kästchen|kasten|rechteck)", out: square}
  yakari_likeness:
    values:
      - {in: "((der|ein) (junge|mann)|(den|einen) (jungen|mann)|indianer|indianerjunge[n]|gesicht|kopf|kari|akari|yaki|yaka|(y|j)a(kali|tari|tali|kai|kaji|kawi)|kali)", out: yakari}
      - {in: "((das|der|den) runde[n] [ding]|[was] rundes|mond|punkt|kugel|kuller|rad|reifen|kleis|keis|teis|tleis|treis|kweis|kreisch|kreith)", out: circle}
      - {in: "(sonnenschein|stern|donne|tonne|onne|schonne|thonne|zonne|ssonne|sonni|sonna|sonnä)", out: sun}
      - {in: "(meer|see|bach|schlange|wella|welli|belle|elle|wewe|wewwe|wejje|walle|wassa)", out: wave}
      - {in: "(fedda|feda|fedder|fedär|fäda|fehda|feeda|deda|peda|weda|eder|federn|vogelfeder|adlerfeder)", out: feather}
      - {in: "(kiste|klotz|fenster|eckig|eckige[s]|ecke|vier eck|(v|f|d|p|b|w)(ie|i)[(r|a|l|j)]e(ck|tt|t|k)|kadrat|kwadrat|drat)", out: square}
  yakari_age:
    values:
      - {in: "zwei[einhalb]", out: 2}
      - {in: "(drei[einhalb]|dlei|dei)", out: 3}
      - {in: "vier[einhalb]", out: 4}
      - {in: "fünf[einhalb]", out: 5}
      - {in: "sechs[einhalb]", out: 6}
      - {in: "sieben[einhalb]", out: 7}
      - {in: acht, out: 8}
      - {in: neun, out: 9}
      - {in: zehn, out: 10}
  yakari_minutes:
    range: {from: 2, to: 30}
  yakari_animal:
    values:
      - {in: "(pony|pferd|pferdchen)", out: pony}
      - {in: biber, out: beaver}
      - {in: "(hase|hasen|häschen|kaninchen)", out: rabbit}
      - {in: eule, out: owl}
  yakari_rank:
    values:
      - {in: "(vordere|vorderste|vordre|erste|alte)[(n|r|s)]", out: front}
      - {in: "(zweite|mittlere)[(n|r|s)]", out: second}
      - {in: "dritte[(n|r|s)]", out: third}
      - {in: "(hintere|hinterste|letzte)[(n|r|s)]", out: back}
  yakari_colour:
    values:
      - {in: "rot[(e|en)]", out: red}
      - {in: "blau[(e|en)]", out: blue}
      - {in: "gelb[(e|en)]", out: yellow}
      - {in: "grün[(e|en)]", out: green}
      - {in: "orange[n]", out: orange}
      - {in: "(lila|violett)", out: purple}
      - {in: "(rosa|pink)", out: pink}
      - {in: "braun[(e|en)]", out: brown}
      - {in: "schwarz[(e|en)]", out: black}
      - {in: "weiß[(e|en)]", out: white}
  yakari_count:
    values:
      - {in: "(eine|einer|eins)", out: 1}
      - {in: zwei, out: 2}
      - {in: drei, out: 3}
      - {in: vier, out: 4}
      - {in: fünf, out: 5}

expansion_rules:
  yakari_a: "(eine|ein|einen|ne|n|die|der|das|den)"
  yakari_the: "(die|das|den|der|meine|mein|meinen|mit (der|dem|meiner|meinem))"
  yakari_got: "(ich habe|habe|ich|(das|es|da|oben) ist|ist (eine|ein|ne)|das war|(er|sie) hat|wir haben|ich sehe)"
  yakari_anew: "([schon] wieder|<again>|noch|auch|nur)"
  yakari_shown: "((ich habe|<start> habe|habe ich)|({player}|er|sie) hat|(das|es|da|oben|bei (mir|{player})) (ist|liegt)|es kam|ich (sehe|glaub|glaube)|zeigt) [(jetzt|diesmal|<yakari_anew>)] [so] [<yakari_a>] [<yakari_pretty>]"
  yakari_pretty: "(kleine|gelbe|blaue|rote|schöne|große)[(n|r|s)]"
  yakari_wishing: "(will|möchte|brauche|brauchst|braucht|wünsche|hoffentlich|hoffe|bitte|komm|los|muss|musst|soll|fehlt|gib|wenn|hätte)"
  yakari_wüffeln: "(wüffeln|wüffel|wüfeln|wüfel|wüffen|wüfen|würfen|würfe|würfln|würfön|würpeln|wirfeln|wiffeln|wörfeln|wöffeln|wurfeln|wuffeln|wüafeln|wüaffeln|wüfln|füffeln|fürfeln|büffeln|bürfeln|ürfeln|üffeln|würfeli|würfelchen)"
  yakari_take: "((ich|wir) (nehme|nehm|nehmen|will|möchte|ziehe|zieh|gehe|geh)|(er|sie) (nimmt|will|möchte)|nimm|zieh|will|lieber)"
  yakari_taken: "(nehmen|ziehen|laufen|gehen|weiter|soll (gehen|laufen|weiter))"
  yakari_new: "(neue|neues|neuen|neuer|neu)"
  yakari_out: "(raus|rausholen|rausstellen|raussetzen|rausnehmen|einsetzen|reinstellen|reinbringen|reinsetzen)"
  yakari_piece: "(figur|spielfigur|pferd|pferdchen|pferdi|pony|hase|hasen|häschen|biber|eule|tier|männchen|reiter|stein|spielstein|püppchen)"
  yakari_fright: "(wolf|bär|bären|wald|wind)"
  yakari_other_animal: "(hund|katze|bär|fuchs|löwe|tiger|wolf|frosch|ente|maus|adler|elefant|dino|drache|einhorn)"
  yakari_owners: "{player}[(s|'s)]"
  yakari_whose: "([(der|die)] {player}|(<yakari_owners>|mein|meine) <yakari_piece>|(eine figur|eine|eins|einer) von ({player}|mir|meinen)|eine figur|{yakari_colour:colour})"
  yakari_home: "(im haus|im ziel|am ziel|zu hause|zuhause|daheim|im häuschen)"
  yakari_to_start: "(zum|an den|auf den|auf|ans) (start|anfang)"
  yakari_thrown: "(rausgeworfen|rausgeschmissen|rausgeflogen|rausgekickt|rausgehauen|geschmissen|geschlagen|zurückgeschickt|heimgeschickt)"
  yakari_throwing: "(rauswerfen|rausschmeißen|schmeißen|schlagen)"
  yakari_box: "[yakari] (schachtel|box|packung)"
  yakari_potty: "(<toilet>|aa|a a|kacki|kacken|pippi|klöchen|pipi machen|pieseln|bieseln|pischern|strullern|pullan|tolette|tlo)"
  yakari_they_are: "(wir|sie|die kinder) sind"
  yakari_who_is: "(ich bin|(er|sie|die|der|{player}|(der|die) (kleine|kleinste|jüngste|große|älteste|andere)) [(ist|wird)]|<yakari_they_are>|die sind)"
  yakari_years: "(jahre [alt]|einhalb)"
  yakari_aged: "[(der|die)] {player} ist [(erst|schon)] {yakari_age:age} [<yakari_years>]"
  yakari_aged_too: "[(der|die)] {player} [ist] {yakari_age:age} [<yakari_years>]"

# intents/en/common.yaml explains these. A clue that makes a move bears few stray words, and one
# that could be talk asks first.
clues:
  roll_die:
    - needs: ["(würfeln|weiterwürfeln|loswürfeln|würfle|würfele|würfelst du|lass [ihn] rollen|würfel rollen [lassen]|<yakari_wüffeln>|<start> [(du|ich|{player})] würfel|(wirf|werf|roll|schmeiß|schüttel|schubs|dreh|mach) [du] [(mal|doch|bitte|jetzt)] [den] würfel|würfel [(für mich|<again>)] (werfen|rollen|machen|schmeißen)|(einen|ein|mein|meinen) wurf|(wirf|werfen) [(mal|du)] für)"]
      takes: ["für {player}", "(sie|er) (sagt|würde)", "(tu|tue|tun|lassen|rollen|selber|selbst|feste|fest|doll|toll|schön|einmal|bereit|reihe|kleine|kleinen|zeit)", "[(mir|uns)] <yakari_a> {yakari_symbol:wish}", "[ganz] (hoch|weit|stark|große|großen)", "(sollst|darfst)"]
      unless: "(wer|wo|was|wie|wann|warum|immer|musst|muss|sagen|man|erst|gleich|nachher|später|danach|dann darfst|schon|ist|liegt|beim|zum|vom|am|gut|besser|aber|alleine|soll ich|für dich|lass [(die|den)] {player}|{player} (darf|soll|kann)|darfst [(jetzt|auch|noch)] würfeln|willst du|dein|deinen|weg|her)"
    - {needs: ["<start> (würfeln|würfel [mal]|würfle|<yakari_wüffeln>|ich (will|möchte) [jetzt] würfeln) <end>"], unless: "(sag|sagen|sagt|gesagt|heißt|nicht|wer|wo|was|musst|man)"}
    - {likely: true, takes: ["für {player}"]}
  eager:
    - {needs: ["<start> (ich bin [(jetzt|wieder|aber|doch|endlich)] [(jetzt|wieder)] (dran|an der reihe)|jetzt (bin|darf|komme) [aber] ich|ich darf jetzt|darf ich jetzt|mach [(du|mal)] für mich) <end>"], unless: "(nicht|nein|nach|gleich|wann|wer|dass|{player})"}
    - {needs: ["<start> (ich (will|möchte) [(jetzt|auch)] [mal]|lass mich mal|darf ich [mal]) <end>"], unless: "(nicht|nein|dass|{player})", ask: true}
  likeness:
    - needs: ["<yakari_shown> {yakari_symbol:symbol} [(ding|bild|da|drauf|oben|geworden|erwischt|gewürfelt|geworfen|gekriegt|bekommen|diesmal)] <end>"]
      takes: ["(bei {player}|{player})", "(würfel|juhu|hurra|yay|jippie|guck|schau)"]
      unless: "(<yakari_wishing>|wo|wer|was|warum|<start> (ist|hast|hat) (das|es|du|er|sie)|hatte|vorhin|eben|letztes|draußen|mag|liebe|lieblings|trinken|glas|mein|meine|meinem|dein|deine|zur|zum|nächste|nächsten|heißt|wie|immer|oder|fernsehen|{yakari_symbol} [(und|nein)] [<yakari_a>] {yakari_symbol})"
    - needs: ["<start> [<yakari_a>] [<yakari_pretty>] {yakari_symbol:symbol} (ist (oben|es|das|da|drauf|dran|gekommen)|liegt oben|habe ich [gewürfelt]|ding|bild|gewürfelt) <end>"]
      unless: "(<yakari_wishing>|wo|wer|was|vorhin|oder)"
    - needs: ["<start> ([<yakari_a>] <yakari_pretty>|so <yakari_a>|(das|der|die) (mit|wie) (dem|der|den|<yakari_a>)) ({yakari_symbol:symbol}|{yakari_likeness:symbol}) <end>"]
      unless: "(<yakari_wishing>|wo|wer|was|vorhin|oder)"
    - needs: ["(juhu|hurra|yay|jippie|jaa|guck [mal]|schau [mal]|oh nein|schade) [<yakari_anew>] [<yakari_a>] {yakari_symbol:symbol} <end>"]
      unless: "(<yakari_wishing>|draußen)"
    - needs: ["<yakari_shown> {yakari_likeness:symbol} [(ding|bild|da|drauf|oben|gewürfelt|gekriegt)] <end>"]
      takes: ["{player}", "(würfel|juhu|hurra|yay|jippie)"]
      unless: "(<yakari_wishing>|wo|wer|was|warum|hatte|draußen|mein|meine|dein|deine|aua|weh|oder)"
    - {likely: true, needs: ["({yakari_symbol:symbol}|{yakari_likeness:symbol})"], takes: ["{player}"], ask: true}
  choose_piece:
    - {needs: ["(<yakari_new> (<yakari_piece>|<end>|soll|darf|nehmen|holen|rein|ein|raus|<yakari_out>|ins spiel|aufs)|(eine|eins|einen|die|das) (vom|aus dem|am) (start|stall)|(<yakari_piece>|eine|eins|einen) <yakari_out>|noch (ein|eine|einen) <yakari_piece>)"], takes: ["(<yakari_piece>|<yakari_out>)", "(nehme|nehm|nehmen|nimmt|setzen|hol|hole|holen|stell|stelle|setz|setze|bring|sagt)", "(rein|brett|feld)"], unless: "(welche|welches|wer|wo|was|oder|neues spiel|ist neu|sind neu|habe|hat|würde)", slots: {piece: new}}
    - {needs: ["(vorne|vorn|vone|am weitesten|schon (läuft|draußen|unterwegs|drauf|steht)|auf dem (brett|weg|feld)|andere[n] weiter|(weiterlaufen|weiterziehen|weitergehen|weiterreiten))"], takes: ["<yakari_piece>", "(nehme|nehm|nehmen|nimmt|ziehen|laufen|steht|sagt)"], unless: "(welche|wer|wo|oder|bin|bist|{player} (ist|liegt)|von vorne|nach vorne|<yakari_new>)", slots: {piece: front}}
    - {needs: ["(hinten|dahinter)"], takes: ["<yakari_piece>", "(nehme|nehm|nehmen|nimmt|ziehen|laufen|steht|sagt)"], unless: "(welche|wer|wo|oder|bin|bist|{player} (ist|liegt)|nach hinten|von hinten)", slots: {piece: back}}
    - {needs: ["(du (suchst|darfst|sollst|kannst) [(eine|für mich)] (aus|aussuchen|entscheiden)|such du [(eine|für mich)] aus|mir egal|kann mich nicht entscheiden)"], slots: {piece: any}}
    - {likely: true, needs: ["(<yakari_new>|noch (ein|eine|einen|einer|eins)|frisches|start|stall)"], slots: {piece: new}, ask: true}
    - {likely: true, needs: ["{yakari_rank:piece}"], ask: true}
    - {likely: true, needs: ["(vorne|vorn|weiter|gleichen|selben|schon|brett|schnelle[n])"], slots: {piece: front}, ask: true}
  pause:
    - needs: ["((muss|müssen|muss mal|will|möchte|gehe|geh|geht|gehen|darf ich|kann ich|ist|sitzt) [(ich|{player})] [(mal|noch|jetzt|aber|auch|erst|schon wieder|nochmal)] [(ganz|so|mal)] [(dringend|doll|schnell|kurz|nötig|eben)] [mal] (aufs|auf [(die|das|dem|der|den)]|zur|zum) <yakari_potty>|(muss|müssen|ich|{player}) [(ich|{player})] [(mal|noch|jetzt|aber|auch|erst|schon wieder)] [(ganz|so)] [(dringend|doll|schnell|kurz|nötig)] [mal] (<yakari_potty>|groß <end>|klein <end>)|<yakari_potty> (kommt|muss)|(ich|{player}|er|sie|kleine) muss [(auch|aber|ganz)] [(dringend|doll|nötig)] mal [(ganz|eben)] [(dringend|doll|nötig|kurz|schnell)] [wohin] <end>|für kleine (mädchen|jungs|jungen) <end>|ich muss [(ganz|so)] [ganz] (dringend|nötig|doll) <end>|(ich|wir) (geh|gehe|gehen) [mal] [(kurz|schnell|eben)] <yakari_potty>|<start> (pipi|kacka|kaka|klo) [(pipi|kacka|kaka)] (schnell|machen) <end>|in die hose|hose [ist] nass|eingepullert|(neue|frische) windel|windel (wechseln|ist voll|voll)|wickeln|gewickelt werden)"]
      unless: "(nicht|kein|keine|musst|wer|jemand|gestern|vorhin|war|hund|katze|pferd|pony|baby|puppe|teddy|oma|opa|papa (ist|muss|geht)|mama (ist|muss|geht)|nachher|später|danach|wenn|gesagt)"
      urgent: true
    - needs: ["((ich habe|habe|ich|{player} hat|(er|sie) hat) [(so|aber|jetzt|auch|ganz)] [(einen|doll|dollen|großen|viel)] (durst|hunger|duast|bauchweh|bauchschmerzen)|ich bin [(so|ganz)] (durstig|hungrig)|(ich (will|möchte|muss|brauch|brauche|hol|hole)|{player} (will|möchte|muss|braucht|holt)|wir (holen|müssen)) [(mir|sich|uns)] [(erst|jetzt|noch|mal|nur)] [(mal|kurz|schnell)] ([(was|etwas)] [zu] (trinken|essen)|mein trinken|ein (taschentuch|pflaster)|[(die|meine)] (nase putzen|hände waschen))|wir putzen [(kurz|schnell)] die nase|(mir tut der|mein) bauch [tut] weh|(hat sich|habe mir|habe mich) [(den kopf|das knie)] (gestoßen|wehgetan|weh getan)|{player} weint|(bin|komm|komme|sind) gleich (wieder|zurück)|(warte|wartet|warten) [mal] auf (mich|{player})|nicht ohne mich)"]
      unless: "(kein|keinen|nicht (durstig|hungrig)|gestern|vorhin|nachher|später|danach|wenn|pferd|pony|teddy|hund|katze|gesagt|gehabt|immer)"
      urgent: true
    - {needs: ["(aua|auaa|autsch|wehweh|<pain>|blutet|geklemmt)"], unless: "((nicht|kein|nichts|gar nicht) [mehr] (<pain>|aua)|gestern|oh weh|pferd|pony|frosch|teddy|puppe|yakari|(dem|der|sein|ihr) (hase|bär|eule|figur))", urgent: true}
    - {needs: ["(dringend|ganz schnell|ganz doll|nötig)", "<yakari_potty>"], unless: "(nicht|musst|wer|hund|katze|pferd|baby|puppe)", urgent: true}
    - {needs: ["<start> (noch nicht|nicht) (weitermachen|weiterspielen|weiter|ohne mich)"]}
    - {needs: ["<start> (warte|wartet|warten|stopp|halt|<a_moment>) [(mal|bitte|noch)] [(kurz|eben)] <end>", "(ich|wir|{player}) (muss|müssen|hol|hole|holen|holt|brauche|braucht|brauchen|komme|gehe|geht|trinke|trinkt)"], unless: "(würfeln|dran|{yakari_symbol}|überlegen)"}
    - {needs: ["(ich (will|möchte|brauche)|(kann|darf) ich) [(kurz|was|etwas|ein|einen|eine|meine|meinen|mein)] [zu] (trinken|essen|saft|apfelsaft|milch|kakao|keks|kuscheln|ausruhen)"], ask: true}
    - {needs: ["((ich|{player}) (bin|ist) [(so|ganz|voll)] (müde|ausgerutscht)|(mich|sich) (ausruhen|hinlegen|verschluckt|geschnitten|gebissen)|muss <so> verschwinden|(finger|hand|zeh|kopf|knie) <so> (eingeklemmt|angehauen|gestoßen)|(ich brauche|{player} braucht) <so> [(ein|einen|meinen|was)] (wasser|tuch|schnuller|pause)|(kopf|ohren|hals|zahn)(weh|schmerzen)|nase läuft|(saft|becher|milch|kakao) ist <so> (umgekippt|umgefallen|ausgelaufen))"], unless: "(nicht|kein|keine|gestern|vorhin|wenn|pferd|pony|teddy|puppe|hund|katze|hatte)", urgent: true}
    - {likely: true, urgent: true}
  back_again:
    - {needs: ["(würfeln|<yakari_wüffeln>|ich bin dran|hände [sind] gewaschen|fertig mit [dem] (<toilet>|trinken|händewaschen)|[alle] (sitzen|sitzt) wieder|(können|kann) [(jetzt|wieder)] (spielen|losgehen)|wieder (spielen|hier)|können wir wieder|da bin ich [wieder]|da sind wir [wieder]|(habe|hat) [(fertig|schon)] (<toilet> gemacht|getrunken))"], unless: "(gleich|wann|wenn|erst|bist du|hast du|sind (die|deine))"}
  where_piece:
    - {likely: true, takes: ["<yakari_owners>"], about: speaker}
  who_leads:
    - {likely: true}
  repeat:
    - {needs: ["(was|welches bild)", "((habe ich|hat {player}|hast du) [(denn|jetzt|gerade|da)] (gewürfelt|gekriegt|<end>)|hatte ich|soll {player} machen|war (das|es) [<again>])"], takes: ["bild"]}
  piece_home:
    - {needs: ["(<yakari_home>|im stall|ist drin|ins (haus|ziel|häuschen)|angekommen|das ziel erreicht|heimgebracht|nach hause gebracht)", "(bin|ich habe|<yakari_owners>|{yakari_colour:colour}|<yakari_piece>|meins|meiner|meinen|eins|einer)"], takes: ["(<yakari_owners>|{yakari_colour:colour})", "<yakari_piece>", "(gebracht|geschafft|gekommen|angekommen|gelaufen|gelandet|steht|drin)", "(erste|zweite|dritte|nächste)[(s|r|n)]"], unless: "(wer|wo|wie|wann|will|möchte|muss|gleich|bald|noch nicht|alle|oma|opa|mama ist|papa ist|(zu hause|zuhause|daheim) (habe|haben|ist|auch|ein|eine|einen)|habe [auch] (ein|eine|einen) <yakari_piece> (zu hause|zuhause|daheim))", about: speaker}
    - {needs: ["{player}", "(gewonnen|sieger|siegerin|alle [(vier|drei)] [(figuren|pferde)] [sind] (<yakari_home>|drin))"], unless: "(wer|letztes|letzten)", slots: {all: true}, ask: true}
    - {likely: true, takes: ["<yakari_owners>"], about: speaker}
  piece_back:
    - {likely: true, needs: ["(ich habe|{player:mover} hat) <so> [(den|die)] <yakari_owners>"]}
    - {likely: true, needs: ["{player:mover} hat <so> (mich|mein|meine|meinen)"], about: speaker}
    - {likely: true, takes: ["<yakari_owners>"], about: speaker}
  complain:
    - {needs: ["(unfair|nicht fair|ungerecht)"], takes: ["(immer|voll|gewinnt)"], unless: "(schummelt|geschummelt|mogelt|gemogelt)", slots: {feeling: unfair}}
    - {needs: ["(schummelt|geschummelt|mogelt|gemogelt)"], takes: ["{player}", "(immer|voll|unfair)"], unless: "(nicht|nie)", slots: {feeling: cheated}}
    - {needs: ["(langweilig|langweile|dauert [mir] (so|zu|viel zu) (lange|lang))"], takes: ["(voll|wird)"], unless: "(nicht|nie)", slots: {feeling: bored}}
  scared:
    - {needs: ["(angst|gruselig|unheimlich|fürchte mich)"], takes: ["{player}", "(<yakari_fright>|geschichte|mama|papa)"], unless: "(keine|nicht|hast du|hatte)"}
  ask_picture:
    - {needs: ["was ist [denn] (eine|ein|ne) {yakari_symbol:picture} <end>"], takes: ["(mama|papa)"]}
  quit:
    - {needs: ["((ich|wir|{player}) (will|mag|möchte|wollen|mögen) [(das|das spiel|jetzt)] nicht mehr [(spielen|weiterspielen)] <end>|<start> ende <end>|(fertig|genug) gespielt|spiel (aus|ausmachen|ist (aus|vorbei|zu ende))|mach [das spiel] aus|räumen [jetzt] (auf|ein))"]}
  my_colour:
    - {needs: ["{yakari_colour:colour}"], takes: ["(figuren|farbe|lieblingsfarbe|nehme|nehm)"], unless: "(nicht|{player}|ich weiß|weiß ich)"}
  ages:
    - {needs: ["(beide|alle|zwillinge) [sind] [(erst|schon|gerade)] {yakari_age:age} [jahre [alt]] [geworden] <end>"], slots: {all: true}}
    - {needs: ["{yakari_age:age}"], takes: ["(jahre|jahren|alt|halb|fast|wird|werde|geworden|jüngste|kleinste|kleine)"], unless: "(figuren|figur|spieler|kinder <end>|uhr|minuten|über|unter|älter als|älteste|große|größte)"}
  so_little:
    - {needs: ["(klein|kleine|jung|winzig|kleinkinder|kindergarten|kindergartenkinder|kindergartenalter|kita|krippe|zwerge|minis|unter (vier|fünf|sechs))"], unless: "(<no_word>|nicht|keine|was|bisschen)"}
    - {needs: ["<start> <yes_word>", "(älteste|große|größte) ist [erst] (drei|vier|fünf)"]}
    - {needs: ["(älteste|größte) ist [erst] (drei|vier|fünf)"], unless: "<no_word>"}
  not_little:
    - {needs: ["(groß|große|größer|älter|schule|schulkind|schulkinder|grundschule|klasse|über fünf|nicht [mehr] [so] klein|kein[e] baby[s])"], takes: ["nicht [mehr]", "kein[e] baby[s]"], unless: "(was|<start> ja|nicht [so] groß|noch nicht)"}
