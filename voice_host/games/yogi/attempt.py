"""A request in play, as the commands get it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from voice_host.games.yogi import narration, rules
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.state import Dealt, State
from voice_host.games.yogi.vetting import Vetter
from voice_host.kit import Aside, Cue, Request, Step


@dataclass(frozen=True)
class Attempt:
    """A request at this moment of the game, with what the moves need to meet it."""

    state: State
    request: Request
    vetter: Vetter
    spare: Sequence[Card]  # for when a limit rules out the whole deck

    def __getitem__(self, slot: str) -> Any:
        return self.request.slots.get(slot)

    def shuffle(self, cards: Sequence[int]) -> list[int]:
        return self.request.chance.sample(cards, len(cards))

    def seats(self) -> tuple[int, ...]:
        """Of the players who were named, each side once."""
        return tuple(dict.fromkeys(map(self.state.seat_of, self.request.players)))

    def done(self, result: rules.Result, *preface: Cue) -> Step[State]:
        state, facts = result
        poses = tuple(narration.resumed(self.state, state))
        if self.request.unwell or state.waiting:  # new cards are read out when the game goes on
            facts, poses = tuple(fact for fact in facts if not isinstance(fact, Dealt)), ()
        told = narration.tell(self.state, state, facts, self.request.scare)
        return Step(state, (*preface, *poses, *told))

    def refused(self, reason: Cue) -> Step[State]:
        return Step(self.state, (reason,))

    def ask(self, aside: Aside) -> Step[State]:
        return Step(self.state, aside=aside)
