import asyncio

import pytest

from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.store.engine import database_url
from barbu.store.upgrade import open_engine
from barbu.table.apply import load
from barbu.table.listing import listing_of
from tests.support.clients import Player, sit_down
from tests.support.logs import every_row, read_log
from tests.support.server import Server


def served(tmp_path, database):
    return serving(Settings(data=tmp_path, database=database, port=0))


def read(database, work, *arguments):
    engine = open_engine(database_url(None, database))
    with engine.connect() as connection:
        answer = work(connection, *arguments)
    engine.dispose()
    return answer


async def test_a_backup_taken_in_mid_play_is_one_moment_and_can_be_served(server, admin, tmp_path):
    async with Player(server.url, "Ana") as ana:
        await sit_down(ana, bots=6, contracts=8)
        await ana.play(until=lambda: ana.seq > 50)
        playing, before = asyncio.create_task(ana.play(think=0.002)), ana.seq
        assert "Tables: 1. Players: 1." in await admin("backup", tmp_path / "backup.db")
        playing.cancel()
        original = await server.host.store.read(read_log, ana.code)

    assert [path.name for path in tmp_path.glob("*backup*")] == ["backup.db"]
    backup = f"sqlite:///{tmp_path / 'backup.db'}"
    seq, events = read(backup, read_log, ana.code)
    rows = read(backup, every_row)
    assert seq >= before
    assert events == original.events[:seq]
    assert f'"round":{listing_of(load(events)).round},' in rows["tables"][0][3]
    assert rows["nodes"] == []
    async with served(tmp_path, backup) as restored, Player(restored.url, token=ana.token) as again:
        await again.do("join", code=ana.code)
        await again.play(until=lambda: again.seq > seq + 10)


async def test_a_backup_replaces_nothing(server, admin, tmp_path):
    (file := tmp_path / "backup.db").write_text("last week's")
    assert "already a file" in await admin("backup", file, status=1)
    assert file.read_text() == "last week's"
    assert "no folder" in await admin("backup", tmp_path / "nowhere" / "backup.db", status=1)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_a_game_moves_to_postgresql_and_back_and_goes_on(admin, database, postgres, tmp_path):
    destination = postgres.new_database()
    async with served(tmp_path, database) as old, Player(old.url, "João 🂽") as ana:
        await sit_down(ana, bots=2, public=True)
        await ana.play()
        await ana.do("rematch")
        await ana.do("chat", text="back\\slash, \\N and 'quotes'")
        await ana.play(until=lambda: ana.view["turn"].get("legal"))
        assert "Stop it first" in await admin("move", destination, status=1)

    before = read(database, every_row)
    assert postgres.password not in await admin("move", destination)
    assert read(destination, every_row) == read(database, every_row) == before
    assert "is not empty" in await admin("move", destination, status=1)
    assert "is not empty" in await admin("move", database, status=1)
    await admin("move", "--database", destination, back := f"sqlite:///{tmp_path / 'back.db'}")
    assert read(back, every_row) == before

    async with served(tmp_path, destination) as new, Player(new.url, token=ana.token) as again:
        await again.do("join", code=ana.code)
        assert (again.frames[0]["name"], again.view["hand"]) == ("João 🂽", ana.view["hand"])
        await again.do("chat", text="still here")
        await again.play(until=lambda: len(again.view["sheet"]) == 1)
        assert "Stop it first" in await admin("move", "--database", destination, f"sqlite:///{tmp_path}/c.db", status=1)


def test_a_backup_names_its_source_and_never_assumes_ones_own_games(barbu, tmp_path, monkeypatch):
    own, copy = tmp_path / "barbu", tmp_path / "copy.sqlite3"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: own)
    open_engine(database_url(own)).dispose()
    status, _, errors = barbu("admin", "backup", copy)
    assert (status, copy.exists()) == (2, False)
    assert "--data or --database" in errors
    Server(own).start().kill()
    assert str(own / "barbu.sqlite3") in barbu("admin", "backup", copy)[1]
