"""Yogi tables whose cards come in a known order."""

from dataclasses import replace

from benchmarks.harness.tables import open_table
from voice_host.dialogue.conversation import Moment
from voice_host.games.yogi import rules
from voice_host.games.yogi.cards import Card

ORANGE = Card("orange", "This card touches your forehead.")
PURPLE = Card("purple", "A hand on ___", suggestions=("your knee", "the table", "your ear"))


def green(number, **traits):
    return Card("green", f"Pose {number}.", **traits)


def greens(count):
    return [green(number) for number in range(count)]


def stacked(cards, players="Ana,Ben,Cy", **options):
    table = open_table("yogi", players, **options)
    state = rules.deal(replace(table.conversation.state, deck=tuple(cards)), shuffle=list)
    table.conversation = replace(table.conversation, moments=(Moment(state, 1),))
    table.begin()
    return table
