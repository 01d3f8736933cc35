"""Matches and ratings on a real server: its routes, and kill -9."""

import asyncio
import re
from contextlib import AsyncExitStack
from random import Random
from unittest.mock import AsyncMock, Mock

import aiohttp

from barbu.server.http.app import create_app
from barbu.store.contests import ratings
from barbu.store.engine import database_url
from barbu.store.upgrade import open_engine
from tests.support.clients import Player
from tests.support.community import section, sign_up
from tests.support.contests import play_match, scores, set_match, sit_rated
from tests.support.logs import every_row
from tests.support.server import Server


async def test_no_route_answers_differently_for_a_match_that_exists(server, arrive):
    ana = await sign_up(await arrive(server, "Ana"))
    match = await set_match(ana)
    await play_match(ana, match)
    stub = Mock(client=AsyncMock(), node=AsyncMock())
    routes = {
        (route.method, route.resource.canonical) for route in create_app(stub, stub, stub, stub, stub).router.routes()
    }
    assert len(routes) > 15

    async def answer(http, method, path, code, match):
        address = server.url + re.sub(
            r"\{\w+\}", f"t/{code}" if path == "/{path}" else "code" if "read" in path else code, path
        )
        query = dict.fromkeys(("match", "text", "code", "contract"), match)
        async with http.request(method, address, params=query, data=code if method == "POST" else None) as response:
            return response.status, (await response.text()).replace(code, "").replace(match, "")

    async with aiohttp.ClientSession() as http:
        for method, path in sorted(routes):
            assert await answer(http, method, path, ana.code, match) == await answer(
                http, method, path, "BCDFGH", "B" * 16
            ), path


async def test_each_result_counts_once_through_kills_and_a_rebuild_gives_the_live_ratings(tmp_path, database):
    rng = Random(1)
    async with AsyncExitStack() as stack:
        server = await asyncio.to_thread(stack.enter_context, Server(tmp_path, "--pace", 0, BARBU_DATABASE=database))
        people = [
            await sign_up(await stack.enter_async_context(Player(server.url, name)))
            for name in ("Ana", "Bia", "Caio", "Duda")
        ]
        ana, bia, caio, duda = people
        match = await set_match(ana, deals=12)
        await sit_rated(ana, bots=2)
        await sit_rated(bia, bots=2)
        for entrant in (caio, duda):
            await entrant.do("enter-match", match=match, pace=0)
            entrant.rng = Random("alike")

        async def kill():
            """As each deal of the match ends, and as each rated game does."""
            moments = [
                lambda: len(caio.view["sheet"]) >= 3,
                lambda: caio.finished,
                lambda: is_ending(ana),
                lambda: is_ending(bia),
            ]
            for has_come in moments if database.startswith("sqlite") else moments[2:3]:
                while not has_come():  # noqa: ASYNC110
                    await asyncio.sleep(0.001)
                await asyncio.sleep(rng.uniform(0, 0.005))
                await asyncio.to_thread(server.restart)

        await asyncio.gather(kill(), *(player.play() for player in people))
        standings = section(await (await caio.connect()).do("get-match", match=match), "standings")["rows"]
        assert [row["detail"] for row in standings] == [f"50.0%, total {sum(scores(caio))}"] * 2
        assert scores(caio) == scores(duda)
    engine = open_engine(database_url(tmp_path, database))
    with engine.begin() as connection:
        live = every_row(connection)["ratings"]
        assert sorted((row[0], row[2]) for row in live) == sorted([(ana.id, 1), (bia.id, 1)])
        assert (ratings.rebuild(connection), every_row(connection)["ratings"]) == (2, live)
    engine.dispose()


def is_ending(player):
    is_last_round = len(player.view["sheet"]) >= player.view["round"]["of"] - 1 if player.view.get("round") else False
    return player.finished or (is_last_round and len(player.view["hand"]) <= 1 and player.phase != "between")
