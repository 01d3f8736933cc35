"""The database as the event loop uses it: nothing here blocks."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from barbu.rules import BarbuError
from barbu.store import log
from barbu.store.batches import Batches
from barbu.store.clock import SYSTEM_CLOCKS, Clocks
from barbu.store.committer import Committer, cause_of
from barbu.store.errors import StoreError
from barbu.store.log import Append, Lease
from barbu.store.ownership import Node, Owner, node_for
from barbu.store.upgrade import check_not_upgraded, open_engine
from barbu.store.writer import Writer
from barbu.table.apply import Transition

P = ParamSpec("P")
K = TypeVar("K")
T = TypeVar("T")

_READERS = 3
_SAMPLE_EVERY = 17

logger = logging.getLogger(__name__)


class Store:
    """``read`` and ``write`` run a function of this package, whose first argument is a connection."""

    def __init__(self, engine: Engine, writer: Writer, node: Node, clocks: Clocks) -> None:
        self.node = node
        self.clocks = clocks
        self.on_sample: Callable[[float], None] | None = None
        """Told how long some of the appends took."""
        self.reads_waiting = 0
        self._engine = engine
        self._writer = writer
        self._readers = ThreadPoolExecutor(_READERS, "barbu-reader")
        # Its own thread, so that a backlog of work cannot make a healthy node look dead.
        self._pulse = ThreadPoolExecutor(1, "barbu-pulse")
        self._leases = Batches[str, Lease | Owner | None](lambda codes: self._leasing(node.acquire, codes))
        self._batched: dict[object, Batches[Any, Any]] = {}

    @classmethod
    async def open(
        cls, url: URL, *, address: str | None = None, data: Path | None = None, clocks: Clocks = SYSTEM_CLOCKS
    ) -> Store:
        """``address`` is where other nodes reach this one, and ``data`` is as for ``open_engine``."""
        engine = await asyncio.to_thread(open_engine, url, data=data, clocks=clocks)
        store = cls(engine, Writer(Committer(engine)), node_for(url, address, clocks), clocks)
        try:
            await asyncio.gather(store.write(store.node.renew), store.write(store.node.forget_the_dead))
        except StoreError:
            await store.close()
            raise
        return store

    async def close(self) -> None:
        """Gives up every lease, so that other nodes can take the tables at once."""
        await asyncio.to_thread(self._pulse.shutdown)
        with suppress(StoreError):
            await self.write(self.node.retire)
        await self._writer.stop()
        await asyncio.to_thread(self._readers.shutdown, cancel_futures=True)
        self._engine.dispose()
        self.node.close()

    def append(self, append: Append) -> Awaitable[None]:
        """Done once it is durable. Raises ``LeaseLostError`` or ``StoreError``."""
        done = self._writer.submit(append)
        if self.on_sample and append.after % _SAMPLE_EVERY == 0:
            report, started = self.on_sample, self.clocks.steady()
            done.add_done_callback(lambda _: report(self.clocks.steady() - started))
        return done

    def acquire(self, code: str) -> Awaitable[Lease | Owner | None]:
        """As ``Node.acquire``."""
        return self._leases.get(code)

    def create(self, code: str, opening: Sequence[Transition]) -> Awaitable[Lease | None]:
        """As ``log.create``."""
        return self._leasing(log.create, code, self.node.id, opening)

    def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        """``work`` may be run again after a rollback, so it must change nothing but the database."""
        return self._writer.submit(lambda connection: work(connection, *args, **kwargs))

    async def attempt(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As ``write``, for work that may refuse. A refusal undoes that work alone, and costs its batch nothing."""

        def guarded(connection: Connection) -> T | BarbuError:
            try:
                with connection.begin_nested():
                    return work(connection, *args, **kwargs)
            except BarbuError as refusal:
                return refusal

        # The writer raises an exception that it is handed as a result.
        result: T = await self._writer.submit(guarded)
        return result

    def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        return self._counted(self._on(self._readers, lambda connection: work(connection, *args, **kwargs)))

    def read_batched(self, work: Callable[[Connection, list[K]], Sequence[T]], key: K) -> Awaitable[T]:
        """For what a whole crowd may ask at once. ``work`` is a module's function, which gives a value for each key."""
        if work not in self._batched:
            self._batched[work] = Batches[K, T](lambda keys: self.read(work, keys))
        return self._counted(self._batched[work].get(key))

    def pulse(self) -> Awaitable[set[str]]:
        """Shows that this node is alive, and returns all that are. To be called every second or so."""
        return self._on(self._pulse, self.node.beat)

    def _leasing(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[T]:
        def checked(connection: Connection) -> T:
            check_not_upgraded(connection)
            return work(connection, *args, **kwargs)

        return self._writer.submit(checked)

    def _counted(self, read: asyncio.Future[T]) -> Awaitable[T]:
        self.reads_waiting += 1
        read.add_done_callback(self._note_read)
        return read

    def _note_read(self, _: object) -> None:
        self.reads_waiting -= 1

    def _on(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    # With no transaction, a node that is busy or frozen here holds no locks.
                    return work(connection.execution_options(isolation_level="AUTOCOMMIT"))
            except SQLAlchemyError as error:
                logger.warning("A read failed: %s", cause_of(error))
                raise StoreError("store-failed") from None

        try:
            return asyncio.get_running_loop().run_in_executor(threads, run)
        except RuntimeError:
            raise StoreError("store-failed") from None
