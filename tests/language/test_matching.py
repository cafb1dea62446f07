import pytest

from tests.support.locale import EN
from voice_host.dialogue.agenda import expectation_for
from voice_host.hearing.own_intents import load_intents
from voice_host.language.meaning import Expectation, Meaning
from voice_host.system.errors import BadInput
from voice_host.table.assembly import load_host

PLAYERS = ("Ana", "Ben", "Cy", "Zoë", "Mary Jane")
TYPED_AND_HEARD = pytest.mark.parametrize("near", [True, False], ids=["typed", "heard"])


def understood(text, question="yogi.turn", **how):
    return EN.understand(text, expectation_for(load_host(), question, PLAYERS), **how)


@pytest.mark.parametrize(
    "text",
    [
        "draw a card",
        "next card",
        "draw",
        "Draw a card!",
        "Could you please draw a card?",
        "can I have a card",
        "um, okay, draw a card please",
        "draw draw draw",
        "draw a, uh, draw a card",
        "from the left pile",
        "lets draw a card",
        "draw a crad",
        "that was so funny ha ha okay draw a card",
        "My arm is killing me. Draw a card.",
        "draw a flipping card",
        "Ana, draw a card",
        "draw a card, mate",
        "next card again, yeah",
        "pause, no wait, draw",
    ],
)
def test_a_request_for_a_card(text):
    assert understood(text) == Meaning("draw_card")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "don't draw a card",
        "do not draw a card",
        "did you draw a card?",
        "I drew a card",
        "she draws a card",
        "you have to say draw a card",
        "you just say okay draw a card",
        "draw a car",
        "it was a draw",
        "Ben is not out",
        "I'm not out",
        "Ben is nearly out",
        "is Ben out?",
        "Dave is out",
        "don't pause the game",
        "who wants to play",
        "nobody wants to play",
        "yes",
        "draw a card " * 100,
    ],
)
def test_talk_that_is_no_command(text):
    assert understood(text) is None


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("Ben is out", "player_out", {"player": "Ben"}),
        ("Ben\u2019s out", "player_out", {"player": "Ben"}),
        ("bens out", "player_out", {"player": "Ben"}),
        ("Anna is out", "player_out", {"player": "Ana"}),
        ("Sy is out", "player_out", {"player": "Cy"}),
        ("zoe is out", "player_out", {"player": "Zoë"}),
        ("Mary Jane is out", "player_out", {"player": "Mary Jane"}),
        ("Ana, Ben and Cy are out", "player_out", {"players": ["Ana", "Ben", "Cy"]}),
        ("im out", "player_out", {}),
        ("What was Ben's 2nd card?", "read_card", {"player": "Ben", "number": 2}),
        ("Ben cannot use his left arm", "limit_cards", {"player": "Ben", "limit": "left arm"}),
        ("tom wants to play", "join", {"name": "Tom"}),
        ("it's Bea, not Ben", "rename", {"player": "Ben", "name": "Bea"}),
    ],
)
def test_slots(text, intent, slots):
    assert understood(text) == Meaning(intent, slots)


def test_a_slip_can_be_held_against_a_sentence():
    assert understood("draw a crad", near=False) is None


@pytest.mark.parametrize(
    ("text", "intent"),
    [("correct", "yes"), ("incorrect", "no"), ("no no no", "no"), ("Yes, I am.", "yes")],
)
def test_yes_and_no(text, intent):
    assert understood(text, "confirm") == Meaning(intent)


def test_not_knowing_is_not_a_no():
    assert understood("I do not know", "confirm") is None


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("my name is dan", {"name": "Dan"}),
        ("Hi, I'm Will.", {"name": "Will"}),
        ("Anna", {"name": "Anna"}),
        ("D, A, N.", {"name": "Dan"}),
        ("Dan, Eve and Flo", {"names": ["Dan", "Eve", "Flo"]}),
        ("{Dan}", {"name": "{Dan}"}),
        ("An", {"name": "An"}),
        ("mary jane watson", {"name": "Mary Jane Watson"}),
        ("Dan, Ho and Drew", {"names": ["Dan", "Ho", "Drew"]}),
        ("we are Dan and Eve", {"names": ["Dan", "Eve"]}),
        ("my name is So", {"name": "So"}),
        ("my name is Skip", {"name": "Skip"}),
        ("Ben two", {"name": "Ben 2"}),
        ("Dan, Sleepy, Eve", {"names": ["Dan", "Sleepy", "Eve"]}),
        ("call me sleepy", {"name": "Sleepy"}),
        ("I'm Young", {"name": "Young"}),
        ("Dan+Eve", {"names": ["Dan", "Eve"]}),
        ("C++", {"name": "C plus plus"}),
    ],
)
def test_names(text, slots):
    assert understood(text, "lobby.name") == Meaning("give_name", slots)


@pytest.mark.parametrize(
    "name",
    [
        *("Drew", "Can", "Sun", "Green", "So-yeon", "O'Brien", "Thảo", "李明", "प्रिया", "R2D2"),
        *("Mary Jane Watson", "Nancy Drew", "An Nguyen", "Juan de la Cruz", "Ivan the Terrible"),
        *("Mr. T", "Dr. Who", "J.R. Ewing", "Mary J. Blige", "Ben 2"),
    ],
)
@TYPED_AND_HEARD
def test_any_real_name_is_taken_as_it_is(name, near):
    assert understood(name, "lobby.name", near=near) == Meaning("give_name", {"name": name})
    joining = understood(f"Okay {name} wants to play", near=near)
    assert joining == Meaning("join", {"name": name})


@pytest.mark.parametrize(
    "text",
    [
        *("um", "what a nice day", "ha ha", "hang on", "x" * 41, "Wait", "What?", "You", "Hello"),
        *("3", "three", "4 players", "we are hungry", "Bring beer mats"),
        *("I'm cold", "i am tired", "she's late"),
        *("Remove Bne", "kick dave", "roll", "Roll the die", "Yogi Guru"),
    ],
)
@TYPED_AND_HEARD
def test_what_is_no_name(text, near):
    assert understood(text, "lobby.name", near=near) is None


@pytest.mark.parametrize(
    ("text", "intent"),
    [("we are beginners", "beginners"), ("no teams", "make_teams")],
)
@TYPED_AND_HEARD
def test_an_option_is_no_name(text, intent, near):
    assert understood(text, "lobby.name", near=near).intent == intent
    assert understood(text, "rename.name", near=near) is None


@TYPED_AND_HEARD
def test_a_command_is_no_name(near):
    assert understood("Start over", "lobby.name", near=near) == Meaning("start_game")


@pytest.mark.parametrize(
    ("said", "player"),
    [("Ben two", "Ben 2"), ("Ben 2", "Ben 2"), ("Ben", "Ben"), ("mister T", "Mr. T")],
)
def test_a_player_is_named_as_the_name_is_spoken(said, player):
    expected = expectation_for(load_host(), "yogi.turn", ("Ben", "Ben 2", "Mr. T"))
    assert EN.understand(f"okay, {said} is out", expected).slots == {"player": player}


@pytest.mark.parametrize(
    ("said", "guessed"), [("Anna", ()), ("Sy", ()), ("Benn", ()), ("Bin", ("Ben",))]
)
def test_a_name_that_sounds_different_is_only_a_guess(said, guessed):
    assert understood(f"{said} is out").guessed == guessed


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Your knee.", "your knee"),
        ("um, on your left knee", "on your left knee"),
        ("right knee", "right knee"),
        ("how about the underside of your chair?", "the underside of your chair"),
        ("on your, on your knee", "on your knee"),
        ("your knee, mate", "your knee"),
        ("Let me think. My nose!", "my nose"),
        ("the person who is laughing", "the person who is laughing"),
        ("your knee, no wait, your elbow", "your elbow"),
        ("okay so someone else's shoulder", "someone else's shoulder"),
        ("the chair you are sitting on", "the chair you are sitting on"),
        ("that lamp over there", "that lamp"),
        ("a rubber duck", "a rubber duck"),
        ("Ana, your nose", "your nose"),
        ("your ear, no, your chin", "your chin"),
        ("the neighbour on your right", "the neighbour on your right"),
        ("a {big} <b>banana</b>", "a {big} <b>banana</b>"),
    ],
)
def test_fillings(text, phrase):
    assert understood(text, "yogi.blank") == Meaning("fill_blank", {"phrase": phrase})


@pytest.mark.parametrize(
    "text",
    [
        "let me think",
        "ha ha ha",
        "hmm",
        "good luck",
        "come on Ana",
        "oh my god",
        "that's a good one",
        "the weather is nice",
        "the pizza's here",
        "the joke's on me",
        "the choice belongs to me",
        "oh boy",
        "ummm",
        "Ben, nothing gross",
        "everyone is laughing",
        "Ben can",
        "can Ben choose",
        "Ben you rascal",
        "Ben, where is the wine?",
        "the",
    ],
)
@TYPED_AND_HEARD
def test_what_is_no_filling(text, near):
    assert understood(text, "yogi.blank", near=near) is None


@pytest.mark.parametrize(
    "text",
    [
        "your uncle",
        "my niece",
        "your soldier",
        "Ken's head",
        "Winnie the Pooh",
        "Doctor Who",
        "Mr. Bean",
        "Tom & Jerry",
        "Bora Bora",
        "big red ball",
        "the beer can",
        "a can of beans",
        "a bread roll",
        "a new gate",
        "everyone",
        "each other",
        "behind you",
        "the person next to me",
        "the plant behind her",
        "the nose of my friend",
        "higher than her head",
        "Ben when he's drunk",
        "whatever Ben is holding",
        "a man who has lost his keys",
    ],
)
@TYPED_AND_HEARD
def test_a_filling_keeps_its_words(text, near):
    assert understood(text, "yogi.blank", near=near) == Meaning("fill_blank", {"phrase": text})


def test_only_a_heard_name_is_respelled_as_the_players():
    typed, heard = (understood("Anna's head", "yogi.blank", near=near) for near in (True, False))
    assert (typed.slots["phrase"], heard.slots["phrase"]) == ("Anna's head", "Ana's head")


def test_a_long_bare_phrase_is_a_filling_only_when_typed():
    text = "big fluffy pink unicorn slippers"
    assert understood(text, "yogi.blank").slots == {"phrase": text}
    assert understood(text, "yogi.blank", near=False) is None


@pytest.mark.parametrize(("text", "intent"), [("pause", "pause"), ("draw a card", "draw_card")])
def test_a_command_is_never_a_filling(text, intent):
    assert understood(text, "yogi.blank") == Meaning(intent)


def test_any_hassil_file(tmp_path):
    path = tmp_path / "tea.yaml"
    path.write_text(
        "lists: {cups: {range: {from: 1, to: 9}}}\n"
        "intents: {tea: {data: [{sentences: ['{cups} cup[s] of tea']}]}}"
    )
    meaning = load_intents(EN, path).understand("three cups of tea please", Expectation(("tea",)))
    assert meaning == Meaning("tea", {"cups": 3})


@pytest.mark.parametrize(
    "content", ["", "- a", "lists: {}", "intents: {a: {data: [{sentences: ['(a']}]}}"]
)
def test_a_file_that_is_not_hassil(tmp_path, content):
    (tmp_path / "bad.yaml").write_text(content)
    with pytest.raises(BadInput, match="not a hassil intents file"):
        load_intents(EN, tmp_path / "bad.yaml")


def test_on_and_off_are_words_in_a_hassil_file(tmp_path):
    path = tmp_path / "lamp.yaml"
    path.write_text(
        "lists: {state: {values: [on, off]}}\n"
        "intents: {on: {data: [{sentences: ['lamp {state}']}]}}"
    )
    meaning = load_intents(EN, path).understand("lamp off", Expectation(("on",)))
    assert meaning == Meaning("on", {"state": "off"})
