"""Duplicate matches: setting one, the one attempt, the standings, and what opens at the close."""

from datetime import UTC, datetime, timedelta

import pytest

from barbu.host.tables import replies
from barbu.rules import PRESETS
from barbu.store.clock import DAY
from barbu.store.contests import matches
from tests.support.community import PASSWORD, found_club, news, section, sign_in, sign_up, titles
from tests.support.contests import play_match, scores, set_match


async def moves_of(player):
    record = (await player.do("get-record", code=player.code))["record"]
    return record["rounds"]


async def test_the_same_cards_get_the_same_replies_after_a_restart_with_other_bots(house, ana, bia, monkeypatch):
    match = await set_match(ana, house="", rules="quick")
    await play_match(ana, match, "alike")
    first = await moves_of(ana)
    await house.restart()

    async def last_legal(_runtime, _level, game, **_):
        return game.legal_actions[-1]

    monkeypatch.setattr(replies, "full_move", last_legal)
    await play_match(await bia.connect(), match, "alike")
    assert (await moves_of(bia), scores(bia)) == (first, scores(ana))
    page = await bia.do("get-match", match=match)
    assert sorted(titles(page, "standings")) == ["1. Ana", "1. Bia"]
    assert {row["detail"].split(",")[0] for row in section(page, "standings")["rows"]} == {"50.0%"}


async def test_there_is_one_attempt_which_is_resumed_and_has_no_hints_or_company(house, ana, bia):
    match = await set_match(ana)
    await play_match(ana, match, until=lambda: ana.view["sheet"] and ana.view["turn"].get("legal"))
    code, hand = ana.code, ana.view["hand"]
    assert await ana.refusal("hint", step=ana.step) == "no-hints-here"
    assert await ana.refusal("configure", options={"hints": True}) == "options-fixed"
    assert await bia.refusal("join", code=code, watch=True) == "table-solo"
    assert await ana.refusal("get-match-deal", match=match, deal=1) == "play-first"
    await house.restart()
    phone = await sign_in(await house.player("Player"), "Ana")
    await phone.do("enter-match", match=match)
    assert (phone.code, phone.view["hand"]) == (code, hand)
    await phone.do("leave")
    assert await phone.refusal("enter-match", match=match) == "attempt-used"
    assert await phone.refusal("delete-match", match=match) == "match-entered"


async def test_a_guest_is_unranked_and_cannot_scout_for_an_attempt_that_is_under_way(house, ana):
    match, guest = await set_match(ana), await house.player("Gil")
    await ana.do("enter-match", match=match, pace=0)
    await play_match(guest, match)
    page = await guest.do("get-match", match=match)
    assert (titles(page, "standings"), section(page, "card")["text"][0][:17]) == ([], "If it were ranked")
    await sign_in(guest, "Ana", merge=True)
    await play_match(guest, match)
    assert titles(await guest.do("get-match", match=match), "standings") == []


async def test_the_close_counts_what_was_played_in_time_and_opens_every_play(house, ana, bia, wall):
    match, (caio, duda) = await set_match(ana), await house.players("Caio", "Duda")
    await play_match(ana, match)
    await play_match(await sign_up(caio), match)
    await play_match(bia, match, until=lambda: bia.view["sheet"])
    assert await ana.refusal("open-review", code=caio.code) == "no-such-game"
    assert len(titles(await ana.do("get-match", match=match), "standings")) == 2
    wall.ahead = 3 * DAY
    assert await duda.refusal("enter-match", match=match) == "match-closed"
    assert await bia.refusal("open-review", code=caio.code) == "no-such-game"
    await bia.play()
    await bia.hears("That deal ended after the close, so it does not count.")
    late = await bia.do("get-match", match=match)
    assert "with 1 of 2 in time" in section(late, "match")["text"][-1]
    assert section(late, "card")["grid"][2][1:3] == ["not played in time", "0.0"]
    for reader in (ana, bia, duda):
        assert len(titles(await reader.do("get-match", match=match), "standings")) == 3
        card = section(await reader.do("get-entrant", match=match, player=caio.id), "card")
        assert [row[1] for row in card["grid"][1:]] == list(map(str, scores(caio)))
        assert len((await reader.do("open-review", code=card["buttons"][0]["request"]["code"]))["rounds"]) == 2
    counted = [section(await ana.do("get-match-deal", match=match, deal=deal), "deal")["grid"] for deal in (1, 2)]
    assert [sum(int(row[1]) for row in grid[1:]) for grid in counted] == [3, 2]
    await caio.do("erase-me", password=PASSWORD)
    assert "Caio" not in str(await ana.do("get-match", match=match))
    assert await house.host.store.write(matches.forget_old_replies, wall() + 31 * DAY)


async def test_a_clubs_match_is_told_to_its_members_and_listed_for_them(house, ana, bia):
    club, _ = await found_club(ana, bia)
    await set_match(ana, club=club, title="<b>Taça</b>")
    await bia.hears("Ana has set a duplicate match for Quarta.")
    request = news(bia, "club-match")[0]["button"]["request"]
    assert (await bia.do(request.pop("type"), **request))["title"] == "<b>Taça</b>"
    assert titles(await bia.do("get-club", club=club), "matches") == titles(await bia.do("get-matches"), "matches")
    await ana.do("delete-match", match=request["match"])
    assert titles(await bia.do("get-matches"), "matches") == []


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("preset", "players"), [*((name, 4) for name in PRESETS), ("playroom", 7), ("family", 3)])
async def test_any_game_can_be_a_match(ana, preset, players):
    match = await set_match(ana, house="", rules=preset, players=players, deals=3, level="beginner")
    await play_match(ana, match)
    card = section(await ana.do("get-match", match=match), "card")
    assert [row[1] for row in card["grid"][1:]] == list(map(str, scores(ana)))


async def test_a_match_that_cannot_be_is_refused_with_the_cause(ana):
    today = datetime.now(UTC).date()
    for fields, code in [
        ({"closing_day": str(today - timedelta(1))}, "closing-time"),
        ({"closing_day": "9999-12-31"}, "closing-time"),
        ({"closing_day": "0001-01-01"}, "closing-time"),
        ({"rules": "king", "players": 7}, "players-for-rules"),
        ({"level": "os:system"}, "unknown-level"),
        ({"deals": 33}, "message-invalid"),
    ]:
        given = {"closing_day": str(today + timedelta(2)), "closing_hour": 0} | fields
        assert await ana.refusal("create-match", **given) == code
