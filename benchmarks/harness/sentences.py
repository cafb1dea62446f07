"""Random sentences of any intent, drawn from its templates."""

from hassil.expression import Alternative, Group, ListReference, RuleReference, TextChunk
from hassil.intents import RangeSlotList, TextSlotList


def any_sentence(intents, intent, random, words):
    """`words` holds the values to choose from for `{player}` and for each wildcard."""
    block = random.choice(intents.intents[intent].data)
    return any_wording(random.choice(block.sentences).expression, intents, random, words)


def any_wording(template, intents, random, words):
    def expand(expression):
        match expression:
            case TextChunk(text=text):
                return text
            case Alternative(items=items):
                return expand(random.choice(items))
            case Group(items=items):
                return "".join(map(expand, items))
            case RuleReference(rule_name=name):
                return expand(intents.expansion_rules[name].expression)
            case ListReference(list_name=name):
                listed = intents.slot_lists.get(name)
                if isinstance(listed, TextSlotList):
                    return expand(random.choice(listed.values).text_in)
                if isinstance(listed, RangeSlotList):
                    return str(random.randint(listed.start, listed.stop))
                return random.choice(words[name])
        raise TypeError(expression)

    return " ".join(expand(template).split())
