"""Whether words can finish a sentence, such as "your left knee", and their tidy form.

Anything may be said, so this looks at the shape alone: a noun phrase or a place, not a clause.
Fillers around the phrase go, but no word of it is ever changed for another.
"""

from collections.abc import Sequence, Set

from voice_host.language.lexicon import Lexicon
from voice_host.language.names import same_sound
from voice_host.language.words import (
    Word,
    Words,
    as_written,
    key_of,
    spell,
    trimmed,
    without_end,
    without_start,
)

MOST_WORDS = 14
MOST_BARE_WORDS = 3  # in a spoken phrase that has no "the" or "your" before it
NOUN = ""  # stands for a name, or for a word that is no verb where it stands


def as_phrase(
    text: str, words: Words, players: Sequence[str], lexicon: Lexicon, typed: bool
) -> str | None:
    words = _without_addressee(_final_answer(words, lexicon), players, lexicon)
    words = _without_lead_in(words, lexicon)
    words = _without_stammer(_without_lead_out(words, lexicon), lexicon)
    if not 0 < len(words) <= MOST_WORDS:
        return None
    shape = _keys_with_nouns(text, words, players, lexicon, typed)
    if _addresses_somebody(words, lexicon) or not _is_phrase(shape, lexicon, typed):
        return None
    if _is_order_or_offer(words, players, lexicon):
        return None
    first, *rest = _chunks(text, words)
    chunks = [first.lower() if _is_everyday(words[0], lexicon) else first, *rest]
    return " ".join(chunks if typed else (_respelled(c, players, lexicon) for c in chunks))


def as_action(text: str, words: Words, lexicon: Lexicon, lead_ins: Set[str]) -> str | None:
    """Something to do, such as "clap twice"."""
    lists = lexicon.phrases
    words = trimmed(words, lexicon.openers | lists.action_lead_ins | lead_ins, lexicon.closers)
    not_verbs = (lists.subjects, lists.determiners, lexicon.small_talk, lexicon.negations)
    if not words or any(words[0].key in group for group in not_verbs):
        return None
    return as_written(text, words)


def _final_answer(words: Words, lexicon: Lexicon) -> Words:
    """The answer comes last in "Let me think. Your knee." and in "your knee, no wait, your ear"."""
    for at in range(len(words) - 1, 0, -1):
        if lexicon.starts_correction(words, at):
            return words[at:]
        new_sentence = words[at].pause_before not in ("", ",", ";", ":")
        if new_sentence and any(word.key in lexicon.clause_words for word in words[:at]):
            return words[at:]
    return words


def _without_addressee(words: Words, players: Sequence[str], lexicon: Lexicon) -> Words:
    """Drops the name in "Ana, your knee" or "your knee, Ana". A list of names stays whole."""
    people = lexicon.people.union(map(key_of, players))
    if len(words) > 1 and words[1].pause_before and words[0].key in people:
        return words if words[1].key in people else words[1:]
    if len(words) > 2 and words[-1].pause_before and words[-1].key in people:
        return words if words[-2].key in people else words[:-1]
    return words


def _without_lead_in(words: Words, lexicon: Lexicon) -> Words:
    """Drops leading filler only before a clear phrase: "right knee" and "good luck" stay whole."""
    lists = lexicon.phrases
    for rest in without_start(words, lexicon.openers | lists.lead_ins):
        keys = [word.key for word in rest]
        led_in = (
            spell(words[: -len(rest)]) in lists.lead_ins and spell(words) not in lists.anybodies
        )
        if spell(words[: -len(rest)]) in lists.exclaimed and not rest[0].pause_before:
            break
        if led_in or rest[0].pause_before or opens_phrase(keys, lexicon):
            words = rest
    return words


def _without_lead_out(words: Words, lexicon: Lexicon) -> Words:
    """Drops trailing filler, mostly only after a comma: "the nose of my friend" stays whole."""
    lead_outs = lexicon.phrases.lead_outs
    for rest in list(without_end(words, lexicon.closers | lead_outs))[1:]:
        closer = words[len(rest) :]
        if closer[0].pause_before or spell(closer) in lead_outs:
            words = rest
    return words


def _without_stammer(words: Words, lexicon: Lexicon) -> Words:
    """Drops a false start, as in "on your, on your knee", but keeps "a very very big hat"."""
    lists = lexicon.phrases
    for at, word in enumerate(words):
        if word.key in lists.determiners or word.key in lists.prepositions:
            for end in range(at + 1, len(words)):
                if spell(words[at:end]) == spell(words[end : 2 * end - at]):
                    return _without_stammer(words[:at] + words[end:], lexicon)
    return words


def _addresses_somebody(words: Words, lexicon: Lexicon) -> bool:
    """As in "Ben, where is it?" and "Ben you rascal", but not in "Ben when he sleeps"."""
    lists = lexicon.phrases
    has_a_relative = len(words) > 1 and words[1].key in lists.relatives
    if not has_a_relative or opens_phrase([words[0].key], lexicon):
        return False
    return bool(words[1].pause_before) or words[1].key.partition("'")[0] in lists.also_subjects


def _is_order_or_offer(words: Words, players: Sequence[str], lexicon: Lexicon) -> bool:
    """As in "close the window" or "olives anyone"."""
    lists, keys = lexicon.phrases, [word.key for word in words]
    if len(keys) < 2:
        return False
    orders = keys[0] in lists.orders and keys[1] in lists.determiners.union(map(key_of, players))
    return orders or (keys[-1] in lists.listeners and keys[-2] not in lexicon.little_words)


def _keys_with_nouns(
    text: str, words: Words, players: Sequence[str], lexicon: Lexicon, typed: bool
) -> list[str]:
    """The words' keys, with `NOUN` for a noun that looks like a verb: "Nancy Drew", "a tin can"."""
    lists = lexicon.phrases
    keys = [word.key for word in words]
    named = set(map(key_of, players))
    opened = opens_phrase(keys, lexicon)

    def follows_an_article(at: int) -> bool:
        return keys[at - 1] in lists.determiners - lists.relatives and "'" not in keys[at]

    def is_noun(at: int) -> bool:
        key, word = keys[at], words[at]
        if key in named or key in lists.anybodies:
            return True
        if at and not word.pause_before and text[word.start : word.end].istitle():
            return key not in lists.subjects or key in lists.relatives
        if opened and key in lists.pronouns:  # "the guy next to me", not "the choice falls to me"
            places = (s for s in range(2, at) if " ".join(keys[s:at]) in lists.prepositions)
            return any(is_noun(s - 1) or follows_an_article(s - 1) for s in places)
        if key not in lists.also_nouns or not at:
            return False
        if not opened and not (typed and keys[0] not in named):
            return False
        ends = at == len(keys) - 1 or keys[at + 1] in lists.joints
        return ends or opens_phrase([keys[at - 1]], lexicon)

    return [NOUN if is_noun(at) else key for at, key in enumerate(keys)]


def _is_phrase(keys: list[str], lexicon: Lexicon, typed: bool) -> bool:
    lists = lexicon.phrases
    nouns = lists.body_parts | lists.things
    if " ".join(keys) in lists.anybodies or (keys[0] in lists.free_relatives and keys[1:]):
        return True
    alone_or_a_place = len(keys) == 1 or " ".join(keys[:-1]) in lists.prepositions
    if keys[-1] in lists.pronouns and alone_or_a_place:
        return True
    clause = next((at for at, key in enumerate(keys) if key in lists.relatives and at), len(keys))
    head = keys[:clause]
    if any(key in lexicon.clause_words or key in lexicon.negations for key in head):
        return False
    if clause == len(keys) and keys[-1] in lists.determiners | lists.prepositions:
        return False
    on_the_right = head[-1] in lists.right and not lists.determiners.isdisjoint(head[-2:-1])
    if not on_the_right and head[-1] in lexicon.small_talk and nouns.isdisjoint(head):
        return False
    if opens_phrase(keys, lexicon):
        return True
    if keys[0] in lexicon.small_talk and keys[0] not in lists.right:
        return typed and head[-1] in nouns
    marked = keys[0] in nouns | lists.sides or lists.comparison in keys[:2]
    return typed or marked or len(head) <= MOST_BARE_WORDS


def opens_phrase(keys: Sequence[str], lexicon: Lexicon) -> bool:
    lists = lexicon.phrases
    place = any(" ".join(keys[:size]) in lists.prepositions for size in (1, 2, 3))
    owner = bool(lexicon.syntax.owner(keys[0])) and keys[0] not in lexicon.clause_words
    return place or owner or keys[0] in lists.determiners


def _chunks(text: str, words: Words) -> list[str]:
    """The words as the speaker wrote them, split at spaces and with their punctuation."""
    chunks: dict[int, str] = {}
    for word, following in zip(words, (*words[1:], None), strict=True):
        chunk = as_written(text, [word])
        abbreviated = (
            following and not following.pause_before and text[word.end : word.end + 2] == ". "
        )
        chunks.setdefault(text.rfind(" ", 0, word.start), f"{chunk}." if abbreviated else chunk)
    return list(chunks.values())


def _respelled(chunk: str, players: Sequence[str], lexicon: Lexicon) -> str:
    """Spells a possessive as the player does: a recognizer cannot tell Anna's from Ana's."""
    syntax = lexicon.syntax
    word = chunk.rstrip('")]')
    owner = syntax.owner(word, players)
    alike = [player for player in players if owner and same_sound(owner, player, syntax)]
    return syntax.possessive(alike[0]) + chunk[len(word) :] if len(alike) == 1 else chunk


def _is_everyday(word: Word, lexicon: Lexicon) -> bool:
    lists = lexicon.phrases
    groups = (lists.determiners, lists.prepositions, lists.body_parts, lists.things)
    return any(word.key in group for group in (*groups, lists.sides, lexicon.small_talk))
