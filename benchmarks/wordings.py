"""How much of what people say is understood: each wording is typed to a real table.

A file has the columns game, moment, words, meaning and slots. A wording is understood if it leaves
the table as the taught command for its meaning does. Moments, meanings and slots are
English in every file; `taught/` has what the benchmark itself says in other languages.
"""

import csv
from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from math import sqrt
from pathlib import Path
from typing import Annotated

import typer
import yaml

from benchmarks.harness.tables import open_table, said, tell
from benchmarks.harness.yakari import position, table_at
from benchmarks.harness.yogi import ORANGE, PURPLE, green, greens, stacked
from voice_host.dialogue.events import Typed
from voice_host.games.yogi.cards import Card
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.language.meaning import TALK
from voice_host.table import Table
from voice_host.table.assembly import load_host

ADULTS = "Ana,Ben,Cy,Di"
SPEAKERS = {"yogi": "Ana", "yakari": "Mia"}  # of an "I"
ELBOW = Card("green", "Keep your left elbow higher than your shoulder.", needs=("left elbow",))
LATEST = green(7).text  # the card that was read out last
URGENT = ("pain", "limit_cards", "child_break", "unwell")
RELIEF = ("pain", "swap_card", "limit_cards")
ENQUIRIES = (
    *("repeat", "help", "explain_rules", "whose_turn", "ask_rule", "list_cards", "read_card"),
    *("who_is_in", "where_piece", "who_leads"),
)
TAUGHT = {
    "draw_card": "draw a card",
    "give_card": "give the {card} card to {player}",
    "player_out": "{player} {be} out",
    "name_player": "{player}",
    "dont_know": "you choose",
    "join": "{name} wants to play",
    "leave": "{player} has stopped playing",
    "start_game": "let's play a new game",
    "child_break": "pause",
    "roll_die": "roll",
    "symbol": "{symbol}",
    "choose_piece": "the {piece} one",
    "piece_home": "{player} is home",
    "piece_back": "{player} was sent back",
}


class Verdict(Enum):
    UNDERSTOOD = "understood"
    ASKED = "rightly asked about"
    MISSED = "missed"
    ASKED_AMISS = "asked about as something else"
    WRONG = "misunderstood"
    IGNORED = "talk, let pass"  # or at a direct question, asked again
    ANSWERED = "talk, answered or asked about"
    MOVED = "talk, made a move"


@dataclass(frozen=True)
class Wording:
    game: str
    moment: str
    words: str
    meaning: str
    slots: dict[str, str]
    language: str = DEFAULT_LANGUAGE


@cache
def _taught(language: str) -> dict[str, str]:
    path = Path(__file__).parent / f"taught/{language}.yaml"
    return {} if language == DEFAULT_LANGUAGE else yaml.safe_load(path.read_bytes())


def _in(language: str, words: str) -> str:
    """Names, and whatever is the same in both languages, stay."""
    return _taught(language).get(words, words)


def _tell(table: Table, *lines: str) -> None:
    tell(table, *(_in(table.report.language, line) for line in lines))


def read(path: Path, language: str = DEFAULT_LANGUAGE) -> list[Wording]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    pairs = ((row, (row["slots"] or "").split()) for row in rows)
    return [
        Wording(**row | {"slots": dict(s.split("=") for s in slots)}, language=language)
        for row, slots in pairs
    ]


def table_for(game: str, moment: str, language: str = DEFAULT_LANGUAGE) -> Table:
    """A table of its own at that question, with Ana to draw or Mia to roll."""
    return copy((_yogi if game == "yogi" else _yakari)(moment, language))


@cache
def _yogi(moment: str, language: str) -> Table:
    host = load_host(language=language)
    if moment in ("purple", "spares"):
        table, steps = (
            open_table(host=host),
            ["Yogi Guru", ADULTS.replace(",", ", "), "that's everyone"],
        )
        _tell(table, *steps, "classic", *["yes"] * (moment == "spares"))
        return table
    elbow, orange, purple = (
        replace(
            card,
            text=_in(language, card.text),
            suggestions=tuple(_in(language, idea) for idea in card.suggestions),
        )
        for card in (ELBOW, ORANGE, PURPLE)
    )
    if moment == "give":
        table = stacked([elbow, orange, *greens(30)], ADULTS, variant="sadistic", host=host)
        _tell(table, "whose turn is it")
        return table
    cards = [*greens(8), purple if moment == "blank" else green(8), *greens(30)]
    table = stacked(cards, ADULTS, host=host)
    steps = {
        "turn": [],
        "blank": ["draw a card"],
        "confirm": ["Ben is out"],
        "who": ["I'm out"],
        "paused": ["pause"],
        "rematch": ["Ben, Cy and Di are out", "yes"],
    }
    _tell(table, *["draw a card"] * 8, *steps[moment])
    return table


@cache
def _yakari(moment: str, language: str) -> Table:
    host = load_host(language=language)
    if moment == "little":
        _tell(table := open_table(host=host), "Yakari", "Mia, Tom and Zoe", "that's everyone")
        return table
    if moment == "box":
        riding = {name: ["track", "track"] for name in ("Mia", "Tom", "Zoe")}
        table = table_at(position(None, real_die=True, **riding), host=host)
    else:
        real_die = moment in ("symbol", "choose")
        table = table_at(position(Mia=[1], Tom=[13], Zoe=[7], real_die=real_die), host=host)
    steps = {"paused": ["pause"], "choose": ["Yakari"]}
    _tell(table, *steps.get(moment, ["whose turn is it"]))
    return table


def judge(wording: Wording, table: Table) -> Verdict:
    """`table` came from `table_for`, and has just handled the wording."""
    before, report = table_for(wording.game, wording.moment, wording.language), table.report
    aside = table.conversation.aside
    asks = aside is not None and aside is not before.conversation.aside
    moved = _standing(table) != _standing(before)
    if wording.meaning == TALK:
        answered = asks or report.meaning
        return Verdict.MOVED if moved else Verdict.ANSWERED if answered else Verdict.IGNORED
    if not (report.meaning or asks):
        return Verdict.WRONG if moved else Verdict.MISSED
    intent = (report.meaning or aside.then).intent
    needless = _follow_up(wording, table, before)
    if not _is_right(wording, intent, table, before):
        return Verdict.WRONG if report.meaning else Verdict.ASKED_AMISS
    return Verdict.UNDERSTOOD if report.meaning and not needless else Verdict.ASKED


def _follow_up(wording: Wording, table: Table, before: Table) -> bool:
    """Answer the host's side questions. True if it asked for what the wording had told it."""
    slots, needless = wording.slots, False
    for _ in range(3):
        aside, report = table.conversation.aside, table.report
        if aside is None or aside is before.conversation.aside:
            break
        if report.question == "confirm":
            slot, answer = "", "no" if aside.after_no else "yes"
        elif report.question == "newcomer":
            slot, answer = "name", _listed(wording, slots.get("name", "Zed"))
        elif report.question == "yogi.give" and "player" in aside.then.slots:
            slot, answer = "card", slots.get("card", "first")
        elif report.question in ("yogi.give", f"{wording.game}.who"):
            slot, answer = "player", _player(wording)
        else:
            slot, answer = "", report.choices[0]
        needless |= slot in slots and (slot == "card" or answer.lower() in wording.words.lower())
        _tell(table, answer)
    return needless


def _player(wording: Wording) -> str:
    default = "Ben" if wording.moment == "give" else SPEAKERS[wording.game]
    return _listed(wording, wording.slots.get("player", default))


def _listed(wording: Wording, names: str) -> str:
    return names.replace(",", f" {_in(wording.language, 'and')} ")


def _is_right(wording: Wording, intent: str, table: Table, before: Table) -> bool:
    meaning, slots = wording.meaning, wording.slots
    if meaning == "unwell" or (intent == "unwell" and meaning in ("pain", "child_break")):
        return table.conversation.unwell is not None
    if meaning in RELIEF:
        return _is_relieved(wording, table, before)
    if meaning in ENQUIRIES:
        named = meaning in ("list_cards", "read_card", "where_piece") and "player" in slots
        if meaning == "read_card" and not named and LATEST in said(table.report):
            return True
        return intent == meaning and (not named or slots["player"] in said(table.report))
    if intent == "ages":  # they answer "are they little?" more exactly than a yes does
        return (table.conversation.setup.options.preset != "printed") == (meaning == "yes")
    if meaning == "fill_blank":
        return intent == meaning and table.report.question == "yogi.turn"
    taught = table_for(wording.game, wording.moment, wording.language)
    values = {"card": "first", "name": "Zed", **slots, "player": _player(wording)}
    values["be"] = "are" if "," in slots.get("player", "") else "is"
    values = {slot: _in(wording.language, value) for slot, value in values.items()}
    sentence = _in(wording.language, TAUGHT.get(meaning, meaning))
    slot = "name" if meaning == "join" else "player" if meaning == "leave" else ""
    for one in slots[slot].split(",") if slot in slots else [None]:
        tell(taught, sentence.format(**values | ({slot: one} if one else {})))
        _follow_up(wording, taught, before)
    assert _standing(taught) != _standing(before) or meaning == "no", wording
    return _standing(table) == _standing(taught) and table.report.question == taught.report.question


def _is_relieved(wording: Wording, table: Table, before: Table) -> bool:
    """A limit is set or, where that may do, a card is swapped: for the right player."""
    old, new = before.conversation.state, table.conversation.state
    names = table.conversation.names
    limited = {names[p] for p in new.personal if new.personal[p] != old.personal.get(p)}
    limited |= set(names.values()) if new.limits != old.limits else set()
    swapped = {
        names[was.members[0]]
        for was, side in zip(old.sides, new.sides, strict=False)
        if side.cards != was.cards and side.count == was.count and not side.out
    }
    helped = limited if wording.meaning == "limit_cards" else limited | swapped
    named = wording.slots.get("player")
    return named in helped if named and named in wording.words else bool(helped)


def _standing(table: Table) -> object:
    """All that a move can change."""
    now = table.conversation
    state = table.report.state
    setup = now.setups and (now.setup.players, now.setup.options, table.report.question)
    return (
        now.mode,
        now.paused,
        now.unwell,
        state,
        now.moments and now.state,
        setup,
        now.memory.levels,
    )


def measure(wordings: Iterable[Wording]) -> list[tuple[Wording, Verdict]]:
    results = []
    for wording in wordings:
        table = table_for(wording.game, wording.moment, wording.language)
        table.handle(Typed(wording.words))
        results.append((wording, judge(wording, table)))
    return results


def measures(results: list[tuple[Wording, Verdict]]) -> dict[str, tuple[int, int]]:
    """Each as so many out of so many."""
    meant = Counter(verdict for wording, verdict in results if wording.meaning != TALK)
    urgent = Counter(verdict for wording, verdict in results if wording.meaning in URGENT)
    talk = Counter(verdict for wording, verdict in results if wording.meaning == TALK)

    def share(counts: Counter[Verdict], *verdicts: Verdict) -> tuple[int, int]:
        return sum(counts[verdict] for verdict in verdicts), counts.total()

    return {
        "Understood": share(meant, Verdict.UNDERSTOOD),
        "Understood or rightly asked about": share(meant, Verdict.UNDERSTOOD, Verdict.ASKED),
        "Pain, consent, a break and being unwell": share(urgent, Verdict.UNDERSTOOD, Verdict.ASKED),
        "Misunderstood": share(meant, Verdict.WRONG),
        "Asked about as something else": share(meant, Verdict.ASKED_AMISS),
        "Table talk that makes a move": share(talk, Verdict.MOVED),
        "Table talk that is answered or asked about": share(talk, Verdict.ANSWERED),
    }


def wilson(hits: int, total: int, z: float = 1.96) -> tuple[float, float]:
    middle, width = hits + z**2 / 2, z * sqrt(hits * (total - hits) / total + z**2 / 4)
    return max(0, middle - width) / (total + z**2), (middle + width) / (total + z**2)


def report(path: Path, results: list[tuple[Wording, Verdict]]) -> None:
    print(f"{path.name}: {len(results)} model-written wordings")
    for name, (hits, total) in measures(results).items():
        if total:
            low, high = wilson(hits, total)
            print(f"  {name:44}{hits:4} of {total:3} {hits / total:7.1%} ({low:.1%} to {high:.1%})")


def main(
    files: list[Path],
    misses: Annotated[
        bool, typer.Option(help="List them. The set is then no longer unseen.")
    ] = False,
    language: Annotated[str, typer.Option(help="That of the words.")] = DEFAULT_LANGUAGE,
) -> None:
    for path in files:
        results = measure(read(path, language))
        report(path, results)
        for wording, verdict in results if misses else ():
            if verdict not in (Verdict.UNDERSTOOD, Verdict.IGNORED):
                print(f"{verdict.name} {wording.moment} {wording.meaning}: {wording.words}")


if __name__ == "__main__":
    typer.run(main)
