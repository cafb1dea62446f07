"""Setting up by voice: two questions, whose answers are remembered, and wishes at any time."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.dialogue.contract import Options, Setup, Step
from voice_host.dialogue.questions import YES_OR_NO, Question, Topic
from voice_host.games.yakari import cues
from voice_host.games.yakari.board import PIECES
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import board_of, race_of, ways_of
from voice_host.games.yakari.state import Race, palette
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue

LITTLE = Topic("yakari.setup.little", ("yes", "no"))
BOX = Topic("yakari.setup.box", ("yes", "no"))
REMEMBERED = ("preset", "box", "die")


def recall(setup: Setup) -> Step[Setup]:
    """Take last time's answers, where nothing else has been chosen."""
    chosen = {*setup.options, *(["box"] if "board" in setup.options else [])}
    recalled = {key: value for key, value in setup.remembered.items() if key not in chosen}
    told: tuple[Cue, ...] = ()
    if recalled:
        ways = [say(f"way.{_named(key, value)}") for key, value in recalled.items()]
        changes = [say(f"change.{_named(key, value)}") for key, value in recalled.items()]
        told = (say("recalled", ways=ways, change=changes[0]),)
    step = _seated(replace(setup, options=recalled | setup.options))
    return replace(step, cues=step.cues + told)


def unseat(setup: Setup, player: str) -> Setup:
    """The others keep their colours, and the one that is freed waits for the next newcomer."""
    options = dict(setup.options)
    if colours := options.get("colours"):
        wishes = [*colours, *[""] * (len(setup.players) - len(colours))]
        freed = wishes.pop(setup.players.index(player))
        options["colours"] = [*wishes, freed]
    players = tuple(name for name in setup.players if name != player)
    return replace(setup, players=players, options=options)


def question(setup: Setup) -> Question | None:
    for topic, keys in ((LITTLE, {"preset"}), (BOX, {"box", "board"})):
        if topic.id not in setup.settled and not keys & setup.options.keys():
            return Question(topic, Cue(f"{topic.id}.ask"), choices=YES_OR_NO)
    return None


def answer(setup: Setup, meaning: Meaning | None) -> Step[Setup]:
    if meaning and meaning.intent == "yakari_option":
        return choose_ways(setup, meaning.slots)
    if meaning and meaning.intent == "choose_colour":
        return _choose_colour(setup, meaning.slots.get("player"), meaning.slots["colour"])
    asked = question(setup)
    if not asked:
        return Step(setup)
    if not meaning:
        return Step(replace(setup, settled=(*setup.settled, asked.topic.id)))
    yes = meaning.intent == "yes"
    if asked.topic == BOX:
        return choose_ways(setup, {"box": yes})
    return choose_ways(setup, {"preset": "little" if yes else "printed"})


def choose_ways(setup: Setup, chosen: Options) -> Step[Setup]:
    # An answer about the box replaces any other board.
    kept = {k: v for k, v in setup.options.items() if k != "board" or "box" not in chosen}
    options = kept | dict(chosen)
    board = board_of(options)
    room = min(board.room, max(PIECES)) if board else max(PIECES)
    if ways_of(options, len(setup.players)).pieces > room:
        return Step(setup, (say("too_many_pieces", pieces=cues.pieces(room)),))
    remembered = setup.remembered | {key: chosen[key] for key in REMEMBERED if key in chosen}
    told = tuple(say("agreed", way=_way(key, value)) for key, value in chosen.items())
    return Step(replace(setup, options=options, remembered=remembered), told)


def begin(setup: Setup) -> Step[Race]:
    seated = _seated(setup)
    race = race_of(setup.options, seated.state.players, setup.first % len(seated.state.players))
    return Step(race, (*seated.cues, say("opening.welcome"), *lay_out(race), *explain(race)))


def lay_out(race: Race) -> tuple[Cue, ...]:
    return tell_colours(race), say("opening.pieces", pieces=cues.pieces(race.ways.pieces))


def tell_colours(race: Race) -> Cue:
    each = [say("has_colour", player=p.name, colour=cues.colour(p.colour)) for p in race.players]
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
        yield say(f"opening.{note}", player=race.names[0], other=race.names[-1])


def _seated(setup: Setup) -> Step[Setup]:
    """A board from a file may have fewer colours than there are children."""
    seats = len(palette(board_of(setup.options)))
    if len(setup.players) <= seats:
        return Step(setup)
    cue = say("no_colour_left", players=setup.players[seats:])
    return Step(replace(setup, players=setup.players[:seats]), (cue,))


def _choose_colour(setup: Setup, name: str | None, colour: str) -> Step[Setup]:
    wishes = dict(zip(setup.players, setup.options.get("colours", ()), strict=False))
    colours = palette(board_of(setup.options))
    if refusal := colour_refusal(name, colour, wishes, colours):
        return Step(setup, (refusal,))
    seats = [colour if player == name else wishes.get(player, "") for player in setup.players]
    cue = say("colour_taken_up", player=str(name), colour=cues.colour(colour))
    return Step(replace(setup, options=setup.options | {"colours": seats}), (cue,))


def colour_refusal(
    name: str | None, colour: str, held: dict[str, str], colours: tuple[str, ...]
) -> Cue | None:
    wanted = cues.colour(colour)
    if colour not in colours:
        return say("no_such_colour", colour=wanted, colours=[cues.colour(c) for c in colours])
    if name is None:
        return say("whose_colour", colour=wanted)
    owner = next((other for other, has in held.items() if has == colour and other != name), None)
    return say("colour_in_use", player=name, other=owner, colour=wanted) if owner else None


def _way(key: str, value: object) -> Cue:
    if key == "pieces":
        return say("way.pieces", pieces=cues.pieces(int(str(value))))
    return say(f"way.{_named(key, value)}")


def _named(key: str, value: object) -> str:
    return f"{key}_{value}".lower()
