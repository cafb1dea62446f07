"""Fits the classifier of wordings: python -m training.classifier --recordings PATH --corpora PATH

It learns from the intents' sentences, the regression sets, public talk, and the language's
folder in `wordings/`. In the text files there, each line is a hassil template, under a heading such
as `@ yogi turn, yakari any: pause`: the benchmark's moments at which it may be said, and the
intents that would be right. Its `extras.yaml` holds the `Extras`.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
import typer
from hassil.parse_expression import parse_sentence
from scipy import sparse

from benchmarks import wordings
from benchmarks.harness.sentences import any_sentence, any_wording
from benchmarks.hearing.corpus import TRAINING, Corpus
from voice_host.language.classifier import (
    PAUSE,
    PLAYER,
    UNKNOWN,
    Classifier,
    Said,
    features,
    key,
    tokens,
)
from voice_host.language.load import CLASSIFIER
from voice_host.language.locale import DEFAULT_LANGUAGE
from voice_host.language.meaning import TALK, Expectation
from voice_host.system.paths import bundled
from voice_host.table.assembly import load_host

WRITTEN = Path(__file__).parent / "wordings"
SAID = Path(wordings.__file__).parent / "said"
# Each as often as it should be drawn.
MOMENTS = [("yogi", moment) for moment in ("turn",) * 7 + ("give", "blank", "confirm", "paused")]
MOMENTS += [("yogi", moment) for moment in ("rematch", "who", "spares", "purple")]
MOMENTS += [("yakari", m) for m in ("roll",) * 3 + ("symbol", "choose", "box", "paused", "little")]
PLAYERS = ("ana", "ben", "cy", "di", "mia", "tom", "zoe")
URGENT = {"swap_card", "limit_cards", "pause", "unwell"}
ALSO_RIGHT = {"pain": ("swap_card", "limit_cards", "unwell"), "child_break": ("pause", "unwell")}
ALSO_RIGHT |= {"yes": ("yes", "rematch"), "rematch": ("yes", "rematch")}

HIDDEN, EPOCHS, BATCH, RATE, DROPOUT = 24, 10, 512, 0.15, 0.35
NETWORKS = 3  # side by side; their mean is less often sure of nonsense than any one is
DRAWS = 4  # from a template, for each of its alternatives
BABBLE = 30_000
PUBLIC_TALK = 25_000  # pieces of each corpus
NOT_SAID = re.compile(r"^\w\.\d+:|<[^>]*>", re.MULTILINE)  # a transcript's speakers and notes
RAREST = 3  # examples with a word, for it to be kept
# At most how many uncommon words are taken as never met: in a command, and in talk, which has more.
FORGOTTEN = (0.2, 0.8)
FEATURES = 46_000  # the commonest are kept, beside the words; this decides the classifier's size
WRONG_SOUNDS = 0.15  # their share in a misheard example
ANOTHER_WORD = 0.3  # how often a wrong word is a known one


@dataclass(frozen=True)
class Example:
    text: str
    expectation: Expectation
    intents: tuple[str, ...]  # any of them is right


@dataclass(frozen=True)
class Extras:
    sets: tuple[str, ...]  # patterns for its regression sets in `benchmarks/said/`
    corpora: tuple[str, ...]  # patterns for its texts among NLTK's corpora
    misheard: float  # the share of examples with wrong words and sounds; more blurs near misses
    tags: tuple[str, ...]  # what people add to the end of anything
    lists: dict[str, list[str]]  # for templates; `keyword` stands in where no cards are in hand


@cache
def extras(language):
    return msgspec.yaml.decode((WRITTEN / language / "extras.yaml").read_bytes(), type=Extras)


@cache
def locale_of(language):
    return load_host(language=language).locale


@cache
def expected(game, moment, language):
    return wordings.table_for(game, moment, language).report.expectation


@cache
def _right(label, expectation, language):
    locale = locale_of(language)
    meant = ALSO_RIGHT.get(label) or [locale.matcher.means(label, expectation)]
    return tuple(name for name in meant if name in (TALK, *locale.proposer.classified(expectation)))


def written(language, dice):
    paths = sorted((WRITTEN / language).glob("*.txt"))
    lines = (line for path in paths for line in path.read_text(encoding="utf-8").splitlines())
    for line in lines:
        if line.startswith("@"):
            where, labels = (part.split(", ") for part in line[2:].split(": "))
            places = [m for m in MOMENTS if {" ".join(m), f"{m[0]} any", "any"} & set(where)]
        elif line and not line.startswith("#"):
            template = parse_sentence(line).expression
            for _ in range(DRAWS * (2 + line.count("|")) * (2 if URGENT & set(labels) else 1)):
                now = expected(*dice.choice(places), language)
                intents = locale_of(language).intents(now.game)
                text = any_wording(template, intents, dice, extras(language).lists)
                right = tuple(name for label in labels for name in _right(label, now, language))
                yield Example(text, now, right)


def babble(talk, language, dice):
    """Scraps of talk, as pauses cut them and a recognizer garbles them: unlike any command."""
    words = [word for example in talk for word in example.text.replace(",", "").split()]
    words = [word for word in words if word.lower() not in PLAYERS]
    for _ in range(BABBLE):
        scraps, size = [], dice.randint(2, 10)
        while len(scraps) < size:
            start = dice.randrange(len(words))
            scraps += words[start : start + dice.randint(1, 5)]
        now = expected(*dice.choice(MOMENTS), language)
        yield Example(" ".join(scraps[:size]), now, (TALK,))


def overheard(recordings, language, dice):
    """Real talk, whole and in scraps. Without it, every strange subject looks like a pain."""
    clips = Corpus(recordings).of(TRAINING, "training")
    texts = sorted({clip.text.lower() for clip in clips if clip.language == language})
    for words in map(str.split, texts):
        for _ in range(2 + len(words)):
            start = dice.randrange(len(words))
            scrap = words[start : start + dice.randint(2, 12)]
            yield Example(" ".join(scrap), expected(*dice.choice(MOMENTS), language), (TALK,))


def public_talk(corpora, language, dice):
    """Sentences and clauses about everything else. Some would do as a yes or as a filling."""
    moments = [expected(*moment, language) for moment in MOMENTS]
    moments = [now for now in moments if not (now.free or "yes" in now.answers)]
    for pattern in extras(language).corpora:
        paths = sorted(corpora.glob(pattern))
        text = " ".join(path.read_text("utf-8", errors="ignore") for path in paths)
        whole = re.split(r'[.?!;:"]', NOT_SAID.sub("", text))
        parts = {" ".join(part.split()) for one in whole for part in (one, *one.split(","))}
        short = sorted(part for part in parts if 3 <= len(part.split()) <= 12)
        assert short, f"{corpora} has no {pattern}"
        for part in dice.choices(short, k=PUBLIC_TALK):
            yield Example(part, dice.choice(moments), (TALK,))


def sentences(language, dice):
    locale = locale_of(language)
    for moment in MOMENTS:
        now = expected(*moment, language)
        intents = locale.intents(now.game)
        keywords = now.keywords or extras(language).lists["keyword"]
        words = {"player": now.players, "keyword": keywords}
        words["name"] = locale.hints[None].likely_free["name"]
        for intent in filter(intents.intents.__contains__, now.intents):
            right = _right(intent, now, language)
            for _ in range((80 if intent in now.answers else 12) if right else 0):
                yield Example(any_sentence(intents, intent, dice, words), now, right)


def said(language):
    paths = sorted(path for pattern in extras(language).sets for path in SAID.glob(pattern))
    for wording in (wording for path in paths for wording in wordings.read(path, language)):
        now = expected(wording.game, wording.moment, language)
        yield from [Example(wording.words, now, _right(wording.meaning, now, language))] * 6


def varied(example, remarks, language, dice):
    """With what people put around their words, and without the commas that a transcript lacks."""
    lexicon, text = locale_of(language).lexicon, example.text
    if dice.random() < 0.06:
        text = ", ".join(dice.sample([text, dice.choice(remarks)], 2))
    if dice.random() < 0.2:
        text = f"{dice.choice(lexicon.openers.ordered)}{dice.choice(', ')} {text}"
    if dice.random() < 0.15:
        last = dice.choice(lexicon.closers.ordered + lexicon.people.ordered + extras(language).tags)
        text = f"{text}{dice.choice(', ')} {last}"
    return replace(example, text=text.replace(",", "") if dice.random() < 0.25 else text)


def examples(recordings, corpora, language, dice):
    found = [*written(language, dice), *sentences(language, dice), *said(language)]
    talk = [example for example in found if example.intents == (TALK,)]
    scraps = [*babble(talk, language, dice), *overheard(recordings, language, dice)]
    scraps += public_talk(corpora, language, dice)
    remarks = [scrap.text for scrap in scraps if len(scrap.text.split()) <= 5]
    return [varied(one, remarks, language, dice) for one in found + scraps if one.intents]


def misheard(sounds, phonetics, every_sound, dice):
    def wrong(sound):
        alike, other = dice.choice(phonetics.alike(sound)), dice.choice(every_sound)
        return dice.choices([alike, "", other, sound + other], [8, 4, 5, 3])[0]

    return "".join(wrong(sound) if dice.random() < WRONG_SOUNDS else sound for sound in sounds)


def featured(rows, examples, locale, dice):
    """As the classifier will meet them: with words that are new to it, and often misheard."""
    counts, phonetics = Counter(token for row in rows for token in set(row)), locale.phonetics
    common = locale.lexicon.little_words | {PAUSE} | {token for token, _ in counts.most_common(100)}
    running, sounds_of = [token for row in rows[::20] for token in row], cache(phonetics.sounds)
    every_sound = "".join(map(sounds_of, counts))
    for row, example in zip(rows, examples, strict=True):
        forgotten = FORGOTTEN[example.intents == (TALK,)] * dice.random()
        garbled = dice.random() if dice.random() < extras(locale.code).misheard else 0
        words, sounds = [], ""
        for token in row:
            is_new = token not in common and dice.random() < forgotten
            at = dice.randrange(len(every_sound))
            if token.startswith(PLAYER):
                sounds += every_sound[at : at + dice.randint(2, 5)]
            else:
                sounds += every_sound[at : at + len(token)] if is_new else sounds_of(token)
            if dice.random() < garbled:
                words.append(dice.choice(running) if dice.random() < ANOTHER_WORD else UNKNOWN)
            else:
                words.append(UNKNOWN if is_new else token)
        words = [word if counts[word] >= RAREST else UNKNOWN for word in words]
        sounds = misheard(sounds, phonetics, every_sound, dice) if garbled else sounds
        heard = Said(words, sounds, phonetics.roughly(sounds))
        yield sorted({key(feature) for feature in features(heard, example.expectation)})


def fit(examples, language, dice):
    locale = locale_of(language)
    lexicon, proposer = locale.lexicon, locale.proposer
    words = [tokens(lexicon.plain(example.text), PLAYERS, lexicon) for example in examples]
    rows = list(featured(words, examples, locale, dice))
    flat = np.concatenate(rows).astype(np.uint32)
    keys, columns, counts = np.unique(flat, return_inverse=True, return_counts=True)
    starts = np.cumsum([0, *map(len, rows)])
    inputs = sparse.csr_array((np.ones(len(flat), np.float32), columns, starts))
    is_word = np.isin(keys, [key(word) for word in set().union(*words)])
    kept = is_word | (counts > np.sort(counts)[-min(FEATURES, len(counts))])
    inputs, keys = inputs[:, kept], keys[kept]
    inputs = sparse.csr_array(inputs / np.sqrt(inputs.sum(axis=1))[:, None])
    names = sorted({name for example in examples for name in example.intents})
    weighed = cache(lambda now: np.isin(names, [TALK, *proposer.classified(now)]))
    possible = np.array([weighed(example.expectation) for example in examples])
    right = np.array([[name in example.intents for name in names] for example in examples])
    chance = np.random.default_rng(dice.getrandbits(32))
    networks = [_descend(inputs, possible, right, chance) for _ in range(NETWORKS)]
    first = np.hstack([layers[0] for layers in networks])
    second = np.vstack([layers[1] for layers in networks]) / NETWORKS
    step = np.abs(first).max() / 127
    outputs = dict(zip(names, (second.T * step).tolist(), strict=True))
    return Classifier(keys.tobytes(), np.round(first / step).astype(np.int8).tobytes(), outputs)


def _descend(inputs, possible, right, chance):
    """Adagrad on the cross-entropy, with dropout on the features."""
    first = chance.normal(0, 0.02, (inputs.shape[1], HIDDEN)).astype(np.float32)
    second = chance.normal(0, 0.3, (HIDDEN, right.shape[1])).astype(np.float32)
    layers, squares = (first, second), (np.zeros_like(first), np.zeros_like(second))
    orders = (chance.permutation(len(right)) for _ in range(EPOCHS))
    batches = [batch for order in orders for batch in np.array_split(order, len(order) // BATCH)]
    for at, batch in enumerate(batches):
        some = inputs[batch]
        some.data *= (chance.random(some.nnz) > DROPOUT) / np.float32(1 - DROPOUT)
        used = np.unique(some.indices)
        some = some[:, used]
        hidden = np.maximum(some @ first[used], 0)
        scores = np.where(possible[batch], hidden @ second, -np.inf)
        error = _softmax(scores) - _softmax(np.where(right[batch], scores, -np.inf))
        slopes = some.T @ (error @ second.T * (hidden > 0)), hidden.T @ error
        for layer, square, slope, part in zip(
            layers, squares, slopes, (used, slice(None)), strict=True
        ):
            square[part] += slope**2
            layer[part] -= RATE * (1 - at / len(batches)) * slope / np.sqrt(square[part] + 0.1)
    return layers


def _softmax(scores):
    shares = np.exp(scores - scores.max(axis=1, keepdims=True))
    return shares / shares.sum(axis=1, keepdims=True)


def main(
    recordings: Annotated[Path, typer.Option()],
    corpora: Annotated[Path, typer.Option()],
    language: str = DEFAULT_LANGUAGE,
):
    dice = random.Random(0)
    classifier = fit(examples(recordings, corpora, language, dice), language, dice)
    bundled(f"intents/{language}/{CLASSIFIER}").write_bytes(msgspec.msgpack.encode(classifier))


if __name__ == "__main__":
    typer.run(main)
