"""Who is connected to which node."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, exists, literal, or_, select, update

from barbu.store import clock
from barbu.store.bulk import Bulk
from barbu.store.community_schema import presence
from barbu.store.engine import upsert
from barbu.store.schema import players

# Somebody who is back within this time has only lost their line, or their node.
_AWAY_SECONDS = 120
_AWAY = Bulk(
    select(players.c.id).where(
        players.c.id.in_(bindparam("ids", expanding=True)),
        or_(players.c.left_at.is_(None), players.c.left_at < bindparam("since")),
        ~exists().where(presence.c.player == players.c.id),
        ~players.c.invisible,
    )
)
_ON_NODE = Bulk(select(presence.c.player).where(presence.c.node == bindparam("node")))


def arrive(connection: Connection, node: str, ids: Collection[str]) -> list[str]:
    """Returns those who were really away, and are not invisible."""
    now, theirs = clock.now(connection), players.c.id.in_(ids)
    fresh = [player for (player,) in _AWAY.rows(connection, ids=list(ids), since=now - _AWAY_SECONDS)]
    rows = select(players.c.id, literal(node), literal(now)).where(theirs)
    connection.execute(
        upsert(connection, presence).from_select(["player", "node", "since"], rows).on_conflict_do_nothing()
    )
    return fresh


def leave(connection: Connection, node: str, ids: Collection[str]) -> None:
    connection.execute(delete(presence).where(presence.c.node == node, presence.c.player.in_(ids)))
    connection.execute(update(players).where(players.c.id.in_(ids)), {"left_at": clock.now(connection)})


def on_node(connection: Connection, node: str) -> set[str]:
    return {player for (player,) in _ON_NODE.rows(connection, node=node)}


def note_node_gone(connection: Connection, node: str) -> None:
    theirs = players.c.id.in_(select(presence.c.player).where(presence.c.node == node))
    connection.execute(update(players).where(theirs), {"left_at": clock.now(connection)})
