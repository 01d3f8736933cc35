"""Score sheets on the server: saving, following, and counting for a club."""

from msgspec import structs

from barbu.host.limits import Limits
from barbu.scorepad.merging import base_of
from tests.support.community import found_club, news, section, sign_in, titles
from tests.support.sheets import SHEET, as_data, barbus, by_bots
from tests.support.tables import House


async def save(player, content, base=None, version=0, sheet=SHEET, **fields):
    """Here a ``version`` is a place in the list of those that the player was given, which ``player.versions`` holds."""
    versions = vars(player).setdefault("versions", [])
    base = base and base_of(versions[version], base, content)
    reply = await player.ask("save-sheet", sheet=sheet, content=as_data(content), base=as_data(base), **fields)
    versions += {reply["version"]} - set(versions) if "version" in reply else ()
    return reply


async def standings(player, club):
    """Each member's games and points."""
    grid = section(await player.do("get-standings", club=club), "standings").get("grid", [])
    return {name: (games, points) for name, _, games, _, points, _ in grid[1:]}


async def press(player, label):
    page = await player.do("get-sheet-club", sheet=SHEET)
    request = next(b["request"] for each in page["sections"] for b in each.get("buttons", ()) if b["label"] == label)
    return await player.do(request.pop("type"), **request)


async def test_the_longest_game_is_saved_whole_and_outlasts_a_restart(house, ana):
    content = by_bots("playroom", 7)[1]
    await save(ana, content)
    await house.restart()
    again = await house.player(token=ana.token, lang="pt")
    assert (await again.do("get-sheet", sheet=SHEET))["content"] == as_data(content)
    (listed,) = (await again.do("get-sheets"))["sheets"]
    assert (listed["title"], listed["played"], listed["rounds"]) == ("Barbu do Playroom", 56, 56)


async def test_a_link_lets_others_read_and_nothing_more(ana, bia):
    await save(ana, barbus(0))
    assert (await bia.do("get-sheet", sheet=SHEET))["mine"] is False
    assert (await bia.do("get-sheet", sheet=SHEET, version=ana.versions[0]))["type"] == "done"
    assert (await save(bia, barbus(1)))["code"] == "keeper-only"
    assert await bia.refusal("delete-sheet", sheet=SHEET, version=ana.versions[0]) == "keeper-only"
    assert (await bia.do("get-sheets"))["sheets"] == []


async def test_a_clash_saves_nothing_until_the_keeper_settles_that_very_version(ana):
    await save(ana, barbus(0))
    await save(ana, barbus(0, 1), barbus(0))
    clash = await save(ana, barbus(0, 2), barbus(0))
    assert clash["conflicts"] == [
        "Here: Round 2, Barbu: Ana 0, Bia 0, Caio 10, Dani 0. There: Round 2, Barbu: Ana 0, Bia 10, Caio 0, Dani 0."
    ]
    assert (clash["version"], clash["content"]) == (ana.versions[1], as_data(barbus(0, 1)))
    await save(ana, barbus(0, 3), barbus(0, 1), 1)
    assert (await save(ana, barbus(0, 2), barbus(0), prefer="mine", seen=ana.versions[1]))["conflicts"]
    assert (await save(ana, barbus(0, 2), barbus(0), prefer="mine", seen=ana.versions[2]))["content"] == as_data(
        barbus(0, 2)
    )


async def test_a_save_that_is_sent_twice_counts_once(ana):
    for content, base in [(barbus(0), None)] * 2 + [(barbus(0, 1), barbus(0))] * 2:
        await save(ana, content, base)
    assert len(ana.versions) == 2


async def test_a_server_that_went_back_to_a_backup_takes_no_round_for_undone_or_corrected(ana):
    await save(ana, barbus(0))
    ana.versions.append(lost := ana.versions[0] ^ 1)
    assert await ana.refusal("get-sheet", sheet=SHEET, version=lost) == "sheet-behind"
    assert (await save(ana, barbus(0, 1), barbus(0, 1), 1))["content"] == as_data(barbus(0, 1))
    assert (await save(ana, barbus(0, 2, 3), barbus(0, 2), 1))["conflicts"]


async def test_a_deletion_is_of_the_version_that_was_seen_and_is_final(ana):
    await save(ana, barbus(0))
    await save(ana, barbus(0, 1), barbus(0))
    assert await ana.refusal("delete-sheet", sheet=SHEET, version=ana.versions[0]) == "sheet-changed"
    await ana.do("delete-sheet", sheet=SHEET, version=ana.versions[1])
    assert await ana.refusal("get-sheet", sheet=SHEET) == "sheet-deleted"
    assert (await ana.do("get-sheets"))["deleted"] == [SHEET]
    assert (await save(ana, barbus(0, 1, 2), barbus(0, 1), 1))["code"] == "sheet-deleted"


async def test_the_rules_and_the_size_of_a_sheet_cannot_change(ana):
    await save(ana, barbus(0))
    assert (await save(ana, structs.replace(barbus(), names=("A", "B", "C"))))["code"] == "pad-misfit"


async def test_a_guests_sheet_goes_with_them_to_their_account(house, ana):
    guest = await house.player("Gil")
    await save(guest, barbus(0))
    await sign_in(guest, "Ana")
    assert (await ana.do("get-sheet", sheet=SHEET))["mine"]


async def test_a_player_has_a_limit_of_sheets_and_a_refused_one_leaves_no_trace(tmp_path):
    async with House(tmp_path, limits=Limits(sheets_per_player=1)) as house:
        ana = await house.player()
        await save(ana, barbus())
        assert (await save(ana, barbus(), sheet="B" * 16))["code"] == "too-many-sheets"
        assert (await ana.do("get-sheets"))["deleted"] == []


async def test_a_clubs_sheet_counts_for_the_members_who_accept_their_column(house, ana, bia):
    caio = await house.player("Caio")
    club, _ = await found_club(ana, bia, caio)
    await save(ana, barbus(1, 2))
    (offer,) = section(await ana.do("get-sheet-club", sheet=SHEET), "club")["buttons"]
    columns = {field["name"].removeprefix("columns."): field["value"] for field in offer["fields"]}
    assert columns == {"0": ana.id, "1": bia.id, "2": caio.id, "3": ""}
    await ana.do("set-sheet-club", sheet=SHEET, club=club, columns=columns)
    assert titles(await bia.do("get-club", club=club), "sheets") == ["Kept by Ana"]
    assert await bia.refusal("answer-column", sheet=SHEET, version=ana.versions[0], accept=True) == "sheet-unfinished"

    await save(ana, barbus(1, 2, 2), barbus(1, 2))
    assert (await bia.do("get-home"))["summary"].endswith("1 result to accept.")
    assert await standings(ana, club) == {}
    await press(bia, "Accept my column")
    await press(caio, "Decline my column")
    assert len(news(caio, "club-sheet")) == 1
    assert await standings(ana, club) == {"Ana": ("1", "8.3"), "Bia": ("1", "3.3")}
    assert "summary" not in await bia.do("get-home")

    await ana.do("start-season", club=club)
    await save(ana, barbus(1, 1, 2), barbus(1, 2, 2), 1)
    assert await bia.refusal("answer-column", sheet=SHEET, version=ana.versions[1], accept=True) == "sheet-changed"
    assert "grid" not in section(await ana.do("get-standings", club=club, season=1), "standings")
    await press(bia, "Accept my column")
    await ana.do("delete-sheet", sheet=SHEET, version=ana.versions[2])
    assert await standings(ana, club) == {}
    grid = section(await ana.do("get-standings", club=club, season=1), "standings")["grid"]
    assert [(row[0], row[4]) for row in grid[1:]] == [("Ana", "8.3"), ("Bia", "0.0")]


async def test_a_column_is_for_one_member_and_leaves_the_standings_with_the_sheet(house, ana, bia):
    club, _ = await found_club(ana, bia)
    stranger, sheet = await house.player("Sara"), {"sheet": SHEET, "club": club}
    await save(ana, barbus(0, 1, 2))
    assert await ana.refusal("set-sheet-club", **sheet, columns={0: bia.id, 1: bia.id}) == "one-column-each"
    assert await ana.refusal("set-sheet-club", **sheet, columns={0: stranger.id}) == "nobody-such"
    await ana.do("set-sheet-club", **sheet, columns={0: ana.id, 3: bia.id})
    await press(bia, "Accept my column")
    assert (await standings(ana, club))["Bia"] == ("1", "10.0")
    await ana.do("set-sheet-club", **sheet, columns={0: ana.id, 1: bia.id})
    assert await standings(ana, club) == {}
    await press(bia, "Accept my column")
    await press(ana, "Take it out of the club")
    assert await standings(ana, club) == {}
