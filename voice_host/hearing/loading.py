"""From a setting to a recognizer: an engine, its model, and that model's calibration."""

import json
import os
from pathlib import Path

from voice_host import models
from voice_host.hearing.engines import AUTO, ENGINES, default_model
from voice_host.hearing.recognizer import DamagedModel, Recognizer, Weights
from voice_host.language.locale import Locale
from voice_host.models import catalogue
from voice_host.system import advice
from voice_host.system.errors import BadInput, HostError
from voice_host.system.paths import bundled

CALIBRATIONS = bundled("models/calibrations")  # a folder for each language


def load_recognizer(locale: Locale, engine: str = AUTO, model: str | None = None) -> Recognizer:
    """`model` is a name from the catalogue, or a folder."""
    model = model or default_model(locale, engine)
    path = Path(os.path.expanduser(model))  # noqa: PTH111 - pathlib's raises on an unknown user
    is_name = model in catalogue.load() or not (os.sep in model or _is_folder(path))
    kind = catalogue.find(model).kind if is_name else _engine_for(path)
    if kind not in ENGINES:
        usual = default_model(locale)
        raise BadInput(f"{model} is a voice. For --model, name a recognizer: {usual}.")
    if is_name and not catalogue.find(model).knows(locale.code):
        own = default_model(locale, kind)
        raise BadInput(f"{model} does not hear the language {locale.code!r}. Use --model {own}.")
    if engine not in (AUTO, kind):
        raise BadInput(f"{model} is a model for {kind}, not {engine}. Use --recognizer {kind}.")
    try:
        opened = ENGINES[kind].open(models.ensure(model) if is_name else path, locale.code)
    except DamagedModel as error:
        remedy = f"Run `voice-host models get {model}`." if is_name else "Download it again."
        raise BadInput(f"The model {model} is damaged: {error}. {remedy}") from error
    except ImportError as error:
        fix = advice.native_library("libstdc++6")
        raise HostError(f"The library of {kind} does not load ({error}). Try: {fix}") from error
    like = [*([model] if is_name else []), opened.like, default_model(locale, kind)]
    return Recognizer(model, opened, _weights(locale, like), locale)


def _weights(locale: Locale, models: list[str]) -> Weights:
    """The calibration's weights for the first of these models that has any in this language."""
    for model in models:
        if (path := CALIBRATIONS / locale.code / f"{model}.json").exists():
            weights: Weights = json.loads(path.read_bytes())["weights"]
            return weights
    raise HostError(
        f"No calibration has been fitted for {models[0]} in {CALIBRATIONS / locale.code}."
    )


def installed_models(language: str, engine: str = AUTO) -> list[catalogue.Model]:
    kinds = ENGINES if engine == AUTO else [engine]
    fitting = (m for m in catalogue.load().values() if m.kind in kinds and m.knows(language))
    return [model for model in fitting if models.installed(model.name)]


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - pathlib's raises on a name that is too long


def _engine_for(folder: Path) -> str:
    if not _is_folder(folder):
        raise BadInput(f"There is no folder {folder}. Give a model's folder, or a model's name.")
    for name, entry in ENGINES.items():
        if any((folder / mark).exists() for mark in entry.marks):
            return name
    wanted = "; ".join(f"{' or '.join(e.marks)} for {name}" for name, e in ENGINES.items())
    raise BadInput(f"{folder} holds no model. Give the folder that has {wanted}.")
