"""Changes to tables and players that are made from outside the nodes that serve them.

Each function needs a transaction that can write. It seizes the tables that it changes, so a node can never go on
from a state that is no longer true.
"""

from collections.abc import Callable, Sequence
from random import SystemRandom

from sqlalchemy import Connection, delete, exists, or_, select, union, update

from barbu.bots.levels import DEFAULT_LEVEL
from barbu.store import bans, log
from barbu.store.ownership import seize
from barbu.store.schema import chat, members, metadata, players, results, secrets
from barbu.table import seating
from barbu.table.apply import load
from barbu.table.context import Context
from barbu.table.decide import Withdraw, decide_for_host
from barbu.table.events import Closed, Event
from barbu.table.listing import listing_of
from barbu.table.state import TableState

# Long enough for every node to end the connections that still carry the id.
_RETIRED_ID_BANNED_SECONDS = 24 * 3600
_NOBODY_PRESENT = Context((), SystemRandom(), 0, DEFAULT_LEVEL)


def close_table(connection: Connection, code: str) -> bool:
    """Whether there is such a table. Its finished games stay in their players' histories."""
    return _amend(connection, code, lambda _: [Closed()])


def withdraw(connection: Connection, code: str, player: str) -> None:
    _amend(connection, code, lambda state: decide_for_host(state, Withdraw(player), _NOBODY_PRESENT))


def erase_player(connection: Connection, player: str) -> None:
    """They leave their tables, and every row about them goes. Logs keep an id that no longer names anybody."""
    for code in _tables_that_know(connection, player):
        withdraw(connection, code, player)
    for table in reversed(metadata.sorted_tables):
        if "player" in table.c:
            connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(or_(players.c.id == player, players.c.merged_into == player)))
    bans.add(connection, player, seconds=_RETIRED_ID_BANNED_SECONDS)


def merge_players(connection: Connection, former: str, player: str) -> None:
    """``player`` gets the other's seats, games and devices. Where both have a seat or a result, theirs stays."""
    for code in _tables_that_know(connection, former):
        _amend(connection, code, lambda state: seating.succeed(state, former, player, _NOBODY_PRESENT))
    own = results.alias()
    both_played = exists().where(own.c.player == player, own.c.code == results.c.code, own.c.game == results.c.game)
    connection.execute(delete(results).where(results.c.player == former, both_played))
    for table in (results, chat, secrets):
        connection.execute(update(table).where(table.c.player == former), {"player": player})
    theirs = or_(players.c.id == former, players.c.merged_into == former)
    emptied = {"merged_into": player, "name": "", "avatar": None, "address": None, "address_since": None}
    connection.execute(update(players).where(theirs), emptied)
    bans.add(connection, former, seconds=_RETIRED_ID_BANNED_SECONDS)


def _tables_that_know(connection: Connection, player: str) -> list[str]:
    """Where they only chatted, the table must still be loaded again to forget it."""
    theirs = union(*(select(table.c.code).where(table.c.player == player) for table in (members, chat)))
    return sorted(connection.scalars(theirs))


def _amend(connection: Connection, code: str, decide: Callable[[TableState], Sequence[Event]]) -> bool:
    lease = seize(connection, code)
    if lease is None:
        return False
    seq, past = log.read_for_play(connection, code)
    state = load(past)
    if not state.room.closed and (events := decide(state)):
        log.append_all(connection, [log.Append(lease, seq, events, listing_of(load([*past, *events])))])
    return True
