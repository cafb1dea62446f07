"""Notices a microphone that the host may not use. A Mac then gives zeros, and no error."""

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples
from voice_host.system import advice

PATIENCE_SECONDS = 5.0


class PermissionWatch:
    """It can only suspect a refusal, since a muted microphone gives zeros too."""

    def __init__(self) -> None:
        self.watching = advice.SYSTEM == "darwin"
        self._zeros = 0

    def seems_denied(self, heard: Samples) -> bool:
        """Takes each block in turn. True at most once, and never after any sound has come."""
        if not self.watching or heard.any():
            self.watching = False
            return False
        self._zeros += len(heard)
        self.watching = self._zeros < PATIENCE_SECONDS * LISTENING_RATE
        return not self.watching
