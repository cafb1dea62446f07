"""Between games: waking up, the rematch, and choosing the game, the players and the options."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from random import Random
from typing import Any

from voice_host.dialogue import agenda, evenings, limits, naming, playing, shelf, topics
from voice_host.dialogue.agenda import title
from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.conversation import Conversation, Outcome, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Change, Mode
from voice_host.dialogue.questions import YES_OR_NO, Aside, Miss, Question
from voice_host.language.meaning import Meaning
from voice_host.language.players import Player
from voice_host.language.speech import Cue, cue

NICKNAME_AFTER = 2  # misses


def open_lobby(host: Host, now: Conversation, game: str | None, *cues: Cue) -> Outcome:
    """An unfinished game stays on the table until the new one starts. Names given so far stay."""
    named = now.setup.players if now.mode is Mode.SETTING_UP else ()
    if game is None and named:
        which = Aside(agenda.game_question(host, topics.GAME), Meaning("start_game"))
        return reply(replace(now.after(Change.UNPAUSE), aside=which), *cues)
    if game is None:
        return reply(now.after(Change.ASK_WHICH_GAME), *cues)
    if now.regrouped and now.mode is not Mode.SETTING_UP:
        named = now.memory.players
    now = now.after(Change.CHOOSE_GAME, setups=(_new_setup(host, now, game),))
    outcome = _seat(host, now, named) if named else reply(now)
    if shelved := shelf.waiting(now, game):
        outcome = shelf.offer(outcome.conversation, shelved, *outcome.cues)
    return replace(outcome, cues=(*cues, cue("lobby.chosen", game=title(game)), *outcome.cues))


def answer_rematch(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "no":
        now, last_words = playing.closed(host, now)
        return playing.no_rematch(now, *last_words)
    game = host.game_of(now)
    if step := game.rematch(now.state, now.chance()):
        return playing.begin(host, now, step, shelf.last_game(host, now))
    present = host.standing(now).present
    setup = replace(_new_setup(host, now, game.name), players=present)
    so_far = (cue("names.so_far", names=present),) if present else ()
    return reply(now.after(Change.CHOOSE_GAME, setups=(setup,)), cue("rematch.too_few"), *so_far)


def _new_setup(host: Host, now: Conversation, game: str) -> Setup[Any]:
    return Setup(game, host.defaults[game], remembered=now.memory.remembered.get(game, {}))


def arrive(host: Host, now: Conversation, game: str | None, *cues: Cue) -> Outcome:
    """Players have turned up. Offer the unfinished game, if there is one."""
    if not host.unfinished(now):
        return open_lobby(host, now, game, *cues)
    saved = host.game_of(now)
    wish = (_new_setup(host, now, game),) if game else ()
    found = cue("offer.found", game=title(saved.name))
    offering = now.after(Change.OFFER_SAVED_GAME, setups=wish)
    recap = saved.recap(now.state) if now.game_language == now.language else ()
    return reply(offering, *cues, found, *recap)


def wake(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "resume" and host.unfinished(now):
        return playing.carry_on(host, now, cue("welcome_back"), *host.game_of(now).recap(now.state))
    return arrive(host, now, meaning.slots.get("game"))


def answer_offer(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.intent == "no":
        return open_lobby(host, now, now.setup.game if now.setups else None)
    return playing.carry_on(host, now, cue("paused.over"))


def answer_choice(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    return open_lobby(host, now, meaning.slots.get("game"))


def answer_setup(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    setup = now.setup
    game = host.games[setup.game]
    topic = agenda.setup_question(host, now).topic
    intent = meaning.intent
    if topic is topics.SAME and (intent == "join" or host.request(now, meaning).players):
        # Whoever is named comes or goes beside last time's players, unless that is refused.
        seated = replace(now, setups=(replace(setup.settling(topic), players=now.memory.players),))
        outcome = answer_setup(host, seated, meaning)
        after = outcome.conversation
        asks = after.aside not in (None, now.aside)
        if after.setups is seated.setups and not (asks or outcome.sets_limits):
            return replace(outcome, conversation=replace(now, names=after.names))
        return outcome
    if intent == "correct_name" and setup.players:
        return _correct_name(host, now, meaning.slots["name"])
    if intent in ("give_name", "join", "correct_name"):
        return _add(host, now, naming.new_names(meaning))
    if intent == "leave":
        return _remove(host, now, host.request(now, meaning).players)
    if intent in game.setup_commands or (intent != "begin" and topic in game.setup_topics):
        return _take(now, _game_answers(host, now, meaning))
    if topic is topics.SAME:
        if intent == "no":
            return _take(now, Step(setup.settling(topic)))
        return _all_named(host, now, replace(setup, players=now.memory.players))
    if topic is topics.PLAYER:
        return _end_of_names(host, now, meaning)
    return _start(host, now, meaning.slots.get("player"))


def _game_answers(host: Host, now: Conversation, meaning: Meaning) -> Step[Setup[Any]]:
    """While names are still being given, the game sees its latest evening, to tell the score."""
    setup, request = now.setup, host.request(now, meaning)
    if topics.PLAYER.id in setup.settled:
        return host.games[setup.game].setup_answer(setup, request)
    latest = evenings.put_away(host, now).memory.evenings.get(setup.game)
    step = host.games[setup.game].setup_answer(replace(setup, evening=latest), request)
    return replace(step, state=replace(step.state, evening=setup.evening))


def unanswered(host: Host, now: Conversation, miss: Miss) -> Outcome:
    topic = agenda.question(host, now).topic
    if now.mode is Mode.SETTING_UP:
        game = host.games[now.setup.game]
        calm = replace(now, misses=0)
        if topic in (topics.FIRST, topics.READY):
            return _start(host, calm, None)
        if topic in game.setup_topics:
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
        name = naming.free_nickname(host, agenda.names(host, now))
        offer = Question(topics.NICKNAME, cue("names.nickname", name=name), choices=YES_OR_NO)
        return reply(replace(now, aside=Aside(offer, Meaning("give_name", {"name": name}))))
    if not setup.players:
        return None
    so_far = cue("names.so_far", names=setup.players)
    if miss == "typed":
        return Outcome(now, (so_far, cue("lobby.name.help")), prompt=False)
    return reply(calm.after(Change.PAUSE), so_far)  # or the talk in the room would be seated


def _take(now: Conversation, step: Step[Setup[Any]]) -> Outcome:
    if step.state != now.setup:
        now = replace(now, setups=(step.state,), aside=None)
    return playing.outcome_of(now, step)


def _add(host: Host, now: Conversation, names: Sequence[str]) -> Outcome:
    """A name that cannot be seated does not cost the others that were given with it."""
    newcomers: list[Player] = []
    refusals = []
    for name in names:
        if naming.is_taken(name, host.names(now).of([*now.setup.players, *newcomers])):
            refusals.append(cue("names.taken", name=name))
        else:
            now, player = naming.newcomer(now, name)
            newcomers.append(player)
    return _seat(host, now, newcomers, *refusals)


def _correct_name(host: Host, now: Conversation, name: str) -> Outcome:
    """If either name belongs to an earlier game, it is the person who was mistaken."""
    wrong, meant = now.setup.players[-1], naming.called(now, name)
    known = evenings.known(evenings.put_away(host, now))
    strangers = known.isdisjoint((wrong, meant)) and wrong not in now.limits
    if meant in now.setup.players or strangers:
        renamed = naming.rename(host, now, Meaning("rename", {"player": wrong, "name": name}))
        return replace(renamed, undo="rename")
    if (
        now.retraction and now.retraction.sets_limits
    ):  # a limit has just been set under the wrong name
        now = limits.passed_on(now, now.names[wrong], name)
    now, player = naming.newcomer(now, name)
    setup = replace(now.setup, players=(*now.setup.players[:-1], player))
    return _take(now, Step(setup, (cue("rename.done", name=player),)))


def _seat(host: Host, now: Conversation, newcomers: Sequence[Player], *remarks: Cue) -> Outcome:
    setup = now.setup
    most = host.games[setup.game].seats[-1]
    room = most - len(setup.players)
    added, left_out = newcomers[:room], newcomers[room:]
    if left_out:
        remarks += (cue("names.no_room", most=most, names=left_out),)
    if not added:
        return reply(now, *remarks)
    setup = replace(setup, players=(*setup.players, *added))
    remarks += naming.warnings(host, tuple(host.names(now).of(setup.players)), len(added))
    if len(setup.players) == most and topics.PLAYER.id not in setup.settled:
        return _all_named(host, now, setup, *remarks)
    return _take(now, Step(setup, (cue("names.added", names=added), *remarks)))


def _remove(host: Host, now: Conversation, players: Sequence[Player]) -> Outcome:
    leavers = tuple(dict.fromkeys(players))
    setup = reduce(host.games[now.setup.game].unseat, leavers, now.setup)
    return _take(now, Step(setup, (cue("names.removed", name=leavers),)))


def _end_of_names(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    setup = now.setup
    seats = host.games[setup.game].seats
    if len(setup.players) in seats:  # "no" answers "anyone else?"
        return _all_named(host, now, setup)
    if meaning.intent == "no" and setup.players:
        shorter = host.games[setup.game].unseat(setup, setup.players[-1])
        return _take(now, Step(shorter, (cue("names.dropped"),), undo="leave"))
    return reply(now, cue("names.too_few", fewest=seats[0]))


def _all_named(host: Host, now: Conversation, setup: Setup[Any], *cues: Cue) -> Outcome:
    setup = evenings.recalled(host, now, setup.settling(topics.PLAYER))
    step = host.games[setup.game].recall(setup)
    roll_call = cue("names.all", names=setup.players)
    state = replace(step.state, limits={})
    return _take(now, replace(step, state=state, cues=(roll_call, *cues, *step.cues)))


def _start(host: Host, now: Conversation, first: Player | None) -> Outcome:
    """Whatever is still open gets its default."""
    setup = now.setup
    game = host.games[setup.game]
    while game.setup_question(setup):
        setup = game.setup_answer(setup, None).state
    chosen = first or Random(f"{now.seed}:first:{now.steps}").choice(setup.players)
    outcome = playing.start(host, now, replace(setup, first=setup.players.index(chosen)))
    if first or len(setup.players) == 1:
        return outcome
    return replace(outcome, cues=(cue("lobby.first.picked", name=chosen), *outcome.cues))
