"""From what somebody chose to a table that is ready for the deal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Literal

from voice_host.games.yogi.cards import Card, suits
from voice_host.games.yogi.decks.files import lasting, load_decks
from voice_host.games.yogi.score import so_far
from voice_host.games.yogi.state import Side, State
from voice_host.kit import BadInput, Option, Player, Setup, UnusableFile
from voice_host.kit.dialogue import Teams
from voice_host.kit.files import tr

DeckReader = Callable[[str], tuple[Card, ...]]

BOX = "box"
DEFAULT_DECK = "guru"
MOST_CARDS = 10_000
HOUSE_RULES = ("reach", "unfair", "revenge", "harder")


@dataclass(frozen=True)
class Options:
    variant: Annotated[Literal["classic", "sadistic"] | None, Option("The variant.", "classic")] = (
        None
    )
    teams: Annotated[Teams, Option("As in Ana+Ben,Cy+Di.")] = ()
    deck: Annotated[
        tuple[str, ...], Option("guru, original, box or a file; repeatable.", [DEFAULT_DECK])
    ] = ()
    no_purple: Annotated[bool, Option("Leave out purple cards.")] = False
    no_orange: Annotated[bool, Option("Leave out orange cards.")] = False
    no_touching: Annotated[bool, Option("No card touches others.")] = False
    easy: Annotated[bool, Option("Only easy cards, for children.")] = False
    reach: Annotated[bool, Option("Touch an agreed spot to draw.")] = False
    unfair: Annotated[bool, Option("Deal impossible cards too.")] = False
    revenge: Annotated[bool, Option("Those who are out fill the blanks.")] = False
    harder: Annotated[bool, Option("Deal the hard cards first.")] = False
    # Read from the decks' files. Each game reads them again as it starts, and then keeps them:
    cards: tuple[Card, ...] = ()
    language: str | None = None  # theirs, which the host then speaks
    # The options and limits that a flag or a setting gave. The evening does not remember those.
    given: tuple[str, ...] = ()
    # Settled by voice:
    team_size: int | None = None
    team_count: int | None = None
    spares: bool = False  # the players have spare cards ready
    few_cards: bool = False  # they know that the deck is small, and want it so

    @property
    def box(self) -> bool:
        return BOX in self.deck


def prepared(options: Options, language: str) -> Options:
    left_out = {
        "purple": options.no_purple,
        "orange": options.no_orange,
        "touching": options.no_touching,
        "hard": options.easy,
    }
    limits = tuple(limit for limit, wanted in left_out.items() if wanted)
    ways = ("variant", "deck", *HOUSE_RULES)
    given = (name for name in ways if getattr(options, name))
    options = replace(options, given=(*given, *limits))
    decks = tuple(dict.fromkeys(options.deck))
    if BOX in map(str.lower, decks):
        if len(decks) > 1:
            raise BadInput(
                tr("The box holds your real cards, and mixes with no other deck. Give one.")
            )
        return replace(options, deck=(BOX,))
    try:
        cards, own = _cards(decks, limits, language) if decks else ((), None)
    except BadInput as error:
        raise UnusableFile(str(error), "deck") from error
    return replace(options, deck=lasting(decks), cards=cards, language=own)


def _cards(
    decks: Sequence[str], limits: Sequence[str], language: str
) -> tuple[tuple[Card, ...], str]:
    cards, language = load_decks(decks, language)
    if len(cards) > MOST_CARDS:
        raise BadInput(
            tr("The decks hold over {most:,} cards together. Leave one out.", most=MOST_CARDS)
        )
    # Where a deck has no easy card, the host deals its own.
    if not any(suits(card, set(limits) - {"hard"}) for card in cards):
        raise BadInput(tr("These options leave no card in the deck. Drop one, or add a deck."))
    return cards, language


def deck_of(options: Options, read_deck: DeckReader) -> tuple[Card, ...]:
    if options.box or options.cards:
        return options.cards
    return tuple(card for name in options.deck or [DEFAULT_DECK] for card in read_deck(name))


def teams_of(setup: Setup[Options]) -> list[tuple[Player, ...]]:
    """The teams that were named, as far as their members are here, and the others as they sit."""
    players, options = setup.players, setup.options
    here = (tuple(player for player in players if player in team) for team in options.teams)
    named = [team for team in here if 0 < len(team) < len(players)]
    rest = [player for player in players if not any(player in team for team in named)]
    size = options.team_size or (len(named[0]) if named else 1)
    groups = options.team_count or max(len(rest) // size, 1 if named else 2)
    teams = [*named, *_divided(rest, min(groups, len(rest)))]
    return sorted(teams, key=lambda team: players.index(team[0]))


def _divided(players: Sequence[Player], groups: int) -> list[tuple[Player, ...]]:
    cuts = [len(players) * n // groups for n in range(groups + 1)] if groups else []
    return [tuple(players[start:end]) for start, end in pairwise(cuts)]


def table_of(setup: Setup[Options], read_deck: DeckReader) -> State:
    options, teams = setup.options, teams_of(setup)
    return State(
        deck=deck_of(options, read_deck),
        pile=(),
        sides=tuple(map(Side, teams)),
        turn=next(at for at, team in enumerate(teams) if setup.players[setup.first] in team),
        sadistic=options.variant == "sadistic",
        box=options.box,
        fair=not options.unfair,
        reach=options.reach,
        revenge=options.revenge,
        harder=options.harder,
        seating=setup.players,
        decks=options.deck,
        spares=options.spares,
        given=options.given,
    )


def setup_of(state: State) -> Setup[Options]:
    """The set-up that would give this table again, for those who are still at it."""
    sides = tuple(members for members in state.present if members)
    options = Options(
        variant="sadistic" if state.sadistic else "classic",
        teams=sides if state.in_teams else (),
        deck=(BOX,) if state.box else state.decks,
        reach=state.reach,
        revenge=state.revenge,
        harder=state.harder,
        unfair=not state.fair,
        cards=() if state.box else state.deck,
        given=state.given,
        spares=state.spares,
    )
    players = tuple(player for player in state.clockwise if player not in state.gone)
    winners = so_far(state).winners
    first = next((seat for seat, player in enumerate(players) if player in winners), 0)
    return Setup("yogi", options, players, first=first)
