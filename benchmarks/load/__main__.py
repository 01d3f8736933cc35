import argparse
import gc
import sys

from barbu.server.running import run
from benchmarks.load.scenarios import SCENARIOS


async def measure(names: list[str], scale: float, missed: list[str]) -> None:
    for name in names:
        print(f"\n{name}: {SCENARIOS[name].__doc__}")
        # A pause in the clients would be counted against the server.
        gc.disable()
        if not await SCENARIOS[name](scale):
            missed.append(name)
        gc.collect()


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description="Run it on an otherwise idle machine.")
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"{', '.join(SCENARIOS)}; by default all")
    parser.add_argument("--scale", type=float, default=1, help="a share of the tables and of the time, for a trial")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    missed: list[str] = []
    run(measure(arguments.scenarios or list(SCENARIOS), arguments.scale, missed))
    sys.exit(f"Targets missed: {', '.join(missed)}" if missed else 0)


main()
