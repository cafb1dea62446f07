"""A purple card's sentence, finished with the neighbour's words, as it is said to the drawer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from voice_host.games.yogi.cards import BLANK
from voice_host.games.yogi.state import State
from voice_host.kit import Names
from voice_host.kit.language import Lexicon, WordList, key_of


@dataclass(frozen=True)
class FillingWords:
    """`fillings.yaml`, which explains each entry, and the language's own lists."""

    lexicon: Lexicon
    plain_prepositions: WordList
    drawer_possessives: WordList
    drawer_pronouns: WordList
    drawer_reflexives: WordList
    third_person: WordList
    also_objects: WordList
    filler_possessives: WordList
    filler_pronouns: WordList
    neighbours: WordList
    spare: WordList
    at_a_distance: WordList
    linking: WordList
    within_reach: WordList
    harmless: WordList
    belongings: WordList
    other_people: WordList
    dangerous: WordList
    private: WordList
    action: str


@dataclass(frozen=True)
class Sentence:
    text: str
    filling: str  # the part of the text that stands for the neighbour's words


def complete(state: State, phrase: str, names: Names, own: FillingWords) -> Sentence:
    assert state.pending
    lists, drawer = own.lexicon.phrases, state.pending.side
    before, _, after = state.deck[state.pending.card].text.partition(BLANK)
    stem, words = _joined(before.split(), phrase.split(), own)
    if not stem or stem[-1].lower() not in lists.determiners | lists.sides:
        words = _with_owner(words, names.of(state.players), own)
    filling = _with_names(" ".join(words), _meant(state, drawer, names, own), own)
    filling = _to_drawer(filling, names.syntax.possessive(_called(state, drawer, names)), own)
    filling = names.syntax.agreeing(" ".join(stem), filling)
    text = " ".join([*stem, filling]) + after
    text = text if text[-1] in ".!?" else f"{text}."
    return Sentence(*(names.with_mentions(part, state.players) for part in (text, filling)))


def _to_drawer(filling: str, drawers: str, own: FillingWords) -> str:
    """Ben is told "your nose" for "Ben's nose", but Big Ben's bell stays."""

    pattern = rf"(?<!\S)(\S+ )?({re.escape(drawers)})(?!\w)"
    found = re.finditer(pattern, filling, flags=re.IGNORECASE)
    your = own.drawer_possessives.ordered[0]
    return _replaced(filling, {f.span(2): your for f in found if not (f[1] or "").istitle()}, own)


def _replaced(text: str, new: dict[tuple[int, int], str], own: FillingWords) -> str:
    """From the end, since the words after each may have to agree with it."""
    for (start, end), words in reversed(new.items()):
        before = text[:start]
        text = before + own.lexicon.syntax.substituted(before, text[start:end], words, text[end:])
    return text


def _joined(stem: list[str], words: list[str], own: FillingWords) -> tuple[list[str], list[str]]:
    """Say nothing twice where the two meet: the neighbour may repeat the card's last words."""
    lists = own.lexicon.phrases
    if not stem:
        return stem, words
    stem_keys, keys = [key_of(word) for word in stem], [key_of(word) for word in words]
    # "A hand on your knee" starts as the card does, and the answer follows the card's last word.
    if keys[:2] == stem_keys[:2] and stem_keys[-1] in keys[1:-1]:
        words = words[keys.index(stem_keys[-1], 1) :]
    sizes = range(min(len(stem), len(words) - 1), 0, -1)
    shared = next((n for n in sizes if stem_keys[-n:] == [key_of(w) for w in words[:n]]), 0)
    if shared:
        return stem[:-shared], stem[-shared:] + words[shared:]
    said = _preposition(words, lists.prepositions)
    printed = _preposition(stem[::-1], lists.prepositions, backwards=True)
    plain = said == 1 and key_of(words[0]) in own.plain_prepositions
    if plain and (printed or stem_keys[-1] in lists.joints):
        return stem, words[1:]
    # "Rests on" and "under the table" make "rests under the table".
    if said and printed:
        return stem[:-printed], words
    return stem, words


def _preposition(words: list[str], prepositions: WordList, backwards: bool = False) -> int:
    """How many of the first words make a preposition."""
    for size in range(min(3, len(words)), 0, -1):
        if key_of(" ".join(words[:size][:: -1 if backwards else 1])) in prepositions:
            return size
    return 0


def _with_owner(words: list[str], players: Sequence[str], own: FillingWords) -> list[str]:
    """A bare "left knee" is the drawer's, and a bare "table" is the table."""
    lists, syntax = own.lexicon.phrases, own.lexicon.syntax
    at = _preposition(words, lists.prepositions)
    if at and key_of(words[at - 1]) in lists.determiners:  # a preposition with its article in it
        return words
    keys = [key_of(word) for word in words[at:]]
    bare = [key for key in keys if key not in lists.sides]
    if len(bare) == 1 and bare[0] in lists.body_parts:
        your, rest = own.drawer_possessives.ordered[0], " ".join(["", *words[at:]])
        return [*words[:at], *syntax.substituted("", "", your, rest).split()]
    if bare[1:] and bare[1] in lists.body_parts | lists.things:
        # A possessive may sound just like its name.
        for name in (n for n in players if key_of(syntax.possessive(n)) == key_of(n) == keys[0]):
            return [*words[:at], syntax.possessive(name), *words[at + 1 :]]
    # A capital marks a name, unless the language gives the noun one too.
    if bare and bare[0] in lists.things and syntax.definite(words[at].lower()).endswith(words[at]):
        return [*words[:at], *syntax.definite(" ".join(words[at:])).split()]
    return words


def _called(state: State, seat: int, names: Names) -> str:
    return "".join(names.syntax.listed(names.of(state.members(seat))))


def _meant(state: State, drawer: int, names: Names, own: FillingWords) -> dict[str, str]:
    """Every way to point at somebody, with whom it means at this moment."""
    lists, filler = own.lexicon.phrases, state.filler_for(drawer)
    name = _called(state, filler, names)
    meant = dict.fromkeys(own.filler_pronouns, name)
    meant |= dict.fromkeys(own.filler_possessives, names.syntax.possessive(name))
    for words in (own.drawer_possessives, own.drawer_pronouns, own.drawer_reflexives):
        meant |= dict.fromkeys(words, words.ordered[0])
    for seat, possessives in ((filler, own.filler_possessives), (drawer, own.drawer_possessives)):
        others = state.clockwise_from(seat)
        for sides, neighbour in ((lists.left, others[0]), (lists.right, others[-1])):
            name = _called(state, neighbour, names)
            for pattern, owner, side in product(own.neighbours, possessives, sides):
                meant[pattern.format(owner=owner, side=side)] = name
    return meant


def _with_names(text: str, names: dict[str, str], own: FillingWords) -> str:
    """One pass, the longest first, so that a name is never itself replaced."""
    plain = text.lower().replace("-", " ")
    phrases = sorted((phrase for phrase in names if phrase in plain), key=len, reverse=True)
    if not phrases:
        return text
    pattern = "|".join("[ -]".join(map(re.escape, phrase.split())) for phrase in phrases)

    new = {}
    for found in re.finditer(rf"(?<![\w'])({pattern})('\w+)?(?!\w)", text, flags=re.IGNORECASE):
        key, (start, end) = found[1].lower().replace("-", " "), found.span(1)
        before, after = key_of(text[:start]).split(), key_of(text[end:]).split()
        # "Neighbour's" counts, and "you're" does not.
        whole = not found[2] or own.lexicon.syntax.owner(found[0].lower())
        if whole and key in names and _points_at_a_player(key, before, after, own):
            is_object = key in own.also_objects and not after
            new[start, end] = own.drawer_pronouns.ordered[0] if is_object else names[key]
    return _replaced(text, new, own)


def _points_at_a_player(key: str, before: list[str], after: list[str], own: FillingWords) -> bool:
    """Not so the pronouns in "a dog chasing his tail" and "the chair you are on"."""
    lists = own.lexicon.phrases
    if key in lists.also_subjects:
        return not after or after[0] in lists.joints
    if own.third_person.isdisjoint(key.split()):
        return True
    if before[1:2] == [lists.comparison]:
        before = before[2:]
    places = {word for phrase in lists.prepositions for word in phrase.split()}
    things = lists.body_parts | lists.things | lists.sides
    nobody = places | things | lists.joints | (lists.determiners - lists.anybodies)
    return nobody.issuperset(before)
