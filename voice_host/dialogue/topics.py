"""The manager's own questions, and the commands that go with each phase of an evening."""

from dataclasses import replace

from voice_host.dialogue.questions import CONFIRM, OPEN, PASSING, Patience, Topic
from voice_host.language.meaning import UNWELL, FreeSpeech

CANCEL = "cancel"  # expected exactly while a side question is open
ONE_REASK = Patience(wait=12, reasks=1)
NAME = FreeSpeech("give_name", "name")

RESTING = Topic("resting", ("start_game", "greet"), OPEN)
OFFER = Topic("offer", ("yes", "no", "resume"), ONE_REASK)
GAME = Topic("lobby.game", ("choose_game", "start_game"))
SAME = Topic("lobby.same", ("yes", "no", "same_players", "begin"), ONE_REASK)
PLAYER = Topic(
    "lobby.name", ("give_name", "everyone_named", "begin", "no", "correct_name"), ONE_REASK, NAME
)
FIRST = Topic("lobby.first", ("name_player", "dont_know", "begin"), Patience(wait=10, reasks=1))
READY = Topic("lobby.ready", ("yes", "begin", "name_player"), FIRST.patience)  # one player
PAUSED = Topic("paused", ("resume", "back_again"), OPEN)
REMATCH = Topic("rematch", ("yes", "no", "rematch", "had_enough"), Patience(wait=20, reasks=1))
WHOSE_NAME = Topic("rename.who", ("name_player",))
NEW_NAME = Topic("rename.name", ("give_name",), free=NAME)
NEWCOMER = Topic("newcomer", ("give_name",), ONE_REASK, NAME)
LEAVER = Topic("leaver", ("name_player",), lines="who")  # between games
CHECK = replace(CONFIRM, patience=PASSING)
# "Never mind" also fits `no`, which here would mean that somebody is unwell.
ALL_RIGHT = replace(CHECK, answers=("all_right", CANCEL, *CHECK.answers))
SOUND = Topic("sound", ("give_name",), ONE_REASK, NAME)
NICKNAME = replace(CONFIRM, answers=(*CONFIRM.answers, "give_name"), free=NAME)


def who(game: str) -> Topic:
    """Who said "I"? Programs know the question under the game's name."""
    return Topic(f"{game}.who", ("name_player",), lines="who")


IN_SETUP = (SAME, PLAYER, FIRST)
ASIDES = (CONFIRM, WHOSE_NAME, NEW_NAME, NEWCOMER, SOUND)

WHERE_SCREEN = "where_screen"
SWITCH_LANGUAGE = "switch_language"  # only between games
COMING_AND_GOING = ("join", "leave")
# "Pronounce" comes first, since "Ben's name is pronounced Ban" would also fit "rename".
NAMING = ("pronounce", "rename")
# These could answer almost any question, so they never get past a side question.
AMBIGUOUS_ANSWERS = ("yes", "no", "dont_know", "name_player", "give_name", "correct_name")
LEVELS = ("louder", "quieter", "slower", "faster")
EVEN_AT_REST = (UNWELL, "old_game", "forget")
ALWAYS = (
    *("repeat", "undo", "pause", "resume", "whose_turn", "help", *LEVELS, "quit", "start_game"),
    *EVEN_AT_REST,
)
LIST_GAMES = "list_games"
BEFORE_A_GAME = (LIST_GAMES, "explain_choices")
WITH_A_GAME = ("explain_rules", "skip", *NAMING)
