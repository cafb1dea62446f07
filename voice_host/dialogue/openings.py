"""How a run begins."""

from dataclasses import replace

from voice_host.dialogue import lobby, naming, playing
from voice_host.dialogue.contract import Setup
from voice_host.dialogue.conversation import Conversation, Outcome, remark, say
from voice_host.dialogue.host import Host
from voice_host.language.speech import cue


def fresh(host: Host, saved: Conversation | None, seed: int, setup: Setup | None) -> Outcome:
    """A set-up with players starts at once; one without them asks for them."""
    now = Conversation(seed, memory=saved.memory) if saved else Conversation(seed)
    if setup and setup.players:
        setup = replace(setup, remembered=now.memory.remembered.get(setup.game, {}))
        outcome = playing.start(host, now, setup)
        warnings = naming.warnings(host, setup.players, len(setup.players))
        return replace(outcome, cues=(*warnings, *outcome.cues))
    if saved and host.unfinished(saved):
        now = replace(now, game=saved.game, moments=saved.moments)
    if host.always_on:
        return remark(now)
    return lobby.arrive(host, now, setup.game if setup else None, cue("hello"))


def resumed(host: Host, saved: Conversation) -> Outcome:
    if host.always_on:  # exactly where it was, since nobody at the table saw it stop
        return remark(replace(saved, mode="resting") if saved.mode == "ended" else saved)
    if saved.setups and not host.unfinished(saved):
        return say(replace(saved, mode="lobby"), cue("welcome_back"))
    return playing.carry_on(saved, cue("welcome_back"), *host.game_of(saved).recap(saved.state))
