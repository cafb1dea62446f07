"""Yakari behind the game contract: answers become moves, and facts become cues."""

from dataclasses import replace
from random import Random
from typing import Any

from voice_host.dialogue.contract import Game, Options, Setup, Standing, Step
from voice_host.dialogue.questions import Question
from voice_host.games.yakari import enquiries, narration, questions, rules, setup
from voice_host.games.yakari.board import SEATS, SYMBOLS, YAKARI
from voice_host.games.yakari.commands import COMMANDS
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import ACCEPTED, BoardReader, checked, options_of, race_of
from voice_host.games.yakari.questions import CHOOSE, ENTERED, PLAY_ON, ROLL, SYMBOL
from voice_host.games.yakari.setup import BOX, LITTLE, begin, lay_out
from voice_host.games.yakari.state import Move, MovedUnseen, Race
from voice_host.games.yakari.view import view
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue

REMIND_EVERY = 30  # rolls; a game on an untracked board ends only if the host is told


class Yakari(Game[Race]):
    name = "yakari"
    seats = SEATS
    accepts = ACCEPTED
    topics = (ROLL, SYMBOL, CHOOSE, ENTERED, PLAY_ON, LITTLE, BOX)
    commands = (*COMMANDS, "symbol")
    setup_commands = ("yakari_option", "choose_colour")
    children = True
    state_type = Race

    unseat = staticmethod(setup.unseat)
    recall = staticmethod(setup.recall)
    setup_question = staticmethod(setup.question)
    setup_answer = staticmethod(setup.answer)

    def __init__(self, read_board: BoardReader) -> None:
        self._read_board = read_board

    def prepare(self, options: Options, players: tuple[str, ...]) -> dict[str, Any]:
        return checked(options, players, self._read_board)

    def start(self, setup: Setup, chance: Random) -> Step[Race]:
        return begin(setup)

    def rematch(self, state: Race, chance: Random) -> Step[Race] | None:
        rest = replace(state, players=state.present)
        if len(rest.players) not in SEATS:
            return None
        first = state.names.index(state.winner) if state.winner in state.names else 0
        first += state.winner in rest.names  # whoever sits after the winner
        race = race_of(options_of(rest), rest.names, first % len(rest.names))
        return Step(race, (say("opening.again"), *lay_out(race)))

    def question(self, state: Race) -> Question:
        return questions.question(state)

    def answer(self, state: Race, meaning: Meaning, chance: Random) -> Step[Race]:
        if meaning.intent in COMMANDS:
            return COMMANDS[meaning.intent](state, meaning.slots)
        topic = self.question(state).topic
        if meaning.intent not in topic.answers:
            return Step(state, (say("stray.host_die" if topic == ROLL else "stray.not_now"),))
        if topic == ROLL:
            return _host_rolls(state, chance)
        if topic == SYMBOL:
            return _roll(state, meaning.slots["symbol"])
        if topic == CHOOSE:
            return _choose(state, meaning.slots.get("piece"), meaning.slots.get("symbol"))
        if topic == ENTERED:
            return _entered(state, meaning)
        return _play_on(state, meaning.intent == "yes")

    def unanswered(self, state: Race, chance: Random) -> Step[Race]:
        if state.turn is None:
            return _play_on(state, False)
        if state.choosing:
            return _host_chooses(state)
        key = "for_you.own_die" if state.ways.real_die else "for_you.roll"
        return _host_rolls(state, chance, say(key, player=state.mover.name))

    def rename(self, state: Race, old: str, new: str) -> Race:
        state = state.with_player(old, replace(state.player(old), name=new))
        return replace(
            state,
            roller=new if state.roller == old else state.roller,
            winner=new if state.winner == old else state.winner,
        )

    def standing(self, state: Race) -> Standing:
        if state.turn is None:
            return Standing(state.names, None, over=not state.offer, gone=state.gone)
        return Standing(state.names, state.mover.name, gone=state.gone)

    def explain(self, state: Race) -> tuple[Cue, ...]:
        return say("rules"), say("rule.jump_over" if state.ways.jump_over else "rule.send_back")

    def recap(self, state: Race) -> tuple[Cue, ...]:
        return enquiries.leader(state), say("recap")

    def undone(self, state: Race, restored: Race) -> tuple[Cue, ...]:
        return tuple(enquiries.put_back(state, restored))

    def view(self, state: Race) -> dict[str, Any]:
        return view(state)


def _host_rolls(race: Race, chance: Random, *preface: Cue) -> Step[Race]:
    return _roll(race, chance.choice(SYMBOLS), *preface, rattle=True)


def _roll(race: Race, symbol: str, *preface: Cue, rattle: bool = False) -> Step[Race]:
    after, facts = rules.roll(race, symbol)
    cues = [*preface, *narration.tell_roll(race, after, facts, rattle)]
    if not race.board and after.rolls % REMIND_EVERY == 0:
        cues.append(say("told.reminder", player=race.mover.name))
    return Step(after, tuple(cues), undo=True)


def _choose(race: Race, piece: str | None, symbol: str | None) -> Step[Race]:
    if piece == "any":
        return _host_chooses(race)
    moves = questions.named_moves(race, piece, symbol)
    if len(moves) == 1:
        return _play(race, moves[0], say("chosen", player=race.mover.name))
    reason = "several" if moves else "no_new" if piece == "new" else "cannot"
    return Step(race, (say(f"refused.{reason}"),))


def _entered(race: Race, meaning: Meaning) -> Step[Race]:
    """The child has already moved, so there is nothing left to tell them to do."""
    piece = meaning.slots.get("piece")
    if piece == "any":
        return _host_chooses(race)
    entered = meaning.intent == "yes" or piece == "new"
    after, _ = rules.play(race, rules.options(race, YAKARI)[0] if entered else MovedUnseen())
    key = "told.entered" if entered else "told.moved_on"
    return Step(after, (say(key, player=race.mover.name),))


def _host_chooses(race: Race) -> Step[Race]:
    assert race.rolled
    best = rules.options(race, race.rolled)[0]
    return _play(race, best, say("for_you.choose", player=race.mover.name))


def _play(race: Race, move: Move | MovedUnseen, preface: Cue) -> Step[Race]:
    after, facts = rules.play(race, move)
    # Yakari's scenes say "he", which needs his name just before.
    scene = () if race.rolled == YAKARI else narration.scene(after, facts)
    return Step(after, (preface, *scene, *narration.tell(race, after, facts)))


def _play_on(race: Race, wanted: bool) -> Step[Race]:
    return Step(rules.play_on(race, wanted), (say("ride_on" if wanted else "rest_now"),))
