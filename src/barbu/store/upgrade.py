"""Opens a database, and brings it up to date.

Nodes of two releases never share a database, since the older would not know the newer's events and rules. So an
upgrade is refused while any node is alive. It also takes every lease, and a node checks the revision whenever it takes
one. A node that was only frozen during the upgrade can therefore write to no table afterwards.

A backup is made first, which the older release can open.
"""

import logging
import time
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, text, update

from barbu.store import log
from barbu.store.clock import SYSTEM_CLOCKS, Clocks
from barbu.store.copying import back_up
from barbu.store.engine import begin_writing, connect, failing_as, place_of, sqlite_file, take_time
from barbu.store.errors import StoreError
from barbu.store.migrations import REVISION, migrate, revision_of
from barbu.store.ownership import LEASE_SECONDS, is_in_use
from barbu.store.schema import leases

# Oldest first. Listed here so that an up-to-date database opens without the cost of importing Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007")

_MIGRATION_LOCK = 0xBA4B0

logger = logging.getLogger(__name__)


def open_engine(url: URL, *, upgrade: bool = True, data: Path | None = None, clocks: Clocks = SYSTEM_CLOCKS) -> Engine:
    """Raises ``StoreError``. A database from a newer release is refused before anything is written to it.

    Without ``upgrade``, one that is missing or from an older release is refused too. The backup of an SQLite file is
    put beside it, and that of PostgreSQL in ``data``, without which an older one is refused.
    """
    path = sqlite_file(url)
    with failing_as("store-unopened", url):
        if path and not upgrade and not path.exists():
            raise StoreError("store-missing", place=place_of(url))
        engine = connect(url, clocks)
        try:
            with engine.connect() as connection:
                if upgrade:
                    _upgrade(connection, path.parent if path else data)
                elif (revision := _revision(connection)) != REVISIONS[-1]:
                    raise StoreError("store-older" if revision else "store-missing", place=place_of(url))
        except BaseException:
            engine.dispose()
            raise
    return engine


def check_not_upgraded(connection: Connection) -> None:
    """Raises ``StoreError`` if a later release has migrated the database since this process opened it."""
    if connection.scalar(REVISION) != REVISIONS[-1]:
        raise StoreError("store-newer")


def _revision(connection: Connection) -> str | None:
    revision = revision_of(connection)
    if revision is not None and revision not in REVISIONS:
        raise StoreError("store-newer")
    return revision


def _upgrade(connection: Connection, backups: Path | None) -> None:
    current, path = _revision(connection) == REVISIONS[-1], sqlite_file(connection.engine.url)
    if path and (not current or connection.scalar(text("PRAGMA journal_mode")) != "wal"):
        # Changing the journal mode does not wait for other processes as a transaction does.
        with FileLock(f"{path}.lock"):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            _migrate(connection, backups)
    elif not current:
        take_time(connection)
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        _migrate(connection, backups)


def _migrate(connection: Connection, backups: Path | None) -> None:
    """All in one transaction, so that an upgrade which is cut short leaves the database as it was."""
    begin_writing(connection)
    # Another process may have done it while this one waited for the lock.
    if (revision := _revision(connection)) != REVISIONS[-1]:
        if revision:
            _check_at_rest(connection)
            connection.execute(update(leases).values(node=None, epoch=leases.c.epoch + 1))
            _back_up(connection.engine, revision, backups)
        migrate(connection, "head")
        log.reindex(connection)
    connection.commit()


def _back_up(engine: Engine, revision: str, folder: Path | None) -> None:
    """Its name holds no date, so that a server which keeps failing to start does not fill the disk."""
    if folder is None:
        raise StoreError("store-older", place=place_of(engine.url))
    path = sqlite_file(engine.url)
    file = folder / f"{path.stem if path else quote(engine.url.database or 'barbu', safe='')}.backup-{revision}.sqlite3"
    with failing_as("store-no-backup", URL.create("sqlite", database=str(file))):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        back_up(engine, file, replace=True)
    logger.info("The database is about to be upgraded. Its backup is %s", file)


def _check_at_rest(connection: Connection) -> None:
    # On PostgreSQL, a node that has just been killed looks alive until its row expires.
    if connection.dialect.name == "postgresql" and is_in_use(connection):
        time.sleep(LEASE_SECONDS)
    if is_in_use(connection):
        raise StoreError("store-in-use", place=place_of(connection.engine.url))
