"""Playing by taps and typed words."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support.scenes import SPREAD_OUT
from tests.support.screen import PHONE, Hosted, hosting, tap, write
from tests.support.tables import open_table
from voice_host.frontends.loop import Loop
from voice_host.frontends.screen import serve_screen
from voice_host.language.speech import Line


def deck(tmp_path, *rows):
    (path := tmp_path / "deck.csv").write_text("\n".join(["colour,text", *rows]))
    return [str(path)]


def test_yogi_is_played_from_the_lobby_to_a_win_without_a_word_spoken(host, visit):
    hosted = host()
    page = visit(hosted)
    tap(page, "let's play Yogi Guru")
    expect(page.get_by_role("textbox")).to_have_attribute("placeholder", "Type a name")
    write(page, "Ana")
    write(page, "Ben")
    expect(page.locator(".lobby li")).to_have_text(["Ana", "Ben"])
    while not hosted.report.state:
        latest = page.locator(".latest").get_attribute("data-key")
        tap(page, hosted.report.choices[0])
        expect(page.locator(".latest")).not_to_have_attribute("data-key", latest)
    tap(page, "draw a card")
    page.wait_for_selector(".current .card")
    card = hosted.report.state["latest"] or hosted.report.state["pending"]
    expect(page.locator(f".current .card.{card['colour']}")).to_contain_text(card["text"][:15])
    tap(page, "Ben is out?")
    tap(page, "yes")
    expect(page.locator(".notice")).to_have_text("Ana wins!")
    expect(page.locator(".roster s")).to_have_text(["Ben"])


def test_a_blank_is_filled_by_typing_and_markup_stays_text(host, visit, tmp_path):
    card = "purple,&lt;b&gt;A&lt;/b&gt; hand on ___"
    hosted = host("yogi", "Ana,<i>Ben</i>,Cy", deck=deck(tmp_path, card))
    page = visit(hosted)
    hosted.say("draw a card")
    expect(page.locator(".card")).to_contain_text("Cy fills the blank")
    write(page, "your <u>knee</u>")
    expect(page.locator(".seat").first).to_contain_text("<b>A</b> hand on your <u>knee</u>")
    expect(page.locator(".seat h2")).to_have_text(["Ana", "<i>Ben</i>", "Cy"])
    assert page.locator("main b, i, u").count() == 0


def test_a_team_gives_a_card_from_its_hand(host, visit):
    hosted = host("yogi", teams="Ana+Ben,Cy+Di,Eve+Flo", variant="sadistic", no_purple=True)
    second = hosted.report.state["hands"]["Ana+Ben"][1]["text"]
    page = visit(hosted)
    page.locator(".hand .card").nth(1).click()
    tap(page, "give the second card to Eve")
    expect(page.locator(".seat", has_text="Team Eve")).to_contain_text(second)


def test_yakari_is_shown_to_the_end_with_every_piece_in_its_place(host, visit):
    hosted = host("yakari", "Mia,Tom", preset="little")
    page = visit(hosted)
    page.locator(".die .face:not([aria-disabled=true])").click()
    expect(page.locator(".die img")).to_be_visible()
    hosted.play_until(lambda report: report.state["winners"])
    state = hosted.report.state
    places = [str(place) for pieces in state["pieces"].values() for place in pieces]
    expect(page.locator(".rider", has_text="Winner")).to_contain_text(state["winners"][0])
    shown = page.locator(".piece").evaluate_all("all => all.map(piece => piece.dataset.place)")
    assert sorted(shown) == sorted(places)


def test_a_piece_hops_over_each_space_on_its_way(host, visit):
    hosted = host("yakari", "Mia,Tom", die="real", pieces=1)
    hosted.say("yakari")
    page = visit(hosted)
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (frames, options) {
            if (this.matches(".piece")) window.frames_ = frames.map((frame) => frame.transform);
            return animate.call(this, frames, options);
          };
        }"""
    )
    tap(page, "wave")
    page.wait_for_selector(".piece[data-place='3']")
    landings = page.evaluate("window.frames_")[::2]
    across = [float(re.search(r"[\d.]+", landing)[0]) for landing in landings]
    assert len(across) == 4
    assert across == sorted(set(across))


@pytest.mark.parametrize(
    ("target", "after"), [(0, [12, 1, "start"]), (1, [7, 6, "start"]), (2, [7, 1, 0])]
)
def test_a_child_chooses_a_piece_by_touching_it(host, visit, target, after):
    hosted = host("yakari", "Mia,Tom", die="real", pieces=3)
    for words in ("yakari", "yakari", "the front one", "circle", *["sun"] * 3, "yakari"):
        hosted.say(words)
    for words in ("a new one", "circle", "the back one", *["sun"] * 3, "yakari"):
        hosted.say(words)
    assert hosted.report.state["pieces"]["Mia"] == [7, 1, "start"]
    page = visit(hosted)
    page.locator(".target[aria-disabled=false]").nth(target).click()
    expect(page.locator(".target")).to_have_count(0)
    assert hosted.report.state["pieces"]["Mia"] == after


def test_a_game_that_the_page_does_not_know_gets_captions_and_buttons(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    lines = (Line(("Heads or tails?",)),)
    report = replace(hosted.report, state={"game": "coin"}, lines=lines, choices=("heads",))
    hosted.loop._publish(report)
    expect(page.locator(".latest")).to_contain_text("Heads or tails?")
    tap(page, "heads")
    expect(page.get_by_role("log")).to_contain_text("heads")


def test_the_keyboard_keeps_its_place_from_turn_to_turn(host, visit):
    page = visit(host("yogi", "Ana,Ben", no_purple=True))
    page.get_by_role("log").focus()
    page.keyboard.press("Tab")
    for cards in (1, 2):
        expect(page.locator("#choices :focus")).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".seat li")).to_have_count(cards)


def test_the_badge_tells_whether_the_host_is_listening(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    expect(page.get_by_role("status")).to_have_text("Not listening")
    hosted.loop.listening = True
    expect(page.get_by_role("status")).to_have_text("Listening")
    tap(page, "Pause")
    expect(page.get_by_role("status")).to_have_text("Paused")


def test_two_screens_stay_in_step_and_return_after_a_restart(visit):
    table = open_table("yogi", "Ana,Ben", no_purple=True)
    with hosting(table) as first:
        pages = [visit(first), visit(first, PHONE)]
        tap(pages[1], "draw a card")
        expect(pages[0].locator(".seat li")).to_have_count(1)
    expect(pages[0].get_by_role("status")).to_have_text("Reconnecting")
    with hosting(table, str(first.port)) as second:
        second.say("draw a card")
        for page in pages:
            expect(page.locator(".seat li")).to_have_count(2)


def test_the_next_games_players_replace_the_last_games_winner(host, visit):
    hosted = host("yogi", "Ana,Ben")
    hosted.say("Ben is out", "yes")
    page = visit(hosted)
    expect(page.locator("#banner")).to_have_text("Ana wins!")
    hosted.say("no")
    hosted.say("let's play Yakari", "no", "Mia", "Tom")
    expect(page.locator(".lobby li")).to_have_text(["Mia", "Tom"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Yakari")
    expect(page.locator("#banner")).to_be_empty()


def test_the_race_is_shown_to_its_end_after_the_winner_has_left(host, visit):
    hosted = host("yakari", "Mia,Tom", preset="little", pieces=1)
    hosted.play_until(lambda report: report.state["winners"])
    page = visit(hosted)
    page.emulate_media(reduced_motion="no-preference")
    hosted.say(f"{hosted.report.state['winners'][0]} is leaving")
    expect(page.locator("#banner")).to_be_empty()
    hosted.play_until(lambda report: report.question == "rematch")
    expect(page.locator(".piece[data-place^=finish]")).to_have_count(2)
    expect(page.locator("#banner")).to_have_text("Everyone is home!")


def yogi_before_the_win(host):
    hosted = host("yogi", "Ana,Ben")
    hosted.say("Ben is out")
    return hosted, "yes"


def yakari_before_the_win(host):
    hosted = host("yakari", "Mia,Tom", pieces=1, die="real")
    hosted.say(*["yakari"] * 4, "square", *["sun"] * 3)
    return hosted, "circle"


@pytest.mark.parametrize(
    ("scene", "size"), [(yogi_before_the_win, PHONE), (yakari_before_the_win, (1280, 720))]
)
def test_a_finger_or_a_key_that_goes_on_after_the_win_starts_no_rematch(host, visit, scene, size):
    hosted, winning = scene(host)
    page = visit(hosted, size)
    box = page.get_by_role("button", name=winning, exact=True).bounding_box()
    tap(page, winning)
    page.wait_for_selector("[data-question=rematch] [aria-disabled=false]")
    page.keyboard.press("Enter")
    for y in (box["y"] + 2, box["y"] + box["height"] - 2):
        page.mouse.click(box["x"] + box["width"] / 2, y)
    write(page, "whose turn is it")
    assert hosted.report.question == "rematch"
    expect(page.locator("#banner")).to_contain_text("wins!")


def test_with_the_box_taps_record_each_piece_and_end_the_race(host, visit):
    hosted = host("yakari", "Mia,Tom", board="untracked", die="real", pieces=1)
    page = visit(hosted, PHONE)
    hosted.say("yakari", "sun", "yakari")
    assert page.locator(".board").count() == 0
    tap(page, "Tom's piece")
    tap(page, "It was sent back")
    expect(page.get_by_role("button", name="Tom's piece")).to_have_count(0)
    tap(page, "Mia's piece")
    tap(page, "It got home")
    expect(page.locator("#banner")).to_have_text("Mia wins!")
    assert hosted.report.state["pieces"] == {"Mia": ["finish"], "Tom": ["start"]}


def test_three_pieces_on_one_symbol_have_a_picture_each_and_answer_to_the_keyboard(host, visit):
    hosted = host("yakari", "Mia,Tom", die="real")
    hosted.say(*SPREAD_OUT)
    assert hosted.report.state["pieces"]["Mia"] == [18, 6, 0, "start"]
    page = visit(hosted)
    expect(page.locator("#choices [aria-disabled=false]")).to_have_count(3)
    dots = "all => all.map(disc => disc.children.length - 1)"
    assert page.locator("#choices .pips").evaluate_all(dots) == [1, 2, 3]
    assert page.locator(".board .pips").evaluate_all(dots) == [1, 2, 3]
    page.get_by_role("log").focus()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector(".piece[data-place='1']")
    assert hosted.report.state["pieces"]["Mia"] == [18, 6, 1, "start"]


def test_with_the_box_the_stage_names_the_player_whom_the_host_asks(host, visit):
    hosted = host("yogi", "Ana,Ben,Cy", deck=["box"])
    page = visit(hosted)
    for words, player in (("draw a card", "Ana"), ("green card", "Ben")):
        tap(page, words)
        expect(page.locator(".heard").last).to_contain_text(words)
        assert hosted.report.addressee == player
        expect(page.locator(".notice h2")).to_contain_text(player)
        expect(page.locator(".seat[aria-current] h2")).to_have_text(player)


def test_a_toddler_alone_races_yakari_and_keeps_her_animal_when_others_come(host, visit):
    hosted = host("yakari", "Mia", preset="toddler", colours=["yellow"])
    page = visit(hosted, PHONE)
    expect(page.locator(".rider h2")).to_have_text(["Mia", "Yakari"])
    tap(page, "roll")
    expect(page.locator(".die img")).to_be_visible()
    animal = page.locator(".rider image").first.get_attribute("href")
    assert animal == f"art/{hosted.report.state['animals']['Mia']}.svg"
    hosted.say("Tom and Zoe want to play")
    expect(page.locator(".piece")).to_have_count(3)
    assert page.locator(".rider image").first.get_attribute("href") == animal


def test_the_meter_can_be_reached_while_the_host_still_waits_for_a_microphone(visit, tmp_path):
    loop = Loop(open_table())
    with serve_screen(loop, "0", tmp_path) as link:
        page = visit(Hosted(loop, link, tmp_path), until="[data-status=starting]")
        tap(page, "More")
        tap(page, "For grown-ups")
        expect(page.get_by_role("dialog")).to_contain_text("no microphone")


def test_typing_asks_the_host_for_time(host, visit):
    hosted = host("yogi", "Ana,Ben")
    page = visit(hosted)
    assert not hosted.loop.typing.is_set()
    page.get_by_role("textbox").press("A")
    assert hosted.loop.typing.wait(20)
