"""Databases as earlier releases left them."""

import sqlite3
from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, insert, select, text

from barbu.store.engine import sqlite_file


def restore(dump, revision, url, scratch):
    """From an SQLite dump, into either kind of database."""
    file = sqlite_file(url) or scratch
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    if sqlite_file(url):
        return
    source, target, as_it_was = create_engine(f"sqlite:///{file}"), create_engine(url), MetaData()
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "barbu.store:migrations")
        command.upgrade(config, revision)
        as_it_was.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in as_it_was.sorted_tables:
            if rows := reading.execute(select(table)).mappings().all():
                writing.execute(insert(table), rows)
        writing.execute(text("SELECT setval('chat_id_seq', max(id)) FROM chat"))
    source.dispose()
    target.dispose()
