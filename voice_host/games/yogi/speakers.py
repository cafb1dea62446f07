"""Who may have said "I"."""

from voice_host.games.yogi.cues import say
from voice_host.games.yogi.enquiries import ENQUIRIES
from voice_host.games.yogi.state import State
from voice_host.kit import Request, Speakers


def speakers(state: State, request: Request) -> Speakers:
    still_in = state.members(*state.still_in)
    match request.intent:
        case intent if intent in (*ENQUIRIES, "explain_card", "ask_rule"):
            return Speakers(state.players if state.winners else still_in)
        case "leave":
            return Speakers(state.players, say("who.leaves"), several=True)
        case "step_away":
            there = tuple(player for player in state.here if player not in state.away)
            return Speakers(there or state.away, say("who.away"), several=True)
        case "come_back":
            return Speakers(state.away or state.here, say("who.back"), several=True)
        case "back_in":
            out = tuple(p for p in state.players if p not in still_in or p in state.away)
            return Speakers(out or still_in)
        case "limit_cards" | "allow_cards":
            hurts = request.slots.get("pain") and state.holders and not state.winners
            return Speakers(state.players, say("who.hurts" if hurts else "who.limit"))
    return Speakers() if state.winners else _in_play(state, request)


def _in_play(state: State, request: Request) -> Speakers:
    playing = state.bodies(*state.still_in) or state.members(*state.still_in)
    if request.intent in ("player_out", "name_slip"):
        return Speakers(playing, say("who.out"), several=True)
    if state.box and not state.deck:  # the host cannot swap a card that it was not told
        return Speakers()
    if request.intent == "swap_card":
        return Speakers(playing if state.box else state.holders, say("who.swap"))
    return Speakers(playing)
