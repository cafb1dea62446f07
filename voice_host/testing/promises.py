"""What must hold after every step of any game. The core is pure, so trying it changes nothing."""

from dataclasses import replace

from voice_host.dialogue import agenda, manager
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.events import Heard, Typed
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Mode
from voice_host.dialogue.topics import CANCEL, SOUND
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Line, cue


def check_way_out(host: Host, now: Conversation) -> None:
    """A side question ends at the word that the screen's Cancel button sends."""
    asking = agenda.question(host, now)
    can_cancel = CANCEL in agenda.expectation(host, now, asking).intents
    assert can_cancel == bool(now.aside), f"cancel is wrongly (un)expected at {asking.topic.id}"
    if now.aside:
        after, _, lines = manager.respond(host, now, Typed(host.locale.text(cue("choice.cancel"))))
        assert after.aside != now.aside and lines, f"cancel did not end {asking.topic.id}"
        assert _table(host, after) == _table(host, now), (
            f"cancel at {asking.topic.id} changed the game"
        )


def check_undo(host: Host, before: Conversation, now: Conversation) -> tuple[Line, ...]:
    """Whatever one event has changed, one undo restores. Gives what it would say, if anything."""
    is_heard = now.mode not in (Mode.RESTING, Mode.ENDED)
    sets_limit = now.retraction is not before.retraction and now.limits != before.limits
    if not is_heard or (_table(host, now) == _table(host, before) and not sets_limit):
        return ()
    host = host.speaking(now.language)
    if now.aside and now.aside.question.topic is SOUND:  # asked on top of the step
        now = replace(now, aside=None)
    after, _, lines = manager.respond(host, now, Heard("", Meaning("undo")))
    restored, wanted = _table(host, after), _table(host, before)
    if after.memory.limits != before.memory.limits:
        assert not now.retraction, "undo did not restore the limits"
        del wanted["game"]  # a limit that came with a person or a name stays, and changes cards
    wrong = [part for part in wanted if restored[part] != wanted[part]]
    assert not wrong, f"undo did not restore the {' and '.join(wrong)}"
    return lines


def _table(host: Host, now: Conversation) -> dict[str, object]:
    """What the players can tell apart. Waking up changes none of it."""
    in_set_up = now.mode is Mode.SETTING_UP
    players = now.setup.players if in_set_up else now.memory.players
    sounds = {name: sound for name, sound in now.memory.sounds.items() if sound}
    return {
        "game": (now.game, [moment.state for moment in now.moments[-1:]]),
        "set-up": now.setups,
        "players": (host.names(now).of(players), sounds),
        "voice": (now.language, now.memory.levels),
    }
