"""The random-play suite that every game shares.

A game's own test calls `play_at_random` for each of its options, with the invariant that holds
after every step, and with whatever else its players might say.
"""

from random import Random

from tests.support.tables import tell
from voice_host.dialogue.conversation import Conversation
from voice_host.table.storage import entries, journal

ANY_GAME = ("whose turn is it", "say that again", "what can I say", "what a lovely evening this is")
MOST_STEPS = 6000


def play_at_random(table, seed, invariant, extras=lambda table, random: None):
    """Play to the end. `extras` may give a sentence to say in place of one of the choices."""
    random = Random(seed)
    journalled = _through_journal(table, None, Conversation(seed=0))
    for _ in range(MOST_STEPS):
        if table.report.question == "rematch":
            assert table.report.state["winners"]
            return
        before = table.conversation
        _step(table, random, extras)
        invariant(table)
        journalled = _through_journal(table, before, journalled)
    raise AssertionError("the game did not end")


def _step(table, random, extras):
    before, report = table.conversation, table.report
    if random.random() < 0.04:
        assert tell(table, random.choice(ANY_GAME)).state == report.state
    elif report.wait and random.random() < 0.05:
        tell(table, None)
        if table.report.question == "paused":
            tell(table, "carry on")
    else:
        sentence = extras(table, random) or random.choice(report.choices)
        foreseen = table.preview(sentence)
        reply = tell(table, sentence)
        assert reply.meaning or sentence not in report.choices, f"{sentence!r} was offered"
        assert reply.lines == foreseen
        if len(table.conversation.moments) > len(before.moments) and random.random() < 0.08:
            _undo(table, before, report)


def _undo(table, before, report):
    if table.conversation.aside:
        tell(table, "undo that")
    undone = tell(table, "undo that")
    assert table.conversation.moments == before.moments
    assert undone.state == report.state
    assert undone.question != "confirm"


def _through_journal(table, before, loaded):
    written = journal.encode(entries.changes(before, table.conversation))
    loaded = entries.apply(loaded, journal.decode(written), table.host.games)
    assert loaded.moments[-2:] == table.conversation.moments[-2:]
    assert len(loaded.moments) == len(table.conversation.moments)
    return loaded
