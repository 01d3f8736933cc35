"""Opens a database, SQLite or PostgreSQL, and brings its schema up to date."""

import sqlite3
from pathlib import Path
from typing import Any

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from barbu.rules import InputError
from barbu.store.errors import StoreError

DATABASE_FILE = "barbu.sqlite3"
# Oldest first. Listed here so that an up-to-date database opens without the cost of importing Alembic.
REVISIONS = ("0001",)

_LOCK_WAIT_SECONDS = 3
_MIGRATION_LOCK = 0xBA4B0
# A node that freezes inside a transaction must lose its row locks before its lease runs out.
_POSTGRES_SESSION = "-c idle_in_transaction_session_timeout=3000 -c lock_timeout=4000"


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


def open_engine(url: URL) -> Engine:
    """Raises ``StoreError``. A database from a newer release is refused before anything is written to it."""
    path = sqlite_file(url)
    try:
        engine = _sqlite_engine(url, path) if path else _postgres_engine(url)
        try:
            _upgrade(engine, path)
        except BaseException:
            engine.dispose()
            raise
    except ImportError:
        raise StoreError("store-driver") from None
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise StoreError(
            "store-unopened", place=path or url.render_as_string(hide_password=True), cause=cause
        ) from None
    return engine


def begin_writing(connection: Connection) -> None:
    """SQLite must take its write lock first: a transaction that reads and then writes fails instead of waiting."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _sqlite_engine(url: URL, path: Path) -> Engine:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    arguments = {"timeout": _LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        # Erased names and chat must not linger in free space.
        connection.execute("PRAGMA secure_delete=ON")

    return engine


def _postgres_engine(url: URL) -> Engine:
    options = f"{url.query.get('options', '')} {_POSTGRES_SESSION}".strip()
    arguments = {"options": options, "connect_timeout": 3, "tcp_user_timeout": 5000}
    return create_engine(url, connect_args=arguments, hide_parameters=True, pool_pre_ping=True)


def _is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise StoreError("store-newer")
    return bool(revision == REVISIONS[-1])


def _upgrade(engine: Engine, path: Path | None) -> None:
    with engine.connect() as connection:
        current = _is_current(connection)
        if path and (not current or connection.scalar(text("PRAGMA journal_mode")) != "wal"):
            # Changing the journal mode does not wait for other processes as a transaction does.
            with FileLock(f"{path}.lock"):
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                _migrate(connection)
        elif not current:
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            connection.execute(text("SET LOCAL lock_timeout = 0"))
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            _migrate(connection)


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "barbu.store:migrations")
    begin_writing(connection)
    command.upgrade(config, "head")
    connection.commit()
