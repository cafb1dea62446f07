"""How a run begins."""

from dataclasses import dataclass, replace
from typing import Any

from voice_host.dialogue import evenings, lobby, naming, playing
from voice_host.dialogue.contract import Setup
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import AWAKE, Change
from voice_host.dialogue.options import for_players
from voice_host.language.speech import cue


@dataclass(frozen=True)
class Lineup:
    """A game that was chosen before the run. Without names, the host asks for them."""

    game: str
    names: tuple[str, ...]
    options: Any  # prepared


def fresh(
    host: Host, saved: Conversation | None, seed: int, lineup: Lineup | None, replay: bool = False
) -> Outcome:
    """A `replay` has a seed that was asked for, so earlier games must not change its lineup's."""
    now = Conversation(seed, language=host.locale.code)
    if saved:
        now = replace(now, names=saved.names, memory=evenings.put_away(host, saved).memory)
    if lineup and lineup.names:
        now = evenings.with_evening(now, lineup.game, None) if replay else now
        return _start(host, now, lineup)
    if saved and host.unfinished(saved):
        now = replace(
            now, game=saved.game, moments=saved.moments, game_language=saved.game_language
        )
    if host.always_on:
        return remark(now)
    return lobby.arrive(host, now, lineup.game if lineup else None, cue("hello"))


def _start(host: Host, now: Conversation, lineup: Lineup) -> Outcome:
    now = replace(now, names={p: name for p, name in now.names.items() if p in evenings.known(now)})
    players = []
    for name in lineup.names:
        now, player = naming.newcomer(now, name)
        players.append(player)
    options = for_players(host.games[lineup.game], lineup.options, players)
    remembered = now.memory.remembered.get(lineup.game, {})
    outcome = playing.start(host, now, Setup(lineup.game, options, tuple(players), remembered))
    warnings = naming.warnings(host, lineup.names, len(players))
    return replace(outcome, cues=(*warnings, *outcome.cues))


def resumed(host: Host, saved: Conversation) -> Outcome:
    if host.always_on:  # exactly where it was, since nobody at the table saw it stop
        return remark(saved if saved.mode in AWAKE else saved.after(Change.REST))
    if saved.setups and not host.unfinished(saved):
        return reply(saved.after(Change.RESUME_SET_UP), cue("welcome_back"))
    return playing.carry_on(saved, cue("welcome_back"), *host.game_of(saved).recap(saved.state))
