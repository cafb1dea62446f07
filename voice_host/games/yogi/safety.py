"""People's limits in play: setting one, answering an offer, and the check after each step."""

from dataclasses import replace

from voice_host.games.yogi import blanks, limits, narration, rules, score
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.state import State
from voice_host.games.yogi.suitability import breaches, offers, open_offers
from voice_host.kit import Step
from voice_host.kit.dialogue import Limits


def enforce(attempt: Attempt) -> Step[State]:
    """No command has to remember a limit, since this follows every one of them."""
    before, people = attempt.state, attempt.request.limits
    state = limits.mirrored(before, people)
    cues = tuple(limits.news(before, state))
    changes = limits.shared_out(people, state.here)
    if state.winners:
        return Step(state, cues, limits=changes)
    state = attempt.vetter.with_all_vetted(state, attempt.request.names)
    step = replace(attempt, state=state).done(rules.restrict(state, attempt.spare, attempt.shuffle))
    return Step(step.state, (*cues, *step.cues), limits=changes)


def set_limit(attempt: Attempt) -> Step[State]:
    before, request = attempt.state, attempt.request
    changes = limits.changed(request, before.players)
    given = limits.without_flag(before.given, request)
    state = limits.mirrored(replace(before, given=given), {**request.limits, **changes})
    if request.intent == "limit_cards":
        state = score.with_hurt(state, request.players)
    cues = limits.confirmation(request, changes, before.players)
    if attempt["pain"] and state.holders and not state.winners:
        holds_cards = set(request.players) & set(state.holders)
        hint = [say("limit.still_hurts")] if holds_cards and not any(breaches(state)) else []
        cues = (say("let_go"), *cues, *hint)
    if state.box and request.intent == "limit_cards":
        cues += (say("limit.box"),)
    elif len(list(offers(state))) > len(list(offers(before))):
        cues += (say("offer.let_go"),)
    aside = limits.which_side(request)
    return Step(state, cues, aside=aside, limits=changes)


def answer_offer(attempt: Attempt) -> Step[State]:
    """After a no, the blank is opened again, or else `enforce` swaps the card."""
    state, request = attempt.state, attempt.request
    offer, agreed = next(open_offers(state)), request.intent == "yes"
    held = state.sides[offer.side].cards[offer.place]
    of_filling = [doubt for doubt in offer.doubts if held.vetted and doubt.text == held.text]
    changes = {player: request.limits.get(player, Limits()) for player in offer.asked}
    for doubt in offer.doubts if agreed else of_filling or offer.doubts:
        changes[doubt.player] |= Limits(answers={doubt.key: agreed})
    state = limits.mirrored(state, {**request.limits, **changes})
    if agreed:
        return Step(state, tuple(narration.in_force(state, offer.side, held)), limits=changes)
    if of_filling and state.latest and state.latest.card == held.card and not state.pending:
        again = blanks.ask_again(replace(attempt, state=rules.reject(state)), say("blank.rejected"))
        return replace(again, limits=changes)
    return Step(state, limits=changes)
