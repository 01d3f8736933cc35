import pytest

from tests.support.cluster import Cluster


@pytest.fixture
async def cluster(postgres, tmp_path):
    async with Cluster(tmp_path, postgres.new_database()) as running:
        yield running
