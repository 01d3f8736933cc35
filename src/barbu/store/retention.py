"""What a public server lets go of, so that its database does not fill with tables at which nobody ever played."""

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, or_, select, update

from barbu.host.tables.amendments import close_table
from barbu.store import people
from barbu.store.schema import bans, events, leases, metadata, players, tables
from barbu.table.events import GameStarted, kind_of

KEEP_DAYS = 180
PRACTICE_DAYS = 7
ADDRESS_DAYS = 30
DAY = 24 * 3600

_HAS_GAMES = exists().where(events.c.code == tables.c.code, events.c.kind == kind_of(GameStarted))


def is_private(connection: Connection) -> bool:
    """Whether this is somebody's own data folder, even if it is being served to others."""
    return connection.dialect.name == "sqlite" and people.find(connection, people.OWNER) is not None


def forget_old_traces(connection: Connection, now: float) -> None:
    old = players.c.address_since < now - ADDRESS_DAYS * DAY
    connection.execute(update(players).where(old), {"address": None, "address_since": None})
    connection.execute(delete(bans).where(bans.c.expires_at < now))


def abandoned(connection: Connection, now: float, days: int, limit: int) -> list[str]:
    query = select(tables.c.code).join(leases).where(_is_abandoned(now, days)).limit(limit)
    return [] if is_private(connection) else list(connection.scalars(query))


def discard(connection: Connection, code: str, now: float, days: int) -> bool:
    """Deletes a table if it is still abandoned. One that waits for a rematch is only closed, and keeps its games."""
    is_kept = and_(_HAS_GAMES, tables.c.status != "practice")
    query = select(is_kept).select_from(tables.join(leases)).where(tables.c.code == code, _is_abandoned(now, days))
    # The lock keeps anybody from coming back between this check and the deletion.
    kept = connection.scalar(query.with_for_update(of=leases, skip_locked=True))
    if kept is None:
        return False
    if kept:
        return close_table(connection, code)
    for table in reversed(metadata.sorted_tables):
        if "code" in table.c:
            connection.execute(delete(table).where(table.c.code == code))
    return True


def _is_abandoned(now: float, days: int) -> ColumnElement[bool]:
    def untouched_for(days: int) -> ColumnElement[bool]:
        since = now - days * DAY
        return and_(tables.c.updated_at < since, func.coalesce(leases.c.taken_at, 0) < since)

    return and_(
        leases.c.node.is_(None),
        or_(
            and_(tables.c.status == "setup", untouched_for(days)),
            and_(tables.c.status == "closed", untouched_for(days), ~_HAS_GAMES),
            and_(tables.c.status == "practice", untouched_for(min(days, PRACTICE_DAYS))),
        ),
    )
