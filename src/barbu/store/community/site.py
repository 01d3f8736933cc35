"""What a host says of the server, and who may come in."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update

from barbu.store import clock
from barbu.store.community_schema import announcements, passes, site
from barbu.store.devices import digest_of
from barbu.store.engine import upsert
from barbu.store.events import as_json

PASS_DAYS = 14
ANNOUNCEMENT_DAYS = 7
_MOST_ANNOUNCEMENTS = 3


class Site(NamedTuple):
    name: str = ""
    welcome: str = ""
    rules: str = ""
    members_only: bool = False


class Announcement(NamedTuple):
    id: int
    text: str
    made_at: float


def current(connection: Connection) -> Site:
    return Site(**{name: msgspec.json.decode(value) for name, value in connection.execute(select(site))})


def change(connection: Connection, **values: str | bool) -> None:
    for name, value in values.items():
        row = {"value": as_json(value)}
        connection.execute(
            upsert(connection, site).on_conflict_do_update(index_elements=["name"], set_=row), {"name": name, **row}
        )


def add_pass(connection: Connection, code: str, uses: int) -> None:
    expires_at = clock.now(connection) + PASS_DAYS * clock.DAY
    connection.execute(insert(passes), {"digest": digest_of(code), "uses_left": uses, "expires_at": expires_at})


def use_pass(connection: Connection, code: str) -> bool:
    valid = (
        (passes.c.digest == digest_of(code)) & (passes.c.uses_left > 0) & (passes.c.expires_at > clock.now(connection))
    )
    return bool(connection.execute(update(passes).where(valid).values(uses_left=passes.c.uses_left - 1)).rowcount)


def places_offered(connection: Connection) -> int:
    """How many more people the standing invitations would let in."""
    return (
        connection.scalar(select(func.sum(passes.c.uses_left)).where(passes.c.expires_at > clock.now(connection))) or 0
    )


def cancel_passes(connection: Connection) -> None:
    connection.execute(delete(passes))


def announce(connection: Connection, author: str | None, text: str) -> None:
    connection.execute(delete(announcements).where(announcements.c.made_at < _oldest_shown(connection)))
    connection.execute(insert(announcements), {"author": author, "text": text, "made_at": clock.now(connection)})


def withdraw(connection: Connection, announcement: int) -> None:
    connection.execute(delete(announcements).where(announcements.c.id == announcement))


def standing_announcements(connection: Connection) -> list[Announcement]:
    """The latest first."""
    query = select(announcements.c.id, announcements.c.text, announcements.c.made_at)
    fresh = query.where(announcements.c.made_at > _oldest_shown(connection)).order_by(announcements.c.id.desc())
    return list(map(Announcement._make, connection.execute(fresh.limit(_MOST_ANNOUNCEMENTS))))


def _oldest_shown(connection: Connection) -> float:
    return clock.now(connection) - ANNOUNCEMENT_DAYS * clock.DAY
