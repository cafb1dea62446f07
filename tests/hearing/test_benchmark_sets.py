"""The benchmark's figures can be trusted only while its sets stay apart."""

import pytest

from benchmarks.hearing.corpus import FITTING, REPORTING, SENTENCES, TRAINING, Corpus, wordings
from benchmarks.hearing.streams import CONDITIONS
from benchmarks.hearing.voices import VOICES
from tests.support.hearing import search_space


@pytest.mark.parametrize("language", VOICES)
def test_fitting_and_reporting_share_no_wording_voice_room_or_noise(language):
    def parts(use):
        voices = {name for names in VOICES[language][use].values() for name in names}
        sounds = {name for room, noise, _ in CONDITIONS[use].values() for name in (room, noise)}
        return wordings(use, language) | voices | sounds

    assert parts(FITTING) & parts(REPORTING) == {None}


def test_most_reported_names_and_fillings_are_on_no_list():
    for kind, question in (("names", "lobby.name"), ("fillings", "yogi.blank")):
        texts = SENTENCES[REPORTING][kind]
        assert sum(map(search_space(question).is_usual, texts)) < len(texts) / 2


def test_a_recorded_speaker_is_in_one_set_only(tmp_path):
    rows = [("training", f"reader-{n % 20}", "some words") for n in range(100)]
    rows += [("words", "both", "yes"), ("words", "both", "tree"), ("words", "other", "tree")]
    lines = [f"{n}.wav\t{kind}\t{who}\t{text}" for n, (kind, who, text) in enumerate(rows)]
    for name, part in (("manifest.tsv", lines[:50]), ("more.tsv", lines[50:])):
        (tmp_path / name).write_text("\n".join(["path\tkind\tspeaker\ttext", *part]))
    sets = [
        {clip.speaker for clip in Corpus(tmp_path).of(use, "training", "words")}
        for use in (TRAINING, FITTING, REPORTING)
    ]
    assert all(sets)
    assert sum(map(len, sets)) == len(set.union(*sets)) == 22
