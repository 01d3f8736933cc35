"""A page from elsewhere cannot use a player's browser to reach the server."""

from functools import partial
from types import SimpleNamespace

import aiohttp
import pytest
from multidict import CIMultiDict

from barbu.host.limits import Limits, Rate
from barbu.host.sessions.identity import Origin
from barbu.server.http.guards import Guards
from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.support.clients import Player, SocketLine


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
    await line.send("x" * 300_000)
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
    assert guards.origin_of(request(remote, forwarded)) == Origin(address)


@pytest.mark.parametrize(
    ("remote", "origin"),
    [
        ("127.0.0.1", Origin("198.51.100.1", gateway="127.0.0.1")),
        ("172.18.0.2", Origin("198.51.100.1", gateway="172.18.0.2")),
        ("9.9.9.9", Origin("9.9.9.9")),
    ],
)
def test_a_proxy_that_was_not_named_still_tells_players_apart(tmp_path, caplog, remote, origin):
    assert Guards(Settings(data=tmp_path)).origin_of(request(remote, "203.0.113.5, 198.51.100.1")) == origin
    assert ("--trusted-proxies" in caplog.text) == bool(origin.gateway)


async def test_claimed_addresses_buy_no_more_guesses(tmp_path):
    limits = Limits(wrong_codes_per_address=Rate(2, 0))
    async with serving(Settings(data=tmp_path, port=0, limits=limits)) as server:
        refusals = []
        for number in range(3):
            line = partial(SocketLine.open, server.url, headers={"X-Forwarded-For": f"198.51.100.{number}"})
            async with Player(line) as guesser:
                refusals.append(await guesser.refusal("join", code="222222"))
    assert refusals == ["no-such-table", "no-such-table", "too-many-guesses"]


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://elsewhere.example"}])
async def test_another_site_can_neither_read_nor_set_the_cookie(server, headers):
    async with (
        aiohttp.ClientSession() as http,
        http.post(f"{server.url}/_/tokens", json=["x"], headers=headers) as sent,
    ):
        assert (sent.status, list(sent.cookies)) == (403, [])


@pytest.mark.parametrize(
    ("remote", "headers", "public_url", "is_secure"),
    [
        ("127.0.0.1", {"Host": "localhost:8652"}, None, True),
        ("::1", {"Host": "[::1]:8652", "Origin": "http://[::1]:8652"}, None, True),
        ("192.168.1.5", {"Host": "localhost", "X-Forwarded-Proto": "https"}, "https://b.example", False),
        ("127.0.0.1", {"Host": "b.example"}, None, False),
        ("127.0.0.1", {"Host": "localhost", "X-Forwarded-For": "192.0.2.9"}, None, False),
        ("10.0.0.1", {"Host": "b.example", "X-Forwarded-Proto": "https"}, None, True),
        ("10.0.0.1", {"Host": "b.example"}, "https://b.example", True),
        ("10.0.0.1", {"Host": "b.example", "X-Forwarded-Proto": "http"}, "https://b.example", False),
        ("10.0.0.1", {"Host": "b.example", "Origin": "http://b.example"}, "https://b.example", False),
    ],
)
def test_a_connection_may_carry_a_password_only_if_it_is_https_or_loopback_all_the_way(
    tmp_path, remote, headers, public_url, is_secure
):
    guards = Guards(Settings(data=tmp_path, trusted_proxies=("10.0.0.0/8",), public_url=public_url))
    assert guards.origin_of(SimpleNamespace(remote=remote, headers=CIMultiDict(headers))).is_secure is is_secure


@pytest.mark.parametrize(("lan", "has_community"), [((), False), (("127.0.0.2",), True)])
async def test_a_private_server_has_no_accounts_and_a_community_only_when_it_is_shared(tmp_path, lan, has_community):
    async with serving(Settings(data=tmp_path, port=0, private=True, lan=lan)) as server, Player(server.url) as ana:
        assert ana.frames[0].get("community", False) is has_community
        assert await ana.refusal("create-account", name="Ana", password="trunfo janela 47 abacaxi") == "no-accounts"
        assert [each["key"] for each in (await ana.do("get-home"))["sections"]] == ["contests", "people", "own"]
