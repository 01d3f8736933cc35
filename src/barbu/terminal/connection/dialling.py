"""The first connection to a server."""

from functools import partial

from barbu.links import Address
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import RefusalError
from barbu.terminal.connection.websocket import DialError, Socket
from barbu.terminal.io.console import Console


async def connect(address: Address, console: Console) -> Reconnecting:
    """Raises ``RefusalError`` if the server cannot be reached."""
    dial = partial(Socket.dial, address.socket)
    try:
        return Reconnecting(await dial(), dial, console)
    except DialError as error:
        cause = console.voice(f"term-unreachable-{error.cause}", server=address.server, status=error.status)
        raise RefusalError(cause) from None
