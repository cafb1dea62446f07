"""How a run begins."""

from dataclasses import dataclass, replace
from typing import Any

from voice_host.dialogue import evenings, lobby, naming, playing, shelf
from voice_host.dialogue.agenda import title
from voice_host.dialogue.contract import Setup
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import AWAKE, Change
from voice_host.dialogue.options import for_players
from voice_host.language.speech import Cue, cue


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
    if lineup and lineup.names:
        saved, shelved = shelf.make_way(host, saved) if saved else (None, ())
        now = _remembering(host, now, saved)
        now = evenings.with_evening(now, lineup.game, None) if replay else now
        outcome = _start(host, now, lineup)
        return replace(outcome, cues=(*shelved, *outcome.cues))
    now = _remembering(host, now, saved)
    if saved and host.unfinished(saved):
        now = replace(
            now, game=saved.game, moments=saved.moments, game_language=saved.game_language
        )
    if saved and saved.setups and saved.setup.players:
        return _go_on_setting_up(host, now.after(Change.RESUME_SET_UP, setups=saved.setups), lineup)
    if host.always_on:
        return remark(now)
    return lobby.arrive(host, now, lineup.game if lineup else None, cue("hello"))


def _remembering(host: Host, now: Conversation, saved: Conversation | None) -> Conversation:
    if not saved:
        return now
    memory = evenings.put_away(host, saved).memory
    return replace(now, names=saved.names, memory=memory, shelf=saved.shelf)


def _go_on_setting_up(host: Host, now: Conversation, lineup: Lineup | None) -> Outcome:
    if host.always_on:  # paused, or the talk in the room would be seated
        return remark(now.after(Change.PAUSE))
    if lineup and lineup.game != now.setup.game:
        return lobby.open_lobby(host, now, lineup.game, cue("hello"))
    if lineup:  # what its flags give beats what was said
        unset = vars(type(lineup.options)())
        given = vars(host.defaults[lineup.game])
        flags = {name: value for name, value in given.items() if value != unset[name]}
        now = replace(now, setups=(now.setup.with_options(**flags),))
    return reply(now, *_set_up_so_far(now))


def _set_up_so_far(now: Conversation) -> tuple[Cue, ...]:
    names = (cue("names.so_far", names=now.setup.players),) if now.setup.players else ()
    return cue("welcome_back"), cue("lobby.resumed", game=title(now.setup.game)), *names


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
    if saved.setups and (saved.setup.players or not host.unfinished(saved)):
        return reply(saved.after(Change.RESUME_SET_UP), *_set_up_so_far(saved))
    return playing.carry_on(
        host, saved, cue("welcome_back"), *host.game_of(saved).recap(saved.state)
    )
