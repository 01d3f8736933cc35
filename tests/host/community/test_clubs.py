"""A club's link, tables, chat, owners and standings."""

import csv
import io

import pytest

from barbu.table.history import Outcome
from tests.support.community import PASSWORD, found_club, news, play_for_club, section, sign_up, titles


async def standings(player, club, **fields):
    return section(await player.do("get-standings", club=club, **fields), "standings")


async def test_one_press_opens_the_next_table_by_the_clubs_rules_and_calls_its_members(house, ana, bia):
    eva, stranger = await house.players("Eva", "Rui")
    club, link = await found_club(ana, bia)
    assert "has 2 members" in section(await eva.do("get-club-door", link=f"Vem! ({link}&fbclid=1)."), "door")["text"][0]
    await eva.do("join-club", link=link)
    await ana.do("set-club-game", club=club, options={"rules": "king", "clock": 60, "public": True})
    await bia.do("call-club", club=club)
    first = bia.code
    await bia.do("call-club", club=club)
    await house.settle()
    options = bia.view["table"]["options"]
    assert (bia.code, options["rules"], options["clock"], options["public"]) == (first, "king", 60, False)
    assert {line["text"] for player in (ana, eva) for line in player.lines("invitation")} == {
        "Bia calls Quarta to a table."
    }
    page = await ana.do("get-club", club=club)
    assert (titles(page, "here"), [row["key"] for row in section(page, "tables")["rows"]]) == (
        ["Bia", "Eva (guest)"],
        [first],
    )
    assert stranger.frames[1:] == []


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"house": "deck = 31"}, "rules-key"),
        ({"options": {"rules": "house", "clock": 1}}, "clock-range"),
        ({"list": "nonsense"}, "unknown-contract"),
    ],
)
async def test_a_game_that_could_not_be_opened_is_refused_when_it_is_set(ana, fields, code):
    club, _ = await found_club(ana)
    assert await ana.refusal("set-club-game", club=club, **fields) == code
    await ana.do("call-club", club=club)
    assert ana.view["table"]["options"]["rules"] == "house"


async def test_an_adjourned_table_waits_on_the_clubs_page(house, ana, bia):
    club, _ = await found_club(ana, bia)
    await ana.do("set-club-game", club=club, list="barbu, no queens, trump")
    await ana.do("call-club", club=club)
    await bia.do("join", code=ana.code)
    for kind in ("add-bot", "start", "adjourn"):
        await ana.do(kind)
    (row,) = section(await bia.do("get-club", club=club), "tables")["rows"]
    assert row["detail"].endswith("paused in round 1 of 9")


async def test_chat_reaches_members_unless_they_are_quiet_and_an_at_sign_makes_it_private(house, ana, bia):
    eva, stranger = await house.players("Eva", "Rui")
    club, _ = await found_club(ana, bia, eva)
    await eva.do("quiet-club", club=club)
    await ana.do("say-in-club", club=club, text="hoje às 9?")
    await ana.do("say-in-club", club=club, text="@Bia segredo")
    await house.settle()
    assert bia.heard("chat") == ["Ana, in Quarta: hoje às 9?", "Ana says to you alone: segredo"]
    assert (news(eva), news(stranger)) == ([], [])
    assert [row["detail"] for row in section(await eva.do("get-club", club=club), "chat")["rows"]] == ["hoje às 9?"]


async def test_a_removed_member_stays_out_and_a_replaced_link_is_dead(house, ana, bia):
    club, link = await found_club(ana, bia)
    await ana.do("call-club", club=club)
    await ana.do("set-member", club=club, player=bia.id, role="removed")
    assert (await bia.refusal("get-club", club=club), await bia.refusal("join-club", link=link)) == (
        "no-such-club",
        "removed-from-club",
    )
    assert titles(await bia.do("get-home"), "waiting") == []
    await ana.do("replace-club-link", club=club)
    assert await (await house.player("Eva")).refusal("join-club", link=link) == "club-link-unknown"
    await ana.do("set-member", club=club, player=bia.id, role="member")
    assert section(await bia.do("get-club", club=club), "settings")["link"]["path"] not in link


async def test_a_club_is_handed_on_and_never_left_without_an_owner(house, ana, bia):
    eva, rui = await house.player("Eva"), await sign_up(await house.player("Rui"))
    club, _ = await found_club(ana, eva, bia, rui)
    assert await ana.refusal("set-member", club=club, player=ana.id, role="member") == "last-owner"
    assert await ana.refusal("set-member", club=club, player=eva.id, role="owner") == "has-no-account"
    await ana.do("set-member", club=club, player=rui.id, role="owner")
    await ana.do("set-member", club=club, player=ana.id, role="member")
    assert await ana.refusal("replace-club-link", club=club) == "owners-only"
    await ana.do("leave-club", club=club)
    await rui.do("erase-me", password=PASSWORD)
    await bia.do("replace-club-link", club=club)
    for player in (bia, eva):
        await player.do("leave-club", club=club)
    assert await eva.refusal("get-club", club=club) == "no-such-club"


async def test_standings_count_members_games_by_season(house, ana, bia):
    eva, visitor = await house.players("=Eva()", "Rui")
    club, _ = await found_club(ana, bia, eva)
    await play_for_club(club, ana, visitor, bots=1)
    assert "grid" not in await standings(ana, club)
    expected = dict.fromkeys(["Ana", "Bia", "=Eva() (guest)"], 0.0)
    for _ in range(2):
        await play_for_club(club, ana, bia, eva)
        for name, total in zip(expected, ana.view["tally"]["totals"], strict=True):
            expected[name] += 0 if total else 7.5
    first = await standings(bia, club)
    assert {name: (games, float(points)) for name, _, games, _, points, _ in first["grid"][1:]} == {
        name: ("2", points) for name, points in expected.items()
    }
    assert {each["name"]: each["values"][2] for each in first["chart"]["series"]} == expected
    assert len(titles(await bia.do("get-standings", club=club), "games")) == 2

    await bia.do("prefer", lang="pt")
    text = (await bia.do("download-standings", club=club))["text"]
    headings, *rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";")
    assert (headings[0], sorted(row[0] for row in rows)) == ("Jogador", ["'=Eva() (sem conta)", "Ana", "Bia"])
    assert sum(float(row[4].replace(",", ".")) for row in rows) == 30

    await ana.do("start-season", club=club, name="Verão")
    await play_for_club(club, ana, bia, bots=2)
    assert (await standings(ana, club, season=1), len((await standings(ana, club))["grid"])) == (first, 3)


@pytest.mark.parametrize(
    ("totals", "places", "points"),
    [((0, 5, 9), (1, 2, 3), [10, 5, 0]), ((0, 0, 9), (1, 1, 3), [7.5, 7.5, 0]), ((3, 3, 3, 3, 3), (1,) * 5, [5] * 5)],
)
def test_a_place_is_worth_the_same_share_at_any_table(totals, places, points):
    assert [Outcome("", 1, seat, place, totals, ()).league_points for seat, place in enumerate(places)] == points
