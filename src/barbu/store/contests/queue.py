"""Those who wait for a game."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, func, select, update

from barbu.store import clock
from barbu.store.community_schema import blocks, presence
from barbu.store.contest_schema import queue, waits
from barbu.store.engine import upsert

LONGEST_WAIT = 2 * 3600
_MOST_CONSIDERED = 50
_WAITS_AVERAGED = 5


class Place(NamedTuple):
    preset: str
    since: float
    code: str | None


def find(connection: Connection, player: str) -> Place | None:
    query = select(queue.c.preset, queue.c.since, queue.c.code).where(queue.c.player == player)
    row = connection.execute(query.where(queue.c.since > clock.now(connection) - LONGEST_WAIT)).first()
    return Place(*row) if row else None


def lock(connection: Connection, preset: str) -> None:
    """Until the transaction ends, so that two nodes neither seat one person twice nor miss each other's."""
    connection.execute(upsert(connection, waits).on_conflict_do_nothing(), {"preset": preset})
    connection.execute(select(waits.c.preset).where(waits.c.preset == preset).with_for_update())


def join(connection: Connection, player: str, preset: str) -> None:
    row = {"preset": preset, "since": clock.now(connection), "code": None}
    connection.execute(
        upsert(connection, queue).on_conflict_do_update(index_elements=["player"], set_=row), {"player": player, **row}
    )


def leave(connection: Connection, player: str) -> None:
    connection.execute(delete(queue).where(queue.c.player == player))


def waiting(connection: Connection, preset: str, nodes: Collection[str], asker: str) -> list[str]:
    """Those who are connected, the longest waiting first."""
    is_here = exists().where(presence.c.player == queue.c.player, presence.c.node.in_(nodes)) | (
        queue.c.player == asker
    )
    is_waiting = queue.c.code.is_(None) & (queue.c.since > clock.now(connection) - LONGEST_WAIT)
    query = select(queue.c.player).where(queue.c.preset == preset, is_waiting, is_here)
    return list(connection.scalars(query.order_by(queue.c.since).limit(_MOST_CONSIDERED)))


def blocks_among(connection: Connection, people: Sequence[str]) -> set[tuple[str, str]]:
    query = select(blocks.c.player, blocks.c.other).where(blocks.c.player.in_(people), blocks.c.other.in_(people))
    return {(player, other) for player, other in connection.execute(query)}


def seat(connection: Connection, people: Sequence[str], code: str) -> None:
    connection.execute(update(queue).where(queue.c.player.in_(people)), {"code": code})


def note_wait(connection: Connection, preset: str, people: Sequence[str]) -> None:
    """Of people who have filled a table."""
    waited = (
        clock.now(connection)
        - connection.scalars(select(func.avg(queue.c.since)).where(queue.c.player.in_(people))).one()
    )
    usual = usual_wait(connection, preset)
    seconds = waited if usual is None else usual + (waited - usual) / _WAITS_AVERAGED
    connection.execute(update(waits).where(waits.c.preset == preset), {"seconds": seconds})


def usual_wait(connection: Connection, preset: str) -> float | None:
    seconds: float | None = connection.scalar(select(waits.c.seconds).where(waits.c.preset == preset))
    return seconds
