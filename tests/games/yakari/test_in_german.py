import re
from pathlib import Path
from random import Random

import pytest

from benchmarks import wordings
from tests.games.yakari.test_toddler import FOR_TODDLERS, TODDLERS
from tests.support.tables import said, tell
from tests.support.yakari import position, table, table_at
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.events import Heard
from voice_host.games.yakari import cues
from voice_host.kit import Names
from voice_host.language.meaning import Meaning
from voice_host.table.assembly import load_host
from voice_host.table.installed import game_folder, installed_games

HOST = load_host(language="de")
LINES = {
    key.removeprefix("yakari."): line.first + line.then
    for key, line in HOST.locale.phrasebook.wordings.items()
    if key.startswith("yakari.")
}
# Each is model-labelled as known at three, if only from a nursery rhyme.
KNOWN = set((Path(__file__).parents[2] / "samples/toddler-words-de.txt").read_text().split())


def at(**ways):
    return table_at(position(**ways), host=HOST)


@pytest.mark.parametrize(
    ("ways", "words", "expected"),
    [
        ({"Mia": [1]}, "Sonne", " zur nächsten Sonne."),
        ({"Mia": [2]}, "Kreis", " zum nächsten Kreis."),
        ({"Mia": [1, 8]}, "Viereck", " von der Sonne zum nächsten Viereck."),
        ({"Mia": [2, 8]}, "Welle", " mit deiner vorderen Figur zur nächsten Welle."),
        ({"Mia": [22]}, "Kreis", " ins rote Haus, auf den Kreis!"),
        ({"Mia": [1], "Tom": [5]}, "Viereck", " von diesem Viereck zurück zum Start."),
        ({"Mia": [23], "pieces": 1}, "Viereck", " ein Kreis, eine Sonne, eine Welle oder eine"),
        ({"Mia": [8]}, "wo bin ich", "eine Figur auf der Sonne nach dem blauen Yakari"),
        (TODDLERS, "Sonne", "Mia, eine Sonne! Hüpf mit deinem Pony zur ersten Sonne."),
        (TODDLERS, "Yakari", "Mia, Yakari! Hüpf mit deinem Pony zum ersten Yakari."),
        ({**TODDLERS, "Tom": [13]}, "wo ist Toms Hase", "Der gelbe Hase steht auf dem Kreis"),
    ],
)
def test_a_move_is_told_in_the_right_case_and_gender(ways, words, expected):
    assert expected in said(tell(at(**{"real_die": True, "ask": False, **ways}), words))


def test_a_doubtful_picture_is_asked_about_in_the_right_gender():
    doubtful = Heard("Kreis", Meaning("symbol", {"symbol": "circle"}), sure=False)
    assert "ist es ein Kreis?" in said(at(real_die=True, ask=False).handle(doubtful))


@pytest.mark.parametrize(
    ("colour", "expected"), [("green", "grünen"), ("orange", "orangen"), ("purple", "lila")]
)
def test_a_colour_takes_an_ending_if_it_can(colour, expected):

    place = cues.say("space.entry", colour=cues.colour(colour))
    told = HOST.locale.phrasebook.text(
        cues.say("rival.undone", place=place), Names({}, HOST.locale.syntax)
    )
    assert told == f"Yakari geht zurück auf den {expected} Yakari."


def test_a_toddler_hears_only_known_words():
    heard = " ".join(" ".join(LINES[key]) for key in LINES if re.fullmatch(FOR_TODDLERS, key))
    words = set(re.findall(r"[\w']+", re.sub(r"\{.*?\}|\[\w+\]", " ", heard.lower())))
    assert len(words) > 200
    assert words - KNOWN == set()


def test_no_line_has_fewer_wordings_than_in_english():
    english = load_host().locale.phrasebook.wordings
    for key, lines in LINES.items():
        assert len(set(lines)) >= len({*english[f"yakari.{key}"].then}), key


@pytest.mark.parametrize("way", [{"preset": "little"}, {"preset": "toddler"}, {"die": "real"}])
def test_turns_are_no_longer_than_in_english(way):
    def words(host):
        here, chance = table(host=host, **way), Random(1)
        replies = (tell(here, chance.choice(here.report.choices)) for _ in range(16))
        return sum(len(said(reply).split()) for reply in replies)

    assert words(HOST) <= words(load_host())


def test_whatever_a_line_suggests_or_the_stage_sends_is_understood():
    game = HOST.games["yakari"]
    topics = [topic.id for topic in (*game.topics, *game.setup_topics)]
    stage = (game_folder(installed_games()["yakari"]) / "de/stage.js").read_text()
    sent = re.findall(r'(?:sentence|ofRival): (?:\(name\) => `|")(.*?)["`]', stage)
    assert len(sent) == 11
    for key, lines in {**LINES, "stage": [f'"{sentence}"' for sentence in sent]}.items():
        own = [topic for topic in topics if f"yakari.{key}" == f"{topic}.help"]
        expected = [expectation_for(HOST, topic, ("Mia", "Tom")) for topic in own or topics]
        for phrase in re.findall('"(.*?)"', re.sub(r"\$?\{\w+\}", "Mia", " ".join(lines))):
            assert any(HOST.locale.understand(phrase, e, near=False) for e in expected), phrase


def test_families_are_understood_and_their_talk_plays_for_nobody():
    said = wordings.read(Path(wordings.__file__).parent / "said/de/yakari.tsv", "de")
    verdicts = wordings.Verdict
    right = (verdicts.UNDERSTOOD, verdicts.ASKED, verdicts.IGNORED, verdicts.ANSWERED)
    assert len(said) > 300
    assert [one.words for one, verdict in wordings.measure(said) if verdict not in right] == []
