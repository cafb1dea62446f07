"""Coin: call heads or tails. The first player to be right often enough wins."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, Literal

from voice_host.kit import (
    OPEN,
    Game,
    Names,
    Option,
    Player,
    Question,
    Request,
    Setup,
    Standing,
    Step,
    Topic,
    cues_of,
)

say = cues_of("coin")

SIDES = ("heads", "tails")
CALL = Topic("coin.call", ("call_side",), OPEN)


@dataclass(frozen=True)
class Options:
    goal: Annotated[Literal[1, 2, 3, 4, 5], Option("The right calls that win.")] = 2


@dataclass(frozen=True)
class State:
    scores: dict[Player, int]  # in clockwise order
    turn: Player
    goal: int

    @property
    def winners(self) -> list[Player]:
        return [player for player, score in self.scores.items() if score == self.goal]


def toss(state: State, called: str, landed: str) -> State:
    """The one rule. Chance is an input."""
    players, scores = list(state.scores), dict(state.scores)
    if called == landed:
        scores[state.turn] += 1
    following = players[(players.index(state.turn) + 1) % len(players)]
    return replace(state, scores=scores, turn=following)


class Coin(Game[State, Options]):
    name = "coin"
    seats = range(2, 7)
    topics = (CALL,)
    commands = ("ask_score",)
    state_type = State
    options_type = Options

    def start(self, setup: Setup[Options], chance: Random) -> Step[State]:
        state = State(
            dict.fromkeys(setup.players, 0), setup.players[setup.first], setup.options.goal
        )
        return Step(state, (say("rules"), say("goal", goal=state.goal)))

    def rematch(self, state: State, chance: Random) -> Step[State]:
        return Step(replace(state, scores=dict.fromkeys(state.scores, 0)))

    def question(self, state: State) -> Question:
        choices = (say("heads"), say("tails"))
        return Question(CALL, say("call.ask", name=state.turn), (state.turn,), choices)

    def answer(self, state: State, request: Request) -> Step[State]:
        if request.intent == "ask_score":
            score = state.scores[request.player]
            return Step(state, (say("score", name=request.player, score=score),))
        landed = request.chance.choice(SIDES)
        after, side = toss(state, request.slots["side"], landed), say(landed)
        if after.winners:
            return Step(after, (say("won", side=side, name=state.turn),))
        line = say("wrong" if after.scores == state.scores else "right", side=side)
        return Step(after, (line,))

    def standing(self, state: State) -> Standing:
        over = bool(state.winners)
        return Standing(tuple(state.scores), () if over else (state.turn,), over)

    def view(self, state: State, names: Names) -> dict[str, Any]:
        return {
            "game": self.name,
            "players": names.of(state.scores),
            "turn": None if state.winners else names[state.turn],
            "winners": names.of(state.winners),
            "scores": {names[player]: score for player, score in state.scores.items()},
        }
