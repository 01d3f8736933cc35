"""Databases as earlier releases left them."""

import sqlite3
from contextlib import closing, contextmanager

from sqlalchemy import MetaData, create_engine, insert, select, text

from barbu.store.engine import sqlite_file
from barbu.store.migrations import migrate


@contextmanager
def at_revision(url, revision):
    """A transaction on an empty database with the layout of that revision."""
    engine = create_engine(url)
    with engine.begin() as connection:
        migrate(connection, revision)
        yield connection
    engine.dispose()


def restore(dump, revision, url, scratch):
    """From an SQLite dump, into either kind of database."""
    file = sqlite_file(url) or scratch
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    if sqlite_file(url):
        return
    source, as_it_was = create_engine(f"sqlite:///{file}"), MetaData()
    with source.connect() as reading, at_revision(url, revision) as writing:
        as_it_was.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in as_it_was.sorted_tables:
            if rows := reading.execute(select(table)).mappings().all():
                writing.execute(insert(table), rows)
        writing.execute(text("SELECT setval('chat_id_seq', max(id)) FROM chat"))
    source.dispose()
