"""What the host is waiting for, and so what it listens for."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from voice_host.dialogue import pronunciation, topics
from voice_host.dialogue.contract import AnyGame, Setup
from voice_host.dialogue.conversation import Conversation
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import ASLEEP, Mode
from voice_host.dialogue.questions import CONFIRM, YES_OR_NO, Question, Topic, as_choices
from voice_host.language.meaning import Expectation
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue
from voice_host.system.errors import BadInput

ABANDONED_AFTER = 30 * 60
LINGER = 2 * 60


class Phase(Enum):
    """It decides which commands are welcome beside a question's answers."""

    ASLEEP = auto()
    WAITING = auto()  # for a game to be chosen
    SET_UP = auto()
    SET_UP_PAUSED = auto()
    PAUSED = auto()
    PLAY = auto()
    OVER = auto()


def title(game: str) -> Cue:
    return cue(f"{game}.title")


def question(host: Host, now: Conversation) -> Question:
    if now.aside:
        return now.aside.question
    if now.unwell:
        return _after_unwell(host, now, now.unwell.players)
    if now.paused:
        return Question(topics.PAUSED, cue("paused.ask"), choices=(cue("choice.resume"),))
    match now.mode:
        case Mode.PLAYING if host.unfinished(now):
            return host.game_of(now).question(now.state)
        case Mode.PLAYING:
            return Question(topics.REMATCH, cue("rematch.ask"), choices=YES_OR_NO)
        case Mode.OFFERING:
            return Question(topics.OFFER, cue("offer.ask"), choices=YES_OR_NO)
        case Mode.SETTING_UP:
            return setup_question(host, now)
        case Mode.CHOOSING:
            return game_question(host, topics.GAME)
    return game_question(host, topics.RESTING)


def _after_unwell(host: Host, now: Conversation, unwell: tuple[Player, ...]) -> Question:
    carry_on, stop = cue("choice.resume"), cue("choice.quit")
    in_play = now.mode is Mode.PLAYING and host.unfinished(now)
    game, seated = current_game(host, now), host.standing(now).present if in_play else ()
    if not (game and "leave" in game.commands and len(seated) > game.seats[0]):
        return Question(topics.PAUSED, cue("unwell.ask"), choices=(carry_on, stop))
    named = [player for player in unwell if player in seated]
    sit_out = cue("choice.sits_out", name=named[0]) if named else cue("choice.sit_out")
    prompt = cue("unwell.ask_or_sit_out", sit_out=sit_out)
    return Question(topics.PAUSED, prompt, choices=(carry_on, sit_out, stop))


def behind_aside(host: Host, now: Conversation) -> Topic:
    return question(host, replace(now, aside=None)).topic


def game_question(host: Host, topic: Topic) -> Question:
    titles = tuple(map(title, host.games))
    requests = tuple(cue("choice.play", game=game) for game in titles)
    return Question(topic, cue(topic.line("ask"), games=titles), choices=requests)


def setup_question(host: Host, now: Conversation) -> Question:
    setup = now.setup
    game = host.games[setup.game]
    if topics.PLAYER.id in setup.settled and len(setup.players) in game.seats:
        choices = (*as_choices(setup.players), cue("choice.any"))
        first = Question(topics.FIRST, cue(f"{game.name}.first"), choices=choices)
        if len(setup.players) == 1:
            prompt = cue("lobby.ready.ask", name=setup.players)
            first = Question(topics.READY, prompt, setup.players, YES_OR_NO[:1])
        return game.setup_question(setup) or first
    if last_time := _offered_players(host, now):
        return Question(topics.SAME, cue("lobby.same.ask", players=last_time), choices=YES_OR_NO)
    return _name_question(game, setup)


def _offered_players(host: Host, now: Conversation) -> tuple[Player, ...]:
    """Last time's, while it is open whether they play again."""
    setup, last_time = now.setup, now.memory.players
    is_open = not setup.players and topics.SAME.id not in setup.settled
    return last_time if is_open and len(last_time) in host.games[setup.game].seats else ()


def _name_question(game: AnyGame, setup: Setup[Any]) -> Question:
    if len(setup.players) in game.seats:
        return Question(topics.PLAYER, cue("lobby.name.more"), choices=(cue("choice.everyone"),))
    return Question(topics.PLAYER, cue("lobby.name.next" if setup.players else "lobby.name.first"))


def wait(host: Host, now: Conversation, asking: Question) -> float | None:
    """Seconds to the next `Silence`."""
    patience = asking.topic.patience
    if patience.wait is not None and not given_up(now, asking):
        return patience.wait
    if not host.always_on or now.mode is Mode.RESTING:
        return None
    return LINGER if now.mode is Mode.LINGERING else ABANDONED_AFTER


def given_up(now: Conversation, asking: Question) -> bool:
    """Re-asking did not help and the game had no way forward, so the host waits in silence."""
    return now.mode is Mode.PLAYING and not now.aside and now.misses > asking.topic.patience.reasks


def current_game(host: Host, now: Conversation) -> AnyGame | None:
    if now.mode is Mode.PLAYING:
        return host.game_of(now)
    return host.games[now.setup.game] if now.mode is Mode.SETTING_UP else None


def players(host: Host, now: Conversation) -> tuple[Player, ...]:
    """Everybody who can be named just now."""
    if now.mode is Mode.SETTING_UP:
        return now.setup.players or _offered_players(host, now)
    if now.mode is Mode.CHOOSING:
        return now.memory.players
    in_game = host.standing(now).players if now.moments else ()
    return tuple(dict.fromkeys((*in_game, *now.memory.players))) if now.regrouped else in_game


def names(host: Host, now: Conversation) -> tuple[str, ...]:
    return tuple(now.names[player] for player in players(host, now))


def expectation(host: Host, now: Conversation, asking: Question) -> Expectation:
    game = current_game(host, now)
    also: tuple[str, ...] = ()
    if now.mode is Mode.LINGERING:
        also = ("undo", *topics.COMING_AND_GOING, "rename")
    if now.mode in ASLEEP and host.unfinished(now):
        game = host.game_of(now)
        also = _going_on(game.question(now.state).topic)
    called, topic = names(host, now), asking.topic
    if now.aside:
        behind = behind_aside(host, now)
        also = _ways_out(host, game, behind, now.aside.in_passing)
        topic = replace(topic, keywords=topic.keywords + behind.keywords)
        if now.aside.in_passing:
            topic = replace(topic, free=topic.free or behind.free, preamble=behind.preamble)
    expected = _expect(host, topic, _phase(host, now), game, called, also)
    sounds = tuple(pronunciation.sounds(host, now, called).items())
    addressed = () if now.aside else tuple(host.names(now).of(asking.addressee))
    return replace(expected, sounds=sounds, addressed=addressed)


def _ways_out(
    host: Host, game: AnyGame | None, behind: Topic, in_passing: bool = False
) -> tuple[str, ...]:
    """What ends any side question: "cancel", a no, or a clear answer to the one behind it."""
    intents = host.locale.sentences[game.name if game else None]["intents"]

    def is_clear(intent: str) -> bool:
        # An intent that `means` another holds everyday words, which are safe at one question only.
        is_plain = intent in intents and "means" not in intents[intent]
        return is_plain and intent not in topics.AMBIGUOUS_ANSWERS

    if in_passing:
        return (topics.CANCEL, *behind.answers)
    return (topics.CANCEL, "no", *filter(is_clear, behind.answers))


def expectation_for(host: Host, question_id: str, players: tuple[str, ...]) -> Expectation:
    """As a conversation has it. A question that any game may ask is taken as the first game's."""
    for topic, phase, game in _every_topic(host):
        if topic.id == question_id:
            asides = (topics.who(game.name), *topics.ASIDES) if game else (topics.LEAVER,)
            behind = game.topics[0] if game else topics.GAME
            also = _ways_out(host, game, behind) if topic in asides else ()
            return _expect(host, topic, phase, game, players, also)
    ids = ", ".join(sorted({topic.id for topic, _, _ in _every_topic(host)}))
    raise BadInput(f"There is no question {question_id!r}. There are: {ids}.")


def _every_topic(host: Host) -> Iterator[tuple[Topic, Phase, AnyGame | None]]:
    yield topics.RESTING, Phase.ASLEEP, None
    yield topics.OFFER, Phase.WAITING, None
    yield topics.GAME, Phase.WAITING, None
    yield topics.LEAVER, Phase.WAITING, None
    for game in host.games.values():
        for topic in (*game.topics, topics.who(game.name), *topics.ASIDES):
            yield topic, Phase.PLAY, game
        alone = (topics.READY,) if 1 in game.seats else ()
        for topic in (*game.setup_topics, *topics.IN_SETUP, *alone):
            yield topic, Phase.SET_UP, game
        yield topics.PAUSED, Phase.PAUSED, game
        yield topics.REMATCH, Phase.OVER, game


def _phase(host: Host, now: Conversation) -> Phase:
    if now.mode in ASLEEP:
        return Phase.ASLEEP
    if now.mode is Mode.SETTING_UP:
        return Phase.SET_UP_PAUSED if now.paused else Phase.SET_UP
    if now.mode is Mode.PLAYING and now.paused:
        return Phase.PAUSED
    if now.mode is Mode.PLAYING:
        return Phase.PLAY if host.unfinished(now) else Phase.OVER
    return Phase.WAITING


def _going_on(topic: Topic) -> tuple[str, ...]:
    """A resting host also wakes for what would go on with its unfinished game."""
    moves = () if topic.free or "yes" in topic.answers else topic.answers[:1]
    return ("resume", "whose_turn", *moves)


def _expect(
    host: Host,
    topic: Topic,
    phase: Phase,
    game: AnyGame | None,
    players: tuple[str, ...],
    also: tuple[str, ...] = (),
) -> Expectation:
    """Every expectation is built here."""
    screen = (topics.WHERE_SCREEN,) if host.screen else ()
    commands = dict.fromkeys((*also, *_commands(host, phase, game), *screen))
    keywords = (word for word in topic.keywords if word not in host.locale.lexicon.little_words)
    files = game.file_names() if game and phase in (Phase.SET_UP, Phase.OVER) else ()
    return Expectation(
        answers=topic.answers,
        commands=tuple(intent for intent in commands if intent not in topic.answers),
        players=players,
        direct=topic.patience.direct,
        children=bool(game and game.children and phase is not Phase.ASLEEP),
        free=topic.free,
        game=game.name if game else None,
        keywords=tuple(dict.fromkeys((*keywords, *files))),
        preamble=topic.preamble,
        binding=topic.id == CONFIRM.id,
    )


def _commands(host: Host, phase: Phase, game: AnyGame | None) -> tuple[str, ...]:
    if phase is Phase.ASLEEP:
        at_a_terminal = () if host.always_on else ("quit", "help")
        return (*at_a_terminal, *topics.EVEN_AT_REST, topics.LIST_GAMES, topics.SWITCH_LANGUAGE)
    if phase is Phase.WAITING or game is None:
        people = (*topics.COMING_AND_GOING, *topics.NAMING)
        return (*topics.ALWAYS, *topics.BEFORE_A_GAME, *people, topics.SWITCH_LANGUAGE)
    if phase is Phase.OVER:
        own = (*game.commands, *game.rematch_commands)
        return (*topics.ALWAYS, *own, *topics.NAMING, topics.LIST_GAMES, topics.SWITCH_LANGUAGE)
    in_play = phase in (Phase.PLAY, Phase.PAUSED)
    own = game.commands if in_play else (*game.setup_commands, "begin", *topics.COMING_AND_GOING)
    if phase in (Phase.PAUSED, Phase.SET_UP_PAUSED):
        welcome = (*game.urgent_commands, *topics.COMING_AND_GOING)
        return (*(intent for intent in own if intent in welcome), *topics.ALWAYS, *topics.NAMING)
    return (*own, *topics.ALWAYS, *topics.WITH_A_GAME, *(() if in_play else topics.BEFORE_A_GAME))
