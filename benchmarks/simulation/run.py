"""One seed: seat the players, let the faults overlap, let every game end, and audit."""

import asyncio
import logging
import random
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from barbu.store.clock import SYSTEM_CLOCKS
from barbu.store.engine import connect, database_url, sqlite_file
from benchmarks.faults import audit, errands
from benchmarks.faults.crowd import Table, all_move_on, finish
from benchmarks.simulation.cluster import Cluster
from benchmarks.simulation.database import Database
from benchmarks.simulation.world import World
from tests.support.tables import empty_database

FAULTS_A_RUN = 50
_TABLES, _THINKING_SECONDS, _SECONDS_BETWEEN_FAULTS, _SECONDS_BETWEEN_ERRANDS = 3, 0.5, 4, 8


class Outcome(NamedTuple):
    faults: Counter
    acknowledged: Counter
    problems: list[str]
    digest: str


def simulate(seed, *, faults=FAULTS_A_RUN, trace=lambda time, what: None):
    world = World(random.Random(seed))
    with TemporaryDirectory() as folder, _seeded(seed), _errors_logged() as errors:
        sqlite_file(url := database_url(Path(folder))).write_bytes(empty_database())
        with closing(Database(url)) as database:
            try:
                outcome = world.run_until_complete(_run(world, database, seed, faults, trace))
                return outcome._replace(problems=outcome.problems + errors)
            finally:
                world.wind_up()


async def _run(world, database, seed, faults, trace):
    cluster, met, problems = Cluster(world, database, trace), Counter(), []
    await asyncio.wait([node.started for node in cluster.nodes.values()])
    tables = [
        Table(cluster.dial, 4 * number + world.rng.choice([0, 2, 3]), _THINKING_SECONDS) for number in range(_TABLES)
    ]
    players, stored = (
        [each for table in tables for each in table.players],
        errands.Errands(seed, _SECONDS_BETWEEN_ERRANDS),
    )
    try:
        async with asyncio.TaskGroup() as tasks:
            for table in tables:
                await table.fill(tasks)
            games, chores = [tasks.create_task(each.play()) for each in players], errands.start(stored, tasks, tables)
            for kind in world.rng.choices(list(cluster.faults), k=faults):
                await asyncio.sleep(world.rng.expovariate(1 / _SECONDS_BETWEEN_FAULTS))
                chores.append(tasks.create_task(cluster.strike(kind)))
                met[kind] += 1
            stored.done = True
            async with asyncio.timeout(3600):
                await asyncio.gather(*chores)
                await all_move_on(players)
                await finish(tables, games)
    except* Exception as errors:
        problems += [f"play did not go on: {error!r}" for error in errors.exceptions]
    engine = connect(database.url, SYSTEM_CLOCKS)
    with engine.connect() as connection:
        problems += audit.problems(lambda statement: connection.execute(statement).all(), tables, stored)
    engine.dispose()
    problems += [f"a node wrote under {lease}, which had been taken over" for lease in database.unfenced]
    acknowledged = Counter(messages=len(stored.messages), sheets=len(stored.sheets))
    for table in tables:
        acknowledged.update(moves=len(table.testimony.acknowledged), games=len(table.testimony.records))
    return Outcome(met, acknowledged, problems, cluster.digest.hexdigest())


@contextmanager
def _seeded(seed):
    """The system's secure source, which makes codes and tokens, and the clients' waits between tries."""
    with patch("random._urandom", random.Random(seed).randbytes), patch("random.uniform", random.Random(seed).uniform):
        yield


@contextmanager
def _errors_logged():
    """Gives a list of the exceptions that nothing had expected."""
    errors, handler, root = [], logging.Handler(), logging.getLogger()
    handler.emit = lambda record: record.exc_info and errors.append(handler.format(record))
    root.addHandler(handler)
    try:
        yield errors
    finally:
        root.removeHandler(handler)
