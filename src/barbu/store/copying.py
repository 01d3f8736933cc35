"""A whole database, copied as it stood at one moment: backups, and moves from one database to another."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from os import fsync
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Engine, Table, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError

from barbu.store.community_schema import presence, signals
from barbu.store.engine import begin_writing, failing_as, place_of, take_time
from barbu.store.errors import StoreError
from barbu.store.ownership import is_in_use
from barbu.store.schema import leases, metadata, nodes, players, tables
from barbu.store.upgrade import open_engine

_ROWS_AT_ONCE = 5000


class Copied(NamedTuple):
    tables: int
    players: int


def back_up(source: Engine, file: Path) -> Copied:
    """To a new SQLite file, whatever the source, while its nodes play on. The file appears only when it is whole."""
    if file.exists():
        raise StoreError("backup-exists", place=str(file))
    if not file.parent.is_dir():
        raise StoreError("backup-no-folder", place=str(file.parent))
    with TemporaryDirectory(prefix=".barbu-backup-", dir=file.parent) as folder:
        draft = Path(folder, "draft")
        url = URL.create("sqlite", database=str(draft))
        if source.dialect.name == "sqlite":
            draft.touch(mode=0o600)
            with source.connect() as reading:
                reading.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        target = open_engine(url)
        try:
            with target.begin() as writing:
                begin_writing(writing)
                if source.dialect.name != "sqlite":
                    with source.connect() as reading:
                        _copy(_snapshot(reading), writing)
                copied = _settle(writing)
        finally:
            target.dispose()
        with closing(sqlite3.connect(draft)) as single_file:
            single_file.execute("PRAGMA journal_mode=DELETE")
        with draft.open("r+b") as written:
            fsync(written.fileno())
        draft.rename(file)
    return copied


def move(source: Engine, destination: URL) -> Copied:
    """Into an empty database, all or nothing. The source must be at rest, and is left as it is."""
    if place_of(source.url) == place_of(destination):
        raise StoreError("move-not-empty", place=place_of(destination))
    with source.connect() as reading:
        if _snapshot(reading).dialect.name == "sqlite":
            # Keeps a server from starting on it meanwhile.
            begin_writing(reading)
        if is_in_use(reading):
            raise StoreError("move-in-use", place=place_of(source.url))
        target = open_engine(destination)
        try:
            with failing_as("admin-failed", destination), target.begin() as writing:
                begin_writing(writing)
                take_time(writing)
                if any(_count(writing)):
                    raise StoreError("move-not-empty", place=place_of(destination))
                _copy(reading, writing)
                return _settle(writing)
        finally:
            target.dispose()


def _snapshot(connection: Connection) -> Connection:
    if connection.dialect.name == "postgresql":
        take_time(connection.execution_options(isolation_level="REPEATABLE READ"))
    return connection


def _copy(reading: Connection, writing: Connection) -> None:
    for table in metadata.sorted_tables:
        if table not in (nodes, presence, signals):
            batches = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).partitions()
            (_stream if writing.dialect.name == "postgresql" else _insert)(writing, table, batches)
            if writing.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, serial.name)
                writing.execute(select(func.setval(sequence, func.max(serial))))


def _insert(connection: Connection, table: Table, batches: Iterable[Sequence[Sequence[Any]]]) -> None:
    statement = str(insert(table).compile(connection))
    for batch in batches:
        connection.exec_driver_sql(statement, list(map(tuple, batch)))


def _stream(connection: Connection, table: Table, batches: Iterable[Sequence[Sequence[Any]]]) -> None:
    """COPY is many times faster than INSERT, and only the driver offers it."""
    import psycopg

    columns = ", ".join(f'"{column.name}"' for column in table.c)
    driver: Any = connection.connection.driver_connection
    try:
        with driver.cursor().copy(f'COPY "{table.name}" ({columns}) FROM STDIN') as copy:
            for batch in batches:
                for row in batch:
                    copy.write_row(tuple(row))
    except psycopg.Error as error:
        raise DBAPIError(None, None, error) from None


def _settle(connection: Connection) -> Copied:
    """The copy belongs to no node."""
    connection.execute(update(leases).where(leases.c.node.is_not(None)), {"node": None})
    connection.execute(delete(nodes))
    return _count(connection)


def _count(connection: Connection) -> Copied:
    return Copied(*(connection.scalar(select(func.count()).select_from(table)) or 0 for table in (tables, players)))
