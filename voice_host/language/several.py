"""Several requests in one breath.

They may stand in a row, as in "Ben is out. Draw a card." Or they share their words, as in "Ben and
Cy have bad knees, and I have a bad back". Such a sentence is cut at its conjunctions and pauses. A
part that is no request by itself may still add a player or a value to its neighbour's, and a part
without a subject has the one before it.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from voice_host.language.clues import Search
from voice_host.language.meaning import Meaning
from voice_host.language.readings import clauses
from voice_host.language.words import Words, as_written

SPEAKER = ""  # in place of a name


class _Part(NamedTuple):
    search: Search
    subjects: tuple[str, ...]
    request: Meaning | None
    is_only_names: bool
    is_joined: bool  # to the part before it, by a conjunction


def in_a_row(whole: Search, urgent: Collection[str]) -> Meaning | None:
    """The clauses that are sentences, whatever remarks stand beside them."""
    matcher, expected = whole.matcher, replace(whole.expectation, free=None)
    lexicon, places = matcher.lexicon, range(1, len(whole.words))
    corrected = (at for at in places if lexicon.starts_correction(whole.words, at))
    parts = clauses(whole.words[max(corrected, default=0) :])

    def sentence(words: Words) -> Meaning | None:
        return matcher.understand(as_written(whole.text, words), expected) if words[1:] else None

    def sentences(words: Words) -> list[Meaning | None]:
        for at in (at for at, word in enumerate(words) if word.key in lexicon.conjunctions):
            if all(halves := [sentence(words[:at]), sentence(words[at + 1 :])]):
                return halves
        return [sentence(words)] if parts[1:] else []

    if any(part[-1].key in lexicon.quoting for part in parts[:-1]):
        return None
    found = [meaning for part in parts for meaning in sentences(part) if meaning]
    # In "That hurts. Give me another card", the second sentence only says what to do about it.
    return _chained([meaning for meaning in found if meaning.intent in urgent] or found)


def for_several(whole: Search) -> Meaning | None:
    """Requests that share their words, if there are two or more."""
    intents = {intent for intent, clue in whole.matcher.clues(whole.expectation) if clue.beside}
    stretches = list(_cut(whole.words, whole.matcher.lexicon.conjunctions))
    if len(stretches) < 2 or not intents:
        return None
    parts = [_read(whole, words, is_joined, intents) for words, is_joined in stretches]
    chain = _chained(_requests(parts))
    return chain if chain and chain.also else None


def _chained(requests: Iterable[Meaning]) -> Meaning | None:
    """The first, with the others in `also`. A request that says less than another is dropped."""

    def covers(one: Meaning, other: Meaning) -> bool:
        is_somebody_else = other.about_speaker and "player" in one.slots.keys() - other.slots.keys()
        same = one.intent == other.intent and not is_somebody_else
        return same and one.slots.items() >= other.slots.items()

    kept: list[Meaning] = []
    for request in requests:
        if not any(covers(other, request) for other in kept):
            kept = [*(other for other in kept if not covers(request, other)), request]
    return replace(kept[0], also=tuple(kept[1:])) if kept else None


def _cut(words: Words, conjunctions: Collection[str]) -> Iterator[tuple[Words, bool]]:
    part: Words = ()
    is_joined = False
    for word in words:
        if part and (word.pause_before or word.key in conjunctions):
            yield part, is_joined
            part, is_joined = (), False
        if word.key in conjunctions:
            is_joined = True
        else:
            part += (word,)
    if part:
        yield part, is_joined


def _read(whole: Search, words: Words, is_joined: bool, intents: Collection[str]) -> _Part:
    search = Search(as_written(whole.text, words), whole.expectation, matcher := whole.matcher)
    lexicon, expected = matcher.lexicon, replace(search.expectation, free=None)
    names, keys = matcher.name_keys(expected), [word.key for word in search.words]
    bare = f" {' '.join(lexicon.syntax.owner(key, names) or key for key in keys)} "
    named = [key for key in names if f" {key} " in bare]
    named = [key for key in named if not any(key in other.split()[:-1] for other in named)]
    speaks = [SPEAKER] if lexicon.first_person.intersection(keys) else []
    subjects = tuple(dict.fromkeys(names[key] for key in named)) or tuple(speaks)
    others = set(keys) - matcher.parts_of_names(expected) - lexicon.everyday - lexicon.first_person
    found = (matcher.understand(search.text, expected), *(clue for clue, _ in search.clues()))
    request = next((one for one in found if one and one.intent in intents), None)
    says_more = others or lexicon.negations.intersection(keys) or any(map(search.beside, intents))
    is_only_names = bool(subjects) and not (request or says_more)
    return _Part(search, subjects, request, is_only_names, is_joined)


def _requests(parts: list[_Part]) -> Iterator[Meaning]:
    anchors = [(at, part.request) for at, part in enumerate(parts) if part.request]
    waiting: list[str] = []  # names that the next request is about as well
    subjects: tuple[str, ...] = ()
    previous: Meaning | None = None
    for at, part in enumerate(parts if anchors else ()):
        if part.is_only_names:
            if any(later > at for later, _ in anchors):
                waiting += part.subjects
            elif previous and part.is_joined:  # "... and so does Cy"
                yield from (_about(previous, subject) for subject in part.subjects)
            continue
        nearest = previous or anchors[0][1]
        slots = part.search.beside(nearest.intent)
        request = part.request or (replace(nearest, slots=slots) if slots else None)
        if not request:
            waiting = []
            continue
        # Without a conjunction, a name before the sentence only calls somebody.
        own = (*waiting, *part.subjects) if part.is_joined else part.subjects
        inherits = request.about_speaker or not part.request
        subjects = own or (subjects if inherits else ())
        yield from [_about(request, subject) for subject in subjects] or [request]
        waiting, previous = [], request


def _about(request: Meaning, subject: str) -> Meaning:
    slots = {slot: value for slot, value in request.slots.items() if slot != "player"}
    if subject == SPEAKER:
        is_personal = request.about_speaker or "player" in request.slots
        return replace(request, slots=slots, about_speaker=is_personal)
    return replace(request, slots=slots | {"player": subject})
