import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from huggingface_hub import constants

from tests.support.model_server import FILES, VOSK_FOLDER, small_catalogue
from voice_host.models import catalogue, ensure, installed, is_outdated, store
from voice_host.models.install import install
from voice_host.system.errors import BadInput, HostError

BOTH = pytest.mark.parametrize("name", ["vosk-en", "piper-v"])


def another_process(server):
    program = (
        "from tests.support.model_server import small_catalogue\n"
        "from voice_host.models import catalogue, ensure\n"
        f"catalogue.load = lambda: small_catalogue({server.address!r})\n"
        "ensure('vosk-en')"
    )
    return subprocess.Popen(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"HF_HUB_OFFLINE": "0", "HF_ENDPOINT": server.address},
        stderr=subprocess.PIPE,
        text=True,
    )


def test_vosk_is_fetched_from_its_second_source_and_unpacked(server):
    assert (ensure("vosk-en") / "graph/HCLr.fst").read_text().startswith("graph/HCLr.fst")


def test_a_voice_is_fetched_from_the_hub(server):
    assert (ensure("piper-v") / "v.onnx").read_bytes() == FILES["v.onnx"]
    assert not store.staging_folder("piper-v").exists()


def test_fetching_is_announced_on_standard_error_only(server, capsys):
    ensure("vosk-en")
    out, err = capsys.readouterr()
    assert out == ""
    assert "Fetching vosk-en" in err


@BOTH
def test_an_installed_model_needs_no_network(server, name):
    folder = ensure(name)
    server.stop()
    assert ensure(name) == install(catalogue.find(name)) == folder


@BOTH
def test_with_no_network_the_message_gives_both_ways_forward(server, name):
    server.stop()
    with pytest.raises(HostError, match=rf"(?s)refused.*try again.*get {name} --from"):
        ensure(name)


def test_offline_mode_forbids_every_download(server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(HostError, match="HF_HUB_OFFLINE"):
        ensure("vosk-en")
    assert server.downloads == []


@BOTH
def test_a_corrupt_download_is_not_installed(server, name):
    server.spoil = lambda body: body[::-1]
    with pytest.raises(HostError, match="damaged"):
        ensure(name)
    assert not store.folder_of(name).exists()


def test_a_download_that_is_cut_off_is_not_installed(server):
    server.spoil = lambda body: body[:1000]
    with pytest.raises(HostError, match="Could not download vosk-en"):
        ensure("vosk-en")
    assert installed("vosk-en") is None


def test_a_second_try_keeps_the_files_that_arrived_whole(server):
    server.spoil = lambda body: body.replace(b"weights", b"WEIGHTS")
    with pytest.raises(HostError):
        ensure("piper-v")
    server.spoil = lambda body: body
    ensure("piper-v")
    assert server.downloads == ["v.onnx.json", "v.onnx", "v.onnx"]


def test_a_killed_download_is_not_installed_and_blocks_nothing(server):
    server.open.clear()
    with another_process(server) as process:
        assert server.halfway.wait(60)
        process.kill()
    assert installed("vosk-en") is None
    server.open.set()
    assert store.is_intact(ensure("vosk-en"))


def test_two_processes_share_one_download(server):
    server.open.clear()
    with another_process(server) as first:
        assert server.halfway.wait(60)
        with another_process(server) as second:
            waiting = second.stderr.readline()
            server.open.set()
            assert (first.wait(), second.wait()) == (0, 0)
    assert "Waiting for another" in waiting
    assert len(server.downloads) == 1


def test_a_model_that_lost_a_file_is_fetched_again(server):
    (ensure("vosk-en") / "am/final.mdl").unlink()
    assert installed("vosk-en") is None
    assert store.is_intact(ensure("vosk-en"))


def test_installing_again_repairs_changed_bytes(server):
    weights = ensure("piper-v") / "v.onnx"
    weights.write_bytes(FILES["v.onnx"][::-1])
    install(catalogue.find("piper-v"))
    assert weights.read_bytes() == FILES["v.onnx"]


@pytest.fixture
def new_voice(server, monkeypatch):
    """A voice is installed, and then the catalogue names other weights for it."""
    ensure("piper-v")
    monkeypatch.setitem(FILES, "v.onnx", b"better weights")
    catalogue.load().update(small_catalogue(server.address))


def test_a_model_whose_entry_has_changed_is_fetched_again_once(server, new_voice):
    assert (ensure("piper-v") / "v.onnx").read_bytes() == b"better weights"
    server.downloads.clear()
    ensure("piper-v")
    assert server.downloads == []


def test_offline_an_outdated_model_plays_on_as_it_is(server, new_voice, caplog):
    server.stop()
    assert (ensure("piper-v") / "v.onnx").read_bytes().startswith(b"weights")
    assert is_outdated("piper-v")
    assert "without its update" in caplog.text


def test_a_spoilt_update_leaves_the_installed_model(server, new_voice):
    server.spoil = lambda body: body[::-1]
    assert store.is_intact(ensure("piper-v"))
    assert is_outdated("piper-v")


def test_a_copy_of_an_outdated_model_is_still_outdated(server, new_voice, tmp_path):
    copy = shutil.move(store.folder_of("piper-v"), tmp_path / "copy")
    install(catalogue.find("piper-v"), copy)
    assert is_outdated("piper-v")


def test_new_trained_weights_change_an_entry_but_a_new_mirror_does_not(server, tmp_path):
    (weights := tmp_path / "adapter.safetensors").write_bytes(b"first")
    model = replace(catalogue.find("piper-v"), trained=tmp_path)
    before = model.fingerprint
    assert replace(model, sources=("elsewhere",), about="new").fingerprint == before
    weights.write_bytes(b"other")
    assert replace(model).fingerprint != before


def test_a_model_of_unknown_origin_is_fetched_again_only_on_request(server):
    path = ensure("vosk-en") / store.MANIFEST
    saved = json.loads(path.read_bytes())
    path.write_text(json.dumps({"name": saved["name"], "files": saved["files"]}))
    ensure("vosk-en")
    assert len(server.downloads) == 1
    install(catalogue.find("vosk-en"))
    assert len(server.downloads) == 2


def test_a_full_disk_is_noticed_before_the_download(server, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=10)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(HostError, match="Make room"):
        ensure("vosk-en")
    assert server.downloads == []


def test_a_folder_that_cannot_be_made_names_the_way_out(server):
    store.root().write_text("a file")
    with pytest.raises(HostError, match="VOICE_HOST_MODELS"):
        ensure("vosk-en")


def test_an_unknown_name_gets_the_nearest(server):
    with pytest.raises(BadInput, match="Did you mean vosk-en"):
        ensure("vosk_eng")


def test_a_wheel_keeps_models_in_a_user_folder(monkeypatch):
    monkeypatch.delenv("VOICE_HOST_MODELS", raising=False)
    monkeypatch.setattr(store, "IN_CHECKOUT", False)
    assert store.root().name == "voice-host-models"


def test_a_checkout_keeps_models_beside_the_catalogue(monkeypatch):
    monkeypatch.delenv("VOICE_HOST_MODELS", raising=False)
    assert (store.root() / "catalogue.yaml").is_file()


def test_the_real_catalogue_has_a_checksum_and_a_licence_for_everything():
    models = catalogue.load().values()
    assert all(model.licence and model.sources for model in models)
    checksums = [file.checksum for model in models for file in model.files]
    sizes = {(kind, len(bytes.fromhex(value))) for kind, value in checksums}
    assert sizes == {("SHA-256", 32), ("MD5", 16)}
    assert catalogue.find("vosk-en").files[0].name == f"{VOSK_FOLDER}.zip"
