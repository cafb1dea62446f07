title: "Yakari: board, pieces and die"
part: Part {n} of {of}. Trim the inner edges, and tape the parts together in reading order.
pieces: The pieces
pieces_advice: >-
  Cut along the solid lines, and fold back along the dashed ones.
  Glue the two pale feet on top of each other, and the piece stands up.
die: The die
die_advice: >-
  Cut along the solid lines, fold back along the dashed ones, and glue the flaps inside.
  Stiff paper rolls best.
glue: glue
colours:
  {red: Red, blue: Blue, yellow: Yellow, green: Green, orange: Orange,
   purple: Purple, pink: Pink, brown: Brown, black: Black, white: White}

# The sheet of things to say. A section lists intents, each with its label.
# `examples` fill the templates' lists.
phrases:
  title: "Yakari: things to say"
  advice: A child needs only one word. A grown-up may say any of the rest.
  strong: "#2b7fb8"
  pale: "#e4f3fb"
  examples:
    player: [Mia, Tom]
    name: [Zoe, Sam]
    game: [Yakari]
    yakari_symbol: [sun]
    yakari_colour: [blue]
  sections:
    For the children:
      roll_die: Your turn
      symbol: With a real die
      choose_piece: Pick a piece
      where_piece: Find your piece
      who_leads: The race
    For the grown-ups:
      start_game: Begin
      choose_colour: Colours
      yakari_option: Ways to play
      finish_sooner: Had enough
      piece_home: Home or won (your box)
      piece_back: Back (your box)
