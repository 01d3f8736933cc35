"""People who play on through the loss of their node. They wait, give up and dial again as the real clients do."""

import asyncio
import math
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp

from barbu.terminal.connection.reconnecting import Reconnecting as RealClient
from benchmarks.load.crowd import LANGUAGES, RefusedError, Turn, any_move, decode, encode, household, in_turns

_THINKING_SECONDS = 2
_CALM_SECONDS = 6
_PATIENCE = 120


class Regular:
    def __init__(self, http: aiohttp.ClientSession, urls: Sequence[str], table: int, code: str, token: str) -> None:
        self.turn = Turn("", 0)
        self.seated = asyncio.Event()
        self.seated_at = 0.0
        self.dials = 0
        self._http, self._urls, self._table, self._code, self._token = http, urls, table, code, token
        self._rng = Random(token)
        self._retry_seconds = RealClient.first_retry_seconds

    async def stay(self) -> None:
        while True:
            self.dials += 1
            with suppress(aiohttp.ClientError, OSError, RefusedError):
                await self._visit()
            self.seated.clear()
            await asyncio.sleep(self._retry_seconds * self._rng.uniform(0.5, 1))
            self._retry_seconds = min(2 * self._retry_seconds, RealClient.last_retry_seconds)

    async def _visit(self) -> None:
        url = f"{self._rng.choice(self._urls)}/ws"
        async with asyncio.timeout(RealClient.quiet_seconds):
            socket = await self._http.ws_connect(url, headers=household(self._table), decode_text=False)
        moving: asyncio.Task[None] | None = None
        try:
            lang = LANGUAGES[self._table % len(LANGUAGES)]
            await _send(socket, {"type": "hello", "protocol": 1, "token": self._token, "lang": lang})
            while (message := await _receive_or_ping(socket)).type is aiohttp.WSMsgType.TEXT:
                frame = decode(message.data)
                if frame.type == "welcome":
                    await _send(socket, {"type": "join", "code": self._code})
                elif frame.type == "refused" and not self.seated.is_set():
                    raise RefusedError(frame.code)
                elif turn := frame.view.turn:
                    if turn.step != self.turn.step or not self.seated.is_set():
                        moving = asyncio.create_task(self._act(socket, turn)) if _asks(turn) else None
                    self._note(turn)
        finally:
            if moving:
                moving.cancel()
            self.seated.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 0.1)

    def _note(self, turn: Turn) -> None:
        assert turn.step >= self.turn.step, "a move was lost"
        self.turn = turn
        if not self.seated.is_set():
            self.seated_at, self._retry_seconds = time.perf_counter(), RealClient.first_retry_seconds
            self.seated.set()

    async def _act(self, socket: "aiohttp.ClientWebSocketResponse[Any]", turn: Turn) -> None:
        await asyncio.sleep(_THINKING_SECONDS)
        move = {"type": "ready", "step": turn.step} if turn.phase == "between" else any_move(turn, self._rng)
        with suppress(ConnectionError):
            await _send(socket, move)


async def ride_out(
    fault: Callable[[], None], tokens: Mapping[str, Sequence[str]], urls: Sequence[str], *, within: float = math.inf
) -> bool:
    """Lets everybody play, and brings the fault. True if every table is served again in time, and plays on."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http, asyncio.TaskGroup() as group:
        tables = [[Regular(http, urls, n, code, token) for token in tokens[code]] for n, code in enumerate(tokens)]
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
    return moved == len(tables) and max(first) <= within


def _asks(turn: Turn) -> bool:
    return bool(turn.legal or turn.choices) or turn.phase == "between"


async def _send(socket: "aiohttp.ClientWebSocketResponse[Any]", message: Mapping[str, object]) -> None:
    await socket.send_frame(encode(message), aiohttp.WSMsgType.TEXT)


async def _receive_or_ping(socket: "aiohttp.ClientWebSocketResponse[Any]") -> aiohttp.WSMessage:
    with suppress(TimeoutError):
        return await socket.receive(RealClient.quiet_seconds)
    await _send(socket, {"type": "ping"})
    return await socket.receive(RealClient.answer_seconds)
