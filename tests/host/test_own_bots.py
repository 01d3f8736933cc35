"""A bot that the operator named, at a host's tables."""

import json
from base64 import b64encode
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta

import aiohttp
import pytest

from barbu import Record
from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.support.clients import sit_down
from tests.support.community import sign_up
from tests.support.tables import House


def levels_at(player):
    return {seat["level"] for seat in player.view["table"]["seats"]} - {None}


async def test_it_is_offered_by_name_and_keeps_its_instance_while_the_table_sleeps(own_bots, tmp_path):
    with own_bots.start("mine:Diarist") as bot:
        async with House(tmp_path, own_bot=bot) as house:
            ana = await house.player()
            assert ana.frames[0]["levels"][-1] == {"level": "mine:Diarist", "name": "Diarist"}
            await sit_down(ana, bots=2, level=ana.frames[0]["default_level"], rules="quick")
            assert ana.view["table"]["seats"][1]["text"] == "Vega (bot, Diarist)"
            await house.play_until([ana], lambda: len(ana.view["sheet"]) == 1)
            await ana.drop()
            await house.advance(10)
            assert house.host.tables == {}
            await ana.come_back()
            await house.play_until([ana], lambda: len(ana.view["sheet"]) == 2)
            record = Record.parse(json.dumps((await ana.do("get-record", code=ana.code))["record"]))
    assert all(action == game.legal_actions[-1] for game, seat, action in record.steps if seat)
    counts = defaultdict(list)
    for _, count, view in own_bots.diary():
        counts[view.seat].append(count)
    assert counts == {seat: list(range(sum(step.seat == seat for step in record.steps))) for seat in (1, 2)}


async def test_the_table_hears_of_a_fault_once_but_not_its_cause(own_bots, tmp_path):
    with own_bots.start("mine:Broken") as bot:
        async with House(tmp_path, own_bot=bot) as house:
            ana = await house.player()
            await sit_down(ana, bots=2, level="mine:Broken")
            await house.play_until([ana], lambda: len(ana.view["sheet"]) == 1)
    (warning,) = ana.heard("warning")
    assert ("the casual bot made one" in warning, "KeyError" in str(ana.frames)) == (True, False)
    assert [fault.error.code for fault in own_bots.faults] == ["bot-failed"]


async def test_it_gets_into_no_rated_game_match_or_daily_deal(own_bots, tmp_path):
    with own_bots.start("mine:Last") as bot:
        async with House(tmp_path, own_bot=bot) as house:
            ana, own = await sign_up(await house.player()), {"level": "mine:Last"}
            assert await ana.refusal("open", options={"rated": True}, bots=3, start=True, **own) == "rated-own-bot"
            closing = {"closing_day": str(date.today() + timedelta(2)), "closing_hour": 0}
            assert await ana.refusal("create-match", **closing, **own) == "unknown-level"
            await ana.do("join-queue", preset="quick")
            assert await ana.refusal("fill-seats", **own) == "unknown-level"
            await ana.do("open", options={"rated": True}, bots=3, start=True)
            assert levels_at(ana) == {"beginner"}
            await ana.do("enter-match", match=str(datetime.now(UTC).date()))
            assert "mine:Last" not in levels_at(ana)


@pytest.mark.parametrize("has_a_bot", [False, True])
async def test_a_name_from_a_client_a_record_or_the_database_is_never_imported(own_bots, tmp_path, has_a_bot):
    with own_bots.start("trap:Bot") as bot:
        async with House(tmp_path, own_bot=bot) as house:
            ana = await house.player()
            await sit_down(ana, bots=2, level="trap:Bot")
    assert own_bots.trap_was_imported
    (tmp_path / "sprung").unlink()
    with own_bots.start("mine:Last") as bot:
        async with House(tmp_path, own_bot=bot if has_a_bot else None) as house:
            again, trap = await house.player(token=ana.token), {"level": "trap:Bot"}
            await again.do("join", code=ana.code)
            assert "trap:Bot is not loaded, so the beginner bot plays" in again.heard("warning")[0]
            await house.play_until([again], lambda: len(again.view["sheet"]) == 1)
            await again.do("open-review", code=ana.code)
            assert await again.refusal("play-again", round=1, **trap) == "unknown-level"
            assert await again.refusal("open", bots=2, **trap) == "unknown-level"
            record = (await again.do("get-record", code=ana.code))["record"] | {"players": ["trap:Bot"] * 3}
            await again.do("send-record", offset=0, data=b64encode(json.dumps(record).encode()).decode())
            await again.do("open-review")
            await again.do("play-again", round=1)
            await again.do("open")
            assert await again.refusal("add-bot", **trap) == "unknown-level"
    assert not own_bots.trap_was_imported


async def test_a_link_can_name_only_the_bot_that_the_server_was_given(own_bots, tmp_path):
    with own_bots.start("mine:Last") as bot:
        settings = Settings(data=tmp_path, port=0, level=bot.name, own_bot=bot)
        async with serving(settings) as server, aiohttp.ClientSession(server.url) as http:
            own, trap = [
                (await (await http.post("/_/read/game", data=f"bots={name}")).json())["found"]
                for name in ("mine:Last", "trap:Bot")
            ]
            games = (await (await http.get("/_/labels")).json())["games"]
            assert server.host.config.level == "strong"
    assert (own["asked"], trap["asked"], len(trap["problems"])) == ({"bots": "mine:Last"}, {}, 1)
    assert (games["level"], games["levels"][-1], own_bots.trap_was_imported) == ("mine:Last", "mine:Last", False)
