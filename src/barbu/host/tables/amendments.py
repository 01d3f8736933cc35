"""Changes to a table that are made from outside the node which has it.

Each function needs a transaction that can write. It takes the lease of every table that it changes, so that no node
can go on from a state that is no longer true.
"""

from collections.abc import Callable, Sequence
from random import SystemRandom

from sqlalchemy import Connection

from barbu.bots.levels import DEFAULT_LEVEL, LEVELS
from barbu.store import bans, log, people
from barbu.store.contests import entries
from barbu.store.ownership import seize
from barbu.table import seating
from barbu.table.apply import transitions
from barbu.table.context import Context
from barbu.table.decide import Withdraw, decide_for_host
from barbu.table.events import Closed, Event
from barbu.table.state import TableState

_NOBODY_PRESENT = Context((), SystemRandom(), 0, LEVELS, DEFAULT_LEVEL)


def close_table(connection: Connection, code: str) -> bool:
    """Whether there is such a table. Its finished games stay in their players' histories."""
    return _amend(connection, code, lambda _: [Closed()])


def withdraw(connection: Connection, code: str, player: str) -> None:
    _amend(connection, code, lambda state: decide_for_host(state, Withdraw(player), _NOBODY_PRESENT))


def merge_players(connection: Connection, former: str, player: str) -> None:
    """``player`` gets the other's seats, games and devices. Where both have a seat, theirs stays."""
    for code in people.tables_that_know(connection, former):
        _amend(connection, code, lambda state: seating.succeed(state, former, player, _NOBODY_PRESENT))
    entries.before_merge(connection, former, player)
    people.merge(connection, former, player)
    bans.retire_id(connection, former)


def _amend(connection: Connection, code: str, decide: Callable[[TableState], Sequence[Event]]) -> bool:
    lease = seize(connection, code)
    if lease is None:
        return False
    (saved,) = log.read_saved(connection, [code])
    assert saved
    seq, state = saved.load()
    if not state.room.closed and (events := decide(state)):
        log.append_all(connection, [log.Append(lease, seq, state, transitions(state, events))])
    return True
