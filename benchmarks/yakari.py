"""How long Yakari takes; with `--balance`, who comes first; with `--novelty`, how much is new.

For the minutes, each distinct sentence is rendered once, by the default voice at the children's
pace. With `--sample`, only so many are, and the others' lengths follow from their letters.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random
from statistics import linear_regression, mean, median, quantiles
from typing import Annotated

import typer

from voice_host.audio import SPEAKING_RATE
from voice_host.dialogue.events import Heard
from voice_host.games.yakari import rules
from voice_host.games.yakari.ages import preset_for
from voice_host.games.yakari.board import SYMBOLS
from voice_host.games.yakari.options import Options, race_of
from voice_host.games.yakari.questions import named_moves
from voice_host.games.yakari.state import OLDEST_LITTLE
from voice_host.language.meaning import Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Line, Sound
from voice_host.speaking.narrator import GAP_SECONDS, Narrator, load_narrator
from voice_host.speaking.sounds import sound
from voice_host.table import CHILDRENS_PACE, Table
from voice_host.table.assembly import load_host
from voice_host.table.installed import sound_effects
from voice_host.table.seating import Seating, line_up

HOST = load_host()
NAMES = ("Mia", "Tom", "Zoe", "Sam")
PIECES = ("new", "front", "second", "third", "back")
SEATS = HOST.games["yakari"].seats
EVENING = 5  # games
AGES = (3, 4, 6)  # one for each way in which a child is treated

Ages = tuple[int, ...]
ALIKE = [(age,) * players for age, players in product(AGES, SEATS)]
MIXES = [mix for players in SEATS[1:] for mix in combinations_with_replacement(AGES, players)]

Reply = tuple[Line, ...]


@dataclass(frozen=True)
class Played:
    rolls: int
    replies: list[Reply]  # from the opening to the story's ending

    @property
    def sentences(self) -> list[str]:
        texts = (line.text for reply in self.replies for line in reply if line.text)
        return [sentence for text in texts for sentence in HOST.locale.syntax.sentences(text)]

    @property
    def turns(self) -> list[str]:
        return [" ".join(line.text for line in reply) for reply in self.replies[1:-1]]


def options_for(ages: Ages, minutes: int = 0) -> Options:
    known = {Player(seat): age for seat, age in enumerate(ages, 1)}
    return Options(preset=preset_for(min(ages)), ages=known, minutes=minutes)


def play(ages: Ages, seed: int, games: int = 1, minutes: int = 0) -> list[Played]:
    """A game and its rematches. The children pick any piece that can move."""
    lineup = line_up(HOST, Seating("yakari", ",".join(NAMES[: len(ages)])))
    assert lineup
    table = Table(None, HOST, lineup=replace(lineup, options=options_for(ages, minutes)), seed=seed)
    chance, played = Random(seed), []
    for _ in range(games):
        replies = [table.report.lines]
        while (race := table.conversation.state).turn is not None:
            if race.choosing:
                movable = {move: one for one in PIECES for move in named_moves(race, one, None)}
                piece = chance.choice(list(movable.values()))
                replies.append(_tell(table, "choose_piece", piece=piece))
            else:
                replies.append(_tell(table, "roll_die"))
        played.append(Played(race.rolls, replies))
        _tell(table, "yes")
    return played


def _tell(table: Table, intent: str, **slots: str) -> Reply:
    return table.handle(Heard("", Meaning(intent, slots))).lines


@dataclass(frozen=True)
class Raced:
    first: int  # the seat that came first
    starter_won: bool
    turns_behind: int  # of the child who came last
    choices: int


def race(ages: Ages, seed: int, careful: bool = False) -> Raced:
    """On the pure rules. A child picks at random, or if `careful` counts out the longest hop."""
    options, chance = options_for(ages), Random(f"{ages} {seed}")
    players, starter = tuple(options.ages or ()), seed % len(ages)
    now, late, choices = race_of(options, players, starter), Counter[int](), 0
    while now.turn is not None:
        late[now.turn] += now.winner is not None and not now.bonus
        now, _ = rules.roll(now, chance.choice(SYMBOLS))
        if now.choosing:
            moves, choices = rules.options(now, now.rolled), choices + 1
            longest = max(moves, key=lambda m: (m.target >= now.lap, m.target - m.origin))
            now, _ = rules.play(now, longest if careful else chance.choice(moves))
    first = players.index(now.winner)
    return Raced(first, first == starter, max(late.values()), choices)


def print_balance(mixes: Iterable[Ages], games: int, careful: bool) -> None:
    print("| Ages | First, % | Whoever starts, % | Turns behind: mean, most | Choices at six |")
    print("|---|---|---|---|---|")
    for ages in mixes:
        raced = [race(ages, seed, careful) for seed in range(games)]
        firsts = Counter(one.first for one in raced)
        shares = " / ".join(f"{100 * firsts[seat] / games:.0f}" for seat in range(len(ages)))
        starter = 100 * mean(one.starter_won for one in raced)
        turns = [one.turns_behind for one in raced]
        behind = f"{mean(turns):.1f}, {max(turns)}" if any(turns) else "-"
        big = sum(age > OLDEST_LITTLE for age in ages)
        choices = f"{mean(one.choices for one in raced) / big:.0f}" if big else "-"
        print(f"| {_named(ages)} | {shares} | {starter:.0f} | {behind} | {choices} |", flush=True)
    print(f"\n{games} races a row. The children take turns to start.")


def _named(ages: Ages) -> str:
    return ", ".join(map(str, ages))


def novelty(evening: list[Played]) -> tuple[float, float]:
    """The share of the last game's sentences that no earlier game had, then without repeats."""
    *earlier, last = (game.sentences for game in evening)
    heard = {sentence for game in earlier for sentence in game}
    new = [sentence for sentence in last if sentence not in heard]
    return len(new) / len(last), len(set(new)) / len(last)


def print_novelty(mixes: Iterable[Ages], evenings: int) -> None:
    print("| Ages | New | Without repeats | Words a turn | Letters a turn |")
    print("|---|---|---|---|---|")
    for ages in mixes:
        played = [play(ages, seed, EVENING) for seed in range(evenings)]
        new, once = map(mean, zip(*map(novelty, played), strict=True))
        turns = [turn for evening in played for game in evening for turn in game.turns]
        words = mean(len(turn.split()) for turn in turns)
        letters = mean(sum(map(str.isalpha, turn)) for turn in turns)
        row = f"{new:.0%} | {once:.0%} | {words:.1f} | {letters:.1f}"
        print(f"| {_named(ages)} | {row} |", flush=True)
    print(f"\n{evenings} evenings of {EVENING} games a row.")


class Stopwatch:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self.line = cache(self._line)
        self.sentence = cache(self._sentence)

    def estimate_from(self, sample: Sequence[str]) -> None:
        fit = linear_regression(list(map(len, sample)), list(map(self.sentence, sample)))
        self.sentence = cache(lambda text: fit.intercept + fit.slope * len(text))

    def _line(self, line: Line) -> float:
        effects = (self._narrator.effect(part) for part in line.parts if isinstance(part, Sound))
        sounds = sum(len(sound(effect)[0]) for effect in effects)
        return sounds / SPEAKING_RATE + sum(map(self.sentence, self._narrator.sentences([line])))

    def _sentence(self, text: str) -> float:
        pieces = self._narrator.render([Line((text,))], CHILDRENS_PACE)
        spoken = sum(len(piece.samples) for piece in pieces) / SPEAKING_RATE
        return spoken + GAP_SECONDS / CHILDRENS_PACE


def print_minutes(played: dict[Ages, list[Played]], answer: float, voice: str, sample: int) -> None:
    narrator = load_narrator(voice, HOST.locale, sound_effects(HOST.games.values()))
    watch = Stopwatch(narrator)
    print(
        "| Ages | Rolls | Minutes of speech "
        f"| Minutes with {answer:g} s an answer | 10th to 90th percentile "
        "| Replies of 20 words or fewer |"
    )
    print("|---|---|---|---|---|---|")
    try:
        if sample:
            spoken = [text for row in played.values() for game in row for text in game.sentences]
            watch.estimate_from(Random(0).choices(spoken, k=sample))
        for ages, row in played.items():
            figures = [_figures(game, watch, answer) for game in row]
            print(f"| {_named(ages)} | {_row(figures)} |", flush=True)
    finally:
        narrator.close()


def _figures(played: Played, watch: Stopwatch, answer: float) -> tuple[float, ...]:
    speech = sum(watch.line(line) for reply in played.replies for line in reply)
    answers = len(played.replies) - 1
    short = sum(sum(len(line.text.split()) for line in reply) <= 20 for reply in played.replies)
    return played.rolls, speech / 60, (speech + answers * answer) / 60, short, len(played.replies)


def _row(figures: list[tuple[float, ...]]) -> str:
    rolls, speech, minutes, short, replies = zip(*figures, strict=True)
    low, *_, high = quantiles(minutes, n=10)
    return (
        f"{median(rolls):.0f} | {median(speech):.1f} | {median(minutes):.1f} | "
        f"{low:.1f} to {high:.1f} | {sum(short) / sum(replies):.0%}"
    )


def main(
    ages: Annotated[list[str] | None, typer.Option(help="Only these, as in 3,6.")] = None,
    games: int = 100,
    answer: Annotated[float, typer.Option(help="Seconds that a child takes to answer.")] = 2.0,
    voice: str = "piper",
    sample: Annotated[int, typer.Option(help="Render only so many sentences.")] = 0,
    minutes: Annotated[int, typer.Option(help="The time that a parent allows.")] = 0,
    balance: Annotated[bool, typer.Option(help="Count who comes first.")] = False,
    careful: Annotated[bool, typer.Option(help="Children pick the longest hop.")] = False,
    novelty: Annotated[bool, typer.Option(help="Count the fifth game's new sentences.")] = False,
    evenings: int = 10,
) -> None:
    mixes = [tuple(map(int, mix.split(","))) for mix in ages or ()]
    if balance:
        print_balance(mixes or MIXES, games, careful)
    elif novelty:
        print_novelty(mixes or ALIKE, evenings)
    else:
        played = {
            mix: [game for seed in range(games) for game in play(mix, seed, minutes=minutes)]
            for mix in mixes or ALIKE
        }
        print_minutes(played, answer, voice, sample)


if __name__ == "__main__":
    typer.run(main)
