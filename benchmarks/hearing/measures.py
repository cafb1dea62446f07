"""The measures. Each yields rows of a table: what was measured, on how much, and the figure."""

from dataclasses import replace
from functools import cache, partial

from benchmarks.hearing.corpus import FOLDER
from benchmarks.hearing.orders import run_orders
from benchmarks.hearing.scripts import PARCELS, Script
from benchmarks.hearing.streams import CONDITIONS, Sounds
from benchmarks.hearing.trials import Tally, Trial, run
from benchmarks.hearing.voices import VOICES
from voice_host.dialogue.agenda import expectation_for
from voice_host.hearing.loading import load_recognizer
from voice_host.hearing.own_intents import load_intents, with_intents
from voice_host.language.meaning import Expectation, Meaning
from voice_host.language.names import likeness
from voice_host.language.words import key_of
from voice_host.table.assembly import load_host

TALK_GAP = 0.3
ROOMS = ("quiet", "table", "far", "hard", "party")
CHOICES = 30
ONLY_IN_ENGLISH = {"phrases", "words", "children", "large_grammar", "orders"}


class Measures:
    """`watch` is shown every tally. Rows that need recordings are left out without a corpus."""

    def __init__(
        self, use, corpus, engine, model, every=1, only=(), watch=lambda tally: None, language="en"
    ):
        self._use, self._corpus, self._every, self._only, self._watch = (
            use,
            corpus,
            every,
            only,
            watch,
        )
        self._sounds, self._script = Sounds(corpus), Script(use, language=language)
        self._language, self._locale = language, _host(language).locale
        self._recognizer = cache(
            lambda locale: load_recognizer(locale or self._locale, engine, model)
        )

    def phrases(self):
        yield from self._listed(
            "Real short phrases", "phrases", "phrases.yaml", "quiet", "table", "hard", "party"
        )

    def words(self):
        yield from self._listed("Real one-word answers", "words", "words.yaml", "quiet", "table")
        clips = [clip for clip in self._recorded("words") if clip.text in ("yes", "no")]
        trials = _trials(clips, self._locale, self._question("confirm"))
        yield from self._rows("Real yes or no, to `confirm`", trials, "quiet", "table")

    def children(self):
        yield from self._listed(
            "Real children's digit strings", "children", "digits.yaml", "quiet", "table"
        )

    def sentences(self):
        clips = self._recorded("german")
        groups = [clips[start : start + CHOICES] for start in range(0, len(clips), CHOICES)]
        for condition in self._conditions("quiet", "table") if groups else ():
            tally = sum((self._each_among(group, condition) for group in groups), Tally())
            yield f"Real sentences, each among {CHOICES}, {condition}", tally.size, _figure(tally)

    def commands(self):
        for voices in VOICES[self._language][self._use]:
            times = 4 if voices == self._script.voices else 1
            trials = self._said(Script(self._use, voices, self._language).commands(times))
            yield from self._rows(f"Commands, {voices}", trials, "quiet", "table", "far", "party")
        yield from self._rows(
            f"Commands, {self._script.voices}", self._said(self._script.commands(2)), "music"
        )

    def delay(self):
        """Also in espeak-ng's voice, which every language has."""
        for voices in dict.fromkeys((self._script.voices, "espeak")):
            trials = self._said(Script(self._use, voices, self._language).commands(1))
            for condition in self._conditions("quiet", "table"):
                tally = self._run(trials, condition)
                yield f"Last word to meaning, {voices}, {condition}", tally.size, tally.delay

    def second_try(self):
        trials = self._said(replace(said, twice=True) for said in self._script.commands(3))
        yield from self._rows(
            f"Commands by the second try, {self._script.voices}", trials, "far", "party"
        )

    def after_talk(self):
        trials = self._said(self._script.commands_after_talk(3))
        yield from self._rows(
            f"Commands straight after talk, {self._script.voices}", trials, "quiet", "table"
        )

    def childs_pitch(self):
        trials = self._said(self._script.childs_words(8))
        yield from self._rows(
            f"Roll and the symbols at a child's pitch, {self._script.voices}",
            trials,
            "quiet",
            "table",
        )

    def large_grammar(self):
        locale, expectation = answers_in(PARCELS)
        trials = _trials(self._script.parcels(16), locale, expectation)
        yield from self._rows(
            f"A grammar of millions, {self._script.voices}", trials, "table", locale=locale
        )

    def orders(self):
        """An order counts only if every slot is right."""
        if not self._corpus:
            return
        locale, asked = answers_in(self._corpus.order_grammar)
        orders = self._corpus.orders(self._use)[:: self._every]
        trials = [Trial(clip, asked, Meaning(*asked.answers, slots)) for clip, slots in orders]
        _, kitchen, _ = CONDITIONS[self._use]["hard"]
        tally = run_orders(self._recognizer(locale), trials, self._sounds.named(kitchen))
        self._watch(tally)
        yield "Real orders, kitchen noise at 6 to 24 dB", tally.size, _figure(tally)

    def fillings(self):
        yield from self._free("fillings", self._said(self._script.fillings(3), same_filling))

    def names(self):
        yield from self._free("names", self._said(self._script.names(3), same_name))
        trials = self._said(self._script.latecomers(1), same_name)
        yield from self._rows(f"A new name in a sentence, {self._script.voices}", trials, "table")

    def talk(self):
        trials = [Trial(clip, self._question("yogi.turn")) for clip in self._talk()]
        tally = sum((self._run(trials, c, gap=TALK_GAP) for c in self._conditions(*ROOMS)), Tally())
        yield "Actions on real talk during a turn, five rooms", tally.size, tally.rate
        enquiries = self._locale.hints["yogi"].harmless
        yield "... leaving out mere replies", "", tally.rate_without(enquiries)
        yield "... and needless questions", "", tally.question_rate
        core = f"{tally.processor_seconds / tally.seconds:.1%}"
        yield "... the listener's share of one core", "", core

    def talk_after_a_question(self):
        questions = ("confirm", "yakari.roll", "yakari.symbol", "yogi.blank", "lobby.name")
        for number, question in enumerate(questions):
            clips = self._talk()[number % 2 :: 2] if number else self._talk()
            tally = self._run([Trial(clip, self._question(question)) for clip in clips], "table")
            figure = f"{tally.share('wrong', 'doubted')}; {tally.share('asked')} asked about"
            yield f"Real talk taken as the answer to `{question}`, table", tally.size, figure

    def resting(self):
        trials = [Trial(clip, self._question("resting")) for clip in self._talk()]
        tally = self._run(trials, "table", gap=TALK_GAP)
        yield "Actions on real talk while resting, table", tally.size, tally.rate
        trials = self._said(self._script.invitations(10))
        yield from self._rows(
            f"Invitations to play, {self._script.voices}", trials, "quiet", "table"
        )

    def near_misses(self):
        once = self._script.near_misses(3)
        twice = [replace(said, twice=True) for said in self._script.near_misses(1)]
        for name, said, conditions in (
            ("", once, ("quiet", "table", "party")),
            (", said twice", twice, ("table",)),
        ):
            for condition in self._conditions(*conditions):
                tally = self._run(self._said(said), condition)
                figure = f"{tally.share('wrong')}; {tally.count('asked')} asked about"
                yield (
                    f"Near misses acted on{name}, {self._script.voices}, {condition}",
                    tally.size,
                    figure,
                )

    def _listed(self, name, kind, file, *conditions):
        locale, expectation = answers_in(FOLDER / file)
        trials = _trials(self._recorded(kind), locale, expectation)
        yield from self._rows(name, trials, *conditions, locale=locale)

    def _each_among(self, clips, condition):
        blocks = {clip.text: {"data": [{"sentences": [key_of(clip.text)]}]} for clip in clips}
        locale = with_intents(self._locale, {"intents": blocks})
        asked = Expectation(tuple(blocks), direct=True)
        return self._run(
            [Trial(clip, asked, Meaning(clip.text)) for clip in clips], condition, locale
        )

    def _rows(self, name, trials, *conditions, locale=None):
        for condition in self._conditions(*conditions) if trials else ():
            tally = self._run(trials, condition, locale)
            yield f"{name}, {condition}", tally.size, _figure(tally)

    def _free(self, name, trials):
        tally = self._run(trials, "table")
        is_listed = self._recognizer(None).search_space(trials[0].expectation).is_usual
        for kind, listed in (("Listed", True), ("Unlisted", False)):
            part = tally.only(lambda trial, listed=listed: is_listed(trial.clip.text) == listed)
            if part.outcomes:
                yield f"{kind} {name}, {self._script.voices}, table", part.size, _figure(part)

    def _said(self, sentences, *same):
        trials, same = [], [partial(test, language=self._language) for test in same]
        for said in sentences:
            expectation = self._question(said.question)
            meaning = said.meant and self._locale.understand(said.meant, expectation)
            assert meaning or not said.meant, f"{said.meant!r} is not understood even when typed"
            trials.append(Trial(said, expectation, meaning, *same))
        return trials

    def _run(self, trials, condition, locale=None, **gap):
        condition = CONDITIONS[self._use][condition]
        tally = run(
            self._recognizer(locale), trials[:: self._every], condition, self._sounds, **gap
        )
        self._watch(tally)
        return tally

    def _question(self, question):
        return _expectation(
            self._language, question, () if question == "resting" else self._script.players
        )

    def _conditions(self, *usual):
        return self._only or usual

    def _recorded(self, *kinds):
        clips = self._corpus.of(self._use, *kinds) if self._corpus else []
        return [clip for clip in clips if clip.language == self._language]

    def _talk(self):
        clips = self._recorded("chatter", "children", "training", "german")
        return [clip for clip in clips if " " in clip.text] or self._script.talk(5)


def answers_in(path):
    """As `voice-host hear --intents` has it."""
    locale = load_intents(load_host().locale, path)
    return locale, Expectation(tuple(locale.intents().intents), direct=True)


@cache
def _host(language):
    return load_host(language=language)


@cache
def _expectation(language, question, players):
    return expectation_for(_host(language), question, players)


def _trials(clips, locale, expectation):
    """Of the clips that say one of the language's sentences."""
    trials = (Trial(c, expectation, locale.understand(c.text, expectation, False)) for c in clips)
    return [trial for trial in trials if trial.meaning]


def _figure(tally):
    others = {"wrong": "wrong", "doubted": "wrong but marked", "asked": "asked about"}
    counts = [f"{tally.count(key)} {name}" for key, name in others.items() if tally.count(key)]
    return "; ".join([tally.share("right"), *counts])


def same_filling(got, meant, language="en"):
    """The same words, but for an article or a leading "on"."""

    def words(meaning):
        plain = _host(language).locale.lexicon.plain(meaning.slots.get("phrase", ""))
        return "".join(word.key for word in plain if word.key not in ("a", "an", "the", "on"))

    return words(got) == words(meant)


def same_name(got, meant, language="en"):
    """Hanna and Hannah are one name to the ear."""
    heard = got.slots.get("name")
    alike = heard and likeness(heard, meant.slots["name"], _host(language).locale.syntax) >= 100
    return got.intent == meant.intent and alike
