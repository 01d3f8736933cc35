from contextlib import AsyncExitStack

import pytest

from barbu.store.engine import database_url
from barbu.store.store import Store


@pytest.fixture
def postgres_url(postgres, tmp_path):
    return database_url(tmp_path, postgres.new_database())


@pytest.fixture
async def open_store():
    """Opens a store, as one more process would, and closes it after the test."""
    async with AsyncExitStack() as stack:

        async def opened(url, **options):
            store = await Store.open(url, **options)
            stack.push_async_callback(store.close)
            return store

        yield opened


@pytest.fixture
async def store(open_store, url):
    return await open_store(url, address="http://first")


@pytest.fixture
async def other(open_store, url, store):
    return await open_store(url, address="http://second")
