"""A whole game in Firefox, with the tap guard on its real timer."""

import asyncio
import json
from pathlib import Path

from tests.support.firefox import firefox
from tests.support.screen import PHONE, TABLET, hosting
from tests.support.tables import open_table

FAULTS = (Path(__file__).parent / "page/faults.js").read_text().rstrip().removesuffix(";")
NO_WAKE_LOCK = {"dom.screenwakelock.enabled": False}  # as over plain HTTP


def saying(sentence):
    return f"button[data-says={json.dumps(sentence, ensure_ascii=False)}]"


async def faults(tab):
    return await tab.evaluate(f"({FAULTS})({{ smallestText: 14, smallestTarget: 28 }})")


async def answered(tab, action):
    """Waits until the page shows the host's reply to it."""
    latest = "document.querySelector('.latest')?.dataset.key"
    before = await tab.wait_for(latest)
    await action
    await tab.wait_for(f"{latest} !== {json.dumps(before)}")


async def yogi_from_the_lobby(tab, hosted):
    await tab.open(hosted.link, PHONE)
    await answered(tab, tab.tap(saying("let's play Yogi Guru")))
    for name in ("Zoë", "Ben"):
        await answered(tab, tab.write(name))
    for sentence in ("that's everyone", "classic", "no", "yes", "Zoë", *["draw a card"] * 2):
        await answered(tab, tab.tap(saying(sentence)))
    assert await tab.evaluate("document.querySelectorAll('.seat li').length") == 2
    assert not await faults(tab)
    await tab.tap("#tools button:last-child")
    await answered(tab, tab.tap(saying("what can I say")))
    for sentence in ("Ben is out", "yes"):
        await answered(tab, tab.tap(saying(sentence)))
    assert await tab.evaluate("document.querySelector('#banner').textContent") == "Zoë wins!"
    await tab.wait_for("!document.querySelector('video').paused")


async def yakari_to_the_end(tab, hosted):
    hosted.say(*["Yakari"] * 4)
    await tab.open(hosted.link, TABLET)
    await answered(tab, tab.tap(saying("Viereck")))
    assert not await faults(tab)
    hosted.say(*["Sonne"] * 3)
    await answered(tab, tab.tap(saying("Kreis")))
    await tab.wait_for("document.querySelector('#banner').textContent === 'Mia gewinnt!'")


def test_both_games_are_played_to_a_win(tmp_path):
    async def play():
        async with firefox(tmp_path, **NO_WAKE_LOCK) as tab:
            with hosting(open_table()) as hosted:
                await yogi_from_the_lobby(tab, hosted)
            table = open_table("yakari", "Mia,Tom", pieces=1, die="real", language="de")
            assert not tab.errors
            await tab.open("about:blank", TABLET)
            tab.errors.clear()  # the first page had lost its host
            with hosting(table) as hosted:
                await yakari_to_the_end(tab, hosted)
                assert not tab.errors

    asyncio.run(play())
