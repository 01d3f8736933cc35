"""What an operator does to tables and players, from outside the nodes that serve them.

Each function needs a transaction that can write. It seizes the tables that it changes, so a node can never go on
from a state that is no longer true.
"""

from collections.abc import Callable, Sequence
from random import SystemRandom

from sqlalchemy import Connection, delete, select, union

from barbu.bots.levels import DEFAULT_LEVEL
from barbu.store import bans, log
from barbu.store.ownership import seize
from barbu.store.schema import chat, members, metadata, players
from barbu.table import seating
from barbu.table.apply import load
from barbu.table.context import Context
from barbu.table.events import Closed, Event
from barbu.table.listing import listing_of
from barbu.table.state import TableState

# Long enough for every node to end the connections that still carry the id.
_ERASED_ID_BANNED_SECONDS = 24 * 3600


def close_table(connection: Connection, code: str) -> bool:
    """Whether there is such a table. Its finished games stay in their players' histories."""
    return _amend(connection, code, lambda _: [Closed()])


def erase_player(connection: Connection, player: str) -> None:
    """They leave their tables, and every row about them goes. Logs keep an id that no longer names anybody."""

    def departure(state: TableState) -> Sequence[Event]:
        if player not in listing_of(state).members:
            return []
        return seating.depart(state, player, "left", Context((), SystemRandom(), 0, DEFAULT_LEVEL))

    # Where they only chatted, the table must still be loaded again to forget it.
    theirs = union(*(select(table.c.code).where(table.c.player == player) for table in (members, chat)))
    for code in sorted(connection.scalars(theirs)):
        _amend(connection, code, departure)
    for table in reversed(metadata.sorted_tables):
        if "player" in table.c:
            connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))
    bans.add(connection, player, seconds=_ERASED_ID_BANNED_SECONDS)


def _amend(connection: Connection, code: str, decide: Callable[[TableState], Sequence[Event]]) -> bool:
    lease = seize(connection, code)
    if lease is None:
        return False
    seq, past = log.read_for_play(connection, code)
    state = load(past)
    if not state.room.closed and (events := decide(state)):
        log.append_all(connection, [log.Append(lease, seq, events, listing_of(load([*past, *events])))])
    return True
