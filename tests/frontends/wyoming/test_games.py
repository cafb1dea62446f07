import asyncio
import os
from contextlib import closing
from itertools import islice
from random import Random

import pytest
from wyoming.asr import Transcript

from benchmarks.harness.satellites import Satellite, exchange, rehearse, wyoming_process
from tests.support.lines import says
from tests.support.tables import run
from voice_host.frontends.wyoming import tables
from voice_host.frontends.wyoming.agent import Agent
from voice_host.table.assembly import load_host
from voice_host.table.storage import journal

YOGI = ("Let's play Yogi Guru!", "Ana.", "Ben.", "That's everyone.", "Let's begin.")


def say(port, device, *sentences, language="en"):
    """The last reply."""
    return [asyncio.run(Satellite(port, device, language).say(words)) for words in sentences][-1]


def chat(port, conversation, *sentences):
    events = (Transcript(words, {"conversation_id": conversation}).event() for words in sentences)
    return [asyncio.run(exchange(port, event)) for event in events][-1]


def folders(data_dir):
    return [path for path in (data_dir / "satellites").iterdir() if path.is_dir()]


def test_two_rooms_play_whole_games_at_once(port):
    async def play(game, names):
        satellite = Satellite(port, game)
        for words, report in islice(rehearse(game, names, 1, Random(2)), 1000):
            reply = await satellite.say(words)
            assert (reply.type, reply.data["text"]) == ("handled", " ".join(report.say))
            if report.question == "rematch":
                return report.state["winners"]
        return []

    async def both():
        return await asyncio.gather(
            play("Yogi Guru", ("Ana", "Ben", "Cy")), play("Yakari", ("Mia", "Tom"))
        )

    yogi, yakari = asyncio.run(both())
    assert yogi in (["Ana"], ["Ben"], ["Cy"])
    assert yakari in (["Mia"], ["Tom"])


def test_a_game_is_in_the_language_that_it_was_asked_for_in(port):
    opening = ("Wir spielen Yogi Guru!", "Anna.", "Jonas.", "Das sind alle.", "Los geht's.")
    assert "Karte" in say(port, "Küche", *opening, language="de-DE").data["text"]
    assert "card" in say(port, "den", *YOGI).data["text"]
    assert "Karte ziehen" in say(port, "Küche", "Wer ist dran?", language="en").data["text"]


def test_a_game_survives_a_kill(tmp_path):
    with wyoming_process(tmp_path) as (process, port):
        say(port, "den", *YOGI[:3], "Cy.", *YOGI[3:], "Cy is out.", "Yes.")
        process.kill()
    with wyoming_process(tmp_path) as (process, port):
        assert "Ana" in say(port, "den", "Ben is out.", "Yes.").data["text"]
        assert say(port, "den", "Turn off all the lights downstairs.").type == "not-handled"
    assert process.returncode == 0


@pytest.mark.parametrize("words", ["Turn on the lights.", "Hello!", "Draw a card.", "", "x" * 9999])
def test_outside_a_game_nothing_else_is_handled_or_saved(port, tmp_path, words):
    reply = say(port, "den", words)
    assert reply.type == "not-handled"
    assert folders(tmp_path) == []


def test_after_quitting_nothing_else_is_handled(port):
    assert say(port, "den", *YOGI, "Quit.", "Yes.", "Hello!").type == "not-handled"


def test_after_a_win_nothing_else_is_handled(port):
    say(port, "den", *YOGI, "Ben is out.", "Yes.")
    assert say(port, "den", "Turn off all the lights downstairs.").type == "not-handled"


def is_puzzled(reply):
    keys = ("no_choice", "one_choice", "two_choices", "again")
    return any(says(reply.data["text"], f"puzzled.{key}") for key in keys)


def test_in_a_game_other_words_get_a_hint_that_works(port):
    reply = say(port, "den", *YOGI, "What is the weather like in Paris?")
    assert (reply.type, reply.data["continue_conversation"]) == ("handled", False)
    assert is_puzzled(reply)
    assert not is_puzzled(say(port, "den", reply.data["text"].split('"')[1]))


def test_with_nothing_to_choose_from_the_hint_is_help(port):
    hint = say(port, "den", YOGI[0], "What is the weather going to be like in Paris tomorrow?")
    assert hint.data["text"].split('"')[1] == "help"
    assert not is_puzzled(say(port, "den", "help"))


def test_digits_and_capitals_are_understood(port):
    reply = say(port, "den", "LET'S PLAY YAKARI!", "Mia, Tom.", "That\u2019s all.", "2 pieces.")
    assert says(reply.data["text"], "yakari.pieces.2")


def test_a_question_invites_an_answer_without_a_wake_word(port):
    assert say(port, "den", *YOGI, "Ben is out.").data["continue_conversation"] is True


def test_with_no_device_the_conversation_is_the_table(port):
    assert chat(port, "one", YOGI[0], "Ana.").type == "handled"
    assert chat(port, "two", "Ana.").type == "not-handled"


def test_any_id_gets_its_own_folder_among_the_satellites(port, tmp_path):
    ids = ["../../up", "a/b", "A/B", ".", "\0", "Küche" * 200, 7]
    for device in ids:
        say(port, device, YOGI[0])
    assert len(folders(tmp_path)) == len(ids)
    assert [path.name for path in tmp_path.iterdir()] == ["satellites"]


def test_abandoned_chats_never_take_a_satellites_table(port, tmp_path):
    say(port, "den", *YOGI, "Ben is in a wheelchair.", "Ben is out.", "Yes.", "No.")
    [den] = folders(tmp_path)
    os.utime(den / "table.journal", (0, 0))
    saved = (den / "table.journal").read_bytes()
    for number in range(tables.MAX_CHATS + 5):
        assert chat(port, f"chat {number}", YOGI[0]).type == "handled"
    assert (den / "table.journal").read_bytes() == saved
    assert len(folders(tmp_path)) == tables.MAX_CHATS + 1


def test_chats_with_games_keep_no_satellite_out(port, monkeypatch):
    monkeypatch.setattr(tables, "MAX_CHATS", 1)
    monkeypatch.setattr(tables, "MAX_DEVICES", 1)
    chat(port, "playing", *YOGI)
    assert say(port, "den", YOGI[0]).type == "handled"


def test_at_the_limit_no_device_makes_room_for_another(port, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(tables, "MAX_DEVICES", 1)
    say(port, "den", *YOGI, "Ben is out.", "Yes.", "No.")
    [den] = folders(tmp_path)
    os.utime(den / "table.journal", (0, 0))
    assert say(port, "new", YOGI[0]).type == "not-handled"
    assert folders(tmp_path) == [den]
    assert "delete the folders" in caplog.text
    assert chat(port, "typed", YOGI[0]).type == "handled"


def test_after_a_restart_a_chat_still_makes_way_and_a_satellite_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_CHATS", 1)
    for newcomer in ("satellite_id den", "", "conversation_id old", "conversation_id new"):
        with closing(Agent(tmp_path)) as agent:
            asyncio.run(agent.answer(newcomer, YOGI[0]))
    kept = sorted(folder.name[:-16] for folder in folders(tmp_path))
    assert kept == ["", "conversation-id-new-", "satellite-id-den-"]


def test_at_the_limit_a_chat_with_no_game_makes_room(port, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_CHATS", 2)
    chat(port, "playing", *YOGI)
    chat(port, "idle", YOGI[0])
    assert chat(port, "new", YOGI[0]).type == "handled"
    assert chat(port, "playing", "Whose turn is it?").type == "handled"
    assert len(folders(tmp_path)) == 2


def test_at_the_limit_a_chats_game_makes_room_only_once_it_is_old(port, tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_CHATS", 1)
    chat(port, "playing", *YOGI)
    assert says(chat(port, "new", YOGI[0]).data["text"], "wyoming.full")
    os.utime(folders(tmp_path)[0] / "table.journal", (0, 0))
    assert chat(port, "new", YOGI[0]).type == "handled"


def test_at_the_limit_the_save_of_an_uninstalled_game_is_not_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_CHATS", 1)
    path = tmp_path / "satellites/conversation-id-old/table.journal"
    path.parent.mkdir(parents=True)
    journal.rewrite(path, [{"seed": 1, "mode": "playing", "game": "chess", "names": {}}])
    saved = path.read_bytes()
    satellites = tables.Tables(tmp_path, load_host(always_on=True), seed=1)
    with closing(satellites), pytest.raises(tables.Full), satellites.use("conversation_id new"):
        pass
    assert path.read_bytes() == saved


def test_a_newer_saved_game_is_refused_untouched_at_its_own_table_only(tmp_path):
    with wyoming_process(tmp_path) as (_, port):
        say(port, "den", YOGI[0])
    journal = folders(tmp_path)[0] / "table.journal"
    journal.write_text('{"version": 99}\n')
    with wyoming_process(tmp_path) as (process, port):
        assert say(port, "den", YOGI[0]).type == "not-handled"
        assert say(port, "hall", YOGI[0]).type == "handled"
        assert "newer" in process.stderr.readline()
    assert journal.read_text() == '{"version": 99}\n'


def test_a_second_server_on_one_folder_is_refused(port, tmp_path):
    result = run("wyoming", "--uri", "tcp://127.0.0.1:0", "--data-dir", tmp_path)
    assert result.returncode == 1
    assert b"already using" in result.stderr
