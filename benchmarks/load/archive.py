"""Fills databases with copies of one game."""

import sqlite3
from contextlib import closing
from pathlib import Path

from barbu.store.engine import DATABASE_FILE, begin_writing, database_url
from barbu.store.upgrade import open_engine
from tests.support.rematches import store_rematches

SHORT_GAME = "no-tricks:60:0:0:0,with-tricks:60:0:0:0,no-tricks:0:60:0:0"
"""Its rounds end early, so that 100,000 copies fit on a small disk."""

_OWN_COPY = {"code": "printf('%07d', n)", "player": "player || n", "id": "id || n"}


def multiply(data: Path, games: int) -> float:
    """Each copy has players of its own, and one in ten is public and unfinished. Returns the file's megabytes."""
    with closing(sqlite3.connect(data / DATABASE_FILE)) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.execute("PRAGMA journal_mode=DELETE")
        (code,) = database.execute("SELECT code FROM results").fetchone()
        database.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
        database.executemany("INSERT INTO copies VALUES (?)", ((number,) for number in range(1, games)))
        for table in ("players", "tables", "leases", "members", "results", "games", "events"):
            theirs = "id IN (SELECT player FROM results WHERE code = ?)" if table == "players" else "code = ?"
            database.execute(f"CREATE TEMP TABLE one_{table} AS SELECT * FROM {table} WHERE {theirs}", [code])
            columns = [_OWN_COPY.get(row[1], row[1]) for row in database.execute(f"PRAGMA table_info({table})")]
            database.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN one_{table}")
        database.execute("UPDATE leases SET node = NULL")
        database.execute("UPDATE tables SET status = 'playing', public = 1 WHERE code LIKE '______0'")
        database.commit()
        database.execute("PRAGMA journal_mode=WAL")
    return (data / DATABASE_FILE).stat().st_size / 1e6


def with_rematches(data: Path, code: str, count: int) -> str:
    """Returns the token of the table's one person."""
    data.mkdir()
    with open_engine(database_url(data)).connect() as connection:
        begin_writing(connection)
        token: str = store_rematches(connection, code, count)
        connection.commit()
    return token
