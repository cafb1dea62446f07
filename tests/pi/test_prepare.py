"""`prepare-pi`, with small stand-ins for what it fetches. `script/pi-emulation` has the real."""

import subprocess
import tarfile
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
import yaml
from typer.testing import CliRunner

from benchmarks.harness.pi_card import FILES, INSTANCE, USER_DATA
from voice_host import models
from voice_host.cli.prepare_pi import app
from voice_host.pi import card, cloud_init, parcels
from voice_host.pi.settle import settle
from voice_host.system.errors import BadInput, HostError
from voice_host.system.settings import load_settings, save_settings

MODEL_BYTES = 100_000
MODELS = {"whisper-tiny-en-rooms", "whisper-tiny-rooms", "piper-ljspeech", "piper-thorsten"}


@pytest.fixture(autouse=True)
def fetched(tmp_path, monkeypatch):
    """The names in `unreachable` cannot be fetched."""
    unreachable = set()

    def ensure(name):
        if name in unreachable:
            raise HostError(f"Could not fetch {name}.")
        (folder := tmp_path / "models" / name).mkdir(parents=True, exist_ok=True)
        (folder / "weights").write_bytes(Random(0).randbytes(MODEL_BYTES))
        (folder / "weights").chmod(0o600)
        return folder

    def uv(command, **_):
        target = next(word for word in command if word.startswith("--target="))
        Path(target.partition("=")[2], "voice_host").mkdir(parents=True)
        return subprocess.CompletedProcess(command, int("uv" in unreachable), b"", b"no route")

    monkeypatch.setattr(models, "ensure", ensure)
    monkeypatch.setattr(parcels, "subprocess", SimpleNamespace(run=uv))
    return SimpleNamespace(unreachable=unreachable)


def prepare(folder, *options):
    return CliRunner().invoke(app, [str(folder), *options], catch_exceptions=False).output


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def models_on(bootfs):
    return {path.name.removesuffix(".tar.gz") for path in bootfs.glob("*/*.tar.gz")} - {"program"}


def test_the_card_gets_everything_and_keeps_what_imager_wrote(bootfs):
    assert "Wi-Fi" not in prepare(bootfs, "--language", "de-CH")
    assert models_on(bootfs) == MODELS
    assert (bootfs / "voice-host/language").read_text() == "de"
    assert [n for n, text in FILES.items() if (bootfs / n).read_text() != text] == ["user-data"]
    user_data = (bootfs / "user-data").read_text()
    assert user_data.startswith(USER_DATA)
    [hook] = yaml.safe_load(user_data)["bootcmd"]
    assert (bootfs / hook[-1].removeprefix("/boot/firmware/")).is_file()
    with tarfile.open(bootfs / "voice-host/piper-thorsten.tar.gz") as archive:
        weights = archive.getmember("models/piper-thorsten/weights")
    assert (weights.uid, weights.mode) == (0, 0o644)


def test_a_second_time_adds_nothing_and_drops_what_is_stale(bootfs):
    prepare(bootfs, "--language", "de")
    before = contents(bootfs)
    (bootfs / "voice-host.txt").write_text("an old failure")
    prepare(bootfs)
    after = contents(bootfs)
    assert before.keys() - after.keys() == {bootfs / "voice-host/language"}
    assert after.keys() <= before.keys()
    assert after[bootfs / "user-data"] == before[bootfs / "user-data"]


def test_a_pi_that_has_run_is_made_to_read_the_card_again_but_only_once(bootfs):
    (bootfs / "cmdline.txt").write_text(FILES["cmdline.txt"].replace(" resize", ""))
    for _ in range(2):
        prepare(bootfs)
        assert (bootfs / "cmdline.txt").read_text().endswith(f";i={INSTANCE}-voice-host\n")
        assert (bootfs / "meta-data").read_text() == f"instance-id: {INSTANCE}-voice-host\n"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"config.txt": None}, "not the boot partition"),
        ({"kernel7l.img": ""}, "32-bit"),
        ({"kernel8.img": None, "kernel_2712.img": None}, "another system"),
        ({"user-data": None}, "old system"),
        ({"user-data": "#!/bin/sh\necho hello\n"}, "not a #cloud-config"),
        ({"user-data": "#cloud-config\na: [\n"}, "not valid YAML"),
        ({"user-data": "#cloud-config\nbootcmd: reboot\n"}, "not a list"),
    ],
)
def test_a_wrong_card_is_refused_untouched(bootfs, changes, cause):
    for name, text in changes.items():
        (bootfs / name).unlink() if text is None else (bootfs / name).write_text(text)
    before = contents(bootfs)
    with pytest.raises(BadInput, match=cause):
        prepare(bootfs)
    assert contents(bootfs) == before


def test_a_missing_folder_and_an_unknown_language_are_refused(bootfs):
    with pytest.raises(BadInput, match="bootfs"):
        prepare(bootfs / "nowhere")
    with pytest.raises(BadInput, match="fr"):
        prepare(bootfs, "--language", "fr")


def test_a_card_without_wifi_gets_a_hint(bootfs):
    (bootfs / "network-config").write_text("#network:\n#  wifis:\n")
    assert "network cable" in prepare(bootfs)


@pytest.mark.parametrize(("language", "left"), [("en", "piper-thorsten"), ("de", "piper-ljspeech")])
def test_the_other_languages_voice_is_the_first_to_make_room(bootfs, monkeypatch, language, left):
    monkeypatch.setattr(card.Card, "room", 3.5 * MODEL_BYTES)
    assert f"without {left}" in prepare(bootfs, "--language", language)
    assert models_on(bootfs) == MODELS - {left}


def test_a_voice_that_cannot_be_fetched_is_left_out(bootfs, fetched):
    fetched.unreachable.add("piper-thorsten")
    assert "without piper-thorsten" in prepare(bootfs, "--language", "de")


@pytest.mark.parametrize("fault", ["too small", "no route"])
def test_after_a_failure_the_card_is_as_it_was(bootfs, fetched, monkeypatch, fault):
    prepare(bootfs)
    before = contents(bootfs)
    monkeypatch.setattr(card.Card, "room", MODEL_BYTES)
    if fault == "no route":
        fetched.unreachable.add("uv")
    with pytest.raises(HostError, match=fault):
        prepare(bootfs)
    assert contents(bootfs) == before


@pytest.mark.parametrize(
    ("text", "keeps_comments"),
    [
        ("# all is commented out", True),
        ("# own\nbootcmd:\n  # first\n  - echo a\n  - [echo, b]\nhostname: x\n", True),
        ("# own\r\nbootcmd:\r\n- echo a\r\n", True),
        ("# own\nmotd: |\n  two\n\n", True),
        ("# own\nbootcmd: [echo a]\n", False),
        ("# own\n{hostname: x}\n", False),
        ("# own\nhostname: x\n...\n", False),
    ],
)
def test_any_user_data_keeps_its_meaning(text, keeps_comments):
    before = yaml.safe_load(text) or {}
    hooked = cloud_init.with_hook(f"#cloud-config\n{text}", "install.sh")
    after = yaml.safe_load(hooked)
    assert after.pop("bootcmd")[1:] == before.pop("bootcmd", [])
    assert after == before and hooked.startswith("#cloud-config\n")
    assert text[:5] in hooked or not keeps_comments
    assert cloud_init.with_hook(hooked, "install.sh") == hooked


def test_a_new_pi_has_a_screen_and_an_update_keeps_the_owners_settings(tmp_path):
    settle(tmp_path, "de")
    assert load_settings(tmp_path).screen
    save_settings(tmp_path, screen=False, volume=0.4)
    settle(tmp_path)
    settings = load_settings(tmp_path)
    assert (settings.language, settings.screen, settings.volume) == ("de", None, 0.4)
