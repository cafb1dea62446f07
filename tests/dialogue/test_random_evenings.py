"""Whole evenings at random: every intent, in every mode, through many games and restarts.

`EVENINGS=200` plays more of them.
"""

import os
from dataclasses import replace
from itertools import combinations
from random import Random

from benchmarks.harness.sentences import any_sentence
from tests.support.tables import open_table, said, tell
from voice_host.dialogue import agenda, openings
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Heard, Typed
from voice_host.dialogue.manager import finish, respond
from voice_host.language.names import same_name
from voice_host.language.speech import cue
from voice_host.table.assembly import load_host
from voice_host.table.storage import entries, journal
from voice_host.testing import promises

EVENINGS = int(os.environ.get("EVENINGS", 12))
STEPS = 400
NAMES = ("Ana", "Ben", "Ben 2", "Cy", "Di", "Tom", "Tim", "Zoe", "Zoë", "Mr. T", "李明")
FREE = {"name": NAMES, "phrase": ("your knee", "behind her"), "action": ("clap twice",)}
UPHEAVALS = ("join", "leave", "rename", "undo")
# These also expect the answers to the question behind them.
GAMES_ASIDES = {"yogi.side", "yogi.setup.deck", "yogi.action"}
CLEAR = {"draw_card", "give_card", "tell_card", "roll_die", "symbol", "choose_piece", "resume"}
CLEAR |= {"everyone_named", "choose_variant", "start_game"}
ENDINGS = ("player_out", "piece_home")
OPENINGS = (
    {},
    {"game": "yogi", "teams": "Ana+Ben,Cy+Di"},
    {"game": "yogi", "players": "Ana,Ben,李明", "variant": "sadistic"},
    {"game": "yogi", "deck": ["box"]},
    {"game": "yakari", "players": "Tom,Zoe", "pieces": 1, "colours": ["green", "red"]},
    {"game": "yakari", "board": "untracked", "preset": "little"},
)


def test_no_evening_breaks_the_host():
    locale, rematches = load_host().locale, 0
    untried = {intent for game in locale.sentences for intent in locale.intents(game).intents}
    # One that `means` another is reported under that name.
    documents = locale.sentences.values()
    untried -= {name for d in documents for name, one in d["intents"].items() if "means" in one}
    nobody_came = tell(open_table(), None, None, None)  # random players seldom let the host rest
    sided = tell(open_table("yogi"), "Ben has a bad knee", "left")  # and seldom get this far
    untried.discard(sided.meaning.intent)
    built = {(nobody_came.question, nobody_came.expectation)}
    for seed in range(EVENINGS):
        for before, report in evening(seed, untried):
            untried.discard(report.meaning and report.meaning.intent)
            rematches += before.question == "rematch" and report.state != before.state
            built |= {
                (r.question, without_cards_and_names(r.expectation)) for r in (before, report)
            }
    assert not untried
    # `hear` and the benchmarks must listen for just what a game does.
    for question in {question for question, _ in built} - GAMES_ASIDES:
        expected = expectation_for(load_host(), question, ())
        # `test_side_questions.py` compares the host's own, behind a known question.
        assert "cancel" in expected.intents or (question, expected) in built
    assert rematches >= EVENINGS // 2


def without_cards_and_names(expected):
    free = expected.free and replace(expected.free, hints=())
    commands = tuple(name for name in expected.commands if name != "where_screen")
    expected = replace(expected, commands=commands)  # only some evenings have a screen
    expected = replace(expected, players=(), sounds=(), addressed=())
    return replace(expected, free=free, keywords=(), preamble=False)


def evening(seed, untried):
    random = Random(seed)
    host = load_host(always_on=seed % 4 == 3)
    host = replace(host, live=seed % 5 in (0, 2), screen=seed % 7 == 1)
    table = open_table(seed=seed, host=host, **OPENINGS[seed % len(OPENINGS)])
    saved = through_journal(table, None, Conversation(seed=0))
    script, tried = [], set()
    for _ in range(STEPS):
        before, report = table.conversation, table.report
        script.append(words := next_words(table, random, untried))
        try:
            say(table, words, random)
            check(table)
            check_ways_out(table, tried)
            check_undo(table, before)
            saved = through_journal(table, before, saved)
        except Exception as error:
            error.add_note(f"Evening {seed}, after: {script[-25:]}")
            raise
        yield report, table.report
        if table.report.ended or random.random() < 0.01:
            restart(table, saved, seed)
            saved = through_journal(table, None, Conversation(seed=0))


def next_words(table, random, untried):
    """None is a silence."""
    report, locale = table.report, table.host.locale
    expected, dice = report.expectation, random.random()
    # Now and then, a sentence of another game.
    intents = locale.intents(expected.game if dice < 0.95 else random.choice([*table.host.games]))
    if dice < 0.04:
        return None
    if dice < 0.25 and report.choices:
        return random.choice(report.choices)
    if dice < 0.4 and expected.free:
        return random.choice(FREE[expected.free.kind])
    pools = (expected.answers, expected.intents, UPHEAVALS, ENDINGS, tuple(intents.intents))
    (pool,) = random.choices(pools, weights=(3, 4, 2, 1, 1))
    welcome = expected.intents if dice > 0.8 else expected.answers
    pool = [name for name in welcome if name in untried] or pool
    intent = random.choice([name for name in pool if name in intents.intents] or UPHEAVALS)
    players = expected.players if expected.players and random.random() < 0.9 else NAMES
    return any_sentence(
        intents, intent, random, {**FREE, "player": players, "keyword": expected.keywords or NAMES}
    )


def say(table, words, random):
    if words is None or random.random() < 0.8:
        tell(table, words)
    else:
        meaning = table.host.locale.understand(words, table.report.expectation, near=False)
        table.handle(Heard(words, meaning, sure=random.random() < 0.7))


def check(table):
    host, now, report = table.host, table.conversation, table.report
    players = agenda.names(host, now)
    assert not any(same_name(*pair) for pair in combinations(players, 2))
    assert "+" not in said(report)
    voiced = "".join(p for line in report.lines for p in line.parts if isinstance(p, str))
    assert "李明" not in voiced or "李明" not in players
    if state := report.state:
        assert {*state["winners"], state["turn"]} <= {*state["players"], None}
        assert state["winners"] or state["turn"]
    if now.moments:
        first = host.game_of(now).standing(now.moments[0].state)
        assert len(first.players) in host.game_of(now).seats


def check_undo(table, before):
    """Every step of our own games has a line, so the one for any move is never needed."""
    meaning = table.report.meaning
    replaces = meaning and "mistaken" in meaning.slots and "symbol" in meaning.slots
    intents = (meaning and meaning.intent, before.aside and before.aside.then.intent)
    if table.report.forgot or replaces or "undo" in intents:
        return
    lines = promises.check_undo(table.host, before, table.conversation)
    unnamed = table.host.speaking(before.language).locale.text(cue("undo.done"))
    assert unnamed not in [line.text for line in lines]


def check_ways_out(table, tried):
    """Once for each pair of a side question and the question behind it, to save time."""
    host, now = table.host, table.conversation
    pair = now.aside and (now.aside.question.prompt.key, agenda.behind_aside(host, now).id)
    if not pair or pair not in tried:
        tried.add(pair)
        promises.check_way_out(host, now)
        check_a_clear_answer_gets_through(host, now)


def check_a_clear_answer_gets_through(host, now):
    """It does just what it would have done without the side question."""
    behind = replace(now, aside=None)
    if not now.aside or not (choices := agenda.question(host, behind).choices):
        return
    words = Typed(host.locale.phrasebook.text(choices[0], host.names(now)))
    plain, meaning, _ = respond(host, behind, words)
    if meaning and meaning.intent in CLEAR - {*now.aside.question.topic.answers}:
        after = respond(host, now, words)[0]
        assert (after.mode, after.paused, after.setups) == (plain.mode, plain.paused, plain.setups)
        assert [m.state for m in after.moments[-1:]] == [m.state for m in plain.moments[-1:]]
        assert after.aside != now.aside


def through_journal(table, before, saved):
    now = table.conversation
    written = journal.encode(entries.changes(before, now))
    saved = entries.apply(saved, journal.decode(written), table.host.games)
    assert (saved.moments[-2:], len(saved.moments)) == (now.moments[-2:], len(now.moments))
    assert (saved.setups[-1:], saved.memory) == (now.setups[-1:], now.memory)
    assert (saved.names, saved.mode, saved.paused) == (now.names, now.mode, now.paused)
    return saved


def restart(table, saved, seed):
    """As a new run would, but without the disk."""
    if saved.moments or saved.setups:
        outcome = openings.resumed(table.host, saved)
    else:
        outcome = openings.fresh(table.host, saved, seed, None)
    table.conversation, _ = finish(table.host, outcome.conversation, outcome)
    tell(table, "")
