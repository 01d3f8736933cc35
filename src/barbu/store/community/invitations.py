"""Invitations to tables. One stands for a day, or until its table is over or its guest has a seat there."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, exists, select

from barbu.store import clock
from barbu.store.community_schema import club_tables, invitations
from barbu.store.engine import upsert
from barbu.store.schema import members, tables
from barbu.table.listing import UNFINISHED

_MOST_SHOWN = 20
_IS_SEATED = exists().where(members.c.code == invitations.c.code, members.c.player == invitations.c.player)
_STANDING = (
    select(invitations.c.code, invitations.c.sender)
    .join(tables)
    .where(invitations.c.player == bindparam("player"), invitations.c.sent_at > bindparam("since"))
    .where((tables.c.status + "").in_(UNFINISHED), ~_IS_SEATED)
    .order_by(invitations.c.sent_at.desc())
    .limit(_MOST_SHOWN)
)


def add(connection: Connection, sender: str, code: str, invited: Iterable[str]) -> None:
    own = {"sender": sender, "sent_at": clock.now(connection)}
    adding = upsert(connection, invitations).on_conflict_do_update(index_elements=["player", "code"], set_=own)
    if rows := [{"player": player, "code": code, **own} for player in sorted(invited)]:
        connection.execute(adding, rows)


def remove(connection: Connection, player: str, code: str) -> None:
    connection.execute(delete(invitations).where(invitations.c.player == player, invitations.c.code == code))


def remove_of_club(connection: Connection, player: str, club: str) -> None:
    its_tables = select(club_tables.c.code).where(club_tables.c.club == club)
    connection.execute(delete(invitations).where(invitations.c.player == player, invitations.c.code.in_(its_tables)))


def standing(connection: Connection, player: str) -> dict[str, str]:
    """Each one's sender by its table's code, the latest first."""
    return dict(connection.execute(_STANDING, {"player": player, "since": clock.now(connection) - clock.DAY}).all())
