"""Tables written straight into a store, with no host."""

from sqlalchemy import select

from barbu.protocol.options import Options
from barbu.store import log
from barbu.store.schema import metadata
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.history import Outcome
from barbu.table.listing import listing_of

SOMETHING = ev.HoldChanged(None)
"""An event that is valid anywhere."""


async def new_table(store, code="AAAAAA", players=("ana",), *, practice=False, **options):
    """Its lease. The log holds one event, and one more for each player."""
    events = [ev.Opened(players[0], Options(**options), practice=practice), *map(ev.Sat, range(7), players)]
    return await store.write(log.create, code, store.node.id, events, listing_of(load(events)))


async def add_result(store, lease, player):
    outcome = Outcome(player, 1, 0, 1, (5, 0, 0), (("minimum", 5),))
    await store.append(log.Append(lease, 0, [], outcomes=[outcome]))


def every_row(connection):
    return {
        name: sorted(map(tuple, connection.execute(select(table))), key=str) for name, table in metadata.tables.items()
    }
