"""Setting up by voice: three short questions, and any option that is named meanwhile."""

from collections.abc import Collection
from dataclasses import replace

from voice_host.games.yogi import deck_choice, evening, honours, limits, seats
from voice_host.games.yogi.cues import line_up, say
from voice_host.games.yogi.decks.shelf import Shelf
from voice_host.games.yogi.enquiries import ruling, teams
from voice_host.games.yogi.narration import count
from voice_host.games.yogi.options import HOUSE_RULES, Options, teams_of
from voice_host.kit import YES_OR_NO, Cue, Question, Request, Setup, Step, Topic
from voice_host.kit.dialogue import PLAYER, Patience

BRIEF = Patience(wait=10, reasks=1)
VARIANT = Topic("yogi.setup.variant", ("choose_variant", "plain_variant", "dont_know"), BRIEF)
PURPLE = Topic("yogi.setup.purple", ("yes", "no", "keep_purple", "dont_know"), BRIEF)
SPARES = Topic("yogi.setup.spares", ("yes", "no", "have_it", "have_spares", "dont_know"), BRIEF)
SMALL = Topic("yogi.setup.small", ("yes", "no", "dont_know"), BRIEF)

TOPICS = (VARIANT, PURPLE, SPARES, SMALL, deck_choice.DECK)
WAYS = (
    *("choose_variant", "make_teams", "choose_deck", "own_deck", "list_decks", "mix_in"),
    *("house_rule", "set_rule"),
)
COMMANDS = (
    *WAYS,
    "plain_variant",
    "limit_cards",
    "allow_cards",
    "beginners",
    "ask_rule",
    "list_teams",
    "ask_score",
    "change_seats",
    "list_seats",
)
LEFT_OUT = {PURPLE.id: "purple", SPARES.id: "orange"}  # after a no
TEAMS_FROM = 4  # players


def question(setup: Setup[Options]) -> Question | None:
    options, players = setup.options, len(setup.players)
    if options.variant is None:
        crowd = players >= TEAMS_FROM and len(teams_of(setup)) == players
        prompt = say("setup.variant.crowd" if crowd else "setup.variant.ask")
        return Question(VARIANT, prompt, choices=(say("choice.classic"), say("choice.sadistic")))
    if options.box:
        return None
    for topic in (PURPLE, SPARES):
        none_there = topic is PURPLE and options.deck == ("original",)
        if not (topic.id in setup.settled or LEFT_OUT[topic.id] in options.given or none_there):
            return Question(topic, Cue(topic.line("ask")), choices=YES_OR_NO)
    if SMALL.id not in setup.settled and deck_choice.is_small(options.deck, options.cards, players):
        prompt = say("setup.small.ask", count=count(len(options.cards)), players=players)
        return Question(SMALL, prompt, choices=YES_OR_NO)
    return None


def recall(setup: Setup[Options], shelf: Shelf) -> Step[Setup[Options]]:
    step = evening.recall(setup, shelf, tuple(LEFT_OUT))
    settled = _settled_by(step.state, limits.of_table(setup.limits, setup.players))
    return Step(settled, (*step.cues, *limits.reminders(setup.limits, setup.players)))


def _settled_by(setup: Setup[Options], table: Collection[str]) -> Setup[Options]:
    """Without the questions that these limits of the table have answered."""
    answered = [asked for asked, limit in LEFT_OUT.items() if limit in table]
    return replace(setup, settled=tuple(dict.fromkeys((*setup.settled, *answered))))


def answer(setup: Setup[Options], request: Request | None, shelf: Shelf) -> Step[Setup[Options]]:
    if request and request.intent in COMMANDS:
        step = _command(setup, request, shelf)
        return replace(step, state=_as_said(setup.options, step.state))
    asking = question(setup)
    assert asking
    if asking.topic is VARIANT:
        return Step(setup.with_options(variant="classic"), (say("setup.classic"),))
    setup = setup.settling(asking.topic)
    if asking.topic is SMALL:
        if request and request.intent != "no":
            return deck_choice.mix_in(setup, shelf)
        return Step(setup.with_options(few_cards=request is not None))
    if request and (request.intent == "no" or request.slots.get("keep") is False):
        return _limit(setup, replace(request, slots={"limit": LEFT_OUT[asking.topic.id]}))
    if not request or request.intent == "dont_know":
        return Step(setup, (Cue(asking.topic.line("default")),))
    setup = setup.with_options(spares=True) if asking.topic is SPARES else setup
    kind = LEFT_OUT[asking.topic.id]
    if kind in limits.of_table(request.limits, setup.players):  # an undo has passed over the no
        return _limit(setup, replace(request, intent="allow_cards", slots={"limit": kind}))
    return Step(setup)


def _as_said(before: Options, setup: Setup[Options]) -> Setup[Options]:
    """An option that has been changed by voice is no longer a flag's."""
    old, new = vars(before), vars(setup.options)
    given = tuple(name for name in before.given if old.get(name) == new.get(name))
    return setup if given == before.given else setup.with_options(given=given)


def _command(setup: Setup[Options], request: Request, shelf: Shelf) -> Step[Setup[Options]]:
    match request.intent:
        case "choose_variant":
            return _variant(setup, request, shelf)
        case "make_teams":
            return _teams(setup, request)
        case "choose_deck":
            return deck_choice.choose(setup, request, shelf)
        case "list_decks":
            return deck_choice.offer(setup, shelf)
        case "mix_in":
            return deck_choice.mix_in(setup, shelf)
        case "house_rule" | "set_rule":
            rule, on, line = house_rule(request)
            return Step(setup.with_options(**{rule: on}), (line,))
        case "change_seats":
            return _seats(setup, request)
        case "ask_rule" | "list_teams" | "list_seats" | "ask_score":
            return Step(setup, _enquiry(setup, request))
    return _limit(setup, request)


def _enquiry(setup: Setup[Options], request: Request) -> tuple[Cue, ...]:
    match request.intent:
        case "ask_rule":
            return (ruling(request),)
        case "list_teams":
            return teams(teams_of(setup), request)
        case "list_seats":
            return (say("seats.now", names=setup.players) if setup.players else say("seats.none"),)
    past = evening.notes_of(setup.evening).past
    players = setup.players if PLAYER.id in setup.settled else [*(past.wins | past.outlasted)]
    return honours.asked_for(past, players, request)


def house_rule(request: Request) -> tuple[str, bool, Cue]:
    """The option, whether it is wanted, and its announcement."""
    slots = {**request.slots}
    if "fair" in slots:
        slots["unfair"] = not slots["fair"]
    rule = next(rule for rule in HOUSE_RULES if rule in slots)
    return rule, slots[rule], say(f"setup.{rule}" if slots[rule] else f"setup.no_{rule}")


def _seats(setup: Setup[Options], request: Request) -> Step[Setup[Options]]:
    """Teams that go by the seats change with them."""
    players, news = seats.changed(setup.players, request)
    after = replace(setup, players=players)
    regrouped = set(map(frozenset, teams_of(after))) != set(map(frozenset, teams_of(setup)))
    return Step(after, (news, *(line_up(teams_of(after)) if regrouped else ())))


def _variant(setup: Setup[Options], request: Request, shelf: Shelf) -> Step[Setup[Options]]:
    """Teams and a deck may be named in the same breath."""
    variant = request.slots["variant"]
    steps = [Step(setup.with_options(variant=variant), (say(f"setup.{variant}"),))]
    if request.slots.get("teams"):
        steps.append(_teams(steps[-1].state, request))
    if request.slots.get("deck"):
        steps.append(deck_choice.choose(steps[-1].state, request, shelf))
    return replace(steps[-1], cues=tuple(cue for step in steps for cue in step.cues))


def _teams(setup: Setup[Options], request: Request) -> Step[Setup[Options]]:
    size, count = request.slots.get("size", 2), request.slots.get("count")
    if team := tuple(player for player in setup.players if player in request.players):
        if team == setup.players:
            return Step(setup, (say("setup.one_team"),))
        others = (other for other in setup.options.teams if set(other).isdisjoint(team))
        setup = setup.with_options(teams=(*others, team), team_size=None, team_count=None)
    else:
        setup = setup.with_options(teams=(), team_size=size, team_count=count)
    sides = teams_of(setup)
    if all(len(team) == 1 for team in sides):
        return Step(setup, (say("setup.alone" if size == 1 else "setup.teams_later"),))
    return Step(setup, (*line_up(sides), say("setup.regroup", names=(sides[0][0], sides[-1][-1]))))


def _limit(setup: Setup[Options], request: Request) -> Step[Setup[Options]]:
    changes = limits.changed(request, setup.players)
    cues = limits.confirmation(request, changes, setup.players)
    setup = setup.with_options(given=limits.without_flag(setup.options.given, request))
    setup = setup if request.players else _settled_by(setup, [request.slots["limit"]])
    return Step(setup, cues, aside=limits.which_side(request), limits=changes)
