"""Passes a client on to the node that owns their table, so that a load balancer needs no sticky routing."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

import aiohttp

from barbu.host.client import Client
from barbu.protocol.codec import encode
from barbu.protocol.requests import VERSION, Hello
from barbu.store.ownership import Owner
from barbu.table.context import TableError

NODE_PATH = "/internal/ws"
SECRET_HEADER = "Barbu-Node-Secret"
PLAYER_HEADER = "Barbu-Player"

_CONNECT_SECONDS = 1.5
_WELCOME = b'{"type":"welcome"'


class NodeRelay:
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[bool]", client: Client, node: str) -> None:
        self.node = node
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
                # This node has welcomed the client itself.
                if message.type is aiohttp.WSMsgType.TEXT and not message.data.startswith(_WELCOME):
                    await self._client.peer.send(message.data)
        finally:
            if self._wanted:
                self._client.peer.hang_up()
            await self._socket.close()


class Relays:
    def __init__(self) -> None:
        self.live: set[NodeRelay] = set()
        self._http: aiohttp.ClientSession | None = None

    async def open(self, owner: Owner, client: Client) -> NodeRelay:
        self._http = self._http or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        voice = client.voice
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                socket = await self._http.ws_connect(
                    f"{owner.address}{NODE_PATH}",
                    headers={SECRET_HEADER: owner.secret, PLAYER_HEADER: client.player},
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                    decode_text=False,
                )
        except (aiohttp.ClientError, OSError):
            # It has died or frozen, and its lease will soon run out.
            raise TableError("table-moving") from None
        relay = NodeRelay(socket, client, owner.node)
        self.live.add(relay)
        relay.pump.add_done_callback(lambda _: self.live.discard(relay))
        await relay.send(encode(Hello(VERSION, lang=voice.lang, wording="short" if voice.short else "full")))
        return relay

    def cut_all_but(self, living: Collection[str]) -> None:
        """A frozen node keeps its sockets open, so only its lease shows that it is gone."""
        for relay in self.live:
            if relay.node not in living and not relay.pump.cancelling():
                relay.pump.cancel()

    async def close(self) -> None:
        self.cut_all_but(())
        await asyncio.gather(*(relay.pump for relay in self.live), return_exceptions=True)
        if self._http:
            await self._http.close()
