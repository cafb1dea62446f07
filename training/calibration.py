"""Step 4: fits a model's calibration, on what the product's own listener hears of the fitting set.

The listener needs a calibration to cut utterances, so it uses the stored one, which then goes.
"""

import argparse
import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks import wordings
from benchmarks.hearing.corpus import FITTING, FOLDER, TRAINING, Corpus
from benchmarks.hearing.measures import (
    CHOICES,
    ONLY_IN_ENGLISH,
    ROOMS,
    TALK_GAP,
    Measures,
    answers_in,
    same_filling,
    same_name,
)
from benchmarks.hearing.trials import Trial
from benchmarks.hearing.wordings import moment, spoken
from training.neighbours import with_rivals
from voice_host.decision import decide
from voice_host.hearing.loading import CALIBRATIONS
from voice_host.hearing.own_intents import with_intents
from voice_host.language.meaning import TALK, Expectation
from voice_host.table.assembly import load_host

OWN_WORDS = Path(wordings.__file__).parent / "said/regression-2.tsv"
RIDGE = 0.3
PRIOR_RIDGE = 300.0  # a first pass knows its few voices too well, and would get all the weight
TALK_COUNTS = 5  # times, as a game has far more talk for each command than the set has
CROWDED = 0.3  # the share of answers that are assumed to follow other talk within a second
LIKE_THE_PHRASES = {"a lecture", "election", "service", "garbage", "no more", "small boy"}


class Examples(Measures):
    """The benchmark's measures, and more with real voices, which have no recorded commands."""

    def real_sentences(self):
        """Each is one of 30 expected ones. The sentences of the next 30 are the hard negatives."""
        clips = [c for c in self._talk() if len(c.text.split()) < 9 and c.speaker.startswith("so")]
        for number, start in enumerate(range(0, len(clips), CHOICES)):
            texts = {clip.text for clip in clips[start : start + CHOICES]}
            self._among(texts, clips[start : start + 2 * CHOICES], ROOMS[number % 2 :: 2])

    def real_phrases(self):
        clips = self._recorded("phrases")
        language, asked = answers_in(FOLDER / "phrases.yaml")
        self._heard(language, replace(asked, direct=False), clips + self._talk()[::4], ROOMS[1:3])
        self._heard(language, asked, self._talk()[1::4], ROOMS[3:])

    def real_words(self):
        clips = (
            self._recorded("words")
            + [c for c in self._recorded("training") if " " not in c.text][::4]
        )
        texts = {clip.text for clip in clips} | {"cap", "hat", "cut", "doll", "free", "town", "cow"}
        self._among(texts, clips, ROOMS)
        self._among(texts, self._talk()[2::4], ROOMS[1:2])

    def real_neighbours(self):
        pieces = list(with_rivals(self._talk()))
        for number, start in enumerate(range(0, len(pieces), CHOICES // 3)):
            group = pieces[start : start + CHOICES // 3]
            texts = {text for piece in group for text in (piece.text, *piece.rivals)}
            self._among(texts, group, ROOMS[1 + number % 2 :: 2])
        clips = self._recorded("phrases")
        self._among({clip.text for clip in clips} | LIKE_THE_PHRASES, clips, ROOMS[1::3])

    def real_digits(self):
        language, asked = answers_in(FOLDER / "digits.yaml")
        clips = [clip for clip in self._talk() if language.understand(clip.text, asked, False)]
        self._heard(language, asked, clips + self._talk()[3::16], ROOMS)

    def more_rooms(self):
        script = self._script
        self._run(self._said(script.commands(2) + script.near_misses(1)), "hard")
        for condition in ("quiet", "far", "party"):
            self._run(self._said(script.fillings(1), same_filling), condition)
            self._run(self._said(script.names(1), same_name), condition)

    def more_talk(self):
        """German's few sentences are too few, and a loud room leaves only scraps of them."""
        for condition in ("hard", "party"):
            self._run(self._german_talk("yogi.turn"), condition, gap=TALK_GAP)

    def talk_for_an_answer(self):
        """Short talk, which is the most like a name or a filling."""
        clips = [clip for clip in self._talk()[::-1] if len(clip.text.split()) < 9]
        for question, condition in (("yogi.blank", "far"), ("lobby.name", "quiet")):
            self._run([Trial(clip, self._question(question)) for clip in clips], condition)

    def more_talk_at_confirm(self):
        """espeak-ng's German is so unclear that, without these, a breath would pass for "ja"."""
        self._run(self._german_talk("confirm"), "table")

    def own_words(self):
        """Commands that are seldom a usual wording, and the game's own table talk."""
        trials = []
        for wording in wordings.read(OWN_WORDS):
            asked = wordings.table_for(*moment(wording)).report.expectation
            meant = decide(load_host().locale, asked, wording.words).meaning
            if meant or wording.meaning == TALK:
                meant = None if wording.meaning == TALK else meant
                trials.append(Trial(spoken(wording, FITTING), asked, meant, same_request))
        self._run(trials, "table")

    def _german_talk(self, question):
        clips = self._corpus.of(TRAINING, "training-german") if self._language == "de" else []
        return [Trial(clip, self._question(question)) for clip in clips]

    def _among(self, texts, clips, conditions):
        blocks = {text: {"data": [{"sentences": [text]}]} for text in sorted(texts)}
        intents = {"intents": blocks}
        asked = Expectation(tuple(blocks), direct=True)
        self._heard(with_intents(load_host().locale, intents), asked, clips, conditions)

    def _heard(self, language, asked, clips, conditions):
        trials = [Trial(c, asked, language.understand(c.text, asked, False)) for c in clips]
        for condition in conditions:
            self._run(trials, condition, language)


def same_request(got, meant):
    return got.intent == meant.intent and (
        same_filling(got, meant) if "phrase" in meant.slots else got.slots == meant.slots
    )


def labelled(tally):
    """Each utterance's candidates, and which of them are right."""
    for outcome in tally.outcomes:
        trial = outcome.trial
        for utterance in outcome.utterances:
            candidates = utterance.findings.wordings
            right = [
                bool(trial.meaning and c.meaning and trial.same(c.meaning, trial.meaning))
                for c in candidates
            ]
            free = trial.expectation.free
            answered = free and trial.meaning and trial.meaning.intent == free.intent
            if answered and not any(right) and utterance.start < outcome.span[1]:
                right = [c.kind == "misheard" for c in candidates]
            if candidates:
                yield candidates, right


def crowded(examples):
    """The streams leave quiet before every answer, and a table does not, so some lose theirs."""
    dice = random.Random(0)
    for candidates, right in examples:
        if any(right) and dice.random() < CROWDED:
            apart = dice.uniform(0.3, 1)
            candidates = [
                replace(c, features={**c.features, "apart": min(apart, c.features["apart"])})
                for c in candidates
            ]
        yield candidates, right


def _weight(kind, feature):
    """A decoy is heard as a command is, and is too rare to have more than a bias of its own."""
    return "command" if kind == "decoy" and feature != "bias" else kind, feature


def fit(examples, prior=None):
    """The weights under which the right meanings, or else none, are likeliest.

    Where the examples say little, they stay near `prior`, or else near zero.
    """
    rows = [candidate for candidates, _ in examples for candidate in candidates]
    values = [
        {_weight(row.kind, name): value for name, value in {"bias": 1, **row.features}.items()}
        for row in rows
    ]
    names = sorted(set().union(*values))
    table = np.array([[own.get(name, 0) for name in names] for own in values], float)
    owner = np.repeat(np.arange(len(examples)), [len(right) for _, right in examples])
    has_answer = np.array([any(right) for _, right in examples])
    right = np.array([flag for _, flags in examples for flag in flags])
    # Where nothing expected was said, a decoy is as right as none at all.
    right |= np.array([row.kind == "decoy" for row in rows]) & ~has_answer[owner]
    centre = np.array([prior[kind].get(name, 0) if prior else 0 for kind, name in names], float)
    ridge = PRIOR_RIDGE if prior else RIDGE

    def loss(weights):
        odds = np.exp(np.clip(table @ weights, -200, 200))
        every, wanted = 1 + np.bincount(owner, odds), ~has_answer + np.bincount(owner, odds * right)
        slope = table.T @ (odds / every[owner] - odds * right / wanted[owner])
        away = weights - centre
        return np.log(every / wanted).sum() + ridge * away @ away / 2, slope + ridge * away

    result = minimize(loss, centre, jac=True, method="BFGS")
    weights = {kind: {} for kind, _ in names}
    for (kind, name), weight in zip(names, result.x, strict=True):
        weights[kind][name] = round(float(weight), 3)
    weights["decoy"] = weights["command"] | weights["decoy"]
    return weights, result.fun / len(examples)


def main():
    parser = argparse.ArgumentParser("python -m training.calibration", description=__doc__)
    parser.add_argument("model", help="a name from the catalogue")
    parser.add_argument("--recordings", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True, help="one for each language, to resume")
    parser.add_argument("--language", default="en")
    parser.add_argument("--prior", type=Path, help="weights to stay near, if examples are few")
    parser.add_argument("--every", type=int, default=1, help="take only every Nth clip")
    options = parser.parse_args()
    heard, examples, repeats = [], [], []
    measures = Examples(
        FITTING,
        Corpus(options.recordings),
        "auto",
        options.model,
        options.every,
        watch=heard.append,
        language=options.language,
    )
    recorded = {name for name in vars(Examples) if name.startswith(("real_", "own_", "talk_for"))}
    absent = () if options.language == "en" else ONLY_IN_ENGLISH | recorded
    options.work.mkdir(parents=True, exist_ok=True)
    for name in dir(measures):
        path = options.work / f"{options.model}-{name}.pickle"
        if name.startswith("_") or name in ("delay", "second_try", "orders", *absent):
            continue
        if not path.exists():
            for row in getattr(measures, name)() or ():
                print(*row, sep=" | ", flush=True)
            path.write_bytes(pickle.dumps([pair for tally in heard for pair in labelled(tally)]))
            heard.clear()
        own = pickle.loads(path.read_bytes())
        examples += own
        repeats += own * (TALK_COUNTS - 1) if name in ("talk", "more_talk") else []
    prior = options.prior and json.loads(options.prior.read_bytes())["weights"]
    weights, loss = fit(list(crowded(examples + repeats)), prior)
    answers = sum(any(right) for _, right in examples)
    facts = f"{len(examples)} utterances of the fitting set, {answers} of them with a right answer"
    fitted = {"fitted on": facts, "weights": weights}
    (CALIBRATIONS / options.language / f"{options.model}.json").write_text(
        json.dumps(fitted, indent=2) + "\n", "utf-8"
    )
    print(f"Fitted on {facts}. The mean loss is {loss:.4f}.")


if __name__ == "__main__":
    main()
