"""Which process owns which table.

A table's lease names a node, and holds while that node is alive. Taking it over raises its epoch, which fences
off the old owner whether or not it was really dead, so liveness only has to be roughly right.
"""

import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from secrets import token_hex, token_urlsafe
from typing import NamedTuple

from filelock import FileLock, Timeout
from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Double,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    update,
)

from barbu.store.engine import NODE_APPLICATION, STALL_SECONDS, sqlite_file
from barbu.store.log import Lease
from barbu.store.schema import leases, nodes

LEASE_SECONDS = 5
_FORGET_AFTER_SECONDS = 60
_LAPSE_SECONDS = 3

# PostgreSQL's own limit on idle transactions misses a client that froze between two statements of a batch.
_END_STALLED = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = current_user AND application_name = :application"
    " AND xact_start IS NOT NULL AND wait_event IN ('ClientRead', 'ClientWrite')"
    " AND state_change < clock_timestamp() - make_interval(secs => :seconds)"
).bindparams(application=NODE_APPLICATION, seconds=STALL_SECONDS)
_LEASE = select(leases).where(leases.c.code == bindparam("table"))
_IF_UNCHANGED = update(leases).where(leases.c.code == bindparam("table"), leases.c.epoch == bindparam("was"))


class Owner(NamedTuple):
    """Another live node."""

    node: str
    address: str | None
    secret: str


class Node:
    """This process, as PostgreSQL knows it: alive while it renews its row, by the database's own clock."""

    def __init__(self, address: str | None) -> None:
        self.id = token_hex(8)
        self.address = address
        self.secret = token_urlsafe(32)
        self._renewed_at = self._steady_from = time.monotonic()
        self._last_living: set[str] = set()

    def beat(self, connection: Connection) -> set[str]:
        """Shows that this node is alive, and returns all that are."""
        self.renew(connection)
        connection.execute(_END_STALLED)
        return self.living(connection)

    def renew(self, connection: Connection) -> None:
        expires_at = self._now() + LEASE_SECONDS
        if not connection.execute(update(nodes).where(nodes.c.id == self.id).values(expires_at=expires_at)).rowcount:
            row = {"id": self.id, "address": self.address, "secret": self.secret, "expires_at": expires_at}
            connection.execute(insert(nodes).values(row))
        now = time.monotonic()
        if now - self._renewed_at > _LAPSE_SECONDS:
            self._steady_from = now + _LAPSE_SECONDS
        self._renewed_at = now

    def living(self, connection: Connection) -> set[str]:
        """A node that has been out of touch itself judges nobody for a moment: after an outage, all look dead."""
        living = set(connection.scalars(select(nodes.c.id).where(nodes.c.expires_at > self._now())))
        if not self._steady_from <= time.monotonic() <= self._renewed_at + _LAPSE_SECONDS:
            living |= self._last_living
        self._last_living = living
        return living

    def forget_the_dead(self, connection: Connection) -> None:
        long_silent = select(nodes.c.id).where(nodes.c.expires_at < self._now() - _FORGET_AFTER_SECONDS)
        for node in set(connection.scalars(long_silent)) - self.living(connection):
            self._forget(connection, node)

    def retire(self, connection: Connection) -> None:
        self._forget(connection, self.id)

    def close(self) -> None:
        """Frees what shows that this process is alive."""

    def acquire(self, connection: Connection, code: str) -> Lease | Owner | None:
        """The table's lease, or else who holds it; ``None`` if there is no such table."""
        while True:
            row = connection.execute(_LEASE, {"table": code}).first()
            if row is None:
                return None
            if row.node not in (None, self.id) and row.node in self.living(connection):
                query = select(nodes.c.id, nodes.c.address, nodes.c.secret).where(nodes.c.id == row.node)
                if owner := connection.execute(query).first():
                    return Owner(*owner)
            taken = {"node": self.id, "epoch": row.epoch + 1, "taken_at": time.time()}
            if connection.execute(_IF_UNCHANGED, {"table": code, "was": row.epoch, **taken}).rowcount:
                return Lease(code, row.epoch + 1)

    def release(self, connection: Connection, lease: Lease) -> None:
        connection.execute(
            update(leases).where(leases.c.code == lease.code, leases.c.epoch == lease.epoch), {"node": None}
        )

    def held(self, connection: Connection) -> set[Lease]:
        # In one row, since each row would have to win the interpreter's lock back from a busy event loop.
        listed = func.aggregate_strings(leases.c.code + " " + cast(leases.c.epoch, Text), " ")
        words = (connection.scalar(select(listed).where(leases.c.node == self.id)) or "").split()
        return set(map(Lease, words[::2], map(int, words[1::2])))

    def _now(self) -> ColumnElement[float]:
        return cast(func.extract("epoch", func.clock_timestamp()), Double)

    def _forget(self, connection: Connection, node: str) -> None:
        connection.execute(update(leases).where(leases.c.node == node), {"node": None})
        connection.execute(delete(nodes).where(nodes.c.id == node))


class FileNode(Node):
    """This process, as those that share its SQLite file know it: alive while it holds a lock file.

    The system frees the lock the moment a process dies, so a killed game can be resumed at once; and a laptop
    that sleeps loses nothing.
    """

    def __init__(self, address: str | None, database: Path) -> None:
        super().__init__(address)
        self._folder = Path(f"{database}.nodes")
        self._folder.mkdir(exist_ok=True)
        self._lock = FileLock(self._folder / self.id, thread_local=False)
        self._lock.acquire()

    def beat(self, connection: Connection) -> set[str]:
        return self.living(connection)

    def living(self, connection: Connection) -> set[str]:
        return {node for node in connection.scalars(select(nodes.c.id)) if node == self.id or self._is_locked(node)}

    def forget_the_dead(self, connection: Connection) -> None:
        for node in set(connection.scalars(select(nodes.c.id))) - self.living(connection):
            self._forget(connection, node)
            self._remove_file(node)

    def close(self) -> None:
        self._lock.release()
        self._remove_file(self.id)

    def _now(self) -> ColumnElement[float]:
        return literal(0.0)

    def _is_locked(self, node: str) -> bool:
        try:
            with FileLock(self._folder / node, timeout=0):
                return False
        except Timeout:
            return True

    def _remove_file(self, node: str) -> None:
        with suppress(OSError):
            (self._folder / node).unlink()


def addresses(connection: Connection, of: Collection[str]) -> list[str]:
    return [address for address in connection.scalars(select(nodes.c.address).where(nodes.c.id.in_(of))) if address]


def node_for(url: URL, address: str | None = None) -> Node:
    path = sqlite_file(url)
    return FileNode(address, path) if path else Node(address)


def seize(connection: Connection, code: str) -> Lease | None:
    """Takes a table from whoever has it, for this transaction. Its owner soon notices, and sends its people back."""
    taken = update(leases).where(leases.c.code == code).values(node=None, epoch=leases.c.epoch + 1)
    epoch = connection.scalar(taken.returning(leases.c.epoch))
    return None if epoch is None else Lease(code, epoch)
