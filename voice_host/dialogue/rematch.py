"""After a win: another game or a rest. Either can be undone, and then the win too."""

from voice_host.dialogue import lobby, playing
from voice_host.dialogue.conversation import Conversation, Moment, Outcome
from voice_host.dialogue.host import Host
from voice_host.language.meaning import Meaning


def answer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "no":
        return playing.no_rematch(now)
    game = host.game_of(now)
    if step := game.rematch(now.state, now.chance()):
        return playing.begin(host, now, step, after=_last_game(host, now))
    return lobby.seek_players(host, now, game.name, host.standing(now).present)


def _last_game(host: Host, now: Conversation) -> tuple[Moment, ...]:
    """Its moments alone, so that the undo stack never holds more than two games."""
    over = [host.game_of(now).standing(moment.state).over for moment in now.moments]
    starts = [at for at in range(1, len(over)) if over[at - 1] and not over[at]]
    return now.moments[max(starts, default=0) :]
