"""Who is connected to which node."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, exists, literal, or_, select, update

from barbu.store import clock
from barbu.store.community_schema import presence
from barbu.store.engine import upsert
from barbu.store.schema import players

# Somebody who is back within this time has only lost their line, or their node.
_AWAY_SECONDS = 120


def arrive(connection: Connection, node: str, ids: Collection[str]) -> list[str]:
    """Returns those who were really away, and are not invisible."""
    now, theirs = clock.now(connection), players.c.id.in_(ids)
    was_away = or_(players.c.left_at.is_(None), players.c.left_at < now - _AWAY_SECONDS)
    elsewhere = exists().where(presence.c.player == players.c.id)
    fresh = connection.scalars(select(players.c.id).where(theirs, was_away, ~elsewhere, ~players.c.invisible)).all()
    rows = select(players.c.id, literal(node), literal(now)).where(theirs)
    connection.execute(
        upsert(connection, presence).from_select(["player", "node", "since"], rows).on_conflict_do_nothing()
    )
    return list(fresh)


def leave(connection: Connection, node: str, ids: Collection[str]) -> None:
    connection.execute(delete(presence).where(presence.c.node == node, presence.c.player.in_(ids)))
    connection.execute(update(players).where(players.c.id.in_(ids)), {"left_at": clock.now(connection)})


def on_node(connection: Connection, node: str) -> set[str]:
    return set(connection.scalars(select(presence.c.player).where(presence.c.node == node)))


def note_node_gone(connection: Connection, node: str) -> None:
    theirs = players.c.id.in_(select(presence.c.player).where(presence.c.node == node))
    connection.execute(update(players).where(theirs), {"left_at": clock.now(connection)})
