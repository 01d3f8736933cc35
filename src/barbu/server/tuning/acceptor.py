"""Accepts connections, and lets players in no faster than they can be answered.

After a restart everybody comes back at once. Were they all let in, each would wait behind all the others, give up,
and dial again, and the node would never catch up. They wait here as bare sockets, which cost almost nothing.

On Windows, asyncio's own server also stops listening for good after one connection is reset while it is accepted
(https://github.com/python/cpython/issues/93821). This one goes on.
"""

import asyncio
import logging
import socket
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from barbu.server.logs import is_reset

_AT_ONCE = 200
_SECONDS_EACH = 0.0002
_GLANCE_SECONDS = 0.01
# Clients give up after three seconds.
_PATIENCE_SECONDS = 2.5
_PLAYERS_REQUEST = b"GET /ws"

logger = logging.getLogger(__name__)


class Acceptor:
    def __init__(
        self,
        listener: socket.socket,
        handler: Callable[[], asyncio.Protocol],
        has_room: Callable[[], bool],
        *,
        patience: float = _PATIENCE_SECONDS,
    ) -> None:
        self._listener, self._handler, self._has_room, self._patience = listener, handler, has_room, patience
        self._loop = asyncio.get_running_loop()
        self._line: deque[tuple[float, socket.socket]] = deque()
        self._entering: set[asyncio.Task[None]] = set()
        listener.setblocking(False)
        if sys.platform == "linux":
            # A connection then comes with its first bytes, which say whether it is a player's.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 1)

    async def keep(self) -> None:
        """Runs until it is cancelled."""
        try:
            while True:
                await self._take_arrivals()
                while self._line and self._loop.time() - self._line[0][0] > self._patience:
                    self._line.popleft()[1].close()
                count = min(len(self._line), _AT_ONCE) if self._line and self._has_room() else 0
                # Newest first, since in a long queue the oldest clients would time out just as their turn came.
                for _ in range(count):
                    self._admit(self._line.pop()[1])
                await asyncio.sleep(max(count * _SECONDS_EACH, _GLANCE_SECONDS if self._line else 0))
        finally:
            for _, waiting in self._line:
                waiting.close()

    async def _take_arrivals(self) -> None:
        """All of them. uvloop's own server takes one in each turn of the loop, which is too few for a busy node."""
        try:
            if not self._line:
                self._sort((await self._loop.sock_accept(self._listener))[0])
            for _ in range(socket.SOMAXCONN):
                self._sort(self._listener.accept()[0])
        except BlockingIOError:
            pass
        except OSError as error:
            if not is_reset(error):
                logger.warning("A connection could not be accepted: %s", error.strerror)
                await asyncio.sleep(10 * _GLANCE_SECONDS)

    def _sort(self, arrival: socket.socket) -> None:
        """Health checks, pages and other nodes do not wait, once they have said what they are."""
        arrival.setblocking(False)
        start = b""
        with suppress(OSError):
            start = arrival.recv(len(_PLAYERS_REQUEST), socket.MSG_PEEK)
        if _PLAYERS_REQUEST.startswith(start):
            self._line.append((self._loop.time(), arrival))
        else:
            self._admit(arrival)

    def _admit(self, arrival: socket.socket) -> None:
        task = self._loop.create_task(self._hand_over(arrival))
        self._entering.add(task)
        task.add_done_callback(self._entering.discard)

    async def _hand_over(self, arrival: socket.socket) -> None:
        try:
            await self._loop.connect_accepted_socket(self._handler, arrival)
        except OSError:
            arrival.close()
