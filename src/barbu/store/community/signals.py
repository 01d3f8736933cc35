"""News for people who may be on any node.

A signal is queued for every other node in the transaction of the change that it tells of, so none is told before the
commit. Each node polls its queue. That works alike on SQLite and PostgreSQL, and holds no connection open to listen.
"""

from collections.abc import Iterable
from typing import Literal

import msgspec
from sqlalchemy import Connection, Text, bindparam, cast, delete, insert, select

from barbu.store.community_schema import signals
from barbu.store.events import as_json
from barbu.store.schema import nodes

Kind = Literal[
    "arrived",
    "opened-table",
    "invitation",
    "friend-request",
    "new-friend",
    "message",
    "club-call",
    "club-chat",
    "club-joined",
    "club-owner",
    "club-removed",
    "club-sheet",
    "club-match",
    "game-found",
    "announcement",
    "report",
    "muted",
    "dismissed",
]


class Signal(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Kind
    to: tuple[str, ...] | None
    """``None`` is everybody."""
    player: str | None = None
    """Whom it is from."""
    name: str = ""
    is_guest: bool = False
    text: str = ""
    code: str = ""
    """Of a table that they may join."""
    club: str = ""
    club_name: str = ""
    sheet: str = ""
    match: str = ""
    message: int | None = None
    hours: int = 0
    """How long a mute lasts."""
    devices: tuple[str, ...] | None = None
    """The ids of those that are to be dismissed, if not all."""


_decode = msgspec.json.Decoder(Signal).decode
# A process with no address has no connections but its owner's, and does not poll.
_QUEUE = insert(signals).from_select(
    ["node", "player", "body"],
    select(nodes.c.id, cast(bindparam("from"), Text), cast(bindparam("json"), Text)).where(
        nodes.c.id != bindparam("here"), nodes.c.address.is_not(None)
    ),
)
_ANY = select(signals.c.id).where(signals.c.node == bindparam("here")).limit(1)
_TAKE = delete(signals).where(signals.c.node == bindparam("here")).returning(signals.c.id, signals.c.body)


def queue(connection: Connection, given: Iterable[Signal], here: str = "") -> None:
    if rows := [{"from": each.player, "json": as_json(each), "here": here} for each in given if each.to != ()]:
        connection.execute(_QUEUE, rows)


def are_waiting(connection: Connection, node: str) -> bool:
    return connection.scalar(_ANY, {"here": node}) is not None


def take(connection: Connection, node: str) -> list[Signal]:
    return [_decode(body) for _, body in sorted(connection.execute(_TAKE, {"here": node}).all())]
