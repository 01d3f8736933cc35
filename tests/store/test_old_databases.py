"""Each file in ``tests/fixtures`` is a database as some release left it, with a game in mid-trick."""

import json
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.store.schema import metadata
from tests.support.clients import Player, RefusedError, play_together
from tests.support.databases import restore
from tests.support.records import checked

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("revision", sorted(path.stem[-4:] for path in FIXTURES.glob("database-*.sql")))
async def test_an_old_database_opens_and_its_game_goes_on(revision, database, url, tmp_path):
    restore(FIXTURES / f"database-{revision}.sql", revision, url, tmp_path / "scratch")
    then = json.loads((FIXTURES / f"database-{revision}.json").read_text("utf-8"))
    code, tokens = then["code"], then["tokens"]
    async with (
        serving(Settings(data=tmp_path, database=database, port=0)) as server,
        Player(server.url, token=tokens["Ana"]) as ana,
        Player(server.url, token=tokens["João"]) as joao,
    ):
        assert await server.host.store.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []
        with pytest.raises(RefusedError, match="banned-from-server"):
            await Player(server.url, token=tokens["Bia"]).__aenter__()
        assert [table["code"] for table in (await ana.do("get-lobby"))["mine"]] == [code]
        first = (await ana.do("get-record", code=code, game=1))["record"]
        assert list(checked(first).totals) == then["first_game_totals"]
        assert code in str(await ana.do("get-my-games"))

        for player in (ana, joao):
            await player.do("join", code=code)
        await ana.hears("até amanhã")
        assert [card["card"] for card in ana.view["hand"]] == then["hand"]
        assert [play["card"] for play in ana.view["turn"]["trick"]] == then["trick"]
        assert ana.view["tally"]["totals"] == then["totals"]
        await ana.do("pause", on=False)
        await play_together([ana, joao], until=lambda player: len(player.view["sheet"]) >= 3)
