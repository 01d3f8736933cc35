"""A server's process: the real host, sessions, relays and maintenance, without HTTP."""

import asyncio
from contextlib import suppress
from random import Random

from barbu.host.config import HostConfig
from barbu.host.host import Host
from barbu.host.services import ROUTER
from barbu.host.sessions.identity import Origin
from barbu.host.sessions.session import Session
from barbu.protocol.options import Options
from barbu.server.cluster.relay import Relays
from barbu.server.maintenance import Maintenance
from barbu.store.clock import Clocks
from barbu.store.errors import StoreError
from benchmarks.simulation.database import Link, open_store
from benchmarks.simulation.network import Peer, RelaySocket, connected

_EPOCH = 1_800_000_000
_CONFIG = HostConfig(level="casual", options=Options(pace=0.3))


class _Relays(Relays):
    def __init__(self, cluster, node):
        super().__init__()
        self._cluster, self._node = cluster, node

    async def is_ready(self, address):
        node = self._cluster.nodes[address]
        return node.is_serving and node.process.held is None and node.maintenance.database_answers

    async def _connect(self, owner, client):
        far = self._cluster.nodes[owner.address]
        if not (far.is_serving and far.host.store.node.secret == owner.secret):
            raise ConnectionError
        self._node.ends.append(end := far.accept(Origin("node", client.player, relayed=True)))
        return RelaySocket(end)


class Node:
    """It is also what ``Maintenance`` knows as the sockets."""

    def __init__(self, cluster, address):
        world = self._world = cluster.world
        self._clocks = Clocks(lambda: _EPOCH + world.time(), world.time)
        self.process, self.link = world.new_process(), Link(cluster.database, world, self._clocks)
        self.is_serving, self.sessions, self.ends = False, {}, []
        self._note, self._relays = cluster.note, _Relays(cluster, self)
        self.started = self.process.start(self._start(address))

    def accept(self, origin):
        """Returns the far end of a new connection."""
        near, far = connected(self._world, self._note)
        self.ends = [*(end for end in self.ends if end.is_open), near]
        self.process.start(self._converse(near, origin))
        return far

    def hang_up(self):
        for peer in self.sessions:
            peer.hang_up()

    def kill(self, *, silently=False):
        """When a whole machine goes, nobody tells the other ends."""
        self.process.is_dead, self.is_serving = True, False
        for end in self.ends:
            end.lose_what_is_sent() if silently else end.hang_up()

    async def stop(self):
        self.is_serving = False
        await self.host.stop()
        self.hang_up()
        await self._relays.close()

    async def _start(self, address):
        while not self.is_serving:
            with suppress(StoreError):
                store = await open_store(self.link, address, self._clocks)
                self.host = Host(store, _CONFIG, rng=Random(self._world.rng.random()))
                self.host.bot_pool.run = lambda job, _kind: self._world.run_in_executor(None, job)
                self.maintenance = Maintenance(self.host, self, self._relays, keep_days=0)
                await self.maintenance.start()
                self.is_serving = True
            await asyncio.sleep(0 if self.is_serving else 2)

    async def _converse(self, end, origin):
        peer = Peer(end)
        session = self.sessions[peer] = Session(self.host, ROUTER, peer, origin, self._relays.open)
        while (frame := await end.take()) is not None:
            await session.receive(frame)
        del self.sessions[peer]
        await session.end()
