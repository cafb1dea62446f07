"""Forgetting one person, or everybody. The table then erases the other copies."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voice_host.dialogue import evenings, history
from voice_host.dialogue.contract import AnyGame
from voice_host.dialogue.conversation import (
    Conversation,
    Erasure,
    Memory,
    Moment,
    Outcome,
    Shelved,
    reply,
)
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, HOLDS, MUST, Change, Mode
from voice_host.dialogue.questions import confirm
from voice_host.language.meaning import Meaning
from voice_host.language.names import name_key
from voice_host.language.players import Player
from voice_host.language.speech import cue


def forget(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    player = meaning.slots.get("player")
    name = now.names[player] if player else meaning.slots.get("name")
    if meaning.about_speaker and not name:
        return reply(now, cue("forget.whom"))
    if not meaning.slots.get("confirmed"):
        in_game = player and now.mode is Mode.PLAYING and host.unfinished(now)
        key = "forget.player" if in_game else "forget.name" if name else "forget.everything"
        then = Meaning("forget", {**meaning.slots, "confirmed": True, "woke": now.mode in ASLEEP})
        awake = now.after(Change.ASK_WHICH_GAME) if now.mode in ASLEEP else now
        return reply(replace(awake, aside=confirm(cue(key, name=name or ""), then)))
    after = replace(without(host, now, name), erasure=Erasure(name))
    if after.mode is Mode.RESTING and not host.always_on:
        return reply(after.after(Change.ASK_WHICH_GAME))
    return Outcome(after, prompt=after.mode is not Mode.RESTING)


def back_to_rest(host: Host, before: Conversation, outcome: Outcome) -> Outcome:
    """A speaker that woke only to ask about forgetting does not go on to offer a game."""
    now, woke = outcome.conversation, before.aside and before.aside.then.slots.get("woke")
    if woke and host.always_on and now.mode is Mode.CHOOSING and not now.aside:
        return replace(outcome, conversation=now.after(Change.REST), prompt=False)
    return outcome


def without(host: Host, now: Conversation, name: str | None) -> Conversation:
    """With no name, only the language, the volume and the speed stay."""
    if name is None:
        kept = Memory(levels=now.memory.levels)
        seed = now.chance().getrandbits(63)
        return Conversation(seed, memory=kept, language=now.language, asked=now.asked + 1)
    keys = _aliases(now.memory, name_key(name))
    players = [player for player, called in now.names.items() if name_key(called) in keys]
    written = host.names(now).written

    def is_named(one: Player | str) -> bool:
        return names(written(one), name) if isinstance(one, str) else one in players

    for player in players:
        now = _without_player(host, now, player)
    now = _without_records(host, now, is_named)
    memory = now.memory
    limits = {
        key: replace(own, answers={a: yes for a, yes in own.answers.items() if not names(a, name)})
        for key, own in memory.limits.items()
        if key not in keys
    }
    memory = replace(
        memory,
        limits=limits,
        renamed={old: new for old, new in memory.renamed.items() if keys.isdisjoint((old, new))},
        sounds={own: sound for own, sound in memory.sounds.items() if name_key(own) not in keys},
    )
    return replace(now, memory=memory, checkpoints=(), retraction=None, last=())


def names(text: str, name: str) -> bool:
    """Whether the name is in the text, however either is written."""
    words = [name_key(word) for word in re.findall(r"[^\W_]+", text)]
    size = max(len(re.findall(r"[^\W_]+", name)), 1)
    stretches = {"".join(words[at : at + size]) for at in range(len(words))}
    return name_key(name) in {*words, *stretches}


def _without_records(
    host: Host, now: Conversation, is_named: Callable[[Player | str], bool]
) -> Conversation:
    """What the games keep for later, on the table, on the shelf and in their evenings."""

    def cleaned(game: AnyGame, moments: Iterable[Moment]) -> tuple[Moment, ...]:
        return tuple(replace(m, state=game.forgetting(m.state, is_named)) for m in moments)

    def off_the_shelf(shelved: Shelved) -> Shelved:
        if not (game := host.games.get(shelved.game)):
            return shelved
        moments = cleaned(game, history.unpacked(shelved.moments, game.state_type))
        return replace(shelved, moments=history.as_json(list(history.packed(moments))))

    kept = {
        name: host.games[name].evening_without(evening, is_named) if name in host.games else evening
        for name, evening in now.memory.evenings.items()
    }
    return replace(
        now,
        moments=cleaned(host.game_of(now), now.moments) if now.moments else (),
        shelf=tuple(map(off_the_shelf, now.shelf)),
        setups=tuple(replace(s, evening=s.evening and kept.get(s.game)) for s in now.setups),
        memory=replace(now.memory, evenings=kept),
    )


def _aliases(memory: Memory, key: str) -> set[str]:
    """With the names that this person had when their limits were noted."""
    keys = {key}
    while earlier := {old for old, new in memory.renamed.items() if new in keys} - keys:
        keys |= earlier
    return keys


def _without_player(host: Host, now: Conversation, player: Player) -> Conversation:
    """Another player's card or the score may still speak of them, as "somebody"."""
    others = tuple(other for other in now.memory.players if other != player)
    shelf = (_off_the_shelf(host, now, shelved, player) for shelved in now.shelf)
    now = replace(
        now,
        names=now.names | {player: host.locale.text(cue("forget.somebody"))},
        memory=replace(now.memory, players=others),
        shelf=tuple(filter(None, shelf)),
    )
    if now.setups:
        setup = now.setup
        if player in setup.players:
            setup = host.games[setup.game].unseat(setup, player)
        now = replace(now, setups=(setup,))
    if not now.moments:
        return now
    if moments := _game_without(host, now, host.game_of(now), now.moments, player):
        return replace(now, moments=moments)
    now = evenings.put_away(host, now)
    if HOLDS[now.mode].game is MUST:
        return now.after(Change.REST, game=None, moments=())
    return replace(now, game=None, moments=())


def _off_the_shelf(
    host: Host, now: Conversation, shelved: Shelved, player: Player
) -> Shelved | None:
    if player not in shelved.known:
        return shelved
    if not (game := host.games.get(shelved.game)):
        return None
    moments = tuple(history.unpacked(shelved.moments, game.state_type))
    if not (moments := _game_without(host, now, game, moments, player)):
        return None
    players = game.standing(moments[-1].state).present
    return replace(shelved, players=players, moments=history.as_json(list(history.packed(moments))))


def _game_without(
    host: Host, now: Conversation, game: AnyGame, moments: tuple[Moment, ...], player: Player
) -> tuple[Moment, ...]:
    """The others play on, but with nothing to undo. Empty if the game cannot go on."""
    if not any(player in game.standing(moment.state).players for moment in moments):
        return moments
    state: Any = moments[-1].state
    standing = game.standing(state)
    if player in standing.present and "leave" in game.commands and not standing.over:
        state = game.answer(state, host.request(now, Meaning("leave", {"player": player}))).state
    if game.standing(state).over or player in game.standing(state).present:
        return ()
    return (Moment(state, moments[-1].steps + 1),)
