"""Commits a batch of work in one transaction."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from barbu.store import log
from barbu.store.engine import begin_writing
from barbu.store.errors import LeaseLostError, StoreError

_DEADLOCK = "40P01"

logger = logging.getLogger(__name__)

Work = log.Append | Callable[[Connection], Any]


class Committer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def commit(self, batch: Sequence[Work]) -> list[Any]:
        """For each piece of work, its result or its exception."""
        try:
            return self._transact(batch)
        except Exception as error:
            self.disconnect()
            if len(batch) > 1 and not _is_outage(error):
                # One piece of work broke the batch, so each is tried again by itself.
                return [self.commit([work])[0] for work in batch]
            if not isinstance(error, SQLAlchemyError):
                return [error]
            logger.warning("A write failed: %s", cause_of(error))
            return [StoreError("store-failed") for _ in batch]

    def _transact(self, batch: Sequence[Work]) -> list[Any]:
        connection = self._connection = self._connection or self._engine.connect()
        begin_writing(connection)
        fenced = log.append_all(connection, [work for work in batch if isinstance(work, log.Append)])
        outcomes = [
            (LeaseLostError() if work.lease in fenced else None) if isinstance(work, log.Append) else work(connection)
            for work in batch
        ]
        connection.commit()
        return outcomes

    def disconnect(self) -> None:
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
