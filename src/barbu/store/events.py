"""The rows of the logs."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, Text, bindparam, cast, func, select

from barbu.store.errors import StoreError
from barbu.store.schema import events
from barbu.table.events import Event, decode_event

_NO_END = 2**31 - 1
# For the reason given at ``Bulk``, events are read as one text, in which JSON's lack of line breaks keeps them apart,
# and are written by one statement.
LINES = func.aggregate_strings(cast(events.c.seq, Text) + " " + events.c.body, "\n")
_RANGE = select(LINES).where(
    events.c.code == bindparam("table"), events.c.seq > bindparam("after"), events.c.seq <= bindparam("last")
)
_SQLITE_INSERT = """
    INSERT INTO events (code, seq, body)
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?)"""
_POSTGRES_INSERT = "INSERT INTO events (code, seq, body) SELECT * FROM unnest(%s::text[], %s::integer[], %s::text[])"


def read(connection: Connection, code: str, after: int = 0, last: int | None = None) -> list[Event]:
    """A table's events, which count from 1, past ``after`` and up to ``last``."""
    return parse(connection.scalar(_RANGE, {"table": code, "after": after, "last": last or _NO_END}) or "")


def parse(lines: str) -> list[Event]:
    """From what ``LINES`` selects."""
    rows = sorted((int(seq), body) for seq, _, body in (line.partition(" ") for line in lines.split("\n") if line))
    try:
        return [decode_event(body) for _, body in rows]
    except msgspec.ValidationError:
        # A later release wrote an event or a rule that this one lacks.
        raise StoreError("store-newer") from None


def insert(connection: Connection, rows: Sequence[tuple[str, int, str]]) -> None:
    """Each row is a table's code, the event's number, and its JSON."""
    if rows and connection.dialect.name == "sqlite":
        connection.exec_driver_sql(_SQLITE_INSERT, (as_json(rows),))
    elif rows:
        connection.exec_driver_sql(_POSTGRES_INSERT, tuple(map(list, zip(*rows, strict=True))))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
