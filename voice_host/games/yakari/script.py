"""Yakari behind the game contract: answers become moves, and facts become cues."""

from dataclasses import replace
from random import Random

from voice_host.games.yakari import enquiries, narration, questions, rules, setup
from voice_host.games.yakari.board import SEATS, SYMBOLS, YAKARI
from voice_host.games.yakari.boards.files import read_named_board
from voice_host.games.yakari.commands import COMMANDS, speakers
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options, options_of, prepared, race_of
from voice_host.games.yakari.questions import CHOOSE, ENTERED, PLAY_ON, ROLL, SYMBOL
from voice_host.games.yakari.setup import begin, lay_out
from voice_host.games.yakari.state import Move, MovedUnseen, Race
from voice_host.games.yakari.view import view
from voice_host.kit import Cue, Game, Request, Setup, Standing, Step

REMIND_EVERY = 30  # rolls; a game on an untracked board ends only if the host is told


class Yakari(Game[Race, Options]):
    name = "yakari"
    rank = 2
    seats = SEATS
    topics = (ROLL, SYMBOL, CHOOSE, ENTERED, PLAY_ON)
    setup_topics = setup.TOPICS
    commands = (*COMMANDS, "symbol")
    setup_commands = setup.COMMANDS
    children = True
    state_type = Race
    options_type = Options

    unseat = staticmethod(setup.unseat)
    recall = staticmethod(setup.recall)
    setup_question = staticmethod(setup.question)
    setup_answer = staticmethod(setup.answer)
    question = staticmethod(questions.question)
    speakers = staticmethod(speakers)
    view = staticmethod(view)

    def prepare(self, options: Options, players: int) -> Options:
        return prepared(options, players, read_named_board)

    def start(self, setup: Setup[Options], chance: Random) -> Step[Race]:
        return begin(setup)

    def rematch(self, state: Race, chance: Random) -> Step[Race] | None:
        rest = replace(state, riders=state.present)
        if len(rest.riders) not in SEATS:
            return None
        first = state.players.index(state.winner) if state.winner in state.players else 0
        if state.winner in rest.players:
            first += 1  # whoever sits after the winner
        race = race_of(options_of(rest), rest.players, first % len(rest.players))
        return Step(race, (say("opening.again"), *lay_out(race)))

    def answer(self, state: Race, request: Request) -> Step[Race]:
        if request.intent in COMMANDS:
            return COMMANDS[request.intent](state, request)
        topic = self.question(state).topic
        if request.intent not in topic.answers:
            return Step(state, (say("stray.host_die" if topic == ROLL else "stray.not_now"),))
        if request.players and request.player != state.mover.player:
            return Step(state, (say("stray.other_turn", player=request.player),))
        if topic == ROLL:
            return _host_rolls(state, request.chance)
        if topic == SYMBOL:
            return _roll(state, request.slots["symbol"])
        if topic == CHOOSE:
            return _choose(state, request.slots.get("piece"), request.slots.get("symbol"))
        if topic == ENTERED:
            return _entered(state, request)
        return _play_on(state, request.intent == "yes")

    def unanswered(self, state: Race, request: Request) -> Step[Race] | None:
        if state.turn is None:
            return _play_on(state, False)
        if state.choosing:
            return _host_chooses(state)
        if state.ways.real_die:  # it may be lying on the table, with another picture on top
            return None
        return _host_rolls(state, request.chance, say("for_you.roll", player=state.mover.player))

    def corrects(self, state: Race, earlier: Race, request: Request) -> bool:
        """As "not sun, feather" does, when the host has just taken a sun."""
        just_told = state.ways.real_die and state.rolls > earlier.rolls
        return just_told and request.slots.get("mistaken") == state.rolled

    def standing(self, state: Race) -> Standing:
        if state.turn is None:
            return Standing(state.players, over=not state.offer, gone=state.gone)
        return Standing(state.players, (state.mover.player,), gone=state.gone)

    def explain(self, state: Race) -> tuple[Cue, ...]:
        return say("rules"), say("rule.jump_over" if state.ways.jump_over else "rule.send_back")

    def recap(self, state: Race) -> tuple[Cue, ...]:
        return enquiries.leader(state), say("recap")

    def undone(self, state: Race, restored: Race) -> tuple[Cue, ...]:
        return tuple(enquiries.put_back(state, restored))


def _host_rolls(race: Race, chance: Random, *preface: Cue) -> Step[Race]:
    return _roll(race, chance.choice(SYMBOLS), *preface, rattle=True)


def _roll(race: Race, symbol: str, *preface: Cue, rattle: bool = False) -> Step[Race]:
    after, facts = rules.roll(race, symbol)
    cues = [*preface, *narration.tell_roll(race, after, facts, rattle)]
    if not race.board and after.rolls % REMIND_EVERY == 0:
        cues.append(say("told.reminder", player=race.mover.player))
    return Step(after, tuple(cues), undo=True)


def _choose(race: Race, piece: str | None, symbol: str | None) -> Step[Race]:
    if piece == "any":
        return _host_chooses(race)
    moves = questions.named_moves(race, piece, symbol)
    if len(moves) == 1:
        return _play(race, moves[0], say("chosen", player=race.mover.player))
    reason = "several" if moves else "no_new" if piece == "new" else "cannot"
    return Step(race, (say(f"refused.{reason}"),))


def _entered(race: Race, request: Request) -> Step[Race]:
    """The child has already moved, so there is nothing left to tell them to do."""
    piece = request.slots.get("piece")
    if piece == "any":
        return _host_chooses(race)
    entered = request.intent == "yes" or piece == "new"
    after, _ = rules.play(race, rules.options(race, YAKARI)[0] if entered else MovedUnseen())
    key = "told.entered" if entered else "told.moved_on"
    return Step(after, (say(key, player=race.mover.player),))


def _host_chooses(race: Race) -> Step[Race]:
    assert race.rolled
    best = rules.options(race, race.rolled)[0]
    return _play(race, best, say("for_you.choose", player=race.mover.player))


def _play(race: Race, move: Move | MovedUnseen, preface: Cue) -> Step[Race]:
    after, facts = rules.play(race, move)
    # Yakari's scenes say "he", which needs his name just before.
    scene = () if race.rolled == YAKARI else narration.scene(after, facts)
    return Step(after, (preface, *scene, *narration.tell(race, after, facts)))


def _play_on(race: Race, wanted: bool) -> Step[Race]:
    return Step(rules.play_on(race, wanted), (say("ride_on" if wanted else "rest_now"),))
