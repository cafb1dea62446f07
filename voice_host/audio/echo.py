"""Removes the host's own voice from the microphone, and keeps the players' voices where it can.

The echo is found by correlating what was heard with what was played. The cancellers then get the
played sound delayed to match, as they find long delays slowly or never. Where there is no echo,
as with a speakerphone that removes its own, the sound passes untouched.

The host listens while it speaks only once the cancellers have converged: the residual echo must
have stayed near the room's noise through most of its latest speech. Else it listens between lines.
"""

import logging
from collections import deque
from itertools import cycle

import numpy as np

from voice_host.audio import LISTENING_RATE
from voice_host.audio.cancellers import AdaptiveFilter, WebRtcCanceller
from voice_host.audio.samples import Samples, joined
from voice_host.audio.streams import BLOCK, BLOCKS_A_SECOND

log = logging.getLogger(__name__)

# Lengths of time are in blocks of 20 ms.
LONGEST_DELAY = 45
REVERBERATION = 20
HISTORY = 100
SEARCH_EVERY = 10
HEAD_START = 2  # the canceller needs the played sound a little before its echo
TAIL = 3  # deaf for this long after a line's echo, where it cannot be removed
HANGOVER = 15  # a player counts as still speaking for this long
EVIDENCE = 50  # of the host's speech, before anything is concluded
RECORD = 200  # of the host's speech, over which convergence is then checked

OVER_CHANCE = 2.0  # times what chance gives, for a correlation to count as an echo
OUT_OF_TUNE = 70  # Hz by which the played sound is shifted, to measure that chance
SPEAKING_POWER = 1e-5
FAINT_POWER = 1e-6  # -60 dB
# These are ratios of powers.
OVER_ROOM = 5.0  # up to this, a sound is the room's usual noise
UNDER_ECHO = 1e-3  # a residual so far below the echo is negligible
STANDS_OVER_ECHO, SURELY_OVER_ECHO = 0.03, 0.25  # a residual that may be, or must be, a player
ECHO_FADES = 0.8  # from one block to the next
DIVERGED = 1.4  # a filter that makes the sound so much louder is started afresh
CONVERGED, STILL_CONVERGED = 0.85, 0.6  # shares of the host's speech with no residual echo


class EchoGate:
    def __init__(self) -> None:
        self._heard: deque[Samples] = deque(maxlen=HISTORY)
        self._played: deque[Samples] = deque(maxlen=HISTORY)
        self._room = _RoomTone()
        self._convergence = _Convergence()
        self._since_sound = LONGEST_DELAY + REVERBERATION
        self._blocks = 0
        self._delay: int | None = None
        self._candidate: int | None = None  # a delay counts once it is found twice running
        self._cancellers: _Cancellers | None = None

    @property
    def interruptible(self) -> bool:
        return self._convergence.converged

    @property
    def delay(self) -> float:
        """Seconds from playing a sound to hearing it; 0 while no echo is known."""
        return (self._delay or 0) / BLOCKS_A_SECOND

    def filter(self, heard: Samples, played: Samples) -> Samples | None:
        """The next block without the echo, or None while the host must not listen."""
        self._since_sound = 0 if played.any() else self._since_sound + 1
        longest = LONGEST_DELAY if self._delay is None and not self.interruptible else self._delay
        echo_is_over = self._since_sound > (longest or 0) + REVERBERATION
        if echo_is_over:
            self._room.blocks.append(heard)
        if self._since_sound > LONGEST_DELAY + REVERBERATION:
            return heard
        self._heard.append(heard)
        self._played.append(played)
        if self._blocks % SEARCH_EVERY == 0:
            self._room.measure()
            self._find_echo()
        self._blocks += 1
        left = best = heard
        if self._cancellers and self._delay is not None:
            cause = self._played_ago(self._delay - HEAD_START)
            left, best = self._cancellers.cancel(heard, cause, self._room.ceiling)
            # In a silent room, even so faint a trace of the echo would be heard as words.
            trace = _power(best) < max(FAINT_POWER, UNDER_ECHO * _power(heard))
            best = self._room.filled(np.zeros_like(best) if trace else best)
        if echo_is_over:
            return heard
        self._judge(heard, left)
        return best if self.interruptible or self._since_sound > self._deaf_blocks() else None

    def lose_track(self) -> None:
        """Sound was dropped, so an echo may come whose cause was not seen."""
        self._since_sound = 0
        self.distrust()

    def distrust(self) -> None:
        """The host listens only between lines until the cancellers have converged again."""
        self._convergence = _Convergence()

    def _played_ago(self, blocks: int) -> Samples:
        return self._played[-min(max(blocks, 0) + 1, len(self._played))]

    def _deaf_blocks(self) -> int:
        if self._delay is None and self._convergence.blocks < HISTORY:
            return LONGEST_DELAY
        return (self._delay or 0) + TAIL

    def _find_echo(self) -> None:
        delay = echo_delay(joined(self._heard), joined(self._played))
        previous, self._candidate = self._candidate, delay
        if delay is None or not _close(delay, previous) or _close(delay, self._delay):
            return
        self._delay = delay
        self._cancellers = _Cancellers()
        self.distrust()
        log.debug("The speaker's echo comes %.2f s late.", self.delay)

    def _judge(self, heard: Samples, left: Samples) -> None:
        if _power(self._played_ago(self._delay or 0)) < SPEAKING_POWER:
            return
        before = self.interruptible
        self._convergence.note(_power(left) < max(self._room.ceiling, UNDER_ECHO * _power(heard)))
        if self.interruptible != before:
            log.debug("Listening %s lines.", "only between" if before else "during")


def echo_delay(heard: Samples, played: Samples) -> int | None:
    """In blocks, by a correlation in which every pitch of speech counts alike (GCC-PHAT)."""
    size = 3 * LISTENING_RATE
    pitches = np.fft.rfftfreq(size, 1 / LISTENING_RATE)
    in_speech = (pitches > 200) & (pitches < 6000)
    fade = np.hanning(len(heard)) ** 0.25  # the two signals' common edges would look like an echo
    near, far = (np.fft.rfft(signal * fade, size) for signal in (heard, played))

    def strength(far: np.ndarray) -> np.ndarray:
        """Averaged over each block, since reverberation smears the echo over many delays."""
        cross = near * far.conj()
        match = np.fft.irfft(in_speech * cross / (np.abs(cross) + 1e-9), size)
        return np.asarray((match[: LONGEST_DELAY * BLOCK].reshape(-1, BLOCK) ** 2).mean(axis=1))

    # Shifted in pitch, the played sound keeps only its rhythm, and so shows what chance gives.
    real, chance = strength(far), strength(np.roll(far, OUT_OF_TUNE * size // LISTENING_RATE))
    if real.max() <= OVER_CHANCE * chance.max() + 1e-9:
        return None
    return int(np.argmax(real > real.max() / 2))


def _close(delay: int, other: int | None) -> bool:
    return other is not None and abs(delay - other) <= 1


def _power(samples: np.ndarray) -> float:
    return float(samples @ samples) / len(samples)


class _RoomTone:
    """The last few seconds in which the host was silent."""

    def __init__(self) -> None:
        self.blocks: deque[Samples] = deque([np.zeros(BLOCK, np.float32)], maxlen=3 * HISTORY)
        self._chance = np.random.default_rng(0)
        self.measure()

    def measure(self) -> None:
        blocks = np.array(self.blocks)
        powers = (blocks**2).mean(axis=1)
        usual = float(np.quantile(powers, 0.3))  # not the mean: players speak too
        self.ceiling = max(OVER_ROOM * usual, FAINT_POWER)
        quiet = powers <= self.ceiling
        self._power = float(powers[quiet].mean())
        self._tone = cycle(self._chance.permutation(blocks[quiet]))

    def filled(self, block: Samples) -> Samples:
        """Adds comfort noise: suppression chops the noise into bits that sound like words."""
        missing = 1 - _power(block) / (self._power + 1e-12)
        return block + next(self._tone) * missing**0.5 if missing > 0 else block


class _Convergence:
    """Reached after a second of the host's speech with little residual echo, and lost slowly."""

    def __init__(self) -> None:
        self._record: deque[bool] = deque(maxlen=EVIDENCE)
        self.converged = False
        self.blocks = 0

    def note(self, clean: bool) -> None:
        self._record.append(clean)
        self.blocks += 1
        if self.converged and sum(self._record) < STILL_CONVERGED * len(self._record):
            self.converged, self._record = False, deque(maxlen=EVIDENCE)
        elif not self.converged and sum(self._record) >= CONVERGED * EVIDENCE:
            # A long, clean record, so that a player's words do not spoil it.
            self.converged, self._record = True, deque([True] * RECORD, maxlen=RECORD)


class _Cancellers:
    """WebRTC removes more echo, and the adaptive filter is used while a player speaks too."""

    def __init__(self) -> None:
        self._webrtc, self._filter = WebRtcCanceller(), AdaptiveFilter()
        self._convergence = _Convergence()
        self._echo_power = 0.0
        self._before = self._after = 0.0  # the latest power, without and with subtracting
        self._since_player = HANGOVER

    def cancel(self, heard: Samples, played: Samples, room: float) -> tuple[Samples, Samples]:
        """What WebRTC left, and the best sound to listen to."""
        suppressed = self._webrtc.cancel(heard, played)
        subtracted = self._filter.cancel(heard, played)
        self._before = ECHO_FADES * self._before + _power(heard)
        self._after = ECHO_FADES * self._after + _power(subtracted)
        if self._convergence.converged and self._after > DIVERGED * (self._before + room):
            self._filter, self._convergence = AdaptiveFilter(), _Convergence()  # the echo has moved
        self._echo_power = max(_power(heard - subtracted), ECHO_FADES * self._echo_power)
        left = _power(subtracted)
        stands_out = left > max(room, STANDS_OVER_ECHO * self._echo_power)
        if _power(played) > SPEAKING_POWER:
            self._convergence.note(not stands_out)
        # Echo at a pitch that the filter has not learned yet stands out too, but only a little.
        surely = _power(suppressed) > room or left > SURELY_OVER_ECHO * self._echo_power
        player = stands_out and (surely or self._since_player < HANGOVER)
        self._since_player = 0 if player else self._since_player + 1
        gently = self._convergence.converged and self._since_player < HANGOVER
        return suppressed, subtracted if gently or left < room else suppressed
