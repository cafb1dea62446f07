"""From what a player says to a move of the rules, or to the reason why there is none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from voice_host.dialogue.contract import Step
from voice_host.dialogue.questions import Aside, Question, confirm
from voice_host.games.yogi import fillings, narration, questions, rules
from voice_host.games.yogi.cards import BLANK, Card
from voice_host.games.yogi.cues import actions, called, number, say
from voice_host.games.yogi.enquiries import nth_card
from voice_host.games.yogi.limits import changed_limits, limit_cue
from voice_host.games.yogi.state import SEATS, Held, State
from voice_host.language.lexicon import PhraseWords
from voice_host.language.meaning import Meaning
from voice_host.language.names import same_name
from voice_host.language.speech import Cue, cue

MOST_REJECTIONS = 2


@dataclass(frozen=True)
class Request:
    state: State
    meaning: Meaning
    chance: Random
    lists: PhraseWords
    spare: Sequence[Card]  # for when a limit rules out the whole deck

    def __getitem__(self, slot: str) -> Any:
        return self.meaning.slots.get(slot)

    def shuffle(self, cards: Sequence[int]) -> list[int]:
        return self.chance.sample(cards, len(cards))

    def seats(self) -> tuple[int, ...]:
        """Of the players who were named, each side once."""
        names = self["players"] or ([self["player"]] if self["player"] else [])
        return tuple(dict.fromkeys(map(self.state.seat_of, names)))

    def settled(self, **slots: Any) -> Meaning:
        return Meaning(self.meaning.intent, {**self.meaning.slots, **slots})

    def done(self, result: rules.Result, *preface: Cue) -> Step[State]:
        state, facts = result
        return Step(state, (*preface, *narration.tell(self.state, state, facts)), undo=True)

    def refused(self, key: str, /, **values: Any) -> Step[State]:
        return Step(self.state, (say(key, **values),))

    def ask(self, aside: Aside) -> Step[State]:
        return Step(self.state, aside=aside)


def _draw(request: Request) -> Step[State]:
    state = request.state
    if state.pending:
        return request.refused("blank.first")
    if state.sadistic or not rules.can_play(state, state.turn):
        return Step(state)
    return request.done(rules.draw(state, request.shuffle))


def _give(request: Request) -> Step[State]:
    state, allowed = request.state, questions.receivers(request.state)
    seats = request.seats() or (allowed if len(allowed) == 1 else ())
    hand = state.sides[state.turn].hand
    which = questions.CARD_NAMES.index(request["card"]) if request["card"] else None
    if len(seats) > 1:
        return request.refused("give.one_receiver")
    if seats and seats[0] not in allowed:
        why = "yourself" if seats[0] == state.turn else "owed" if state.receiver is not None else ""
        name = called(state, seats[0] if state.receiver is None else state.receiver)
        refusal = say(f"give.{why}" if why else f"out.already_{number(name)}", name=name)
        return Step(state, (refusal, say("give.try_again")), prompt=False)
    if which is not None and which >= len(hand) and not state.box:
        return request.refused("give.only_one")
    if not seats:
        return request.ask(questions.rest_of_gift(state, request.meaning))
    if which is None and len(hand) > 1:
        player = state.sides[seats[0]].members[0]
        return request.ask(questions.rest_of_gift(state, Meaning("give_card", {"player": player})))
    step = request.done(rules.give(state, which or 0, seats[0], request.shuffle))
    draws = state.box or len(step.state.sides[state.turn].hand) >= len(hand)
    if draws and (reminders := actions(state, state.turn)):
        reminder = say("give.remind", name=called(state, state.turn), actions=reminders)
        return replace(step, cues=(*step.cues, reminder))
    return step


def _fill(request: Request) -> Step[State]:
    return _filled(request, request.state, request["phrase"], request["clip"])


def _filled(
    request: Request, state: State, phrase: str, clip: str | None, *preface: Cue
) -> Step[State]:
    assert state.pending
    sentence = fillings.complete(state, phrase, request.lists)
    state = rules.fill(state, Held(state.pending.card, sentence.text, sentence.filling, clip))
    return Step(state, (*preface, *narration.read_back(state)), undo=True)


def host_fills(request: Request) -> Step[State]:
    state, pending = request.state, request.state.pending
    assert pending
    if state.box:  # the host cannot know what would fit
        side = state.sides[pending.side]
        state = state.with_side(pending.side, replace(side, untold=side.untold + 1))
        return Step(replace(state, pending=None), (say("blank.among_yourselves"),), undo=True)
    ideas = state.deck[pending.card].suggestions or request.lists.spare.ordered
    # Each rejection moves on to the next idea.
    idea = ideas[(pending.card + len(state.pile) + pending.rejections) % len(ideas)]
    return _filled(request, state, idea, None, say("blank.host_fills"))


def _change_filling(request: Request) -> Step[State]:
    state, latest = request.state, request.state.latest
    purple = latest and latest.card is not None and state.deck[latest.card].colour == "purple"
    if state.pending or not purple:
        return request.refused("blank.none_to_change")
    state = rules.reject(state)
    if state.pending and state.pending.rejections >= MOST_REJECTIONS and not state.box:
        return host_fills(replace(request, state=state))
    return Step(state, (say("blank.rejected"),), undo=True)


def _player_out(request: Request) -> Step[State]:
    state = request.state
    named = (state.turn,) if request["in_turn"] else request.seats()
    if not named:
        return request.ask(questions.who(state, "out", request.settled(confirmed=True)))
    seats = tuple(seat for seat in named if seat in state.still_in)
    names = called(state, *(seats or named))
    if not seats:
        return request.refused(f"out.already_{number(names)}", name=names)
    if request["confirmed"]:
        return request.done(rules.eliminate(state, seats, request.shuffle))
    team = len(seats) == 1 and len(names) > 1
    prompt = say("out.ask_team" if team else f"out.ask_{number(names)}", name=names)
    addressee = state.sides[seats[0]].name if len(seats) == 1 else None
    return request.ask(confirm(prompt, request.settled(confirmed=True), addressee))


def _swap(request: Request) -> Step[State]:
    state, dealt = request.state, request.state.pending or request.state.latest
    if request["number"] or (request["player"] and not (dealt and dealt.side in request.seats())):
        if isinstance(found := nth_card(state, request.meaning), Step):
            return found
        seat, card = found[0], state.sides[found[0]].cards[found[1]].card
    elif dealt and dealt.card is not None:
        seat, card = dealt.side, dealt.card
    else:
        return request.refused("swap.box" if state.box else "swap.which")
    return request.done(rules.swap(state, seat, card, request.shuffle))


def _limit(request: Request) -> Step[State]:
    state, meaning = request.state, request.meaning
    if state.box:
        return request.refused("limit.box")
    if request["own"] and not request["player"]:
        return request.ask(questions.who(state, "asks", meaning))
    player, limits = changed_limits(meaning, state.limits, state.personal)
    result = rules.restrict(state, player, limits, request.spare, request.shuffle)
    return request.done(result, limit_cue(meaning))


def _join(request: Request) -> Step[State]:
    state, name = request.state, request["name"]
    if known := next((other for other in state.players if same_name(name, other)), None):
        out = state.sides[state.seat_of(known)].out
        return request.refused("join.is_out" if out else "join.is_in", name=known)
    if len(state.players) == SEATS[-1]:
        return Step(state, (cue("names.too_many", most=SEATS[-1]),))
    after, facts = rules.join(state, name, request.shuffle)
    side = after.sides[after.seat_of(name)]
    if state.in_teams:
        return request.done((after, facts), say("join.team", name=name, team=side.members[:-1]))
    catch_up = say("join.catch_up", count=narration.count(side.count)) if side.count else ""
    welcome = say(
        "join.alone", name=name, neighbour=called(after, state.still_in[-1]), more=catch_up
    )
    return request.done((after, facts), welcome)


def _leave(request: Request) -> Step[State]:
    state = rules.leave(request.state, request["player"], request.shuffle)
    return request.done((state, ()), say("leave", name=request["player"]))


def after_the_win(state: State, meaning: Meaning) -> Step[State]:
    """The result stands. Who leaves, or comes back, matters to the rematch alone."""
    if meaning.intent == "leave":
        name = meaning.slots["player"]
        gone = tuple(dict.fromkeys((*state.gone, name)))
        return Step(replace(state, gone=gone), (say("leave", name=name),), undo=True)
    if meaning.intent != "join":
        return Step(state, (say("over"),))
    gone = tuple(name for name in state.gone if not same_name(name, meaning.slots["name"]))
    reply = say("other_players") if gone == state.gone else cue("welcome_back")
    return Step(replace(state, gone=gone), (reply,), undo=True)


def _tell(request: Request) -> Step[State]:
    """A real card: the one just drawn or given, a named player's, or else the next to be drawn."""
    state, colour, open_seat = request.state, request["colour"], request.state.untold_for
    if colour == "blue" and not request["action"]:
        return request.ask(Aside(Question(questions.ACTION, say("action.ask")), request.meaning))
    (seat, *_) = request.seats() or (state.turn if open_seat is None else open_seat,)
    if seat not in state.still_in:
        name = called(state, seat)
        return request.refused(f"out.already_{number(name)}", name=name)
    if seat == state.turn and seat != open_seat:
        if state.sadistic:
            return request.refused("give.receiver_first")
        state, _ = rules.draw(state, request.shuffle)
    if colour in ("blue", "purple"):
        text = request.lists.action.format(action=request["action"]) if colour == "blue" else BLANK
        return request.done(rules.tell(state, seat, Card(colour, text)))
    return request.done(rules.tell(state, seat, None), say("card.noted"))


MOVES: dict[str, Callable[[Request], Step[State]]] = {
    "draw_card": _draw,
    "give_card": _give,
    "fill_blank": _fill,
    "dont_know": host_fills,
    "change_filling": _change_filling,
    "player_out": _player_out,
    "swap_card": _swap,
    "limit_cards": _limit,
    "allow_cards": _limit,
    "join": _join,
    "leave": _leave,
    "tell_card": _tell,
    "card_drawn": _tell,
}
