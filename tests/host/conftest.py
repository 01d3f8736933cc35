import pytest

from tests.support.clients import sit_down


@pytest.fixture
async def trio(house):
    """Three people in the first round, the master first."""
    players = await house.players("Ana", "Bia", "Caio")
    await sit_down(*players)
    return players
