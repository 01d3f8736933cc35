"""Players who go on whatever happens, and note all that they are told."""

import asyncio
import socket
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import aiohttp
from msgspec import UNSET

from barbu.protocol.commands import Choose, Play, Ready, Rematch, Start
from barbu.protocol.options import OptionChanges
from barbu.protocol.replies import Update
from barbu.protocol.requests import VERSION, Hello, Join, Open
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import RefusalError, Session
from barbu.terminal.connection.websocket import Socket


@dataclass
class Testimony:
    """What one table's players were told."""

    acknowledged: list[tuple[int, int, str]] = field(default_factory=list)
    """The step, seat and card or contract of each move whose sender got an answer."""
    seen: set[tuple[int, int, tuple[str, ...]]] = field(default_factory=set)
    """The state number, step and trick of each update."""
    records: list[dict] = field(default_factory=list)


class Unheard:
    """A console that nobody reads."""

    def tell(self, key):
        pass

    def voice(self, key):
        return key


class Player:
    def __init__(self, nginx, number, testimony, think):
        self.think, self.last_game = think, False
        self.view, self.moved_on_at, self.longest_wait, self.went_back = None, time.monotonic(), 0.0, 0
        self._nginx, self._testimony, self._rng = nginx, testimony, Random(number)
        # An address each, as the limits on one address expect.
        self._address, self._news = f"127.1.{number // 250}.{number % 250 + 1}", asyncio.Event()

    async def arrive(self, tasks, request):
        self._line = Reconnecting(await self._dial(), self._dial, Unheard())
        self.session = Session(self._line)
        self.session.listener = self._hear
        self._listening = tasks.create_task(self.session.listen())
        await self.session.request(Hello(VERSION, name=self._address))
        await self.session.request(request)

    async def leave(self):
        self._listening.cancel()
        await asyncio.gather(self._listening, return_exceptions=True)
        await self._line.close()

    def cut(self):
        """Ends the connection without a word to either end."""
        with suppress(OSError):
            if tcp := self._socket.get_extra_info("socket"):
                # uvloop lends out a socket that cannot be shut down, but a copy of it can.
                with tcp.dup() as copy:
                    copy.shutdown(socket.SHUT_RDWR)

    async def play(self):
        """Until a game ends after ``last_game`` has been set."""
        while not (self.last_game and self.view.turn.phase == "finished"):
            self._news.clear()
            if self._next_request() is None:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), 1)
                continue
            await asyncio.sleep(self.think * self._rng.uniform(0.5, 1.5))
            try:
                if request := self._next_request():
                    self._note_answer(request, await self.session.request(request))
            except RefusalError:
                await asyncio.sleep(0.5)

    def _next_request(self):
        turn, you = self.view.turn, self.view.you
        if turn.legal:
            return Play(turn.step, self._rng.choice(turn.legal))
        if turn.choices:
            choice = self._rng.choice(turn.choices)
            return Choose(turn.step, choice.contract, self._rng.choice("CDHS") if choice.needs_trump else None)
        if turn.phase == "between" and you.seat not in turn.ready:
            return Ready(turn.step)
        if you.master and turn.phase == "setup":
            return Start()
        return Rematch() if you.master and turn.phase == "finished" and not self.last_game else None

    def _note_answer(self, request, answer):
        if isinstance(answer, Update) and isinstance(request, Play | Choose):
            move = request.card if isinstance(request, Play) else request.contract
            self._testimony.acknowledged.append((request.step, self.view.you.seat, move))

    def _hear(self, message):
        assert isinstance(message, Update), message
        if self.view and message.seq > self.view.seq:
            now = time.monotonic()
            self.longest_wait, self.moved_on_at = max(self.longest_wait, now - self.moved_on_at), now
        self.went_back += bool(self.view and message.seq < self.view.seq)
        self.view = self.view or Mirror.of(message)
        self.view.apply(message)
        if (turn := message.view.turn) is not UNSET:
            self._testimony.seen.add((message.seq, turn.step, tuple(play.card for play in turn.trick)))
        self._news.set()

    async def _dial(self):
        http = self._nginx.visitor(self._address)
        try:
            async with asyncio.timeout(10):
                self._socket = await http.ws_connect(f"{self._nginx.url}/ws")
        except BaseException as error:
            await http.close()
            raise ConnectionError if isinstance(error, aiohttp.ClientError | OSError) else error from None
        return Socket(http, self._socket)


class Table:
    """Of three, four or five seats; every other table has a bot."""

    def __init__(self, nginx, number, think):
        self.testimony, self._bots = Testimony(), number % 2
        people = 3 + number % 3 - self._bots
        self.players = [Player(nginx, 5 * number + index, self.testimony, think) for index in range(people)]

    async def fill(self, tasks):
        master, *others = self.players
        await master.arrive(tasks, Open(OptionChanges(contracts=3), bots=self._bots))
        self.code = master.view.table.code
        for player in others:
            await player.arrive(tasks, Join(self.code))
