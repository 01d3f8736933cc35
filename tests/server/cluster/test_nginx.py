import asyncio

import aiohttp
import pytest
from sqlalchemy import select

from barbu.store.schema import players
from tests.support.clients import Player, SocketLine, play_together, sit_down
from tests.support.cluster import Cluster, Nginx, needs_nginx


def through(nginx, address, **options):
    async def dial():
        line = SocketLine()
        line.http = nginx.visitor(address)
        try:
            line.socket = await line.http.ws_connect(f"{nginx.url}/ws", **options)
        except BaseException as error:
            await line.close()
            raise ConnectionError from error
        return line

    return dial


@needs_nginx
async def test_the_shipped_configuration_serves_two_nodes(postgres, tmp_path):
    nginx = Nginx(tmp_path)
    async with Cluster(tmp_path, postgres.new_database(), *nginx.flags) as cluster:
        nginx.in_front_of(cluster)
        http = await cluster.enter_async_context(nginx.visitor())
        as_a_browser = through(nginx, "127.0.0.2", origin=nginx.url)
        claiming_to_be_elsewhere = through(nginx, "127.0.0.3", headers={"X-Forwarded-For": "203.0.113.9"})
        ana = await cluster.enter_async_context(Player(as_a_browser, "Ana"))
        bia = await cluster.enter_async_context(Player(claiming_to_be_elsewhere, "Bia"))
        assert ana.frames[0]["share_url"] == nginx.url
        assert dict(cluster.query(select(players.c.name, players.c.address))) == {
            "Ana": "127.0.0.2",
            "Bia": "127.0.0.3",
        }
        await sit_down(ana, bia, bots=1)

        paths = {
            "/": 200,
            f"/t/{ana.code}": 200,
            "/readyz": 200,
            "/internal/ws": 404,
            "/find-a-node": 404,
            "/metrics": 404,
        }
        assert {path: (await http.get(nginx.url + path)).status for path in paths} == paths
        plain = await http.get(f"http://127.0.0.1:{nginx.plain_port}/t/{ana.code}", allow_redirects=False)
        assert plain.headers["Location"] == f"https://127.0.0.1/t/{ana.code}"
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(f"{nginx.url}/ws", origin="https://elsewhere.example")

        # Half of the new connections would otherwise wait a minute on the frozen node.
        await play_together([ana, bia], until=lambda player: player.view["turn"]["phase"] == "between")
        owner = cluster.owners()[ana.code]
        owner.freeze()
        async with asyncio.timeout(30):
            for _ in range(4):
                await (await http.ws_connect(f"{nginx.url}/ws")).close()
        await asyncio.gather(ana.come_back(), bia.come_back())
        assert cluster.owners()[ana.code] is not owner
        owner.kill()
        await play_together([ana, bia])

        for node in cluster.nodes:
            node.kill()
        assert (await http.get(f"{nginx.url}/t/{ana.code}")).status == 502
        assert [secret for secret in (ana.code, "127.0.0.2", "127.0.0.3") if secret in nginx.log] == []
