"""People who play on through the loss of their node. They wait, give up and dial again as the real clients do."""

import asyncio
import itertools
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random

import picows

from barbu.terminal.connection.reconnecting import Reconnecting as RealClient
from benchmarks.load.crowd import LANGUAGES, Frame, Turn, any_move, decode, encode, household, in_turns

_THINKING_SECONDS = 2
_CALM_SECONDS = 6
_PATIENCE = 120


class Regular(picows.WSListener):
    """With aiohttp's client, thousands of these would take longer to dial than the server takes to answer."""

    def __init__(self, urls: Sequence[str], table: int, seat: int, code: str, token: str) -> None:
        self.code, self.turn, self.rng = code, Turn("", 0), Random(f"{table}/{seat}")
        self.seated = asyncio.Event()
        self.seated_at = 0.0
        self.dials = 0
        self._urls, self._table = urls, table
        self._hello = {"protocol": 1, "token": token, "lang": LANGUAGES[(table + seat) % len(LANGUAGES)], "news": True}
        self._retry_seconds, self._seen = RealClient.first_retry_seconds, None
        self._ids, self._asked = itertools.count(1), dict[int, tuple[float, asyncio.Future[None]]]()
        self._acting: asyncio.Task[None] | None = None

    async def stay(self) -> None:
        while True:
            self.dials += 1
            dialled_at = time.perf_counter()
            with suppress(picows.WSError, OSError):
                await self._visit()
            waited = 0 if self.seated_at > dialled_at else time.perf_counter() - dialled_at
            await asyncio.sleep(self._retry_seconds * self.rng.uniform(0.5, 1) - waited)
            self._retry_seconds = min(2 * self._retry_seconds, RealClient.last_retry_seconds)

    async def act(self, turn: Turn) -> None:
        await asyncio.sleep(_THINKING_SECONDS)
        self.answer(turn)

    def heard(self, frame: Frame) -> None:
        pass

    def answer(self, turn: Turn) -> None:
        self.send(**(any_move(turn, self.rng) if turn.asks_for_a_move else {"type": "ready", "step": turn.step}))

    def send(self, **message: object) -> None:
        self.socket.send(picows.WSMsgType.TEXT, encode(message))

    async def ask(self, **message: object) -> None:
        number, answered = next(self._ids), asyncio.Future[None]()
        self._asked[number] = time.perf_counter(), answered
        try:
            self.send(id=number, **message)
            await answered
        finally:
            del self._asked[number]

    def has_waited(self, seconds: float) -> bool:
        return any(time.perf_counter() - asked_at > seconds for asked_at, _ in self._asked.values())

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self.socket = transport
        self.send(type="hello", **self._hello)

    def on_ws_frame(self, transport: picows.WSTransport, message: picows.WSFrame) -> None:
        if message.msg_type is picows.WSMsgType.CLOSE:
            transport.disconnect()
        if message.msg_type is not picows.WSMsgType.TEXT:
            return
        frame = decode(message.get_payload_as_memoryview())
        self._seen = frame.seq or self._seen
        # Any answer shows that the line is alive.
        transport.notify_user_specific_pong_received()
        if frame.re in self._asked and not (answered := self._asked[frame.re][1]).done():
            answered.set_result(None)
        if frame.type == "welcome":
            self.send(type="join", code=self.code, seen=self._seen)
        elif frame.type == "refused" and not self.seated.is_set():
            transport.disconnect()
        elif turn := frame.view.turn:
            if _asks(turn) and (turn.step != self.turn.step or not self.seated.is_set()):
                self._acting = asyncio.create_task(self.act(turn))
            self._note(turn)
        self.heard(frame)

    def send_user_specific_ping(self, _: picows.WSTransport) -> None:
        self.send(type="ping")

    async def _visit(self) -> None:
        socket, _ = await picows.ws_connect(
            lambda: self,
            f"{self.rng.choice(self._urls).replace('http', 'ws')}/ws",
            extra_headers=household(self._table),
            websocket_handshake_timeout=RealClient.quiet_seconds,
            enable_auto_ping=True,
            auto_ping_idle_timeout=RealClient.quiet_seconds,
            # The real clients wait a little longer, but picows allows no more.
            auto_ping_reply_timeout=RealClient.quiet_seconds,
        )
        try:
            await socket.wait_disconnected()
        finally:
            socket.disconnect()
            self.seated.clear()
            for _, answered in self._asked.values():
                answered.cancel()
            if self._acting:
                self._acting.cancel()

    def _note(self, turn: Turn) -> None:
        assert turn.step >= self.turn.step, "a move was lost"
        self.turn = turn
        if not self.seated.is_set():
            self.seated_at, self._retry_seconds = time.perf_counter(), RealClient.first_retry_seconds
            self.seated.set()


async def ride_out(
    fault: Callable[[], None], tokens: Mapping[str, Sequence[str]], urls: Sequence[str], *, within: float
) -> bool:
    """Lets everybody play, and brings the fault. True if everybody is back in time, and every table plays on."""
    async with asyncio.TaskGroup() as group:
        tables = [
            [Regular(urls, n, seat, code, token) for seat, token in enumerate(tokens[code])]
            for n, code in enumerate(tokens)
        ]
        everybody, stays = [person for table in tables for person in table], []

        async def arrive(person: Regular) -> None:
            stays.append(group.create_task(person.stay()))
            await person.seated.wait()

        await in_turns(map(arrive, everybody))
        await asyncio.sleep(_CALM_SECONDS)
        dials, struck_at = sum(person.dials for person in everybody), time.perf_counter()
        await asyncio.to_thread(fault)
        await asyncio.sleep(_CALM_SECONDS)
        async with asyncio.timeout(_PATIENCE):
            while absent := [person for person in everybody if not person.seated.is_set()]:
                await absent[0].seated.wait()
                await asyncio.sleep(0.5)
            steps = [max(person.turn.step for person in table) for table in tables]
        await asyncio.sleep(_CALM_SECONDS)
        for stay in stays:
            stay.cancel()
    moved = sum(table[0].turn.step > step for table, step in zip(tables, steps, strict=True))
    returns = [[person.seated_at - struck_at for person in table if person.seated_at > struck_at] for table in tables]
    first, last = [min(each) for each in returns if each], [max(each) for each in returns if each]
    dials = sum(person.dials for person in everybody) - dials
    print(f"{sum(map(len, returns))} people at {len(last)} tables were cut off, and dialled {dials} times")
    print(f"Every table had somebody back in {max(first):.1f} s")
    print(f"Everybody was back in {statistics.median(last):.1f} s (median table), {max(last):.1f} s (the last)")
    print(f"{moved} of {len(tables)} tables played on")
    return moved == len(tables) and max(last) <= within


def _asks(turn: Turn) -> bool:
    return turn.asks_for_a_move or turn.phase in ("between", "finished", "setup")
