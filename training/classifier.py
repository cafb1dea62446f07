"""Fits the classifier of wordings: python -m training.classifier

It learns from the sentences of the intents, the benchmark's regression sets, and `wordings/en/`.
There each line is a hassil template, under a heading such as `@ yogi turn, yakari any: pause`:
the benchmark's moments at which it may be said, and the intents that would be right.
"""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from hassil.parse_expression import parse_sentence
from scipy import sparse

from benchmarks import wordings
from tests.support.sentences import any_sentence, any_wording
from voice_host.language.classifier import PAUSE, UNKNOWN, Classifier, features, key, tokens
from voice_host.language.load import CLASSIFIER
from voice_host.language.meaning import TALK, Expectation
from voice_host.system.paths import bundled
from voice_host.table.assembly import load_host

WRITTEN = Path(__file__).parent / "wordings/en"
SAID = Path(wordings.__file__).parent / "said"
# Each as often as it should be drawn.
MOMENTS = [("yogi", moment) for moment in ("turn",) * 7 + ("give", "blank", "confirm", "paused")]
MOMENTS += [("yogi", moment) for moment in ("rematch", "who", "spares", "purple")]
MOMENTS += [("yakari", m) for m in ("roll",) * 3 + ("symbol", "choose", "box", "paused", "little")]
PLAYERS = ("ana", "ben", "cy", "di", "mia", "tom", "zoe")
URGENT = {"swap_card", "limit_cards", "pause"}
TAGS = ("aren't I", "aren't we", "didn't I", "is it", "hasn't he", "doesn't it", "you know")
ALSO_RIGHT = {"pain": ("swap_card", "limit_cards"), "child_break": ("pause",)}
ALSO_RIGHT |= {"yes": ("yes", "rematch"), "rematch": ("yes", "rematch")}

HIDDEN, EPOCHS, BATCH, RATE, DROPOUT = 24, 10, 512, 0.15, 0.35
NETWORKS = 3  # side by side; their mean is less often sure of nonsense than any one is
DRAWS = 4  # from a template, for each of its alternatives
BABBLE = 50_000
RAREST, RAREST_PAIR = 3, 9  # examples with a word or another feature, for it to be kept
# At most how many uncommon words are taken as never met: in a command, and in talk, which has more.
FORGOTTEN = (0.2, 0.8)


@dataclass(frozen=True)
class Example:
    text: str
    expectation: Expectation
    intents: tuple[str, ...]  # any of them is right


@cache
def expected(game, moment):
    return wordings.table_for(game, moment).report.expectation


@cache
def _right(label, expectation):
    locale = load_host().locale
    meant = ALSO_RIGHT.get(label) or [locale.matcher.means(label, expectation)]
    return tuple(name for name in meant if name in (TALK, *locale.guesser.weighed(expectation)))


def written(dice):
    lines = (line for path in sorted(WRITTEN.iterdir()) for line in path.read_text().splitlines())
    for line in lines:
        if line.startswith("@"):
            where, labels = (part.split(", ") for part in line[2:].split(": "))
            places = [m for m in MOMENTS if {" ".join(m), f"{m[0]} any", "any"} & set(where)]
        elif line and not line.startswith("#"):
            template = parse_sentence(line).expression
            for _ in range(DRAWS * (2 + line.count("|")) * (2 if URGENT & set(labels) else 1)):
                now = expected(*dice.choice(places))
                intents = load_host().locale.intents(now.game)
                text = any_wording(template, intents, dice, {})
                right = tuple(name for label in labels for name in _right(label, now))
                yield Example(text, now, right)


def babble(talk, dice):
    """Scraps of talk, as pauses cut them and a recognizer garbles them: unlike any command."""
    words = [word for example in talk for word in example.text.replace(",", "").split()]
    words = [word for word in words if word.lower() not in PLAYERS]
    for _ in range(BABBLE):
        scraps, size = [], dice.randint(2, 10)
        while len(scraps) < size:
            start = dice.randrange(len(words))
            scraps += words[start : start + dice.randint(1, 5)]
        yield Example(" ".join(scraps[:size]), expected(*dice.choice(MOMENTS)), (TALK,))


def sentences(dice):
    locale = load_host().locale
    for moment in MOMENTS:
        now = expected(*moment)
        intents = locale.intents(now.game)
        words = {"player": now.players, "keyword": now.keywords or ["elbow"]}
        words["name"] = locale.hints[None].likely_free["name"]
        for intent in filter(intents.intents.__contains__, now.intents):
            for _ in range((80 if intent in now.answers else 12) if _right(intent, now) else 0):
                yield Example(any_sentence(intents, intent, dice, words), now, _right(intent, now))


def said(paths):
    for wording in (wording for path in paths for wording in wordings.read(path)):
        now = expected(wording.game, wording.moment)
        yield from [Example(wording.words, now, _right(wording.meaning, now))] * 6


def varied(example, remarks, dice):
    """With what people put around their words, and without the commas that a transcript lacks."""
    lexicon, text = load_host().locale.lexicon, example.text
    if dice.random() < 0.06:
        text = ", ".join(dice.sample([text, dice.choice(remarks)], 2))
    if dice.random() < 0.2:
        text = f"{dice.choice(lexicon.openers.ordered)}{dice.choice(', ')} {text}"
    if dice.random() < 0.15:
        last = dice.choice(lexicon.closers.ordered + lexicon.people.ordered + TAGS)
        text = f"{text}{dice.choice(', ')} {last}"
    return replace(example, text=text.replace(",", "") if dice.random() < 0.25 else text)


def examples(dice, sets):
    found = [*written(dice), *sentences(dice), *said(sets)]
    scraps = list(babble([example for example in found if example.intents == (TALK,)], dice))
    remarks = [scrap.text for scrap in scraps if len(scrap.text.split()) <= 5]
    return [varied(example, remarks, dice) for example in found + scraps if example.intents]


def featured(rows, examples, dice):
    lexicon = load_host().locale.lexicon
    counts = Counter(token for row in rows for token in set(row))
    common = lexicon.little_words | {PAUSE} | {token for token, _ in counts.most_common(100)}
    for row, example in zip(rows, examples, strict=True):
        forgotten = FORGOTTEN[example.intents == (TALK,)] * dice.random()
        kept = [t in common or (counts[t] >= RAREST and dice.random() > forgotten) for t in row]
        known = [token if keep else UNKNOWN for token, keep in zip(row, kept, strict=True)]
        stems = [token if keep else "" for token, keep in zip(row, kept, strict=True)]
        yield sorted({key(feature) for feature in features(stems, known, example.expectation)})


def fit(examples, dice):
    lexicon = load_host().locale.lexicon
    words = [tokens(lexicon.plain(example.text), PLAYERS, lexicon) for example in examples]
    rows = list(featured(words, examples, dice))
    flat = np.concatenate(rows).astype(np.uint32)
    keys, columns, counts = np.unique(flat, return_inverse=True, return_counts=True)
    starts = np.cumsum([0, *map(len, rows)])
    inputs = sparse.csr_array((np.ones(len(flat), np.float32), columns, starts))
    kept = (counts >= RAREST_PAIR) | np.isin(keys, [key(w) for w in set().union(*words)])
    inputs, keys = inputs[:, kept], keys[kept]
    inputs = sparse.csr_array(inputs / np.sqrt(inputs.sum(axis=1))[:, None])
    names = sorted({name for example in examples for name in example.intents})
    weighed = cache(lambda now: np.isin(names, [TALK, *load_host().locale.guesser.weighed(now)]))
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


def main():
    dice = random.Random(0)
    classifier = fit(examples(dice, sorted(SAID.glob("regression-*.tsv"))), dice)
    bundled(f"intents/en/{CLASSIFIER}").write_bytes(msgspec.msgpack.encode(classifier))


if __name__ == "__main__":
    main()
