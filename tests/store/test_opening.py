import asyncio
import os
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from barbu.rules import InputError
from barbu.store.engine import database_url, sqlite_file
from barbu.store.errors import StoreError
from barbu.store.schema import metadata
from barbu.store.store import Store
from barbu.store.upgrade import REVISIONS, open_engine
from tests.support.logs import every_row, new_table
from tests.support.postgres import free_port


async def test_the_migrations_give_exactly_the_schema(store):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    def primary_keys(connection):
        return {name: inspect(connection).get_pk_constraint(name)["constrained_columns"] for name in metadata.tables}

    assert await store.read(differences) == []
    assert await store.read(primary_keys) == {
        name: table.primary_key.columns.keys() for name, table in metadata.tables.items()
    }


def test_the_listed_revisions_are_those_of_the_migrations():
    config = Config()
    config.set_main_option("script_location", "barbu.store:migrations")
    assert tuple(script.revision for script in ScriptDirectory.from_config(config).walk_revisions()) == REVISIONS[::-1]


async def test_nodes_may_start_together_on_an_empty_database(url, open_store):
    stores = await asyncio.gather(*(open_store(url) for _ in range(4)))
    assert await stores[0].pulse() >= {stores[0].node.id}
    assert all(await asyncio.gather(*(new_table(store, store.node.id) for store in stores)))


async def test_a_database_from_a_newer_release_is_refused_untouched(url):
    store = await Store.open(url)
    await new_table(store)
    engine = open_engine(url)
    await store.close()
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    def contents():
        with engine.connect() as connection:
            rows = every_row(connection)
        engine.dispose()
        return rows, (file := sqlite_file(url)) and file.read_bytes()

    before = contents()
    with pytest.raises(StoreError, match="store-newer"):
        await Store.open(url)
    assert contents() == before


def test_commits_are_durable(url):
    engine = open_engine(url)
    with engine.connect() as connection:
        if sqlite_file(url):
            assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
            assert connection.scalar(text("PRAGMA synchronous")) == 2
        else:
            assert connection.scalar(text("SHOW synchronous_commit")) == "on"
    engine.dispose()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_its_owner_can_read_a_new_sqlite_file(tmp_path):
    open_engine(url := database_url(tmp_path)).dispose()
    assert os.stat(url.database).st_mode & 0o077 == 0  # noqa: PTH116


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (file := tmp_path / "barbu.sqlite3").write_text("my notes " * 100)
    with pytest.raises(StoreError, match=r"store-unopened.*barbu\.sqlite3.*not a database"):
        open_engine(database_url(tmp_path))
    assert file.read_text() == "my notes " * 100


@pytest.mark.parametrize("form", ["barbu:hunter2@127.0.0.1:{}/games", "barbu@127.0.0.1:{}/games?password=hunter2"])
def test_an_unreachable_database_is_named_without_its_password(tmp_path, form):
    pytest.importorskip("psycopg", exc_type=ImportError)
    with pytest.raises(StoreError, match=r"store-unopened.*/games.*refused") as caught:
        open_engine(database_url(tmp_path, "postgresql://" + form.format(free_port())))
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "given", ["", "games.db", "mysql://here/games", "sqlite://", "sqlite:///:memory:", "postgres://a:b/c"]
)
def test_other_urls_are_refused(tmp_path, given):
    with pytest.raises(InputError, match="store-url"):
        database_url(tmp_path, given)
