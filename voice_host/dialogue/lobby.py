"""Before a game: waking up, then choosing the game, the players, the options and who starts."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from voice_host.dialogue import agenda, naming, playing, topics
from voice_host.dialogue.agenda import NAMED, title
from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.conversation import Conversation, Outcome, say
from voice_host.dialogue.host import Host
from voice_host.dialogue.questions import YES_OR_NO, Aside, Miss, Question
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue

NICKNAME_AFTER = 2  # misses


def open_lobby(host: Host, now: Conversation, game: str | None, *cues: Cue) -> Outcome:
    """An unfinished game stays saved until the new one starts. Names given so far stay too."""
    named = agenda.players(host, now) if now.mode == "lobby" else ()
    now = replace(now, mode="lobby", paused=False, aside=None)
    if game is None and named:
        which = agenda.question(host, replace(now, setups=()))
        return say(replace(now, aside=Aside(which, Meaning("start_game"))), *cues)
    if game is None:
        return say(replace(now, setups=()), *cues)
    now = replace(now, setups=(_new_setup(host, now, game),))
    outcome = _add(host, now, named) if named else say(now)
    return replace(outcome, cues=(*cues, cue("lobby.chosen", game=title(game)), *outcome.cues))


def seek_players(host: Host, now: Conversation, game: str, present: tuple[str, ...]) -> Outcome:
    """Too few are left for a rematch."""
    setup = replace(_new_setup(host, now, game), players=present)
    so_far = (cue("names.so_far", names=present),) if present else ()
    return say(replace(now, mode="lobby", setups=(setup,)), cue("rematch.too_few"), *so_far)


def _new_setup(host: Host, now: Conversation, game: str) -> Setup:
    remembered = now.memory.remembered.get(game, {})
    return Setup(game, options=dict(host.defaults.get(game, {})), remembered=remembered)


def arrive(host: Host, now: Conversation, game: str | None, *cues: Cue) -> Outcome:
    """Players have turned up. Offer the unfinished game, if there is one."""
    if not host.unfinished(now):
        return open_lobby(host, now, game, *cues)
    saved = host.game_of(now)
    wish = open_lobby(host, now, game).conversation.setups
    found = cue("offer.found", game=title(saved.name))
    return say(replace(now, mode="offering", setups=wish), *cues, found, *saved.recap(now.state))


def wake(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "resume" and host.unfinished(now):
        return playing.carry_on(now, cue("welcome_back"), *host.game_of(now).recap(now.state))
    if meaning.intent == "undo":
        return playing.undo(host, playing.carry_on(now).conversation)
    return arrive(host, now, meaning.slots.get("game"))


def answer_offer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "no":
        return open_lobby(host, now, now.setup.game if now.setups else None)
    return playing.carry_on(now, cue("paused.over"))


def answer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if not now.setups:
        return open_lobby(host, now, meaning.slots.get("game"))
    setup = now.setup
    game = host.games[setup.game]
    topic = agenda.setup_question(host, now).topic
    intent = meaning.intent
    if intent == "correct_name" and setup.players:
        mended = Meaning("rename", {"player": setup.players[-1], **meaning.slots})
        return naming.rename(host, now, mended)
    if intent in ("give_name", "join", "correct_name"):
        return _add(host, now, meaning.slots.get("names") or [meaning.slots["name"]])
    if intent == "leave":
        return _remove(host, now, meaning.slots["player"])
    if intent in game.setup_commands or (intent != "begin" and topic in game.topics):
        return _take(now, game.setup_answer(setup, meaning))
    if topic is topics.SAME:
        if intent == "no":
            return _take(now, Step(_settle(setup, topic.id)))
        return _all_named(host, now, replace(setup, players=now.memory.players))
    if topic is topics.PLAYER:
        return _end_of_names(host, now, meaning)
    return _start(host, now, meaning.slots.get("player"))


def unanswered(host: Host, now: Conversation, miss: Miss) -> Outcome:
    topic = agenda.question(host, now).topic
    if now.mode == "lobby" and now.setups:
        game = host.games[now.setup.game]
        calm = replace(now, misses=0)
        if topic is topics.FIRST:
            return _start(host, calm, None)
        if topic in game.topics:
            return _take(calm, game.setup_answer(now.setup, None))
        if topic is topics.PLAYER and (outcome := _no_name(host, now, miss)):
            return outcome
    return playing.rest(now, cue("lobby.given_up"))


def _no_name(host: Host, now: Conversation, miss: Miss) -> Outcome | None:
    """The host gives up only while it has no name to lose."""
    setup, calm = now.setup, replace(now, misses=0)
    if miss == "silence" and len(setup.players) in host.games[setup.game].seats:
        return _all_named(host, calm, setup)
    if now.misses == NICKNAME_AFTER:
        name = naming.free_nickname(host, setup.players)
        offer = Question(topics.NICKNAME, cue("names.nickname", name=name), None, YES_OR_NO)
        return say(replace(now, aside=Aside(offer, Meaning("give_name", {"name": name}))))
    if not setup.players:
        return None
    so_far = cue("names.so_far", names=setup.players)
    if miss == "typed":
        return Outcome(now, (so_far, cue("lobby.name.help")), prompt=False)
    return say(replace(calm, paused=True), so_far)  # or the talk in the room would be seated


def undo(now: Conversation) -> Outcome:
    return say(replace(now, setups=now.setups[:-1]), cue("undo.done"))


def _take(now: Conversation, step: Step[Setup]) -> Outcome:
    if step.state != now.setup:
        now = replace(now, setups=(*now.setups, step.state), aside=None)
    now = replace(now, aside=step.aside or now.aside)
    return Outcome(now, step.cues, prompt=step.prompt or step.aside is not None)


def _settle(setup: Setup, question_id: str) -> Setup:
    return replace(setup, settled=(*setup.settled, question_id))


def _add(host: Host, now: Conversation, names: Sequence[str]) -> Outcome:
    """A name that cannot be seated does not cost the others that were given with it."""
    setup = now.setup
    most = host.games[setup.game].seats[-1]
    players, refusals = setup.players, []
    for name in names:
        if taken := naming.clash(name, players):
            refusals.append(taken)
        else:
            players += (name,)
    if len(players) > most:
        refusals.append(cue("names.no_room", most=most, names=players[most:]))
    added = players[len(setup.players) : most]
    if not added:
        return say(now, *refusals)
    setup = replace(setup, players=players[:most])
    remarks = (*refusals, *naming.warnings(host, setup.players, len(added)))
    if len(setup.players) == most and NAMED not in setup.settled:
        return _all_named(host, now, setup, *remarks)
    return _take(now, Step(setup, (cue("names.added", names=added), *remarks)))


def _remove(host: Host, now: Conversation, name: str) -> Outcome:
    setup = host.games[now.setup.game].unseat(now.setup, name)
    return _take(now, Step(setup, (cue("names.removed", name=name),)))


def _end_of_names(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    setup = now.setup
    seats = host.games[setup.game].seats
    if len(setup.players) in seats:  # "no" answers "anyone else?"
        return _all_named(host, now, setup)
    if meaning.intent == "no" and setup.players:
        shorter = host.games[setup.game].unseat(setup, setup.players[-1])
        return _take(now, Step(shorter, (cue("names.dropped"),)))
    return say(now, cue("names.too_few", fewest=seats[0]))


def _all_named(host: Host, now: Conversation, setup: Setup, *cues: Cue) -> Outcome:
    step = host.games[setup.game].recall(_settle(setup, NAMED))
    roll_call = cue("names.all", names=setup.players)
    return _take(now, replace(step, cues=(roll_call, *cues, *step.cues)))


def _start(host: Host, now: Conversation, first: str | None) -> Outcome:
    """Whatever is still open gets its default."""
    setup = now.setup
    game = host.games[setup.game]
    while game.setup_question(setup):
        setup = game.setup_answer(setup, None).state
    chosen = first or Random(f"{now.seed}:first:{now.steps}").choice(setup.players)
    outcome = playing.start(host, now, replace(setup, first=setup.players.index(chosen)))
    if first:
        return outcome
    return replace(outcome, cues=(cue("lobby.first.picked", name=chosen), *outcome.cues))
