import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial

import click

from benchmarks import simulation
from benchmarks.simulation.planted import BUGS
from benchmarks.simulation.run import FAULTS_A_RUN, simulate

_MOST_SHOWN = 3


def _one(bug, trace, seed):
    with BUGS[bug]() if bug else nullcontext():
        return simulate(seed, trace=lambda time, what: trace and print(f"{time:9.3f} {what}"))


@click.command(help=simulation.__doc__)
@click.option("--seed", default=1, help="The first.")
@click.option("--runs", default=10_000 // FAULTS_A_RUN, help=f"Each has {FAULTS_A_RUN} faults.")
@click.option("--plant", type=click.Choice(list(BUGS)), help="A bug, which should then be found.")
@click.option("--trace", is_flag=True, help="Print every fault and frame.")
@click.option("--jobs", type=int)
def main(seed, runs, plant, trace, jobs):
    faults, acknowledged, failed, seeds = Counter(), Counter(), 0, range(seed, seed + runs)
    with ProcessPoolExecutor(jobs) as pool:
        for each, outcome in zip(seeds, pool.map(partial(_one, plant, trace), seeds), strict=True):
            faults, acknowledged = faults + outcome.faults, acknowledged + outcome.acknowledged
            failed += bool(outcome.problems)
            for problem in outcome.problems[:_MOST_SHOWN]:
                print(f"Seed {each}: {problem}", flush=True)
    print(f"{faults.total()} faults: {', '.join(f'{count} of {kind}' for kind, count in sorted(faults.items()))}")
    print(f"Acknowledged: {', '.join(f'{count} {kind}' for kind, count in sorted(acknowledged.items()))}")
    print(f"{failed} of {runs} runs failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
