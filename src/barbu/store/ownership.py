"""Which process owns which table.

Every process that hosts tables is a node, with a row in ``nodes``. Every table has a row in ``leases``, which names
the node that has it in memory, if any, and holds a number called the epoch.

1. A node takes a table's lease before it loads the table. It may do so when the lease names nobody, or names a node
   that is no longer alive. Taking the lease raises the epoch.
2. Every append to the log gives the epoch that its node got, and is checked against the lease in its own transaction.
   If somebody has raised the epoch since, nothing is written and the node drops the table.
3. A node gives a lease back when the table falls asleep, and gives them all back when it stops.

The second step is what keeps a log safe. A node that was only frozen may be taken for dead, and lose its tables, but
it can never write to them again. So the judgement of who is alive only has to be roughly right. On PostgreSQL a node
is alive while it renews its row every second, and on SQLite while it holds a lock file.
"""

from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex, token_urlsafe
from typing import NamedTuple

from filelock import FileLock, Timeout
from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Double,
    bindparam,
    cast,
    delete,
    func,
    insert,
    literal,
    select,
    text,
    tuple_,
    update,
)

from barbu.store import clock
from barbu.store.bulk import Bulk
from barbu.store.clock import SYSTEM_CLOCKS, Clocks
from barbu.store.community import presence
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
_ASKED = leases.c.code.in_(bindparam("codes", expanding=True))
_LEASES = Bulk(select(leases.c.code, leases.c.epoch, leases.c.node).where(_ASKED))
_HELD = Bulk(select(leases.c.code, leases.c.epoch).where(leases.c.node == bindparam("node")))
# Every node locks them in the same order, or two would deadlock.
_UNCHANGED = (
    select(leases.c.code)
    .where(_ASKED, tuple_(leases.c.code, leases.c.epoch).in_(bindparam("seen", expanding=True)))
    .order_by(leases.c.code)
    .with_for_update()
    .correlate(None)
)
_TAKE = update(leases).where(leases.c.code.in_(_UNCHANGED)).values(epoch=leases.c.epoch + 1)


class Owner(NamedTuple):
    """Another live node."""

    node: str
    address: str | None
    secret: str


class Node:
    """This process, as PostgreSQL knows it: alive while it renews its row, by the database's own clock."""

    def __init__(self, address: str | None, clocks: Clocks) -> None:
        self.id = token_hex(8)
        self.address = address
        self.secret = token_urlsafe(32)
        self._time = clocks.steady
        self._renewed_at = self._steady_from = self._time()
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
        now = self._time()
        if now - self._renewed_at > _LAPSE_SECONDS:
            self._steady_from = now + _LAPSE_SECONDS
        self._renewed_at = now

    def living(self, connection: Connection) -> set[str]:
        """After an outage every row has expired, so a node that missed its own renewals calls nobody dead yet."""
        living = set(connection.scalars(select(nodes.c.id).where(nodes.c.expires_at > self._now())))
        if not self._steady_from <= self._time() <= self._renewed_at + _LAPSE_SECONDS:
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

    def acquire(self, connection: Connection, codes: Sequence[str]) -> list[Lease | Owner | None]:
        """For each table, its lease, or else who holds it; ``None`` if there is no such table."""
        found: dict[str, Lease | Owner] = {}
        asked, tried = list(codes), set[tuple[str, int]]()
        while asked:
            rows, free = _LEASES.rows(connection, codes=asked), []
            owners = self._owners(connection, {node for _, _, node in rows} - {None, self.id})
            for code, epoch, node in rows:
                if node == self.id and (code, epoch - 1) in tried:
                    found[code] = Lease(code, epoch)
                elif node in owners:
                    found[code] = owners[node]
                else:
                    free.append((code, epoch))
            if asked := [code for code, _ in free]:
                taken = {"node": self.id, "taken_at": clock.now(connection)}
                connection.execute(_TAKE, {"codes": asked, "seen": free, **taken})
                tried.update(free)
        return [found.get(code) for code in codes]

    def release(self, connection: Connection, lease: Lease) -> None:
        connection.execute(
            update(leases).where(leases.c.code == lease.code, leases.c.epoch == lease.epoch), {"node": None}
        )

    def held(self, connection: Connection) -> set[Lease]:
        return {Lease(*row) for row in _HELD.rows(connection, node=self.id)}

    def _owners(self, connection: Connection, among: set[str]) -> dict[str, Owner]:
        if not (living := among and among & self.living(connection)):
            return {}
        query = select(nodes.c.id, nodes.c.address, nodes.c.secret).where(nodes.c.id.in_(living))
        return {row.id: Owner(*row) for row in connection.execute(query)}

    def _now(self) -> ColumnElement[float]:
        return cast(func.extract("epoch", func.clock_timestamp()), Double)

    def _forget(self, connection: Connection, node: str) -> None:
        connection.execute(update(leases).where(leases.c.node == node), {"node": None})
        presence.note_node_gone(connection, node)
        connection.execute(delete(nodes).where(nodes.c.id == node))


class FileNode(Node):
    """This process, as those that share its SQLite file know it: alive while it holds a lock file.

    The system frees the lock the moment a process dies, so a killed game can be resumed at once; and a laptop
    that sleeps loses nothing.
    """

    def __init__(self, address: str | None, clocks: Clocks, database: Path) -> None:
        super().__init__(address, clocks)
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


def node_for(url: URL, address: str | None = None, clocks: Clocks = SYSTEM_CLOCKS) -> Node:
    path = sqlite_file(url)
    return FileNode(address, clocks, path) if path else Node(address, clocks)


def is_in_use(connection: Connection) -> bool:
    """Whether any node is alive."""
    if not connection.scalar(select(nodes.c.id).limit(1)):
        return False
    with closing(node_for(connection.engine.url)) as observer:
        return bool(observer.living(connection))


def seize(connection: Connection, code: str) -> Lease | None:
    """Takes a table from whoever has it, for this transaction. Its owner soon notices, and sends its people back."""
    taken = update(leases).where(leases.c.code == code).values(node=None, epoch=leases.c.epoch + 1)
    epoch = connection.scalar(taken.returning(leases.c.epoch))
    return None if epoch is None else Lease(code, epoch)
