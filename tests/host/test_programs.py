"""Clients that say that they are programs, and the position that they ask for."""

import json
from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from barbu import bots
from barbu.host.sessions.identity import Origin
from barbu.protocol.codec import decode_reply
from barbu.rules import PRESETS
from barbu.views.position import game_view
from tests.support.clients import sit_down
from tests.support.community import PASSWORD, sign_up
from tests.support.tables import MemoryLine


async def view_of(player):
    return game_view(decode_reply(json.dumps(await player.do("get-position"))))


@pytest.mark.parametrize("preset", PRESETS)
async def test_the_position_is_the_servers_own_view_even_after_a_restart_in_mid_round(house, preset):
    program = await house.player("Ducker", program=True)
    await sit_down(program, bots=3, rules=preset)
    for moves in range(25):
        await house.settle()
        if moves == 6:
            await house.restart()
            await program.come_back()
        assert await view_of(program) == house.host.tables[program.code].state.game.view(0)
        await program.move()


async def test_the_position_is_the_same_whatever_the_other_hands_are(house, trio):
    watcher = await house.player("Eva")
    await watcher.do("join", code=trio[0].code)
    await house.play_until(trio, lambda: len(trio[0].view["turn"].get("trick", ())) == 2)
    table = house.host.tables[watcher.code]
    for player in (*trio, watcher):
        told, state = await player.do("get-position"), table.state
        other = bots.draw_deal(state.game.view(player.seat), rng=Random(1))
        table.state = replace(state, game=other)
        assert other != state.game
        assert await player.do("get-position") | {"re": 0} == told | {"re": 0}
        table.state = state


async def test_the_table_is_told_that_a_program_has_the_seat(house):
    ana, program = await house.player("Ana"), await house.player("Ducker", program=True)
    await sit_down(ana, program, start=False)
    await ana.hears("The program Ducker takes a seat.")
    await program.come_back()
    assert [(seat["text"], seat["program"]) for seat in program.view["table"]["seats"]] == [
        ("Ana (guest, table master)", False),
        ("Ducker (program)", True),
    ]


async def test_a_program_is_kept_out_of_contests_and_accounts(house):
    ana, program = await sign_up(await house.player("Ana")), await house.player("Ducker", program=True)
    await program.connect()
    for kind, fields in {
        "enter-match": {"match": str(datetime.now(UTC).date())},
        "join-queue": {"preset": "quick"},
        "create-account": {"name": "Ducker", "password": PASSWORD},
        "sign-in": {"name": "Ana", "password": PASSWORD},
        "get-personal-code": {},
        "join-club": {"link": "a guess"},
    }.items():
        assert await program.refusal(kind, **fields) == "people-only"
    await sit_down(ana, program, bots=2, start=False, rules="quick")
    await ana.do("configure", options={"rated": True})
    assert await ana.refusal("start") == "rated-own-bot"
    await program.do("leave")
    assert await program.refusal("join", code=ana.code) == "rated-own-bot"
    await ana.do("start")
    await program.do("join", code=ana.code)
    assert await program.refusal("ask-seat") == "rated-own-bot"


async def test_a_program_cannot_be_a_person(house):
    ana, program = await house.player("Ana"), await house.player("Ducker", program=True)
    code = (await ana.do("get-personal-code"))["code"]
    for hello in (
        {"other_tokens": [ana.token], "program": True},
        {"personal_code": code, "program": True},
        {"personal_code": code, "other_tokens": [program.token], "merge": True},
    ):
        line = MemoryLine(house.host, Origin("local"))
        await line.send(json.dumps({"type": "hello", "protocol": 1, **hello}))
        assert json.loads(await line.receive())["code"] == "program-as-person"


async def test_a_game_waits_for_its_only_person_who_stays_its_master(house):
    ana, program = await house.player("Ana"), await house.player("Ducker", program=True)
    await sit_down(ana, program, bots=1)
    await house.play_until([ana, program], lambda: ana.to_act)
    await ana.drop()
    step = program.step
    await house.advance(600)
    assert (program.step, program.view["table"]["master"]) == (step, ana.id)
