"""Fetching the models that this computer needs to play."""

import sys
from importlib.util import find_spec
from pathlib import Path

from voice_host.dialogue.host import Host
from voice_host.hearing.engines import AUTO, ENGINES, default_model
from voice_host.models import catalogue
from voice_host.models.install import install
from voice_host.system.errors import HostError
from voice_host.system.settings import Settings, save_settings
from voice_host.table.assembly import write_settings


def fetch_models(host: Host, settings: Settings, data_dir: Path) -> None:
    """Raises `HostError` only for the recognizer. Without Piper, the system's voice speaks."""
    name = settings.model or default_model(host.locale, settings.recognizer)
    if name in catalogue.load():
        install(catalogue.find(name))
    if settings.voice != "system" and host.locale.voice and find_spec("piper"):
        try:
            install(catalogue.find(host.locale.voice))
        except HostError as error:
            _say(f"{error}\nThe system's voice will speak for now.")
    if settings.recognizer == AUTO and not settings.model:
        try:
            _switch_if_slow(host, settings, data_dir)
        except HostError as error:
            _say(f"{error}\nKeeping {name}. `voice-host doctor` tells more.")
    _say("The models are ready.")


def _switch_if_slow(host: Host, settings: Settings, data_dir: Path) -> None:
    """If the default engine is slow here, save another that is as accurate and quicker."""
    from voice_host.doctor import trial
    from voice_host.hearing.loading import load_recognizer

    usual = trial.self_test(load_recognizer(host.locale), host, settings)
    if usual.seconds <= trial.SLOW_SECONDS:
        return
    _say(f"{usual.model} takes {usual.seconds:.1f} s to answer here.")
    for engine in list(ENGINES)[1:]:
        other = trial.self_test(load_recognizer(host.locale, engine), host, settings)
        if other.right >= usual.right and other.right and other.seconds < usual.seconds:
            write_settings(data_dir)
            path = save_settings(data_dir, recognizer=engine)
            _say(f"{other.model} takes {other.seconds:.1f} s, so {path} now chooses it.")
            return
    _say("No other recognizer is both as right and quicker, so it stays.")


def _say(text: str) -> None:
    print(text, file=sys.stderr)
