"""Choosing the cards by voice."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.decks.files import BUILT_IN
from voice_host.games.yogi.decks.shelf import OWN, Shelf, name_of
from voice_host.games.yogi.narration import count
from voice_host.games.yogi.options import BOX, DEFAULT_DECK, Options
from voice_host.kit import Aside, Cue, Question, Request, Setup, Step, Topic
from voice_host.kit.dialogue import PASSING, Meaning, as_choices

DECK = Topic("yogi.setup.deck", ("name_deck", "choose_deck", "own_deck"), PASSING)
CARDS_EACH = 4  # a deck with fewer for each player runs out before anybody is in trouble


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


def is_small(decks: Sequence[str], cards: Sequence[Card], players: int) -> bool:
    """Only a home-made deck can be."""
    is_own = bool(decks) and set(decks).isdisjoint((*BUILT_IN, BOX))
    return is_own and len(cards) < CARDS_EACH * players


def mix_in(setup: Setup[Options], shelf: Shelf) -> Step[Setup[Options]]:
    options = setup.options
    if options.box or DEFAULT_DECK in (options.deck or [DEFAULT_DECK]):
        return Step(setup, (say("mix.box" if options.box else "mix.already"),))
    mixed = with_decks(setup, (*options.deck, DEFAULT_DECK), shelf)
    return Step(mixed, (say("mix.done"),)) if mixed else Step(setup, (unreadable(options.deck),))


def with_decks(setup: Setup[Options], decks: Sequence[str], shelf: Shelf) -> Setup[Options] | None:
    read = ((), None) if set(decks) <= {*BUILT_IN, BOX} else shelf.read(decks)
    return read and setup.with_options(deck=tuple(decks), cards=read[0], language=read[1])


def read_again(setup: Setup[Options], shelf: Shelf) -> Step[Setup[Options]]:
    """For a game that starts. The files may have been changed or removed since they were chosen."""
    decks = setup.options.deck
    if not decks:
        return Step(setup)
    if again := with_decks(setup, decks, shelf):
        return Step(again)
    lost = [deck for deck in decks if not with_decks(setup, [deck], shelf)] or list(decks)
    others = [deck for deck in decks if deck not in lost] or [DEFAULT_DECK]
    left = with_decks(setup, others, shelf) or setup.with_options(deck=(), cards=(), language=None)
    key = "setup.deck.broken" if any(map(shelf.has, lost)) else "setup.deck.gone"
    return Step(left, (say(key, deck=called(lost), others=called(others)),))


def unreadable(decks: Sequence[str]) -> Cue:
    return say("setup.deck.unreadable", deck=called(decks[:1]))


def called(decks: Sequence[str]) -> list[Cue]:
    return [
        say(f"deck.{deck}") if deck in (*BUILT_IN, BOX) else say("deck.own", name=name_of(deck))
        for deck in decks
    ]


def offer(setup: Setup[Options], shelf: Shelf) -> Step[Setup[Options]]:
    files = list(shelf.files())
    yours = (say("setup.deck.yours", names=files),) if files else ()
    return _ask(setup, files, say("setup.deck.mine", decks=called(BUILT_IN)), *yours)


def _ask(setup: Setup[Options], files: list[str], *cues: Cue) -> Step[Setup[Options]]:
    topic = replace(DECK, keywords=tuple(files))
    choices = (*as_choices(files), *called(BUILT_IN), say("choice.both_decks"), *called([BOX]))
    asking = Question(topic, say("setup.deck.ask"), choices=choices)
    return Step(setup, cues, aside=Aside(asking, Meaning("choose_deck"), in_passing=True))
