"""Yogi Guru behind the game contract."""

from dataclasses import replace
from random import Random

from voice_host.games.yogi import narration, questions, rules, setup
from voice_host.games.yogi.cards import Card
from voice_host.games.yogi.commands import COMMANDS, Attempt, after_the_win, host_fills, speakers
from voice_host.games.yogi.cues import say
from voice_host.games.yogi.decks.files import load_deck, read_filling_words
from voice_host.games.yogi.enquiries import ENQUIRIES, standings
from voice_host.games.yogi.options import DEFAULT_DECK, Options, prepared, table_of
from voice_host.games.yogi.pile import restocked
from voice_host.games.yogi.state import SEATS, State
from voice_host.games.yogi.view import view
from voice_host.kit import Cue, Game, Request, Setup, Standing, Step
from voice_host.language.locale import Locale


class Yogi(Game[State, Options]):
    name = "yogi"
    rank = 1
    seats = SEATS
    topics = questions.TOPICS
    setup_topics = setup.TOPICS
    commands = (
        "player_out",
        "change_filling",
        "swap_card",
        *ENQUIRIES,
        "limit_cards",
        "allow_cards",
        "join",
        "leave",
    )
    urgent_commands = ("swap_card", "limit_cards")
    setup_commands = setup.COMMANDS
    state_type = State
    options_type = Options

    setup_question = staticmethod(setup.question)
    setup_answer = staticmethod(setup.answer)
    question = staticmethod(questions.question)
    speakers = staticmethod(speakers)
    explain = staticmethod(narration.explanation)
    view = staticmethod(view)

    def __init__(self, locale: Locale) -> None:
        super().__init__(locale)
        self.filling_words = read_filling_words(locale)

    def prepare(self, options: Options, players: int) -> Options:
        return prepared(options, self.read_deck)

    def start(self, setup: Setup[Options], chance: Random) -> Step[State]:
        chosen = table_of(setup, self.read_deck)
        state = _deal(restocked(chosen, self.read_deck(DEFAULT_DECK), shuffle=list), chance)
        news = () if state.deck == chosen.deck else (say("restocked"),)
        return Step(state, (*news, *narration.opening(state, setup.options.spares)))

    def rematch(self, state: State, chance: Random) -> Step[State] | None:
        if len([members for members in state.present if members]) < SEATS[0]:
            return None
        return Step(_deal(replace(state, turn=state.winners[0]), chance), (say("opening.again"),))

    def answer(self, state: State, request: Request) -> Step[State]:
        if request.intent in ENQUIRIES:
            return ENQUIRIES[request.intent](state, request)
        if state.winners:
            return after_the_win(state, request)
        return COMMANDS[request.intent](self._attempt(state, request))

    def unanswered(self, state: State, request: Request) -> Step[State]:
        """Only a blank is ever hurried: the host is blind, so silence never puts anyone out."""
        return host_fills(self._attempt(state, request))

    def standing(self, state: State) -> Standing:
        if state.winners:
            return Standing(state.players, over=True, gone=state.gone)
        return Standing(state.players, state.members(state.focus))

    def recap(self, state: State) -> tuple[Cue, ...]:
        return tuple(narration.finale(state))[:1] if state.winners else standings(state)

    def undone(self, state: State, restored: State) -> tuple[Cue, ...]:
        return tuple(narration.undone(state, restored))

    def read_deck(self, name_or_path: str) -> tuple[Card, ...]:
        return load_deck(name_or_path, self.locale.code)

    def _attempt(self, state: State, request: Request) -> Attempt:
        return Attempt(state, request, self.filling_words, self.read_deck(DEFAULT_DECK))


def _deal(state: State, chance: Random) -> State:
    return rules.deal(state, lambda cards: chance.sample(cards, len(cards)))
