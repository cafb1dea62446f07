import compileall
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

import voice_host  # first, since it turns telemetry off before a test imports Piper
from benchmarks.harness.virtual_audio import VirtualAudio

# `script/test` fetches the models first, so no test has any business on the network.
os.environ["HF_HUB_OFFLINE"] = "1"
# Rendered speech and priors stay out of the user's own cache.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parents[1] / ".pytest_cache/user")
# A shell's background job ignores Ctrl-C, and so would the hosts that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Hundreds of tests start the command. Where Python may not write bytecode by itself, as in many
# containers, each would spend a third of its time compiling.
compileall.compile_dir(Path(voice_host.__file__).parent, quiet=2)

settings.register_profile(
    "seeded",
    derandomize=True,
    phases=[Phase.explicit, Phase.generate],  # a smaller seed is no simpler a game
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def strict_tables(monkeypatch):
    """A table logs an unexpected error and plays on. In a test, that must be a failure."""

    def reraise(*message):
        raise

    monkeypatch.setattr("voice_host.table.log.exception", reraise)


@pytest.fixture
def virtual_audio(monkeypatch):
    """Not started yet. `Devices` uses it, as its streams run in a child process."""
    with VirtualAudio() as audio:
        for name, value in audio.environment.items() - os.environ.items():
            monkeypatch.setenv(name, value)
        yield audio
