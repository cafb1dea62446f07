"""Places, standings and the closing ceremony, as cues."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from voice_host.games.yogi import score
from voice_host.games.yogi.cues import called, number, say, sentence
from voice_host.games.yogi.state import Feat, Feats, Held, Past, State
from voice_host.kit import Cue, Player, Request, Step

FEWEST_CARDS = 2  # for an award: held, or dealt while a filling lasted


def wins(past: Past, players: Sequence[Player]) -> tuple[Cue, ...]:
    """Of those who have won, the most wins first."""
    ranked = [player for equals in score.standings(past, players) for player in equals]
    cues = []
    for count, group in groupby(ranked, lambda player: past.wins.get(player, 0)):
        names, won = list(group), say("score.win" if count == 1 else "score.wins", count=count)
        if count:
            cues.append(say(f"score.place.{number(names)}", name=names, wins=won))
    return tuple(cues)


def standings(past: Past, players: Sequence[Player]) -> tuple[Cue, ...]:
    if not (won := wins(past, players)):
        return (say("score.none"),)
    others = (equals for equals in score.standings(past, players) if not past.wins.get(equals[0]))
    return (*won, *(say("score.then", name=equals) for equals in others))


def asked_for(past: Past, players: Sequence[Player], request: Request) -> tuple[Cue, ...]:
    if not request.slots.keys() & {"last", "place"}:
        return standings(past, players)
    if not past.winners:
        return (say("score.none"),)
    if request.slots.get("last"):
        return (say("score.last", name=past.winners),)
    places, wanted = past.places or (past.winners,), request.slots["place"]
    lines = [
        say("place.is", name=names, place=say(f"place.nth.n{nth}"))
        for nth, names in enumerate(places, 1)
    ]
    if wanted == "all":
        return tuple(lines)
    if wanted == "own":
        own = (line for line, names in zip(lines, places, strict=True) if request.player in names)
        return (next(own, say("place.none_for", name=request.player)),)
    return (lines[wanted - 1 if wanted > 0 else -1] if wanted <= len(lines) else say("place.none"),)


def runner_up(state: State) -> Iterator[Cue]:
    """Only where it is news: of two, the other is second."""
    if len(places := score.places(state)) > 1:
        yield say("win.second", name=called(state, *places[0]))


def awards(state: State, request: Request) -> Iterator[Cue]:
    """For those who are still here."""
    feats = score.so_far(state).feats

    def here(players: Sequence[Player]) -> list[Player]:
        return [player for player in players if player in state.here]

    if (most := feats.most_cards) and most.count >= FEWEST_CARDS and here(most.players):
        yield say("award.most_cards", name=here(most.players), count=most.count)
    first = feats.first_fall
    is_kind = first and not (request.scare or score.is_spared(state, first.players))
    if first and is_kind and here(first.players):
        yield say("award.first_fall", name=here(first.players))
    if (kept := feats.filling) and kept.count >= FEWEST_CARDS:
        named = (*kept.players, *kept.filler, *kept.named)
        if len(here(named)) == len(named):
            text = sentence(kept.text)
            yield say("award.filling", filler=kept.filler, name=kept.players, text=text)


def ceremony(state: State, request: Request) -> tuple[Cue, ...]:
    past = score.so_far(state)
    cues = list(awards(state, request))
    ranks = score.standings(past, state.here)
    if past.games > 1 and len(ranks) > 1 and past.wins.get(ranks[0][0]):
        cues.append(say("award.champion", name=ranks[0]))
    return (say("award.opening"), *cues) if cues else ()


def closing(state: State, request: Request) -> Step[State]:
    """Once for what has been played. Wins go on counting, but the next awards begin afresh."""
    if request.unwell or state.honoured or not score.so_far(state).winners:
        return Step(state)
    past = replace(state.past, feats=Feats(), hurt=() if state.winners else state.past.hurt)
    return Step(replace(state, past=past, honoured=bool(state.winners)), ceremony(state, request))


def without(past: Past, is_named: Callable[[Player | str], bool]) -> Past:
    """With no record of somebody who is to be forgotten."""

    def others(players: Sequence[Player]) -> tuple[Player, ...]:
        return tuple(player for player in players if not is_named(player))

    feats = {
        kind: replace(feat, players=others(feat.players))
        for kind, feat in vars(past.feats).items()
        if feat and others(feat.players) and not _is_of(feat, is_named)
    }
    outlasted = {player: past.outlasted[player] for player in others(list(past.outlasted))}
    return replace(past, feats=Feats(**feats), outlasted=outlasted, hurt=others(past.hurt))


def forgetting(state: State, is_named: Callable[[Player | str], bool]) -> State:
    """A filling that is still in force stays, but can win no award."""

    def unsigned(cards: Sequence[Held]) -> tuple[Held, ...]:
        return tuple(replace(h, filler=()) if _is_of(h, is_named) else h for h in cards)

    sides = (replace(s, cards=unsigned(s.cards), lost=unsigned(s.lost)) for s in state.sides)
    return replace(state, sides=tuple(sides), past=without(state.past, is_named))


def _is_of(filled: Held | Feat, is_named: Callable[[Player | str], bool]) -> bool:
    return is_named(filled.text) or any(map(is_named, filled.filler))
