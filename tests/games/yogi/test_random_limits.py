"""Random evenings, in which no card in force may break a limit, and no limit may end unsaid.

The cards' texts say what they do, so the check does not lean on the product's own verdict.
"""

from random import Random

import pytest

from benchmarks.harness.sentences import any_sentence
from tests.support.lines import says
from tests.support.tables import open_table, tell
from tests.support.yogi import deck_file
from voice_host.table import Table

NAMES = ("Ana", "Ben", "Cy", "Di", "Zoe", "Tom")
FREE = {"name": NAMES, "phrase": ("your knee",), "action": ("clap twice",), "keyword": NAMES}
CARDS = [
    *(f"green,Legs {number}.,no,legs" for number in range(9)),
    *(f"green,Contact {number}.,yes,none" for number in range(9)),
    *(f"blue,Plain {number}.,no,none" for number in range(9)),
    *(f"green,Mystery {number}.,," for number in range(5)),
    *(f"purple,Finger {number} on ___,no,hand" for number in range(7)),
]
LIMITS = ("{0} is in a wheelchair", "no touching", "{0} doesn't want to be touched")
LIFTS = ("{0} can use his legs again", "allow touching")
UPHEAVALS = (
    *("undo that", "undo the last card", "{0} has gone home", "{0} wants to play"),
    *("it's {0}, not {1}", "{0} is out", "{0} is back in", "{0} and {1} are a team", "sadistic"),
    *("let's play Yakari", "let's play Yogi Guru", "back to the old game", "let's start", "yes"),
    *("{0}'s shoulder", "your knee", "{0} feels dizzy", "swap {0}'s card"),
    *("skip {0}", "{0} is back", "{0} and {1} swap seats", "last round", "with revenge"),
)


def words_for(table, random):
    report, dice = table.report, random.random()
    if dice < 0.5 and report.choices:
        return random.choice(report.choices[:2])
    if dice < 0.9:
        pool = LIMITS if dice < 0.56 else LIFTS if dice < 0.6 else UPHEAVALS
        return random.choice(pool).format(*random.sample(NAMES, 2))
    intents = table.host.locale.intents(report.expectation.game)
    known = [name for name in report.expectation.intents if name in intents.intents]
    intent = random.choice([name for name in known if name not in ("forget", "switch_language")])
    return any_sentence(intents, intent, random, {**FREE, "player": NAMES})


def check_cards(table):
    now, view = table.conversation, table.report.state
    if not view or view["game"] != "yogi" or view["winners"] or now.mode != "playing":
        return 0
    limits = {now.names[player]: own for player, own in now.limits.items() if player}
    here = [name for side in view["players"] for name in side.split("+")]
    no_touching = any("touching" in limits[name].shared for name in here if name in limits)
    checked = 0
    for side, cards in view["cards"].items():
        members = [limits.get(name) for name in side.split("+")]
        no_legs = all(own and "legs" in own.own for own in members)
        for text in (card["text"] for card in cards):
            assert not (no_legs and (text.startswith("Legs") or "your knee" in text)), text
            assert not (no_touching and (text.startswith("Contact") or "'s shoulder" in text)), text
            if text.startswith("Mystery") and (no_legs or no_touching):
                answers = (pair for own in limits.values() for pair in own.answers.items())
                assert any(yes and asked.endswith(text) for asked, yes in answers), text
            checked += no_legs or no_touching
    return checked


def check_none_has_ended_unsaid(before, table):
    for key, old in before.items():
        new = table.conversation.memory.limits.get(key)
        ended = {*old.own, *old.shared} - ({*new.own, *new.shared} if new else set())
        # "Left" in answer to "which side?" narrows a limit, and the host says the new one.
        if ended and key != "*":
            told = (says(table.report, f"yogi.limit.{line}") for line in ("lifted", "set"))
            assert any(told), (key, ended)


@pytest.mark.parametrize("seed", range(6))
def test_limits_hold_whatever_is_said(tmp_path, seed):
    random, script, checked = Random(seed), [], 0
    deck = [deck_file(tmp_path, "\n".join(["colour,text,touches,needs", *CARDS]))]
    seating = ({"teams": "Ana+Ben,Cy+Di"}, {}, {"variant": "sadistic"})[seed % 3]
    table = open_table("yogi", folder=tmp_path, deck=deck, seed=seed, **seating)
    for step in range(300):
        before = table.conversation.memory.limits
        if table.report.ended or step % 50 == 49:
            table.close()
            if step % 100 == 49 and table.conversation.moments:
                (table := Table(tmp_path, resume=True)).begin()
            else:
                table = open_table("yogi", folder=tmp_path, deck=deck, seed=step, **seating)
            script.append("(restart)")
        else:
            script.append(words_for(table, random))
            tell(table, script[-1])
        try:
            checked += check_cards(table)
            check_none_has_ended_unsaid(before, table)
        except AssertionError as error:
            error.add_note(f"After: {script[-20:]}")
            raise
    table.close()
    assert checked > 20
