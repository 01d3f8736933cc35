import asyncio

import pytest

from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.cli.conftest import barbu  # noqa: F401


@pytest.fixture
def admin(barbu, database, monkeypatch):  # noqa: F811
    """Runs ``barbu admin`` beside the server, and gives what it printed."""
    monkeypatch.setenv("BARBU_DATABASE", database)

    async def run(*arguments, status=0):
        actual, output, errors = await asyncio.to_thread(barbu, "admin", *arguments)
        assert actual == status, errors
        return errors if status else output

    return run


@pytest.fixture
async def server(database, tmp_path, monkeypatch):
    monkeypatch.setattr("barbu.server.maintenance._AUDIT_SECONDS", 0.1)
    settings = Settings(data=tmp_path, database=database, port=0, level="beginner", trusted_proxies=("127.0.0.1",))
    async with serving(settings) as running:
        yield running
