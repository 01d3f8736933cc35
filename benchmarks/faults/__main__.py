import argparse
import statistics
import sys
import tempfile
from pathlib import Path

import uvloop

from benchmarks import faults
from benchmarks.faults.run import run_faults
from tests.support.postgres import Postgres

LONGEST_TAKEOVER = 10


def spread(seconds):
    return f"{statistics.median(seconds):5.1f} {max(seconds):5.1f}" if seconds else f"{'-':>5} {'-':>5}"


def show(fault):
    takeover = "" if fault.takeover is None else f"takeover {fault.takeover:.1f} s"
    print(f"{fault.kind:17} pause {fault.pause:4.1f} s  {takeover}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.faults", description=faults.__doc__)
    parser.add_argument("--faults", type=int, default=126, help="a sixth of each kind")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--think", type=float, default=0.5, help="seconds that a player takes over a move")
    parser.add_argument("--seed", type=int, default=1)
    settings = vars(parser.parse_args())
    with tempfile.TemporaryDirectory() as folder, Postgres(small_disk=True) as postgres:
        met, tables, stored, problems = uvloop.run(run_faults(Path(folder), postgres, report=show, **settings))

    print(f"{'':17} times  takeover, s  longest pause, s  (median, most)")
    for kind in sorted({fault.kind for fault in met}):
        these = [fault for fault in met if fault.kind == kind]
        takeovers = [fault.takeover for fault in these if fault.takeover is not None]
        print(f"{kind:17} {len(these):5}  {spread(takeovers)}  {spread([fault.pause for fault in these])}")
    problems += [f"a takeover took {f.takeover:.1f} s" for f in met if (f.takeover or 0) > LONGEST_TAKEOVER]
    moves, games = (
        sum(len(getattr(table.testimony, what)) for table in tables) for what in ("acknowledged", "records")
    )
    print(f"Acknowledged: {moves} moves, {games} games,", end=" ")
    print(f"{len(stored.messages)} messages, {len(stored.sheets)} sheets and {len(stored.accounts)} accounts")
    print(f"{len(problems)} problems", *problems, sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
