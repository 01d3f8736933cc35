"""What release 0.1 stored, and what it then showed of it. The files in ``release-0.1`` never change."""

import json
from pathlib import Path

import pytest

from barbu.records import read_record, write_record
from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.support.clients import Player, play_together
from tests.support.community import sign_up
from tests.support.databases import restore

FOLDER = Path(__file__).with_name("release-0.1")
THEN = json.loads((FOLDER / "views.json").read_text("utf-8"))
RECORDS = sorted(path.stem for path in FOLDER.glob("*-[0-9].json"))


@pytest.fixture
async def server(database, url, tmp_path):
    restore(FOLDER / "database.sql", "0001", url, tmp_path / "scratch")
    async with serving(Settings(data=tmp_path, database=database, port=0, grace=0)) as running:
        yield running


def _seen(player):
    view, turn = player.view, player.view["turn"]
    return {
        "code": player.code,
        "seq": player.seq,
        "seats": [seat["name"] for seat in view["table"]["seats"]],
        **{key: view["table"].get(key) for key in ("options", "paused", "practice", "lesson", "game")},
        **{key: turn.get(key) for key in ("phase", "step", "seat", "legal")},
        "trick": [play["card"] for play in turn.get("trick", ())],
        "hand": [card["card"] for card in view["hand"]],
        "menu": view["menu"] and view["menu"]["list"],
        "sheet": [[row[key] for key in ("chooser", "contract", "scores", "slam")] for row in view["sheet"]],
    }


async def test_every_table_opens_as_it_was_left(server):
    async with Player(server.url, token=THEN["token"]) as ana:
        for table in THEN["tables"].values():
            first = await ana.do("join", code=table["code"])
            shown = Player(server.url)
            shown._take(first)
            seen = _seen(shown)
            assert seen | {"options": {key: seen["options"][key] for key in table["options"]}} == table


async def test_every_player_stays_as_they_were_even_when_a_namesake_keeps_the_name(server):
    async with Player(server.url, token=THEN["token"]) as ana, Player(server.url, "Bia") as newcomer:
        lobby, games = await ana.do("get-lobby"), await ana.do("get-my-games")
        await sign_up(newcomer, name="Ana")
        await ana.connect()
        assert ana.frames[0]["name"] == "Ana"
        assert await newcomer.do("befriend", name="Ana")
        assert (await ana.do("get-my-games"))["games"] == games["games"]
        mine = (await ana.do("get-lobby"))["mine"]
        assert [table["code"] for table in mine] == [table["code"] for table in lobby["mine"]]
        assert {table["names"][0] for table in mine} == {"Ana (2)"}
        await sign_up(ana, name="Ana Lima")
        assert (await ana.do("get-my-games"))["played"] == games["played"] > 0


async def test_every_game_downloads_as_it_did_and_is_in_my_games(server):
    async with Player(server.url, token=THEN["token"]) as ana:
        for name in RECORDS:
            table, _, number = name.rpartition("-")
            file = await ana.do("download", code=THEN["tables"][table]["code"], format="json", game=int(number))
            assert file["text"] == (FOLDER / f"{name}.json").read_text("utf-8")
        sheet = await ana.do("download", code=THEN["tables"]["finished"]["code"], format="csv", game=1)
        assert sheet["text"].encode() == (FOLDER / "finished-1.csv").read_bytes()
        games = (await ana.do("get-my-games"))["games"]
        assert [{key: game[key] for key in THEN["games"][0]} for game in games] == THEN["games"]
        assert [game["names"] for game in games] == [["Ana", "João", "Vega", "Sirius"], ["Ana", "João", "Bia"]]


@pytest.mark.parametrize("name", ["unfinished", "choosing", "adjourned", "practice", "lesson", "finished"])
async def test_every_game_goes_on_and_can_be_reviewed(server, name):
    then = THEN["tables"][name]
    async with Player(server.url, token=THEN["token"]) as ana, Player(server.url, token=THEN["others"]["João"]) as joao:
        players = [ana, joao] if "João" in then["seats"] else [ana]
        for player in players:
            await player.do("join", code=then["code"])
        if then["paused"]:
            await ana.do("pause", on=False)
        rounds = len(then["sheet"]) + (name != "finished")
        await play_together(players, until=lambda player: len(player.view["sheet"]) >= rounds)
        reviewed = (await ana.do("open-review", code=then["code"]))["rounds"]
        assert [each["score"] for each in reviewed[:rounds]] == [row["scores"][0] for row in ana.view["sheet"][:rounds]]


@pytest.mark.parametrize("name", RECORDS)
def test_every_record_is_read_and_written_back_unchanged(name):
    content = (FOLDER / f"{name}.json").read_bytes()
    assert write_record(read_record(content)).encode() == content
