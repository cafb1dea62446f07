title: Yogi-Karten
names: {green: Grün, orange: Orange, blue: Blau, purple: Lila}
hints:
  green: Gilt bis zum Ende des Spiels.
  orange: Mit dieser Karte, bis zum Schluss.
  blue: Ab jetzt vor jedem Ziehen.
  purple: Wer rechts sitzt, füllt die Lücke.

# The sheet of things to say. en/sheets.yaml explains the entries.
phrases:
  title: "Yogi Guru: Das könnt ihr sagen"
  advice: Sprecht einfach, ganz ohne Weckwort. Vieles geht auch mit anderen Worten.
  strong: "#7a45bf"
  pale: "#f1e9fb"
  examples:
    player: [Ben, Tom]
    name: [Lena, Max]
    body_part: [Knie]
    game: [Yogi Guru]
    hand_card: [die erste Karte]
    nth: [zweite]
    card_kind: [lila Karten]
    action: [zweimal klatschen]
  sections:
    Spielen:
      start_game: Anfangen
      draw_card: Du bist dran
      player_out: Jemand patzt
      give_card: Sadistisch spielen
      change_filling: Lücke neu füllen
    Die Karten:
      list_cards: Karten anhören
      explain_card: Eine Karte ist unklar
      ask_rule: Streit schlichten
      swap_card: Eine Karte tut weh
      limit_cards: Karten weglassen
