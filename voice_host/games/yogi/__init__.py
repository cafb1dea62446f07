"""Yogi Guru: every card is one more pose to hold, and the last player still holding wins."""

from voice_host.games.yogi.decks.files import load_deck
from voice_host.games.yogi.script import Yogi
from voice_host.language.load import english_lexicon

game = Yogi(load_deck, english_lexicon)
