"""Names that the voice cannot read, such as 李明. It says them as it was told, or by their seat."""

import re
from dataclasses import replace

from voice_host.dialogue import topics
from voice_host.dialogue.conversation import Conversation, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.questions import Aside, Question
from voice_host.language.meaning import Meaning
from voice_host.language.names import can_be_said, same_name
from voice_host.language.players import Player
from voice_host.language.speech import Line, cue

UNKNOWN = ""  # the sound of a name that was asked about in vain


def sounds(host: Host, now: Conversation, names: tuple[str, ...]) -> dict[str, str]:
    """What the voice says for those players whose names it does not read."""
    found = {}
    for seat, name in enumerate(names, 1):
        if sound := now.memory.sounds.get(name):
            found[name] = sound
        elif not can_be_said(name):
            found[name] = host.locale.text(cue("sound.seat", number=seat))
    return found


def ask(now: Conversation, players: tuple[Player, ...]) -> Conversation:
    """About the first name that has never been asked about, if there is one."""
    for player in players:
        name = now.names[player]
        if not can_be_said(name) and name not in now.memory.sounds:
            asking = Question(topics.SOUND, cue("sound.ask", name=player), (player,))
            aside = Aside(asking, Meaning("pronounce", {"player": player}))
            return replace(_remember(now, name, UNKNOWN), aside=aside)
    return now


def learn(host: Host, now: Conversation, meaning: Meaning, names: tuple[str, ...]) -> Outcome:
    name, sound = now.names[meaning.slots["player"]], meaning.slots.get("name")
    if not sound or not can_be_said(sound):
        return reply(now, cue("sound.unusable", name=name))
    others = (sounds(host, now, names).get(other, other) for other in names if other != name)
    if any(same_name(sound, other) for other in others):
        return reply(now, cue("names.taken", name=sound))
    return reply(_remember(replace(now, aside=None), name, sound), cue("sound.learnt", name=name))


def voiced(line: Line, sounds: dict[str, str]) -> Line:
    """The line with the sounds in its parts, and the real names in its text."""
    names = sorted((name for name in sounds if name in line.text), key=len, reverse=True)
    if not names:
        return line
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
    parts = tuple(
        pattern.sub(lambda found: sounds[found[0]], part) if isinstance(part, str) else part
        for part in line.parts
    )
    return Line(parts, written=line.text)


def _remember(now: Conversation, name: str, sound: str) -> Conversation:
    return replace(now, memory=replace(now.memory, sounds=now.memory.sounds | {name: sound}))
