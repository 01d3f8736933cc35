"""Many tables of players in one process, light enough not to be the bottleneck."""

import asyncio
import itertools
import math
import time
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Self

import aiohttp
import msgspec

LANGUAGES = ("pt", "en", "fr", "es")
_AT_ONCE = 40
_PATIENCE = 120


class Option(msgspec.Struct):
    action: str | None = None
    then: "Prompt | None" = None


class Prompt(msgspec.Struct):
    options: tuple[Option, ...]


class Turn(msgspec.Struct):
    phase: str
    step: int
    seat: int | None = None
    legal: tuple[str, ...] = ()
    prompt: Prompt | None = None

    @property
    def asks_for_a_move(self) -> bool:
        return bool(self.legal or self.prompt)


class Place(msgspec.Struct):
    code: str


class View(msgspec.Struct):
    turn: Turn | None = None
    table: Place | None = None


class Frame(msgspec.Struct):
    type: str
    view: View = msgspec.field(default_factory=View)
    code: str = ""
    re: int | None = None
    seq: int | None = None


decode, encode = msgspec.json.Decoder(Frame).decode, msgspec.json.Encoder().encode


class RefusedError(Exception):
    pass


def household(table: int) -> dict[str, str]:
    """Each table has an address of its own, as a proxy would report it."""
    return {"X-Forwarded-For": f"10.{table >> 16 & 255}.{table >> 8 & 255}.{table & 255}"}


def any_move(turn: Turn, rng: Random) -> dict[str, object]:
    if turn.legal:
        return {"type": "play", "step": turn.step, "card": rng.choice(turn.legal)}
    option = Option(then=turn.prompt)
    while option.then:
        option = rng.choice(option.then.options)
    return {"type": "act", "step": turn.step, "action": option.action}


class Seat:
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Any]", table: "Table") -> None:
        self.socket, self.turn = socket, Turn("", 0)
        self.reader = asyncio.create_task(self._read(table))

    async def send(self, **message: object) -> None:
        await self.socket.send_frame(encode(message), aiohttp.WSMsgType.TEXT)

    async def _read(self, table: "Table") -> None:
        async for message in self.socket:
            frame = decode(message.data)
            self.turn = frame.view.turn or self.turn
            table.heard(frame)
        table.heard(Frame("refused", code="cut off"))


class Table:
    def __init__(self, crowd: "Crowd", number: int) -> None:
        self.seats: list[Seat] = []
        self.code = self._latest = ""
        self.updates = 0
        self.number, self._crowd, self._rng = number, crowd, Random(number)
        self._awaited: tuple[Callable[[], bool], asyncio.Future[float]] | None = None

    @property
    def turn(self) -> Turn:
        return self.seats[0].turn

    @property
    def round(self) -> int:
        return self.turn.step % 10_000 // 100 + 1

    async def open(
        self,
        people: int,
        *,
        bots: int = 0,
        level: str | None = None,
        contracts: int = 8,
        contract_list: str | None = None,
    ) -> None:
        for index in range(people):
            await self._connect(name=f"Player {index + 1}")
        master, *others = self.seats
        options = {"contracts": contracts, "pace": 0, "gap": 0 if bots else None, "public": True}
        await master.send(type="open", options=options, bots=bots, level=level, list=contract_list)
        await self._until(lambda: bool(self.code))
        for seat in others:
            await seat.send(type="join", code=self.code)
            await self._until(lambda seat=seat: seat.turn.step > 0)
        await master.send(type="start")
        await self._all_past(self.turn.step)

    async def resume(self, code: str, tokens: Sequence[str]) -> None:
        for token in tokens:
            await self._connect(token=token)
            await self.seats[-1].send(type="join", code=code)
            await self._until(lambda: self.seats[-1].turn.step > 0)

    async def move(self) -> float:
        """Makes the next move of a person, and returns the seconds until every seat had heard of it."""
        while not (mover := next((seat for seat in self.seats if seat.turn.asks_for_a_move), None)):
            step = self.turn.step
            if self.turn.phase == "finished":
                return 0
            if self.turn.phase == "between":
                for seat in self.seats:
                    await seat.send(type="ready", step=step)
            await self._all_past(step)
        turn, sent = mover.turn, time.perf_counter()
        await mover.send(**any_move(turn, self._rng))
        return await self._all_past(turn.step) - sent

    async def skip(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    async def time_the_lobby(self) -> float:
        self._latest, sent = "", time.perf_counter()
        await self.seats[0].send(type="get-lobby")
        return await self._until(lambda: self._latest == "lobby") - sent

    async def close(self) -> None:
        for seat in self.seats:
            seat.reader.cancel()
        await asyncio.gather(*(seat.socket.close() for seat in self.seats))

    def heard(self, frame: Frame) -> None:
        self._latest = frame.type
        self.updates += frame.type == "update"
        self.code = frame.view.table.code if frame.view.table else self.code
        if self._awaited and not (future := self._awaited[1]).done():
            if frame.type == "refused":
                future.set_exception(RefusedError(frame.code))
            elif self._awaited[0]():
                future.set_result(time.perf_counter())

    async def _connect(self, **who: str) -> None:
        urls = self._crowd.urls
        url = f"{urls[(self.number + len(self.seats)) % len(urls)]}/ws?table={self.number}"
        socket = await self._crowd.http.ws_connect(url, headers=household(self.number), decode_text=False)
        self.seats.append(Seat(socket, self))
        lang = LANGUAGES[(self.number + len(self.seats) * self._crowd.mixed) % len(LANGUAGES)]
        await self.seats[-1].send(type="hello", protocol=1, lang=lang, **who)

    def _all_past(self, step: int) -> Coroutine[Any, Any, float]:
        return self._until(lambda: all(seat.turn.step > step for seat in self.seats))

    async def _until(self, holds: Callable[[], bool]) -> float:
        if holds():
            return time.perf_counter()
        self._awaited = (holds, asyncio.get_running_loop().create_future())
        async with asyncio.timeout(_PATIENCE):
            return await self._awaited[1]


class Crowd:
    def __init__(self, *urls: str, mixed: bool = False) -> None:
        """A table's people go to each URL in turn. With ``mixed``, they all speak different languages."""
        self.urls, self.mixed = urls, mixed
        self.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self.tables: list[Table] = []
        self._numbers = itertools.count()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.close()

    def new_table(self) -> Table:
        return Table(self, next(self._numbers))

    async def grow_to(self, count: int, *, people: int = 4, spread: int = 53) -> None:
        """Each new table is played up to ``spread`` moves in, so that their rounds do not all end together."""

        async def start(table: Table) -> None:
            await table.open(people)
            await table.skip(len(self.tables) % spread)
            self.tables.append(table)

        await in_turns(start(self.new_table()) for _ in range(count - len(self.tables)))

    async def resume(self, tokens: Mapping[str, Sequence[str]]) -> None:
        added = [self.new_table() for _ in tokens]
        await in_turns(table.resume(*stored) for table, stored in zip(added, tokens.items(), strict=True))
        self.tables += added

    async def play(self, seconds: float, *, every: float = 2) -> list[float]:
        """Each table moves on a fixed schedule. A move that goes out late counts its lateness, so stalls all show."""
        start, latencies = time.perf_counter() + 0.2, []

        async def keep_moving(table: Table, offset: float) -> None:
            for count in range(math.ceil(seconds / every)):
                due = start + offset + count * every
                behind = max(time.perf_counter() - due, 0)
                await asyncio.sleep(due - time.perf_counter())
                if took := await table.move():
                    latencies.append(behind + took)

        rng = Random(0)
        await asyncio.gather(*(keep_moving(table, rng.uniform(0, every)) for table in self.tables))
        return sorted(latencies)


async def in_turns(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(_AT_ONCE)))
