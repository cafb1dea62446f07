"""How a run begins."""

from dataclasses import dataclass, replace
from typing import Any

from voice_host.dialogue import lobby, naming, playing
from voice_host.dialogue.contract import Setup
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import AWAKE, Change
from voice_host.language.players import Player
from voice_host.language.speech import cue


@dataclass(frozen=True)
class Lineup:
    """A game that was chosen before the run. Without names, the host asks for them."""

    game: str
    names: tuple[str, ...]
    options: Any  # prepared


def fresh(host: Host, saved: Conversation | None, seed: int, lineup: Lineup | None) -> Outcome:
    now = (
        Conversation(seed, names=saved.names, memory=saved.memory) if saved else Conversation(seed)
    )
    if lineup and lineup.names:
        names = {Player(seat): name for seat, name in enumerate(lineup.names, 1)}
        remembered = now.memory.remembered.get(lineup.game, {})
        setup = Setup(lineup.game, lineup.options, tuple(names), remembered)
        outcome = playing.start(host, replace(now, names=names), setup)
        warnings = naming.warnings(host, lineup.names, len(names))
        return replace(outcome, cues=(*warnings, *outcome.cues))
    if saved and host.unfinished(saved):
        now = replace(now, game=saved.game, moments=saved.moments)
    if host.always_on:
        return remark(now)
    return lobby.arrive(host, now, lineup.game if lineup else None, cue("hello"))


def resumed(host: Host, saved: Conversation) -> Outcome:
    if host.always_on:  # exactly where it was, since nobody at the table saw it stop
        return remark(saved if saved.mode in AWAKE else saved.after(Change.REST))
    if saved.setups and not host.unfinished(saved):
        return reply(saved.after(Change.RESUME_SET_UP), cue("welcome_back"))
    return playing.carry_on(saved, cue("welcome_back"), *host.game_of(saved).recap(saved.state))
