"""One run: seat the players, bring the faults, let every game end, and audit."""

import asyncio
import time
from random import Random
from typing import NamedTuple

from sqlalchemy import select

from barbu.protocol.replies import GameRecord
from barbu.protocol.requests import GetRecord
from barbu.store.schema import events
from benchmarks.faults.crowd import Table
from benchmarks.faults.mishaps import Mishaps
from tests.support.cluster import Cluster, Nginx, eventually


class Fault(NamedTuple):
    kind: str
    takeover: float | None
    """Seconds until another node had every table of the one that was struck."""
    pause: float
    """The longest that any player went without seeing their table move."""


class Outcome(NamedTuple):
    faults: list[Fault]
    tables: list[Table]
    logs: list[list[tuple[int, str]]]


async def run_faults(folder, postgres, *, faults, tables, think, seed, report=lambda fault: None):
    nginx = Nginx(folder)
    async with Cluster(folder, postgres.new_database(), *nginx.flags) as cluster, asyncio.TaskGroup() as tasks:
        nginx.in_front_of(cluster)
        room = [Table(nginx, number, think) for number in range(tables)]
        players = [player for table in room for player in table.players]
        for table in room:
            await table.fill(tasks)
        games = [tasks.create_task(player.play()) for player in players]

        rng, met = Random(seed), []
        kinds = Mishaps(cluster, postgres, players, rng).kinds
        order = [list(kinds)[index % len(kinds)] for index in range(faults)]
        rng.shuffle(order)
        for kind in order:
            # After a fault everybody may be on one node. As people come and go, they spread over both again.
            for player in rng.sample(players, len(players) // 2):
                player.cut()
            await _all_move_on(players)
            for player in players:
                player.longest_wait = 0
            takeover = await kinds[kind]()
            await _all_move_on(players)
            met.append(Fault(kind, takeover, max(player.longest_wait for player in players)))
            report(met[-1])

        for player in players:
            player.think, player.last_game = 0, True
        await _all_finish(players, games)
        for table in room:
            await _fetch_records(table)
        await asyncio.gather(*(player.leave() for player in players))
        log = select(events.c.seq, events.c.body).order_by(events.c.seq)
        return Outcome(met, room, [cluster.query(log.where(events.c.code == table.code)) for table in room])


async def _all_move_on(players):
    """Twice, since the first news after a fault may only be what was missed."""
    for _ in range(2):
        since = time.monotonic()
        await eventually(lambda since=since: all(player.moved_on_at > since for player in players))


async def _all_finish(players, games):
    """However long it takes, as long as play goes on."""
    while (await asyncio.wait(games, timeout=30))[1]:
        assert any(player.moved_on_at > time.monotonic() - 30 for player in players), "Play has stopped"


async def _fetch_records(table):
    master = table.players[0]
    for game in range(1, master.view.table.game + 1):
        table.testimony.records.append((await master.session.fetch(GetRecord(table.code, game), GameRecord)).record)
