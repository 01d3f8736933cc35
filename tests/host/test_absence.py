"""People who drop, idle and come back; clocks and gaps."""

import asyncio

import pytest

from tests.support.clients import sit_down


def to_act(players):
    return next(player for player in players if player.to_act)


async def test_a_bot_stands_in_after_the_grace_and_gives_the_seat_back_with_a_recap(house, trio):
    await house.play_until(trio, lambda: len(trio[0].view["turn"].get("trick", ())) == 1)
    away = to_act(trio)
    other = next(player for player in trio if player is not away)
    step = other.step
    await away.drop()
    await house.advance(29)
    assert (other.step, other.view["table"]["seats"][away.seat]["present"]) == (step, False)
    await house.advance(2)
    assert other.step == step + 1
    assert f"A bot stands in for {away.name}." in other.heard()

    await away.come_back()
    recap = " ".join(line["text"] for line in away.frames[-1]["lines"])
    for part in ("Contract:", "Totals", "On the table", "Your hand"):
        assert part in recap
    assert not away.view["you"]["stand_in"]


async def test_nobody_loses_a_seat_or_the_role_while_people_wait_to_come_in(house, trio):
    ana, bia, _ = trio
    await ana.drop()
    await house.advance(25)
    reads = [house.host.store.read(lambda _: None) for _ in range(1000)]
    assert not house.host.admits_now()
    await asyncio.gather(*reads)
    assert house.host.admits_now()
    await house.advance(9)
    assert (bia.view["table"]["master"], bia.view["table"]["seats"][ana.seat]["stand_in"]) == (ana.id, False)
    await house.advance(2)
    assert (bia.view["table"]["master"], bia.view["table"]["seats"][ana.seat]["stand_in"]) == (bia.id, True)


async def test_coming_back_in_time_needs_no_bot_and_repeats_nothing(house, trio):
    ana, bia, _ = trio
    await bia.drop()
    await house.advance(20)
    await bia.come_back()
    assert bia.frames[-1]["lines"] == []
    await house.advance(600)
    assert not any(seat["stand_in"] for seat in ana.view["table"]["seats"])


async def test_bots_never_play_on_alone_and_the_table_sleeps_until_resumed(house):
    ana = await house.player()
    await sit_down(ana, bots=3, pace=1)
    await ana.drop()
    step = ana.step
    await house.advance(30 * 86400)
    assert house.host.tables == {}
    await house.restart()
    await ana.connect()
    (mine,) = (await ana.do("get-lobby"))["mine"]
    await ana.do("join", code=mine["code"])
    assert (ana.step, ana.view["you"]["stand_in"]) == (step, False)


async def test_a_spectator_alone_does_not_keep_the_game_going(house, trio):
    eva = await house.player("Eva")
    await eva.do("join", code=trio[0].code)
    for player in trio:
        await player.drop()
    await house.advance(3600)
    assert eva.step == trio[0].step
    assert eva.view["table"]["master"] == trio[0].id


async def test_the_grace_starts_afresh_after_a_restart(house, trio):
    ana, bia, _ = trio
    await bia.drop()
    await house.advance(25)
    await house.restart()
    await ana.come_back()
    await house.advance(25)
    assert not ana.view["table"]["seats"][bia.seat]["stand_in"]
    await house.advance(6)
    assert ana.view["table"]["seats"][bia.seat]["stand_in"]


async def test_the_others_vote_out_an_idle_player_who_can_come_back(house, trio):
    idle = to_act(trio)
    first, second = (player for player in trio if player is not idle)
    assert await first.refusal("vote-stand-in", seat=idle.seat) == "not-idle-yet"
    await house.advance(31)
    await first.do("vote-stand-in", seat=idle.seat)
    await house.settle()
    assert idle.to_act
    await second.do("vote-stand-in", seat=idle.seat)
    await house.settle()
    assert idle.view["you"]["stand_in"]
    assert first.phase == "playing"
    await idle.do("back")
    await house.play_until(trio, lambda: idle.to_act)
    assert (await idle.move())["type"] == "update"


async def test_the_clock_warns_then_plays(house):
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, clock=30)
    slow = to_act(players)
    assert slow.view["turn"]["seconds"] == 30
    await house.advance(21)
    assert [len(player.lines("warning")) for player in players] == [player is slow for player in players]
    assert slow.phase == "choosing"
    await house.advance(10)
    assert slow.phase == "playing"


async def test_no_clock_runs_against_somebody_who_is_not_back_after_a_restart(house):
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, clock=15)
    slow = to_act(players)
    await house.restart()
    for player in players:
        if player is not slow:
            await player.come_back()
    await house.advance(29)
    await slow.come_back()
    assert (slow.phase, slow.view["turn"]["seconds"]) == ("choosing", 15)
    await house.advance(16)
    assert slow.phase == "playing"


@pytest.mark.parametrize(("queueing", "away"), [(True, 2), (True, 9), (False, 2)])
async def test_only_a_queue_stops_the_clock_of_somebody_who_has_dropped(house, queueing, away):
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, clock=15)
    slow = to_act(players)
    await slow.drop()
    await house.advance(10)
    reads = [house.host.store.read(lambda _: None) for _ in range(1000 * queueing)]
    assert house.host.admits_now() != queueing
    await asyncio.gather(*reads)
    await house.advance(away)
    await slow.come_back()
    assert (slow.phase, slow.view["turn"]["seconds"]) == ("choosing", 15 if queueing else 3)


async def test_with_no_clock_nobody_is_hurried(house, trio):
    step = trio[0].step
    await house.advance(86400)
    assert trio[0].step == step


async def test_a_pause_stops_the_clock_and_the_moves(house):
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, clock=30)
    chooser = to_act(players)
    kind, move = chooser.next_move()
    await players[0].do("pause")
    await house.advance(600)
    assert await chooser.refusal(kind, **move) == "game-paused"
    await players[0].do("pause", on=False)
    await house.advance(29)
    await chooser.do(kind, **move)


async def test_between_rounds_the_table_waits_until_all_are_ready(house, trio):
    ana, bia, caio = trio
    await house.play_until(trio, lambda: ana.phase == "between")
    await ana.move()
    await bia.move()
    await house.advance(3600)
    assert ana.phase == "between"
    await caio.move()
    await house.settle()
    assert ana.phase == "choosing"


async def test_the_gap_runs_out_unless_it_is_held(house):
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players, gap=10)
    await house.play_until(players, lambda: players[0].phase == "between")
    await house.advance(9)
    await players[1].do("hold-gap")
    await house.advance(600)
    assert players[0].phase == "between"
    await players[1].do("hold-gap", on=False)
    await house.advance(10)
    assert players[0].phase == "choosing"


async def test_an_adjourned_game_goes_on_another_day(house, trio):
    ana, bia, _ = trio
    step = ana.step
    await ana.do("adjourn")
    await house.advance(86400)
    assert (bia.left, house.host.tables) == ("adjourned", {})
    for player in trio:
        await player.do("join", code=player.code)
    await ana.do("pause", on=False)
    await house.play_until(trio, lambda: ana.step == step + 2)


async def test_who_leaves_becomes_a_bot_whose_seat_a_latecomer_may_take(house, trio):
    ana, bia, caio = trio
    await caio.do("leave")
    eva = await house.player("Eva")
    await eva.do("join", code=ana.code)
    assert (eva.seat, eva.view["hand"]) == (None, [])
    await eva.do("ask-seat")
    assert await bia.refusal("answer-seat", player=eva.id, accept=True) == "master-only"
    await ana.do("answer-seat", player=eva.id, accept=True)
    await house.play_until([ana, bia, eva], lambda: eva.to_act)
    assert eva.seat == 2
    assert (await caio.do("get-lobby"))["mine"] == []
