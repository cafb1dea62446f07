"""What import-linter cannot see."""

import re

from voice_host.system.paths import PACKAGE
from voice_host.table.assembly import load_host

CODE = (".py", ".js", ".css", ".html", ".toml", ".yaml")


def test_outside_their_folders_no_code_names_a_game():
    names = re.compile("|".join(load_host().games), re.IGNORECASE)
    files = (path for path in PACKAGE.rglob("*") if path.suffix in CODE)
    naming = {path.relative_to(PACKAGE) for path in files if names.search(path.read_text("utf-8"))}
    assert {path.parts[0] for path in naming} == {"games"}
