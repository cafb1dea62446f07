"""Setting up by voice: a few questions, whose answers are remembered, and wishes at any time."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from voice_host.games.yakari import ages, animals, cues, worries
from voice_host.games.yakari.board import PIECES
from voice_host.games.yakari.cues import say
from voice_host.games.yakari.options import Options, board_of, options_of, race_of, ways_of
from voice_host.games.yakari.state import Race, palette
from voice_host.kit import YES_OR_NO, Cue, Player, Question, Request, Setup, Step, Topic

LITTLE = Topic("yakari.setup.little", ("yes", "no", "ages", "so_little", "not_little"))
AGE = Topic("yakari.setup.age", ("ages", "dont_know"))
BOX = Topic("yakari.setup.box", ("yes", "no", "have_it"))
COLOUR = Topic("yakari.setup.colour", ("my_colour", "dont_know"))
TOPICS = (LITTLE, AGE, BOX, COLOUR)
COMMANDS = ("yakari_option", "choose_colour", "choose_animal", "ask_picture", "scared")
REMEMBERED = ("preset", "box", "die")
OF_A_PRESET = ("pieces", "jump_over", "choose")
OFFERED_AGES = range(3, 8)
OFFERED_COLOURS = 4

Wishes = Mapping[str, Any]  # options, as plain data


def recall(setup: Setup[Options]) -> Step[Setup[Options]]:
    """Take last time's answers, where nothing else has been chosen."""
    last = setup.remembered
    recalled = {key: last[key] for key in REMEMBERED if key in last and _is_open(setup, key)}
    setup = setup.with_options(**recalled)
    if setup.options.preset == "toddler" and last.get("ages") and setup.options.ages is None:
        setup = setup.with_options(ages=ages.of_players(last["ages"], setup.players))
    step = seated(setup)
    step = replace(step, cues=(*step.cues, *_tell_ages(setup.options.ages or {})))
    if not recalled:
        return step
    ways = [say(f"way.{_named(key, value)}") for key, value in recalled.items()]
    changes = [say(f"change.{_named(key, value)}") for key, value in recalled.items()]
    told = say("recalled", ways=ways, change=changes[0])
    return replace(step, cues=(*step.cues, told))


def unseat(setup: Setup[Options], player: Player) -> Setup[Options]:
    """The others keep their colours, and the one that is freed waits for the next newcomer."""
    if colours := setup.options.colours:
        wishes = [*colours, *[""] * (len(setup.players) - len(colours))]
        freed = wishes.pop(setup.players.index(player))
        setup = setup.with_options(colours=(*wishes, freed))
    if known := setup.options.ages:
        setup = setup.with_options(ages={child: known[child] for child in known.keys() - {player}})
    setup = animals.without(setup, player)
    return replace(setup, players=tuple(other for other in setup.players if other != player))


def question(setup: Setup[Options]) -> Question | None:
    return next((one for one in _questions(setup) if one.topic.id not in setup.settled), None)


def _questions(setup: Setup[Options]) -> Iterator[Question]:
    if _is_open(setup, "preset"):
        choices = (*YES_OR_NO, say("choice.toddlers"))
        yield Question(LITTLE, say("setup.little.ask"), choices=choices)
    for child in ages.unknown(setup):
        years = tuple(say("choice.age", age=age) for age in OFFERED_AGES)
        yield Question(AGE, say("setup.age.ask", player=child), (child,), years)
    if _is_open(setup, "box"):
        yield Question(BOX, say("setup.box.ask"), choices=YES_OR_NO)
    held = _colours(setup)
    for child in (child for child in setup.players if not (board_of(setup.options) or held[child])):
        free = (colour for colour in palette(None)[:OFFERED_COLOURS] if colour not in held.values())
        prompt = say("setup.colour.ask", player=child)
        yield Question(COLOUR, prompt, (child,), tuple(map(cues.colour, free)))


def _is_open(setup: Setup[Options], key: str) -> bool:
    return getattr(setup.options, key) is None and not (
        key == "box" and setup.options.names_a_board
    )


def answer(setup: Setup[Options], request: Request | None) -> Step[Setup[Options]]:
    if request and request.intent in COMMANDS:
        return _command(setup, request)
    asked = question(setup)
    if not asked:
        return Step(setup)
    if not request or request.intent == "dont_know":
        return Step(setup.settling(asked.topic), (Cue(asked.topic.line("default")),))
    if asked.topic == COLOUR:
        return _choose_colour(setup, asked.addressee[0], request.slots["colour"])
    if ages.are_told(request):
        return choose_ways(setup, ages.wish(setup, request, asked.addressee))
    yes = request.intent == "yes"
    if asked.topic == BOX:
        return choose_ways(setup, {"box": yes})
    return choose_ways(setup, {"preset": "little" if yes else "printed"})


def _command(setup: Setup[Options], request: Request) -> Step[Setup[Options]]:
    match request.intent:
        case "choose_colour":
            return _choose_colour(setup, request.player, request.slots["colour"])
        case "choose_animal":
            return animals.pick_in_setup(setup, request)
        case "ask_picture":
            return Step(setup, worries.describe(request))
        case "scared":
            return Step(setup.with_options(gentle=True), (say("comfort.scared_before"),))
    return choose_ways(setup, wishes_in(request, setup))


def wishes_in(request: Request, setup: Setup[Options]) -> Wishes:
    return ages.wish(setup, request) if ages.are_told(request) else request.slots


def choose_ways(setup: Setup[Options], wishes: Wishes) -> Step[Setup[Options]]:
    chosen = {key: value for key, value in wishes.items() if key != "ages"}
    options = replace(setup.options, **chosen)
    agreed = [say("agreed", way=_way(key, value)) for key, value in chosen.items()]
    if "box" in chosen:  # the answer replaces any other board
        options = replace(options, board=None, own_board=None)
    if "ages" in wishes:
        known, before = ages.of_players(wishes["ages"], setup.players), setup.options.ages or {}
        options = replace(options, ages=known)
        news = {child: age for child, age in known.items() if before.get(child) != age}
        is_news = options.preset != setup.options.preset or not news
        agreed = [*_tell_ages(news), *agreed * is_news]
    elif "preset" in chosen:
        options = replace(options, ages=None)
    board = board_of(options)
    room = min(board.room, max(PIECES)) if board else max(PIECES)
    if ways_of(options, len(setup.players)).pieces > room:
        return Step(setup, (say("too_many_pieces", pieces=cues.pieces(room)),))
    remembered = setup.remembered | {key: chosen[key] for key in REMEMBERED if key in chosen}
    if "preset" in chosen:
        remembered["ages"] = ages.kept(options.ages or {})
    undo = "ages" if "ages" in wishes else f"way.{next(iter(wishes), '')}"
    return Step(replace(setup, options=options, remembered=remembered), tuple(agreed), undo)


def of_race(race: Race) -> Setup[Options]:
    children = tuple(rider.player for rider in race.present)
    return Setup("yakari", options_of(race), children, race.remembered)


def changed(race: Race, wishes: Wishes) -> Step[Setup[Options]]:
    """The race's set-up, with these wishes. A preset, the box or a time has its own defaults."""
    before = of_race(race)
    dropped = [*OF_A_PRESET * ("preset" in wishes), *["die"] * ("box" in wishes)]
    dropped += ["pieces"] * ("minutes" in wishes)
    handed_out = race_of(replace(before.options, colours=()), before.players, 0)
    if "box" in wishes and options_of(handed_out).colours == before.options.colours:
        before = before.with_options(colours=())
    open_again = before.with_options(**dict.fromkeys(dropped))
    step = choose_ways(open_again, wishes)
    return replace(step, state=of_race(race)) if step.state is open_again else step


def seated(setup: Setup[Options]) -> Step[Setup[Options]]:
    """A board from a file may have fewer colours than there are children."""
    seats = len(palette(board_of(setup.options)))
    if len(setup.players) <= seats:
        return Step(setup)
    cue = say("no_colour_left", players=setup.players[seats:])
    return Step(replace(setup, players=setup.players[:seats]), (cue,))


def _colours(setup: Setup[Options]) -> dict[Player, str]:
    """Empty where a child has none."""
    wishes = dict(zip(setup.players, setup.options.colours, strict=False))
    return {player: wishes.get(player, "") for player in setup.players}


def _choose_colour(setup: Setup[Options], player: Player, colour: str) -> Step[Setup[Options]]:
    held = _colours(setup)
    if refusal := colour_refusal(player, colour, held, palette(board_of(setup.options))):
        return Step(setup, (refusal,))
    cue = say("colour_taken_up", player=player, colour=cues.colour(colour))
    if board_of(setup.options):  # there the colour decides the animal
        setup = animals.without(setup, player)
    return Step(setup.with_options(colours=tuple((held | {player: colour}).values())), (cue,))


def colour_refusal(
    player: Player, colour: str, held: Mapping[Player, str], colours: tuple[str, ...]
) -> Cue | None:
    wanted = cues.colour(colour)
    if colour not in colours:
        return say("no_such_colour", colour=wanted, colours=[cues.colour(c) for c in colours])
    owner = next((other for other, has in held.items() if has == colour and other != player), None)
    return say("colour_in_use", player=player, other=owner, colour=wanted) if owner else None


def _tell_ages(known: Mapping[Player, int]) -> list[Cue]:
    each = [say("has_age", player=child, age=age) for child, age in known.items()]
    return [say("ages", ages=each)] if each else []


def _way(key: str, value: object) -> Cue:
    if key == "minutes" and value:
        return say("way.minutes", minutes=int(str(value)))
    if key == "pieces":
        return say("way.pieces", pieces=cues.pieces(int(str(value))))
    return say(f"way.{_named(key, value)}")


def _named(key: str, value: object) -> str:
    return f"{key}_{value}".lower()
