"""From what a player says to a move of the rules, or to the reason why there is none."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voice_host.games.yogi import (
    absence,
    blanks,
    finale,
    limits,
    narration,
    questions,
    reminders,
    rules,
    safety,
    score,
    seats,
    setup,
)
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cards import BLANK, Card
from voice_host.games.yogi.cues import called, in_a_row, number, say
from voice_host.games.yogi.enquiries import nth_card
from voice_host.games.yogi.options import DEFAULT_DECK
from voice_host.games.yogi.state import SEATS, State
from voice_host.games.yogi.suitability import open_offers
from voice_host.kit import Aside, Cue, Player, Question, Step, confirm
from voice_host.kit.dialogue import Meaning, as_choices, who
from voice_host.kit.language import cue


def _draw(attempt: Attempt) -> Step[State]:
    state = attempt.state
    if state.pending and not state.waiting:
        return attempt.refused(say("blank.first"))
    if state.sadistic or not rules.can_play(state, state.turn):
        return Step(state)
    if attempt.seats() not in ((), (state.turn,)):
        return attempt.refused(say("turn.not_theirs", name=attempt.request.player))
    return attempt.done(rules.draw(state, attempt.shuffle))


def _give(attempt: Attempt) -> Step[State]:
    state, allowed = attempt.state, questions.receivers(attempt.state)
    seats = attempt.seats() or (allowed if len(allowed) == 1 else ())
    hand = state.sides[state.turn].hand
    which = _chosen_card(attempt)
    if len(seats) > 1:
        return attempt.refused(say("give.one_receiver"))
    if seats and seats[0] not in allowed:
        return Step(state, (_not_for(state, seats[0]), say("give.try_again")), prompt=False)
    if which is not None and which >= len(hand) and not state.box:
        return attempt.refused(say("give.only_one"))
    if not seats:
        card = {} if which is None else {"card": questions.CARD_NAMES[which]}
        return attempt.ask(questions.rest_of_gift(state, Meaning("give_card", card)))
    if which is None and len(hand) > 1:
        player = state.sides[seats[0]].members[0]
        return attempt.ask(questions.rest_of_gift(state, Meaning("give_card", {"player": player})))
    step = attempt.done(rules.give(state, which or 0, seats[0], attempt.shuffle))
    draws = state.box or len(step.state.sides[state.turn].hand) >= len(hand)
    actions = reminders.actions(state, state.turn, attempt.vetter.terms)
    if not (draws and actions) or state.dealt_this_turn:
        return step
    blue = (held.card for held in reminders.blue_cards(state, state.turn))
    reminder = say("give.remind", name=called(state, state.turn), actions=actions)
    return Step(reminders.hearing(step.state, *blue), (*step.cues, reminder))


def _not_for(state: State, seat: int) -> Cue:
    name = called(state, seat)
    if seat == state.turn:
        return say("give.yourself")
    if state.receiver is not None:
        return say("give.owed", name=called(state, state.receiver))
    if seat not in state.still_in:
        return say(f"out.already_{number(name)}", name=name)
    return say("give.served" if seat in state.at_table else "away.already", name=name)


def _chosen_card(attempt: Attempt) -> int | None:
    """By its place, its colour or its words. None if that fits both cards, or neither."""
    state = attempt.state
    if attempt["card"]:
        return questions.CARD_NAMES.index(attempt["card"])
    said = {attempt["colour"], attempt["keyword"], *(attempt["keywords"] or ())} - {None}
    cards = zip(state.sides[state.turn].hand, questions.words_in_hand(state), strict=True)
    fits = [len(said & {state.deck[card].colour, *words}) for card, words in cards]
    return fits.index(max(fits)) if any(fits) and fits.count(max(fits)) == 1 else None


def _change_filling(attempt: Attempt) -> Step[State]:
    state, latest = attempt.state, attempt.state.latest
    purple = latest and latest.card is not None and state.deck[latest.card].colour == "purple"
    if attempt["refusal"] and not purple:
        return replace(_swap(attempt), undo="swap_card")
    if state.pending or not purple:
        return attempt.refused(say("blank.none_to_change"))
    return blanks.ask_again(replace(attempt, state=rules.reject(state)), say("blank.rejected"))


def _player_out(attempt: Attempt) -> Step[State]:
    state = attempt.state
    named = (state.turn,) if attempt["in_turn"] else attempt.seats()
    seats = tuple(seat for seat in named if seat in state.at_table)
    names = called(state, *(seats or named))
    if not seats and (away := called(state, *(s for s in named if s in state.still_in))):
        return attempt.refused(say("away.not_out", name=away))
    if not seats:
        return attempt.refused(say(f"out.already_{number(names)}", name=names))
    if attempt.request.confirmed:
        step = attempt.done(rules.eliminate(state, seats, attempt.shuffle))
        return replace(step, undo="player_out")
    addressee = state.members(*seats) if len(seats) == 1 else ()
    team = len(addressee) > 1
    prompt = say("out.ask_team" if team else f"out.ask_{number(names)}", name=names)
    return attempt.ask(confirm(prompt, attempt.request.again(confirmed=True), addressee))


def _back_in(attempt: Attempt) -> Step[State]:
    state, seat = attempt.state, attempt.seats()[0]
    name = called(state, seat)
    if attempt.request.player in state.away and not state.sides[seat].out:
        return absence.come_back(attempt)
    both_here = all(state.present[side] for side in (seat, *state.winners))
    missed_it = state.winners and attempt.request.player in state.arrived
    if missed_it or not (state.sides[seat].out and both_here):
        return attempt.refused(say("over") if state.winners else say("back_in.is_in", name=name))
    after, facts = rules.reinstate(replace(state, gone=()), seat, attempt.shuffle)
    kept = [held for held in after.sides[seat].cards if held in state.sides[seat].lost]
    poses = (say("back_in.cards", cards=in_a_row(kept)),) if kept and seat in after.posing else ()
    for player in state.gone:
        after = rules.leave(after, player, attempt.shuffle)
    return attempt.done((after, facts), say("back_in.done", name=name), *poses)


def _swap(attempt: Attempt) -> Step[State]:
    state, dealt = attempt.state, attempt.state.pending or attempt.state.latest
    if attempt.seats() and (attempt["number"] or not (dealt and dealt.side in attempt.seats())):
        if state.sides[attempt.seats()[0]].untold:
            return attempt.refused(say("swap.box"))
        if isinstance(found := nth_card(state, attempt.request), Step):
            return found
        seat, card = found[0], state.sides[found[0]].cards[found[1]].card
    elif dealt and dealt.card is not None:
        seat, card = dealt.side, dealt.card
    elif state.box or not state.holders:
        return attempt.refused(say("swap.box" if state.box else "swap.none"))
    else:
        asking = Question(who("yogi"), say("who.swap"), choices=as_choices(state.holders))
        return attempt.ask(Aside(asking, Meaning("swap_card")))
    if seat not in state.at_table:
        return attempt.refused(say("away.already", name=called(state, seat)))
    spared = score.with_hurt(state, state.members(seat))
    return attempt.done(rules.swap(spared, seat, card, attempt.shuffle))


def _pass_blank(attempt: Attempt) -> Step[State]:
    """To skip the filler is to let the host choose. Anybody else is stepping away."""
    state = attempt.state
    assert state.pending
    if attempt.seats() in ((), (state.filler_for(state.pending.side),)):
        return blanks.host_fills(attempt)
    return replace(absence.step_away(attempt), undo="step_away")


def _yes_or_no(attempt: Attempt) -> Step[State]:
    if any(open_offers(attempt.state)):
        return safety.answer_offer(attempt)
    return finale.go_on(attempt)


def _set_rule(attempt: Attempt) -> Step[State]:
    state, (rule, on, line) = attempt.state, setup.house_rule(attempt.request)
    if rule == "harder" and on:
        if "hard" in state.limits:
            return attempt.refused(say("harder.ruled_out"))
        if state.box or len({card.easy for card in state.deck}) < 2:
            return attempt.refused(say("harder.unknown"))
    given = tuple(name for name in state.given if name != rule)
    changes: dict[str, Any] = {rule: on, "given": given}
    return Step(replace(state, **changes), (line,))


def _mix_in(attempt: Attempt) -> Step[State]:
    state = attempt.state
    if state.box or set(attempt.spare) <= set(state.deck):
        return attempt.refused(say("mix.box" if state.box else "mix.already"))
    mixed = rules.mix_in(state, attempt.spare, attempt.shuffle)
    return Step(replace(mixed, decks=(*state.decks, DEFAULT_DECK)), (say("mix.done"),))


def _join(attempt: Attempt) -> Step[State]:
    state, player = attempt.state, attempt.request.player
    if player in state.away:
        return absence.come_back(attempt)
    if player in state.players:
        out = state.sides[state.seat_of(player)].out
        return attempt.refused(say("join.is_out" if out else "join.is_in", name=player))
    if len(state.players) == SEATS[-1]:
        return Step(state, (cue("names.too_many", most=SEATS[-1]),))
    if absence.is_too_late(state):
        return attempt.refused(say("finale.too_late"))
    known = limits.mirrored(state, attempt.request.limits, player)  # before any card is dealt
    after, facts = rules.join(known, player, attempt.spare, attempt.shuffle)
    side = after.sides[after.seat_of(player)]
    recalled = tuple(limits.news(state, known))
    if state.in_teams:
        welcome = say("join.team", name=player, team=side.members[:-1])
        return attempt.done((after, facts), welcome, *recalled)
    catch_up = say("join.catch_up", count=narration.count(side.count)) if side.count else ""
    welcome = say(
        "join.alone", name=player, neighbour=after.members(state.still_in[-1]), more=catch_up
    )
    return attempt.done((after, facts), welcome, *recalled)


def _leave(attempt: Attempt) -> Step[State]:
    state = rules.leave(attempt.state, attempt.request.player, attempt.shuffle)
    state = limits.mirrored(state, attempt.request.limits)
    return attempt.done((state, ()), say("leave", name=attempt.request.player))


def after_the_win(attempt: Attempt) -> Step[State]:
    """Limits, and who leaves or comes back, matter to the rematch alone."""
    state, request = attempt.state, attempt.request
    if request.intent == "join" and request.player in state.away:
        return absence.come_back(attempt)
    people = ("back_in", "change_seats", "step_away", "come_back")
    if request.intent in ("limit_cards", "allow_cards", *people):
        return COMMANDS[request.intent](attempt)
    if request.intent == "join":
        return _join_next_game(state, request.player)
    if request.intent != "leave":
        return Step(state, (say("over"),))
    gone = tuple(dict.fromkeys((*state.gone, request.player)))
    away = tuple(player for player in state.away if player not in gone)
    return Step(replace(state, gone=gone, away=away), (say("leave", name=request.player),))


def _join_next_game(state: State, player: Player) -> Step[State]:
    if player in state.here:
        return Step(state, (say("join.is_in", name=player),))
    if len(state.here) == SEATS[-1]:
        return Step(state, (cue("names.too_many", most=SEATS[-1]),))
    if player in state.gone:
        after = replace(state, gone=tuple(other for other in state.gone if other != player))
    else:
        after = rules.join_next_game(state, player)
    return Step(after, (say("join.next_game", name=player),))


def _tell(attempt: Attempt) -> Step[State]:
    """A real card: the one just drawn or given, a named player's, or else the next to be drawn."""
    state, colour, open_seat = attempt.state, attempt["colour"], attempt.state.untold_for
    if colour == "blue" and not attempt["action"]:
        return attempt.ask(
            Aside(Question(questions.ACTION, say("action.ask")), attempt.request.again())
        )
    (seat, *_) = attempt.seats() or (state.turn if open_seat is None else open_seat,)
    if seat not in state.at_table:
        return attempt.refused(_not_for(replace(state, receiver=None), seat))
    if seat == state.turn and seat != open_seat:
        if state.sadistic:
            return attempt.refused(say("give.receiver_first"))
        state, _ = rules.draw(state, attempt.shuffle)
    if colour in ("blue", "purple"):
        action = attempt.vetter.words.action
        text = action.format(action=attempt["action"]) if colour == "blue" else BLANK
        return attempt.done(rules.tell(state, seat, Card(colour, text)))
    return attempt.done(rules.tell(state, seat, None), say("card.noted"))


COMMANDS: dict[str, Callable[[Attempt], Step[State]]] = {
    "draw_card": _draw,
    "give_card": _give,
    "fill_blank": blanks.fill,
    "dont_know": _pass_blank,
    "ask_ideas": blanks.offer_ideas,
    "take_idea": blanks.take_idea,
    "change_filling": _change_filling,
    "player_out": _player_out,
    "name_slip": _player_out,
    "back_in": _back_in,
    "swap_card": _swap,
    "limit_cards": safety.set_limit,
    "allow_cards": safety.set_limit,
    "yes": _yes_or_no,
    "no": _yes_or_no,
    "change_seats": seats.change,
    "step_away": absence.step_away,
    "come_back": absence.come_back,
    "last_round": finale.begin,
    "count_down": finale.go_on,
    "no_slip": finale.go_on,
    "set_rule": _set_rule,
    "mix_in": _mix_in,
    "join": _join,
    "leave": _leave,
    "tell_card": _tell,
    "card_drawn": _tell,
}
