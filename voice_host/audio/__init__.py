"""Sound in and out: the microphone, the speaker, recordings, and the echo between them."""

from voice_host.system.errors import HostError

LISTENING_RATE = 16_000
SPEAKING_RATE = 22_050


class NoAudio(HostError):
    """There is no microphone or no speaker to use."""
