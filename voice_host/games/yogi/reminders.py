"""Cards that a prompt names again: in full once, then by their gist, and once in a turn."""

from dataclasses import replace

from voice_host.games.yogi.cues import in_a_row, sentence, unfilled
from voice_host.games.yogi.decks.terms import Terms
from voice_host.games.yogi.state import Held, State
from voice_host.games.yogi.suitability import is_offered
from voice_host.kit.language import Line, Value


def blue_cards(state: State, seat: int) -> list[Held]:
    blue = (held for held in state.sides[seat].cards if state.deck[held.card].kind == "blue")
    return [held for held in blue if not is_offered(state, held.card)]


def actions(state: State, seat: int, terms: Terms) -> Line | None:
    """A side's blue cards, oldest first."""

    def short(held: Held) -> Held:
        action = terms.action(held.text)
        return replace(held, text=action if held.filling else terms.gist(action))

    cards = [short(held) if held.card in state.heard else held for held in blue_cards(state, seat)]
    return in_a_row(cards) if cards else None


def in_hand(state: State, card: int, terms: Terms) -> Value:
    printed = state.deck[card]
    if card in state.heard and printed.colour != "purple":
        return sentence(terms.gist(printed.text))
    return unfilled(printed)


def hearing(state: State, *cards: int) -> State:
    return replace(state, heard=tuple(dict.fromkeys((*state.heard, *cards))))
