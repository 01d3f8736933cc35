"""One run: seat the players, bring the faults, let every game end, and audit."""

import asyncio
import socket
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

import aiohttp

from barbu.terminal.connection.websocket import Socket
from benchmarks.faults import audit, errands
from benchmarks.faults.crowd import Table, all_move_on, finish
from benchmarks.faults.mishaps import Mishaps
from tests.support.cluster import Cluster, Nginx


class Fault(NamedTuple):
    kind: str
    takeover: float | None
    """Seconds until another node had every table of the one that was struck."""
    pause: float
    """The longest that any player went without seeing their table move."""


class Outcome(NamedTuple):
    faults: list[Fault]
    tables: list[Table]
    errands: errands.Errands
    problems: list[str]


class _Line(Socket):
    def cut(self):
        """Ends the connection without a word to either end."""
        with suppress(OSError):
            if tcp := self._socket.get_extra_info("socket"):
                # uvloop lends out a socket that cannot be shut down, but a copy of it can.
                with tcp.dup() as copy:
                    copy.shutdown(socket.SHUT_RDWR)


async def _dial(nginx, number):
    # An address each, as the limits on one address expect.
    http = nginx.visitor(f"127.1.{number // 250}.{number % 250 + 1}")
    try:
        async with asyncio.timeout(10):
            return _Line(http, await http.ws_connect(f"{nginx.url}/ws"))
    except BaseException as error:
        await http.close()
        raise ConnectionError if isinstance(error, aiohttp.ClientError | OSError) else error from None


async def run_faults(folder, postgres, *, faults, tables, think, seed, report=lambda fault: None):
    nginx = Nginx(folder)
    async with Cluster(folder, postgres.new_database(), *nginx.flags) as cluster, asyncio.TaskGroup() as tasks:
        nginx.in_front_of(cluster)
        room = [Table(partial(_dial, nginx), number, think) for number in range(tables)]
        players = [player for table in room for player in table.players]
        for table in room:
            await table.fill(tasks)
        games, stored = [tasks.create_task(player.play()) for player in players], errands.Errands(seed, 2 + 20 * think)
        chores = [*errands.start(stored, tasks, room), tasks.create_task(stored.sign_up(partial(_dial, nginx)))]

        rng, met = Random(seed), []
        kinds = Mishaps(cluster, postgres, players, rng).kinds
        order = [list(kinds)[index % len(kinds)] for index in range(faults)]
        rng.shuffle(order)
        for kind in order:
            # After a fault everybody may be on one node. As people come and go, they spread over both again.
            for player in rng.sample(players, len(players) // 2):
                player.connection.cut()
            await all_move_on(players)
            for player in players:
                player.longest_wait = 0
            takeover = await kinds[kind]()
            await all_move_on(players)
            met.append(Fault(kind, takeover, max(player.longest_wait for player in players)))
            report(met[-1])

        stored.done = True
        await asyncio.gather(*chores)
        await finish(room, games)
        return Outcome(met, room, stored, audit.problems(cluster.query, room, stored))
