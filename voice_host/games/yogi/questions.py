"""What Yogi Guru waits for."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.games.yogi import reminders, rules
from voice_host.games.yogi.cues import called, instruction, say, unfilled
from voice_host.games.yogi.decks.terms import Terms
from voice_host.games.yogi.state import State
from voice_host.games.yogi.suitability import Offer, open_offers
from voice_host.kit import ADULT, OPEN, YES_OR_NO, Aside, Cue, FreeSpeech, Question, Step, Topic
from voice_host.kit.dialogue import CONFIRM, PASSING, Meaning, Patience, as_choices
from voice_host.kit.language import Value, key_of

CARD_NAMES = ("first", "second")
FILLING = FreeSpeech("fill_blank", "phrase")

TURN = Topic("yogi.turn", ("draw_card",), OPEN)
BOX_TURN = Topic("yogi.turn", ("draw_card", "tell_card", "card_drawn"), OPEN)
# Thinking aloud is no miss. The next move is listed so that it is never taken for a filling.
BLANK = Topic(
    "yogi.blank",
    (
        "fill_blank",
        "dont_know",
        "pass_over",
        "draw_card",
        "give_too_soon",
        "ask_ideas",
        "take_idea",
    ),
    Patience(12, 1, mumbles=False),
    FILLING,
)
GIVE = Topic("yogi.give", ("give_card", "describe_card", "draw_card"), OPEN)
BOX_GIVE = Topic("yogi.give", ("give_card", "tell_card", "draw_card"), OPEN)
GIVE_REST = Topic("yogi.give", ("give_card", "describe_card"), ADULT)
HOLD = Topic("yogi.hold", ("player_out", "draw_card"), OPEN)
WAIT = Topic("yogi.wait", ("come_back", "draw_card"), OPEN)
# The finale: a moment to get into position, and after the countdown one to own up.
READY = Topic("yogi.ready", ("count_down", "yes"), Patience(6, 0, mumbles=False))
SLIPS = Topic("yogi.slips", ("no_slip", "no", "name_slip"), Patience(10, 0, mumbles=False))
ACTION = Topic("yogi.action", ("tell_action",), free=FreeSpeech("tell_action", "action"))
SIDE = Topic("yogi.side", ("name_side",), PASSING)

TOPICS = (TURN, BOX_TURN, BLANK, GIVE, BOX_GIVE, GIVE_REST, HOLD, WAIT, READY, SLIPS, ACTION, SIDE)


def question(state: State, terms: Terms, ideas: Sequence[str] = ()) -> Question:
    """`ideas` are fillings for the open blank."""
    if state.waiting:
        return _wait(state)
    if offer := next(open_offers(state), None):
        return _offer(state, offer)
    if state.pending:
        return _blank(state, ideas)
    if not rules.can_play(state, state.turn):
        return _hold(state)
    return _give(state, terms) if state.sadistic else _turn(state, terms)


def prompted_once(step: Step[State], terms: Terms) -> Step[State]:
    """Say a prompt that names cards as part of the step. Whenever it comes again, it is short."""
    state = step.state
    is_busy = state.winners or state.pending or any(open_offers(state))
    if step.aside or is_busy or not rules.can_play(state, state.turn):
        return step
    if state.sadistic:
        cards = () if state.prompted else state.sides[state.turn].hand
    else:
        blue = reminders.blue_cards(state, state.turn) if _must_remind(state) else []
        cards = tuple(held.card for held in blue)
    if not cards:
        return step
    told = replace(reminders.hearing(state, *cards), prompted=True)
    return replace(step, state=told, cues=(*step.cues, question(state, terms).prompt), prompt=False)


def _must_remind(state: State) -> bool:
    return not (state.prompted or state.dealt_this_turn) and state.untold_for is None


def _wait(state: State) -> Question:
    away = [player for player in state.members(*state.still_in) if player in state.away]
    choices = tuple(say("choice.back", name=player) for player in away)
    return Question(WAIT, say("wait.ask", name=away, one=away[0]), choices=choices)


def _hold(state: State) -> Question:
    if not state.finale:
        return Question(HOLD, say("hold.ask"), choices=(*_going_out(state), say("choice.finale")))
    if not state.finale.counted:
        return Question(READY, say("ready.ask"), choices=(say("choice.count_down"),))
    prompt = say("slips.more" if state.exit else "slips.ask")
    return Question(SLIPS, prompt, choices=(say("choice.nobody"), *_going_out(state)))


def _offer(state: State, offer: Offer) -> Question:
    text = instruction(state.sides[offer.side].cards[offer.place])
    everybody = len(offer.asked) == len(state.players)
    whom = "own" if offer.asked == state.members(offer.side) else "other"
    ask = say("offer.everybody" if everybody else f"offer.{whom}", name=offer.asked)
    prompt = say("offer.ask", name=called(state, offer.side), text=text, ask=ask)
    return Question(CONFIRM, prompt, () if everybody else offer.asked, YES_OR_NO)


def _turn(state: State, terms: Terms) -> Question:
    side = state.sides[state.turn]
    actions = reminders.actions(state, state.turn, terms)
    kind = "more" if state.dealt_this_turn else "team" if len(side.members) > 1 else "ask"
    name = called(state, state.turn)
    call = say(f"turn.{'box' if state.box and kind == 'ask' else kind}", name=name)
    if state.untold_for is not None:
        # Calling the next player now would leave it open whose colour comes next.
        side = state.sides[state.untold_for]
        call = say("turn.colour", name=called(state, state.untold_for))
    elif actions and _must_remind(state):
        call = say("turn.remind", name=name, actions=actions)
    if state.reach and state.untold_for is None:
        call = say("turn.reach", call=call)
    topic = replace(BOX_TURN if state.box else TURN, preamble=actions is not None)
    if not state.box:
        return Question(topic, call, side.members, (say("choice.draw"),))
    colours = tuple(say(f"choice.{colour}") for colour in ("green", "orange", "blue", "purple"))
    return Question(topic, call, side.members, (*colours, say("choice.draw")))


def _blank(state: State, ideas: Sequence[str]) -> Question:
    assert state.pending
    card = state.deck[state.pending.card]
    filler = state.filler_for(state.pending.side)
    names = {"name": called(state, filler), "drawer": called(state, state.pending.side)}
    prompt = say("blank.box" if state.box else "blank.ask", **names, text=unfilled(card, "..."))
    topic = replace(BLANK, free=replace(FILLING, hints=card.suggestions))
    choices = as_choices(ideas)
    return Question(topic, prompt, state.members(filler), (*choices, Cue("choice.any")))


def receivers(state: State) -> tuple[int, ...]:
    return state.receivers(state.turn)


def _give(state: State, terms: Terms) -> Question:
    side = state.sides[state.turn]
    name = called(state, state.turn)
    names = [state.sides[seat].members[0] for seat in receivers(state)]
    if state.box:
        choices = tuple(say("choice.give_any", player=player) for player in names)
        return Question(BOX_GIVE, say("give.box", name=name), side.members, choices)
    in_hand = zip(CARD_NAMES, side.hand, strict=False)
    texts = {nth: reminders.in_hand(state, card, terms) for nth, card in in_hand}
    hand = say("give.two" if len(texts) == 2 else "give.one", **texts)
    if len(names) == 1:
        ask = say("give.which", player=called(state, receivers(state)[0]))
    else:
        ask = say("give.both", player=names[0])
    choices = tuple(say(f"choice.give_{nth}", player=player) for player in names for nth in texts)
    prompt = say("give.ask", name=name, hand=hand, ask=ask)
    return Question(_with_keywords(GIVE, state), prompt, side.members, choices)


def hand_texts(state: State, seat: int) -> dict[str, Value]:
    hand = zip(CARD_NAMES, state.sides[seat].hand, strict=False)
    return {nth: unfilled(state.deck[card]) for nth, card in hand}


def words_in_hand(state: State) -> list[list[str]]:
    """For each card of the side in turn."""
    return [key_of(state.deck[card].text).split() for card in state.sides[state.turn].hand]


def _with_keywords(topic: Topic, state: State) -> Topic:
    return replace(topic, keywords=tuple(word for card in words_in_hand(state) for word in card))


def rest_of_gift(state: State, so_far: Meaning) -> Aside:
    """Card and receiver may be said one after the other."""
    name = state.members(state.turn)
    if "player" in so_far.slots:
        prompt = say("give.which", player=called(state, state.seat_of(so_far.slots["player"])))
        choices = tuple(say(f"choice.{nth}") for nth in CARD_NAMES)
    else:
        prompt, choices = say("give.whom"), as_choices(state.members(*receivers(state)))
    return Aside(Question(_with_keywords(GIVE_REST, state), prompt, name, choices), so_far)


def _going_out(state: State) -> tuple[Cue, ...]:
    return tuple(say("choice.out", name=state.sides[seat].members[0]) for seat in state.at_table)
