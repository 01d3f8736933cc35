"""Threads whose time is shared between kinds of work, so that none of them starves.

Each kind has a queue and a weight. The next job comes from the queue that has had least time for its weight. A queue
that was empty gets no credit for that, and whatever one kind does not use goes to the others.
"""

import asyncio
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, Generic, TypeVar

Kind = TypeVar("Kind", bound=Hashable)
T = TypeVar("T")

_NICENESS = 10


class FairThreads(Generic[Kind]):
    """A job is never interrupted, so long work must come in short pieces."""

    def __init__(self, count: int, weights: Mapping[Kind, float]) -> None:
        self.count = count
        self._weights = weights
        self._queues: dict[Kind, deque[tuple[Callable[[], Any], Future[Any]]]] = {kind: deque() for kind in weights}
        self._used = dict.fromkeys(weights, 0.0)
        self._least_used = 0.0
        self._changed = threading.Condition()
        self._started, self._stopped = 0, False

    @property
    def backlog(self) -> int:
        return sum(map(len, self._queues.values()))

    def run(self, job: Callable[[], T], kind: Kind) -> asyncio.Future[T]:
        """Cancelling the future drops a job that has not begun."""
        if self._started < self.count:
            self._started += 1
            threading.Thread(target=self._work, name="barbu-bots", daemon=True).start()
        result: Future[T] = Future()
        with self._changed:
            self._used[kind] = max(self._used[kind], self._least_used)
            self._queues[kind].append((job, result))
            self._changed.notify()
        return asyncio.wrap_future(result)

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _work(self) -> None:
        if sys.platform == "linux":
            # Linux gives each thread its own priority, so people's moves get the processor first.
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.nice(0) + _NICENESS)
        while self._do_next():
            pass

    def _do_next(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._stopped or self.backlog)
            if self._stopped:
                return False
            kind = min((kind for kind, queue in self._queues.items() if queue), key=self._used.__getitem__)
            (job, result), self._least_used = self._queues[kind].popleft(), self._used[kind]
        if result.set_running_or_notify_cancel():
            began = time.perf_counter()
            try:
                result.set_result(job())
            except Exception as error:
                result.set_exception(error)
            with self._changed:
                self._used[kind] += (time.perf_counter() - began) / self._weights[kind]
        return True
