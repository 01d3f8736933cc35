"""Each table's log of events, and the rows that are kept in step with it."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Text, and_, bindparam, cast, delete, func, insert, or_, select, update

from barbu.store.schema import events, leases, members, results, tables
from barbu.table.events import CardPlayed, Dealt, Event, Readied, decode_event, encode_event, kind_of
from barbu.table.listing import Listing, Outcome


class Lease(NamedTuple):
    """The right to write one table's log. It ends when anyone raises the epoch."""

    code: str
    epoch: int


class Append(NamedTuple):
    lease: Lease
    after: int
    """The number of events already in the log."""
    events: Sequence[Event]
    listing: Listing | None = None
    """Given when it has changed."""
    outcomes: Sequence[Outcome] = ()
    same_members: bool = False
    """The listing has the members that are stored, so they need not be compared."""


class Logged(NamedTuple):
    seq: int
    events: list[Event]


# The share lock makes a takeover wait for this commit, or this check wait for the takeover.
_HELD = (
    select(leases.c.code, leases.c.epoch)
    .where(leases.c.code.in_(bindparam("codes", expanding=True)))
    .with_for_update(read=True)
)
_OF_TABLE = events.c.code == bindparam("table")
_LAST_DEAL = select(func.max(events.c.seq)).where(_OF_TABLE, events.c.kind == kind_of(Dealt)).scalar_subquery()
_LASTING = and_(events.c.kind != kind_of(CardPlayed), events.c.kind != kind_of(Readied))
# In one row, for the reason given below. JSON holds no line break.
_FOR_PLAY = select(func.aggregate_strings(cast(events.c.seq, Text) + " " + events.c.body, "\n")).where(
    _OF_TABLE, or_(_LASTING, events.c.seq > _LAST_DEAL.correlate(None))
)
_RELIST = update(tables).where(tables.c.code == bindparam("table"))
# One statement for a whole batch. SQLite's driver gives up the interpreter's lock for each row that it reads or
# writes, and must then wait for a busy event loop to give it back.
_SQLITE_COUNT_HELD = """
    SELECT count(*) FROM json_each(?) CROSS JOIN leases
    ON code = json_extract(value, '$[0]') AND epoch = json_extract(value, '$[1]')"""
_SQLITE_INSERT = """
    INSERT INTO events (code, seq, kind, body)
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
        json_extract(value, '$[3]')
    FROM json_each(?)"""
_POSTGRES_INSERT = """
    INSERT INTO events (code, seq, kind, body)
    SELECT * FROM unnest(%s::text[], %s::integer[], %s::text[], %s::text[])"""


def append_all(connection: Connection, appends: Sequence[Append]) -> set[Lease]:
    """Writes the appends whose lease still holds, and returns the leases that do not."""
    if not appends:
        return set()
    claimed = {append.lease for append in appends}
    held = _still_held(connection, claimed)
    _write(connection, [append for append in appends if append.lease in held])
    return claimed - held


def create(connection: Connection, code: str, node: str, opening: Sequence[Event], listing: Listing) -> Lease | None:
    """A new table, leased to this node; ``None`` if the code is taken."""
    if connection.scalar(select(tables.c.code).where(tables.c.code == code)):
        return None
    lease = Lease(code, 1)
    connection.execute(insert(tables), {"code": code, **_columns(listing)})
    connection.execute(insert(leases), {"code": code, "node": node, "epoch": lease.epoch})
    _write(connection, [Append(lease, 0, opening, listing)])
    return lease


def read(connection: Connection, code: str, after: int = 0) -> Logged:
    """Every event past ``after``."""
    query = select(events.c.body).where(events.c.code == code, events.c.seq > after).order_by(events.c.seq)
    bodies = connection.scalars(query).all()
    return Logged(after + len(bodies), [decode_event(body) for body in bodies])


def read_for_play(connection: Connection, code: str) -> Logged:
    """The log without the cards and the readiness before the last deal, which no longer bear on the table's state."""
    lines = (connection.scalar(_FOR_PLAY, {"table": code}) or "").split("\n")
    rows = sorted((int(seq), body) for seq, _, body in (line.partition(" ") for line in lines if line))
    return Logged(rows[-1][0] if rows else 0, [decode_event(body) for _, body in rows])


def _still_held(connection: Connection, claimed: set[Lease]) -> set[Lease]:
    if connection.dialect.name == "sqlite":
        held = connection.exec_driver_sql(_SQLITE_COUNT_HELD, (_json(list(claimed)),)).scalar()
        if held == len(claimed):
            return claimed
    return {Lease(*row) for row in connection.execute(_HELD, {"codes": [lease.code for lease in claimed]})}


def _write(connection: Connection, appends: Sequence[Append]) -> None:
    rows = [
        (append.lease.code, seq, kind_of(event), encode_event(event))
        for append in appends
        for seq, event in enumerate(append.events, append.after + 1)
    ]
    if rows and connection.dialect.name == "sqlite":
        connection.exec_driver_sql(_SQLITE_INSERT, (_json(rows),))
    elif rows:
        connection.exec_driver_sql(_POSTGRES_INSERT, tuple(map(list, zip(*rows, strict=True))))
    for append in appends:
        if append.listing:
            connection.execute(_RELIST, {"table": append.lease.code, **_columns(append.listing)})
            if not append.same_members:
                _set_members(connection, append.lease.code, append.listing.members)
        for outcome in append.outcomes:
            row = {"code": append.lease.code, "game": outcome.game, "player": outcome.player}
            connection.execute(insert(results), {**row, "finished_at": time.time(), "outcome": _json(outcome)})


def _set_members(connection: Connection, code: str, players: Sequence[str]) -> None:
    if set(connection.scalars(select(members.c.player).where(members.c.code == code))) != set(players):
        connection.execute(delete(members).where(members.c.code == code))
        for player in players:
            connection.execute(insert(members), {"code": code, "player": player})


def _columns(listing: Listing) -> dict[str, object]:
    return {"status": listing.status, "public": listing.public, "summary": _json(listing), "updated_at": time.time()}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
