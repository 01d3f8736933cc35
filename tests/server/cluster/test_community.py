"""The community across two nodes."""

import asyncio
from collections import Counter
from contextlib import suppress

from tests.support.clients import PATIENCE, Player
from tests.support.community import PASSWORD, befriend, news, sign_in, sign_up, titles
from tests.support.contests import play_match, scores, set_match


async def until_page(player, kind, holds):
    async with asyncio.timeout(PATIENCE):
        while not holds(await player.do(kind)):  # noqa: ASYNC110
            await asyncio.sleep(0.3)


async def test_presence_news_and_a_sign_out_reach_a_player_on_any_node(cluster):
    first, second = (node.url for node in cluster.nodes)
    async with Player(first, "Ana") as ana, Player(second, "Bia") as bia, Player(second, "Player") as phone:
        await sign_up(ana)
        await until_page(ana, "get-online", lambda page: titles(page, "people") == ["Bia (guest)"])
        await befriend(ana, bia)
        await ana.do("invite", name="Bia")
        await bia.hears("Ana invites you to a table.")
        await bia.do("join", code=news(bia, "invitation")[0]["button"]["request"]["code"])
        await bia.do("chat", text="@Ana through the relay")
        await ana.do("chat", text="@Bia and back")
        await ana.hears("through the relay")
        await bia.hears("and back")
        assert len(news(bia, "message")) == len(news(ana, "message")) == 1

        await sign_in(phone, "Ana")
        await ana.do("sign-out", device="others")
        with suppress(ConnectionError):
            await phone.until(lambda: False)
        assert not phone.connected
        cluster.nodes[1].kill()
        await until_page(ana, "get-online", lambda page: titles(page, "people") == [])


async def test_guesses_on_both_nodes_draw_on_one_allowance(cluster):
    async with Player(cluster.nodes[0].url, "Eva") as here, Player(cluster.nodes[1].url, token=here.token) as there:
        guesses = [each.refusal("sign-in", name="Ana", password=PASSWORD) for each in (here, there) * 8]
        assert Counter(await asyncio.gather(*guesses)) == {"wrong-password": 8, "too-many-passwords": 8}


async def test_entrants_who_play_alike_at_once_on_two_nodes_get_the_same_replies(cluster):
    async with Player(cluster.nodes[0].url, "Ana") as ana, Player(cluster.nodes[1].url, "Bia") as bia:
        match = await set_match(await sign_up(ana), house="", rules="quick", level="beginner")
        await sign_up(bia)
        await asyncio.gather(*(play_match(player, match, "alike") for player in (ana, bia)))
        first, second = [(await each.do("get-record", code=each.code))["record"]["rounds"] for each in (ana, bia)]
        assert (first, scores(ana)) == (second, scores(bia))
        assert sorted(titles(await bia.do("get-match", match=match), "standings")) == ["1. Ana", "1. Bia"]
