"""Coin: call heads or tails. The first player to be right twice wins."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from voice_host.dialogue.contract import Game, Setup, Standing, Step
from voice_host.dialogue.questions import OPEN, Question, Topic
from voice_host.language.meaning import Meaning
from voice_host.language.speech import cue

SIDES = ("heads", "tails")
GOAL = 2
CALL = Topic("coin.call", ("call_side",), OPEN)


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    scores: tuple[int, ...]
    turn: int

    @property
    def winners(self) -> list[str]:
        return [name for name, n in zip(self.players, self.scores, strict=True) if n == GOAL]


def toss(state: State, called: str, landed: str) -> State:
    """The one rule. Chance is an input."""
    scores = list(state.scores)
    scores[state.turn] += called == landed
    return replace(state, scores=tuple(scores), turn=(state.turn + 1) % len(scores))


class Coin(Game[State]):
    name = "coin"
    seats = range(2, 7)
    topics = (CALL,)
    state_type = State

    def start(self, setup: Setup, chance: Random) -> Step[State]:
        state = State(setup.players, (0,) * len(setup.players), setup.first)
        return Step(state, (cue("coin.rules"),))

    def rematch(self, state: State, chance: Random) -> Step[State]:
        return Step(replace(state, scores=(0,) * len(state.players)))

    def question(self, state: State) -> Question:
        name = state.players[state.turn]
        choices = tuple(cue(f"coin.{side}") for side in SIDES)
        return Question(CALL, cue("coin.call.ask", name=name), name, choices)

    def answer(self, state: State, meaning: Meaning, chance: Random) -> Step[State]:
        landed = chance.choice(SIDES)
        after = toss(state, meaning.slots["side"], landed)
        result = "won" if after.winners else "wrong" if after.scores == state.scores else "right"
        line = cue(f"coin.{result}", side=cue(f"coin.{landed}"), name=state.players[state.turn])
        return Step(after, (line,), undo=True)

    def rename(self, state: State, old: str, new: str) -> State:
        return replace(state, players=tuple(new if name == old else name for name in state.players))

    def standing(self, state: State) -> Standing:
        over = bool(state.winners)
        return Standing(state.players, None if over else state.players[state.turn], over)

    def view(self, state: State) -> dict[str, Any]:
        turn = self.standing(state).turn
        return {"game": "coin", "players": [*state.players], "turn": turn, "winners": state.winners}


game = Coin()
