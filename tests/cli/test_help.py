import re

from tests.support.tables import run
from voice_host.cli import COMMANDS


def test_each_command_is_listed_by_the_name_that_runs_it():
    commands = run("--help").stdout.decode().partition("Commands")[2]
    plain = re.sub(r"\x1b\[[\d;]*m", "", commands)
    assert re.findall(r"^\W (\w\S*)", plain, re.MULTILINE) == list(COMMANDS)
