"""Requests and their answers over a connection, with the table's news handed to a listener as it comes."""

import asyncio
from collections.abc import Callable, MutableSequence, Sequence
from contextlib import suppress
from itertools import count
from typing import NoReturn, TypeVar

from msgspec import structs

from barbu.protocol.connection import Connection
from barbu.protocol.pages import Button
from barbu.protocol.replies import Left, News, Progress, Refused, ServerMessage, SignedIn, SignedOut, Update, Welcome
from barbu.protocol.requests import ClientMessage, Join

Answer = TypeVar("Answer", bound=ServerMessage)
Listener = Callable[[Update | Left | Refused], None]

OFFLINE = "offline"
"""The code with which this client refuses a request itself, for want of a connection."""
UNREADABLE = "unreadable"
"""The code of a refusal that stands for a message which this client could not read."""


class RefusalError(Exception):
    """Something cannot be done, and ``text`` says why in the player's language."""

    def __init__(self, text: str, code: str = "", choices: Sequence[Button] = ()) -> None:
        super().__init__(text)
        self.text = text
        self.code = code
        self.choices = choices


class Session:
    welcome: Welcome
    """Set once the host has answered ``Hello``."""

    def __init__(self, connection: Connection) -> None:
        self.listener: Listener = lambda _: None
        self.on_progress: Callable[[Progress], None] = lambda _: None
        self.on_community: Callable[[News | SignedIn | Welcome], None] = lambda _: None
        self.is_signed_out = False
        self.invitation: Join | None = None
        """The latest."""
        self.history: MutableSequence[str] = []
        """Where news is kept for reading back."""
        self.welcomed = asyncio.Event()
        """Clear between signing in and coming back as the account."""
        self._connection = connection
        self._ids = count(1)
        self._aside: set[asyncio.Task[None]] = set()
        self._waiting: dict[int, asyncio.Future[ServerMessage]] = {}
        self._next_listeners: dict[int | None, Listener] = {}

    async def request(self, message: ClientMessage, *, listener: Listener | None = None) -> ServerMessage:
        """Returns once the listener has heard the answer. Raises ``RefusalError``.

        A new ``listener`` takes over with that answer: until then, news is still of the former table.
        """
        number = next(self._ids)
        if listener:
            self._next_listeners[number] = listener
        self._waiting[number] = asyncio.get_running_loop().create_future()
        try:
            await self._connection.send(structs.replace(message, id=number))
            answer = await self._waiting[number]
        finally:
            del self._waiting[number]
            self._next_listeners.pop(number, None)
        if isinstance(answer, Refused):
            raise RefusalError(answer.text, answer.code, answer.choices)
        return answer

    def request_aside(self, message: ClientMessage) -> None:
        """For what nobody waits for, and whose failure loses nothing."""

        async def quietly() -> None:
            with suppress(RefusalError, ConnectionError):
                await self.request(message)

        self._aside.add(task := asyncio.create_task(quietly()))
        task.add_done_callback(self._aside.discard)

    async def fetch(self, message: ClientMessage, kind: type[Answer]) -> Answer:
        answer = await self.request(message)
        if not isinstance(answer, kind):
            raise ConnectionError(f"expected {kind.__name__}, got {type(answer).__name__}")
        return answer

    async def listen(self) -> NoReturn:
        """Must be running for any request to be answered."""
        while True:
            message = await self._connection.receive()
            waiting = self._waiting.get(message.re or 0)
            if (listener := self._next_listeners.pop(message.re, None)) and not isinstance(message, Refused):
                self.listener = listener
            if isinstance(message, Welcome):
                self.welcome = message
                self.welcomed.set()
                self.on_community(message)
            elif isinstance(message, SignedOut):
                self.is_signed_out = True
            elif isinstance(message, SignedIn):
                self.welcomed.clear()
                self.on_community(message)
            elif isinstance(message, News):
                self.on_community(message)
            elif isinstance(message, Progress):
                self.on_progress(message)
            elif isinstance(message, Update | Left) or (isinstance(message, Refused) and message.re is None):
                self.listener(message)
            if waiting and not waiting.done():
                waiting.set_result(message)
