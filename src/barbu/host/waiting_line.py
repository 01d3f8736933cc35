"""A line in which requests wait their turn, and are told their place."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from barbu.host.config import Clock
from barbu.host.limits import LimitError

# A short wait needs no words, and a screen reader says each place aloud.
_FIRST_TOLD_SECONDS, _TOLD_AGAIN_SECONDS = 1, 10


class WaitingLine:
    def __init__(self, clock: Clock, *, at_once: int, longest: int, refusal: str) -> None:
        self._clock, self._at_once, self._longest, self._refusal = clock, at_once, longest, refusal
        self._line: list[asyncio.Event] = []
        """Those who are being served, and then those who wait."""

    @property
    def waiting(self) -> int:
        return max(len(self._line) - self._at_once, 0)

    def check_room(self) -> None:
        if self.waiting >= self._longest:
            raise LimitError(self._refusal)

    @asynccontextmanager
    async def turn(self, tell: Callable[[int], None] = lambda _: None) -> AsyncIterator[None]:
        """``tell`` is given the place among those who wait, from 1, now and then while it changes."""
        self.check_room()
        self._line.append(called := asyncio.Event())
        try:
            if self.waiting:
                await self._wait(called, tell)
            yield
        finally:
            self._line.remove(called)
            for each in self._line[: self._at_once]:
                each.set()

    async def _wait(self, called: asyncio.Event, tell: Callable[[int], None]) -> None:
        told, seconds = 0, _FIRST_TOLD_SECONDS
        while True:
            timer = self._clock.call_later(seconds, called.set)
            try:
                await called.wait()
            finally:
                timer.cancel()
            called.clear()
            if (place := self._line.index(called) + 1 - self._at_once) < 1:
                return
            if place != told:
                tell(place)
            told, seconds = place, _TOLD_AGAIN_SECONDS
