"""Other people as one player sees them: online or not, friend or not, and open to that player's messages or not."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    Executable,
    Select,
    Table,
    bindparam,
    exists,
    select,
    union,
)

from barbu.protocol.community import Reach
from barbu.store import clock
from barbu.store.community_schema import accounts, blocks, club_members, friends, messages, presence
from barbu.store.schema import members, players, results, tables
from barbu.table.listing import UNFINISHED

_RECENT_GAMES = 30


class Viewer(NamedTuple):
    player: str
    nodes: Collection[str]
    """Those that are alive. A dead one's people are not online."""


class Contact(NamedTuple):
    id: str
    name: str
    avatar: str | None
    has_account: bool
    reach: Reach
    is_connected: bool
    """And not invisible."""
    is_asked: bool
    """The viewer wants them for a friend."""
    is_asking: bool
    is_blocked: bool
    is_blocking: bool
    """They have blocked the viewer, who must not be told so."""
    shares_club: bool
    shares_table: bool
    has_written: bool
    """To the viewer, who may therefore answer."""

    @property
    def is_friend(self) -> bool:
        return self.is_asked and self.is_asking

    @property
    def is_online(self) -> bool:
        return self.is_connected and not self.is_blocking

    @property
    def is_known(self) -> bool:
        return self.is_friend or self.shares_club or self.shares_table or self.has_written

    @property
    def is_reachable(self) -> bool:
        admitted = {"anyone": True, "known": self.is_known, "friends": self.is_friend or self.has_written}
        return admitted[self.reach] and not (self.is_blocked or self.is_blocking)


_ME, _THEM = bindparam("me", type_=players.c.id.type), players.c.id


def _pair(rows: Table, first: ColumnElement[Any], second: ColumnElement[Any]) -> ColumnElement[bool]:
    return exists().where(rows.c.player == first, rows.c.other == second)


def _looked_up(key: ColumnElement[Any], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether they have such a row. Given EXISTS, PostgreSQL may read the whole table once instead."""
    return select(key).where(key == _THEM, *conditions).limit(1).scalar_subquery().is_not(None)


_my_club, _my_table = club_members.alias(), members.alias()
_IS_CONNECTED = ~players.c.invisible & _looked_up(
    presence.c.player, presence.c.node.in_(bindparam("nodes", expanding=True))
)
_CONTACTS = select(
    _THEM,
    players.c.name,
    players.c.avatar,
    _looked_up(accounts.c.player),
    players.c.reach,
    _IS_CONNECTED,
    _pair(friends, _ME, _THEM),
    _pair(friends, _THEM, _ME),
    _pair(blocks, _ME, _THEM),
    _pair(blocks, _THEM, _ME),
    exists().where(
        club_members.c.player == _THEM,
        club_members.c.role != "removed",
        (_my_club.c.club == club_members.c.club) & (_my_club.c.player == _ME) & (_my_club.c.role != "removed"),
    ),
    exists().where(
        members.c.player == _THEM,
        (_my_table.c.code == members.c.code) & (_my_table.c.player == _ME),
        tables.c.code == members.c.code,
        # As an expression, so that no planner starts from the index on status.
        (tables.c.status + "").in_(UNFINISHED) | (tables.c.updated_at > bindparam("yesterday")),
    ),
    exists().where(messages.c.sender == _THEM, messages.c.recipient == _ME),
).where(
    # As an expression, or SQLite would start from this column's index, which holds every player.
    (players.c.merged_into + "").is_(None)
)

_them = players.alias()
_visible = (
    select(presence.c.player)
    .join(_them, _them.c.id == presence.c.player)
    .where(presence.c.node.in_(bindparam("nodes", expanding=True)), ~_them.c.invisible)
)
_findable = exists().where(accounts.c.player == _them.c.id) | exists().where(
    presence.c.player == _them.c.id, ~_them.c.invisible
)
_mine, _theirs = results.alias(), results.alias()
_my_games = select(_mine.c.code, _mine.c.game).where(_mine.c.player == _ME).order_by(_mine.c.finished_at.desc())
_recent = _my_games.limit(_RECENT_GAMES).subquery()
_table_mate = members.alias()


def _among(ids: Select[Any] | CompoundSelect[Any]) -> Executable:
    return _CONTACTS.where(_THEM.in_(ids), _THEM != _ME)


_friends, _blocks = friends.alias(), blocks.alias()
_BY_ID = _CONTACTS.where(_THEM.in_(bindparam("ids", expanding=True)))
_BY_NAME = _CONTACTS.where(players.c.name_key.in_(bindparam("keys", expanding=True)), _THEM != _ME)
_CIRCLE = _among(
    union(
        select(_friends.c.other).where(_friends.c.player == _ME),
        select(_friends.c.player).where(_friends.c.other == _ME),
    )
)
_BLOCKED = _among(select(_blocks.c.other).where(_blocks.c.player == _ME))
_ONLINE = _among(
    _visible.where(_them.c.name.not_in(bindparam("unnamed", expanding=True)))
    .order_by(presence.c.since.desc())
    .limit(bindparam("most"))
)
_SEARCH = _among(
    select(_them.c.id)
    .where(_them.c.name_key >= bindparam("first"), _them.c.name_key < bindparam("last"), _findable)
    .order_by(_them.c.name_key)
    .limit(bindparam("most"))
)
_PLAYED_WITH = _among(
    union(
        select(_theirs.c.player).join(_recent, (_recent.c.code == _theirs.c.code) & (_recent.c.game == _theirs.c.game)),
        select(_table_mate.c.player)
        .join(_my_table, _my_table.c.code == _table_mate.c.code)
        .where(_my_table.c.player == _ME),
    )
)


def by_id(connection: Connection, viewer: Viewer, ids: Iterable[str]) -> dict[str, Contact]:
    return {each.id: each for each in _run(connection, _BY_ID, viewer, ids=list(ids))}


def by_name(connection: Connection, viewer: Viewer, keys: Iterable[str]) -> list[Contact]:
    """Everybody with one of these name keys, including guests whom the viewer has no way to know of."""
    return _run(connection, _BY_NAME, viewer, keys=list(keys))


def circle(connection: Connection, viewer: Viewer) -> list[Contact]:
    """Friends, and those with whom a request is open."""
    return _run(connection, _CIRCLE, viewer)


def blocked(connection: Connection, viewer: Viewer) -> list[Contact]:
    return _run(connection, _BLOCKED, viewer)


def online(connection: Connection, viewer: Viewer, most: int, unnamed: Iterable[str]) -> list[Contact]:
    """The latest to arrive, leaving out those who still have one of the ``unnamed`` names."""
    return [each for each in _run(connection, _ONLINE, viewer, most=most, unnamed=list(unnamed)) if each.is_online]


def search(connection: Connection, viewer: Viewer, key: str, most: int) -> list[Contact]:
    """Accounts, and guests who are online, whose name key begins so."""
    found = _run(connection, _SEARCH, viewer, first=key, last=key + "z" * 40, most=most)
    return [each for each in found if each.has_account or each.is_online]


def played_with(connection: Connection, viewer: Viewer) -> list[Contact]:
    """At the viewer's tables, or in their latest games."""
    return _run(connection, _PLAYED_WITH, viewer)


def _run(connection: Connection, query: Executable, viewer: Viewer, **given: object) -> list[Contact]:
    """Those who are online first, and then by name."""
    known = {"me": viewer.player, "nodes": list(viewer.nodes), "yesterday": clock.now(connection) - clock.DAY}
    found = map(Contact._make, connection.execute(query, known | given).all())
    return sorted(found, key=lambda each: (not each.is_online, each.name.casefold(), not each.has_account, each.id))
