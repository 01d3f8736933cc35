"""Writing a table's log, with the rows that are kept in step with it, and loading the table from it again."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, case, delete, exists, insert, literal, select, update

from barbu.links import TABLE_CODE_LENGTH, new_code
from barbu.store import clock, events, games, results, schema
from barbu.store.bulk import Bulk
from barbu.store.community import clubs
from barbu.store.contests import entries, ratings
from barbu.store.errors import StoreError
from barbu.store.events import as_json
from barbu.store.schema import leases, members, players, tables
from barbu.table.apply import Transition, apply, load, transitions
from barbu.table.events import Acted, Closed, Dealt, Event, GameStarted, Readied, RoundScored, encode_event
from barbu.table.listing import Listing, listing_of
from barbu.table.snapshot import Snapshot
from barbu.table.state import TableState


class Lease(NamedTuple):
    """The right to write one table's log. It ends when anyone raises the epoch."""

    code: str
    epoch: int


class Append(NamedTuple):
    lease: Lease
    after: int
    """The number of events already in the log."""
    before: TableState | None
    transitions: Sequence[Transition]


class Saved(NamedTuple):
    """All that is needed of a log to go on with its table. It is still text, so a bad one fails no other's read."""

    snapshot: str | None
    snapshot_seq: int
    since: str
    awaited: tuple[str, ...]
    """Those whom the lobby tells that it is their turn."""

    def load(self) -> tuple[int, TableState]:
        """The number of events in the log, and the state after them."""
        try:
            before = msgspec.json.decode(self.snapshot, type=Snapshot).state() if self.snapshot else None
        except msgspec.ValidationError:
            raise StoreError("store-newer") from None
        since = events.parse(self.since)
        return self.snapshot_seq + len(since), load(since, before)


# The share lock makes a takeover wait for this commit, or this check wait for the takeover.
_HELD = (
    select(leases.c.code, leases.c.epoch)
    .where(leases.c.code.in_(bindparam("codes", expanding=True)))
    .with_for_update(read=True)
)
_SNAPSHOT_SEQ = case((tables.c.snapshot.is_(None), 0), else_=tables.c.snapshot_seq)
_SINCE = select(events.LINES).where(schema.events.c.code == tables.c.code, schema.events.c.seq > _SNAPSHOT_SEQ)
_SAVED = Bulk(
    select(tables.c.code, tables.c.snapshot, _SNAPSHOT_SEQ, _SINCE.scalar_subquery(), tables.c.awaited).where(
        tables.c.code.in_(bindparam("codes", expanding=True))
    )
)
_RELIST = update(tables).where(tables.c.code == bindparam("table"))
_SQLITE_COUNT_HELD = """
    SELECT count(*) FROM json_each(?) CROSS JOIN leases
    ON code = json_extract(value, '$[0]') AND epoch = json_extract(value, '$[1]')"""


def append_all(connection: Connection, appends: Sequence[Append]) -> set[Lease]:
    """Writes the appends whose lease still holds, and returns the leases that do not."""
    if not appends:
        return set()
    claimed = {append.lease for append in appends}
    held = _still_held(connection, claimed)
    _write(connection, [append for append in appends if append.lease in held])
    return claimed - held


def create(connection: Connection, code: str, node: str | None, opening: Sequence[Transition]) -> Lease | None:
    """A new table, leased to this node or else asleep; ``None`` if the code is taken."""
    if connection.scalar(select(tables.c.code).where(tables.c.code == code)):
        return None
    lease = Lease(code, 1)
    connection.execute(insert(tables), {"code": code, **_columns(connection, listing_of(opening[0].after))})
    connection.execute(insert(leases), {"code": code, "node": node, "epoch": lease.epoch})
    if club := opening[0].after.room.policy.club:
        clubs.add_table(connection, club, code)
    _write(connection, [Append(lease, 0, None, opening)])
    return lease


def create_asleep(connection: Connection, opening: Sequence[Event]) -> str:
    """For a table that must come to be in one transaction with something else. Returns its code."""
    while not create(connection, code := new_code(TABLE_CODE_LENGTH), None, transitions(None, opening)):
        pass
    return code


def read_saved(connection: Connection, codes: Sequence[str]) -> list[Saved | None]:
    found = {
        code: Saved(snapshot, seq, since or "", tuple((awaited or "").split()))
        for code, snapshot, seq, since, awaited in _SAVED.rows(connection, codes=codes)
    }
    return [found.get(code) for code in codes]


def reindex(connection: Connection) -> None:
    """After a migration: makes all that is derived from the log again, for each table that has no row in ``games``."""
    unindexed = select(tables.c.code).where(~exists().where(schema.games.c.code == tables.c.code))
    for code in connection.scalars(unindexed).all():
        state, numbered = None, []
        for seq, event in enumerate(events.read(connection, code), 1):
            # Moves are skipped for speed: all that a finished round leaves in the state comes from its score.
            if not isinstance(event, Acted):
                numbered.append((seq, Transition(event, state := apply(state, event))))
        games.index(connection, code, numbered)
        summary = as_json(listing_of(numbered[-1][1].after))
        connection.execute(_RELIST, {"table": code, "summary": summary, **_snapshot_columns(None, numbered)})


def _still_held(connection: Connection, claimed: set[Lease]) -> set[Lease]:
    if connection.dialect.name == "sqlite":
        held = connection.exec_driver_sql(_SQLITE_COUNT_HELD, (as_json(list(claimed)),)).scalar()
        if held == len(claimed):
            return claimed
    return {Lease(*row) for row in connection.execute(_HELD, {"codes": [lease.code for lease in claimed]})}


def _write(connection: Connection, appends: Sequence[Append]) -> None:
    rows = [
        (append.lease.code, seq, encode_event(transition.event))
        for append in appends
        for seq, transition in enumerate(append.transitions, append.after + 1)
    ]
    events.insert(connection, rows)
    for append in appends:
        if len(append.transitions) != 1 or not isinstance(append.transitions[0].event, Acted | Readied):
            _keep_in_step(connection, append)


def _keep_in_step(connection: Connection, append: Append) -> None:
    code, before, transitions = append.lease.code, append.before, append.transitions
    numbered = list(enumerate(transitions, append.after + 1))
    for number, game, _ in games.index(connection, code, numbered):
        results.add(connection, code, number, game)
    for event, state in transitions:
        _keep_contest_in_step(connection, code, event, state)
    after = transitions[-1].after if transitions else before
    assert after is not None
    listed, listing, snapshot = before and listing_of(before), listing_of(after), _snapshot_columns(before, numbered)
    # An append with no events tests the store, so it must write something.
    if listing != listed or snapshot or not transitions:
        connection.execute(_RELIST, {"table": code, **_columns(connection, listing), **snapshot})
    if not listed or set(listed.members) != set(listing.members):
        connection.execute(delete(members).where(members.c.code == code))
        # A player may have been erased a moment ago, and that must not stop the table.
        known = select(literal(code), players.c.id).where(players.c.id.in_(listing.members))
        connection.execute(insert(members).from_select(["code", "player"], known))


def _keep_contest_in_step(connection: Connection, code: str, event: Event, state: TableState) -> None:
    if state.room.policy.match and isinstance(event, RoundScored | Closed):
        entries.keep_in_step(connection, code, state)
    elif state.room.options.rated and isinstance(event, GameStarted):
        ratings.begin(connection, code, state.room)
    elif state.room.options.rated and (
        isinstance(event, Closed) or (isinstance(event, RoundScored) and not state.in_game)
    ):
        ratings.end(connection, code, "closed" if state.room.closed else "finished")


def _columns(connection: Connection, listing: Listing) -> dict[str, object]:
    now = clock.now(connection)
    return {"status": listing.status, "public": listing.public, "summary": as_json(listing), "updated_at": now}


def _snapshot_columns(before: TableState | None, numbered: Sequence[tuple[int, Transition]]) -> dict[str, object]:
    """For the last deal among these events; empty if there is none."""
    states = [before, *(after for _, (_, after) in numbered)]
    for state, (seq, (event, _)) in reversed(list(zip(states, numbered, strict=False))):
        if isinstance(event, Dealt) and state:
            return {"snapshot_seq": seq - 1, "snapshot": as_json(Snapshot.of(state))}
    return {}
