"""Bugs that the simulation must catch, or its silence would mean nothing."""

from unittest.mock import patch

from barbu.host.tables.live_table import LiveTable
from barbu.table.apply import transitions
from barbu.views.updates import Change


def _telling_before_the_commit():
    commit = LiveTable._commit

    async def hasty(table, events):
        state, seq, change = table.state, table.seq, Change(table.state, transitions(table.state, events))
        if events:
            table.state, table.seq = change.transitions[-1].after, seq + len(events)
            table.audience.publish(table.seq, table._builder().news(change))
            table.state, table.seq = state, seq
        return await commit(table, events)

    return patch.object(LiveTable, "_commit", hasty)


def _no_check_of_the_epoch():
    return patch("barbu.store.log._still_held", lambda _connection, claimed: claimed)


BUGS = {"telling-first": _telling_before_the_commit, "no-epoch": _no_check_of_the_epoch}
