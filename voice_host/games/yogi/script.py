"""Yogi Guru behind the game contract."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from voice_host.dialogue.contract import Game, Options, Setup, Standing, Step
from voice_host.games.yogi import narration, options, questions, rules, setup
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.commands import MOVES, Request, after_the_win, host_fills
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.enquiries import ENQUIRIES, standings
from voice_host.games.yogi.pile import restocked
from voice_host.games.yogi.state import SEATS, Side, State
from voice_host.games.yogi.view import view
from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue


class Yogi(Game[State]):
    name = "yogi"
    seats = SEATS
    accepts = options.ACCEPTED
    topics = (*questions.TOPICS, *setup.TOPICS)
    commands = (
        "player_out",
        "change_filling",
        "swap_card",
        *ENQUIRIES,
        "limit_cards",
        "allow_cards",
        "join",
        "leave",
    )
    setup_commands = setup.COMMANDS
    state_type = State

    unseat = staticmethod(options.unseated)
    setup_question = staticmethod(setup.question)
    setup_answer = staticmethod(setup.answer)
    question = staticmethod(questions.question)
    explain = staticmethod(narration.explanation)
    view = staticmethod(view)

    def __init__(self, read_deck: options.DeckReader, lexicon: Callable[[], Lexicon]) -> None:
        self._read_deck = read_deck
        self._lexicon = lexicon

    def prepare(self, chosen: Options, players: tuple[str, ...], /) -> dict[str, Any]:
        return options.prepared(chosen, players, self._read_deck)

    def start(self, setup: Setup, chance: Random) -> Step[State]:
        chosen = options.table_of(setup, self._read_deck)
        state = _deal(restocked(chosen, self._spare(), shuffle=list), chance)
        news = () if state.deck == chosen.deck else (say("restocked"),)
        return Step(state, (*news, *narration.opening(state, "spares" in setup.options)))

    def rematch(self, state: State, chance: Random) -> Step[State] | None:
        if sum(map(bool, state.present)) < SEATS[0]:
            return None
        return Step(_deal(replace(state, turn=state.winners[0]), chance), (say("opening.again"),))

    def answer(self, state: State, meaning: Meaning, chance: Random) -> Step[State]:
        if meaning.intent in ENQUIRIES:
            return ENQUIRIES[meaning.intent](state, meaning)
        if state.winners:
            return after_the_win(state, meaning)
        return MOVES[meaning.intent](self._request(state, meaning, chance))

    def unanswered(self, state: State, chance: Random) -> Step[State]:
        """Only a blank is ever hurried: the host is blind, so silence never puts anyone out."""
        return host_fills(self._request(state, Meaning("dont_know"), chance))

    def rename(self, state: State, old: str, new: str) -> State:
        def mended(text: str) -> str:
            return re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text)

        def renamed(side: Side) -> Side:
            members = tuple(new if name == old else name for name in side.members)
            cards = tuple(
                replace(held, text=mended(held.text), filling=mended(held.filling))
                if held.filling
                else held
                for held in side.cards
            )
            return replace(side, members=members, cards=cards)

        # Limits under the new name are those of somebody who has left.
        limits = {name: own for name, own in state.personal.items() if name != new}
        return replace(
            state,
            sides=tuple(map(renamed, state.sides)),
            personal={new if name == old else name: own for name, own in limits.items()},
            gone=tuple(new if name == old else name for name in state.gone),
        )

    def standing(self, state: State) -> Standing:
        if state.winners:
            return Standing(state.players, None, over=True, gone=state.gone)
        return Standing(state.players, state.sides[state.focus].name)

    def recap(self, state: State) -> tuple[Cue, ...]:
        return tuple(narration.finale(state))[:1] if state.winners else standings(state)

    def undone(self, state: State, restored: State) -> tuple[Cue, ...]:
        return tuple(narration.undone(state, restored))

    def _spare(self) -> tuple[Card, ...]:
        return self._read_deck(options.DEFAULT_DECK)

    def _request(self, state: State, meaning: Meaning, chance: Random) -> Request:
        return Request(state, meaning, chance, self._lexicon().phrases, self._spare())


def _deal(state: State, chance: Random) -> State:
    return rules.deal(state, lambda cards: chance.sample(cards, len(cards)))
