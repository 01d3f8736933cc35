"""The log of what moderators and operators have done."""

from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from barbu.store import clock
from barbu.store.community_schema import sanctions


class Entry(NamedTuple):
    id: int
    actor: str | None
    """``None`` for the command line, or for a moderator who has been erased."""
    subject: str | None
    kind: str
    reason: str
    made_at: float
    until: float | None
    network: str | None


def add(
    connection: Connection,
    kind: str,
    *,
    actor: str | None = None,
    subject: str | None = None,
    reason: str = "",
    seconds: float | None = None,
    network: str | None = None,
) -> None:
    now = clock.now(connection)
    row = {"actor": actor, "subject": subject, "kind": kind, "reason": reason, "network": network}
    connection.execute(insert(sanctions), {**row, "made_at": now, "until": None if seconds is None else now + seconds})


def latest(connection: Connection, most: int, *, subject: str | None = None, before: int | None = None) -> list[Entry]:
    query = select(sanctions).order_by(sanctions.c.id.desc()).limit(most)
    query = query if subject is None else query.where(sanctions.c.subject == subject)
    return list(map(Entry._make, connection.execute(query if before is None else query.where(sanctions.c.id < before))))


def networks_of(connection: Connection, subject: str) -> list[str]:
    """Those that were banned on this player's account."""
    return list(
        connection.scalars(
            select(sanctions.c.network).where(sanctions.c.subject == subject, sanctions.c.network.is_not(None))
        )
    )
