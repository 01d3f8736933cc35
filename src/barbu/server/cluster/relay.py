"""Passes a client on to the node that owns their table, so that a load balancer needs no sticky routing."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from typing import TypeAlias

import aiohttp

from barbu.host.client import Client
from barbu.protocol.codec import encode
from barbu.protocol.requests import VERSION, Hello
from barbu.store.ownership import LEASE_SECONDS, Owner
from barbu.table.context import TableError

NODE_PATH = "/internal/ws"
SECRET_HEADER = "Barbu-Node-Secret"
PLAYER_HEADER = "Barbu-Player"

# Long enough for a dead owner's lease to run out, and short of when a client gives up on a silent line.
_PATIENCE_SECONDS = LEASE_SECONDS + 1.5
_REDIAL_SECONDS = 2
_WELCOME = b'{"type":"welcome"'

logger = logging.getLogger(__name__)

Socket: TypeAlias = "aiohttp.ClientWebSocketResponse[bool]"


class NodeRelay:
    def __init__(self, socket: Socket, client: Client) -> None:
        self._socket, self._client = socket, client
        self._wanted = True
        self.pump = asyncio.create_task(self._pump())

    async def send(self, frame: bytes) -> None:
        with suppress(ConnectionError):
            await self._socket.send_frame(frame, aiohttp.WSMsgType.TEXT)

    async def close(self) -> None:
        self._wanted = False
        self.pump.cancel()

    async def _pump(self) -> None:
        try:
            async for message in self._socket:
                # The owner's welcome is dropped, since this node has already sent its own.
                if message.type is aiohttp.WSMsgType.TEXT and not message.data.startswith(_WELCOME):
                    self._client.peer.send(message.data)
        finally:
            if self._wanted:
                self._client.peer.hang_up()
            await self._socket.close()


class Relays:
    def __init__(self) -> None:
        self.live: dict[asyncio.Task[None], str] = {}
        """The node that each relay's pump reads from."""
        self.dialling: dict[asyncio.Task[Socket], str] = {}
        """The node that each attempt is trying to reach."""
        self._http: aiohttp.ClientSession | None = None

    async def open(self, owner: Owner, client: Client) -> NodeRelay | None:
        """An owner that does not answer is waited out: ``None`` once it is gone, and its tables are free."""
        attempt = asyncio.create_task(self._dial(owner, client))
        self.dialling[attempt] = owner.node
        try:
            await asyncio.wait([attempt], timeout=_PATIENCE_SECONDS)
        finally:
            del self.dialling[attempt]
            overdue = attempt.cancel()
        if overdue:
            logger.warning("Node %s is alive but does not answer at %s; see --node-url", owner.node, owner.address)
            raise TableError("table-moving")
        if attempt.cancelled():
            return None
        relay = NodeRelay(attempt.result(), client)
        self.live[relay.pump] = owner.node
        relay.pump.add_done_callback(self.live.pop)
        return relay

    def cut_all_but(self, living: Collection[str]) -> None:
        """A frozen node keeps its sockets open, so only its lease shows that it is gone."""
        for task, node in [*self.live.items(), *self.dialling.items()]:
            if node not in living and not task.cancelling():
                task.cancel()

    async def is_ready(self, address: str) -> bool:
        with suppress(aiohttp.ClientError, OSError):
            async with asyncio.timeout(1), self._session().get(f"{address}/readyz") as response:
                return response.ok
        return False

    def _session(self) -> aiohttp.ClientSession:
        self._http = self._http or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self._http

    async def _dial(self, owner: Owner, client: Client) -> Socket:
        hello = Hello(VERSION, lang=client.voice.lang, wording="short" if client.voice.short else "full")
        while True:
            with suppress(aiohttp.ClientError, OSError):
                if await _is_welcome(socket := await self._connect(owner, client), hello):
                    return socket
            await asyncio.sleep(_REDIAL_SECONDS)

    async def _connect(self, owner: Owner, client: Client) -> Socket:
        return await self._session().ws_connect(
            f"{owner.address}{NODE_PATH}",
            headers={SECRET_HEADER: owner.secret, PLAYER_HEADER: client.player},
            timeout=aiohttp.ClientWSTimeout(ws_close=1),
            decode_text=False,
        )

    async def close(self) -> None:
        self.cut_all_but(())
        await asyncio.gather(*self.live, return_exceptions=True)
        if self._http:
            await self._http.close()


async def _is_welcome(socket: Socket, hello: Hello) -> bool:
    """Closes the socket otherwise."""
    welcome = False
    try:
        await socket.send_frame(encode(hello), aiohttp.WSMsgType.TEXT)
        answer = await socket.receive()
        welcome = answer.type is aiohttp.WSMsgType.TEXT and answer.data.startswith(_WELCOME)
    finally:
        if not welcome:
            await socket.close()
    return welcome
