"""Tables written straight into a store, with no host."""

from typing import NamedTuple

from sqlalchemy import insert, select

from barbu.protocol.options import Options
from barbu.store import events as stored_events
from barbu.store import log, people
from barbu.store.events import as_json
from barbu.store.schema import metadata, results
from barbu.table import events as ev
from barbu.table.apply import load, transitions
from barbu.table.history import Outcome
from barbu.table.policy import TablePolicy

SOMETHING = ev.HoldChanged(None)
"""An event that is valid anywhere."""
_ANY_TABLE = load([ev.Opened("ana", Options()), ev.Sat(0, "ana")])


class Logged(NamedTuple):
    seq: int
    events: list


def read_log(connection, code, after=0):
    events = stored_events.read(connection, code, after)
    return Logged(after + len(events), events)


def appending(lease, after, events, before=_ANY_TABLE):
    return log.Append(lease, after, before, transitions(before, events))


async def new_table(store, code="AAAAAA", players=("ana",), *, practice=False, **options):
    """Its lease. The log holds one event, and one more for each player."""
    policy = TablePolicy.practice() if practice else TablePolicy()
    events = [ev.Opened(players[0], Options(**options), policy), *map(ev.Sat, range(7), players)]
    return await store.create(code, transitions(None, events))


async def add_result(store, lease, player):
    def add(connection):
        if not people.find(connection, player):
            people.create(connection, player, player)
        outcome = as_json(Outcome(player, 1, 0, 1, (5, 0, 0), (("minimum", 5),)))
        row = {"code": lease.code, "game": 1, "player": player, "finished_at": 0, "outcome": outcome}
        connection.execute(insert(results), row)

    await store.write(add)


def every_row(connection):
    return {
        name: sorted(map(tuple, connection.execute(select(table))), key=str) for name, table in metadata.tables.items()
    }
