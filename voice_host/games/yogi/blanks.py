"""Getting a purple card's blank filled: by the neighbour, or after two misses by the host."""

from dataclasses import replace

from voice_host.games.yogi import fillings, narration, rules
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.questions import CARD_NAMES
from voice_host.games.yogi.state import Held, State
from voice_host.games.yogi.suitability import verdict
from voice_host.kit import Cue, Player, Step

MOST_REJECTIONS = 2


def fill(attempt: Attempt) -> Step[State]:
    state, pending = attempt.state, attempt.state.pending
    assert pending
    sentence = _completed(attempt, attempt["phrase"])
    if why := _refusal(attempt, sentence):
        again = replace(state, pending=replace(pending, rejections=pending.rejections + 1))
        return ask_again(replace(attempt, state=again), why)
    return _filled(attempt, sentence, attempt["clip"], state.bodies(state.filler_for(pending.side)))


def _refusal(attempt: Attempt, sentence: fillings.Sentence) -> Cue | None:
    """`safety.enforce` would swap the whole card. Here the neighbour can still try again."""
    state, vetter, names = attempt.state, attempt.vetter, attempt.request.names
    assert state.pending
    if vetter.is_unsafe(state, sentence, names):
        return say("blank.refused.unsafe")
    filling = vetter.vetted(state, sentence, names)
    if away := [player for player in filling.touched if player in state.away]:
        return say("blank.refused.away", name=away)
    objection = verdict(state, state.pending.side, state.pending.card, filling).objection
    return objection and say(f"blank.refused.{objection.reason}", name=objection.players)


def ask_again(attempt: Attempt, why: Cue) -> Step[State]:
    state = attempt.state
    if state.pending and state.pending.rejections >= MOST_REJECTIONS and not state.box:
        step = host_fills(attempt)
        return replace(step, cues=(why, *step.cues))
    return Step(state, (why,))


def host_fills(attempt: Attempt) -> Step[State]:
    state, pending = attempt.state, attempt.state.pending
    assert pending
    if state.box:  # the host cannot know what would fit
        side = state.sides[pending.side]
        state = state.with_side(pending.side, replace(side, untold=side.untold + 1))
        return Step(replace(state, pending=None), (say("blank.among_yourselves"),))
    idea = _completed(attempt, _ideas(attempt)[0])
    return _filled(attempt, idea, None, (), say("blank.host_fills"))


def offer_ideas(attempt: Attempt) -> Step[State]:
    ideas = dict(zip(CARD_NAMES, _ideas(attempt), strict=False))
    offer = say("blank.two_ideas" if len(ideas) > 1 else "blank.one_idea", **ideas)
    return Step(attempt.state, (offer,), prompt=False)


def take_idea(attempt: Attempt) -> Step[State]:
    idea = _ideas(attempt)[: CARD_NAMES.index(attempt["card"]) + 1][-1]
    return _filled(attempt, _completed(attempt, idea), None, ())


def _ideas(attempt: Attempt) -> list[str]:
    """Those that have been rejected come last."""
    state, pending = attempt.state, attempt.state.pending
    assert pending
    ideas = attempt.vetter.ideas(state)
    first = (pending.card + len(state.pile)) % len(ideas)
    ideas = ideas[first:] + ideas[:first]
    return sorted(ideas, key=lambda idea: _completed(attempt, idea).text in pending.rejected)


def _completed(attempt: Attempt, phrase: str) -> fillings.Sentence:
    return fillings.complete(attempt.state, phrase, attempt.request.names, attempt.vetter.words)


def _filled(
    attempt: Attempt,
    sentence: fillings.Sentence,
    clip: str | None,
    filler: tuple[Player, ...],
    *preface: Cue,
) -> Step[State]:
    state = attempt.state
    assert state.pending
    vetted = attempt.vetter.vetted(state, sentence, attempt.request.names)
    named = attempt.request.names.mentioned(sentence.text)
    held = Held(state.pending.card, sentence.text, sentence.filling, clip, vetted)
    state = rules.fill(state, replace(held, filler=filler, since=state.clock, named=named))
    return Step(state, (*preface, *narration.read_back(state)))
