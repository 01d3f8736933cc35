"""A connection to a host in this process. It carries the same frames as a socket, so there is one game loop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from barbu.bots.own_bot import OwnBot
from barbu.host.config import HostConfig
from barbu.host.host import Host
from barbu.host.services import ROUTER
from barbu.host.sessions.identity import Origin
from barbu.host.sessions.session import LOCAL, Session
from barbu.protocol.codec import decode_reply, encode
from barbu.protocol.connection import Connection
from barbu.protocol.replies import ServerMessage
from barbu.protocol.requests import ClientMessage
from barbu.store.engine import database_url
from barbu.store.people import OWNER
from barbu.store.store import Store


class Inbox:
    """The peer of a connection in memory. ``None`` marks the end."""

    def __init__(self) -> None:
        self.frames: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, frame: bytes) -> None:
        self.frames.put_nowait(frame)

    def hang_up(self) -> None:
        self.frames.put_nowait(None)


class MemoryConnection:
    def __init__(self, host: Host, origin: Origin) -> None:
        self.inbox = Inbox()
        self.session = Session(host, ROUTER, self.inbox, origin)
        self._in_turn = asyncio.Lock()

    async def send(self, message: ClientMessage) -> None:
        # Shielded: a request cancelled between its commit and its telling would leave the table behind its log.
        await asyncio.shield(self.session.host.spawn(self._deliver(encode(message))))

    async def receive(self) -> ServerMessage:
        frame = await self.inbox.frames.get()
        if frame is None:
            self.inbox.hang_up()
            raise ConnectionError
        return decode_reply(frame)

    async def close(self) -> None:
        async with self._in_turn:
            await self.session.end()
        self.inbox.hang_up()

    async def _deliver(self, frame: bytes) -> None:
        async with self._in_turn:
            await self.session.receive(frame)


@asynccontextmanager
async def local_connection(
    data: Path, *, seed: int | None = None, own_bot: OwnBot | None = None
) -> AsyncIterator[Connection]:
    """To the games in a data folder, as its owner."""
    config = HostConfig(seed=seed, own_bot=own_bot, community=False, accounts=False)
    host = Host(await Store.open(database_url(data)), config)
    try:
        yield MemoryConnection(host, Origin(LOCAL, OWNER))
    finally:
        await host.stop()
