"""Where a server listens, and that a reset connection does not stop it."""

import asyncio
import socket
import struct
import sys
from types import SimpleNamespace

import pytest

from barbu.server.launch import sharing
from barbu.server.launch.instance import free_port
from barbu.server.logs import report_unless_reset
from barbu.server.running import serving
from barbu.server.settings import Settings
from tests.support.clients import Player
from tests.support.server import Server

SECOND_LOOPBACK = "127.0.0.2"
needs_a_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


@pytest.mark.parametrize(
    ("adapter", "address", "shared"),
    [
        ("wlan0", "192.168.0.7", True),
        ("eth0", "10.1.2.3", True),
        ("eth0", "172.31.0.9", True),
        ("tailscale0", "100.101.2.3", True),
        ("wwan0", "100.101.2.3", False),
        ("eth0", "172.32.0.9", False),
        ("eth0", "203.0.113.9", False),
        ("tun0", "198.51.100.4", False),
    ],
)
def test_only_private_networks_are_shared_with(monkeypatch, adapter, address, shared):
    adapters = [SimpleNamespace(nice_name=adapter, ips=[SimpleNamespace(ip=address)])]
    monkeypatch.setattr(sharing.ifaddr, "get_adapters", lambda: adapters)
    assert sharing.lan_addresses() == ([address] if shared else [])


def test_an_address_that_the_machine_does_not_have_now_is_left_out():
    assert list(filter(sharing.is_usable, ["203.0.113.9", "127.0.0.1"])) == ["127.0.0.1"]


@needs_a_second_address
async def test_a_shared_server_listens_on_loopback_and_the_given_addresses_alone(tmp_path):
    async with serving(Settings(data=tmp_path, port=0, lan=(SECOND_LOOPBACK,))) as server:
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.3", server.port)
        async with Player(server.url, "Ana") as ana, Player(f"http://{SECOND_LOOPBACK}:{server.port}", "Bia") as bia:
            await ana.do("open")
            await bia.do("join", code=ana.code)
            await ana.hears("Bia")


@needs_a_second_address
def test_a_port_that_is_taken_at_one_of_the_addresses_gives_way_to_a_later_one():
    with socket.create_server((SECOND_LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert port < free_port("127.0.0.1", port, [SECOND_LOOPBACK]) < port + 20


async def test_a_server_goes_on_quietly_after_connections_are_reset(tmp_path):
    reset_on_close = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    with Server(tmp_path) as server:
        for sent in [b"", b"GET /w", b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"] * 30:
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
                caller.sendall(sent)
        async with Player(server.url, "Ana") as ana:
            assert (await ana.do("get-lobby"))["mine"] == []
        assert [line for line in server.log.splitlines() if " INFO " not in line] == []


async def test_the_event_loop_reports_every_error_but_a_reset(caplog):
    while_accepted = OSError("The specified network name is no longer available")
    while_accepted.winerror = 64
    for error in (ConnectionResetError(), ConnectionAbortedError(), while_accepted, KeyError(), OSError()):
        report_unless_reset(asyncio.get_running_loop(), {"message": "Failed", "exception": error})
    assert [record.exc_info[0] for record in caplog.records] == [KeyError, OSError]
