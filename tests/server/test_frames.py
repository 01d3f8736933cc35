"""The server writes its own frames, and aiohttp's client must read each as it was sent."""

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from barbu.server.http.sockets import SocketPeer

# On each side of the limits of the three ways to write a length.
TEXTS = ["a" * size for size in (0, 1, 125, 126, 127, 65535, 65536, 300_000)] + ["ç" * 63]


async def test_frames_of_every_length_arrive_whole():
    async def speak(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        peer = SocketPeer(socket, request.transport)
        for text in TEXTS:
            peer.send(text.encode())
        await socket.close()
        return socket

    app = web.Application()
    app.router.add_get("/", speak)
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession() as http,
        http.ws_connect(server.make_url("/")) as line,
    ):
        assert [message.data async for message in line] == TEXTS
