"""This checkout against others, measured by turns: CPU for a move, the bots' search, and the time to the first prompt.

    git worktree add ../before COMMIT
    python -m benchmarks.against ../before

Each figure is also given as a ratio to the first checkout named. Exits 1 if this one is over 10% slower in any.
"""

import argparse
import asyncio
import gc
import statistics
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.load import nodes
from benchmarks.load.crowd import Crowd
from benchmarks.startup import seconds_until

HERE = Path(__file__).parents[1]
_TOLERANCE = 1.1
_TABLES = 250
# Through the public API, which every checkout has. Bots whose play is pinned run the same playouts.
_SEARCH = """
from random import Random
from time import process_time
from barbu import CLASSIC, Choice, Game, bots
games = [Game.start([CLASSIC] * 4).deal(rng=Random(n)).apply(Choice(each)) for n, each in enumerate(CLASSIC[:6])]
bots.create("expert", seed=1).act(games[0].view(0))
began = process_time()
for game in games:
    bots.create("expert", seed=1).act(game.view(0))
print(1000 * (process_time() - began) / len(games))
"""


async def _moves(checkouts: list[Path]) -> list[float]:
    """Two rounds at tables of four, with the work between rounds charged to the moves."""
    async with AsyncExitStack() as stack:
        sides = []
        for checkout in checkouts:
            node = stack.enter_context(nodes.barbu(checkout=checkout))
            crowd = await stack.enter_async_context(Crowd(node.url))
            await crowd.grow_to(_TABLES)
            await crowd.play(4, every=0.25)
            sides.append((node, crowd, []))
        gc.disable()
        for _ in range(26):
            for node, crowd, readings in sides:
                readings.append(await node.measure(crowd, 1, every=0.25))
        gc.enable()
    return [nodes.Reading.over(readings).microseconds_a_move for _, _, readings in sides]


def cpu_for_a_move(checkouts: list[Path]) -> list[float]:
    return asyncio.run(_moves(checkouts))


def search(checkouts: list[Path]) -> list[float]:
    def run(checkout: Path) -> float:
        return float(subprocess.check_output([sys.executable, "-c", _SEARCH], env=nodes.running_from(checkout)))

    return _medians([[run(checkout) for checkout in checkouts] for _ in range(8)])


def first_prompt(checkouts: list[Path]) -> list[float]:
    with tempfile.TemporaryDirectory() as scratch:

        def run(checkout: Path) -> float:
            environment = nodes.running_from(checkout) | {"PYTHONPYCACHEPREFIX": scratch, "PYTHONDONTWRITEBYTECODE": ""}
            play = ["-m", "barbu", "play", "--lang", "en", "--data", str(Path(scratch, "data"))]
            return 1000 * seconds_until(play, "> 4 players", environment)[0]

        return _medians([[run(checkout) for checkout in checkouts] for _ in range(31)])


def _medians(passes: list[list[float]]) -> list[float]:
    """The first pass only warms the caches."""
    return [statistics.median(runs) for runs in zip(*passes[1:], strict=True)]


MEASURES = {"move": (cpu_for_a_move, "µs of CPU"), "search": (search, "ms of CPU"), "prompt": (first_prompt, "ms")}


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.against")
    parser.add_argument("checkouts", nargs="+", type=Path)
    parser.add_argument("--only", choices=MEASURES)
    arguments = parser.parse_args()
    checkouts, slower = [*arguments.checkouts, HERE], False
    for name in [arguments.only] if arguments.only else MEASURES:
        measure, unit = MEASURES[name]
        figures = measure([checkout.resolve() for checkout in checkouts])
        for checkout, figure in zip(checkouts, figures, strict=True):
            print(f"{name:8}{checkout.name:24}{figure:8.1f} {unit:10}{figure / figures[0]:6.2f} times")
        slower |= figures[-1] > _TOLERANCE * figures[0]
    return int(slower)


if __name__ == "__main__":
    sys.exit(main())
