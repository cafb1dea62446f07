"""What a card means, and whether it was kept. The host is blind, so it gives only the words."""

from collections.abc import Iterator, Mapping

from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.cues import called, in_a_row, instruction, say, sentence, unfilled
from voice_host.games.yogi.enquiries import nth_card, ruling
from voice_host.games.yogi.questions import CARD_NAMES
from voice_host.games.yogi.state import Held, State
from voice_host.kit import Cue, Request, Step

Glosses = Mapping[str, str]  # by text, for the cards of a game that was saved without any


def explain(state: State, request: Request, glosses: Glosses) -> Step[State]:
    """A named player's card, an open blank, one in hand, or else the one that was dealt last."""
    hand, which = state.sides[state.turn].hand, request.slots.get("card")
    if request.players:
        if isinstance(found := nth_card(state, request), Step):
            return found
        held = state.sides[found[0]].cards[found[1]]
        text = say("card.text", text=instruction(held))
        return _reply(state, request, text, _gloss(state.deck[held.card], glosses))
    if state.pending:
        return _reply(state, request, _gloss(state.deck[state.pending.card], glosses))
    if hand and (which or not state.latest):
        wanted = [
            (nth, c) for nth, c in zip(CARD_NAMES, hand, strict=False) if which in (nth, None)
        ]
        lines = [say(f"explain.{nth}", gloss=_gloss(state.deck[c], glosses)) for nth, c in wanted]
        return _reply(state, request, *(lines or [say("give.only_one")]))
    if not state.latest or state.latest.card is None:
        return _reply(state, request, say("explain.box" if state.box else "explain.whose"))
    gloss = _gloss(state.deck[state.latest.card], glosses)
    if not hand:
        return _reply(state, request, gloss)
    # Two more cards have been read since.
    owner = called(state, state.latest.side)
    return _reply(
        state, request, say("explain.given", name=owner, gloss=gloss), say("explain.hint")
    )


def _gloss(card: Card, glosses: Glosses) -> Cue:
    if gloss := card.gloss or glosses.get(card.text):
        return say("card.text", text=sentence(gloss))
    text = "" if card.colour == "purple" else unfilled(card)
    return say(f"explain.plain.{card.kind}", text=text)


def ask_rule(state: State, request: Request) -> Step[State]:
    if request.slots["rule"] != "dispute":
        return _reply(state, request, ruling(request))
    seat, cards = _in_question(state, request)
    if seat is None or not cards:
        return _reply(state, request, ruling(request))
    return _reply(state, request, *_hearing(state, request, seat, cards))


def _in_question(state: State, request: Request) -> tuple[int | None, tuple[Held, ...]]:
    """Those of whoever is named, accused or just out. Failing that, the card dealt last."""
    suspects = [state.seat_of(player) for player in (*request.players, *request.asked)]
    if not suspects and state.exit:
        suspects = [seat for seat in state.exit.sides if state.members(seat)]
    if suspects:
        side, nth = state.sides[suspects[0]], request.slots.get("number")
        cards = side.lost if side.out else side.cards
        if nth and abs(nth) <= len(cards) and not side.untold:
            return suspects[0], (cards[nth - 1 if nth > 0 else nth],)
        return suspects[0], cards
    if state.latest and state.latest.card is not None:
        return state.latest.side, state.sides[state.latest.side].cards[-1:]
    return None, ()


def _hearing(state: State, request: Request, seat: int, cards: tuple[Held, ...]) -> Iterator[Cue]:
    name, player = called(state, seat), state.members(seat)[0]
    key = "dispute.one" if len(cards) == 1 else "dispute.many"
    yield say(key, name=name, cards=in_a_row(cards))
    if state.sides[seat].untold:
        yield say("dispute.untold")
    if request.asked or (state.winners and not state.sides[seat].out):
        yield say("dispute.decide")
    else:
        yield say("dispute.if_kept" if state.sides[seat].out else "dispute.if_broken", name=player)


def _reply(state: State, request: Request, *cues: Cue) -> Step[State]:
    return Step(state, cues, prompt=bool(state.pending or request.asked))
