"""A page from elsewhere cannot use a player's browser to reach the server."""

from types import SimpleNamespace

import aiohttp
import pytest
from multidict import CIMultiDict

from barbu.server.guards import Guards
from barbu.server.settings import Settings
from tests.support.clients import SocketLine


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null", "http://[", ""])
async def test_a_socket_from_another_origin_is_refused(server, origin):
    with pytest.raises(ConnectionError, match="403"):
        await SocketLine.open(server.url, headers={"Origin": origin})


async def test_a_socket_from_the_servers_own_page_is_accepted(server):
    line = await SocketLine.open(server.url, headers={"Origin": server.url})
    await line.send('{"type": "hello", "protocol": 1}')
    assert '"welcome"' in await line.receive()
    await line.close()


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:1", 200), ("[::1]", 200), ("rebound.example", 421), ("localhost.example", 421)]
)
async def test_the_loopback_server_answers_only_to_its_own_names(server, host, status):
    async with aiohttp.ClientSession() as http, http.get(f"{server.url}/healthz", headers={"Host": host}) as answer:
        assert answer.status == status


async def test_a_frame_far_past_the_limit_ends_the_connection_unread(server):
    line = await SocketLine.open(server.url)
    await line.send("x" * 140_000)
    assert await line.receive() is None
    await line.close()


def request(remote, forwarded=None):
    return SimpleNamespace(remote=remote, headers=CIMultiDict({"X-Forwarded-For": forwarded} if forwarded else {}))


@pytest.mark.parametrize(
    ("remote", "forwarded", "address"),
    [
        ("192.0.2.9", "198.51.100.1", "192.0.2.9"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.5, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("::ffff:192.0.2.9", None, "192.0.2.9"),
        ("2001:db8:1:2:3:4:5:6", None, "2001:db8:1:2::/64"),
    ],
)
def test_only_trusted_proxies_say_who_the_client_is(tmp_path, remote, forwarded, address):
    guards = Guards(Settings(data=tmp_path, trusted_proxies=("10.0.0.0/8",)))
    assert guards.client_address(request(remote, forwarded)) == address


def test_only_this_machine_owns_a_private_servers_games(tmp_path):
    private, shared = Guards(Settings(data=tmp_path, private=True)), Guards(Settings(data=tmp_path))
    assert private.is_owner(request("127.0.0.1"))
    assert not private.is_owner(request("192.168.1.7"))
    assert not private.is_owner(request("127.0.0.1", "198.51.100.1"))
    assert not shared.is_owner(request("127.0.0.1"))
