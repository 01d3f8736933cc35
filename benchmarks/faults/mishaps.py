"""The faults. Each ends with the cluster whole again, and returns how long a takeover took, if there was one."""

import asyncio
import time

from barbu.store.ownership import LEASE_SECONDS
from tests.support.cluster import eventually

_NO_SPACE = "No space left on device"


class Mishaps:
    def __init__(self, cluster, postgres, players, rng):
        self._cluster, self._postgres, self._players, self._rng = cluster, postgres, players, rng
        self.kinds = {
            "kill -9": self._kill,
            "SIGSTOP": self._freeze,
            "SIGTERM": self._terminate,
            "database restart": self._restart_database,
            "cut sockets": self._cut,
            "full disk": self._fill_disk,
        }

    async def _kill(self):
        node, takeover = self._victim()
        node.kill()
        # Half of the time a new process is soon at the same address, as under a supervisor.
        if self._rng.random() < 0.5:
            return (await asyncio.gather(takeover, asyncio.to_thread(node.start)))[0]
        seconds = await takeover
        await asyncio.to_thread(node.start)
        return seconds

    async def _freeze(self):
        node, takeover = self._victim()
        node.freeze()
        seconds, _ = await asyncio.gather(takeover, asyncio.sleep(LEASE_SECONDS + self._rng.uniform(1, 6)))
        node.thaw()
        return seconds

    async def _terminate(self):
        node, takeover = self._victim()
        seconds, status = await asyncio.gather(takeover, asyncio.to_thread(node.stop))
        assert status == 0, node.log
        await asyncio.to_thread(node.start)
        return seconds

    async def _restart_database(self):
        await asyncio.to_thread(self._postgres.stop, crash=self._rng.random() < 0.5)
        await asyncio.sleep(self._rng.choice([0, 2, LEASE_SECONDS + 1]))
        await asyncio.to_thread(self._postgres.start)

    async def _fill_disk(self):
        """Until writes have failed for a while. PostgreSQL stops altogether if its journal has no room."""
        before = self._postgres.log.count(_NO_SPACE)
        with self._postgres.disk_full():
            await eventually(lambda: self._postgres.log.count(_NO_SPACE) > before)
            await asyncio.sleep(self._rng.uniform(1, 5))
        await asyncio.to_thread(self._postgres.start)

    async def _cut(self):
        """Players' sockets, those between the nodes and those to the database, in quick succession."""

        async def cut_players():
            for player in self._rng.sample(self._players, len(self._players) // 2):
                player.connection.cut()

        async def cut_relays():
            for cable in self._cluster.cables:
                cable.cut()

        for cut in self._rng.sample(
            [cut_players, cut_relays, lambda: asyncio.to_thread(self._postgres.cut_connections)], 3
        ):
            await cut()
            await asyncio.sleep(self._rng.uniform(0, 0.3))

    def _victim(self):
        """Usually the node with more tables. With it, the seconds from now until all its tables have a new lease."""
        owners, epochs, since = self._cluster.owners(), self._cluster.epochs(), time.monotonic()
        by_load = sorted(self._cluster.nodes, key=list(owners.values()).count)
        victim = by_load[self._rng.random() < 0.8]
        orphans = [code for code, owner in owners.items() if owner is victim]

        def all_taken():
            now = self._cluster.epochs()
            return all(now[code] > epochs[code] for code in orphans)

        async def takeover():
            await eventually(all_taken)
            return time.monotonic() - since if orphans else None

        return victim, takeover()
