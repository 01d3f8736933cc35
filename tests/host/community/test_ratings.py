"""Rated games: who is rated and how, what the master may not do, and finding a game."""

import asyncio
from datetime import UTC, datetime

import pytest
from sqlalchemy import select

from barbu.contests.rating import Rating, after_game, anchors, of_bot
from barbu.protocol.options import Options
from barbu.store.clock import DAY
from barbu.store.contest_schema import ratings as rating_rows
from barbu.store.contests import ratings
from barbu.table.options import RATED_CLOCK
from tests.support.clients import play_together
from tests.support.community import PASSWORD, news, section, sign_up, titles
from tests.support.contests import set_match, sit_rated

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


async def steps(house, player):
    return await house.host.store.read(ratings.history, player.id, "quick", 10)


def all_ratings(connection):
    return sorted(map(tuple, connection.execute(select(rating_rows))))


async def test_a_player_alone_gets_a_provisional_rating_from_the_bots_fixed_ones(house, ana):
    await sit_rated(ana, bots=2)
    assert await ana.refusal("hint", step=ana.step) == "no-hints-here"
    await ana.play()
    bot = of_bot(anchors("quick")["beginner"])
    expected = after_game([Rating(), bot, bot], ana.view["tally"]["places"])[0]
    assert [step.rating for step in await steps(house, ana)] == [expected]
    await ana.hears(f"Your rating is now {round(expected.mean)} (provisional)")
    page = await ana.do("get-ratings")
    assert section(page, "history")["chart"]["series"][0]["values"] == [1500, round(expected.mean)]
    assert section(page, "ratings")["grid"][1][1:] == [f"{round(expected.mean)} (provisional)", "1"]


async def test_leaving_is_last_place_a_seat_taken_over_counts_for_nothing_and_a_rebuild_agrees(house, ana, bia):
    caio, duda, guest = await house.players("Caio", "Duda", "Gil")
    await sign_up(duda)
    await sit_rated(ana, bia, await sign_up(caio), guest, bots=0)
    await duda.do("join", code=ana.code)
    assert await duda.refusal("ask-seat", seat=2) == "rated-seat"
    assert bia.view["table"]["leaving"] == "The game is rated, so you would be last."
    await bia.do("leave")
    await duda.do("ask-seat")
    await caio.do("answer-seat", player=duda.id, accept=True)
    await house.settle()
    await play_together([ana, caio, duda, guest])
    assert [[step.place for step in await steps(house, each)] for each in (bia, duda, guest)] == [[4], [], []]
    assert (await steps(house, bia))[0].rating.mean < 1500
    totals = ana.view["tally"]["totals"]
    for each in (ana, caio):
        ahead = sum(totals[other.seat] < totals[each.seat] for other in (ana, caio, guest))
        assert (await steps(house, each))[0].place == 1 + ahead

    await sit_rated(ana, caio, bots=1)
    await caio.do("leave")
    await ana.do("leave")
    assert [len(await steps(house, each)) for each in (ana, caio)] == [2, 2]
    await bia.do("erase-me", password=PASSWORD)
    live = await house.host.store.read(all_ratings)
    assert await house.host.store.write(ratings.rebuild) == 2
    assert await house.host.store.read(all_ratings) == live


@on_sqlite
@pytest.mark.parametrize(("rounds_away", "is_last"), [(1, False), (2, True)])
async def test_being_away_for_more_than_a_round_is_last_place(house, ana, bia, rounds_away, is_last):
    await sit_rated(ana, bia, bots=1)
    await bia.do("step-away")
    while len(ana.view["sheet"]) < rounds_away:
        await (ana.move() if ana.to_act else house.advance(RATED_CLOCK))
        await house.settle()
    await bia.do("join", code=ana.code)
    await play_together([ana, bia])
    bot, places = of_bot(anchors("quick")["beginner"]), list(ana.view["tally"]["places"])
    places[1] = 9 if is_last else places[1]
    assert (await steps(house, bia))[0].rating == after_game([Rating(), Rating(), bot], places)[1]
    assert ana.view["tally"]["places"][1] < 3, "the scene must have somebody behind Bia"


async def test_a_game_that_nobody_comes_back_to_is_lost_once(house, ana, wall):
    await sit_rated(ana, bots=2)
    await ana.do("step-away")
    wall.ahead = 4 * DAY
    await house.host.store.write(ratings.lapse_idle)
    await ana.do("join", code=ana.code)
    await ana.play()
    assert [step.place for step in await steps(house, ana)] == [3]


@on_sqlite
async def test_the_master_of_a_rated_game_has_no_power_over_it(ana, bia):
    await sit_rated(ana, bia, bots=1, clock=10, hints=True)
    options = ana.view["table"]["options"]
    assert (options["clock"], options["hints"], Options().rated) == (RATED_CLOCK, False, False)
    for kind, fields in [
        ("pause", {}),
        ("adjourn", {}),
        ("remove-player", {"player": bia.id}),
        ("configure", {"options": {"rated": False}}),
        ("configure", {"options": {"pace": 10}}),
    ]:
        assert (await ana.refusal(kind, **fields), kind in ana.view["you"]["commands"]) == ("not-in-contest", False)


@on_sqlite
@pytest.mark.parametrize("options", [{"slam": True}, {"contracts": 3}, {"mode": "random"}])
async def test_only_a_preset_as_it_stands_is_rated(ana, options):
    assert await ana.refusal("open", options={"rated": True} | options, bots=3, start=True) == "rated-needs-preset"


async def test_four_who_wait_get_a_table_and_the_blocked_are_kept_apart(house, ana, bia):
    caio, duda, eva = await house.players("Caio", "Duda", "Eva")
    await duda.do("block", player=ana.id)
    await house.settle()
    for player in (ana, bia, caio, duda):
        told = await player.do("join-queue", preset="quick")
    assert "3 of 4 seats taken" in told["text"]
    assert news(ana, "game-found") == []
    await ana.do("open", bots=3, start=True)
    await eva.do("join-queue", preset="quick")
    await ana.hears("Your rated table is ready.")
    code = news(ana, "game-found")[0]["button"]["request"]["code"]
    assert titles(await bia.do("get-queue"), "ready") == ["Your table is ready"]
    await asyncio.gather(*(player.do("join", code=code) for player in (ana, bia, caio)))
    assert ("start" in ana.view["you"]["commands"], ana.view["table"]["master"], ana.phase) == (False, "", "setup")
    await house.advance(60)
    seats = ana.view["table"]["seats"]
    assert (ana.view["table"]["options"]["rated"], ana.phase != "setup") == (True, True)
    assert [seat["player"] for seat in seats] == [ana.id, bia.id, caio.id, None]

    assert "people have waited about 1 minute" in str(await duda.do("get-queue"))
    await duda.do("fill-seats", level="casual")
    await house.settle()
    assert ([seat["level"] for seat in duda.view["table"]["seats"][1:]], duda.phase != "setup") == (
        ["casual"] * 3,
        True,
    )


@on_sqlite
async def test_a_players_page_shows_their_strengths_against_par(ana, bia):
    taken = []
    for _ in range(3):
        await ana.do(
            "open",
            house='schedule = "fixed"\n[[contracts]]\nid = "first"\ntricks = { 1 = 8 }',
            bots=3,
            start=True,
            options={"pace": 0},
        )
        await ana.play()
        taken.append(ana.view["sheet"][0]["scores"][ana.seat])
    (row,) = section(await bia.do("get-person", player=ana.id), "strengths")["grid"][1:]
    assert list(map(float, row[1:])) == [round(2 - sum(taken) / 3, 1), round(sum(taken) / 3, 1), 2, 3]


async def test_games_that_differ_only_in_what_they_drew_add_up(ana):
    for _ in range(3):
        await ana.do("open", bots=3, level="casual", start=True, options={"pace": 0, "rules": "bouillabaisse"})
        await ana.play()
    rows = section(await ana.do("get-ratings"), "strengths")["grid"][1:]
    assert [row[-1] for row in rows] == ["3"] * 6
    assert sum(row[0].startswith("The drawn") for row in rows) == 3


@on_sqlite
@pytest.mark.parametrize("kind", ["ordinary", "rated", "match", "daily"])
async def test_a_contest_has_no_hints_and_its_bots_keep_their_budget_on_a_busy_server(ana, monkeypatch, kind):
    efforts, aims = [], set()

    def decide(_level, view, *, seed, effort, for_place):
        efforts.append(effort)
        aims.add(for_place)
        return view.legal_actions[0]

    monkeypatch.setattr("barbu.host.bot_pool._FULL_EFFORT_WAIT", 1e-9)
    monkeypatch.setattr("barbu.bots.levels.decide", decide)
    if kind in ("match", "daily"):
        match = await set_match(ana, house="") if kind == "match" else str(datetime.now(UTC).date())
        await ana.do("enter-match", match=match, pace=0)
    else:
        await ana.do("open", bots=3, start=True, options={"rules": "quick", "pace": 0, "rated": kind == "rated"})
    assert ("hint" in ana.view["you"]["commands"]) == (kind == "ordinary")
    if kind != "ordinary":
        assert await ana.refusal("hint", step=0) == "no-hints-here"
    await ana.play()
    assert {effort == 1 for effort in efforts} == {kind != "ordinary"}
    # A match's replies are shared between entrants, so they must not depend on anybody's totals.
    assert aims == {kind in ("ordinary", "rated")}
