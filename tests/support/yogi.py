"""Cards, decks and tables for the tests of Yogi Guru."""

from benchmarks.harness.yogi import ORANGE, PURPLE, green, greens, stacked
from voice_host.games.yogi.cards import Card
from voice_host.language.speech import cue

__all__ = [
    "LEG_CARDS",
    "ORANGE",
    "PURPLE",
    "blue",
    "deck_file",
    "green",
    "greens",
    "stacked",
    "texts",
]

LEG_CARDS = cue("yogi.limit.part", part=cue("yogi.part.legs"))


def blue(number):
    return Card("blue", f"Before drawing, do trick {number}.")


def texts(report, name, where="cards"):
    return [card["text"] for card in report.state[where][name]]


def deck_file(folder, content, name="deck.csv"):
    (folder / name).write_text(content, encoding="utf-8")
    return str(folder / name)
