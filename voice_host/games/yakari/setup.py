"""Setting up by voice: two questions, whose answers are remembered, and wishes at any time."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voice_host.games.yakari import cues
from voice_host.games.yakari.board import PIECES
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options, board_of, race_of, ways_of
from voice_host.games.yakari.state import Race, palette
from voice_host.kit import YES_OR_NO, Cue, Player, Question, Request, Setup, Step, Topic

LITTLE = Topic("yakari.setup.little", ("yes", "no", "ages", "so_little", "not_little"))
BOX = Topic("yakari.setup.box", ("yes", "no", "have_it"))
TOPICS = (LITTLE, BOX)
COMMANDS = ("yakari_option", "choose_colour")
OLDEST_LITTLE = 5  # the youngest child decides
REMEMBERED = ("preset", "box", "die")


def recall(setup: Setup[Options]) -> Step[Setup[Options]]:
    """Take last time's answers, where nothing else has been chosen."""
    recalled = {key: value for key, value in setup.remembered.items() if _is_open(setup, key)}
    step = _seated(setup.with_options(**recalled))
    if not recalled:
        return step
    ways = [say(f"way.{_named(key, value)}") for key, value in recalled.items()]
    changes = [say(f"change.{_named(key, value)}") for key, value in recalled.items()]
    return replace(step, cues=(*step.cues, say("recalled", ways=ways, change=changes[0])))


def unseat(setup: Setup[Options], player: Player) -> Setup[Options]:
    """The others keep their colours, and the one that is freed waits for the next newcomer."""
    if colours := setup.options.colours:
        wishes = [*colours, *[""] * (len(setup.players) - len(colours))]
        freed = wishes.pop(setup.players.index(player))
        setup = setup.with_options(colours=(*wishes, freed))
    return replace(setup, players=tuple(other for other in setup.players if other != player))


def question(setup: Setup[Options]) -> Question | None:
    for topic, key in ((LITTLE, "preset"), (BOX, "box")):
        if topic.id not in setup.settled and _is_open(setup, key):
            return Question(topic, Cue(topic.line("ask")), choices=YES_OR_NO)
    return None


def _is_open(setup: Setup[Options], key: str) -> bool:
    return getattr(setup.options, key) is None and not (
        key == "box" and setup.options.names_a_board
    )


def answer(setup: Setup[Options], request: Request | None) -> Step[Setup[Options]]:
    if request and request.intent == "yakari_option":
        return choose_ways(setup, request.slots)
    if request and request.intent == "choose_colour":
        return _choose_colour(setup, request.player, request.slots["colour"])
    asked = question(setup)
    if not asked:
        return Step(setup)
    if not request:
        return Step(setup.settling(asked.topic), (Cue(asked.topic.line("default")),))
    ages = request.slots.get("ages") or [request.slots.get("age")]
    yes = min(ages) <= OLDEST_LITTLE if request.intent == "ages" else request.intent == "yes"
    if asked.topic == BOX:
        return choose_ways(setup, {"box": yes})
    return choose_ways(setup, {"preset": "little" if yes else "printed"})


def choose_ways(setup: Setup[Options], chosen: Mapping[str, Any]) -> Step[Setup[Options]]:
    options = replace(setup.options, **chosen)
    if "box" in chosen:  # the answer replaces any other board
        options = replace(options, board=None, own_board=None)
    board = board_of(options)
    room = min(board.room, max(PIECES)) if board else max(PIECES)
    if ways_of(options, len(setup.players)).pieces > room:
        return Step(setup, (say("too_many_pieces", pieces=cues.pieces(room)),))
    remembered = setup.remembered | {key: chosen[key] for key in REMEMBERED if key in chosen}
    agreed = tuple(say("agreed", way=_way(key, value)) for key, value in chosen.items())
    return Step(replace(setup, options=options, remembered=remembered), agreed)


def begin(setup: Setup[Options]) -> Step[Race]:
    seated = _seated(setup)
    race = race_of(setup.options, seated.state.players, setup.first % len(seated.state.players))
    return Step(race, (*seated.cues, say("opening.welcome"), *lay_out(race), *explain(race)))


def lay_out(race: Race) -> tuple[Cue, ...]:
    return tell_colours(race), say("opening.pieces", pieces=cues.pieces(race.ways.pieces))


def tell_colours(race: Race) -> Cue:
    each = [say("has_colour", player=r.player, colour=cues.colour(r.colour)) for r in race.riders]
    return say("opening.colours", colours=each)


def explain(race: Race) -> Iterator[Cue]:
    """The aim, and whatever differs from the printed game."""
    ways = race.ways
    yield say("opening.aim")
    notes = {
        "jump_over": ways.jump_over,
        "auto": race.board and not ways.ask,
        "little": ways.little,
        "untracked": not race.board and not ways.jump_over,
        "untracked_jump": not race.board and ways.jump_over,
        "real_die": ways.real_die,
    }
    for note in (note for note, applies in notes.items() if applies):
        yield say(f"opening.{note}", player=race.players[0], other=race.players[-1])


def _seated(setup: Setup[Options]) -> Step[Setup[Options]]:
    """A board from a file may have fewer colours than there are children."""
    seats = len(palette(board_of(setup.options)))
    if len(setup.players) <= seats:
        return Step(setup)
    cue = say("no_colour_left", players=setup.players[seats:])
    return Step(replace(setup, players=setup.players[:seats]), (cue,))


def _choose_colour(setup: Setup[Options], player: Player, colour: str) -> Step[Setup[Options]]:
    wishes = dict(zip(setup.players, setup.options.colours, strict=False))
    if refusal := colour_refusal(player, colour, wishes, palette(board_of(setup.options))):
        return Step(setup, (refusal,))
    seats = tuple((wishes | {player: colour}).get(other, "") for other in setup.players)
    cue = say("colour_taken_up", player=player, colour=cues.colour(colour))
    return Step(setup.with_options(colours=seats), (cue,))


def colour_refusal(
    player: Player, colour: str, held: Mapping[Player, str], colours: tuple[str, ...]
) -> Cue | None:
    wanted = cues.colour(colour)
    if colour not in colours:
        return say("no_such_colour", colour=wanted, colours=[cues.colour(c) for c in colours])
    owner = next((other for other, has in held.items() if has == colour and other != player), None)
    return say("colour_in_use", player=player, other=owner, colour=wanted) if owner else None


def _way(key: str, value: object) -> Cue:
    if key == "pieces":
        return say("way.pieces", pieces=cues.pieces(int(str(value))))
    return say(f"way.{_named(key, value)}")


def _named(key: str, value: object) -> str:
    return f"{key}_{value}".lower()
