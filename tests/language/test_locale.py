import json
import shutil
import subprocess
import sys

import pytest

from tests.support.locale import EN
from voice_host.decision import WEIGHTS
from voice_host.hearing.own_intents import with_intents
from voice_host.language.meaning import Expectation, Meaning
from voice_host.system.errors import BadInput
from voice_host.system.paths import PACKAGE
from voice_host.table.assembly import load_host

PROBE = """
import json
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.events import Typed
from voice_host.hearing.search_space import SearchSpace
from voice_host.table import Table
from voice_host.table.assembly import load_host

host = load_host(language="de")
table = Table(None, host, seed=1)
words = ("yogi guru", "Ana, Ben and Cy", "let's start", "let's start", "draw a card")
questions = (expectation_for(host, question, ()) for question in ("yogi.turn", "resting"))
turn, resting = (SearchSpace(host.locale, expectation) for expectation in questions)
print(json.dumps({
    "games": list(host.games),
    "said": " ".join(line for text in words for line in table.handle(Typed(text)).say),
    "moves": len(table.conversation.moments) - 1,
    "decoy": turn.decoys.allows("don't draw a card".split()),
    "resting": resting.is_resting,
    "number": turn.phonetics.sounds("7") == turn.phonetics.sounds("sieben"),
}))
"""


def test_a_second_language_is_folders_and_needs_nothing_of_english(tmp_path):
    for folder in ("voice_host", "intents"):
        shutil.copytree(PACKAGE.parent / folder, tmp_path / folder)
    (tmp_path / "models").mkdir()
    shutil.copy(WEIGHTS, tmp_path / "models")
    for german in list(tmp_path.rglob("de")):
        shutil.rmtree(german)
    for english in list(tmp_path.rglob("en")):
        english.rename(english.with_name("de"))
    syntax = tmp_path / "voice_host/language/de/syntax.py"
    syntax.write_text(syntax.read_text().replace('"and"', '"und"').replace(".en.", ".de."))
    probe = subprocess.run([sys.executable, "-c", PROBE], cwd=tmp_path, capture_output=True)
    assert not probe.stderr
    found = json.loads(probe.stdout)
    assert "Ana, Ben und Cy" in found.pop("said")
    assert found == {
        "games": ["yogi", "yakari"],
        "moves": 1,
        "decoy": True,
        "resting": True,
        "number": True,
    }


def test_an_unknown_language_is_refused():
    with pytest.raises(BadInput, match=r"no language 'eng'\. Did you mean en"):
        load_host(language="eng")


@pytest.mark.parametrize(
    ("template", "text", "slots"),
    [
        ("peux-tu répéter ?", "Peux-tu répéter ?", {}),
        ("peux-tu répéter", "peux tu répéter", {}),
        ("<please> répéter", "Pourrais-tu répéter", {}),
        ("oui, c\N{RIGHT SINGLE QUOTATION MARK}est ça.", "Oui, c'est ça !", {}),
        ("va[s]-y", "vas-y", {}),
        ("va à {town}", "va à Saint-Denis", {"town": "Saint-Denis"}),
    ],
)
def test_templates_and_input_are_split_alike(template, text, slots):
    locale = with_intents(
        EN,
        {
            "intents": {"ask": {"data": [{"sentences": [template]}]}},
            "lists": {"town": {"values": ["Saint-Denis"]}},
            "expansion_rules": {"please": "(peux|pourrais)-tu"},
        },
    )
    assert locale.understand(text, Expectation(("ask",)), near=False) == Meaning("ask", slots)


def test_a_game_has_the_hosts_intents_and_hints_and_its_own_alone():
    assert {"undo", "roll_die"} <= EN.intents("yakari").intents.keys()
    assert "roll_die" not in {*EN.intents("yogi").intents, *EN.intents().intents}
    assert "roll_die" in EN.hints["yakari"].usual and "roll_die" not in EN.hints["yogi"].usual
    assert EN.hints["yogi"].usual["start_game"] == ["let's play Yogi Guru", "let's play Yakari"]
