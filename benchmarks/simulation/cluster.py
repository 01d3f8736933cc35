"""Three nodes behind a load balancer, and the faults that strike them. Each fault ends by itself."""

import asyncio
from hashlib import sha256

from barbu.host.sessions.identity import Origin
from benchmarks.simulation.network import ClientLine
from benchmarks.simulation.nodes import Node

_ADDRESSES = "first", "second", "third"


class Cluster:
    def __init__(self, world, database, trace):
        self.world, self.database, self.digest = world, database, sha256()
        self._rng, self._trace = world.rng, trace
        self.nodes = {address: Node(self, address) for address in _ADDRESSES}
        self.faults = {
            "crash": self._crash,
            "power cut": lambda address: self._crash(address, silently=True),
            "restart": self._restart,
            "freeze": self._freeze,
            "lost replies": self._lose_replies,
            "reset connections": self._reset,
            "no database": lambda address: self._for_a_while(address, "is_cut", 4),
            "commits that fail": lambda address: self._for_a_while(address, "refuses_commits", 1),
            "commits that seem to fail": lambda address: self._for_a_while(address, "loses_answers", 1),
            "a late commit": self._delay_commit,
        }

    def note(self, what):
        """All that happens goes into one digest, by which two runs can be compared."""
        self.digest.update(repr((self.world.time(), what)).encode())
        self._trace(self.world.time(), what)

    async def dial(self, number):
        await asyncio.sleep(self.world.latency())
        if not (serving := [node for node in self.nodes.values() if node.is_serving]):
            raise ConnectionError
        return ClientLine(self._rng.choice(serving).accept(Origin(f"10.0.0.{number}", is_secure=True)))

    async def strike(self, kind):
        """Mostly at a node that has tables."""
        owners = [address for address, node in self.nodes.items() if node.is_serving and node.host.tables]
        address = self._rng.choice([*_ADDRESSES, *owners, *owners])
        self.note(f"{kind} at the {address} node")
        await self.faults[kind](address)

    async def _crash(self, address, *, silently=False):
        (node := self.nodes[address]).kill(silently=silently)
        await self._replace(address, node)

    async def _restart(self, address):
        if (node := self.nodes[address]).is_serving:
            await asyncio.wait([node.process.start(node.stop())], timeout=20)
        await self._crash(address) if self.nodes[address] is node else None

    async def _replace(self, address, node):
        await self._a_while(3)
        if self.nodes[address] is node:
            self.nodes[address] = Node(self, address)

    async def _freeze(self, address):
        (process := self.nodes[address].process).freeze()
        await self._a_while(6)
        process.thaw()

    async def _lose_replies(self, address):
        for end in self._some_ends(address):
            self._rng.choice([end, end, end.far]).lose_what_is_sent()

    async def _reset(self, address):
        for end in self._some_ends(address):
            end.reset()

    async def _for_a_while(self, address, flaw, seconds):
        setattr(link := self.nodes[address].link, flaw, True)
        await self._a_while(seconds)
        setattr(link, flaw, False)

    async def _delay_commit(self, address):
        """It may reach the database after its node has died, or has been taken for dead."""
        self.nodes[address].link.next_commit_takes = self._rng.uniform(0, 12)
        await self._a_while(0.5)
        await self._rng.choice([self._freeze, self._crash, self._reset])(address)

    def _some_ends(self, address):
        ends = [end for end in self.nodes[address].ends if end.is_open]
        return self._rng.sample(ends, (len(ends) + 1) // 2)

    async def _a_while(self, seconds):
        await asyncio.sleep(self._rng.uniform(0, 2 * seconds))
