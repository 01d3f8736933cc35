"""A host in memory whose clock a test moves by hand, so that nothing sleeps."""

import asyncio
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from barbu.host.config import HostConfig
from barbu.host.host import Host
from barbu.host.local import MemoryConnection
from barbu.host.sessions.identity import Origin
from barbu.store.clock import SYSTEM_CLOCKS
from barbu.store.engine import database_url, sqlite_file
from barbu.store.store import Store
from barbu.store.upgrade import open_engine
from tests.support.clients import Player


class Timer:
    def __init__(self, due, callback):
        self.due, self.callback = due, callback

    def cancel(self):
        self.callback = None


class HandClock:
    """What is due at once runs by itself; the rest waits for ``advance``."""

    def __init__(self):
        self.now, self.timers = 0.0, []

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        if delay <= 0:
            return asyncio.get_running_loop().call_soon(callback)
        self.timers.append(Timer(self.now + delay, callback))
        return self.timers[-1]


class MemoryLine:
    def __init__(self, host, origin):
        self.connection = MemoryConnection(host, origin)

    async def send(self, text):
        await self.connection.session.receive(text.encode())

    async def receive(self):
        return await self.connection.inbox.frames.get()

    async def close(self):
        await self.connection.close()


@cache
def empty_database():
    """Running the migrations would take longer than most tests."""
    with TemporaryDirectory() as folder:
        url = database_url(Path(folder))
        open_engine(url).dispose()
        return sqlite_file(url).read_bytes()


class House(AsyncExitStack):
    """A host, and the players who come to it."""

    def __init__(self, data, *, seed=1, table_seed=None, level="beginner", url=None, clocks=SYSTEM_CLOCKS, **config):
        super().__init__()
        self.data, self.clock, self.host = data, HandClock(), None
        self._url, self._clocks = url or database_url(data), clocks
        self._config, self._rng = HostConfig(level=level, seed=table_seed, **config), Random(seed)

    async def __aenter__(self):
        await self._start()
        self.push_async_callback(lambda: self.host.stop())
        return self

    async def restart(self):
        await self.host.stop()
        await self._start()

    async def player(self, name="Ana", *, address="local", secure=True, **options):
        async def line():
            return MemoryLine(self.host, Origin(address, is_secure=secure))

        return await self.enter_async_context(Player(line, name, **options))

    async def players(self, *names):
        return [await self.player(name) for name in names]

    async def advance(self, seconds):
        """Lets time pass, finishing all that each timer sets off before the next one fires."""
        clock, end = self.clock, self.clock.now + seconds
        await self.settle()
        while due := [timer for timer in clock.timers if timer.callback and timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            clock.now = timer.due
            clock.timers.remove(timer)
            timer.callback()
            await self.settle()
        clock.now = end

    async def settle(self):
        """Returns when the host has nothing left to do, and every player has read all that was sent."""
        while True:
            for _ in range(3):
                await asyncio.sleep(0)
            if not self.host.tasks:
                return
            await asyncio.wait(self.host.tasks)

    async def play_until(self, players, holds):
        """One move at a time, stopping exactly when ``holds()``."""
        await self.settle()
        while not holds():
            await next(player for player in players if player.to_act).move()
            await self.settle()

    async def _start(self):
        if (file := sqlite_file(self._url)) and not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(empty_database())
        store = await Store.open(self._url, address="http://in-memory", clocks=self._clocks)
        self.host = Host(store, self._config, clock=self.clock, rng=self._rng)
        await self.host.refresh()
