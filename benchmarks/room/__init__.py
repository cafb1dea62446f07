"""Benchmarks of the whole path between the microphone and the speaker."""

import voice_host  # noqa: F401 (turns telemetry off before the baseline imports Piper)
