"""One thread that commits, in one transaction, whatever queued up during the last commit."""

import asyncio
import threading
import time
from queue import SimpleQueue
from typing import Any, NamedTuple

from barbu.store.committer import Committer, Work
from barbu.store.errors import StoreError

_LARGEST_BATCH = 500
# Once work queues up, commits keep this far apart. Each costs about as much as a move, and nobody notices the wait.
_BUSY_BATCH, _BUSY_INTERVAL = 3, 0.015


class Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, committer: Committer) -> None:
        self._committer = committer
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="barbu-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is settled only after the commit."""
        if self._stopping:
            raise StoreError("store-failed")
        done = self._loop.create_future()
        self._queue.put(Job(work, done))
        return done

    async def stop(self) -> None:
        """Finishes what is queued."""
        self._stopping = True
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        stopping = False
        while not stopping:
            taken = [self._queue.get()]
            while len(taken) < _LARGEST_BATCH and not self._queue.empty():
                taken.append(self._queue.get())
            stopping, began = taken[-1] is None, time.monotonic()
            if batch := [job for job in taken if job]:
                self._loop.call_soon_threadsafe(settle, batch, self._committer.commit([job.work for job in batch]))
            if _BUSY_BATCH <= len(batch) < _LARGEST_BATCH:
                time.sleep(max(began + _BUSY_INTERVAL - time.monotonic(), 0))
        self._committer.disconnect()


def settle(batch: list[Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(batch, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)
