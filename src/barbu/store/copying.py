"""A whole database, copied as it stood at one moment."""

from collections.abc import Iterable, Sequence
from os import fsync
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    NullPool,
    Table,
    create_engine,
    delete,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import DBAPIError

from barbu.store.community_schema import presence, signals
from barbu.store.engine import take_time
from barbu.store.errors import StoreError
from barbu.store.migrations import REVISION, migrate
from barbu.store.schema import leases, nodes, players, tables

_ROWS_AT_ONCE = 5000
_NOT_COPIED = (nodes.name, presence.name, signals.name, "alembic_version")


class Copied(NamedTuple):
    tables: int
    players: int


def back_up(source: Engine, file: Path, *, replace: bool = False) -> Copied:
    """To an SQLite file with the source's own layout, however old, while its nodes play on.

    The file appears only when it is whole.
    """
    if file.exists() and not replace:
        raise StoreError("backup-exists", place=str(file))
    if not file.parent.is_dir():
        raise StoreError("backup-no-folder", place=str(file.parent))
    with TemporaryDirectory(prefix=".barbu-backup-", dir=file.parent) as folder, source.connect() as reading:
        (draft := Path(folder, "draft")).touch(mode=0o600)
        if source.dialect.name == "sqlite":
            reading.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        with create_engine(URL.create("sqlite", database=str(draft)), poolclass=NullPool).begin() as writing:
            if source.dialect.name != "sqlite":
                (layout := MetaData()).reflect(snapshot(reading))
                migrate(writing, reading.scalar(REVISION))
                copy_rows(layout, reading, writing)
            copied = settle(writing)
        with draft.open("r+b") as written:
            fsync(written.fileno())
        draft.replace(file)
    return copied


def snapshot(connection: Connection) -> Connection:
    if connection.dialect.name == "postgresql":
        take_time(connection.execution_options(isolation_level="REPEATABLE READ"))
    return connection


def copy_rows(layout: MetaData, reading: Connection, writing: Connection) -> None:
    for table in layout.sorted_tables:
        if table.name not in _NOT_COPIED:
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


def settle(connection: Connection) -> Copied:
    """The copy belongs to no node."""
    connection.execute(update(leases).where(leases.c.node.is_not(None)), {"node": None})
    connection.execute(delete(nodes))
    return count(connection)


def count(connection: Connection) -> Copied:
    return Copied(*(connection.scalar(select(func.count()).select_from(table)) or 0 for table in (tables, players)))
