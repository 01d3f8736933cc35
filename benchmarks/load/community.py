"""What the community costs. Each scenario prints its figures, and returns whether its targets held."""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack

from benchmarks.load import nodes
from benchmarks.load.crowd import Crowd, in_turns
from benchmarks.load.society import FRIENDS, Member, Society, store_accounts
from tests.support.postgres import Postgres

_SAME = 1.15
_LATECOMERS = 0.04


async def friends(scale: float) -> bool:
    """5,000 people online with 50 friends each, on two nodes, beside 500 tables that are measured without them too."""
    online, seconds = int(5000 * scale), 40 * scale
    with Postgres() as postgres:
        async with AsyncExitStack() as stack:
            database, count = postgres.new_database(), online + int(online * _LATECOMERS) // 20 * 20
            store_accounts(database, count)
            group = [stack.enter_context(nodes.barbu("--database", database)) for _ in range(2)]
            crowd = await stack.enter_async_context(Crowd(*(node.url for node in group)))
            await crowd.grow_to(int(500 * scale))
            await crowd.play(4)
            alone, alone_gross = await _cost_of_a_move(group, crowd, seconds, "Without them")
            society = Society(crowd.http, crowd.urls, count)
            away = society.members[:: count // (count - online)][: count - online]
            started = time.perf_counter()
            await in_turns(each.connect(society) for each in society.members if each not in away)
            print(f"{online} people with {FRIENDS} friends each came in within {time.perf_counter() - started:.0f} s")
            await asyncio.sleep(3)
            society.arrivals_heard, living = 0, asyncio.create_task(society.live(away))
            among, among_gross = await _cost_of_a_move(group, crowd, seconds, "With them")
            living.cancel()
            await asyncio.sleep(1)
    delays = sorted(society.delays)
    median, slow = (1000 * delays[int(share * (len(delays) - 1))] for share in (0.5, 0.99))
    print(
        f"{len(delays)} of {society.invitations} invitations crossed in {median:.0f} ms (median), {slow:.0f} ms (99%)"
    )
    print(f"{society.arrivals_heard} arrivals were heard, and {len(society.refusals)} requests refused")
    print(f"A move adds {among / alone:.2f} times the CPU that it does without them")
    print(f"With all that they ask for charged to the moves, it costs {among_gross / alone_gross:.2f} times")
    return slow <= 500 and among <= _SAME * alone and len(delays) == society.invitations and not society.refusals


async def _cost_of_a_move(group: Sequence[nodes.Node], crowd: Crowd, seconds: float, label: str) -> tuple[float, float]:
    """In microseconds of CPU: over what the nodes use while no table moves, which is measured by turns; and in all."""
    readings, still = [], []
    for _ in range(4):
        before, start = sum(node.cpu_seconds for node in group), time.perf_counter()
        await asyncio.sleep(seconds / 8)
        still.append((sum(node.cpu_seconds for node in group) - before) / (time.perf_counter() - start))
        readings.append(await nodes.measure(group, crowd, seconds / 4))
    reading, background = nodes.Reading.over(readings), statistics.fmean(still)
    cost = 1e6 * (reading.cpu_seconds - background * reading.seconds) / len(reading.latencies)
    print(f"{label}: {reading}. With no moves, {background:.0%} of a core; so a move adds {cost:.0f} µs")
    return cost, 1e6 * reading.cpu_seconds / len(reading.latencies)


async def home(scale: float) -> bool:
    """The home page's two requests, by turns on a node with 1,000 accounts and on one with 100,000."""
    held = True
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        for kind in ("SQLite", "PostgreSQL"):
            async with AsyncExitStack() as stack:
                sides, sizes = [], (1000, int(100_000 * scale))
                databases = [f"sqlite:///{folder}/{n}" if kind == "SQLite" else postgres.new_database() for n in sizes]
                for database, count in zip(databases, sizes, strict=True):
                    store_accounts(database, count)
                for database, count in zip(databases, sizes, strict=True):
                    node = stack.enter_context(nodes.barbu("--database", database))
                    society = Society((await stack.enter_async_context(Crowd())).http, [node.url], 0)
                    # In twenty groups across the whole table, so that each has nine friends online on either side.
                    members = [Member(first + n) for first in range(0, count, count // 20) for n in range(10)]
                    await in_turns(each.connect(society) for each in members)
                    sides.append((members, list[float]()))
                await asyncio.sleep(2)
                for turn in range(600):
                    for members, times in sides:
                        member = members[turn % len(members)]
                        times.append(await member.ask(type="get-home") + await member.ask(type="get-lobby"))
            few, many = (1000 * statistics.median(times) for _, times in sides)
            print(f"{kind}: {few:.1f} ms with 1,000 accounts, and {many:.1f} ms with {count:,}: {many / few:.2f} times")
            held &= many <= _SAME * few
    return held
