"""How much the host talks in an evening of Yogi Guru. `--read` prints the evenings.

Five seeded tables each play three games by typing. A player slips more often the more cards they
hold, and now and then somebody interrupts.
"""

import argparse
from collections.abc import Iterator
from random import Random

from benchmarks.harness.tables import open_table, tell
from voice_host.table.report import Report

GAMES = 3
SLIP = 0.025  # the chance after each move, for each card that the shakiest body holds
INTERRUPTIONS = 0.12
TABLES = (
    {"players": "Ana,Ben,Cy"},
    {"players": "Ana,Ben,Cy,Di"},
    {"players": "Ana,Ben,Cy,Di,Eve,Flo"},
    {"players": "Ana,Ben,Cy,Di", "variant": "sadistic"},
    {"teams": "Ana+Ben,Cy+Di,Eve+Flo"},
)
WORDS = {
    "en": ("{} is out", "yes", "no", ("swap that card", "whose turn is it?")),
    "de": ("{} ist raus", "ja", "nein", ("tausch die Karte", "wer ist dran?")),
}
TURNS = ("yogi.turn", "yogi.give")


def evening(seed: int, language: str) -> Iterator[tuple[str, bool, Report]]:
    """What was said, whether it played a card, and the host's reply."""
    table, random = open_table("yogi", seed=seed, language=language, **TABLES[seed]), Random(seed)
    is_out, yes, no, interruptions = WORDS[language]
    yield "", False, table.report
    for game in range(1, GAMES + 1):
        while (report := table.report).question != "rematch":
            assert report.state
            cards = report.state["cards"]
            shaky = max(cards, key=lambda side: len(cards[side]) * random.random())
            members = shaky.split("+")
            slip, dice = SLIP * len(cards[shaky]) / len(members), random.random()
            if report.question not in TURNS:
                offers_finale = report.question == "confirm" and not report.state["pending"]
                said = [no if offers_finale else report.choices[0]]
            elif dice < slip:
                said = [is_out.format(members[0]), random.choice((yes, yes, yes, no))]
            elif dice > 1 - INTERRUPTIONS and report.state["latest"]:
                said = [random.choice(interruptions)]
            else:
                move = random.choice(report.choices)
                yield move, True, tell(table, move)
                continue
            yield from ((words, False, tell(table, words)) for words in said)
        answer = yes if game < GAMES else no
        yield answer, False, tell(table, answer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=WORDS, default="en")
    parser.add_argument("--read", action="store_true")
    arguments = parser.parse_args()
    totals = []
    for seed, table in enumerate(TABLES):
        words = turns = 0
        for said, is_turn, report in evening(seed, arguments.language):
            words, turns = words + len(" ".join(report.say).split()), turns + is_turn
            if arguments.read:
                print(f"> {said} | {' '.join(report.say)}")
        print(f"{table}: {turns} turns, {words / turns:.1f} words a turn")
        totals.append((words, turns))
    print(f"All: {sum(w for w, _ in totals) / sum(t for _, t in totals):.1f} words a turn")


if __name__ == "__main__":
    main()
