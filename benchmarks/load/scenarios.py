"""What is measured. Each scenario prints its figures, and returns whether its targets held."""

import asyncio
import signal
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from random import Random

from benchmarks.load import archive, community, games, nodes, regulars
from benchmarks.load.crowd import Crowd, RefusedError, Table, in_turns
from tests.support.clients import Player
from tests.support.postgres import Postgres

Scenario = Callable[[float], Awaitable[bool]]
_FLAT = 1.25
_READINGS = {
    "Opening the sleeping table": ("join", {}),
    "Rejoining it": ("join", {}),
    "Downloading a record": ("download", {"game": 11, "format": "json"}),
    "Opening a review": ("open-review", {"game": 11}),
}


async def capacity(scale: float) -> bool:
    """500 and 2,500 tables of four people in four languages, in mid-game, by turns with the bare relay."""
    held, costs = True, []
    for tables in (int(500 * scale), int(2500 * scale)):
        turns = [await _relay_then_barbu(tables, 28 * scale) for _ in range(2)]
        relay, barbu = map(nodes.Reading.over, zip(*turns, strict=True))
        ratio = barbu.microseconds_a_move / relay.microseconds_a_move
        print(f"Bare relay, {tables} tables: {relay}\nBarbu: {barbu}\nCPU for a move: {ratio:.2f} times the relay's")
        held &= barbu.milliseconds(0.99) <= 100 and barbu.megabytes < 600 and ratio <= 2.5
        costs.append(barbu.microseconds_a_move)
    return held and costs[1] < _FLAT * costs[0]


async def rounds(scale: float) -> bool:
    """Tables of seven in the first round on one node, and in the 56th on another, measured by turns."""
    tables, sides = int(120 * scale), []
    async with AsyncExitStack() as stack:
        for number in (56, 1):
            node = stack.enter_context(nodes.barbu())
            crowd = await stack.enter_async_context(Crowd(node.url))
            # The first third fills the caches of sentences and pages, which are no table's own memory.
            for count in (tables // 3, tables):
                before, added = node.megabytes, count - len(crowd.tables)
                await crowd.grow_to(count, people=7, spread=1)
                await in_turns(_play_to_round(table, number) for table in crowd.tables)
            sides.append((number, node, crowd, 1000 * (node.megabytes - before) / added, []))
        # One trick is not counted: a socket that has sat idle is pinged, and one that plays is not.
        for _, _, crowd, _, _ in sides:
            await crowd.play(3.5, every=0.5)
        # Four tricks, two moves at a time.
        for _ in range(14):
            for _, node, crowd, _, readings in sides:
                readings.append(await node.measure(crowd, 1, every=0.5))
    figures = []
    for number, _, _, size, readings in reversed(sides):
        reading = nodes.Reading.over(readings)
        figures.append((reading.microseconds_a_move, size))
        print(f"Round {number}: {reading}, {size:.0f} KB for each table added")
    return all(late < _FLAT * early for early, late in zip(*figures, strict=True))


async def cluster(scale: float) -> bool:
    """500 tables on PostgreSQL: on one node, and on two with half of every table's sockets passed on."""
    held = True
    with Postgres() as postgres:
        for count in (1, 2):
            async with AsyncExitStack() as stack:
                database = postgres.new_database()
                group = [stack.enter_context(nodes.barbu("--database", database)) for _ in range(count)]
                crowd = await stack.enter_async_context(Crowd(*(node.url for node in group)))
                await crowd.grow_to(int(500 * scale))
                reading = await nodes.measure(group, crowd, 30 * scale)
            print(f"{count} node{'s' * (count > 1)}: {reading}")
            held &= reading.milliseconds(0.99) <= 100
    return held


async def upgrade(scale: float) -> bool:
    """A node with 2,000 tables in mid-game gets SIGTERM, and another starts on its file and port."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = f"sqlite:///{folder}/games"
        tokens = games.store(database, games.halfway(int(2000 * scale)))
        old = stack.enter_context(nodes.barbu("--database", database))

        def restart() -> None:
            old.stop(signal.SIGTERM)
            stack.enter_context(nodes.barbu("--database", database, "--port", old.url.rpartition(":")[2]))

        return await regulars.ride_out(restart, tokens, [old.url], within=10)


async def takeover(scale: float) -> bool:
    """Two nodes on PostgreSQL have 500 tables each, in mid-game, and one is killed."""
    with Postgres() as postgres:
        tokens = games.store(database := postgres.new_database(), games.halfway(int(1000 * scale)))
        with nodes.barbu("--database", database) as doomed, nodes.barbu("--database", database) as other:
            urls = [other.url, doomed.url]

            def kill() -> None:
                doomed.stop(signal.SIGKILL)
                urls.remove(doomed.url)

            return await regulars.ride_out(kill, tokens, urls, within=8)


async def stored(scale: float) -> bool:
    """Start-up and the lobby, with one stored game and with 100,000, measured by turns."""
    few, many = sizes = 1, int(100_000 * scale)
    megabytes = {}
    startups: dict[int, list[float]] = {count: [] for count in sizes}
    lobbies: dict[int, list[float]] = {count: [] for count in sizes}
    with tempfile.TemporaryDirectory() as folder:
        folders = {count: Path(folder, str(count)) for count in sizes}
        for count, data in folders.items():
            with nodes.barbu(data=data) as node:
                async with Crowd(node.url) as crowd:
                    await _whole_game(crowd.new_table(), 3, 3, contract_list=archive.SHORT_GAME)
            megabytes[count] = archive.multiply(data, count)
        for count in sizes * 9:
            with nodes.barbu(data=folders[count]) as node:
                startups[count].append(node.startup_seconds)
                async with Crowd(node.url) as crowd:
                    await crowd.grow_to(20, spread=1)
                    lobbies[count] += [await table.time_the_lobby() for table in crowd.tables for _ in range(5)]
    for count in sizes:
        startup, lobby = statistics.median(startups[count]), statistics.median(lobbies[count])
        print(f"{count} games, {megabytes[count]:.0f} MB: up in {startup:.2f} s, lobby in {1000 * lobby:.1f} ms")
    return all(statistics.median(times[many]) < _FLAT * statistics.median(times[few]) for times in (startups, lobbies))


async def rematches(scale: float) -> bool:
    """Opening, rejoining and downloading a game, at a table with 10 rematches and at one with 1,000, by turns."""
    few, many = counts = 10, int(1000 * scale)
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        folders = {count: Path(folder, str(count)) for count in counts}
        tokens = {count: archive.with_rematches(data, "AAAAAA", count) for count, data in folders.items()}
        for count in counts * 15:
            with nodes.barbu(data=folders[count]) as node:
                for name, (kind, fields) in _READINGS.items():
                    async with Player(node.url, token=tokens[count]) as player:
                        sent = time.perf_counter()
                        await player.do(kind, code="AAAAAA", **fields)
                        seconds[name, count].append(time.perf_counter() - sent)
    ratios = []
    for name in _READINGS:
        short, long = (1000 * statistics.median(seconds[name, count]) for count in counts)
        ratios.append(long / short)
        print(f"{name}: {short:.1f} ms after {few}, {long:.1f} ms after {many}: {ratios[-1]:.2f} times")
    return max(ratios) < _FLAT


async def churn(scale: float) -> bool:
    """Memory over ten minutes of games beginning and ending as fast as they can, with new people for each."""
    finished, sizes = 0, []
    with nodes.barbu() as node:
        async with Crowd(node.url, mixed=True) as crowd:

            async def play_games() -> None:
                nonlocal finished
                while True:
                    await _whole_game(crowd.new_table(), 3, 3)
                    finished += 1

            async with asyncio.TaskGroup() as group:
                players = [group.create_task(play_games()) for _ in range(20)]
                for minute in range(1, 11):
                    await asyncio.sleep(60 * scale)
                    sizes.append(node.megabytes)
                    print(f"Minute {minute * scale:g}: {finished} games, {sizes[-1]:.1f} MB")
                for player in players:
                    player.cancel()
    return sizes[-1] < 1.05 * sizes[2]


async def bots(scale: float) -> bool:
    """People's moves at 250 tables, alone and beside 200 tables where three expert bots answer a person."""
    held = True
    with nodes.barbu() as node:
        async with Crowd(node.url) as crowd:
            await crowd.grow_to(int(250 * scale))
            print(f"Alone: {await node.measure(crowd, 20 * scale)}")
            busy = [crowd.new_table()]
            loading, _ = await asyncio.gather(node.measure(crowd, 20 * scale), _first_search(busy[0]))
            print(f"While the search is loaded: {loading}")
            held &= loading.milliseconds(1) <= 250
            for count in (1, int(200 * scale)):
                added = [crowd.new_table() for _ in range(count - len(busy))]
                await in_turns(table.open(1, bots=3, level="expert") for table in added)
                busy += added
                await in_turns(table.skip(3) for table in added)
                before, cpu = sum(table.updates for table in busy), node.cpu_seconds
                players = [asyncio.create_task(_play_slowly(table)) for table in busy]
                reading = await node.measure(crowd, 30 * scale)
                moves = sum(table.updates for table in busy) - before
                for player in players:
                    player.cancel()
                each = 1000 * (node.cpu_seconds - cpu) / moves
                median, late = reading.milliseconds(0.5), reading.milliseconds(0.99)
                print(f"{count} bot tables: {moves / reading.seconds:.0f} moves a second, {each:.0f} ms of CPU each")
                print(f"  People's moves in {median:.1f} ms (median), {late:.1f} ms (99%)")
                held &= late <= 100
    return held


async def overload(scale: float) -> bool:
    """Tables that move ten times too often are added until the node refuses one. The others must go on."""
    with nodes.barbu() as node:
        async with Crowd(node.url) as crowd:
            players, refusal = [], None
            while refusal is None:
                added = [crowd.new_table() for _ in range(50)]
                opened = await asyncio.gather(*(table.open(4) for table in added), return_exceptions=True)
                refusal = next((error for error in opened if isinstance(error, RefusedError)), None)
                for table in (table for table, error in zip(added, opened, strict=True) if error is None):
                    crowd.tables.append(table)
                    players.append(asyncio.create_task(_play_slowly(table, 0.2)))
            steps = [table.turn.step for table in crowd.tables]
            await asyncio.sleep(10 * scale)
            moving = sum(table.turn.step > step for table, step in zip(crowd.tables, steps, strict=True))
            failed = sum(player.done() for player in players)
            for player in players:
                player.cancel()
    print(f"Refused with {refusal} at {len(steps)} tables; {moving} went on, {failed} failed")
    return str(refusal) == "server-full" and moving == len(steps) and not failed


async def _relay_then_barbu(tables: int, seconds: float) -> list[nodes.Reading]:
    """One crowd at a time, since two large ones are more sockets than a process may have."""
    with tempfile.TemporaryDirectory() as folder:
        tokens, readings = games.store(database := f"sqlite:///{folder}/games", games.halfway(tables)), []
        for server in (nodes.bare_relay(), nodes.barbu("--database", database)):
            with server as node:
                async with Crowd(node.url, mixed=True) as crowd:
                    await crowd.resume(tokens)
                    # A socket that has sat idle is pinged, and one that plays is not.
                    await crowd.play(6)
                    readings.append(await node.measure(crowd, seconds))
    return readings


async def _whole_game(table: Table, people: int, contracts: int, *, contract_list: str | None = None) -> None:
    await table.open(people, contracts=contracts, contract_list=contract_list)
    while await table.move():
        pass
    await table.close()


async def _first_search(table: Table) -> None:
    await asyncio.sleep(1)
    await table.open(1, bots=3, level="expert")
    await table.skip(3)


async def _play_to_round(table: Table, number: int) -> None:
    while table.round < number:
        await table.move()


async def _play_slowly(table: Table, every: float = 2) -> None:
    # People at different tables do not all move in the same instant.
    await asyncio.sleep(Random(table.number).uniform(0, every))
    while True:
        start = time.perf_counter()
        await table.move()
        await asyncio.sleep(start + every - time.perf_counter())


SCENARIOS: dict[str, Scenario] = {
    each.__name__: each
    for each in (
        capacity,
        rounds,
        cluster,
        upgrade,
        takeover,
        stored,
        rematches,
        churn,
        bots,
        overload,
        community.friends,
        community.home,
    )
}
