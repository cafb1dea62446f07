"""The games by ear, through the default model: neither deaf nor too eager.

A close call can go either way with a processor's rounding, so each case is judged on three voices.
"""

import numpy as np
import pytest

from benchmarks.hearing.streams import stream
from tests.support.hearing import VOICES, actions, listen, pause, question, said, whisper
from voice_host.audio.samples import joined, resampled
from voice_host.hearing.listener import Listener
from voice_host.hearing.whisper.model import WhisperModel


def hear(asked, *pieces):
    return listen(whisper(), question(asked), *pieces)


def in_each_voice(asked, *parts, change=lambda sound: sound):
    """The utterances for each voice. A number is a pause."""
    return [
        hear(asked, change(joined(said(p, v) if isinstance(p, str) else pause(p) for p in parts)))
        for v in VOICES
    ]


def mostly(heard, *wanted):
    """Right in most voices, and wrong in none."""
    assert all(heard), "a voice was not noticed at all"
    done = list(map(actions, heard))
    assert all(action in wanted for own in done for action in own), heard
    assert done.count(list(wanted)) > len(VOICES) / 2, heard


def at_the_table(sound):
    """With steady noise, and a small room's echo at half its strength."""
    wet, dry = (stream([sound], (room, "hiss", 18))[0] for room in ("dining room", None))
    return (wet + dry) / 2


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("Draw a card.", ("draw_card", {})),
        ("Olivia is out.", ("player_out", {"player": "Olivia"})),
        ("What are Olivia's cards?", ("list_cards", {"player": "Olivia"})),
        ("Pause the game.", ("pause", {})),
    ],
)
def test_a_command_across_a_noisy_table(words, action):
    mostly(in_each_voice("yogi.turn", words, change=at_the_table), action)


@pytest.mark.parametrize(
    "words",
    [
        "Did you draw a card?",
        "Ben is not out.",
        "Who forgot to draw a card?",
        "Don't pause the game.",
        "You have to say next card.",
        "We should have left an hour ago.",
        "Yes.",
    ],
)
def test_near_misses_and_talk_do_nothing(words):
    mostly(in_each_voice("yogi.turn", words, change=at_the_table))


def test_a_bare_name_calls_a_slip_after_the_countdown():
    mostly(in_each_voice("yogi.slips", "Olivia."), ("name_slip", {"player": "Olivia"}))


def test_long_talk_is_dismissed_without_the_decoder(monkeypatch):
    listener = Listener(whisper())
    listener.expect(question("yogi.turn"))
    monkeypatch.setattr(WhisperModel, "transcribe", None)
    talk = said("Unfortunately the train was nearly an hour late again this morning " * 2)
    (utterance,) = listener.feed(joined([pause(0.5), talk, pause(1)]))
    assert not utterance.findings.wordings


def test_a_command_with_no_pause_after_talk():
    mostly(in_each_voice("yogi.turn", "That was so funny okay draw a card"), ("draw_card", {}))


@pytest.mark.parametrize(
    ("asked", "parts", "action"),
    [
        (
            "yogi.give",
            ("Give the second card to", 0.2, "Ben"),
            ("give_card", {"card": "second", "player": "Ben"}),
        ),
        ("yogi.turn", ("Ben", 0.2, "is out"), ("player_out", {"player": "Ben"})),
        (
            "yogi.turn",
            ("Olivia and", 0.2, "Ben are out"),
            ("player_out", {"players": ["Olivia", "Ben"]}),
        ),
    ],
)
def test_a_hesitation_does_not_split_a_command(asked, parts, action):
    """The voice leaves a third of a second of its own around each part."""
    heard = in_each_voice(asked, *parts)
    assert list(map(actions, heard)).count([action]) > len(VOICES) / 2, heard


@pytest.mark.parametrize("mains", [50, 60])
def test_hum_as_loud_as_the_voice_does_not_deafen_it(mains):
    def hummed(sound):
        phase = 2 * np.pi * mains * np.arange(len(sound)) / 16_000
        hum = sum(np.sin(n * phase) / n for n in range(1, 6))
        return sound + np.float32(hum / hum.std() * sound[abs(sound) > 0.01].std())

    mostly(in_each_voice("yogi.turn", 3, "Draw a card.", 2, change=hummed), ("draw_card", {}))


def test_a_name_that_was_not_said_is_not_made_up():
    heard = in_each_voice("yogi.give", "Give the second card to")
    assert all(heard)
    assert not any("player" in slots for own in heard for _, slots in actions(own))


def test_a_latecomer_has_a_new_name():
    mostly(in_each_voice("yogi.turn", "Jessica wants to play."), ("join", {"name": "Jessica"}))


@pytest.mark.parametrize("words", ["your left elbow", "the kitchen window", "the wooden spoon"])
def test_a_filling_may_be_likely_or_not(words):
    heard = [
        u.meaning.slots for own in in_each_voice("yogi.blank", words) for u in own if u.meaning
    ]
    assert heard.count({"phrase": words}) > len(VOICES) / 2


def test_a_remark_is_no_filling():
    mostly(in_each_voice("yogi.blank", "I think this is going to hurt."))


def test_a_command_is_no_filling():
    mostly(in_each_voice("yogi.blank", "Say that again."), ("repeat", {}))


def test_a_filling_whose_words_are_in_doubt_is_marked_and_keeps_its_audio():
    heard = [u for own in in_each_voice("yogi.blank", "the blue teapot") for u in own]
    marked = [u for u in heard if u.meaning and u.garbled and len(u.audio) > 12_000]
    assert len(marked) > len(VOICES) / 2


def test_a_name_is_taken():
    mostly(in_each_voice("lobby.name", "Rebecca"), ("give_name", {"name": "Rebecca"}))


def test_a_childs_voice_calls_a_symbol():
    heard = in_each_voice("yakari.symbol", "square", change=lambda s: resampled(s, 21_000, 16_000))
    mostly(heard, ("symbol", {"symbol": "square"}))


def test_roll_roll_roll_is_one_request():
    mostly(in_each_voice("yakari.roll", "roll, roll, roll"), ("roll_die", {}))


def test_a_childs_sound_without_words_is_noticed():
    rustle = np.random.default_rng(2).normal(0, 0.05, 8000).astype(np.float32)
    assert [utterance.meaning for utterance in hear("yakari.roll", rustle)] == [None]


def test_a_resting_host_wakes_only_for_an_invitation():
    television = ("Tonight we play a game of football.", 1, "Let's not play Yakari.", 1)
    heard = in_each_voice("resting", *television, "Let's play Yogi Guru.")
    mostly(heard, ("start_game", {"game": "yogi"}))
