"""From what somebody chose to a race that is ready to begin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, cast

from voice_host.games.yakari.board import STANDARD, Board
from voice_host.games.yakari.state import (
    OLDEST_TODDLER,
    RIVAL,
    START,
    Race,
    Rider,
    Ways,
    palette,
    printed_on,
)
from voice_host.kit import BadInput, Option, Player, UnusableFile
from voice_host.kit.files import tr

BoardReader = Callable[[str], Board]
Preset = Literal["toddler", "little", "printed"]  # the gentlest first
Pieces = Literal[1, 2, 3, 4]

UNTRACKED = "untracked"
# Rounded from benchmarks/yakari.py, for a child's piece to get home, and for the story.
SECONDS_A_PIECE = {"little": 75, "printed": 150}
SECONDS_OF_FRAME = 60


@dataclass(frozen=True)
class Options:
    """None is for what nobody chose, which the preset, the box or last time's answer decides."""

    preset: Annotated[
        Preset | None, Option("little is shorter and gentler; toddler is for age three.", "little")
    ] = None
    pieces: Annotated[Pieces | None, Option("For each child.", 4)] = None
    jump_over: Annotated[bool | None, Option("Nobody is sent back.", False)] = None
    die: Annotated[Literal["host", "real"] | None, Option("Whose die.", "host")] = None
    choose: Annotated[Literal["ask", "auto"] | None, Option("Who picks the piece.", "ask")] = None
    board: Annotated[str | None, Option("standard, untracked or a file.", "standard")] = None
    minutes: Annotated[int | None, Option("About how long a race takes; 0 is no limit.", 0)] = None
    # Seat by seat, and empty where nobody chose:
    colours: Annotated[tuple[str, ...], Option("As in red,blue.", commas=True)] = ()
    # Read from the file, so that no later change to it can harm the game:
    own_board: Board | None = None
    # Settled by voice:
    box: bool | None = None
    ages: dict[Player, int] | None = None  # those that are known, once any age has been given
    animals: dict[Player, str] | None = None  # those that were asked for
    gentle: bool = False

    @property
    def names_a_board(self) -> bool:
        return bool(self.board or self.own_board)


def prepared(options: Options, players: int, read_board: BoardReader) -> Options:
    if options.board is not None and options.board not in ("standard", UNTRACKED):
        try:
            options = replace(options, board=None, own_board=read_board(options.board))
        except BadInput as error:
            raise UnusableFile(str(error), "board", "colours") from error
    if (options.minutes or 0) < 0:
        raise BadInput(tr("The minutes cannot be negative. For no limit, give 0."))
    board = board_of(options)
    if board and players > len(board.lanes):
        raise BadInput(
            tr(
                "This board has {count} colours, too few for {players} players. Add a colour "
                "to it, or use another board.",
                count=len(board.lanes),
                players=players,
            )
        )
    if board and (pieces := ways_of(options, players).pieces) > board.room:
        raise BadInput(
            tr(
                "This board cannot be won with {pieces} pieces: a finish has room for "
                "{room}. Add finish spaces, or play with --pieces {room}.",
                pieces=pieces,
                room=board.room,
            )
        )
    return replace(options, colours=_checked_colours(options.colours, board, players))


def board_of(options: Options) -> Board | None:
    untracked = options.board == UNTRACKED if options.board else options.box
    return options.own_board or (None if untracked else STANDARD)


def ways_of(options: Options, players: int) -> Ways:
    toddler, little = options.preset == "toddler", options.preset in ("toddler", "little")
    return Ways(
        pieces=options.pieces or _usual_pieces(options, players),
        jump_over=little if options.jump_over is None else options.jump_over,
        little=little,
        real_die=options.die == "real" if options.die else bool(options.box),
        ask=options.choose == "ask" if options.choose else not little,
        ask_big=little and not options.choose,
        toddler=toddler,
        minutes=options.minutes or 0,
        gentle=options.gentle,
    )


def _usual_pieces(options: Options, players: int) -> int:
    preset, board = options.preset or "printed", board_of(options)
    if preset == "toddler":
        return 2 if _older(options) else 1
    usual = 4 if preset == "printed" else 2 if players > 2 else 3
    if not options.minutes:
        return usual
    seconds = 60 * options.minutes - SECONDS_OF_FRAME
    in_time = seconds // (SECONDS_A_PIECE[preset] * max(players, 2))
    return max(1, min(usual, in_time, board.room if board else usual))


def race_of(options: Options, players: tuple[Player, ...], first: int) -> Race:
    """`players` are the children, in clockwise order. One alone races Yakari."""
    board, ways = board_of(options), ways_of(options, len(players))
    racing = players if len(players) > 1 else (*players, RIVAL)
    colours = palette(board)
    if len(racing) == 2 and len(colours) >= 4:
        colours = colours[::2] + colours[1::2]  # two players sit opposite each other
    wishes = zip(players, options.colours, strict=False)
    animals = options.animals or {}
    by_animal = {p: c for p in players if (c := printed_on(board, animals.get(p, "")))}
    chosen = {p: c for p, c in wishes if c in colours and c not in by_animal.values()} | by_animal
    free = (colour for colour in colours if colour not in chosen.values())
    with_pieces = _older(options) or players
    riders = (
        Rider(
            player,
            chosen.get(player) or next(free),
            (START,) * (ways.pieces if player in (*with_pieces, RIVAL) else 1),
            animal=animals.get(player, ""),
            wish=animals.get(player, ""),
            age=(options.ages or {}).get(player),
            claimed=player in chosen or bool(board and player != RIVAL),
        )
        for player in racing
    )
    older = _older(options) if len(_older(options)) < len(players) else []
    evened = (_against_a_toddler(r, board) if r.player in older else r for r in riders)
    seconds = 60 * ways.minutes - SECONDS_OF_FRAME if ways.minutes else None
    race = Race(board, ways, tuple(evened), turn=first, seconds_left=seconds)
    # Between two, going first is worth so much that the first turn has a single move.
    return replace(race, moves_left=race.mover.moves) if len(players) > 2 else race


def _against_a_toddler(rider: Rider, board: Board | None) -> Rider:
    """Pieces that set off on any picture count as on their way, where the host cannot see them."""
    count = len(rider.pieces)
    unseen = board is None and count > 1
    return replace(rider, moves=count, pieces=(0,) * count if unseen else rider.pieces)


def options_of(race: Race) -> Options:
    """The options that would begin this race again, for the children who are still there."""
    ways = race.ways
    return Options(
        board=None if race.board else UNTRACKED,
        own_board=race.board,
        colours=tuple(rider.colour if rider.claimed else "" for rider in race.present),
        preset="toddler" if ways.toddler else "little" if ways.little else "printed",
        pieces=cast(Pieces, max(len(rider.pieces) for rider in race.present)),
        jump_over=ways.jump_over,
        die="real" if ways.real_die else "host",
        choose="ask" if ways.ask else None if ways.ask_big else "auto",
        ages={rider.player: rider.age for rider in race.present if rider.age} or None,
        animals={rider.player: rider.wish for rider in race.present if rider.wish} or None,
        minutes=ways.minutes or None,
        gentle=ways.gentle,
    )


def _older(options: Options) -> list[Player]:
    """The older children at a toddlers' table."""
    ages = options.ages if options.ages and options.preset == "toddler" else {}
    return [player for player, age in ages.items() if age > OLDEST_TODDLER]


def _checked_colours(wishes: Sequence[str], board: Board | None, players: int) -> tuple[str, ...]:
    colours = tuple(colour.strip().lower() for colour in wishes)
    known = ", ".join(palette(board))
    for colour in colours:
        if colour not in palette(board):
            raise BadInput(
                tr(
                    "The board has no colour {colour!r}. Choose from: {known}.",
                    colour=colour[:40],
                    known=known,
                )
            )
        if colours.count(colour) > 1:
            raise BadInput(
                tr(
                    "Two players cannot both be {colour}. Choose from: {known}.",
                    colour=tr(colour),
                    known=known,
                )
            )
    if players and len(colours) > players:
        raise BadInput(tr("There are more colours than players. Give one colour for each player."))
    return colours
