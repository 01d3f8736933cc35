"""Each test meets one fault, with Ana on the node that owns the table and Bia on the other."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
import pytest
from sqlalchemy import select

from barbu.store.schema import leases
from tests.support.clients import Player, SocketLine, play_together, sit_down
from tests.support.cluster import Cable, eventually


class Roaming(Player):
    """Goes to whichever ``node`` a load balancer would now choose."""

    def __init__(self, node, name, **options):
        self.node = node
        super().__init__(lambda: SocketLine.open(self.node.url), name, **options)


@asynccontextmanager
async def in_mid_game(first, second):
    async with Roaming(first, "Ana") as ana, Roaming(second, "Bia") as bia:
        await sit_down(ana, bia, bots=1)
        await play_on(ana, bia)
        yield ana, bia


async def play_on(*players):
    """A few moves, until the game waits for one of them."""
    goal = max(player.seq for player in players) + 6
    while True:
        latest = max(player.seq for player in players)
        for player in players:
            await player.until(lambda player=player, latest=latest: player.seq >= latest)
        if mover := next((player for player in players if player.to_act), None):
            # Between rounds the table does not wait: a timer deals.
            if mover.seq >= goal and mover.phase != "between" and all(player.seq == mover.seq for player in players):
                return
            await mover.move()
        else:
            await asyncio.sleep(0.01)


def position(player):
    return player.step, player.view["hand"], player.view["turn"].get("trick"), player.view["sheet"]


async def hung_up_on(player):
    with pytest.raises(ConnectionError):
        await player.until(lambda: False)


async def status(node, path):
    async with aiohttp.ClientSession() as http, http.get(node.url + path) as response:
        return response.status


async def test_two_nodes_are_one_server(cluster):
    first, second = cluster.nodes
    async with Player(first.url, "Ana") as ana, Player(second.url, "Bia", lang="pt") as bia:
        await ana.do("open", options={"contracts": 3, "public": True})
        assert [(table["code"], table["names"]) for table in (await bia.do("get-lobby"))["public"]] == [
            (ana.code, ["Ana"])
        ]
        await bia.do("join", code=ana.code)
        assert await bia.refusal("start") == "master-only"
        await bia.do("rename", name="Beatriz")
        await bia.do("chat", text="olá")
        await ana.until(lambda: ana.heard("chat"))
        assert re.fullmatch("Beatriz.*olá", *ana.heard("chat"))
        await ana.do("add-bot", level="beginner")
        await ana.do("start")
        await bia.hears("Rodada 1")

        code = (await ana.do("get-personal-code"))["code"]
        async with Player(second.url, personal_code=code) as phone, Player(second.url, token=ana.token) as tablet:
            assert phone.id == tablet.id == ana.id
            await phone.do("join", code=ana.code)
            assert phone.view["hand"] == ana.view["hand"] != bia.view["hand"]

        await play_together([ana, bia])
        assert cluster.owners() == {ana.code: first}
        assert await status(first, "/internal/ws") == 404
        await bia.drop()
        await ana.until(lambda: not ana.view["table"]["seats"][1]["present"])


async def test_a_killed_node_is_replaced_and_one_join_is_enough(cluster):
    first, second = cluster.nodes
    async with in_mid_game(first, second) as (ana, bia):
        before, ana.node = position(ana), second
        first.kill()
        await hung_up_on(bia)
        await ana.connect()
        await ana.do("join", code=ana.code)
        assert position(ana) == before
        assert cluster.owners() == {ana.code: second}
        await bia.come_back()
        await play_on(ana, bia)


async def test_a_frozen_node_is_replaced_and_cannot_write_when_it_wakes(cluster):
    first, second = cluster.nodes
    async with in_mid_game(first, second) as (ana, bia):
        while not ana.to_act:
            await play_on(ana, bia)
        first.freeze()
        late_move = asyncio.create_task(ana.move())
        await hung_up_on(bia)
        await bia.come_back()
        assert cluster.owners() == {ana.code: second}
        before = position(bia)

        first.thaw()
        (outcome,) = await asyncio.gather(late_move, return_exceptions=True)
        assert isinstance(outcome, ConnectionError) or outcome["type"] == "refused"
        await hung_up_on(ana)
        await ana.come_back()
        await bia.do("recap")
        assert position(bia) == before
        await play_on(ana, bia)
        assert cluster.owners() == {ana.code: second}


async def test_nodes_that_are_stopped_in_turn_hand_their_tables_over_at_once(cluster):
    async with in_mid_game(*cluster.nodes) as (ana, bia):
        for leaving, staying in (cluster.nodes, cluster.nodes[::-1]):
            before, ana.node, bia.node = position(ana), staying, staying
            assert await asyncio.to_thread(leaving.stop) == 0
            assert cluster.query(select(leases.c.node)) == [(None,)]
            await asyncio.gather(ana.come_back(), bia.come_back())
            assert position(ana) == before
            await play_on(ana, bia)
            await asyncio.to_thread(leaving.start)


@pytest.mark.parametrize("crash", [False, True])
async def test_play_pauses_with_a_message_while_the_database_restarts(cluster, postgres, crash):
    first, second = cluster.nodes
    async with in_mid_game(first, second) as (ana, bia):
        before = position(ana)
        await asyncio.to_thread(postgres.stop, crash=crash)
        try:
            kind, fields = (mover := ana if ana.to_act else bia).next_move()
            assert await mover.refusal(kind, **fields) == "store-failed"
            for player in (ana, bia):
                await player.hears("Moves cannot be saved right now")
            await eventually(lambda: "database does not answer" in second.log)
            assert (await status(second, "/readyz"), await status(second, "/healthz")) == (503, 200)
            if crash:
                await asyncio.sleep(6)  # Past every lease.
        finally:
            await asyncio.to_thread(postgres.start)
        for player in (ana, bia):
            await player.hears("play goes on")
        assert position(ana) == before
        await eventually(lambda: "database answers again" in second.log)
        assert await status(second, "/readyz") == 200
        await play_on(ana, bia)
        assert cluster.epochs() == {ana.code: 1}
    assert postgres.password not in first.log + second.log


async def test_a_node_that_alone_loses_the_database_sends_its_players_away(cluster, postgres):
    healthy = cluster.nodes[0]
    cable = await cluster.enter_async_context(Cable(postgres.port))
    stranded = await cluster.add_node(cluster.database.replace(f":{postgres.port}/", f":{cable.port}/"))
    async with in_mid_game(stranded, healthy) as (ana, bia):
        await eventually(lambda: stranded.log.count("is up") == 2)
        before, ana.node, cable.plugged = position(ana), healthy, False
        cable.cut()
        await asyncio.gather(hung_up_on(ana), hung_up_on(bia))
        await asyncio.gather(ana.come_back(), bia.come_back())
        assert position(ana) == before
        await play_on(ana, bia)
        assert cluster.owners() == {ana.code: healthy}
