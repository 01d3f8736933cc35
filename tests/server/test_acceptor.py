"""Who is let in, and when, while a node has no room."""

import asyncio
import socket
import sys
from contextlib import AsyncExitStack, ExitStack, suppress

import psutil
import pytest

from barbu.server.tuning.acceptor import Acceptor
from tests.support.clients import Player
from tests.support.cluster import eventually
from tests.support.server import Server


class Hall(AsyncExitStack):
    """A door, and the requests of those whom it has let in."""

    def __init__(self, patience):
        super().__init__()
        self.requests, self.has_room = [], False
        self._listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._door = Acceptor(self._listener, self._handler, lambda: self.has_room, patience=patience)

    def knock(self, path):
        caller = self.enter_context(socket.create_connection(self._listener.getsockname(), timeout=30))
        caller.sendall(f"GET {path}".encode())
        return caller

    def open(self):
        keeper = asyncio.create_task(self._door.keep())
        self.push_async_callback(asyncio.wait, [keeper])
        self.callback(keeper.cancel)

    def _handler(self):
        hall = self

        class Listener(asyncio.Protocol):
            def connection_made(self, transport):
                self.transport = transport

            def data_received(self, data):
                hall.requests.append(data.decode().removeprefix("GET "))
                self.transport.close()

        return Listener()


async def test_players_wait_for_room_and_health_checks_and_nodes_do_not():
    async with Hall(patience=600) as hall:
        for path in ("/ws", "/readyz", "/internal/ws"):
            hall.knock(path)
        hall.open()
        await eventually(lambda: len(hall.requests) >= 2)
        assert sorted(hall.requests) == ["/internal/ws", "/readyz"]
        hall.has_room = True
        await eventually(lambda: len(hall.requests) == 3)
        assert hall.requests[-1] == "/ws"


async def test_a_long_line_is_let_in_whole_and_the_latest_first():
    async with Hall(patience=600) as hall:
        paths = [f"/ws?{number}" for number in range(100)]
        for path in paths:
            hall.knock(path)
        hall.has_room = True
        hall.open()
        await eventually(lambda: len(hall.requests) == len(paths))
        assert sorted(hall.requests) == sorted(paths)
        assert hall.requests.index(paths[-1]) < hall.requests.index(paths[0])


async def test_whoever_has_waited_too_long_is_hung_up_on_so_that_they_dial_again():
    async with Hall(patience=0.05) as hall:
        caller = hall.knock("/ws")
        hall.open()
        with suppress(ConnectionResetError):
            assert await asyncio.to_thread(caller.recv, 1) == b""
        assert hall.requests == []


@pytest.mark.skipif(sys.platform == "win32", reason="freezes a process")
async def test_those_who_gave_up_before_their_turn_leave_no_error_in_the_log(tmp_path):
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
    with Server(tmp_path) as server:
        server.freeze()
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", server.port)) as caller:
                caller.sendall(f"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\n{upgrade}{'A' * 22}==\r\n\r\n".encode())
        server.thaw()
        async with Player(server.url, "Ana") as ana:
            await ana.do("get-lobby")
        assert server.stop() == 0
        assert "ERROR" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limit")
async def test_a_node_that_has_run_out_of_files_says_so_and_accepts_again_afterwards(tmp_path):
    with Server(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        _, most = process.rlimit(psutil.RLIMIT_NOFILE)
        process.rlimit(psutil.RLIMIT_NOFILE, (process.num_fds() + 10, most))
        with ExitStack() as stack:
            for _ in range(30):
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            await eventually(lambda: "could not be accepted" in server.log)
        async with Player(server.url, "Ana") as ana:
            assert (await ana.do("get-lobby"))["mine"] == []
