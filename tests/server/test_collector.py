import asyncio
import gc
import weakref
from types import SimpleNamespace

import pytest
from aiohttp import web

from barbu.host.sessions.session import Session
from barbu.host.tables.live_table import LiveTable
from barbu.server import running
from barbu.server.http import sockets
from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.server.tuning import collector
from tests.support.clients import Player, play_together, sit_down
from tests.support.cluster import eventually


class Cycle:
    def __init__(self):
        self.itself = self


async def ticks():
    for _ in range(5):
        await asyncio.sleep(0)


@pytest.mark.parametrize(("people", "blocks", "is_scanned"), [(8000, 9e6, False), (8000, 30e6, True), (3, 1e6, True)])
async def test_old_objects_are_scanned_only_on_an_empty_node_or_one_that_leaks(monkeypatch, people, blocks, is_scanned):
    memory, old = SimpleNamespace(blocks=1e6), Cycle()
    monkeypatch.setattr(collector, "_TICK_SECONDS", 0)
    monkeypatch.setattr(collector, "_TICKS_BETWEEN_CHECKS", 3)
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: memory.blocks))
    task = asyncio.create_task(collector.collect_garbage(range(people)))
    await asyncio.sleep(0)
    old, young, memory.blocks = weakref.ref(old), weakref.ref(Cycle()), blocks
    await ticks()
    assert (old() is None, young()) == (is_scanned, None)
    task.cancel()
    await asyncio.wait([task])
    assert gc.get_freeze_count() == 0


@pytest.mark.parametrize("ending", ["closed", "cut", "hung up on"])
async def test_connections_and_tables_are_freed_without_a_scan(tmp_path, monkeypatch, ending):
    def alive():
        return [
            each for each in gc.get_objects() if type(each) in (Session, LiveTable, web.WebSocketResponse, web.Request)
        ]

    monkeypatch.setattr(running, "collect_garbage", lambda _: asyncio.sleep(0))
    monkeypatch.setattr(sockets, "_LINGERING_SECONDS", 0.1)
    gc.collect()
    gc.freeze()
    gc.disable()
    try:
        async with (
            serving(Settings(data=tmp_path, port=0)) as server,
            Player(server.url) as ana,
            Player(server.url, "Bia") as bia,
        ):
            await sit_down(ana, bia, bots=1, hints=True, clock=60)
            await play_together([ana, bia], until=lambda player: player.phase == "between")
            await ana.do("open-review", code=ana.code)
            await ana.do("review-round", round=1)
            await bia.do("get-home")
            assert await bia.refusal("play", step=1, card="2C") == "stale-move"
            assert len(alive()) == 7
            for player in (ana, bia):
                if ending == "closed":
                    await player.line.socket.close()
                elif ending == "cut":
                    await player.drop()
            if ending == "hung up on":
                server.sockets.hang_up()
            await eventually(lambda: not server.sockets.sessions)
            await server.host.tables[ana.code].sleep()
            await eventually(lambda: not alive())
    finally:
        gc.enable()
        gc.unfreeze()
