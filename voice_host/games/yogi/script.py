"""Yogi Guru behind the game contract."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from random import Random
from typing import Self

from voice_host.games.yogi import (
    absence,
    deck_choice,
    disputes,
    evening,
    finale,
    honours,
    limits,
    narration,
    questions,
    rules,
    safety,
)
from voice_host.games.yogi import setup as setting_up
from voice_host.games.yogi.attempt import Attempt
from voice_host.games.yogi.blanks import host_fills
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.commands import COMMANDS, after_the_win
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.decks.files import BUILT_IN, load_deck, read_filling_words
from voice_host.games.yogi.decks.shelf import Shelf
from voice_host.games.yogi.decks.terms import read_terms
from voice_host.games.yogi.enquiries import ENQUIRIES, standings
from voice_host.games.yogi.options import (
    DEFAULT_DECK,
    Options,
    deck_of,
    prepared,
    setup_of,
    table_of,
)
from voice_host.games.yogi.score import so_far
from voice_host.games.yogi.speakers import speakers
from voice_host.games.yogi.state import SEATS, Feats, State
from voice_host.games.yogi.suitability import breaches, open_offers
from voice_host.games.yogi.vetting import Vetter
from voice_host.games.yogi.view import view
from voice_host.kit import Cue, Game, Player, Question, Request, Setup, Standing, Step
from voice_host.kit.dialogue import PLAYER, Evening
from voice_host.kit.language import Locale

WISHES = (*setting_up.WAYS, "reset_score")  # each starts a rematch


class Yogi(Game[State, Options]):
    name = "yogi"
    rank = 1
    seats = SEATS
    topics = questions.TOPICS
    setup_topics = setting_up.TOPICS
    commands = (
        "player_out",
        "change_filling",
        "swap_card",
        *ENQUIRIES,
        "explain_card",
        "ask_rule",
        "back_in",
        "step_away",
        "change_seats",
        "last_round",
        "set_rule",
        "limit_cards",
        "allow_cards",
        "join",
        "leave",
    )
    urgent_commands = ("swap_card", "limit_cards", "step_away", "change_seats")
    setup_commands = setting_up.COMMANDS
    rematch_commands = (*WISHES, "come_back")
    state_type = State
    options_type = Options

    setup_question = staticmethod(setting_up.question)
    speakers = staticmethod(speakers)
    explain = staticmethod(narration.explanation)
    view = staticmethod(view)
    limits_changed = staticmethod(limits.changes)
    in_evening = staticmethod(evening.caught_up)
    closing = staticmethod(honours.closing)
    forgetting = staticmethod(honours.forgetting)

    def __init__(self, locale: Locale) -> None:
        super().__init__(locale)
        self.vetter = Vetter(read_filling_words(locale), read_terms(locale.code))
        self.shelf = Shelf(locale)

    def in_folder(self, data_dir: str) -> Self:
        game = copy(self)
        game.shelf = Shelf(self.locale, self.shelf.data_dir or data_dir)
        return game

    def file_names(self) -> tuple[str, ...]:
        return tuple(sorted(self.shelf.files()))

    def prepare(self, options: Options, players: int) -> Options:
        return prepared(options, self.locale.code)

    def recall(self, setup: Setup[Options]) -> Step[Setup[Options]]:
        return setting_up.recall(setup, self.shelf)

    def setup_answer(self, setup: Setup[Options], request: Request | None) -> Step[Setup[Options]]:
        return setting_up.answer(setup, request, self.shelf)

    def start(self, setup: Setup[Options], chance: Random) -> Step[State]:
        lined_up = PLAYER.id not in setup.settled  # by the command line, which has just read them
        read = Step(setup) if lined_up else deck_choice.read_again(setup, self.shelf)
        options = read.state.options
        flags = [flag for flag in options.given if flag in limits.PROTECTING]
        people = limits.shared_out(setup.limits, setup.players, flags)
        table = replace(
            table_of(read.state, self.read_deck),
            past=evening.notes_of(setup.evening).past,
            given=(*options.given, "teams") if lined_up else options.given,
        )
        table = limits.mirrored(table, {**setup.limits, **people})
        dealt = self._deal(table, chance, options.language)
        opening = narration.opening(dealt.state, name_teams=lined_up)
        reminders = limits.reminders(setup.limits, setup.players) if lined_up else ()
        small = () if options.few_cards else _small_deck(dealt.state)
        cues = (*read.cues, *dealt.cues, *opening, *reminders, *small)
        return replace(dealt, cues=cues, limits=people)

    def rematch(self, state: State, chance: Random) -> Step[State] | None:
        if _too_few(state):
            return None
        dealt = self._again(replace(state, turn=state.winners[0], past=so_far(state)), chance)
        return replace(dealt, cues=(*dealt.cues, say("opening.again"), *_still_away(dealt.state)))

    def question(self, state: State) -> Question:
        ideas = self.vetter.ideas(state) if state.pending and not state.waiting else ()
        asking = questions.question(state, self.vetter.terms, ideas)
        # These are listened for only while they make sense, since table talk could pass for them.
        topic, more = asking.topic, ["come_back"] if state.away else []
        if _small_deck(state) or topic is questions.HOLD:
            more.append("mix_in")
        # A rematch starts at the first wish, and until its first card there may be more.
        if state.past.games and not (state.begun or state.finale):
            # Keywords that stand for the cards in hand cannot be decks as well.
            more += [wish for wish in WISHES if wish != "own_deck" or not topic.keywords]
            topic = replace(topic, keywords=topic.keywords or self.file_names())
        answers = tuple(dict.fromkeys((*topic.answers, *more)))
        return replace(asking, topic=replace(topic, answers=answers)) if more else asking

    def answer(self, state: State, request: Request) -> Step[State]:
        return self._followed_up(state, self._answer(state, request), request)

    def _followed_up(self, before: State, step: Step[State], request: Request) -> Step[State]:
        """What the host adds of its own accord, once something has happened."""
        if step.state == before or request.paused or step.limits or any(breaches(step.state)):
            return step
        if request.intent not in ("join", "leave"):  # these may be one of several in a step
            step = questions.prompted_once(finale.offered(before, step), self.vetter.terms)
        return step

    def _answer(self, state: State, request: Request) -> Step[State]:
        if request.intent in ENQUIRIES:
            return ENQUIRIES[request.intent](state, request)
        if request.intent == "explain_card":
            built_in = (card for deck in BUILT_IN for card in self.read_deck(deck))
            return disputes.explain(state, request, {card.text: card.gloss for card in built_in})
        if request.intent == "ask_rule":
            return disputes.ask_rule(state, request)
        if request.intent in WISHES and (state.winners or request.intent not in COMMANDS):
            return self._another_way(state, request)
        attempt = self._attempt(state, request)
        return after_the_win(attempt) if state.winners else COMMANDS[request.intent](attempt)

    def unanswered(self, state: State, request: Request) -> Step[State] | None:
        """Only a blank and the finale are hurried: silence puts nobody out, and is no consent."""
        if any(open_offers(state)):
            return None
        go_on = host_fills if state.pending else finale.go_on
        return self._followed_up(state, go_on(self._attempt(state, request)), request)

    def welcome_back(self, state: State, request: Request) -> Step[State]:
        if set(request.players).isdisjoint(state.away):
            return Step(state)
        return absence.come_back(self._attempt(state, request))

    def enforce(self, state: State, request: Request) -> Step[State]:
        return safety.enforce(self._attempt(state, request))

    def standing(self, state: State) -> Standing:
        if state.winners:
            return Standing(state.clockwise, over=True, gone=state.gone)
        return Standing(state.clockwise, state.members(state.focus))

    def recap(self, state: State) -> tuple[Cue, ...]:
        return tuple(narration.victory(state))[:1] if state.winners else standings(state)

    def undone(self, state: State, restored: State) -> tuple[Cue, ...]:
        return tuple(narration.undone(state, restored))

    def take_up(self, state: State) -> tuple[Cue, ...]:
        return tuple(narration.take_up(state))

    def evening(self, state: State) -> Evening:
        return evening.evening_of(state)

    def evening_without(self, notes: Evening, is_named: Callable[[Player | str], bool]) -> Evening:
        return evening.without(notes, is_named)

    def read_deck(self, name_or_path: str) -> tuple[Card, ...]:
        return load_deck(name_or_path, self.locale.code)

    def _attempt(self, state: State, request: Request) -> Attempt:
        return Attempt(state, request, self.vetter, self.read_deck(DEFAULT_DECK))

    def _another_way(self, state: State, request: Request) -> Step[State]:
        """A rematch with one wish of the set-up changed."""
        before = setup_of(state)
        if _too_few(state):
            return Step(state, (Cue("rematch.too_few"), say("other_players")))
        if request.intent == "reset_score":
            past = replace(so_far(state), wins={}, outlasted={}, feats=Feats())
            dealt = self._again(replace(state, past=past), request.chance)
            return replace(dealt, cues=(say("score.reset"), *dealt.cues))
        wish = self.setup_answer(before, request)
        table = table_of(wish.state, self.read_deck)
        no_teams = (wish.state.options.team_size or 1) > 1 and not table.in_teams
        if wish.aside or wish.state is before or no_teams:
            return Step(state, wish.cues, aside=wish.aside)
        table = limits.mirrored(replace(table, past=so_far(state), away=state.away), request.limits)
        dealt = self._again(table, request.chance)
        news = [cue for cue in narration.changes(state, dealt.state) if cue not in wish.cues]
        news += _small_deck(dealt.state) if dealt.state.decks != state.decks else ()
        news += _still_away(dealt.state)
        return replace(dealt, cues=(*wish.cues, *dealt.cues, *news))

    def _again(self, table: State, chance: Random) -> Step[State]:
        """Deal, from the decks as they are now."""
        read = deck_choice.read_again(setup_of(table), self.shelf)
        options = read.state.options
        table = replace(table, deck=deck_of(options, self.read_deck), decks=options.deck)
        dealt = self._deal(table, chance, options.language)
        return replace(dealt, cues=(*read.cues, *dealt.cues))

    def _deal(self, table: State, chance: Random, language: str | None) -> Step[State]:
        language = language or self.locale.code
        spare = load_deck(DEFAULT_DECK, language)
        state = rules.deal(table, lambda cards: chance.sample(cards, len(cards)), spare)
        cues = (narration.restocked(table),) if len(state.deck) > len(table.deck) else ()
        if language == self.locale.code:
            return Step(state, cues)
        return Step(state, (say("deck_language"), *cues), language=language)


def _small_deck(state: State) -> tuple[Cue, ...]:
    if not deck_choice.is_small(state.decks, state.deck, len(state.players)):
        return ()
    return (say("mix.hint", count=narration.count(len(state.deck))),)


def _still_away(state: State) -> tuple[Cue, ...]:
    if state.waiting or not state.away:
        return ()
    return (say("away.noted", name=state.away, one=state.away[0]),)


def _too_few(state: State) -> bool:
    return len([members for members in state.present if members]) < SEATS[0]
