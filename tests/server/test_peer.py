"""Frames are written by one task for all sockets."""

import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import TestServer

from barbu.server.http.peer import Outbox, SocketPeer

TEXTS = ["a" * size for size in (0, 1, 126, 65536, 300_000)] + ["ç" * 63]


async def test_frames_arrive_whole_and_in_order_before_a_hang_up():
    outbox = Outbox()

    async def speak(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        peer = SocketPeer(socket, request.transport, outbox)
        for text in TEXTS:
            peer.send(text.encode())
        peer.hang_up()
        peer.send(b"too late")
        await socket.receive()
        return socket

    async def listen():
        async with http.ws_connect(server.make_url("/")) as line:
            return [message.data async for message in line]

    app = web.Application()
    app.router.add_get("/", speak)
    async with TestServer(app) as server, aiohttp.ClientSession() as http:
        assert await asyncio.gather(listen(), listen()) == [TEXTS, TEXTS]
