"""A table's running timers."""

import logging
from collections.abc import Awaitable, Callable, Collection

from barbu.host.config import Timer
from barbu.host.runtime import Runtime
from barbu.host.tables.schedule import RETRY_SECONDS, Due, Job, WarnOfClock
from barbu.rules import BarbuError

logger = logging.getLogger(__name__)


class Timers:
    """A job that is still due after it has run is tried again, which rides out a failing store."""

    def __init__(self, runtime: Runtime, run: Callable[[Job], Awaitable[None]]) -> None:
        self._runtime = runtime
        self._run: Callable[[Job], Awaitable[None]] | None = run
        self._running: dict[Due, Timer] = {}
        self._countdown: tuple[Due, float] | None = None

    @property
    def seconds_left(self) -> float | None:
        """Of the turn clock, or of the gap between rounds."""
        return self._countdown and round(max(self._countdown[1] - self._runtime.clock.time(), 0), 1)

    def keep_only(self, wanted: Collection[Due]) -> None:
        """Starts those that are new, and leaves those that are already running as they are."""
        for due in [due for due in self._running if due not in wanted]:
            self._running.pop(due).cancel()
            if self._countdown and self._countdown[0] == due:
                self._countdown = None
        for due in wanted:
            if due not in self._running:
                self._start(due, due.delay)
                if due.is_countdown:
                    self._countdown = due, self._runtime.clock.time() + due.delay

    def stop(self) -> None:
        """For good. Letting go of the table lets it be freed without the collector."""
        self.keep_only(())
        self._run = None

    def _start(self, due: Due, delay: float) -> None:
        self._running[due] = self._runtime.clock.call_later(delay, lambda: self._runtime.spawn(self._fire(due)))

    async def _fire(self, due: Due) -> None:
        timer = self._running.get(due)
        if timer is None or self._run is None:
            return
        try:
            await self._run(due.job)
        except BarbuError:
            pass  # The table has told its people, and the retry below goes on from here.
        except Exception:
            logger.exception("A timer failed")
        if self._running.get(due) is timer and not isinstance(due.job, WarnOfClock):
            self._start(due, RETRY_SECONDS)
