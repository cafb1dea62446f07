"""Bringing a game to its end: one more card each, a counted hold, and a shared win."""

from dataclasses import replace

from voice_host.games.yogi import rules
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.state import Finale, State
from voice_host.games.yogi.suitability import open_offers
from voice_host.kit import YES_OR_NO, Aside, Question, Step, confirm
from voice_host.kit.dialogue import CONFIRM, PASSING, Meaning

# A game drags once there are so many cards for each body, or so many have been dealt in all.
DRAGS_EACH, DRAGS_IN_ALL = 7, 40


def begin(attempt: Attempt) -> Step[State]:
    state = attempt.state
    if state.waiting:
        return Step(state)
    if state.finale:
        return attempt.refused(say("finale.already"))
    if attempt["complaint"] and not attempt.request.confirmed:
        return attempt.ask(confirm(say("finale.ask"), attempt.request.again(confirmed=True)))
    after = rules.begin_finale(state, attempt.shuffle)
    return Step(
        after, (say("finale.cards" if rules.can_play(after, after.turn) else "finale.hold"),)
    )


def offered(before: State, step: Step[State]) -> Step[State]:
    """Once, after a card. The players may pass over the question, and play on."""
    state = step.state
    is_settled = state.clock > before.clock and state.untold_for is None
    if state.finale or state.finale_offered or state.winners or state.waiting or not is_settled:
        return step
    cards = sum(state.sides[seat].count for seat in state.at_table)
    drags = cards >= DRAGS_EACH * len(state.bodies(*state.at_table)) or state.clock >= DRAGS_IN_ALL
    is_busy = step.aside or state.pending or state.dealt_this_turn or any(open_offers(state))
    if is_busy or not drags:
        return step
    no_first = YES_OR_NO[::-1]  # the rulebook's game is the default
    asking = Question(replace(CONFIRM, patience=PASSING), say("finale.offer"), choices=no_first)
    aside = Aside(asking, Meaning("last_round"), in_passing=True)
    return replace(step, state=replace(state, finale_offered=True), aside=aside)


def go_on(attempt: Attempt) -> Step[State]:
    """The hold follows the last card, and the win follows the hold."""
    state = attempt.state
    assert state.finale
    if state.finale.counted:
        return attempt.done((rules.shared_win(state), ()))
    counted = replace(state, finale=Finale((), counted=True), exit=None, latest=None)
    return Step(counted, (say("finale.count"),))
