"""Connections to SQLite and PostgreSQL, set up so that a commit is durable."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from barbu.rules import InputError
from barbu.store.clock import Clocks
from barbu.store.errors import StoreError

DATABASE_FILE = "barbu.sqlite3"

STALL_SECONDS = 3
"""A node that freezes inside a transaction must lose its row locks before its lease runs out."""
NODE_APPLICATION = "barbu"

# The first SQLite version that has RETURNING.
_OLDEST_SQLITE = (3, 35)
# About the 1,000 pages at which SQLite would checkpoint by itself.
_JOURNAL_BYTES = 4 * 2**20
_LOCK_WAIT_SECONDS = 3
_POSTGRES_SESSION = (
    f"-c idle_in_transaction_session_timeout={STALL_SECONDS}s -c lock_timeout={STALL_SECONDS + 2}s"
    # The default is for spinning disks, and makes the planner read 20,000 players rather than look fifty up.
    " -c random_page_cost=1.1"
)
_POSTGRES_CONNECTION = {
    "application_name": NODE_APPLICATION,
    "client_encoding": "utf8",
    "connect_timeout": 3,
    # A database machine that vanishes is noticed in seconds, even while an answer is awaited.
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}


def database_url(data: Path, given: str | None = None) -> URL:
    """``given`` if there is one, else the SQLite file in the data folder."""
    if given is None:
        return URL.create("sqlite", database=str(data / DATABASE_FILE))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise InputError("store-url") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("store-url")
    return url


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database).resolve() if url.drivername == "sqlite" and url.database else None


def place_of(url: URL) -> str:
    """For messages: with no password, which may also be among the parameters."""
    return str(sqlite_file(url) or URL.create("postgresql", url.username, None, url.host, url.port, url.database))


def connect(url: URL, clocks: Clocks) -> Engine:
    path = sqlite_file(url)
    engine = _sqlite_engine(url, path) if path else _postgres_engine(url)
    engine.update_execution_options(clocks=clocks)
    return engine


@contextmanager
def failing_as(code: str, url: URL) -> Iterator[None]:
    """Turns what goes wrong with a database into a ``StoreError`` that names it and the cause."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise StoreError(code, place=place_of(url), cause=cause) from None


def begin_writing(connection: Connection) -> None:
    """SQLite must take its write lock first: a transaction that reads and then writes fails instead of waiting."""
    if connection.dialect.name == "sqlite":
        _checkpoint_if_due(connection)
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can be told what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def take_time(connection: Connection) -> None:
    """Frees one long transaction from the limits that keep a frozen node from holding the others up."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SET LOCAL application_name = 'barbu upkeep'"))


def scrub(connection: Connection) -> None:
    """Empties SQLite's journal, which would otherwise hold deleted rows until it is next overwritten."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _checkpoint_if_due(connection: Connection) -> None:
    """Copies a long journal into the database, while a second connection keeps every writer out.

    SQLite's automatic checkpoints let other processes write meanwhile. Before 3.51.3, a write that restarts the
    journal just as a checkpoint begins can corrupt the database: https://sqlite.org/wal.html#walresetbug
    """
    # A checkpoint that fails loses nothing, and is tried again before the next write.
    with suppress(OSError, DBAPIError):
        if connection.info["journal"].stat().st_size > _JOURNAL_BYTES:
            with connection.engine.connect() as lock_holder:
                lock_holder.exec_driver_sql("BEGIN IMMEDIATE")
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()


def _sqlite_engine(url: URL, path: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise StoreError("store-sqlite-old", found=sqlite3.sqlite_version, needed=".".join(map(str, _OLDEST_SQLITE)))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        # Private, since it holds everybody's hands. SQLite gives its journal the same permissions.
        path.touch(mode=0o600)
    arguments = {"timeout": _LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, entry: ConnectionPoolEntry) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS, a plain fsync leaves the data in the drive's cache, where a power cut loses it.
        connection.execute("PRAGMA fullfsync=ON")
        # Checkpoints are left to _checkpoint_if_due. The file shrinks after one, so its size says when the next is due.
        connection.execute("PRAGMA wal_autocheckpoint=0")
        connection.execute(f"PRAGMA journal_size_limit={_JOURNAL_BYTES}")
        entry.info["journal"] = Path(f"{path}-wal")
        connection.execute("PRAGMA foreign_keys=ON")
        # Erased names and chat must not linger in free space.
        connection.execute("PRAGMA secure_delete=ON")

    return engine


def _postgres_engine(url: URL) -> Engine:
    options = f"{url.query.get('options', '')} {_POSTGRES_SESSION}".strip()
    arguments = {**_POSTGRES_CONNECTION, "options": options}
    try:
        return create_engine(url, connect_args=arguments, hide_parameters=True, pool_pre_ping=True)
    except ImportError:
        raise StoreError("store-driver") from None
