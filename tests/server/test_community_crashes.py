"""kill -9 at random moments, while people write, make friends and finish games for their club."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import combinations, count
from random import Random

from tests.support.clients import Player
from tests.support.community import found_club, section, sign_up, titles
from tests.support.server import Server

KILLS = 5
NAMES = "Ana", "Bia", "Caio", "Duda", "Eva", "Fabio", "Gil", "Ivo"


async def acknowledged(player, kind, /, **fields):
    """The answer, or ``None`` if it was a refusal or was lost. Nothing is sent twice."""
    try:
        answer = await player.ask(kind, **fields)
        return None if answer["type"] == "refused" else answer
    except ConnectionError:
        while not player.connected:
            with suppress(ConnectionError, TimeoutError):
                await asyncio.sleep(0.05)
                await player.connect()


async def test_nothing_acknowledged_is_lost_and_nothing_counts_twice(tmp_path, database):
    rng, written, asked, finished = Random(1), [], set(), set()
    async with AsyncExitStack() as stack:
        server = await asyncio.to_thread(stack.enter_context, Server(tmp_path, "--pace", 0, BARBU_DATABASE=database))
        people = [await stack.enter_async_context(Player(server.url, name)) for name in NAMES]
        ana, bia, *talkers = people
        club, _ = await found_club(await sign_up(ana), bia, *talkers)
        killing = True

        async def talk(player):
            for number in count():
                if not killing:
                    return
                other = rng.choice([each for each in talkers if each is not player])
                if number % 3 == 0 and await acknowledged(player, "befriend", player=other.id):
                    asked.add((player, other))
                if await acknowledged(player, "write", player=other.id, text=f"{player.name} {number}"):
                    written.append(f"{player.name} {number}")
                await asyncio.sleep(0.08)

        async def play(player):
            while True:
                # A kill between the rematch and its start leaves the table waiting for Ana.
                await player.play(until=lambda: player.phase in ("finished", "setup"))
                if player.finished:
                    finished.add(player.view["table"]["game"])
                if player is ana:
                    if ana.finished:
                        await acknowledged(ana, "rematch")
                    await acknowledged(ana, "start")
                await asyncio.sleep(0.05)
                if not player.connected or await acknowledged(player, "recap") is None:
                    await player.come_back()

        async def kill():
            nonlocal killing
            for _ in range(KILLS if database.startswith("sqlite") else 1):
                games = len(finished)
                while len(finished) == games or len(written) <= 20:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                await asyncio.sleep(rng.uniform(0, 0.3))
                await asyncio.to_thread(server.restart)
            killing = False

        await ana.do("call-club", club=club)
        await bia.do("join", code=ana.code)
        await ana.do("add-bot", level="beginner")
        await ana.do("start")
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(play(player)) for player in (ana, bia)]
            await asyncio.gather(kill(), *map(talk, talkers))
            # Neither can stop by itself, since it may be waiting for the other's move.
            for game in games:
                game.cancel()

        for player in people:
            await player.connect()
        stored = Counter()
        for first, second in combinations(talkers, 2):
            lines = section(await first.do("get-messages", player=second.id), "lines").get("rows", ())
            stored.update(row["detail"] for row in lines)
        assert ([text for text in written if text not in stored], max(stored.values())) == ([], 1)
        for player, other in asked:
            page = await player.do("get-friends")
            assert f"{other.name} (guest)" in titles(page, "friends" if (other, player) in asked else "asked") + titles(
                page, "friends"
            )
        played = (await ana.do("get-my-games"))["played"]
        grid = section(await ana.do("get-standings", club=club), "standings")["grid"]
        assert ([row[2] for row in grid[1:]], played >= len(finished) > 0) == ([str(played)] * 2, True)
