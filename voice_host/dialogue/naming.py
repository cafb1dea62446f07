"""From names to players: who is meant, who said "I", and keeping their names apart."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from voice_host.dialogue import agenda, topics
from voice_host.dialogue.contract import Speakers
from voice_host.dialogue.conversation import Conversation, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Mode
from voice_host.dialogue.questions import Aside, Question, as_choices
from voice_host.language.meaning import Meaning
from voice_host.language.names import same_name, sound_alike
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue


def with_players(host: Host, now: Conversation, meaning: Meaning) -> Meaning:
    """The meaning with players in place of their names."""
    called = {now.names[player]: player for player in agenda.players(host, now)}
    slots = dict(meaning.slots)
    if "player" in slots:
        slots["player"] = called[slots["player"]]
    if "players" in slots:
        slots["players"] = [called[name] for name in slots["players"]]
    also = tuple(with_players(host, now, other) for other in meaning.also)
    return replace(meaning, slots=slots, also=also)


def with_speaker(host: Host, now: Conversation, meaning: Meaning) -> Meaning | Outcome:
    """The host cannot tell voices apart. So where it matters who "I" is, it asks."""
    game = agenda.current_game(host, now)
    if not (game and meaning.about_speaker) or "player" in meaning.slots:
        return meaning
    if now.mode is Mode.SETTING_UP and not now.setup.players:
        return reply(now, cue("who.names_first"))
    request = host.request(now, meaning)
    in_play = now.mode is Mode.PLAYING
    speakers = game.speakers(now.state, request) if in_play else Speakers(now.setup.players)
    if not speakers.players or (request.players and (speakers.several or not request.confirmed)):
        return meaning
    slots = {slot: value for slot, value in meaning.slots.items() if slot != "players"}
    if in_play and len(speakers.players) == 1:  # in set-up, the speaker may not be named yet
        return replace(meaning, slots=slots | {"player": speakers.players[0]})
    asking = Question(topics.who(game.name), speakers.prompt, choices=as_choices(speakers.players))
    then = replace(meaning, slots=slots | {"confirmed": True})
    return reply(replace(now, aside=Aside(asking, then)))


def new_names(meaning: Meaning) -> list[str]:
    one = [meaning.slots["name"]] if "name" in meaning.slots else []
    return list(meaning.slots.get("names", one))


def ask_newcomer(now: Conversation, meaning: Meaning) -> Outcome:
    asking = Question(topics.NEWCOMER, cue("newcomer.ask"))
    return reply(replace(now, aside=Aside(asking, meaning)))


def called(now: Conversation, name: str) -> Player | None:
    namesakes = (player for player, known in now.names.items() if same_name(name, known))
    return max(namesakes, default=None)


def newcomer(now: Conversation, name: str) -> tuple[Conversation, Player]:
    """Somebody who has been here before keeps their id, and so what is known of them."""
    player = called(now, name) or Player(max(now.names, default=0) + 1)
    return replace(now, names=now.names | {player: name}), player


def joining(host: Host, now: Conversation, name: str) -> tuple[Conversation, Player]:
    """Somebody at the table, somebody who has been here before, or else somebody new."""
    for player in agenda.players(host, now):
        if same_name(name, now.names[player]):
            return now, player
    return newcomer(now, name)


def is_taken(name: str, others: Iterable[str]) -> bool:
    return any(same_name(name, other) for other in others)


def warnings(host: Host, names: tuple[str, ...], new: int) -> tuple[Cue, ...]:
    """For the first of the last `new` names that could be taken for an earlier one."""
    for at in range(len(names))[-new:]:
        if other := sound_alike(names[at], names[:at], host.locale.syntax):
            nickname = free_nickname(host, names)
            return (cue("names.alike", name=names[at], other=other, nickname=nickname),)
    return ()


def free_nickname(host: Host, names: tuple[str, ...]) -> str:
    return next(name for name in host.locale.lexicon.names.nicknames.ordered if name not in names)


def rename(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    players = agenda.players(host, now)
    player, name = meaning.slots.get("player"), meaning.slots.get("name")
    if not players or (player and now.names[player] == name):
        return reply(now)
    if player is None:
        prompt = cue("rename.who.ask", players=players)
        asking = Question(topics.WHOSE_NAME, prompt, choices=as_choices(players))
        return reply(replace(now, aside=Aside(asking, meaning)))
    if name is None:
        asking = Question(topics.NEW_NAME, cue("rename.name.ask", name=player), (player,))
        return reply(replace(now, aside=Aside(asking, meaning)))
    if is_taken(name, (now.names[other] for other in players if other != player)):
        return reply(now, cue("names.taken", name=name))
    renamed = replace(now, names=now.names | {player: name}, aside=None)
    return reply(renamed, cue("rename.done", name=player))


def told_apart(host: Host, before: Conversation, outcome: Outcome) -> Outcome:
    """An undo can bring back somebody whose name has been taken since. They get a number."""
    now, cues = outcome.conversation, outcome.cues
    stayed, taken = agenda.players(host, before), list[str]()
    for player in sorted(agenda.players(host, now), key=lambda player: player not in stayed):
        name = now.names[player]
        if name in taken or (player not in stayed and is_taken(name, taken)):
            numbered = (f"{name} {number}" for number in count(2))
            free = next(other for other in numbered if not is_taken(other, now.names.values()))
            now = replace(now, names=now.names | {player: free})
            cues = (cue("names.numbered", name=name, numbered=free), *cues)
        taken.append(now.names[player])
    return replace(outcome, conversation=now, cues=cues)
