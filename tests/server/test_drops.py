"""The master drops, a player idles, a client stops reading: the table goes on."""

import asyncio
import json
import socket

import aiohttp
import pytest

from barbu.host.limits import Limits
from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.support.clients import SocketLine, play_together, sit_down
from tests.support.server import Server

SHORT_ROUNDS = "no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not for tests that reconnect and expect to miss nothing: a stand-in would often be quicker."""
    with Server(tmp_path_factory.mktemp("data"), "--grace", 0.2, "--bots", "beginner") as server:
        yield server


@pytest.mark.parametrize("phase", ["setup", "choosing", "playing", "between", "paused", "finished"])
async def test_the_game_goes_on_when_the_master_drops(server, arrive, phase):
    master, *others = players = [await arrive(server, name) for name in ("Ana", "Bia", "Caio")]
    await sit_down(*players, start=False)
    await master.do("load-list", list=SHORT_ROUNDS)
    if phase != "setup":
        await master.do("start")
        while await caught_up(players) != phase.replace("paused", "playing"):
            await next(player for player in players if player.to_act).move()
    if phase == "paused":
        await master.do("pause")
    await master.drop()

    heir = others[0]
    await heir.hears("You are table master until Ana is back.")
    if phase == "finished":
        await heir.do("rematch")
    if phase in ("setup", "finished"):
        await heir.do("start")
    if phase == "paused":
        await heir.do("pause", on=False)
    await caught_up(others)
    await play_together(others)
    await master.come_back()
    assert (master.seat, master.finished, master.view["you"]["master"]) == (0, True, True)


async def caught_up(players):
    """The phase, once everybody has heard the same and the table waits for a person."""
    while len({player.seq for player in players}) > 1 or not any(each.to_act or each.finished for each in players):  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    return players[0].phase


async def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_up(server, arrive):
    def narrow(address):
        raw = socket.socket(*address[:3])
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        return raw

    players = [await arrive(server, name) for name in ("Ana", "Bia", "Caio")]
    await sit_down(*players, start=False)
    ana = players[0]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(socket_factory=narrow)) as http:
        slow = await http.ws_connect(f"{server.url}/ws")
        await slow.send_json({"type": "hello", "protocol": 1, "name": "Slow"})
        await slow.send_json({"type": "join", "code": ana.code, "watch": True})
        await ana.until(lambda: ana.view["table"]["spectators"])
        await ana.do("configure", options={"mode": "custom"})
        while ana.view["table"]["spectators"]:
            # Each sends the whole custom menu to everybody; taking turns keeps all within their rate.
            for master, heir in zip(players, [*players[1:], ana], strict=True):
                await master.do("hand-over", player=heir.id)
                await asyncio.sleep(0.01)
    await ana.do("start")
    await play_together(players, lambda player: len(player.view["sheet"]) == 1)


async def test_a_household_fills_a_table_from_one_address(server, arrive):
    players = [await arrive(server, f"Person {number}") for number in range(7)]
    await sit_down(*players)
    tabs = [await arrive(server, token=player.token) for player in players for _ in range(3)]
    for tab in tabs:
        await tab.do("join", code=players[0].code)
    assert {tab.seat for tab in tabs} == set(range(7))


async def test_too_many_connections_from_one_address_are_refused_in_words(tmp_path):
    async with serving(Settings(data=tmp_path, port=0, limits=Limits(connections_per_address=3))) as server:
        lines = [await SocketLine.open(server.url, headers={"Accept-Language": "pt-BR,pt;q=0.9"}) for _ in range(4)]
        await lines[2].send('{"type": "hello", "protocol": 1}')
        welcome, refusal = [json.loads(await line.receive()) for line in lines[2:]]
        await asyncio.gather(*(line.close() for line in lines))
    assert (welcome["type"], refusal["code"]) == ("welcome", "too-many-connections")
    assert "conexões" in refusal["text"]
