"""A table at which many games have been played."""

from barbu.protocol import commands as cmd
from barbu.store import devices, log, people
from barbu.table.apply import transitions
from tests.support.bench import Bench


def store_rematches(connection, code, count):
    """Ana and two bots have finished a game and this many rematches, all alike, and are in the midst of one more.

    Returns a token of Ana's.
    """
    bench = Bench(bots=2).until("finished")
    first = list(bench.log)
    bench.do("ana", cmd.Rematch())
    bench.until("playing", turn=0)
    begun = bench.log[len(first) :]
    rematch = bench.until("finished").log[len(first) :]

    if not people.find(connection, "ana"):
        people.create(connection, "Ana", "ana")
    applied = transitions(None, first)
    lease, seq = log.create(connection, code, "nobody", applied), len(first)
    for events in [*[rematch] * count, begun]:
        before = applied[-1].after
        applied = transitions(before, events)
        assert not log.append_all(connection, [log.Append(lease, seq, before, applied)])
        seq += len(events)
    return devices.issue_token(connection, "ana")
