"""How long this player takes over a card, so that a card which plays itself can take as long."""

from collections import deque
from random import Random

_REMEMBERED = 30
_ENOUGH = 3
_USUAL_SECONDS = 2.5
# Kept well under the 30 seconds after which the others may vote a stand-in.
_LONGEST_SECONDS = 20


class ThinkingTimes:
    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        self._seconds: deque[float] = deque(maxlen=_REMEMBERED)

    def note(self, seconds: float) -> None:
        """Of a free choice."""
        if seconds < _LONGEST_SECONDS:
            self._seconds.append(seconds)

    def draw(self, clock: float | None = None) -> float:
        """One of the latest times, blurred so that it never repeats, and well within what is left of a ``clock``."""
        if len(self._seconds) < _ENOUGH:
            seconds = _USUAL_SECONDS * self._rng.lognormvariate(0, 0.5)
        else:
            seconds = self._rng.choice(self._seconds) * self._rng.lognormvariate(0, 0.15)
        longest = _LONGEST_SECONDS if clock is None else min(_LONGEST_SECONDS, 0.8 * clock)
        return seconds if seconds < longest else longest * self._rng.uniform(0.7, 1)
