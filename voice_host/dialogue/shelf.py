"""Unfinished games that have made way for another."""

from dataclasses import replace

from voice_host.dialogue import evenings, history, topics
from voice_host.dialogue.agenda import title
from voice_host.dialogue.conversation import Conversation, Moment, Outcome, Shelved, reply
from voice_host.dialogue.host import Host
from voice_host.dialogue.modes import Change
from voice_host.dialogue.questions import YES_OR_NO, Aside, Question
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue, cue

MOST_GAMES = 10


def make_way(host: Host, now: Conversation) -> tuple[Conversation, tuple[Cue, ...]]:
    """To be done before the game on the table is replaced. The cues say if it is kept."""
    if not now.moments:
        return now, ()
    unfinished = host.unfinished(now)
    now = evenings.put_away(host, now)
    moments = last_game(host, now)
    if unfinished and len(moments) == 1:  # nobody has moved, so there is nothing to lose
        return now, ()
    shelf = tuple(replace(earlier, is_undone_to=False) for earlier in now.shelf)
    if not unfinished:
        return replace(now, shelf=shelf), ()
    game = host.game_of(now)
    evening = game.evening(now.state)
    seated = {player for moment in moments for player in game.standing(moment.state).players}
    kept = Shelved(
        game=game.name,
        players=host.standing(now).present,
        known=tuple(sorted(seated.union(evening.players if evening else ()))),
        seed=now.seed,
        language=now.game_language,
        moments=history.as_json(list(history.packed(moments))),
    )
    told = cue("shelf.kept", game=title(game.name))
    return replace(now, shelf=(*shelf, kept)[-MOST_GAMES:]), (told,)


def give_up(host: Host, now: Conversation) -> Conversation:
    """The players have quit the game on the table, so it comes up only if they ask for it."""
    now, kept = make_way(host, now)
    shelf = [replace(shelved, is_undone_to=False) for shelved in now.shelf]
    if kept:
        shelf[-1] = replace(shelf[-1], offered=True)
    return replace(now, shelf=tuple(shelf))


def last_game(host: Host, now: Conversation) -> tuple[Moment, ...]:
    """Its moments alone, without those of the game whose rematch it is."""
    over = [host.game_of(now).standing(moment.state).over for moment in now.moments]
    starts = [at for at in range(1, len(over)) if over[at - 1] and not over[at]]
    return now.moments[max(starts, default=0) :]


def waiting(now: Conversation, game: str | None) -> Shelved | None:
    """The latest game of that kind which the players have not been offered yet."""
    return next((s for s in reversed(now.shelf) if s.game == game and not s.offered), None)


def offer(now: Conversation, shelved: Shelved, *cues: Cue) -> Outcome:
    """It goes to the bottom of the shelf, so that asking again brings up another."""
    others = (other for other in now.shelf if other is not shelved)
    found = cue("shelf.found", game=title(shelved.game), players=shelved.players)
    asking = Question(topics.OFFER, cue("offer.ask"), choices=YES_OR_NO)
    aside = Aside(asking, Meaning("old_game", {"confirmed": True}), in_passing=True)
    now = replace(now, shelf=(replace(shelved, offered=True), *others), aside=aside)
    return reply(now, *cues, found)


def ask_for(host: Host, now: Conversation, meaning: Meaning) -> Outcome:
    if meaning.slots.get("confirmed"):
        return bring_back(host, now, now.shelf[0])
    playable = [shelved for shelved in now.shelf if shelved.game in host.games]
    return offer(now, playable[-1]) if playable else reply(now, cue("shelf.empty"))


def undone_to(host: Host, now: Conversation) -> Shelved | None:
    """The game that the one on the table has displaced."""
    return next((s for s in now.shelf if s.is_undone_to and s.game in host.games), None)


def bring_back(host: Host, now: Conversation, shelved: Shelved) -> Outcome:
    others = tuple(other for other in now.shelf if other is not shelved)
    now, kept = make_way(host, replace(now, shelf=others))
    game = host.games[shelved.game]
    moments = tuple(history.unpacked(shelved.moments, game.state_type))
    if evening := evenings.of_players(now, game.name, shelved.players):
        moments = tuple(replace(m, state=game.in_evening(m.state, evening)) for m in moments)
    now = now.after(
        Change.CARRY_ON,
        game=game.name,
        moments=moments,
        seed=shelved.seed,
        game_language=shelved.language,
        shelf=tuple(replace(other, is_undone_to=False) for other in now.shelf),
        memory=replace(now.memory, players=shelved.players),
        regrouped=False,
        unheard=0,
    )
    back = cue("shelf.back", game=title(game.name))
    return reply(now, *kept, back, *game.recap(now.state))
