# Hints for the recognizers. intents/en/hearing.yaml explains each entry.

usual:
  draw_card: [Karte ziehen, nächste Karte]
  player_out: ["{player} ist raus", ich bin raus]
  swap_card: [tausch die Karte, das tut weh]
  list_cards: ["welche Karten hat {player}"]
  give_card: ["gib {player} die erste Karte", "gib {player} die zweite Karte"]
  choose_variant: [klassisch, sadistisch]
  tell_card: [grün, orange, blau, lila]

decoys:
  draw_card:
    - "(hast du|hat (er|sie|{player})|ich habe|(er|sie|{player}) hat) [schon] eine karte gezogen"
    - "[noch] (keine karte|nicht) ziehen"
    - "(zieh|ich will|ich ziehe) [noch] keine karte"
    - "nächste (woche|runde geht auf mich)"
    - "(das|es) zieht [hier]"
  player_out:
    - "({player} ist|ich bin|wir sind) ([noch] nicht|fast|gleich|nie) raus"
    - "({player}|ich) war [nicht] raus"
    - "(ist {player}|bin ich) [(jetzt|schon)] raus"
  come_back:
    - "(ist {player} [schon]|{player} ist [noch] nicht) (wieder da|zurück)"
  last_round:
    - "(in der letzten runde|die letzte runde (war gut|geht auf mich))"
  back_in:
    - "{player} ist nicht wieder (dabei|drin)"
    - "ist {player} wieder (dabei|drin)"

harmless: [list_cards, read_card, list_all_cards, who_is_in, ask_rule, explain_card, ask_score,
  ask_awards, list_teams, list_seats, list_decks, ask_ideas]

sound_alikes:
  yogi: [jogi, yoga]

likely_free:
  phrase:
    - "[auf] (dein[(e|en|em|er)]|mein[(e|en|em|er)]|{player}s) [(link|recht)(e|en|er|es)] {body_part}"
    - "[auf] (der|die|das|den|dem|dein[(e|en|em|er)]) {thing}"
prompts:
  phrase: Dein Schienbein. Das Kissen. Eine Kerze.

trials:
  - {question: yogi.turn, words: Karte ziehen.}
  - {question: yogi.turn, words: Ben ist raus.}
  - {question: yogi.turn, words: "Wer ist dran?"}
