title: Yogi cards
names: {green: Green, orange: Orange, blue: Blue, purple: Purple}
hints:
  green: Keep it up until the game ends.
  orange: Use this very card, to the end.
  blue: Do it before each of your later draws.
  purple: The player on your right fills the blank.

# The sheet of things to say. A section lists intents, each with its label.
# `examples` fill the templates' lists.
phrases:
  title: "Yogi Guru: things to say"
  advice: Just speak, with no wake word. Many other wordings work too.
  strong: "#7a45bf"
  pale: "#f1e9fb"
  examples:
    player: [Ben, Cy]
    name: [Zoe, Sam]
    game: [Yogi Guru]
    hand_card: [the first card]
    nth: [second]
    card_kind: [purple cards]
    action: [clap twice]
  sections:
    Playing:
      start_game: Begin
      draw_card: Your turn
      player_out: Someone slipped
      give_card: The sadistic variant
      change_filling: Fill a blank again
    The cards:
      list_cards: A player's cards
      explain_card: A card is unclear
      ask_rule: Settle a dispute
      swap_card: A card hurts
      limit_cards: Leave cards out
