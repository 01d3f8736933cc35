import pytest

from tests.support.cluster import Cluster
from tests.support.postgres import database, postgres  # noqa: F401


@pytest.fixture
async def cluster(postgres, tmp_path):  # noqa: F811
    async with Cluster(tmp_path, postgres.new_database()) as running:
        yield running
