"""What must hold after every step of any game. The core is pure, so trying it changes nothing."""

from voice_host.dialogue import agenda, manager
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.topics import CANCEL
from voice_host.language.speech import cue


def check_way_out(host: Host, now: Conversation) -> None:
    """A side question ends at the word that the screen's Cancel button sends."""
    asking = agenda.question(host, now)
    can_cancel = CANCEL in agenda.expectation(host, now, asking).intents
    assert can_cancel == bool(now.aside), f"cancel is wrongly (un)expected at {asking.topic.id}"
    if now.aside:
        after, _, lines = manager.respond(host, now, Typed(host.locale.text(cue("choice.cancel"))))
        assert after.aside != now.aside and lines, f"cancel did not end {asking.topic.id}"
        assert _table(after) == _table(now), f"cancel at {asking.topic.id} changed the game"


def _table(now: Conversation) -> tuple[object, ...]:
    states = [moment.state for moment in now.moments[-1:]]
    return len(now.moments), states, now.setups[-1:], now.paused, now.memory.limits
