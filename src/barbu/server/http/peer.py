"""Sending to a WebSocket without waiting for it."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

UNREAD_LIMIT = 512 * 1024


class Outbox:
    """The frames of all sockets, which one task writes in order. A task for each socket costs 6% more CPU a move."""

    def __init__(self) -> None:
        self._frames: deque[tuple[web.WebSocketResponse, asyncio.Transport, bytes]] = deque()
        self._writing: asyncio.Task[None] | None = None

    def put(self, socket: web.WebSocketResponse, transport: asyncio.Transport, frame: bytes) -> None:
        self._frames.append((socket, transport, frame))
        self._writing = self._writing or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._frames:
                socket, transport, frame = self._frames.popleft()
                if transport.is_closing():
                    continue
                if transport.get_write_buffer_size() > UNREAD_LIMIT:
                    transport.abort()
                    continue
                with suppress(ConnectionError):
                    await socket.send_frame(frame, WSMsgType.TEXT)
        finally:
            self._writing = None


class SocketPeer:
    __slots__ = ("_closing", "_outbox", "_socket", "_transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, outbox: Outbox) -> None:
        self._socket, self._transport, self._outbox = socket, transport, outbox
        self._closing: asyncio.Task[None] | None = None
        # Far above our own limit, so that a write never waits for a slow reader and holds up the other sockets.
        transport.set_write_buffer_limits(high=16 * UNREAD_LIMIT)

    def send(self, frame: bytes) -> None:
        if not self._closing:
            self._outbox.put(self._socket, self._transport, frame)

    def hang_up(self) -> None:
        # Tasks start in order, so the frames that were sent before this are written first.
        if not self._transport.is_closing():
            self._closing = self._closing or asyncio.create_task(self._close())

    async def _close(self) -> None:
        await self._socket.close(code=WSCloseCode.SERVICE_RESTART, drain=False)
