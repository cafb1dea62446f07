import numpy as np
import pytest

from tests.support.room import spoken
from voice_host.audio import LISTENING_RATE as RATE
from voice_host.audio.echo import EchoGate
from voice_host.audio.streams import BLOCK

LINE = "Green card for Ben. Put one finger on the table, and keep it there. Ana, say draw a card."


def playing(lines=2):
    played = np.tile(np.pad(0.5 * spoken(LINE), (RATE // 2, 3 * RATE // 2)), lines)
    return played[: len(played) // BLOCK * BLOCK]


def late(played, seconds):
    return np.roll(played, round(seconds * RATE))


def through(gate, heard, played):
    """What the listener gets, with silence where it gets nothing."""
    pairs = zip(heard.astype(np.float32).reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
    blocks = (gate.filter(*pair) for pair in pairs)
    return np.concatenate([np.zeros(BLOCK) if block is None else block for block in blocks])


def loudest(samples):
    tenths = samples[: len(samples) // 1600 * 1600].reshape(-1, 1600)
    return tenths.std(axis=1).max()


@pytest.mark.parametrize("delay", [0.1, 0.3, 0.5, 0.7])
def test_an_echo_is_found_and_removed(delay):
    gate, played = EchoGate(), playing()
    left = through(gate, late(played, delay + 0.005), played)
    assert gate.delay == pytest.approx(delay, abs=0.03)
    assert gate.interruptible
    assert loudest(left) < loudest(played) / 30


def test_in_a_silent_room_no_faint_trace_of_the_echo_is_left_to_be_heard_as_words():
    played = playing()
    left = through(EchoGate(), 0.3 * late(played, 0.2), played)
    assert loudest(left[len(played) // 2 :]) < 1e-5


def test_a_player_is_heard_over_the_echo():
    played, words = playing(), spoken("Next card, please.", "slt")
    heard = 0.3 * late(played, 0.2)
    during = slice(-5 * RATE, -5 * RATE + len(words))
    heard[during] += 0.5 * words
    assert through(EchoGate(), heard, played)[during].std() > 0.5 * (0.5 * words).std()


def test_without_an_echo_a_player_passes_untouched():
    played, words = playing(1), spoken("Next card, please.", "slt")
    heard = np.zeros_like(played)
    heard[4 * RATE : 4 * RATE + len(words)] = words
    assert np.array_equal(through(EchoGate(), heard, played), heard)


def test_an_echo_that_cannot_be_removed_means_listening_between_lines():
    gate, played = EchoGate(), playing()
    hiss = np.random.default_rng(0).standard_normal(len(played))
    heard = np.abs(late(played, 0.04)) * hiss  # the same rhythm, and nothing to subtract
    heard[-RATE // 2 :] = 0.1
    left = through(gate, heard, played)
    assert not gate.interruptible
    assert loudest(left[: -RATE // 2]) < 0.001
    assert left[-RATE // 2 :] == pytest.approx(0.1)


def test_an_echo_that_appears_later_is_noticed():
    gate, played = EchoGate(), playing(1)
    through(gate, np.zeros_like(played), played)
    left = through(gate, late(played, 0.2), played)
    assert gate.delay == pytest.approx(0.2, abs=0.03)
    assert loudest(left[3 * RATE // 2 :]) < loudest(played) / 30


def test_other_talk_is_not_taken_for_an_echo():
    gate, played = EchoGate(), playing()
    talk = np.resize(spoken("We took the early train, and it rained all day.", "awb"), len(played))
    through(gate, talk, played)
    assert gate.delay == 0


@pytest.mark.parametrize("lines", [1, 2])
def test_a_short_word_right_after_the_echo_gets_through(lines):
    played, word = playing(lines), 0.3 * spoken("No.", "slt", speed=1.6)
    heard = 0.3 * late(played, 0.3)
    after = np.flatnonzero(heard)[-1]
    heard[after : after + len(word)] += word
    assert through(EchoGate(), heard, played)[after : after + len(word)].std() > 0.7 * word.std()


def test_an_echo_that_jumps_is_not_taken_for_a_player():
    gate, played = EchoGate(), playing()
    through(gate, late(played, 0.2), played)
    assert through(gate, late(played, 0.21), played).std() < played.std() / 8


def test_the_rooms_noise_stays_even_while_the_echo_is_removed():
    played = np.pad(playing(1), (2 * RATE, 0))
    noise = np.random.default_rng(0).normal(0, 0.01, len(played))
    left = through(EchoGate(), np.tanh(20 * late(played, 0.1)) / 5 + noise, played)[6 * RATE :]
    assert left.reshape(-1, BLOCK).std(axis=1).min() > 0.007
