"""Whichever SQLite a Python comes with."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from barbu.cli.group import run
from barbu.narration.voice import LANGUAGES
from barbu.store.engine import begin_writing, database_url
from barbu.store.upgrade import open_engine

MEGABYTE = 2**20


@pytest.fixture
def engine(tmp_path):
    engine = open_engine(database_url(tmp_path))
    yield engine
    engine.dispose()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_that_is_too_old_is_named_before_anything_is_written(tmp_path, monkeypatch, capsys, lang):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    monkeypatch.setattr("barbu.cli.launch.run", asyncio.run)
    assert run(["--lang", lang, "--no-browser", "--port", "0", "--data", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert "SQLite 3.34.1" in message
    assert " 3.35 " in message
    assert not list(tmp_path.glob("*.sqlite3*"))


def test_a_commit_reaches_the_disk_itself_on_macos(engine):
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_the_journal_stays_short_and_nobody_can_write_during_a_checkpoint(engine, tmp_path):
    refusals, sizes = [], []

    @event.listens_for(engine, "before_cursor_execute")
    def write_meanwhile(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(engine.url.database, timeout=0)) as other:
                with pytest.raises(sqlite3.OperationalError) as refused:
                    other.execute("BEGIN IMMEDIATE")
                refusals.append(refused.value.sqlite_errorname)

    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA wal_autocheckpoint").scalar() == 0
        connection.exec_driver_sql("CREATE TABLE filler (content)")
        for _ in range(14):
            begin_writing(connection)
            connection.exec_driver_sql(f"INSERT INTO filler VALUES (randomblob({MEGABYTE}))")
            connection.commit()
            sizes.append((tmp_path / "barbu.sqlite3-wal").stat().st_size)
        assert connection.exec_driver_sql("SELECT sum(length(content)) FROM filler").scalar() == 14 * MEGABYTE
    assert refusals == ["SQLITE_BUSY"] * 3
    assert max(sizes) < 6 * MEGABYTE
