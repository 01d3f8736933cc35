"""Moves a whole database into another, which may be of the other kind."""

from sqlalchemy import URL, Engine

from barbu.store.copying import Copied, copy_rows, count, settle, snapshot
from barbu.store.engine import begin_writing, failing_as, place_of, take_time
from barbu.store.errors import StoreError
from barbu.store.ownership import is_in_use
from barbu.store.schema import metadata
from barbu.store.upgrade import open_engine


def move(source: Engine, destination: URL) -> Copied:
    """Into an empty database, all or nothing. The source must be at rest, and is left as it is."""
    if place_of(source.url) == place_of(destination):
        raise StoreError("move-not-empty", place=place_of(destination))
    with source.connect() as reading:
        if snapshot(reading).dialect.name == "sqlite":
            # Keeps a server from starting on it meanwhile.
            begin_writing(reading)
        if is_in_use(reading):
            raise StoreError("move-in-use", place=place_of(source.url))
        target = open_engine(destination)
        try:
            with failing_as("admin-failed", destination), target.begin() as writing:
                begin_writing(writing)
                take_time(writing)
                if any(count(writing)):
                    raise StoreError("move-not-empty", place=place_of(destination))
                copy_rows(metadata, reading, writing)
                return settle(writing)
        finally:
            target.dispose()
