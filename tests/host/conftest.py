import pytest

from tests.support.clients import sit_down
from tests.support.tables import House


@pytest.fixture
async def house(tmp_path):
    async with House(tmp_path) as house:
        yield house


@pytest.fixture
async def trio(house):
    """Three people in the first round, the master first."""
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players)
    return players
