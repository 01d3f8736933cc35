import time
from contextlib import AsyncExitStack

import pytest

from barbu.store.clock import Clocks
from barbu.store.store import Store
from tests.support.community import sign_up
from tests.support.tables import House


class Wall:
    """The store's clock, which a test may put forward."""

    ahead = 0

    def __call__(self):
        return time.time() + self.ahead


@pytest.fixture
def wall():
    return Wall()


@pytest.fixture
async def house(tmp_path, url, wall):
    """On each kind of database."""
    async with House(tmp_path, url=url, clocks=Clocks(wall)) as house:
        yield house


@pytest.fixture
async def ana(house):
    return await sign_up(await house.player("Ana"))


@pytest.fixture
async def bia(house):
    return await sign_up(await house.player("Bia"))


@pytest.fixture
async def open_neighbour(url):
    """Another node, which never reads the news that is queued for it."""
    async with AsyncExitStack() as stack:

        async def opened():
            stack.push_async_callback((await Store.open(url, address="http://neighbour")).close)

        yield opened
