from dataclasses import replace

import pytest

from tests.support.tables import open_table, said, tell
from voice_host.language.names import can_be_said
from voice_host.table.assembly import load_host

LIVE = replace(load_host(), live=True)


def aloud(lines):
    return " ".join(part for line in lines for part in line.parts if isinstance(part, str))


def yogi(players="李明,Ana", host=LIVE, **how):
    return open_table("yogi", players, host=host, no_purple=True, **how)


@pytest.mark.parametrize("name", ["Ana", "Thảo", "Łukasz", "Ka\u02bbiulani", "Ben 2"])
def test_a_name_in_latin_letters_can_be_said(name):
    assert can_be_said(name) and not can_be_said(f"{name} Иванов")


def test_the_sound_is_for_the_voice_and_the_name_for_the_eye():
    table = yogi()
    assert table.report.question == "sound" and "Player 1, I don't" in aloud(table.report.lines)
    tell(table, "Lee Ming")
    foreseen, report = table.preview("draw"), tell(table, "draw")
    assert "Lee Ming" in aloud(report.lines) and "李明" not in aloud(report.lines)
    assert "李明" in said(report) and "Lee Ming" not in str(report.as_json())
    assert foreseen == report.lines


def test_the_player_is_named_by_the_sound():
    assert tell(yogi(), "Lee Ming", "Lee Ming is out", "yes").state["out"] == ["李明"]


@pytest.mark.parametrize(("answer", "sound"), [("Lee Ming", "Lee Ming"), (None, "Player 1")])
def test_it_is_asked_once_even_across_restarts(tmp_path, answer, sound):
    with yogi(folder=tmp_path) as table:
        tell(table, answer)
    with open_table("yakari", "李明,Ana", host=LIVE, folder=tmp_path) as table:
        assert table.report.question == "yakari.roll" and sound in aloud(table.report.lines)


def test_every_way_to_a_seat_leads_to_the_question():
    table = open_table(host=LIVE)
    assert tell(table, "yogi guru", "李明 and Саша").addressee == "李明"
    assert tell(table, "Lee Ming").addressee == "Саша"
    tell(table, "Sasha", "Ana", "let's start", "let's start")
    assert tell(table, "Νίκος wants to play").question == "sound"
    assert tell(table, "Nikos", "call Ana 安娜").question == "sound"


def test_a_script_is_asked_nothing_and_can_tell_the_sound():
    table = yogi(host=load_host())
    assert table.report.question == "yogi.turn" and "Player 1" in aloud(table.report.lines)
    assert "Lee Ming" in aloud(tell(table, "player one is pronounced Lee Ming").lines)


@pytest.mark.parametrize("answer", ["Ana", "小明"])
def test_a_sound_must_be_sayable_and_nobody_elses(answer):
    assert "Player 1" in aloud(tell(yogi(), answer).lines)


def test_a_leaver_is_thanked_by_the_sound():
    report = tell(yogi("李明,Ana,Ben"), "Lee Ming", "Lee Ming has stopped playing")
    assert "Lee Ming" in aloud(report.lines)


def test_telling_the_sound_does_not_change_the_name():
    report = tell(yogi("Siobhan,Ana"), "Siobhan's name is pronounced Shivawn")
    assert report.state["players"] == ["Siobhan", "Ana"] and "Shivawn" in aloud(report.lines)
