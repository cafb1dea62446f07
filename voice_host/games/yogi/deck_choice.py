"""Choosing the cards by voice."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.dialogue.questions import PASSING, as_choices
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.decks.files import BUILT_IN
from voice_host.games.yogi.decks.shelf import OWN, Shelf
from voice_host.games.yogi.narration import count
from voice_host.games.yogi.options import BOX, DEFAULT_DECK, Options
from voice_host.kit import Aside, Cue, Question, Request, Setup, Step, Topic
from voice_host.language.meaning import Meaning

DECK = Topic("yogi.setup.deck", ("name_deck", "choose_deck", "own_deck"), PASSING)


def choose(setup: Setup[Options], request: Request, shelf: Shelf) -> Step[Setup[Options]]:
    deck, name = request.slots.get("deck"), request.slots.get("file")
    if deck == "own":
        files = list(shelf.files())
        if not files:
            return Step(setup, (say("setup.deck.none"),))
        if len(files) > 1:
            return _ask(setup, files, say("setup.deck.yours", names=files))
        name = files[0]
    if name:
        decks = (OWN + name, DEFAULT_DECK) if request.slots.get("mixed") else (OWN + name,)
    else:
        decks = BUILT_IN if deck == "both" else (str(deck),)
    chosen = with_decks(setup, decks, shelf)
    if not chosen:
        return Step(setup, (unreadable(decks),))
    if name:
        cards = count(len(chosen.options.cards))
        return Step(chosen, (say("setup.deck.own", deck=called(decks), count=cards),))
    return Step(chosen, (say(f"setup.deck.{deck}"),))


def with_decks(setup: Setup[Options], decks: Sequence[str], shelf: Shelf) -> Setup[Options] | None:
    """A file is read at once, so that no later change to it can harm the game."""
    read = shelf.read(decks) if decks[0].startswith(OWN) else ((), None)
    return read and setup.with_options(deck=tuple(decks), cards=read[0], language=read[1])


def unreadable(decks: Sequence[str]) -> Cue:
    return say("setup.deck.unreadable", deck=called(decks[:1]))


def called(decks: Sequence[str]) -> list[Cue]:
    return [
        say(f"deck.{deck}") if deck in (*BUILT_IN, BOX) else say("deck.own", name=deck[len(OWN) :])
        for deck in decks
    ]


def offer(setup: Setup[Options], shelf: Shelf) -> Step[Setup[Options]]:
    files = list(shelf.files())
    yours = (say("setup.deck.yours", names=files),) if files else ()
    return _ask(setup, files, say("setup.deck.mine", decks=called(BUILT_IN)), *yours)


def _ask(setup: Setup[Options], files: list[str], *cues: Cue) -> Step[Setup[Options]]:
    topic = replace(DECK, keywords=tuple(files))
    asking = Question(topic, say("setup.deck.ask"), choices=(*as_choices(files), *called(BUILT_IN)))
    return Step(setup, cues, aside=Aside(asking, Meaning("choose_deck"), in_passing=True))
