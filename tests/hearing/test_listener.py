"""Cutting audio into utterances, with an engine whose hypotheses are given."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.hearing import pause, question, said
from tests.support.locale import EN
from voice_host.audio.samples import joined
from voice_host.hearing.listener import Listener
from voice_host.hearing.recognizer import Hypothesis, Recognition, Recognizer
from voice_host.language.meaning import Meaning

ASKED = question("confirm")
ASKED = replace(ASKED, commands=(*ASKED.commands, "draw_card"))
TALK = Recognition()
HALF = Recognition(beginning="ben is")
WEIGHTS = {kind: {"bias": 0, "odds": 1} for kind in ("command", "decoy")}


def command(text="Draw a card from the left.", log_odds=9):
    return Recognition((Hypothesis(text, {"odds": log_odds}),))


class Scripted:
    """An engine that gives these recognitions in turn, and then the last one for ever."""

    def __init__(self, *recognitions):
        self.recognitions = list(recognitions)
        self.lengths = []  # of what it has recognized, in seconds
        self.transcribed = 0
        self.recognizer = Recognizer("scripted", self, WEIGHTS, EN)

    def prepare(self, space):
        pass

    def begin(self, space):
        self.fed = 0
        return self

    def feed(self, samples):
        self.fed += len(samples) / 16_000

    def recognize(self, thorough):
        self.lengths.append(self.fed)
        return self.recognitions[min(len(self.lengths), len(self.recognitions)) - 1]

    def transcript(self):
        self.transcribed += 1
        return "talk"

    def listener(self, expectation=ASKED):
        listener = Listener(self.recognizer)
        listener.expect(expectation)
        return listener

    def hears(self, *pieces, expectation=ASKED):
        return self.listener(expectation).feed(joined([pause(0.5), *pieces, pause(1.5)]))


def hum(seconds):
    return (0.2 * np.sin(np.arange(int(seconds * 16_000)) / 10)).astype(np.float32)


def wait_after(recognition, expectation=ASKED, lasting=0.512):
    listener = Scripted(recognition).listener(expectation)
    listener.feed(joined([pause(0.512), hum(lasting)]))
    assert any(listener.feed(pause(0.032)) for _ in range(100))
    return listener.clock - 0.512 - lasting


@pytest.mark.parametrize(
    ("recognition", "seconds"),
    [
        (command("Whose turn is it?"), 0.096),
        (command("Hit me with another card."), 0.192),
        (command("Hit me with another card.", 2), 0.32),
        (command("Draw a card for Ben.", 2), 0.32),
        (command("Okay."), 0.32),
        (command("Ben is out.", 1), 0.32),
        (TALK, 0.64),
        (HALF, 0.8),
    ],
)
def test_the_words_decide_how_long_it_waits(recognition, seconds):
    assert wait_after(recognition) == pytest.approx(seconds)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("Draw a card.", 0.096),
        ("Another card.", 0.192),
        ("What has Ben got?", 0.192),
        ("Ben dropped a card.", 0.32),
    ],
)
def test_the_likelier_a_name_is_to_follow_the_longer_it_waits(text, seconds):
    assert wait_after(command(text), question("yogi.turn")) == pytest.approx(seconds)


@pytest.mark.parametrize(
    ("asked", "text", "seconds"),
    [
        ("yogi.who", "Ben.", 0.8),
        ("yogi.who", "Ben is out.", 0.096),
        ("yogi.give", "Give the first card to Ben.", 0.8),
        ("yogi.give", "Give the first card to Ben now.", 0.8),
        ("yakari.symbol", "Circle.", 0.512),  # only a correction could follow
    ],
)
def test_words_that_may_get_another_slot_wait_for_it(asked, text, seconds):
    assert wait_after(command(text), question(asked)) == pytest.approx(seconds)


def test_a_long_sentence_has_time_for_a_breath():
    engine = Scripted(command("Ben is out."))
    listener = engine.listener(question("yogi.turn"))
    assert not listener.feed(joined([pause(0.5), *(hum(0.9), pause(0.05)) * 3, pause(0.35)]))
    assert listener.feed(pause(0.3))


@pytest.mark.parametrize(
    ("gap", "log_odds", "waits"), [(0.8, 2, True), (1.5, 2, False), (0.8, 9, False)]
)
def test_a_doubtful_command_amid_talk_waits_for_the_talk_to_go_on(gap, log_odds, waits):
    engine = Scripted(TALK)
    listener = engine.listener()
    listener.feed(joined([pause(0.5), hum(0.6), pause(gap)]))
    engine.recognitions = [command(log_odds=log_odds)]
    soon, late = listener.feed(joined([hum(0.6), pause(0.5)])), listener.feed(pause(0.5))
    assert (len(soon), len(late)) == (not waits, waits)


def test_the_states_follow_the_silence():
    listener, states = Scripted(HALF).listener(), []
    for piece in (pause(0.5), hum(0.5), pause(0.2), pause(0.3), hum(0.2), pause(1)):
        listener.feed(piece)
        states.append(listener.state.name)
    assert states == ["QUIET", "SPEAKING", "PAUSED", "CHECKED", "SPEAKING", "QUIET"]


@pytest.mark.parametrize(("noise", "seconds"), [(0, 0.096), (0.02, 0.32)])
def test_in_noise_a_free_answer_is_recognized_only_once_it_has_surely_ended(noise, seconds):
    engine, sound = Scripted(TALK), joined([pause(3.2), hum(0.512), pause(1)])
    hiss = np.random.default_rng(0).normal(0, noise, len(sound))
    listener = engine.listener(question("yogi.blank"))
    listener.feed(hiss[:48_000])
    engine.lengths.clear()
    listener.feed(sound + hiss)
    assert engine.lengths[0] == pytest.approx(0.256 + 0.512 + seconds, abs=0.04)


def test_only_words_that_may_be_for_the_host_are_urgent():
    listener = Scripted(TALK).listener(replace(ASKED, direct=False))
    urgent = []
    for piece in (pause(0.5), hum(0.6), joined([pause(0.15), hum(0.2)])):
        listener.feed(piece)
        urgent.append(listener.awaits_an_ending)
    assert urgent == [False, True, False]
    assert listener.in_speech


def test_an_utterance_has_its_times_on_the_audios_clock():
    (utterance,) = Scripted(command()).hears(hum(0.7))
    assert (utterance.start, utterance.end) == pytest.approx((0.5, 1.2), abs=0.04)


def test_the_size_of_the_blocks_changes_nothing():
    audio = joined([pause(0.5), said("one two"), pause(1), said("three four"), pause(1)])
    whole, piecewise = Scripted(TALK).listener(), Scripted(TALK).listener()
    found = [u for block in np.array_split(audio, 333) for u in piecewise.feed(block)]
    assert len(found) == 2
    assert found == whole.feed(audio)


def test_what_runs_on_after_an_early_answer_is_no_second_answer():
    assert len(Scripted(command("Whose turn is it?")).hears(hum(0.4), pause(0.2), hum(0.4))) == 1


def test_half_a_sentence_is_heard_together_with_the_rest():
    engine = Scripted(HALF, HALF, command("Ben is out."))
    (utterance,) = engine.hears(hum(0.4), pause(0.5), hum(0.4))
    assert (utterance.start, utterance.end) == pytest.approx((0.5, 1.8), abs=0.04)


class TwoParts(Scripted):
    """Knows the part before a breath, the part after it, and both together, by their offsets."""

    def __init__(self, first, second, both, closer_look=None):
        super().__init__()
        self.script = {(True, False): first, (False, True): second, (True, True): both}
        self.closer_look = closer_look or both

    def begin(self, space):
        self.heard = pause(0)
        return self

    def feed(self, samples):
        self.heard = joined([self.heard, samples])

    def recognize(self, thorough):
        parts = (self._has_first, self._has_second)
        return self.closer_look if thorough and all(parts) else self.script[parts]

    def transcript(self):
        return " ".join(["first"] * self._has_first + ["second"] * self._has_second)

    @property
    def _has_first(self):
        return bool(self.heard.min() < -0.25)

    @property
    def _has_second(self):
        return bool(self.heard.max() > 0.25)

    def texts(self, asked="yogi.turn", second=0.6):
        first, rest = (
            hum(0.6) - 0.1,
            np.tile(joined([hum(0.55) + 0.1, pause(0.05)]), round(second / 0.6)),
        )
        return [u.text for u in self.hears(first, pause(0.5), rest, expectation=question(asked))]


def test_a_false_start_does_not_hide_the_command_after_it():
    assert TwoParts(HALF, command("Draw a card."), TALK).texts() == ["first", "Draw a card."]


def test_the_whole_gets_a_closer_look_before_its_second_half_is_taken_alone():
    both = command("Ana and Ben are out.")
    engine = TwoParts(Recognition(beginning="ana and"), command("Ben is out."), TALK, both)
    assert engine.texts() == ["Ana and Ben are out."]


def test_one_more_name_is_joined_to_an_answer():
    engine = TwoParts(command("Ana."), TALK, command("Ana and Ben are out."))
    assert engine.texts("yogi.who") == ["Ana and Ben are out."]


def test_an_answer_that_waited_for_more_is_not_lost_to_talk():
    assert TwoParts(command("Ana."), TALK, TALK).texts("yogi.who") == ["Ana.", "second"]


def test_an_answer_that_waited_for_more_is_not_lost_to_the_next_command():
    after_talk = Recognition((Hypothesis("okay undo that.", {"odds": 9, "after talk": 1}),))
    engine = TwoParts(command("Ana."), command("Okay undo that."), after_talk)
    assert engine.texts("yogi.who") == ["Ana.", "Okay undo that."]


def test_own_words_are_transcribed_whole_across_a_breath():
    assert TwoParts(TALK, TALK, TALK).texts(second=3.6) == ["first second"]


def test_own_words_are_not_lost_to_long_talk_that_follows():
    assert TwoParts(TALK, TALK, TALK).texts(second=6) == ["first", ""]


@pytest.mark.parametrize(("gap", "taken"), [(2, True), (12, False)])
def test_a_second_try_counts_only_soon_after_the_first(gap, taken):
    word = said("card")
    first, second = Scripted(command(log_odds=-0.5)).hears(word, pause(gap), word)
    assert first.meaning is None
    assert bool(second.meaning) == taken


def test_a_remark_that_is_said_twice_is_no_second_try():
    heard = (Hypothesis("Don't draw a card.", {"odds": 3}), Hypothesis("Draw a card.", {"odds": 2}))
    engine, word = Scripted(Recognition(heard)), said("card")
    utterances = engine.hears(word, pause(2), word, expectation=question("yogi.turn"))
    assert [utterance.meaning for utterance in utterances] == [None, None]


@pytest.mark.parametrize(
    ("direct", "pieces", "texts"),
    [
        (True, (hum(0.6), pause(0.8)) * 5, ["talk"] * 5),
        (False, (hum(0.6), pause(0.8)) * 5, ["talk"] * 4 + [""]),
        (False, (hum(0.6), pause(1.5), hum(0.6)), ["talk", "talk"]),
        (True, (hum(0.3),), ["talk"]),
        (False, (hum(0.3),), [""]),
        (False, (said("I was going to say that we should have left " * 3),), [""]),
    ],
)
def test_talk_is_transcribed_only_where_it_may_be_for_the_host(direct, pieces, texts):
    engine = Scripted(TALK)
    heard = engine.hears(*pieces, expectation=replace(ASKED, direct=direct))
    assert [utterance.text for utterance in heard] == texts
    assert engine.transcribed == texts.count("talk")


def murmur(seconds):
    """Above a silent room's floor, with no pause, and far below `hum`."""
    return hum(seconds) / 8


def test_noise_after_the_words_does_not_hold_the_answer_back():
    listener = Scripted(replace(command(log_odds=2), wordless=0.35)).listener()
    (utterance,) = listener.feed(joined([pause(0.5), hum(0.5), murmur(0.6)]))
    assert utterance.meaning == Meaning("draw_card")
    assert utterance.end == pytest.approx(1.1, abs=0.1)


def test_soft_words_after_loud_ones_are_waited_for():
    (utterance,) = Scripted(command(log_odds=2)).hears(hum(0.5), murmur(0.7))
    assert utterance.end == pytest.approx(1.7, abs=0.04)


def test_long_talk_is_not_cut_where_it_only_grows_soft():
    loud = said("I was going to say that we should have left an hour ago but nobody")
    loud = loud[: np.flatnonzero(abs(loud) > 0.05)[-1]]
    assert len(Scripted(TALK).hears(loud, murmur(0.7) / 2, hum(0.3))) == 1


def test_wordless_noise_is_no_part_of_the_command_after_it():
    engine = Scripted(*[Recognition(voiced=False, wordless=0.7)] * 2, command())
    (utterance,) = engine.hears(hum(0.7), pause(0.15), hum(0.5))
    assert utterance.start == pytest.approx(1.35, abs=0.04)


@pytest.mark.parametrize(("recognition", "looks"), [(TALK, 1), (command(log_odds=-3), 2)])
def test_words_amid_talk_get_a_second_look_only_if_something_was_like_them(recognition, looks):
    engine = Scripted(recognition)
    listener = engine.listener(replace(ASKED, direct=False))
    listener.feed(joined([pause(0.5), *(hum(0.6), pause(0.7)) * 4]))
    engine.lengths.clear()
    listener.feed(joined([hum(0.6), pause(1)]))
    assert len(engine.lengths) == looks


def test_talk_is_not_recognized_again_at_every_gap():
    engine = Scripted(TALK)
    engine.hears(hum(0.6), *(pause(0.15), hum(0.2)) * 4, expectation=replace(ASKED, direct=False))
    assert [round(seconds) for seconds in engine.lengths] == [1, 2, 3]


@pytest.mark.parametrize(("backlog", "looks"), [(0, 3), (300, 0)])
def test_when_behind_it_skips_the_gaps_that_the_waiting_sound_closes(backlog, looks):
    engine = Scripted(HALF)
    listener = engine.listener()
    listener.situation.backlog = backlog
    listener.feed(joined([pause(0.5), *(hum(0.3), pause(0.15)) * 3]))
    assert len(engine.lengths) == looks


def test_when_far_behind_it_drops_talk_and_still_hears_a_command():
    engine = Scripted(command())
    listener = engine.listener(replace(ASKED, direct=False))
    listener.situation.backlog = 2000
    talk = listener.feed(joined([pause(0.5), *(hum(0.6), pause(0.25)) * 8, pause(1.5)]))
    assert not engine.lengths and not any(utterance.meaning for utterance in talk)
    (heard,) = listener.feed(joined([hum(0.6), pause(1.5)]))
    assert heard.meaning.intent == "draw_card"


@pytest.mark.parametrize(
    ("backlog", "texts"), [(0, ["talk", "talk"]), (2000, ["talk", ""]), (4000, ["", ""])]
)
def test_the_further_behind_it_is_the_less_talk_it_transcribes(backlog, texts):
    listener = Scripted(TALK).listener(replace(ASKED, direct=False))
    listener.situation.backlog = backlog
    heard = listener.feed(joined([pause(0.5), hum(0.6), pause(0.8), hum(0.6), pause(1.5)]))
    assert [utterance.text for utterance in heard] == texts


def test_however_far_behind_it_hears_a_short_command_amid_talk():
    listener = Scripted(command()).listener(replace(ASKED, direct=False))
    listener.situation.backlog = 9000
    talk = (hum(0.6), pause(0.25)) * 8
    heard = listener.feed(joined([pause(0.5), *talk, pause(0.5), hum(0.6), pause(1.5)]))
    assert [utterance.meaning for utterance in heard] == [None, Meaning("draw_card")]


def test_a_word_of_200_ms_is_caught():
    assert len(Scripted(command()).hears(hum(0.2))) == 1


def test_a_click_costs_no_recognition():
    engine = Scripted(TALK)
    assert engine.hears(hum(0.02)) == []
    assert engine.lengths == []


def test_a_fan_that_starts_is_soon_part_of_the_room():
    listener = Scripted(TALK).listener()
    listener.feed(joined([pause(9), np.random.default_rng(0).normal(0, 0.05, 40_000).astype("f")]))
    assert not listener.in_speech


def test_a_recording_may_begin_and_end_in_speech():
    speech = said("draw a card")
    loud = np.flatnonzero(abs(speech) > 0.02)
    listener = Scripted(command(log_odds=1)).listener()
    (utterance,) = listener.feed(speech[loud[0] : loud[-1]]) + listener.flush()
    assert len(utterance.audio) >= loud[-1] - loud[0] - 512


def test_endless_talk_is_heard_in_bounded_pieces():
    engine = Scripted(HALF)
    assert len(engine.hears(np.tile(said("and so on and so on and so on"), 20))) > 2
    assert max(engine.lengths) <= 12.1


def test_an_answer_that_names_another_player_is_unsure_and_a_new_turn_keeps_the_grammar():
    turn = question("yogi.turn")
    listener = Scripted(command("Ben, draw a card.")).listener(turn)
    space, heard = listener.situation.space, []
    for player in ("Ana", "Ben"):
        listener.expect(replace(turn, addressed=(player,)))
        heard += listener.feed(joined([pause(0.5), hum(0.8), pause(1.5)]))
    assert [(one.meaning.intent, one.sure) for one in heard] == [
        ("draw_card", False),
        ("draw_card", True),
    ]
    assert listener.situation.space is space
