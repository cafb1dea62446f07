"""Two echo cancellers. Each takes blocks of 20 ms: what was heard, and what was played for it."""

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import Samples, from_pcm, joined, to_pcm
from voice_host.audio.streams import BLOCK

PARTITIONS = 24  # blocks of the room's reverberation that are modelled
PERSISTENCE = 0.9998  # how much of the room stays the same from one block to the next


class AdaptiveFilter:
    """Learns the echo path and subtracts the echo, which leaves a player's voice unharmed.

    A partitioned frequency-domain Kalman filter. It cannot follow a speaker that distorts.
    """

    def __init__(self) -> None:
        shape = (PARTITIONS, BLOCK + 1)
        self._last = np.zeros(BLOCK, np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._echo_path = np.zeros(shape, np.complex64)
        self._variance = np.ones(shape, np.float32) * 0.75 ** np.arange(PARTITIONS)[:, None]
        self._noise = np.zeros(BLOCK + 1)

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(joined([self._last, played]))
        self._last = played
        left = heard - np.fft.irfft((self._echo_path * self._played).sum(axis=0))[BLOCK:]
        error = np.fft.rfft(np.concatenate([np.zeros(BLOCK), left]))
        self._noise += 0.3 * (np.abs(error) ** 2 - self._noise)
        power = np.abs(self._played) ** 2
        gain = self._variance / ((self._variance * power).sum(axis=0) + 2 * self._noise + 1e-6)
        change = np.fft.irfft(gain * self._played.conj() * error)[:, :BLOCK]
        self._echo_path += np.fft.rfft(change, 2 * BLOCK)
        self._variance *= PERSISTENCE * (1 - gain * power / 2)
        self._variance += (1 - PERSISTENCE) * np.abs(self._echo_path) ** 2
        return np.asarray(left, np.float32)


class WebRtcCanceller:
    """It also suppresses the echo that it cannot subtract, and with it parts of words."""

    def __init__(self) -> None:
        from livekit import rtc  # slow to import, and not needed where there is no echo

        self._frame = rtc.AudioFrame
        self._module = rtc.AudioProcessingModule(echo_cancellation=True)

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        left = []
        for half in (slice(BLOCK // 2), slice(BLOCK // 2, None)):  # any other length aborts
            near, far = (
                self._frame(bytearray(to_pcm(sound[half])), LISTENING_RATE, 1, BLOCK // 2)
                for sound in (heard, played)
            )
            self._module.process_reverse_stream(far)
            self._module.process_stream(near)
            left.append(from_pcm(near.data))
        return joined(left)
