"""What the host is waiting for, and so what it listens for."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from voice_host.dialogue import pronunciation, topics
from voice_host.dialogue.contract import Game, Setup
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.questions import YES_OR_NO, Question, Topic
from voice_host.language.meaning import Expectation
from voice_host.language.speech import Cue, cue
from voice_host.system.errors import BadInput

if TYPE_CHECKING:
    from voice_host.dialogue.host import Host

NAMED = topics.PLAYER.id
ABANDONED_AFTER = 30 * 60
LINGER = 2 * 60

Stage = Literal["set-up", "play", "pause", "over"]


def title(game: str) -> Cue:
    return cue(f"{game}.title")


def question(host: "Host", now: Conversation) -> Question:
    if now.aside:
        return now.aside.question
    if now.paused:
        return Question(topics.PAUSED, cue("paused.ask"), choices=(cue("choice.resume"),))
    match now.mode:
        case "playing" if host.unfinished(now):
            return host.game_of(now).question(now.state)
        case "playing":
            return Question(topics.REMATCH, cue("rematch.ask"), choices=YES_OR_NO)
        case "offering":
            return Question(topics.OFFER, cue("offer.ask"), choices=YES_OR_NO)
        case "lobby" if now.setups:
            return setup_question(host, now)
    titles = tuple(map(title, host.games))
    requests = tuple(cue("choice.play", game=game) for game in titles)
    if now.mode == "lobby":
        return Question(topics.GAME, cue("lobby.game.ask", games=titles), choices=requests)
    return Question(topics.RESTING, cue("resting.ask", games=titles), choices=requests)


def setup_question(host: "Host", now: Conversation) -> Question:
    setup = now.setup
    game = host.games[setup.game]
    if NAMED in setup.settled and len(setup.players) in game.seats:
        names = tuple(cue("choice.words", words=name) for name in setup.players)
        first = Question(topics.FIRST, cue(f"{game.name}.first"), None, (*names, cue("choice.any")))
        return game.setup_question(setup) or first
    last_time = now.memory.players
    if not setup.players and len(last_time) in game.seats and topics.SAME.id not in setup.settled:
        return Question(topics.SAME, cue("lobby.same.ask", players=last_time), choices=YES_OR_NO)
    return _name_question(game, setup)


def _name_question(game: Game[Any], setup: Setup) -> Question:
    if len(setup.players) in game.seats:
        return Question(topics.PLAYER, cue("lobby.name.more"), choices=(cue("choice.everyone"),))
    return Question(topics.PLAYER, cue("lobby.name.next" if setup.players else "lobby.name.first"))


def wait(host: "Host", now: Conversation, asking: Question) -> float | None:
    """Seconds to the next `Silence`."""
    patience = asking.topic.patience
    if patience.wait is not None and not given_up(now, asking):
        return patience.wait
    if not host.always_on:
        return None
    if now.mode == "resting":
        return LINGER if now.lingering else None
    return ABANDONED_AFTER


def given_up(now: Conversation, asking: Question) -> bool:
    """Re-asking did not help and the game had no way forward, so the host waits in silence."""
    return now.mode == "playing" and not now.aside and now.misses > asking.topic.patience.reasks


def current_game(host: "Host", now: Conversation) -> Game[Any] | None:
    if now.mode == "playing":
        return host.game_of(now)
    return host.games[now.setup.game] if now.mode == "lobby" and now.setups else None


def players(host: "Host", now: Conversation) -> tuple[str, ...]:
    if now.mode == "lobby":
        return now.setup.players if now.setups else ()
    return host.standing(now).players if now.moments else ()


def expectation(host: "Host", now: Conversation, asking: Question) -> Expectation:
    stage: Stage = "set-up" if now.mode == "lobby" else "play"
    if now.paused:
        stage = "pause"
    elif now.mode == "playing" and not host.unfinished(now):
        stage = "over"
    game, names = current_game(host, now), players(host, now)
    commands = _waking(host, now) if now.mode == "resting" else _commands(game, stage)
    sounds = tuple(pronunciation.sounds(host, now, names).items())
    return replace(_expect(asking.topic, commands, names, game), sounds=sounds)


def _waking(host: "Host", now: Conversation) -> tuple[str, ...]:
    """A resting host also wakes for what would go on with its unfinished game."""
    commands = () if host.always_on else ("quit", "help")
    if not host.unfinished(now):
        return (*commands, "undo") if now.lingering else commands
    topic = host.game_of(now).question(now.state).topic
    moves = () if topic.free or "yes" in topic.answers else topic.answers[:1]
    return (*commands, "resume", "whose_turn", *moves)


def expectation_for(host: "Host", question_id: str, names: tuple[str, ...]) -> Expectation:
    """As a conversation has it. A question that any game may ask is taken as the first game's."""
    first = next(iter(host.games.values()))
    known: list[tuple[Topic, Game[Any] | None, Stage]] = [
        (topic, game, "set-up" if ".setup." in topic.id else "play")
        for game in host.games.values()
        for topic in game.topics
    ]
    known += [(topic, None, "play") for topic in (topics.RESTING, topics.OFFER, topics.GAME)]
    known += [(topic, first, "set-up") for topic in topics.IN_SETUP]
    known += [(topic, first, "play") for topic in topics.ASIDES]
    known += [(topics.PAUSED, first, "pause"), (topics.REMATCH, first, "over")]
    for topic, game, stage in known:
        if topic.id == question_id:
            resting = topic is topics.RESTING
            commands = _waking(host, Conversation(seed=0)) if resting else _commands(game, stage)
            return _expect(topic, commands, names, game)
    ids = ", ".join(sorted({topic.id for topic, _, _ in known}))
    raise BadInput(f"There is no question {question_id!r}. There are: {ids}.")


def _commands(game: Game[Any] | None, stage: Stage) -> tuple[str, ...]:
    if game is None or stage == "pause":
        return topics.ALWAYS
    if stage == "over":
        return (*topics.ALWAYS, *game.commands)
    own = (*game.setup_commands, "begin", "join", "leave") if stage == "set-up" else game.commands
    return (*own, *topics.ALWAYS, *topics.WITH_A_GAME)


def _expect(
    topic: Topic, commands: tuple[str, ...], names: tuple[str, ...], game: Game[Any] | None
) -> Expectation:
    return Expectation(
        answers=topic.answers,
        commands=tuple(intent for intent in commands if intent not in topic.answers),
        players=names,
        direct=topic.patience.direct,
        children=bool(game and game.children),
        free=topic.free,
    )
