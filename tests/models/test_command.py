import shutil
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from tests.support.model_server import FILES, VOSK_FOLDER
from voice_host.cli.models import app
from voice_host.models import ensure, installed, store
from voice_host.system.errors import BadInput

ZIP = f"{VOSK_FOLDER}.zip"


def models(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def row(name):
    return next(line for line in models("list").splitlines() if line.startswith(name))


@pytest.fixture
def stick(tmp_path, server):
    """A USB stick with every published file."""
    folder = tmp_path / "my stick"
    folder.mkdir()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    return folder


def test_the_list_shows_size_licence_and_state(server):
    models("get", "vosk-en")
    assert row("vosk-en").split()[2:5] == ["MB", "Apache-2.0", "yes,"]
    assert row("piper-v").split()[-1] == "no"


def test_the_list_shows_damage(server):
    (ensure("piper-v") / "v.onnx").write_bytes(b"cut")
    assert "damaged" in row("piper-v")


def test_remove_deletes_only_that_model(server):
    models("get", "vosk-en", "piper-v")
    models("remove", "vosk-en")
    assert not store.folder_of("vosk-en").exists()
    assert installed("piper-v")


def test_remove_takes_only_names_of_the_catalogue(server, stick):
    with pytest.raises(BadInput, match="no model called"):
        models("remove", stick)
    assert stick.exists()


def test_a_file_is_known_by_its_content(server, stick):
    models("get", (stick / ZIP).rename(stick / "download (1).zip"))
    assert installed("vosk-en")
    assert not installed("piper-v")
    assert server.downloads == []


def test_a_folder_gives_every_model_in_it(server, stick):
    models("get", "--from", stick)
    assert installed("vosk-en")
    assert installed("piper-v")
    assert server.downloads == []


def test_one_file_of_a_voice_brings_the_other(server, stick):
    models("get", "piper-v", stick / "v.onnx")
    assert (installed("piper-v") / "v.onnx.json").exists()


def test_an_unpacked_vosk_model_is_taken(server, stick):
    with ZipFile(stick / ZIP) as archive:
        archive.extractall(stick)
    models("get", stick / VOSK_FOLDER)
    assert (installed("vosk-en") / "am/final.mdl").exists()


def test_a_renamed_vosk_model_is_taken_on_the_users_word(server, stick):
    with ZipFile(stick / ZIP) as archive:
        archive.extractall(stick)
    models("get", "vosk-en", (stick / VOSK_FOLDER).rename(stick / "model"))
    assert installed("vosk-en")


def test_another_computers_models_are_taken(server, tmp_path):
    ensure("piper-v")
    copy = shutil.move(store.root(), tmp_path / "copy")
    server.stop()
    models("get", copy)
    assert installed("piper-v")


def test_a_damaged_copy_is_refused(server, tmp_path):
    copy = shutil.move(ensure("piper-v"), tmp_path / "copy")
    (copy / "v.onnx").write_bytes(b"cut")
    with pytest.raises(BadInput, match="Copy it again"):
        models("get", copy)


def test_one_model_is_not_taken_for_another(server, tmp_path):
    copy = shutil.move(ensure("piper-v"), tmp_path / "copy")
    with pytest.raises(BadInput, match=ZIP):
        models("get", "vosk-en", "--from", copy)


def test_a_cut_off_file_is_refused(server, stick):
    (stick / ZIP).write_bytes(FILES[ZIP][:-1])
    with pytest.raises(BadInput, match="SHA-256"):
        models("get", "vosk-en", "--from", stick / ZIP)
    assert not installed("vosk-en")


def test_a_missing_file_is_named(server, stick):
    with pytest.raises(BadInput, match=r"no file or folder .*nothing\.zip"):
        models("get", "vosk-en", "--from", stick / "nothing.zip")
