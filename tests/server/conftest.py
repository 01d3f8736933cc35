from contextlib import AsyncExitStack

import pytest

from tests.support.clients import Player
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--bots", "beginner") as server:
        yield server


@pytest.fixture
async def arrive():
    """Connects a player, who is dropped when the test ends."""
    async with AsyncExitStack() as stack:
        yield lambda server, *arguments, **options: stack.enter_async_context(Player(server.url, *arguments, **options))
