"""What a match's standings cost with 1,000 entrants and with 10,000, by turns in one run.

    python -m benchmarks.standings

The requests go to a real host on SQLite. Fails if reading a page, or taking in a result, costs over twice as much in
the larger field. Working the standings out is part of taking in results, and is also shown by itself.
"""

import asyncio
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, insert

from barbu.store import clock, people
from barbu.store.clock import Clocks
from barbu.store.contest_schema import entries
from barbu.store.contests import matches, standings
from barbu.store.events import as_json
from tests.support.community import sign_up
from tests.support.contests import play_match, set_match
from tests.support.tables import House

SIZES, DEALS, READINGS = (1000, 10_000), 8, 200
# Each field grows by a fifth while it is measured, so that both are worked out again several times.
GROWTH = 5
SECONDS_BETWEEN_RESULTS = 1


class Field:
    def __init__(self, size: int) -> None:
        self.size, self.now, self.rng = size, time.time(), Random(size)
        self.costs: dict[str, list[float]] = defaultdict(list)

    async def open(self, stack: AsyncExitStack) -> None:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        self.house = await stack.enter_async_context(House(folder, clocks=Clocks(lambda: self.now)))
        self.reader = await sign_up(await self.house.player())
        self.match = await set_match(self.reader, deals=DEALS)
        await play_match(self.reader, self.match)
        await self.house.host.store.write(self.add, self.size - 1)
        await self.reader.do("get-match", match=self.match)

    def add(self, connection: Connection, count: int) -> None:
        shared = {
            "match": self.match,
            "code": self.reader.code,
            "ranked": True,
            "on_the_day": False,
            "state": "finished",
        }
        for _ in range(count):
            scores = as_json([5 * self.rng.randrange(14) for _ in range(DEALS)])
            own = {"player": people.create(connection, "Player").id, "scores": scores, "in_time": DEALS}
            connection.execute(insert(entries), {**shared, **own, "changed_at": clock.now(connection)})

    async def read(self, what: str, page: int = 0) -> None:
        await self.house.advance(1)
        began = time.process_time()
        await self.reader.do("get-match", match=self.match, page=page)
        self.costs[what].append(time.process_time() - began)
        self.reader.frames.clear()

    async def take_result(self) -> None:
        self.now += SECONDS_BETWEEN_RESULTS
        await self.house.host.store.write(self.add, 1)
        await self.read("a new result, and the page after it")

    async def work_out(self) -> None:
        store = self.house.host.store
        match, began = await store.read(matches.find, self.match), time.process_time()
        await store.write(standings.keep, self.match, await store.read(standings.worked_out, match))
        self.costs["working them out"].append(time.process_time() - began)


async def measure() -> bool:
    small, large = fields = [Field(size) for size in SIZES]
    async with AsyncExitStack() as stack:
        for field in fields:
            await field.open(stack)
        for turn in range(READINGS):
            for field in fields:
                await field.read("the first page")
                await field.read("the last page", field.size // standings.PAGE - 1)
                if turn < 5:
                    await field.work_out()
        for _ in range(READINGS):
            for field in fields:
                for _ in range(field.size // GROWTH // READINGS):
                    await field.take_result()
    ratios = {}
    for what in small.costs:
        usual = fmean if "result" in what else median
        few, many = (1000 * usual(field.costs[what]) for field in (small, large))
        ratios[what] = many / few
        print(f"{what}: {few:.1f} ms of CPU with {SIZES[0]}, {many:.1f} ms with {SIZES[1]}; {ratios[what]:.2f} times")
    return all(ratio <= 2 for what, ratio in ratios.items() if what != "working them out")


if __name__ == "__main__":
    sys.exit(not asyncio.run(measure()))
