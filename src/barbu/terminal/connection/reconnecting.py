"""A connection that notices a dead line, dials again, and goes back to its table."""

import asyncio
import random
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from msgspec import UNSET, structs

from barbu.protocol.commands import Act, Choose, Play, Ready
from barbu.protocol.connection import Connection
from barbu.protocol.replies import Done, Left, Refused, ServerMessage, SignedIn, SignedOut, Update, Welcome
from barbu.protocol.requests import MOST_TOKENS, ClientMessage, Hello, Join, Ping, Prefer
from barbu.terminal.connection.session import OFFLINE, UNREADABLE, RefusalError
from barbu.terminal.io.console import Console

MoveRequest = Choose | Play | Act | Ready

# Refusals that trying again cannot mend.
_NOT_WELCOME = ("banned-from-server", "protocol-version", "signed-out", UNREADABLE)
_NOT_AT_TABLE = (
    "no-such-table",
    "table-closed",
    "banned-from-table",
    "removed-from-table",
    "table-solo",
    "too-many-spectators",
    "members-only",
)


class _OtherDatabaseError(ConnectionError):
    """The server knows neither this player nor their table. Both return with the right database."""


def with_tokens(hello: Hello, tokens: Sequence[str]) -> Hello:
    """The server takes the first that it knows."""
    return structs.replace(hello, token=next(iter(tokens), None), other_tokens=tuple(tokens[1 : MOST_TOKENS + 1]))


class Reconnecting:
    """Only moves are ever sent again: they name their step, so none can be played twice."""

    quiet_seconds = 3.0
    """Before a ping."""
    idle_spells = 5
    """So many quiet spells pass before one away from a table, where nothing is urgent and thousands may be waiting."""
    answer_seconds = 4.0
    """After a ping, before the line counts as dead."""
    first_retry_seconds = 0.25
    last_retry_seconds = 4.0

    def __init__(self, line: Connection, dial: Callable[[], Awaitable[Connection]], console: Console) -> None:
        self._line = line
        self._dial = dial
        self._console = console
        self._is_up = True
        self._hello: Hello | None = None
        self._tokens: list[str] = []
        self._player = ""
        self._told_of_database = False
        self._expects_hang_up = False
        self._retry_seconds = self.first_retry_seconds
        self._dialled_at: float | None = None
        self._join: Join | None = None
        self._step: int | None = None
        self._unanswered: dict[int | None, ClientMessage] = {}
        self._inbox: deque[ServerMessage] = deque()

    async def send(self, message: ClientMessage) -> None:
        if not self._is_up and not isinstance(message, MoveRequest):
            raise RefusalError(self._console.voice("term-not-sent"), OFFLINE)
        self._unanswered[message.id] = message
        if self._is_up:
            # If sending fails, receiving fails too, and that starts the reconnection.
            with suppress(ConnectionError):
                await self._line.send(message)
        else:
            self._console.tell("term-move-waits")

    async def receive(self) -> ServerMessage:
        while not self._inbox:
            if not self._is_up:
                await self._redial()
                continue
            try:
                self._note(await self._receive_or_ping())
            except ConnectionError:
                self._is_up = False
                if not self._expects_hang_up:
                    self._console.tell("term-connection-lost")
                await self._line.close()
        return self._inbox.popleft()

    async def close(self) -> None:
        await self._line.close()

    async def _read(self) -> ServerMessage:
        message = await self._line.receive()
        if isinstance(message, Refused) and message.code == UNREADABLE:
            message.text = self._console.voice("term-too-old")
        return message

    async def _receive_or_ping(self) -> ServerMessage:
        receiving = asyncio.ensure_future(self._read())
        try:
            for _ in range(self.idle_spells):
                await asyncio.wait([receiving], timeout=self.quiet_seconds)
                if receiving.done() or self._join or self._unanswered:
                    break
            if not receiving.done():
                await self._line.send(Ping())
                if not (await asyncio.wait([receiving], timeout=self.answer_seconds))[0]:
                    raise ConnectionError("no answer to a ping")
            return receiving.result()
        finally:
            receiving.cancel()
            await asyncio.gather(receiving, return_exceptions=True)

    def _note(self, message: ServerMessage) -> None:
        """Remembers what it would take to come back, and passes the message on."""
        request = None if message.re is None else self._unanswered.pop(message.re, None)
        if isinstance(message, Welcome):
            self._player = message.player
        if isinstance(request, Hello):
            given = message.token if isinstance(message, Welcome) else None
            tokens = (given, request.token, *request.other_tokens, *self._tokens)
            self._tokens = list(dict.fromkeys(filter(None, tokens)))
            if isinstance(message, Welcome):
                # A code or a key may work only once, and a name would undo a renaming.
                bare = structs.replace(request, id=None, name=None, personal_code=None, owner_key=None, merge=False)
                self._hello = with_tokens(bare, self._tokens)
        elif isinstance(message, SignedIn) and self._hello:
            # The server now hangs up, and the way back is the usual one.
            self._tokens, self._expects_hang_up = [message.token, *self._tokens], True
            self._hello = with_tokens(self._hello, self._tokens)
        elif isinstance(message, SignedOut):
            self._expects_hang_up = True
        elif isinstance(request, Prefer) and self._hello and not isinstance(message, Refused):
            hello = self._hello
            self._hello = structs.replace(
                hello, lang=request.lang or hello.lang, wording=request.wording or hello.wording
            )
        if isinstance(message, Left):
            self._join = None
        elif isinstance(message, Update):
            view, join = message.view, self._join or Join("")
            code = join.code if view.table is UNSET else view.table.code
            self._join = Join(code, join.watch if view.you is UNSET else view.you.seat is None, message.seq)
            self._step = self._step if view.turn is UNSET else view.turn.step
        self._inbox.append(message)

    async def _redial(self) -> None:
        """Returns when the line is up again, or when there is a refusal to pass on meanwhile."""
        if self._refuse_all_but_moves():
            return
        now = asyncio.get_running_loop().time
        # The time spent waiting in a busy server's queue counts towards the pause.
        waited = 0 if self._dialled_at is None else now() - self._dialled_at
        await asyncio.sleep(self._retry_seconds * random.uniform(0.5, 1) - waited)
        self._dialled_at = now()
        self._retry_seconds = min(2 * self._retry_seconds, self.last_retry_seconds)
        try:
            self._line = await self._dial()
            news = await self._come_back()
        except (ConnectionError, TimeoutError) as error:
            await self._line.close()
            if isinstance(error, _OtherDatabaseError) and not self._told_of_database:
                self._told_of_database = True
                self._console.tell("term-other-database")
            return
        self._told_of_database = False
        if not self._expects_hang_up:
            self._console.tell("term-connection-back")
        self._expects_hang_up = False
        for message in news:
            self._note(message)
        self._is_up, self._retry_seconds, self._dialled_at = True, self.first_retry_seconds, None
        for number, move in list(self._unanswered.items()):
            if isinstance(move, MoveRequest) and move.step == self._step and self._join:
                await self.send(move)
            elif isinstance(move, MoveRequest):
                # The move was either played or is now stale, and the recap tells the player which.
                self._note(Done(re=number))

    def _refuse_all_but_moves(self) -> bool:
        others = [number for number, request in self._unanswered.items() if not isinstance(request, MoveRequest)]
        for number in others:
            self._note(Refused(code=OFFLINE, text=self._console.voice("term-offline"), re=number))
        return bool(others)

    async def _come_back(self) -> list[ServerMessage]:
        news: list[ServerMessage] = []
        requests: list[ClientMessage] = [request for request in (self._hello, self._join) if request]
        async with asyncio.timeout(self.quiet_seconds + self.answer_seconds):
            for request in requests:
                await self._line.send(request)
                answer = await self._read()
                if isinstance(answer, Refused):
                    as_another = any(isinstance(each, Welcome) and each.player != self._player for each in news)
                    if answer.code == "unknown-token" or (answer.code == "no-such-table" and as_another):
                        raise _OtherDatabaseError
                    if answer.code in _NOT_WELCOME:
                        raise RefusalError(answer.text, answer.code)
                    if answer.code not in _NOT_AT_TABLE:
                        raise ConnectionError(answer.code)
                    answer = Left(reason="closed", text=answer.text)
                news.append(answer)
        return news
