"""Joining and leaving between games, when there is neither a game nor a set-up to ask.

The change is made to last time's players. The next set-up seats them, and an unfinished game that
goes on gets the same joiners and leavers (`playing.carry_on`).
"""

from dataclasses import replace

from voice_host.dialogue import agenda, naming, topics
from voice_host.dialogue.conversation import Conversation, Outcome, remark, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Mode
from voice_host.dialogue.questions import Aside, Question, as_choices
from voice_host.language.meaning import Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue


def refusal_if_full(host: Host, now: Conversation) -> Cue | None:
    """Checked before the host asks for a newcomer's name, in any mode."""
    game = agenda.current_game(host, now)
    if game is None:
        seated = len(now.memory.players)
        has_room = seated < _most_seats(host)
    elif now.mode is Mode.SETTING_UP:
        seated = len(agenda.players(host, now))
        has_room = seated < game.seats[-1]
    else:
        seated, has_room = len(host.standing(now).players), game.has_room(now.state)
    return None if has_room else cue("names.too_many", most=seated)


def join(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    players, cues = now.memory.players, []
    for name in naming.new_names(meaning):
        if naming.is_taken(name, host.names(now).of(players)):
            cues.append(cue("names.seated", name=name))
        elif len(players) >= _most_seats(host):
            cues.append(cue("names.no_room", most=len(players), names=name))
        else:
            now, player = naming.joining(host, now, name)
            players += (player,)
    if added := players[len(now.memory.players) :]:
        cues.insert(0, cue("names.added", names=added))
    return reply(_with_players(now, players), *cues, cue("names.so_far", names=players))


def leave(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    leavers = tuple(dict.fromkeys(host.request(now, meaning).players))
    if not leavers and now.memory.players:
        asking = Question(topics.LEAVER, cue("who.leaves"), choices=as_choices(now.memory.players))
        return reply(replace(now, aside=Aside(asking, meaning)))
    if not leavers:
        return reply(now)
    players = tuple(player for player in now.memory.players if player not in leavers)
    return reply(_with_players(now, players), cue("names.removed", name=leavers))


def leave_quietly(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    """After the last game everybody says goodbye, so the host stays at rest and asks nothing."""
    if meaning.guessed or not host.request(now, meaning).players:
        return remark(now)
    return replace(leave(host, now, meaning), prompt=False)


def _with_players(now: Conversation, players: tuple[Player, ...]) -> Conversation:
    if players == now.memory.players:
        return now
    return replace(now, memory=replace(now.memory, players=players), regrouped=True, aside=None)


def _most_seats(host: Host) -> int:
    return max(game.seats[-1] for game in host.games.values())
