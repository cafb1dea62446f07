"""Setting up by voice: three short questions, and any option that is named meanwhile."""

from dataclasses import replace
from typing import Any

from voice_host.dialogue.contract import Setup, Step
from voice_host.dialogue.questions import YES_OR_NO, Aside, Patience, Question, Topic
from voice_host.games.yogi import options
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.enquiries import ruling
from voice_host.games.yogi.limits import changed_limits, limit_cue
from voice_host.games.yogi.questions import WHO
from voice_host.language.meaning import Meaning
from voice_host.language.speech import Cue

BRIEF = Patience(wait=10, reasks=1)
VARIANT = Topic("yogi.setup.variant", ("choose_variant", "dont_know"), BRIEF)
PURPLE = Topic("yogi.setup.purple", ("yes", "no", "keep_purple", "dont_know"), BRIEF)
SPARES = Topic("yogi.setup.spares", ("yes", "no", "dont_know"), BRIEF)

TOPICS = (VARIANT, PURPLE, SPARES)
COMMANDS = (
    "choose_variant",
    "make_teams",
    "choose_deck",
    "limit_cards",
    "allow_cards",
    "house_rule",
    "beginners",
    "ask_rule",
)
LEFT_OUT = {PURPLE.id: "purple", SPARES.id: "orange"}  # after a no
TEAMS_FROM = 4  # players
DECKS = {"both": ["guru", "original"]}


def question(setup: Setup) -> Question | None:
    if "variant" not in setup.options:
        crowd = len(setup.players) >= TEAMS_FROM and len(options.teams_of(setup)) == len(
            setup.players
        )
        prompt = say("setup.variant.crowd" if crowd else "setup.variant.ask")
        return Question(VARIANT, prompt, choices=(say("choice.classic"), say("choice.sadistic")))
    if options.with_box(setup.options):
        return None
    for topic in (PURPLE, SPARES):
        limited = LEFT_OUT[topic.id] in setup.options.get("limits", ())
        none_there = topic is PURPLE and setup.options.get("deck") == ["original"]
        if topic.id not in setup.settled and not limited and not none_there:
            return Question(topic, Cue(f"{topic.id}.ask"), choices=YES_OR_NO)
    return None


def answer(setup: Setup, meaning: Meaning | None) -> Step[Setup]:
    if meaning and meaning.intent in COMMANDS:
        return _command(setup, meaning)
    asking = question(setup)
    assert asking
    if asking.topic is VARIANT:
        return Step(_choose(setup, variant="classic"), (say("setup.classic"),))
    setup = replace(setup, settled=(*setup.settled, asking.topic.id))
    if meaning and (meaning.intent == "no" or meaning.slots.get("keep") is False):
        return _limit(setup, Meaning("limit_cards", {"limit": LEFT_OUT[asking.topic.id]}))
    if meaning and meaning.intent == "yes" and asking.topic is SPARES:
        return Step(_choose(setup, spares=True))
    return Step(setup)


def _choose(setup: Setup, *dropped: str, **chosen: Any) -> Setup:
    kept = {key: value for key, value in setup.options.items() if key not in dropped}
    return replace(setup, options=kept | chosen)


def _command(setup: Setup, meaning: Meaning) -> Step[Setup]:
    slots = meaning.slots
    match meaning.intent:
        case "choose_variant":
            setup, chosen = (
                _choose(setup, variant=slots["variant"]),
                say(f"setup.{slots['variant']}"),
            )
            step = _teams(setup, {}) if slots.get("teams") else Step(setup)
            return replace(step, cues=(chosen, *step.cues))
        case "make_teams":
            return _teams(setup, dict(slots))
        case "choose_deck":
            decks = DECKS.get(slots["deck"], [slots["deck"]])
            return Step(_choose(setup, "cards", deck=decks), (say(f"setup.deck.{slots['deck']}"),))
        case "house_rule":
            rule = "reach" if "reach" in slots else "unfair"
            return Step(_choose(setup, **{rule: True}), (say(f"setup.{rule}"),))
        case "beginners":
            return _limit(setup, Meaning("limit_cards", slots))
        case "ask_rule":
            return Step(setup, (ruling(meaning),))
    return _limit(setup, meaning)


def _teams(setup: Setup, slots: dict[str, Any]) -> Step[Setup]:
    if "players" in slots:
        team = sorted({setup.players.index(name) for name in slots["players"]})
        if len(team) == len(setup.players):
            return Step(setup, (say("setup.one_team"),))
        others = [other for other in setup.options.get("teams", []) if not set(other) & set(team)]
        setup = _choose(setup, "team_size", "team_count", teams=[*others, team])
    else:
        size, count = slots.get("size", 2), slots.get("count")
        setup = _choose(setup, "teams", team_size=size, team_count=count)
    teams = [[setup.players[seat] for seat in team] for team in options.teams_of(setup)]
    if all(len(team) == 1 for team in teams):
        return Step(setup, (say("setup.alone" if slots.get("size") == 1 else "setup.teams_later"),))
    line_up = [say("setup.team", number=at, names=team) for at, team in enumerate(teams, 1)]
    return Step(setup, (*line_up, say("setup.regroup", names=(teams[0][0], teams[-1][-1]))))


def _limit(setup: Setup, meaning: Meaning) -> Step[Setup]:
    if meaning.slots.get("own") and "player" not in meaning.slots:
        if not setup.players:
            return Step(setup, (say("setup.names_first"),))
        names = tuple(Cue("choice.words", {"words": name}) for name in setup.players)
        return Step(setup, aside=Aside(Question(WHO, say("who.asks"), choices=names), meaning))
    table = setup.options.get("limits", ())
    player, limits = changed_limits(meaning, table, options.personal_limits(setup))
    if player is None:
        setup = _choose(setup, limits=list(limits))
    else:
        seat = str(setup.players.index(player))
        setup = _choose(setup, personal=setup.options.get("personal", {}) | {seat: list(limits)})
    return Step(setup, (limit_cue(meaning),))
