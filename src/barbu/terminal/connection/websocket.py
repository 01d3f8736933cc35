"""One WebSocket to a server."""

import asyncio
from contextlib import suppress

import aiohttp
import msgspec

from barbu.protocol.codec import decode_reply, encode
from barbu.protocol.replies import Refused, ServerMessage
from barbu.protocol.requests import ClientMessage
from barbu.terminal.connection.session import UNREADABLE

_CONNECT_SECONDS = 10
_CLOSE_SECONDS = 0.5


class DialError(ConnectionError):
    def __init__(self, cause: str, status: int = 0) -> None:
        """``cause`` names the message ``term-unreachable-CAUSE``."""
        super().__init__(cause)
        self.cause = cause
        self.status = status


class _InsecureRedirectError(aiohttp.ClientError):
    pass


class _Envelope(msgspec.Struct):
    type: str
    re: int | None = None


class Socket:
    def __init__(self, http: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse[bool]) -> None:
        self._http = http
        self._socket = socket

    @classmethod
    async def dial(cls, url: str) -> "Socket":
        hosts: list[str | None] = []

        async def guard(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
            """A redirect must not lead the token anywhere in clear that the player did not name."""
            hosts.append(request.url.host)
            if not request.is_ssl() and (url.startswith("wss:") or hosts[-1] != hosts[0]):
                raise _InsecureRedirectError
            return await send(request)

        http = aiohttp.ClientSession(middlewares=[guard])
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                return cls(http, await http.ws_connect(url))
        except BaseException as error:
            await http.close()
            if isinstance(error, aiohttp.WSServerHandshakeError):
                raise DialError("status", error.status) from error
            if isinstance(error, aiohttp.ClientError | OSError):
                is_insecure = isinstance(error, aiohttp.ClientSSLError | _InsecureRedirectError)
                raise DialError("tls" if is_insecure else "silent") from error
            raise

    async def send(self, message: ClientMessage) -> None:
        await self._socket.send_str(encode(message).decode())

    async def receive(self) -> ServerMessage:
        while (frame := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
            try:
                return decode_reply(frame.data)
            except (msgspec.DecodeError, RecursionError):
                if refusal := _in_place_of(frame.data):
                    return refusal
        raise ConnectionError(frame.type.name)

    async def close(self) -> None:
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._socket.close(), _CLOSE_SECONDS)
        finally:
            await self._http.close()


def _in_place_of(frame: str) -> Refused | None:
    """A later server may send what this client cannot read. That matters only for an answer or an update."""
    with suppress(msgspec.DecodeError, RecursionError):
        envelope = msgspec.json.decode(frame, type=_Envelope)
        if envelope.re is not None or envelope.type == "update":
            return Refused(UNREADABLE, "", re=envelope.re)
    return None
