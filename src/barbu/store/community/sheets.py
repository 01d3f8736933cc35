"""Score sheets for real cards.

A version is a random number and no count. After a restore from a backup, a count would be given a second time, and a
device would take another device's sheet for the one that it holds.
"""

from collections.abc import Collection
from secrets import randbelow
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from barbu.protocol.sheets import KeptSheet
from barbu.store import clock
from barbu.store.community_schema import club_sheets, sheets
from barbu.store.engine import upsert
from barbu.store.events import as_json

_VERSIONS_KEPT = 500


class Summary(msgspec.Struct, frozen=True):
    """What a list shows, so that listing reads no rules."""

    titles: dict[str, str]
    """By language."""
    names: tuple[str, ...]
    played: int
    rounds: int


class Stored(NamedTuple):
    id: str
    keeper: str
    version: int
    """0 if it has only just been claimed."""
    earlier: str
    body: str
    """Empty if it was deleted."""

    def has_had(self, version: int) -> bool:
        return version == self.version or str(version) in self.earlier.split()

    @property
    def content(self) -> KeptSheet:
        return msgspec.json.decode(self.body, type=KeptSheet)


class Listed(NamedTuple):
    id: str
    keeper: str
    version: int
    updated_at: float
    summary: Summary


def find(connection: Connection, sheet: str, *, lock: bool = False) -> Stored | None:
    """The lock makes two nodes merge one after the other."""
    query = select(sheets.c.id, sheets.c.player, sheets.c.version, sheets.c.earlier, sheets.c.body).where(
        sheets.c.id == sheet
    )
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return Stored(*row) if row else None


def claim(connection: Connection, sheet: str, player: str) -> Stored:
    """Locked, and made if there is none."""
    row = {"id": sheet, "player": player, "version": 0, "earlier": "", "body": "", "summary": "", "updated_at": 0}
    connection.execute(upsert(connection, sheets).on_conflict_do_nothing(), row)
    found = find(connection, sheet, lock=True)
    assert found is not None
    return found


def put(connection: Connection, stored: Stored, content: KeptSheet, summary: Summary) -> Stored:
    earlier = " ".join([*stored.earlier.split(), str(stored.version)][-_VERSIONS_KEPT:])
    now = stored._replace(version=1 + randbelow(2**31 - 1), earlier=earlier, body=as_json(content))
    _change(connection, now.id, version=now.version, earlier=earlier, body=now.body, summary=as_json(summary))
    return now


def remove(connection: Connection, sheet: str) -> None:
    """What it has counted for in a club's standings stays there."""
    connection.execute(delete(club_sheets).where(club_sheets.c.sheet == sheet))
    _change(connection, sheet, earlier="", body="", summary="")


def count_of(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(sheets.c.player == player, sheets.c.summary != "")) or 0


def of_player(connection: Connection, player: str) -> list[Listed]:
    return _listed(connection, sheets.c.player == player)


def of_club(connection: Connection, club: str, limit: int) -> list[Listed]:
    return _listed(connection, sheets.c.id.in_(select(club_sheets.c.sheet).where(club_sheets.c.club == club)), limit)


def with_ids(connection: Connection, ids: Collection[str]) -> list[Listed]:
    return _listed(connection, sheets.c.id.in_(ids))


def deleted_by(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(sheets.c.id).where(sheets.c.player == player, sheets.c.summary == "")))


def _change(connection: Connection, sheet: str, **columns: object) -> None:
    connection.execute(update(sheets).where(sheets.c.id == sheet).values(updated_at=clock.now(connection), **columns))


def _listed(connection: Connection, condition: ColumnElement[bool], limit: int | None = None) -> list[Listed]:
    """The latest changed first."""
    query = select(sheets.c.id, sheets.c.player, sheets.c.version, sheets.c.updated_at, sheets.c.summary)
    query = query.where(condition, sheets.c.summary != "").order_by(sheets.c.updated_at.desc()).limit(limit)
    return [
        Listed._make((*row[:-1], msgspec.json.decode(row.summary, type=Summary))) for row in connection.execute(query)
    ]
