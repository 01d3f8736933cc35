"""A client's end of a connection, whether the host is in this process or across a network."""

from typing import Protocol

from barbu.protocol.replies import ServerMessage
from barbu.protocol.requests import ClientMessage


class Connection(Protocol):
    async def send(self, message: ClientMessage) -> None: ...

    async def receive(self) -> ServerMessage:
        """Raises ``ConnectionError`` once the connection has ended."""

    async def close(self) -> None: ...
