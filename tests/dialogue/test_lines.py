import ast
import re
from itertools import pairwise

import pytest

from tests.support.tables import open_table, said
from voice_host.dialogue import topics
from voice_host.dialogue.agenda import expectation_for
from voice_host.kit import Names
from voice_host.language.meaning import Expectation
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.speech import Line, Sound, cue
from voice_host.system.paths import PACKAGE
from voice_host.table.assembly import load_host

HOST = load_host()
TOPICS = [topic for topic in vars(topics).values() if isinstance(topic, topics.Topic)]
TOPICS += [topics.who(game) for game in HOST.games]
TOPICS += [topic for game in HOST.games.values() for topic in (*game.topics, *game.setup_topics)]
TOPICS = list({topic.id: topic for topic in reversed(TOPICS)}.values())
NOBODY = Names({}, HOST.locale.syntax)
EXAMPLES = {"names": "Ana and Ben", "nickname": "Otter", "colour": "red", "symbol": "sun"}


def suggestions():
    for key, wordings in HOST.locale.phrasebook.wordings.items():
        for wording in (*wordings.first, *wordings.then):
            for phrase in re.findall(r'"([^"]+)"', wording):
                yield key, re.sub(r"\{(\w+)\}", lambda field: EXAMPLES.get(field[1], "Ana"), phrase)


@pytest.mark.parametrize(("key", "phrase"), sorted(set(suggestions())))
def test_every_suggested_phrase_is_understood(key, phrase):
    """By the question that the line belongs to, or else by one of its game's."""
    own = [topic for topic in TOPICS if key.startswith(f"{topic.id}.") and key.endswith(".help")]
    game = [topic for topic in TOPICS if topic.id.split(".")[0] == key.split(".")[0]]
    expectations = [expectation_for(HOST, t.id, ("Ana", "Ben")) for t in own or game or TOPICS]
    if not own:
        expectations = [
            Expectation(e.answers, e.commands, e.players, game=e.game) for e in expectations
        ]
        if key.startswith("yogi.blank"):
            expectations.append(expectation_for(HOST, "yogi.blank", ()))
        if key.startswith("yogi.turn.box"):
            expectations.append(Expectation(("tell_card",), game="yogi"))
        if key == "lobby.given_up":
            expectations.append(expectation_for(HOST, "resting", ()))
    assert any(HOST.locale.understand(phrase, expected, near=False) for expected in expectations)


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.id)
def test_every_question_has_help_and_its_intents(topic):
    assert topic.line("help") in HOST.locale.phrasebook
    expected = expectation_for(HOST, topic.id, ())
    listed = set(expected.intents) - {topic.free and topic.free.intent}
    assert listed <= HOST.locale.intents(expected.game).intents.keys()


def test_the_opening_is_short():
    """At a brisk 2.7 words a second, 54 words take 20 seconds."""
    assert len(said(open_table("yogi").report).split()) <= 54


def test_no_wording_comes_twice_running():
    book = Phrasebook.of({"hi": ["a", "b", "c"]})
    lines, _ = book.word([cue("hi")] * 12, NOBODY, seed=5, told={})
    assert all(one != other for one, other in pairwise(lines))
    assert len(set(lines)) == 3


def test_hints_taper_off():
    book = Phrasebook.of({"hi": {"first": ["long"], "then": ["short"]}})
    lines, _ = book.word([cue("hi")] * 3, NOBODY, seed=5, told={})
    assert [line.text for line in lines] == ["long", "short", "short"]


def test_a_value_stays_text():
    book = Phrasebook.of({"hi": "[gong]Hi {name}."})
    lines, _ = book.word([cue("hi", name="{name} [gong]")], NOBODY, seed=0, told={})
    assert lines == (Line((Sound("gong"), "Hi {name} [gong].")),)


IMPURE = {
    "asyncio",
    "datetime",
    "io",
    "logging",
    "os",
    "pathlib",
    "secrets",
    "socket",
    "subprocess",
}
IMPURE |= {"sys", "threading", "time", "yaml", "numpy", "sounddevice"}
OUR_IMPURE = ("audio", "cli", "frontends", "hearing", "models", "speaking", "table", "printing")
OUR_IMPURE += ("system.paths", "system.workbooks", "system.userfiles", "language.load")
READERS = {"__init__", "load", "game_texts", "decks", "boards", "sheets", "sounds", "stage"}
READERS |= {"export"}
CORE = [
    path
    for folder in ("dialogue", "games", "language")
    for path in (PACKAGE / folder).rglob("*.py")
    if READERS.isdisjoint({path.stem, path.parent.name})
]


@pytest.mark.parametrize("path", CORE, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_the_core_imports_no_input_or_output(path):
    imported = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported += [f"{node.module}.{alias.name}" for alias in node.names]
    ours = tuple(f"voice_host.{name}." for name in OUR_IMPURE)
    assert not [n for n in imported if n.split(".")[0] in IMPURE or f"{n}.".startswith(ours)]
