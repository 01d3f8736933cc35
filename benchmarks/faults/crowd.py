"""Players who go on whatever happens, and note all that they are told."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from msgspec import UNSET

from barbu.protocol.commands import Choose, Play, Ready, Rematch, Start
from barbu.protocol.options import OptionChanges
from barbu.protocol.replies import GameRecord, Update
from barbu.protocol.requests import VERSION, GetRecord, Hello, Join, Open
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.reconnecting import Reconnecting
from barbu.terminal.connection.session import RefusalError, Session
from benchmarks.load.archive import SHORT_GAME


def now():
    return asyncio.get_running_loop().time()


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
    def __init__(self, dial, number, testimony, think):
        """``dial`` is given the player's number, and returns a connection."""
        self.number, self.think, self.last_game = number, think, False
        self.view, self.moved_on_at, self.longest_wait, self.went_back = None, now(), 0.0, 0
        self._dial_as, self._testimony, self._rng, self._news = dial, testimony, Random(number), asyncio.Event()

    async def arrive(self, tasks, request):
        self._line = Reconnecting(await self._dial(), self._dial, Unheard())
        self.session = Session(self._line)
        self.session.listener = self._hear
        self._listening = tasks.create_task(self.session.listen())
        await self.session.request(Hello(VERSION, name=f"Player {self.number}"))
        await self.session.request(request)

    async def leave(self):
        self._listening.cancel()
        await asyncio.gather(self._listening, return_exceptions=True)
        await self._line.close()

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
            self.longest_wait, self.moved_on_at = max(self.longest_wait, now() - self.moved_on_at), now()
        self.went_back += bool(self.view and message.seq < self.view.seq)
        self.view = self.view or Mirror.of(message)
        self.view.apply(message)
        if (turn := message.view.turn) is not UNSET:
            self._testimony.seen.add((message.seq, turn.step, tuple(play.card for play in turn.trick)))
        self._news.set()

    async def _dial(self):
        self.connection = await self._dial_as(self.number)
        return self.connection


class Table:
    """Of three, four or five seats. Every other table has a bot, and some play short games, to store many results."""

    def __init__(self, dial, number, think):
        self.testimony, self._bots, self._list = Testimony(), number % 2, None if number % 4 == 1 else SHORT_GAME
        people = 3 + number % 3 - self._bots
        self.players = [Player(dial, 5 * number + index, self.testimony, think) for index in range(people)]

    async def fill(self, tasks):
        master, *others = self.players
        await master.arrive(tasks, Open(OptionChanges(contracts=3), self._list, bots=self._bots))
        self.code = master.view.table.code
        for player in others:
            await player.arrive(tasks, Join(self.code))

    async def fetch_records(self):
        master = self.players[0]
        for game in range(1, master.view.table.game + 1):
            self.testimony.records.append((await master.session.fetch(GetRecord(self.code, game), GameRecord)).record)


async def all_move_on(players, patience=60):
    """Twice, since the first news after a fault may only be what was missed."""
    async with asyncio.timeout(patience):
        for _ in range(2):
            since = now()
            while any(player.moved_on_at <= since for player in players):  # noqa: ASYNC110
                await asyncio.sleep(0.05)


async def finish(tables, games):
    """Lets every game end, however long that takes as long as play goes on."""
    players = [player for table in tables for player in table.players]
    for player in players:
        player.think, player.last_game = 0, True
    while (await asyncio.wait(games, timeout=30))[1]:
        assert any(player.moved_on_at > now() - 30 for player in players), "Play has stopped"
    for table in tables:
        await table.fetch_records()
    await asyncio.gather(*(player.leave() for player in players))
