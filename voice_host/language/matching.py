"""From words to a meaning.

Only a whole sentence of the grammar counts, which is why a negation or a remark about a command
is not the command. The sentence may hide behind fillers, repeats, other talk or one slip, so
`understand` tries a few readings of the words, the most literal first, and stops at a decoy.
That is all that a recognizer listens for. `proposals.py` goes further.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import msgspec
from hassil import Intents, recognize_all
from hassil.expression import TextChunk
from hassil.intents import SlotList, TextSlotList, TextSlotValue
from hassil.recognize import RecognizeResult
from rapidfuzz import process
from rapidfuzz.distance import OSA

from voice_host.language.lexicon import Lexicon
from voice_host.language.meaning import Clue, Expectation, FreeSpeech, Meaning, as_slots
from voice_host.language.names import as_name, names_in, nearest_name, same_sound
from voice_host.language.phrases import as_action, as_phrase, opens_phrase
from voice_host.language.readings import Reading, readings, respaced
from voice_host.language.templates import compiled, words_of
from voice_host.language.words import Words, as_written, key_of, spell, split, trimmed

MOST_WORDS = 40
SHORTEST_SLIP = 3
NAMING = "name_player"


@dataclass(frozen=True)
class _Subset:
    """Some of the intents, with their words."""

    intents: Intents
    decoys: Intents
    vocabulary: frozenset[str]
    without_apostrophes: dict[str, str]


class Matcher:
    """`sentences` has a hassil document for each game, and under None the host's own."""

    def __init__(
        self,
        sentences: Mapping[str | None, Mapping[str, Any]],
        decoys: Mapping[str | None, Mapping[str, list[str]]],
        lexicon: Lexicon,
    ) -> None:
        self.lexicon = lexicon
        self._sentences, self._decoys = sentences, decoys
        self._intents = {game: compiled(document) for game, document in sentences.items()}
        self._clues = {
            game: msgspec.convert(document.get("clues", {}), dict[str, list[Clue]])
            for game, document in sentences.items()
        }
        self._subset = lru_cache(maxsize=128)(self._build_subset)
        self.name_keys = lru_cache(maxsize=128)(self._name_keys)

    def intents(self, game: str | None = None) -> Intents:
        return self._intents[game]

    def clues(self, expectation: Expectation) -> list[tuple[str, Clue]]:
        own = self._clues[expectation.game]
        return [(intent, clue) for intent in expectation.intents for clue in own.get(intent, ())]

    def slot_lists(self, expectation: Expectation) -> dict[str, SlotList]:
        """The lists that change with the table, unless the file has its own of that name."""
        own = self.intents(expectation.game).slot_lists
        lists = {
            "player": plain_list(self.name_keys(expectation).items()),
            "keyword": plain_list((word, word) for word in expectation.keywords),
        }
        return {name: listed for name, listed in lists.items() if listed.values or name not in own}

    def understand(self, text: str, expectation: Expectation, near: bool = True) -> Meaning | None:
        """What the words mean just now, as a sentence of the grammar or as a free answer.

        `near` is for typed words. One slip of a letter is forgiven, and more is taken as a name or
        a filling, since nobody types the talk in the room.
        """
        return self.read(text, expectation, near)[0]

    def read(self, text: str, expectation: Expectation, near: bool) -> tuple[Meaning | None, bool]:
        """Also whether a template or a decoy accounts for every word that is no filler."""
        text, tried = self.lexicon.spoken(text), set()
        decoys = self._subset(expectation.game, expectation.intents).decoys
        for words, called, is_whole in self._readings(text, expectation, near):
            if words and (sentence := spell(words)) not in tried:
                tried.add(sentence)
                if meaning := self._match(text, words, expectation, near):
                    guessed = dict.fromkeys(word.guessed for word in words if word.guessed)
                    # A wildcard takes any words, so it accounts for none.
                    is_whole &= meaning.slots.keys().isdisjoint(("name", "names"))
                    return replace(meaning, guessed=tuple(guessed), called=called), is_whole
                if any(recognize_all(sentence, decoys, self.slot_lists(expectation))):
                    return None, True
        free = expectation.free
        return self._free(text, free, expectation, near) if free else None, False

    def words(self, text: str, expectation: Expectation) -> Words:
        """As the templates spell them."""
        usual = self._subset(expectation.game, expectation.intents).without_apostrophes
        words = self._with_owners(text, self.lexicon.plain(text)[-MOST_WORDS:], expectation)
        return tuple(replace(word, key=usual.get(word.key, word.key)) for word in words)

    def _with_owners(self, text: str, words: Words, expectation: Expectation) -> Words:
        """The apostrophe of "Andreas' card" counts, or the card might be Andrea's."""
        names = self.parts_of_names(expectation)
        ambiguous = (word for word in words if {word.key, word.key[:-1]} <= names)
        owners = {word for word in ambiguous if text.startswith("s'", word.end - 1)}
        return tuple(replace(w, key=f"{w.key}'s") if w in owners else w for w in words)

    def _readings(self, text: str, expectation: Expectation, near: bool) -> Iterator[Reading]:
        yield Reading(self._with_owners(text, split(text), expectation))
        subset = self._subset(expectation.game, expectation.intents)
        words, names = self.words(text, expectation), self.name_keys(expectation)
        for core, called, is_whole in dict.fromkeys(
            readings(words, names, expectation, self.lexicon)
        ):
            mended = self._mended(core, subset, expectation, near)
            for reading in (core, *respaced(core, subset.vocabulary), *mended):
                yield Reading(reading, names.get(called, ""), is_whole)

    def means(self, intent: str, expectation: Expectation) -> str:
        """Wordings that are safe only at one question have a name of their own."""
        known = self._sentences[expectation.game]["intents"]
        return str(known.get(intent, {}).get("means", intent))

    def _mended(
        self, words: Words, subset: _Subset, expectation: Expectation, near: bool
    ) -> Iterator[Words]:
        """The words with names put right by their sound, then with one slip put right."""
        lexicon = self.lexicon
        syntax = lexicon.syntax
        called = {dict(expectation.sounds).get(name, name): name for name in expectation.players}
        named = self.parts_of_names(expectation)
        hurried = {syntax.possessive(n).replace("'", ""): syntax.possessive(n) for n in named}
        kept = (lexicon.negations, lexicon.remarks, lexicon.clause_words, lexicon.small_talk)
        vocabulary = subset.vocabulary.union(expectation.keywords)
        mended = list(words)
        strange = []
        for at, word in enumerate(words):
            owner = syntax.owner(word.key, named) or word.key
            if word.key in vocabulary or owner in named:
                continue
            if any(word.key in group for group in kept):
                return
            if word.key in hurried:
                mended[at] = replace(word, key=hurried[word.key])
            elif name := nearest_name(owner, called, syntax):
                guessed = "" if same_sound(owner, name, syntax) else called[name]
                key = key_of(name if owner == word.key else syntax.possessive(name))
                mended[at] = replace(word, key=key, guessed=guessed)
            else:
                strange.append(at)
        # Where any words are an answer, "Anna" may be a new player and "a new gate" is no slip.
        short = len(words) <= 2 and words[0].key not in lexicon.names.requests
        if expectation.free and (short or opens_phrase([words[0].key], lexicon)):
            return
        yield tuple(mended)
        if near and len(strange) == 1 and len(words) > 1:
            slip = words[at := strange[0]]
            choices = sorted(vocabulary - lexicon.negations)
            for key, _, _ in process.extract(
                slip.key, choices, scorer=OSA.distance, score_cutoff=1
            ):
                if min(len(key), len(slip.key)) >= SHORTEST_SLIP:
                    yield (*mended[:at], replace(slip, key=key), *mended[at + 1 :])

    def _build_subset(self, game: str | None, names: tuple[str, ...]) -> _Subset:
        known = self.intents(game)
        intents = replace(known, intents={n: known.intents[n] for n in names if n in known.intents})
        remarks = [text for name in names for text in self._decoys[game].get(name, ())]
        decoy = {"data": [{"sentences": remarks}]}
        decoys = compiled({"language": known.language, "intents": {"decoy": decoy}})
        words = words_of(intents)
        bare = {word.replace("'", ""): word for word in words if "'" in word}
        return _Subset(intents, decoys, words, {k: bare[k] for k in bare.keys() - words})

    def _name_keys(self, expectation: Expectation) -> dict[str, str]:
        """Each player by their name as it is written, as it is spoken ("Ben two"), and by sound."""
        players = expectation.players
        keys = {key_of(name): name for name in players}
        for name, called in (*zip(players, players, strict=True), *expectation.sounds):
            spoken = spell(self.lexicon.plain(called, names=True))
            keys |= {key: name for key in (key_of(called), spoken) if key and key not in keys}
        return keys

    def parts_of_names(self, expectation: Expectation) -> set[str]:
        return {part for key in self.name_keys(expectation) for part in key.split()}

    def _match(
        self, text: str, words: Words, expectation: Expectation, typed: bool
    ) -> Meaning | None:
        lists = self.slot_lists(expectation)
        # Most sentences are answers, which spares hassil a look at every command.
        for names in (expectation.answers, expectation.commands):
            intents = self._subset(expectation.game, names).intents
            for result in recognize_all(spell(words), intents, lists):
                slots = self._slots(text, words, result, expectation, typed)
                # "No teams" fits "no {name}" too.
                if slots is None or (_takes_name(result) and self._is_command(words, expectation)):
                    continue
                about = (result.intent_metadata or {}).get("about")
                intent = self.means(result.intent.name, expectation)
                return Meaning(intent, slots, about_speaker=about == "speaker")
        return None

    def _is_command(self, words: Words, expectation: Expectation) -> bool:
        """Whether the words are a sentence at any time in any game, and so not a name."""
        return any(self._is_sentence(words, replace(expectation, game=g)) for g in self._intents)

    def _is_sentence(self, words: Words, expectation: Expectation) -> bool:
        subset = self._subset(expectation.game, tuple(self.intents(expectation.game).intents))
        keys = {word.key for word in words}
        if not keys <= subset.vocabulary | self.parts_of_names(expectation):
            return False
        for result in recognize_all(spell(words), subset.intents, self.slot_lists(expectation)):
            # Green and Sun are in the games' lists, but make good names.
            listed = len(words) == 1 and any(entity.text for entity in result.entities_list)
            if not (listed or _takes_name(result) or result.intent.name == NAMING):
                return True
        return False

    def _slots(
        self,
        text: str,
        words: Words,
        result: RecognizeResult,
        expectation: Expectation,
        typed: bool,
    ) -> dict[str, Any] | None:
        filled = []
        for entity in result.entities_list:
            value = entity.value
            if entity.is_wildcard and (stretch := _stretch(words, entity.text)):
                if entity.name == "name":
                    ends_inside = stretch[-1] not in words
                    said = text[: stretch[-1].end] if ends_inside else text
                    value = as_name(said, stretch, self.lexicon, typed)
                elif entity.name == "action":
                    value = self._action(text, stretch, expectation)
                else:
                    value = as_written(text, stretch)
            if entity.is_wildcard and not value:
                return None
            if isinstance(value, float) and value.is_integer():
                value = int(value)
            filled += [(entity.name, value), *(entity.metadata or {}).get("slots", {}).items()]
        return as_slots(filled)

    def _free(
        self, text: str, free: FreeSpeech, expectation: Expectation, typed: bool
    ) -> Meaning | None:
        words = self.lexicon.plain(text)[-MOST_WORDS:]
        if free.kind == "name":
            found: Sequence[str | None] = self._names(text, words, expectation, typed)
        elif free.kind == "phrase":
            found = [as_phrase(text, words, expectation.players, self.lexicon, typed)]
        else:
            found = [self._action(text, words, expectation)]
        slots = as_slots((free.kind, one) for one in found if one)
        return Meaning(free.intent, slots) if slots else None

    def _action(self, text: str, words: Words, expectation: Expectation) -> str | None:
        lead_ins = self._sentences[expectation.game].get("action_lead_ins", ())
        return as_action(text, words, self.lexicon, set(lead_ins))

    def _names(self, text: str, words: Words, expectation: Expectation, typed: bool) -> list[str]:
        names = names_in(text, self.lexicon, typed)
        introduced = names and text.find(names[0]) > 0  # as in "my name is Skip"
        core = trimmed(words, self.lexicon.openers, self.lexicon.closers)
        return [] if names and not introduced and self._is_command(core, expectation) else names


def plain_list(values: Iterable[tuple[str, str]]) -> TextSlotList:
    return TextSlotList(None, [TextSlotValue(TextChunk(said), out) for said, out in values])


def _takes_name(result: RecognizeResult) -> bool:
    return any(entity.is_wildcard and entity.name == "name" for entity in result.entities_list)


def _stretch(words: Words, wanted: str) -> Words:
    """The words that a wildcard took. It can end inside one, as the name does in "Sam's here"."""
    cut = [replace(w, key=w.key[:-2], end=w.end - 2) if w.key.endswith("'s") else w for w in words]
    size = len(wanted.split())
    stretches = (tuple(own[at : at + size]) for own in (words, cut) for at in range(len(words)))
    return next((stretch for stretch in stretches if spell(stretch) == wanted), ())
