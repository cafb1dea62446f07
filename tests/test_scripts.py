"""script/run and script/test in a copy, with stand-ins for uv and for the system's tools."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LOGGED = 'echo "${0##*/} $*" >>"$FAKES/calls"; '
AS_VERSION = """import os, runpy, sys
sys.version_info, sys.argv = os.environ["VERSION"].split("."), sys.argv[2:]
runpy.run_path(sys.argv[0], run_name="__main__")"""
STAND_INS = {
    "getconf": 'echo "${BITS:-64}"',
    "uname": "echo ${SYSTEM:-Linux}",
    "id": 'echo "${USER_ID:-0}"',
    "dpkg-query": '[ -n "${BARE:-}" ] || echo installed',
    "apt-get": LOGGED + "echo chatter",
    "sudo": LOGGED + "exit 1",
    "uv": """case "$*" in
        *--help) [ -z "${OLD_UV:-}" ] || [ "$0" != "$FAKES/uv" ] ;;
        venv*) for venv; do :; done; rm -rf "$venv"; mkdir "$venv"; cp -R "$FAKES/venv" "$venv/bin"
            echo made >>"$FAKES/calls" ;;
        *) echo pip >>"$FAKES/calls"; cat; echo chatter
            case "${BROKEN:-}: $*" in network:* | piper:*.?all?*) exit 1 ;; esac ;;
    esac""",
    "python3": """echo uv by pip >>"$FAKES/calls"; [ -z "${NO_PYTHON:-}" ] || exit 1
        while [ "$1" != --target ]; do shift; done; mkdir -p "$2/bin"; cp "$FAKES/uv" "$2/bin" """,
    "curl": """echo uv by curl >>"$FAKES/calls"; [ "${BROKEN:-}" != network ] || exit 1
        echo 'mkdir -p "$UV_UNMANAGED_INSTALL"; cp "$FAKES/uv" "$UV_UNMANAGED_INSTALL"; ls'""",
    "wget": "exit 1",
    "venv/python": f"""export VERSION="${{PYTHON_VERSION:-3.11.2}}"
        [ "$1" = -V ] && echo "Python $VERSION" || exec '{sys.executable}' -Sc '{AS_VERSION}' "$@"
    """,
    "venv/voice-host": LOGGED + 'if [ "$1" = models ]; then echo chatter; else pwd; cat; fi',
    "venv/ruff": LOGGED,
    "venv/mypy": LOGGED + '[ -z "${UNTYPED:-}" ]',
    "venv/lint-imports": LOGGED,
    "venv/pytest": LOGGED,
}


class Checkout:
    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "my checkout"
        for name in ("script", ".ci"):
            shutil.copytree(ROOT / name, self.root / name)
        for name in ("pyproject.toml", "Play on a Mac.command"):
            shutil.copy(ROOT / name, self.root)
        self.fakes = folder / "fakes"
        (self.fakes / "venv").mkdir(parents=True)
        for name, body in STAND_INS.items():
            (self.fakes / name).write_text(f"#!/bin/sh\n{body}\n")
            (self.fakes / name).chmod(0o755)

    def run(self, command, **variables):
        """Afterwards, `calls` lists what this run did."""
        (self.fakes / "calls").write_text("")
        script, *arguments = shlex.split(command)
        path = f"{self.fakes}:{os.environ['PATH']}"
        result = subprocess.run(
            [self.root / script, *arguments],
            cwd=self.folder,
            env={"PATH": path, "FAKES": str(self.fakes), **variables},
            input="typed\n",
            capture_output=True,
            text=True,
        )
        self.calls = (self.fakes / "calls").read_text().splitlines()
        return result


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_the_first_run_sets_up_and_leaves_folder_input_and_output_to_the_game(checkout):
    result = checkout.run("script/run play --json", BARE="1")
    assert result.stdout == f"{checkout.folder}\ntyped\n"
    assert checkout.calls[:2] == ["made", "pip"]
    assert "libportaudio2" in checkout.calls[3]
    assert checkout.calls[4:] == ["voice-host models get", "voice-host play --json"]


def test_a_later_run_sets_up_nothing(checkout):
    checkout.run("script/run")
    assert checkout.run("script/run").stderr == ""
    assert checkout.calls == ["voice-host "]


def test_a_typed_game_needs_no_model_and_no_system_package(checkout):
    checkout.run("script/run --text", BARE="1")
    assert checkout.calls == ["made", "pip", "voice-host --text"]


def test_32_bit_is_explained_before_anything_is_done(checkout):
    result = checkout.run("script/run", BITS="32")
    assert (result.returncode, checkout.calls) == (1, [])
    assert "64-bit" in result.stderr


def test_a_package_that_needs_a_password_is_left_to_the_user(checkout):
    result = checkout.run("script/run demo", BARE="1", USER_ID="1000")
    assert "Type: sudo apt-get install -y libportaudio2" in result.stderr
    as_root = [call for call in checkout.calls if call.startswith(("sudo", "apt-get"))]
    assert as_root and all(call.startswith("sudo -n ") for call in as_root)
    assert checkout.calls[-1] == "voice-host demo"


def test_macos_needs_no_system_package(checkout):
    checkout.run("script/run demo", BARE="1", SYSTEM="Darwin")
    assert checkout.calls == ["made", "pip", "voice-host models get", "voice-host demo"]


def test_an_install_that_failed_is_explained_and_tried_again(checkout):
    result = checkout.run("script/run --text", BROKEN="network")
    assert result.returncode == 1
    assert "needs the network" in result.stderr
    checkout.run("script/run --text")
    assert checkout.calls == ["pip", "voice-host --text"]


@pytest.mark.parametrize(
    ("computer", "fetched"),
    [
        ({}, ["uv by pip"]),
        ({"NO_PYTHON": "1"}, ["uv by pip", "uv by curl"]),
        ({"SYSTEM": "Darwin"}, ["uv by curl"]),
    ],
)
def test_a_computer_without_a_fitting_uv_fetches_it(checkout, computer, fetched):
    result = checkout.run("script/run --text", OLD_UV="1", **computer)
    assert checkout.calls == [*fetched, "made", "pip", "voice-host --text"]
    assert result.stdout == f"{checkout.folder}\ntyped\n"


def test_with_no_way_to_uv_the_network_is_named(checkout):
    result = checkout.run("script/run", OLD_UV="1", NO_PYTHON="1", BROKEN="network")
    assert (result.returncode, checkout.calls[-1]) == (1, "uv by curl")
    assert "needs the network" in result.stderr


def test_where_piper_does_not_install_the_game_starts_without_it(checkout):
    result = checkout.run("script/run --text", BROKEN="piper")
    assert checkout.calls == ["made", "pip", "pip", "voice-host --text"]
    assert "the system's voice will speak" in result.stderr
    assert checkout.run("script/test", BROKEN="piper").returncode == 1


def test_a_double_click_on_a_mac_sets_up_and_starts(checkout):
    checkout.run("'Play on a Mac.command'", SYSTEM="Darwin")
    assert checkout.calls == ["made", "pip", "voice-host start"]


def test_the_files_for_windows_have_its_line_ends():
    for path in (ROOT / "Play on Windows.cmd", ROOT / "script/run.cmd"):
        assert path.read_bytes().count(b"\r\n") == path.read_bytes().count(b"\n")


def test_new_dependencies_are_installed(checkout):
    checkout.run("script/run --text")
    (checkout.root / "pyproject.toml").write_text("changed")
    checkout.run("script/run --text")
    assert checkout.calls == ["pip", "voice-host --text"]


def test_a_moved_checkout_gets_a_new_environment(checkout):
    checkout.run("script/run --text")
    checkout.root = checkout.root.rename(checkout.folder / "moved")
    checkout.run("script/run --text")
    assert "made" in checkout.calls


@pytest.mark.parametrize(("version", "anew"), [("3.11.9", False), ("3.13.5", True)])
def test_only_another_minor_python_needs_a_new_environment(checkout, version, anew):
    checkout.run("script/run --text")
    checkout.run("script/run --text", PYTHON_VERSION=version)
    assert ("made" in checkout.calls) == anew


def test_ci_runs_every_check(checkout):
    assert checkout.run(".ci/run -x").returncode == 0
    assert checkout.calls[-5:] == [
        "ruff check",
        "ruff format --check",
        "mypy ",
        "lint-imports ",
        "pytest --numprocesses=2 --dist=worksteal -x",
    ]


def test_a_failed_check_fails_the_run(checkout):
    assert checkout.run("script/test", UNTYPED="1").returncode == 1
