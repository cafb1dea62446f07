"""Random play for a game's own tests. See docs/develop/adding-a-game.md; `play_at_random` stays."""

from collections.abc import Callable
from random import Random
from typing import Any

from voice_host.dialogue import agenda, manager
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Event, Heard, Silence, Typed
from voice_host.dialogue.topics import PAUSED, REMATCH
from voice_host.language.meaning import Meaning
from voice_host.table import Table
from voice_host.table.assembly import load_host
from voice_host.table.report import Report
from voice_host.table.seating import Seating, line_up
from voice_host.table.storage import entries, journal
from voice_host.testing import promises

__all__ = ["play_at_random"]

JsonLine = dict[str, Any]

MOST_STEPS = 6000
ENQUIRIES = ("whose_turn", "repeat", "help", "explain_rules", None)  # None is table talk
IN_EVERY_STATE = {"game", "players", "turn", "winners"}


def play_at_random(
    game: str,
    players: str | None = None,
    *,
    seed: int,
    language: str | None = None,
    invariant: Callable[[Any, JsonLine], None] = lambda state, line: None,
    extras: Callable[[JsonLine, Random], str | None] = lambda line, random: None,
    **options: Any,
) -> JsonLine:
    """Play to the end by the questions' own choices, and give the last line.

    `invariant` gets the game's state and the JSON line after every step. `extras` may give a
    sentence to say in place of a choice. Raises `AssertionError`, or whatever the game does.
    """
    host, random = load_host(language=language), Random(seed)
    table = Table(None, host, lineup=line_up(host, Seating(game, players, options)), seed=seed)
    saved = _through_journal(table, None, Conversation(seed=0))
    for _ in range(MOST_STEPS):
        if table.report.question == REMATCH.id:
            assert (table.report.state or {}).get("winners"), "the game is over with no winner"
            return table.report.as_json()
        before = table.conversation
        _step(table, random, extras)
        _check(table)
        invariant(table.conversation.state, table.report.as_json())
        saved = _through_journal(table, before, saved)
    raise AssertionError(f"the game did not end within {MOST_STEPS} steps")


def _step(table: Table, random: Random, extras: Callable[[JsonLine, Random], str | None]) -> None:
    before, report = table.conversation, table.report
    if random.random() < 0.04:
        intent = random.choice(ENQUIRIES)
        assert _command(table, intent).state == report.state, f"{intent} changed the game"
    elif report.wait and random.random() < 0.05:
        if _handle(table, Silence()).question == PAUSED.id:
            _command(table, "resume")
    else:
        extra = extras(report.as_json(), random)
        assert extra or report.choices, f"{report.question} has no choices, so give `extras`"
        sentence = extra or random.choice(report.choices)
        reply = _handle(table, Typed(sentence))
        assert reply.meaning or sentence not in report.choices, f"{sentence!r} is not understood"
        is_move = len(table.conversation.moments) > len(before.moments)
        if is_move and random.random() < 0.08:
            promises.check_undo(table.host, before, table.conversation)
            _command(table, "undo")


def _handle(table: Table, event: Event) -> Report:
    """A table would only log a game's error. So the core is run alone first, which raises it."""
    after, _, foreseen = manager.respond(table.host, table.conversation, event)
    if table.host.unfinished(after):
        table.host.game_of(after).view(after.state, table.host.names(after))
    report = table.handle(event)
    assert report.lines == foreseen, "the same words got another reply: take chance from `chance`"
    return report


def _command(table: Table, intent: str | None) -> Report:
    return _handle(table, Heard("", Meaning(intent) if intent else None))


def _check(table: Table) -> None:
    missing = IN_EVERY_STATE - (table.report.state or {}).keys()
    assert not missing, f"the view lacks {sorted(missing)}"
    agenda.expectation_for(table.host, table.report.question, ())  # raises unless it is a topic
    promises.check_way_out(table.host, table.conversation)


def _through_journal(
    table: Table, before: Conversation | None, saved: Conversation
) -> Conversation:
    now = table.conversation
    entry = journal.decode(journal.encode(entries.changes(before, now)))
    saved = entries.apply(saved, entry or {}, table.host.games)
    assert saved.moments[-2:] == now.moments[-2:], "the state is not the same once it is saved"
    assert (len(saved.moments), saved.names) == (len(now.moments), now.names)
    return saved
