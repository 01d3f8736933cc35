"""What a public server lets go of, so that its database does not fill with tables at which nobody ever played."""

from typing import Literal

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, or_, select, update

from barbu.store import community_schema as community
from barbu.store import people
from barbu.store.clock import DAY
from barbu.store.contest_schema import queue
from barbu.store.schema import bans, delete_with_dependents, events, games, leases, players, reviews, secrets, tables

KEEP_DAYS = 180
PRACTICE_DAYS = 7
ADDRESS_DAYS = 30
REPORT_DAYS = 90
REVIEW_DAYS = 90

_HAS_GAMES = exists().where(games.c.code == tables.c.code)


def is_private(connection: Connection) -> bool:
    """Whether this is somebody's own data folder, even if it is being served to others."""
    return connection.dialect.name == "sqlite" and people.find(connection, people.OWNER) is not None


def forget_old_traces(connection: Connection, now: float) -> None:
    old = players.c.address_since < now - ADDRESS_DAYS * DAY
    connection.execute(update(players).where(old), {"address": None, "address_since": None})
    for ends, limit in (
        *((rows.c.expires_at, now) for rows in (bans, secrets, community.mutes, community.passes)),
        (community.attempts.c.whole_at, now),
        (community.invitations.c.sent_at, now - DAY),
        (queue.c.since, now - DAY),
        (community.reports.c.made_at, now - REPORT_DAYS * DAY),
        (reviews.c.judged_at, now - REVIEW_DAYS * DAY),
    ):
        connection.execute(delete(ends.table).where(ends < limit))
    sheets = community.sheets
    connection.execute(delete(sheets).where(sheets.c.summary == "", sheets.c.updated_at < now - KEEP_DAYS * DAY))
    log = community.sanctions
    connection.execute(update(log).where(log.c.network.not_in(select(bans.c.subject))), {"network": None})


def abandoned(connection: Connection, now: float, days: int, limit: int) -> list[str]:
    query = select(tables.c.code).join(leases).where(_is_abandoned(now, days)).limit(limit)
    return [] if is_private(connection) else list(connection.scalars(query))


def lock_if_abandoned(connection: Connection, code: str, now: float, days: int) -> Literal["has-games", "empty"] | None:
    """The lock keeps anybody from coming back to the table before this transaction ends."""
    has_games = and_(_HAS_GAMES, tables.c.status != "practice")
    query = select(has_games).select_from(tables.join(leases)).where(tables.c.code == code, _is_abandoned(now, days))
    found = connection.scalar(query.with_for_update(of=leases, skip_locked=True))
    return None if found is None else "has-games" if found else "empty"


def delete_table(connection: Connection, code: str) -> None:
    connection.execute(delete(events).where(events.c.code == code))
    delete_with_dependents(connection, tables.c.code, code)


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
