"""Lists of tables. Each starts from an index, so none slows as finished games pile up."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, bindparam, select, update

from barbu.nicknames import distinct
from barbu.store import people
from barbu.store.community_schema import club_tables
from barbu.store.schema import leases, members, nodes, tables
from barbu.table.listing import UNFINISHED, Listing

LONGEST_LOBBY = 50
FINISHED_SHOWN = 5

_decode = msgspec.json.Decoder(Listing).decode
_LISTED = select(tables.c.code, tables.c.summary, tables.c.updated_at, tables.c.awaited)
# Written as an expression so that no planner starts from the index on status, which holds every sleeping table.
_STATUS = tables.c.status + ""
_IS_UNFINISHED = _STATUS.in_(UNFINISHED)
# Built once, since every open home page keeps asking for these, and building one costs more than running it.
_AWAKE = select(leases.c.code).where(leases.c.node.in_(select(nodes.c.id)), leases.c.attended.is_not(False))
_PUBLIC = (
    _LISTED.where(tables.c.code.in_(_AWAKE), tables.c.public, _IS_UNFINISHED)
    .order_by(tables.c.status != "setup", tables.c.updated_at.desc())
    .limit(LONGEST_LOBBY)
)
_OWN_CODES = select(members.c.code).where(members.c.player == bindparam("player"))
_OWN = _LISTED.where(tables.c.code.in_(_OWN_CODES)).order_by(tables.c.updated_at.desc())
_OWN_UNFINISHED, _OWN_FINISHED = _OWN.where(_IS_UNFINISHED), _OWN.where(_STATUS == "finished").limit(FINISHED_SHOWN)


class Listed(NamedTuple):
    code: str
    listing: Listing
    names: list[str]
    updated_at: float
    awaited: list[str]
    """Those who are away from it, and whose turn it is."""

    def waits_for(self, player: str) -> bool:
        return player in self.awaited and self.listing.status == "playing"


def public_tables(connection: Connection) -> list[Listed]:
    """Public tables at which a player is present, those in set-up first."""
    return _named(connection, connection.execute(_PUBLIC).all())


def set_attended(connection: Connection, code: str, attended: bool) -> None:
    connection.execute(update(leases).where(leases.c.code == code), {"attended": attended})


def set_awaited(connection: Connection, code: str, awaited: Sequence[str]) -> None:
    connection.execute(update(tables).where(tables.c.code == code), {"awaited": " ".join(awaited)})


def with_codes(connection: Connection, codes: Collection[str]) -> list[Listed]:
    return _named(connection, connection.execute(_LISTED.where(tables.c.code.in_(codes))).all())


def of_club(connection: Connection, club: str) -> list[Listed]:
    """Its unfinished tables, the latest first."""
    query = _LISTED.where(
        tables.c.code.in_(select(club_tables.c.code).where(club_tables.c.club == club)), _IS_UNFINISHED
    )
    return _named(connection, connection.execute(query.order_by(tables.c.updated_at.desc()).limit(LONGEST_LOBBY)).all())


def tables_of(connection: Connection, player: str, *, finished: bool = False) -> list[Listed]:
    """A player's unfinished tables, or the last few finished ones; the latest first."""
    query = _OWN_FINISHED if finished else _OWN_UNFINISHED
    return _named(connection, connection.execute(query, {"player": player}).all())


def is_public(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(tables.c.public).where(tables.c.code == code)))


def is_member(connection: Connection, code: str, player: str) -> bool:
    return bool(connection.scalar(select(members.c.code).where(members.c.code == code, members.c.player == player)))


def _named(connection: Connection, rows: Sequence[Row[Any, Any, Any, Any]]) -> list[Listed]:
    if not rows:
        return []
    listings = [_decode(row.summary) for row in rows]
    found = people.profiles(connection, {player for listing in listings for player in listing.members})
    # As at a table, a guest's name gets a number where it is like an account's.
    names = {
        player: distinct([each.name] * 2)[1] if each.is_namesake else each.name
        for player, each in people.with_namesakes(connection, found).items()
    }
    return [
        Listed(
            row.code,
            listing,
            [names.get(player, "?") for player in listing.members],
            row.updated_at,
            (row.awaited or "").split(),
        )
        for row, listing in zip(rows, listings, strict=True)
    ]
