"""WebSockets: each becomes a session of the host."""

import asyncio
import secrets
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from barbu.host.host import Host
from barbu.host.limits import LimitError
from barbu.host.services import ROUTER
from barbu.host.sessions.identity import Origin
from barbu.host.sessions.session import Session
from barbu.narration.errors import explain
from barbu.narration.voice import Voice, language_of
from barbu.protocol.codec import LARGEST_WITH_RULES, encode
from barbu.protocol.replies import Refused
from barbu.server.cluster.relay import PLAYER_HEADER, SECRET_HEADER, Relays
from barbu.server.http.guards import Guards
from barbu.server.http.peer import Outbox, SocketPeer

HEARTBEAT_SECONDS = 20
HELLO_SECONDS = 30
# A request somewhat over the limit is refused in words; one far over it ends the connection unread.
LARGEST_FRAME = 2 * LARGEST_WITH_RULES
# A client's closing frame can start one more heartbeat, which must find the socket whole.
_LINGERING_SECONDS = 2 * HEARTBEAT_SECONDS
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


class Sockets:
    def __init__(self, host: Host, guards: Guards, relays: Relays) -> None:
        self.sessions: dict[SocketPeer, Session] = {}
        self._outbox = Outbox()
        self._host, self._guards, self._relays = host, guards, relays

    async def client(self, request: web.Request) -> web.StreamResponse:
        if not self._guards.origin_is_ours(request):
            raise web.HTTPForbidden(text="This socket is for this server's own page.\n")
        origin, quota = self._guards.origin_of(request), self._host.meters.by_address
        socket = await self._accept(request)
        try:
            quota.take(origin.address)
        except LimitError as error:
            voice = Voice.of(language_of(request.headers.get("Accept-Language")) or "en")
            await socket.send_frame(encode(Refused(error.code, explain(voice, error))), WSMsgType.TEXT)
            await socket.close(code=WSCloseCode.TRY_AGAIN_LATER)
            return socket
        try:
            await self._converse(request, socket, origin)
        finally:
            quota.give_back(origin.address)
        return socket

    async def node(self, request: web.Request) -> web.StreamResponse:
        """A client whom another node passes on. Nodes learn each other's secrets from the database."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not secrets.compare_digest(given, self._host.store.node.secret.encode()):
            raise web.HTTPNotFound
        socket = await self._accept(request)
        await self._converse(request, socket, Origin("node", request.headers[PLAYER_HEADER], relayed=True))
        return socket

    def hang_up(self) -> None:
        for peer in self.sessions:
            peer.hang_up()

    async def _accept(self, request: web.Request) -> web.WebSocketResponse:
        if self._host.stopping:
            raise web.HTTPServiceUnavailable
        # Compression would cost seven times the memory of each socket.
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=LARGEST_FRAME, timeout=1, decode_text=False
        )
        request.task.add_done_callback(partial(_empty_later, socket))
        try:
            await socket.prepare(request)
        except ConnectionError:
            # The client closed the connection while it waited, which is not worth logging.
            raise web.HTTPServiceUnavailable from None
        return socket

    async def _converse(self, request: web.Request, socket: web.WebSocketResponse, origin: Origin) -> None:
        if request.transport is None:
            return
        peer = SocketPeer(socket, request.transport, self._outbox)
        session = self.sessions[peer] = Session(self._host, ROUTER, peer, origin, self._relays.open)
        greeting = self._host.clock.call_later(HELLO_SECONDS, lambda: None if session.client else peer.hang_up())
        try:
            # In a task of its own, or every move would wake aiohttp's whole stack of handlers twice.
            await asyncio.create_task(_read(socket, session))
        finally:
            greeting.cancel()
            del self.sessions[peer]
            await session.end()


def _empty_later(socket: web.WebSocketResponse, _: object) -> None:
    """aiohttp leaves a finished socket in cycles, by its heartbeat and its last error, which no scan would come for."""
    asyncio.get_running_loop().call_later(_LINGERING_SECONDS, vars(socket).clear)


async def _read(socket: web.WebSocketResponse, session: Session) -> None:
    async for message in socket:
        if message.type in _DATA:
            await session.receive(message.data)
