"""Yakari behind the game contract: answers become moves, and facts become cues."""

from dataclasses import replace
from random import Random
from typing import Any

from voice_host.games.yakari import enquiries, opening, questions, rules, setup, turns
from voice_host.games.yakari.board import SEATS, SYMBOLS, YAKARI
from voice_host.games.yakari.boards.files import read_named_board
from voice_host.games.yakari.commands import COMMANDS, has_room, speakers
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options, prepared
from voice_host.games.yakari.questions import CHOOSE, ENTERED, PLAY_ON, ROLL, SYMBOL
from voice_host.games.yakari.state import RIVAL, MovedUnseen, Race
from voice_host.games.yakari.view import view
from voice_host.kit import Cue, Game, Names, Request, Setup, Standing, Step


class Yakari(Game[Race, Options]):
    name = "yakari"
    rank = 2
    seats = SEATS
    topics = (ROLL, SYMBOL, CHOOSE, ENTERED, PLAY_ON)
    setup_topics = setup.TOPICS
    commands = (*COMMANDS, "symbol")
    # A pause is when real pieces are sorted out, and when a child says what is wrong.
    urgent_commands = ("piece_home", "piece_back", "scared")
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
    has_room = staticmethod(has_room)

    def prepare(self, options: Options, players: int) -> Options:
        return prepared(options, players, read_named_board)

    def start(self, setup: Setup[Options], chance: Random) -> Step[Race]:
        return opening.first_race(setup, chance)

    def rematch(self, state: Race, chance: Random) -> Step[Race] | None:
        return opening.rematch(state, chance)

    def answer(self, state: Race, request: Request) -> Step[Race]:
        return turns.followed_up(state, _answer(state, request), request.chance)

    def unanswered(self, state: Race, request: Request) -> Step[Race] | None:
        step = _way_forward(state, request.chance)
        return step and turns.followed_up(state, step, request.chance)

    def corrects(self, state: Race, earlier: Race, request: Request) -> bool:
        """As "not sun, feather" does, when the host has just taken a sun."""
        just_told = state.ways.real_die and state.rolls > earlier.rolls
        return just_told and request.slots.get("mistaken") == state.rolled

    def standing(self, state: Race) -> Standing:
        if state.turn is None:
            return Standing(state.children, over=not state.offer, gone=state.gone)
        return Standing(state.children, (state.mover.player,), gone=state.gone)

    def remembered(self, state: Race) -> dict[str, Any]:
        return state.remembered

    def explain(self, state: Race) -> tuple[Cue, ...]:
        if all(map(state.is_toddler, state.riders)):
            return (say("toddler.rules"),)
        sharing = say("rule.jump_over" if state.ways.jump_over else "rule.send_back")
        box = () if state.board else (say("rule.box"),)
        return (say("rules"), sharing, *opening.evening_out(state), *box)

    def recap(self, state: Race) -> tuple[Cue, ...]:
        return enquiries.leader(state), say("recap")

    def undone(self, state: Race, restored: Race) -> tuple[Cue, ...]:
        return tuple(enquiries.put_back(state, restored))

    def view(self, state: Race, names: Names) -> dict[str, Any]:
        rival = self.locale.phrasebook.text(say("rival.name"), names)
        if rival in names.of(state.children):
            rival = self.locale.phrasebook.text(say("rival.namesake"), names)
        return view(state, replace(names, by_player={**names.by_player, RIVAL: rival}))


def _answer(race: Race, request: Request) -> Step[Race]:
    if request.intent in COMMANDS:
        return COMMANDS[request.intent](race, request)
    topic = questions.question(race).topic
    if request.intent not in topic.answers:
        return Step(race, (say("stray.host_die" if topic == ROLL else "stray.not_now"),))
    if request.players and request.player != race.mover.player:
        return Step(race, (say("stray.other_turn", player=request.player),))
    if topic == ROLL:
        return _host_rolls(race, request.chance)
    if topic == SYMBOL:
        return turns.roll(race, request.slots["symbol"])
    if topic == CHOOSE:
        return _choose(race, request.slots.get("piece"), request.slots.get("symbol"))
    if topic == ENTERED:
        return _entered(race, request)
    return _play_on(race, request.intent == "yes")


def _way_forward(race: Race, chance: Random) -> Step[Race] | None:
    if race.turn is None:
        return _play_on(race, False)
    if race.choosing:
        return _host_chooses(race)
    if race.ways.real_die:  # it may be lying on the table, with another picture on top
        return None
    return _host_rolls(race, chance, say("for_you.roll", player=race.mover.player))


def _host_rolls(race: Race, chance: Random, *preface: Cue) -> Step[Race]:
    return turns.roll(race, chance.choice(SYMBOLS), *preface, rattle=True)


def _choose(race: Race, piece: str | None, symbol: str | None) -> Step[Race]:
    if piece == "any":
        return _host_chooses(race)
    moves = questions.named_moves(race, piece, symbol)
    if len(moves) == 1:
        return turns.play(race, moves[0])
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
    return turns.play(race, best, say("for_you.choose", player=race.mover.player))


def _play_on(race: Race, wanted: bool) -> Step[Race]:
    return Step(rules.play_on(race, wanted), (say("rides" if wanted else "rest_now"),))
