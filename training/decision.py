"""Fits the decision, for every language at once: python -m training.decision --recordings PATH

It learns from the fitting wordings, typed and said by synthetic voices, and from real talk. The
classifier has met none of them, so the decision learns how far it can be trusted on new words.
What the listener heard is kept in the cache folder, and `--listen` has it listen again.
"""

import json
import pickle
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from scipy.optimize import minimize

from benchmarks import wordings
from benchmarks.hearing.corpus import FITTING, TRAINING, Corpus
from benchmarks.hearing.scripts import Script
from benchmarks.hearing.streams import CONDITIONS, Sounds
from benchmarks.hearing.trials import Trial, run
from benchmarks.hearing.voices import VOICES
from benchmarks.hearing.wordings import spoken
from training import classifier
from training.classifier import locale_of
from voice_host import decision
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.events import Heard
from voice_host.hearing.loading import load_recognizer
from voice_host.language.classifier import Classifier
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.language.meaning import TALK, Expectation
from voice_host.system.paths import cache_dir
from voice_host.table.assembly import load_host

RIDGE = 2.0
# Left free, features that go together get opposite signs, and explanations make no sense.
FOR = ("its intent", "its kind", "not talk", "covered", "firm clue")
AGAINST = ("hedge", "other words")
AMID_TALK = ("yogi.turn", "confirm", "yakari.roll", "yogi.blank", "lobby.name")
# How many times an example counts, so that their mixture is more like that at a table.
COUNTS = {"taught": 6, "own words": 1, "talk": 2}
TYPED_NEED = 4  # for pain and the like: clues catch nearly all here, but far fewer new ones
TALK_CLIPS = 200  # about so many, at each of these questions


@dataclass(frozen=True)
class Example:
    language: str
    expectation: Expectation
    text: str
    is_right: partial[bool]  # of a meaning
    heard: decision.Found | None = None  # if it was spoken
    sounds: str = ""

    @property
    def counts(self):
        (meant,) = self.is_right.args
        if not isinstance(meant, wordings.Wording):
            return COUNTS["taught" if meant else "talk"]
        if meant.meaning in wordings.URGENT and self.heard is None:
            return TYPED_NEED
        return COUNTS["talk" if meant.meaning == TALK else "own words"]


def fitting_wordings(language):
    folder = classifier.SAID if language == "en" else classifier.SAID / language
    path = folder / "fitting.tsv"
    return wordings.read(path, language) if path.exists() else []


def serves(wording, meaning):
    """Whether acting on the meaning does what the wording asks for."""
    if wording.meaning == TALK:
        return False
    table = wordings.table_for(wording.game, wording.moment, wording.language)
    table.handle(Heard(wording.words, meaning))
    return wordings.judge(wording, table) in (wordings.Verdict.UNDERSTOOD, wordings.Verdict.ASKED)


def is_meant(meant, meaning):
    """Any words will do for a name or a filling, as the host says them back."""
    exact = meant is not None and meant.slots.keys().isdisjoint(("name", "names", "phrase"))
    return meaning == meant if exact else meant is not None and meaning.intent == meant.intent


def typed(language):
    for wording in fitting_wordings(language):
        now = classifier.expected(wording.game, wording.moment, language)
        yield Example(language, now, wording.words, partial(serves, wording))
    script = Script(FITTING, language=language)
    names, joiner = script.names(1), locale_of(language).lexicon.names.joiners.ordered[0]
    lists = [replace(a, meant=f"{a.meant} {joiner} {b.meant}") for a, b in pairwise(names)]
    for trial in scripted(language, [*names, *lists, *script.fillings(1), *script.latecomers(1)]):
        yield Example(language, trial.expectation, trial.clip.meant, trial.same)


def scripted(language, sentences):
    players = Script(FITTING, language=language).players
    for said in sentences:
        now = expectation_for(load_host(language=language), said.question, players)
        meant = said.meant and locale_of(language).understand(said.meant, now)
        yield Trial(said, now, same=partial(is_meant, meant))


def to_listen_to(language, corpus):
    """Groups of trials, each with its room. A trial's `same` tells which meanings are right."""
    script, own = Script(FITTING, language=language), []
    for wording in fitting_wordings(language):
        now = classifier.expected(wording.game, wording.moment, language)
        own.append(Trial(spoken(wording, FITTING), now, same=partial(serves, wording)))
    yield own, "table"
    answers = [*script.fillings(1), *script.names(1), *script.childs_words(2)]
    yield list(scripted(language, [*answers, *script.near_misses(2)])), "table"
    for room in ("far", "party"):
        yield list(scripted(language, [*answers, *script.commands(2)])), room
    recorded = corpus.of(FITTING, "training", "german") + corpus.of(TRAINING, "training-german")
    talk = [clip for clip in recorded if clip.language == language and " " in clip.text]
    for number, question in enumerate(AMID_TALK):
        now = expectation_for(load_host(language=language), question, script.players)
        clips = (talk[number:] + talk[:number])[:: max(1, len(talk) // TALK_CLIPS)]
        yield [Trial(clip, now, same=partial(is_meant, None)) for clip in clips], "table"
    if language == DEFAULT_LANGUAGE:  # noise turns talk into other words
        now = expectation_for(load_host(), AMID_TALK[0], script.players)
        for first, room in enumerate(("party", "hard")):
            yield [Trial(clip, now, same=partial(is_meant, None)) for clip in talk[first::2]], room


def listened(language, corpus):
    recognizer, sounds = load_recognizer(locale_of(language)), Sounds(corpus)
    for trials, room in to_listen_to(language, corpus):
        for outcome in run(recognizer, trials, CONDITIONS[FITTING][room], sounds).outcomes:
            now, is_right = outcome.trial.expectation, outcome.trial.same
            for one in outcome.utterances:
                heard = one.findings.meanings
                yield Example(language, now, one.transcript, is_right, heard, one.sounds)


def by_ear(language, recordings, listen):
    path = cache_dir() / f"decision-{language}.pickle"
    if listen or not path.exists():
        examples = list(listened(language, Corpus(recordings)))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(examples))
    return pickle.loads(path.read_bytes())


@cache
def without_classifier(language):
    """As for another game's intents, or a new language."""
    return replace(locale_of(language), classifier=Classifier())


def labelled(examples):
    for example in examples:
        for locale in (locale_of(example.language), without_classifier(example.language)):
            said = example.text, example.heard, example.sounds
            found = decision.candidates(locale, example.expectation, *said)
            if any(candidate.evidence for candidate in found):
                label = found, [example.is_right(candidate.meaning) for candidate in found]
                yield from [label] * example.counts


def fit(labels):
    """The weights under which a right meaning, or else talk, is likeliest. Rare ones stay small."""
    rows = [candidate for found, _ in labels for candidate in found]
    names = sorted({name for row in rows for name in row.evidence})
    column, table = {name: at for at, name in enumerate(names)}, np.zeros((len(rows), len(names)))
    for at, row in enumerate(rows):
        table[at, [column[name] for name in row.evidence]] = list(row.evidence.values())
    start = np.array([row.start for row in rows])
    utterance = np.repeat(np.arange(len(labels)), [len(found) for found, _ in labels])
    right = np.array([flag for _, flags in labels for flag in flags])
    is_talk = np.array([not any(flags) for _, flags in labels])

    def loss(weights):
        odds = np.exp(np.clip(start + table @ weights, -200, 200))
        every = 1 + np.bincount(utterance, odds)
        wanted = is_talk + np.bincount(utterance, odds * right)
        slope = table.T @ (odds / every[utterance] - odds * right / wanted[utterance])
        return np.log(every / wanted).sum() + RIDGE * weights @ weights / 2, slope + RIDGE * weights

    bounds = [(0 if name in FOR else None, 0 if name in AGAINST else None) for _, name in names]
    result = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds)
    weights = {row: {} for row, _ in names}
    for (row, name), weight in zip(names, result.x, strict=True):
        if rounded := round(float(weight), 2):
            weights[row][name] = rounded
    return weights


def main(recordings: Annotated[Path, typer.Option()], listen: bool = False):
    examples = []
    for language in VOICES:
        examples += [*typed(language), *by_ear(language, recordings, listen)]
    facts = f"{len(examples)} utterances of the fitting set"
    fitted = {"fitted on": facts, "weights": fit(list(labelled(examples)))}
    decision.WEIGHTS.write_text(json.dumps(fitted, indent=2) + "\n", "utf-8")
    print(f"Fitted on {facts}.")


if __name__ == "__main__":
    typer.run(main)
