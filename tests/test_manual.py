"""The manual's links lead somewhere, and the host understands what it tells players to say."""

import re
from pathlib import Path

import pytest

from voice_host.language.meaning import Expectation
from voice_host.table.assembly import load_host

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
PLAYERS = ("Ana", "Ben", "Cy", "Mia", "Tom")


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize(("language", "folder"), [("en", "docs/play"), ("de", "docs/play/de")])
def test_every_quoted_phrase_in_the_players_tables_is_a_whole_sentence(language, folder):
    host = load_host(language=language)
    expectations = [
        Expectation(tuple(host.locale.intents(game).intents), players=PLAYERS, game=game)
        for game in host.games
    ]
    pages = "\n".join(map(prose, (ROOT / folder).glob("*.md")))
    rows = " ".join(re.findall(r"(?m)^\|.*", pages))
    phrases = re.findall('"(.*?)"', re.sub("`.*?`", "", rows))

    def is_understood(phrase):
        return any(host.locale.understand(phrase, one, near=False) for one in expectations)

    assert len(phrases) > 30
    assert [phrase for phrase in phrases if not is_understood(phrase)] == []
