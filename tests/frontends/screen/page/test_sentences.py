"""Every sentence behind a button is understood, and whatever set-up can be told has a button."""

import json

import pytest

from tests.support.scenes import holding, played, told
from tests.support.tables import open_table
from voice_host.frontends.screen.feed import Feed
from voice_host.frontends.screen.stages import Stages

# Each item of the tools and the menu that says something, as [intent, sentence].
SAYINGS = """async (picture) => {
  const [{ menu }, words] = await Promise.all([import("./menu.js"), import("./words.js")]);
  const tools = [...words.tools, { intent: "cancel", ...words.cancel }];
  const sayings = (item, outer) => {
    const intent = item.intent ?? outer;
    if (item.together) return [[intent, item.together(item.items.slice(0, 2).map((i) => i.label))]];
    if (item.items) return item.items.flatMap((inner) => sayings(inner, intent));
    const sentence = item.sentence ?? item.draft?.replace("___", "Zoe");
    return sentence ? [[intent, sentence]] : [];
  };
  const shown = tools.filter((tool) => picture.intents.includes(tool.intent));
  return [...shown, menu(picture)].flatMap((item) => sayings(item));
}"""
SIX = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo")
EVERYONE = {"en": "that's everyone", "de": "das sind alle"}
DECKS = {"en": "which decks are there", "de": "welche Stapel gibt es"}


def tapped(page, table):
    """What the host makes of everything that can be tapped at this table."""
    feed, report = Feed(Stages(table.host), shareable=False), table.report
    feed.report(report, table.host, table.conversation)
    meanings = []
    for intent, sentence in page.evaluate(SAYINGS, json.loads(feed.message)):
        meaning = table.host.locale.understand(sentence, report.expectation, near=False)
        assert meaning and meaning.intent == intent.replace("own_deck", "choose_deck"), sentence
        meanings.append(meaning)
    for sentence in report.choices:
        meanings.append(table.host.locale.understand(sentence, report.expectation, near=False))
        assert meanings[-1], sentence
    return meanings


def setting_up(language, folder, game, players):
    table = open_table(language=language, folder=folder)
    return told(table, game, *players, EVERYONE[language])


def told_apart(meanings):
    """Each intent with each value of its slots."""
    return {
        (meaning.intent, slot, value)
        for meaning in meanings
        for slot, value in meaning.slots.items()
        if isinstance(value, str | int)
    }


def fixed_in_templates(table, intents):
    """The same, as far as the intents' files spell it out."""
    known = table.host.locale.intents(table.report.expectation.game).intents
    return {
        (intent, slot, value)
        for intent in intents
        for data in known[intent].data
        for slot, value in data.slots.items()
    }


@pytest.mark.parametrize("language", ["en", "de"])
def test_all_that_can_be_said_in_set_up_can_be_tapped(host, visit, tmp_path, language):
    page = visit(host(language=language))
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/party.csv").write_text("colour,text\ngreen,Smile.\n")
    # Intents and slots that are other words for what has a button, or say two things at once.
    same = {"plain_variant", "beginners", "own_deck", "teams", "own", "pain", "last"}
    for game, players in (("Yogi Guru", SIX), ("Yakari", SIX[:3])):
        with setting_up(language, tmp_path, game, players) as table:
            intents = set(table.host.games[table.report.expectation.game].setup_commands) - same
            wanted = fixed_in_templates(table, intents)
            meanings = tapped(page, table)
            if "list_decks" in intents:
                meanings += tapped(page, told(table, DECKS[language]))
        assert intents <= {meaning.intent for meaning in meanings}
        missing = {one for one in wanted - told_apart(meanings) if one[1] not in same}
        assert missing <= {("choose_deck", "deck", "own")}  # each file has a button by name


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_host_understands_every_button_of_a_game(host, visit, language):
    page = visit(host(language=language))
    out = {"en": ("Cy is out", "yes"), "de": ("Cy ist raus", "ja")}[language]
    rename = {"en": "rename Ana", "de": "Ana umbenennen"}[language]
    full = played(open_table("yogi", language=language), holding(39, "yogi.turn"))
    tables = [
        open_table(language=language),
        told(full, *out),
        told(open_table("yogi", teams="Ana+Ben,Cy+Di", language=language), *out),
        open_table("yakari", board="untracked", language=language),
        told(open_table("yogi", language=language), rename),
    ]
    meanings = [meaning for table in tables for meaning in tapped(page, table)]
    rare = {"switch_language", "back_in", "reset_score", "piece_home", "finish_sooner", "cancel"}
    assert rare <= {meaning.intent for meaning in meanings}
    swapped = {value for intent, slot, value in told_apart(meanings) if slot == "number"}
    assert swapped >= set(range(1, 12))
