"""Yogi tables whose cards come in a known order."""

from dataclasses import replace

from tests.support.tables import open_table
from voice_host.dialogue.conversation import Moment
from voice_host.games.yogi import rules
from voice_host.games.yogi.cards import Card

ORANGE = Card("orange", "This card touches your forehead.")
PURPLE = Card("purple", "A hand on ___", suggestions=("your knee", "the table", "your ear"))


def green(number, **traits):
    return Card("green", f"Pose {number}.", **traits)


def blue(number):
    return Card("blue", f"Before drawing, do trick {number}.")


def greens(count):
    return [green(number) for number in range(count)]


def stacked(cards, players="Ana,Ben,Cy", **options):
    table = open_table("yogi", players, **options)
    state = rules.deal(replace(table.conversation.state, deck=tuple(cards)), shuffle=list)
    table.conversation = replace(table.conversation, moments=(Moment(state, 1),))
    table.begin()
    return table


def texts(report, name, where="cards"):
    return [card["text"] for card in report.state[where][name]]


def deck_file(folder, content, name="deck.csv"):
    (folder / name).write_text(content, encoding="utf-8")
    return str(folder / name)
