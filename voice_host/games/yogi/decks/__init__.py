"""Reading decks: the built-in ones, and users' files in any usual format."""
