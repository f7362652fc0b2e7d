"""Allow for a loudspeaker that sounds late, as a television or a wireless one does.

Its echo would else come after the host has stopped listening for one, and "say open the envelope" would open it.
"""

from collections import deque

import numpy as np

from host.audio import RATE, Samples

LONGEST_DELAY = round(2.5 * RATE)
SHORTEST_DELAY = round(0.03 * RATE)
"""No loudspeaker is quicker, and here the cut ends of any two sounds match."""
HARMLESS_DELAY = round(0.32 * RATE)
"""Up to this, the echo gate copes alone."""
LEFT_TO_THE_GATE = round(0.1 * RATE)
COMPARED = 4 * RATE
COMPARE_EVERY = RATE // 4
STANDS_OUT = 12
"""How many times the usual match, over all delays, an echo's must be."""
_FADE = np.minimum(1, np.bartlett(COMPARED) * 20).astype(np.float32)


class LateEcho:
    def __init__(self, step: int) -> None:
        self._step = step
        silence = [np.zeros(step, np.float32)] * (COMPARED // step)
        self._heard, self._played = deque(silence, len(silence)), deque(silence, len(silence))
        self.steps_late = self._count = self._last_sound = 0
        self._last_found: int | None = None

    def sounding_now(self, heard: Samples, played: Samples) -> Samples:
        """Takes one step of each. Returns the step of playback that is about to reach the microphone."""
        self._heard.append(heard)
        self._played.append(played)
        self._count += 1
        if played.any():
            self._last_sound = self._count
        lately_played = self._count - self._last_sound < len(self._played)
        if lately_played and self._count % (COMPARE_EVERY // self._step) == 0:
            self._measure()
        return self._played[-1 - self.steps_late]

    def _measure(self) -> None:
        before, found = self._last_found, _delay(np.concatenate(self._heard), np.concatenate(self._played))
        self._last_found = found
        if found is None or before is None or abs(found - before) > self._step:
            return
        if not 0 <= found - self.steps_late * self._step <= HARMLESS_DELAY:
            self.steps_late = max(0, found - LEFT_TO_THE_GATE) // self._step


def _delay(heard: Samples, played: Samples) -> int | None:
    """Only phases are compared, which keeps the match sharp in an echoing room."""
    if np.count_nonzero(np.abs(played) > 0.003) < RATE // 2:
        return None
    size = 1 << (COMPARED + LONGEST_DELAY).bit_length()
    cross = np.fft.rfft(heard * _FADE, size) * np.fft.rfft(played * _FADE, size).conj()
    strength = np.abs(cross)
    match = np.abs(np.fft.irfft(cross / (strength + 0.03 * strength.mean() + 1e-12), size)[:LONGEST_DELAY])
    match[:SHORTEST_DELAY] = 0
    if match.max() <= STANDS_OUT * np.sqrt(np.mean(match**2)):
        return None
    # The first arrival: a later one is a reflection or a repeat.
    return int(np.argmax(match > 0.6 * match.max()))
