import os

import pytest
from hypothesis import HealthCheck, settings

from barbu.store.engine import database_url
from tests.support.clients import sit_down
from tests.support.own_bots import own_bots  # noqa: F401
from tests.support.postgres import database, postgres  # noqa: F401
from tests.support.tables import House

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def url(database, tmp_path):  # noqa: F811
    return database_url(tmp_path, database)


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


def pytest_collection_modifyitems(items):
    """The slowest files first, so that no worker is left alone at the end."""
    items.sort(key=lambda item: (item.path.parent.name != "web", item.path.parent.name != "cluster"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unskipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unskipped((yield))


def _unskipped(report):
    """CI installs everything, so a skip there means that something went untested."""
    if report.skipped and os.environ.get("NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Skipped, which NO_SKIPS forbids: {report.longrepr}"
    return report
