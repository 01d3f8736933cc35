"""Threads on which bots think and games are analysed, away from the event loop."""

import asyncio
import itertools
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import IntEnum
from queue import PriorityQueue
from typing import Any, TypeVar

from barbu.bots import levels
from barbu.rules import Action, GameView

T = TypeVar("T")

_FULL_EFFORT_WAIT = 0.15
_LEAST_EFFORT = 0.001
_NICENESS = 10

logger = logging.getLogger(__name__)


class Priority(IntEnum):
    MOVE = 0
    HINT = 1
    ANALYSIS = 2


class BotPool:
    """Jobs start in order of priority and are never interrupted, so long work must come in short pieces."""

    def __init__(self, *, threads: int | None = None, patience: float = 5) -> None:
        self.threads = threads or os.cpu_count() or 1
        self.analysis_slots = asyncio.Semaphore(max(1, self.threads - 1))
        """Reviews leave one thread free, so that a bot's move never waits for one."""
        self.effort = 1.0
        """The share of its budget that the latest bot could use."""
        self.fallbacks = 0
        self._patience = patience
        self._queue: PriorityQueue[tuple[int, int, Callable[[], Any] | None, Future[Any]]] = PriorityQueue()
        self._order = itertools.count()
        self._started = 0
        self._prepared = False

    @property
    def backlog(self) -> int:
        return self._queue.qsize()

    def run(self, job: Callable[[], T], priority: Priority) -> asyncio.Future[T]:
        """Cancelling the future drops a job that has not begun."""
        if self._started < self.threads:
            self._started += 1
            threading.Thread(target=self._work, name="barbu-bots", daemon=True).start()
        result: Future[T] = Future()
        self._queue.put((priority, next(self._order), job, result))
        return asyncio.wrap_future(result)

    def prepare(self) -> None:
        """Gets the search ready in the background. Hosts with no search bots never pay for it."""
        if not self._prepared:
            self._prepared = True
            self.run(levels.prepare, Priority.MOVE)

    async def move(self, level: str, view: GameView, seed: int | None, *, for_place: bool = True) -> Action:
        """Always a legal move: a bot that fails or runs late is replaced by the heuristic."""
        if len(legal := view.legal_actions) == 1:
            return legal[0]
        queued = time.monotonic()

        def think() -> Action:
            # The longer the queue, the less each bot thinks. A seeded game must repeat, so it keeps its budget.
            waited = max(time.monotonic() - queued, _FULL_EFFORT_WAIT)
            effort = self.effort = max((_FULL_EFFORT_WAIT / waited) ** 3, _LEAST_EFFORT) if seed is None else 1.0
            return levels.decide(level, view, seed=seed, effort=effort, for_place=for_place)

        try:
            async with asyncio.timeout(self._patience if seed is None else None):
                action = await self.run(think, Priority.MOVE)
            if action in legal:
                return action
            logger.error("A %s bot chose an illegal move", level)
        except Exception as error:
            # Only the exception's type is logged, since its message might quote a hand.
            logger.error("A %s bot gave no move: %s", level, type(error).__name__)
        self.fallbacks += 1
        return heuristic_move(view)

    def stop(self) -> None:
        for _ in range(self._started):
            self._queue.put((-1, next(self._order), None, Future()))

    def _work(self) -> None:
        if sys.platform == "linux":
            # Linux gives each thread its own priority, so people's moves get the processor first.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.nice(0) + _NICENESS)
        while True:
            _, _, job, result = self._queue.get()
            if job is None:
                return
            if result.set_running_or_notify_cancel():
                try:
                    result.set_result(job())
                except Exception as error:
                    result.set_exception(error)


def heuristic_move(view: GameView) -> Action:
    return levels.rule_of_thumb(view)
