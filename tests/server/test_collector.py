import asyncio
import gc
import weakref
from types import SimpleNamespace

from barbu.server.tuning import collector


class Cycle:
    def __init__(self):
        self.itself = self


async def ticks():
    for _ in range(3):
        await asyncio.sleep(0)


async def test_memory_that_a_crowd_explains_starts_no_scan(monkeypatch):
    memory, sockets, cycle = SimpleNamespace(blocks=100), SimpleNamespace(ended=0, sessions={}), Cycle()
    monkeypatch.setattr(collector, "_TICK_SECONDS", 0)
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: memory.blocks))
    left = weakref.ref(cycle)
    task = asyncio.create_task(collector.collect_garbage(SimpleNamespace(is_rushed=False), sockets))
    await ticks()
    del cycle
    memory.blocks, sockets.sessions = 300, range(2000)
    await ticks()
    assert left()
    memory.blocks = 700
    await ticks()
    assert not left()
    task.cancel()
    await asyncio.wait([task])


async def test_cycles_that_were_set_aside_go_once_enough_connections_have_ended(monkeypatch):
    monkeypatch.setattr(collector, "_TICK_SECONDS", 0)
    sockets, cycle = SimpleNamespace(ended=0, sessions={}), Cycle()
    host = SimpleNamespace(is_rushed=False)
    left = weakref.ref(cycle)
    task = asyncio.create_task(collector.collect_garbage(host, sockets))

    await ticks()
    del cycle
    await ticks()
    assert left()
    sockets.ended, host.is_rushed = 101, True
    await ticks()
    assert left()
    host.is_rushed = False
    await ticks()
    assert not left()
    task.cancel()
    await asyncio.wait([task])
    assert gc.get_freeze_count() == 0
