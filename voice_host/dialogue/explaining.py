"""Before a game: which games there are, and what the choices of a question mean."""

from voice_host.dialogue import agenda, lobby, topics
from voice_host.dialogue.conversation import Conversation, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue


def games(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    asked_about = [game for game in host.games if game == meaning.slots.get("game")]
    cues = [_about(host, game) for game in asked_about or host.games]
    return lobby.arrive(host, now, None, *cues) if now.mode in ASLEEP else reply(now, *cues)


def choices(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    """A question with no line `explain` has its `help`, which asks again by itself."""
    asking = agenda.question(host, now)
    if asking.topic is topics.GAME or meaning.slots:
        return games(host, now, meaning)
    if (key := asking.topic.line("explain")) in host.locale.phrasebook:
        return reply(now, Cue(key, asking.prompt.values))
    return Outcome(now, (Cue(asking.topic.line("help"), asking.prompt.values),), prompt=False)


def _about(host: Host, game: str) -> Cue:
    if f"{game}.about" in host.locale.phrasebook:
        return cue(f"{game}.about")
    seats = host.games[game].seats
    return cue("lobby.game.about", game=agenda.title(game), fewest=seats[0], most=seats[-1])
