"""Friendships, blocks, and who may see or reach a player."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, Table, bindparam, delete, func, select, tuple_, update

from barbu.protocol.community import Reach
from barbu.store.bulk import Bulk
from barbu.store.community_schema import blocks, friends, invitations, messages
from barbu.store.engine import upsert
from barbu.store.schema import players

_BACK = friends.alias()
_FRIENDS = Bulk(
    select(friends.c.player, func.aggregate_strings(friends.c.other, " "))
    .join(_BACK, (_BACK.c.player == friends.c.other) & (_BACK.c.other == friends.c.player))
    .where(friends.c.player.in_(bindparam("ids", expanding=True)))
    .group_by(friends.c.player)
)
_BLOCKS = Bulk(select(blocks.c.player, blocks.c.other).where(blocks.c.player.in_(bindparam("ids", expanding=True))))


def befriend(connection: Connection, player: str, other: str) -> None:
    _add(connection, friends, player, other)


def unfriend(connection: Connection, player: str, other: str) -> None:
    """Ends a friendship, or a request in either direction."""
    pairs = [(player, other), (other, player)]
    connection.execute(delete(friends).where(tuple_(friends.c.player, friends.c.other).in_(pairs)))


def friends_of(connection: Connection, ids: Collection[str]) -> dict[str, list[str]]:
    return {player: others.split() for player, others in _FRIENDS.rows(connection, ids=list(ids))}


def count_asked(connection: Connection, player: str) -> int:
    """Their friends, and those whom they have asked."""
    return connection.scalar(select(func.count()).where(friends.c.player == player)) or 0


def block(connection: Connection, player: str, other: str) -> None:
    _add(connection, blocks, player, other)
    unfriend(connection, player, other)
    connection.execute(delete(invitations).where(invitations.c.player == player, invitations.c.sender == other))
    theirs = update(messages).where(messages.c.recipient == player, messages.c.sender == other)
    connection.execute(theirs, {"unread": False})


def unblock(connection: Connection, player: str, other: str) -> None:
    connection.execute(delete(blocks).where(blocks.c.player == player, blocks.c.other == other))


def count_blocked(connection: Connection, player: str) -> int:
    return connection.scalar(select(func.count()).where(blocks.c.player == player)) or 0


def blocked_by(connection: Connection, ids: Sequence[str]) -> list[set[str]]:
    blocked: dict[str, set[str]] = {player: set() for player in ids}
    for player, other in _BLOCKS.rows(connection, ids=ids):
        blocked[player].add(other)
    return [blocked[player] for player in ids]


def blockers_of(connection: Connection, player: str) -> set[str]:
    return set(connection.scalars(select(blocks.c.player).where(blocks.c.other == player)))


def privacy_of(connection: Connection, player: str) -> tuple[bool, Reach]:
    """Whether they are invisible, and who may reach them."""
    invisible, reach = connection.execute(
        select(players.c.invisible, players.c.reach).where(players.c.id == player)
    ).one()
    return invisible, reach


def set_privacy(connection: Connection, player: str, *, invisible: bool, reach: Reach) -> None:
    connection.execute(update(players).where(players.c.id == player), {"invisible": invisible, "reach": reach})


def _add(connection: Connection, rows: Table, player: str, other: str) -> None:
    connection.execute(upsert(connection, rows).on_conflict_do_nothing(), {"player": player, "other": other})
