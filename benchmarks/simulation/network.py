"""Connections that keep their order, and can be reset or lose all that is sent one way."""

import asyncio

from aiohttp import WSMessage, WSMsgType

from barbu.protocol.codec import decode_reply, encode
from barbu.server.http.sockets import HEARTBEAT_SECONDS


class End:
    def __init__(self, world, note):
        self.far, self.is_open, self.is_lost = None, True, False
        self._world, self._note, self._inbox, self._last_arrival = world, note, asyncio.Queue(), 0.0

    def put(self, frame):
        if self.is_open and not self.is_lost:
            now = self._world.time()
            self._last_arrival = max(self._last_arrival + 1e-6, now + self._world.latency())
            self._world.elsewhere(self._last_arrival - now, self.far._arrive, frame)

    def hang_up(self):
        self.put(None)
        self._arrive(None)

    def reset(self):
        self._arrive(None)
        self.far._arrive(None)

    def lose_what_is_sent(self):
        """Until the heartbeat ends the connection."""
        self.is_lost = True
        self._world.elsewhere(1.5 * HEARTBEAT_SECONDS, self.reset)

    async def take(self):
        """``None`` once the connection has ended."""
        return await self._inbox.get() if self.is_open or not self._inbox.empty() else None

    def _arrive(self, frame):
        if self.is_open:
            self._note(frame)
            self._inbox.put_nowait(frame)
            self.is_open = frame is not None


def connected(world, note):
    near, far = End(world, note), End(world, note)
    near.far, far.far = far, near
    return near, far


class Peer:
    def __init__(self, end):
        self.send, self.hang_up = end.put, end.hang_up


class ClientLine:
    def __init__(self, end):
        self.end = end

    async def send(self, message):
        self.end.put(encode(message))

    async def receive(self):
        if (frame := await self.end.take()) is None:
            raise ConnectionError
        return decode_reply(frame)

    async def close(self):
        self.end.hang_up()


class RelaySocket(ClientLine):
    async def send_frame(self, frame, _kind):
        self.end.put(frame)

    async def receive(self):
        frame = await self.end.take()
        return WSMessage(WSMsgType.CLOSED if frame is None else WSMsgType.TEXT, frame, None)

    async def __aiter__(self):
        while (message := await self.receive()).type is WSMsgType.TEXT:
            yield message
