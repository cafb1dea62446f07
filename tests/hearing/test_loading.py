import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.support.hearing import KOREAN_MODEL, listen, question, said
from tests.support.locale import EN
from voice_host import models
from voice_host.dialogue.agenda import expectation_for
from voice_host.hearing.engines import default_model
from voice_host.hearing.loading import load_recognizer
from voice_host.hearing.search_space import SearchSpace
from voice_host.hearing.whisper.model import WhisperModel
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.models import catalogue, first_pass_file
from voice_host.models.convert import convert_whisper
from voice_host.system.errors import BadInput
from voice_host.table.assembly import load_host


@pytest.fixture
def base():
    return models.ensure("whisper-base")


def write_hub_model(folder, vocabulary):
    """The smallest Whisper there can be, with random weights."""
    shapes = {
        "encoder.conv1.weight": (8, 80, 3),
        "encoder.conv2.weight": (8, 8, 3),
        "encoder.conv1.bias": (8,),
        "encoder.conv2.bias": (8,),
        "encoder.embed_positions.weight": (1500, 8),
        "decoder.embed_positions.weight": (448, 8),
        "decoder.embed_tokens.weight": (len(vocabulary), 8),
    }
    for side, attentions in {
        "encoder": ["self_attn"],
        "decoder": ["self_attn", "encoder_attn"],
    }.items():
        layer = f"{side}.layers.0"
        norms = [f"{layer}.{name}_layer_norm" for name in ["final", *attentions]]
        linears = [f"{layer}.{name}.{part}_proj" for name in attentions for part in [*"qkv", "out"]]
        for name in [f"{side}.layer_norm", *norms]:
            shapes |= {f"{name}.weight": (8,), f"{name}.bias": (8,)}
        for name in [f"{layer}.fc1", f"{layer}.fc2", *linears]:
            shapes |= {f"{name}.weight": (8, 8), f"{name}.bias": (8,)}
    random = np.random.default_rng(0)
    tensors = {f"model.{name}": random.random(shape, np.float32) for name, shape in shapes.items()}
    save_file(tensors, folder / "model.safetensors")
    sizes = {
        f"{side}_{size}": 1
        for side in ("encoder", "decoder")
        for size in ("layers", "attention_heads")
    }
    (folder / "config.json").write_text(json.dumps({"vocab_size": len(vocabulary), **sizes}))
    numbers = {token: number for number, token in enumerate(vocabulary)}
    (folder / "tokenizer.json").write_text(
        json.dumps({"model": {"vocab": numbers}, "added_tokens": []})
    )


def test_a_folder_from_the_hub_is_converted_and_left_as_it_was(base, tmp_path):
    write_hub_model(tmp_path, json.loads((base / "vocabulary.json").read_bytes()))
    before = sorted(tmp_path.iterdir())
    recognizer = load_recognizer(EN, "auto", str(tmp_path))
    assert len(listen(recognizer, question("yogi.turn"), said("hello there"))) == 1
    assert sorted(tmp_path.iterdir()) == before


def test_a_converted_folder_may_list_its_vocabulary_as_text(base, tmp_path):
    for name in ("model.bin", "config.json"):
        (tmp_path / name).symlink_to(base / name)
    tokens = json.loads((base / "vocabulary.json").read_bytes())
    (tmp_path / "vocabulary.txt").write_text("\n".join(tokens), encoding="utf-8")
    (utterance,) = listen(
        load_recognizer(EN, "auto", str(tmp_path)), question("confirm"), said("yes")
    )
    assert utterance.meaning.intent == "yes"


def test_tokens_are_whispers_own(base):
    tokens = Tokens(base)
    assert tokens.encode(" Hello, world!") == [2425, 11, 1002, 0]
    assert tokens.decode(tokens.encode(" Zoë's <|en|> 42")) == " Zoë's <|en|> 42"


def test_a_token_that_the_vocabulary_lacks_is_not_taken_for_another(base):
    with pytest.raises(KeyError, match="klingon"):
        Tokens(base).special("klingon")


def test_read_sounds_as_it_does_in_an_order():
    assert EN.phonetics.sounds("read") == EN.phonetics.sounds("reed")


@pytest.mark.parametrize(
    ("recognizer", "model", "message"),
    [
        ("auto", "whisper-bsae", "Did you mean whisper-base"),
        ("auto", "piper-john", "is a voice"),
        ("vosk", "whisper-base", "Use --recognizer whisper"),
        ("whisper", str(KOREAN_MODEL), "Use --recognizer vosk"),
        ("auto", "no/such/folder", "There is no folder"),
        ("auto", "/" + "x" * 5000, "There is no folder"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_model_is_named(recognizer, model, message):
    with pytest.raises(BadInput, match=message):
        load_recognizer(EN, recognizer, model)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("notes.txt", "holds no model"),
        ("model.bin", "is damaged"),
        ("model.safetensors", "no whole Whisper model"),
        ("am/final.mdl", "is damaged"),
    ],
)
def test_a_damaged_folder_is_named(tmp_path, file, message):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_bytes(b"not what it seems")
    with pytest.raises(BadInput, match=message):
        load_recognizer(EN, "auto", str(tmp_path))


def test_a_vosk_folder_without_its_graph_is_refused(tmp_path):
    for path in KOREAN_MODEL.iterdir():
        if path.name != "graph":
            (tmp_path / path.name).symlink_to(path)
    with pytest.raises(BadInput, match="lacks graph/HCLr"):
        load_recognizer(EN, "auto", str(tmp_path))


def test_an_adapter_is_the_same_as_changed_weights(base, tmp_path):
    hub, changed, trained = (tmp_path / name for name in ("hub", "changed", "trained"))
    for folder in (hub, changed, trained):
        folder.mkdir()
        write_hub_model(folder, json.loads((base / "vocabulary.json").read_bytes()))
    up, down, bias = (np.full(shape, 0.5, np.float16) for shape in ((8, 2), (2, 8), 8))
    layer = "encoder.layers.0.fc1"
    adapter = {f"{layer}.up": up, f"{layer}.down": down, f"{layer}.bias": bias}
    save_file(adapter, trained / "adapter.safetensors")
    for language in ("en", "fr"):
        (trained / first_pass_file(language)).write_text(language)
    tensors = load_file(changed / "model.safetensors")
    tensors[f"model.{layer}.weight"] += up @ down
    tensors[f"model.{layer}.bias"] += bias
    save_file(tensors, changed / "model.safetensors")
    convert_whisper(hub, hub / "out", trained)
    convert_whisper(changed, changed / "out")
    assert (hub / "out/model.bin").read_bytes() == (changed / "out/model.bin").read_bytes()
    assert (hub / "out" / first_pass_file("en")).read_text() == "en"
    assert (hub / "out" / first_pass_file("fr")).read_text() == "fr"


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_first_pass_knows_the_sounds_of_its_language(language):
    host, file = load_host(language=language), first_pass_file(language)
    installed = models.ensure(default_model(host.locale))
    trained = catalogue.find(default_model(host.locale)).trained
    assert (installed / file).read_bytes() == (trained / file).read_bytes()
    turn = SearchSpace(host.locale, expectation_for(host, "yogi.turn", ("Ana", "Ben")))
    words = [word for sentence in turn.grammar.cover() for word in sentence]
    sounds = set(turn.phonetics.sounds(" ".join(words)))
    assert sounds <= set(WhisperModel(installed, language).first_pass.sounds)


def test_an_installed_vosk_is_not_chosen_unasked(monkeypatch):
    installed = models.installed
    monkeypatch.setattr(models, "installed", lambda name: installed(name) or KOREAN_MODEL)
    assert load_recognizer(EN).model == default_model(EN)
