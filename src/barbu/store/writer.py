"""One thread that commits, in one transaction, whatever queued up during the last commit."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from queue import SimpleQueue
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from barbu.store import log
from barbu.store.engine import begin_writing
from barbu.store.errors import LeaseLostError, StoreError

_DEADLOCK = "40P01"
_LARGEST_BATCH = 500
# Once work queues up, commits keep this far apart. Each costs about as much as a move, and nobody notices the wait.
_BUSY_BATCH, _BUSY_INTERVAL = 3, 0.015

logger = logging.getLogger(__name__)

Work = log.Append | Callable[[Connection], Any]


class _Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]
    rank: str


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="barbu-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Work, *, rank: str = "") -> asyncio.Future[Any]:
        """The future is settled only after the commit. A batch is done in order of rank, and then of arrival."""
        if self._stopping:
            raise StoreError("store-failed")
        done = self._loop.create_future()
        self._queue.put(_Job(work, done, rank))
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
            if batch := sorted((job for job in taken if job), key=attrgetter("rank")):
                self._loop.call_soon_threadsafe(_settle, batch, self._commit([job.work for job in batch]))
            if _BUSY_BATCH <= len(batch) < _LARGEST_BATCH:
                time.sleep(max(began + _BUSY_INTERVAL - time.monotonic(), 0))
        self._disconnect()

    def _commit(self, batch: list[Work]) -> list[Any]:
        """For each piece of work, its result or its exception."""
        try:
            return self._transact(batch)
        except Exception as error:
            self._disconnect()
            if len(batch) > 1 and not _is_outage(error):
                # One piece of work broke the batch, so each is tried again by itself.
                return [self._commit([work])[0] for work in batch]
            if not isinstance(error, SQLAlchemyError):
                return [error]
            logger.warning("A write failed: %s", cause_of(error))
            return [StoreError("store-failed") for _ in batch]

    def _transact(self, batch: list[Work]) -> list[Any]:
        connection = self._connection = self._connection or self._engine.connect()
        begin_writing(connection)
        fenced = log.append_all(connection, [work for work in batch if isinstance(work, log.Append)])
        outcomes = [
            (LeaseLostError() if work.lease in fenced else None) if isinstance(work, log.Append) else work(connection)
            for work in batch
        ]
        connection.commit()
        return outcomes

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._connection.invalidate()
                self._connection.close()
            self._connection = None


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's first line alone: the following ones may quote a row."""
    return str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]


def _is_outage(error: Exception) -> bool:
    return isinstance(error, OperationalError) and getattr(error.orig, "sqlstate", None) != _DEADLOCK


def _settle(batch: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(batch, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)
