# Hints for the recognizers. intents/en/hearing.yaml explains each entry.

usual:
  roll_die: [würfeln, ich will würfeln, ich bin dran]
  symbol: [Yakari, Kreis, Sonne, Welle, Feder, Viereck]
  eager: [nochmal, ich, los, ja]
  choose_piece: [die vordere, die hintere, eine neue]

decoys:
  roll_die:
    - "[noch] nicht würfeln"
    - "(ich habe|du hast|hast du|(er|sie|{player}) hat) [schon] gewürfelt"
    - "(sag [mal] würfeln|du musst würfeln [sagen]|(der|mein|dein) würfel)"
    # Calling a child is no roll.
    - "(du bist|{player} ist) dran"
    - "(los|komm|na los|ja|jetzt|und jetzt|okay|weiter) (du|{player})"
    - "{player} (jetzt du|los|weiter)"
    - "ja (ja|mama|papa|oma|opa|schatz|maus|spatz)"
    - "ich auch"
  choose_piece: ["welche (willst|nimmst|möchtest) du (die (vordere|hintere)|eine neue)"]
  # These are for another child.
  pause:
    - "(warte|stopp|halt|moment) [mal] {player}"
    - "{player} (warte|stopp|halt|moment) [mal]"
  resume:
    - "(wenn|sobald) (du|er|sie|alle|{player}) [wieder] (da|zurück|fertig) (bist|ist|sind) [dann] ((spielen|machen) wir|geht es) weiter"
  # A wish for a picture is no roll.
  symbol:
    - "(komm|komm schon|na komm|los|na los|los los|auf geht es|bitte|bitte bitte|jetzt|jetzt aber|jetzt noch|hallo|danke|tschüss|hey|hopp) [(ein|eine|einen)] (yakari|kreis|sonne|welle|feder|viereck)"
    - "[(ein|eine|einen|mehr|noch)] (yakari|kreis|ball|sonne|welle|wasser|feder|viereck) (bitte|komm)"
    - "(noch|auch|ich|mama|papa) wasser"

harmless: [who_leads, where_piece, ask_picture]

sound_alikes:
  yakari: [ja kari, jakari]
  wettlaufspiel: [wettlauf spiel]

trials:
  - {question: yakari.roll, words: Ich will würfeln.}
