"""Many accounts with friends, clubs and messages: stored at once, and then brought online."""

import asyncio
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import msgspec
from sqlalchemy import insert, text

from barbu.store.devices import digest_of
from barbu.store.engine import begin_writing, database_url, take_time
from barbu.store.schema import secrets
from barbu.store.upgrade import open_engine
from benchmarks.load.crowd import LANGUAGES, encode, household

FRIENDS = 50
_CLUB_SIZE = 20
# As the page does: a ping when the line is quiet and, on the home screen, the two lists now and then.
_PING_SECONDS, _LOBBY_SECONDS, _HOME_SECONDS = 15, 10, 60
_ONE_AT_HOME_IN = 10
_HOUR = 3600
_INVITATIONS_A_SECOND = 10

_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count - 1)"
_STEPS = ", ".join(f"({step})" for step in range(-FRIENDS // 2, FRIENDS // 2 + 1) if step)
_ROWS = (
    "players (id, name, name_key, created_at) SELECT 'p' || n, 'Ana ' || n, 'ana' || n, 0 FROM numbers",
    "accounts (player, shape, sound, password) SELECT 'p' || n, 'ana' || n, 'ana' || n, '' FROM numbers",
    "friends SELECT 'p' || n, 'p' || ((n + column1 + :count) % :count)"
    f" FROM numbers CROSS JOIN (VALUES {_STEPS}) steps",
    f"clubs SELECT 'c' || n, 'Club ' || n, '', 'L' || n, :opening FROM numbers WHERE n < :count / {_CLUB_SIZE}",
    f"club_members SELECT 'c' || (n / {_CLUB_SIZE}), 'p' || n, 'member', 0, false FROM numbers",
    "messages (sender, recipient, text, sent_at, unread)"
    " SELECT 'p' || n, 'p' || ((n + 1) % :count), 'Até amanhã!', 0, true FROM numbers",
)


class _Frame(msgspec.Struct):
    type: str
    about: str = ""
    code: str = ""


_decode = msgspec.json.Decoder(_Frame).decode


def store_accounts(database: str, count: int) -> None:
    """Each has the token ``token-N``, its nearest neighbours for friends, a club, and an unread message."""
    with open_engine(database_url(Path(), database)).connect() as connection:
        begin_writing(connection)
        take_time(connection)
        for rows in _ROWS:
            connection.execute(text(f"{_NUMBERS} INSERT INTO {rows}"), {"count": count, "opening": '{"type":"open"}'})
        tokens = [{"digest": digest_of(f"token-{n}"), "player": f"p{n}", "kind": "token"} for n in range(count)]
        connection.execute(insert(secrets), tokens)
        # PostgreSQL would do this by itself within a minute. SQLite never does, and so is left without.
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))
        connection.commit()


class Member:
    def __init__(self, number: int) -> None:
        self.number, self.invited_at = number, 0.0
        self.socket: aiohttp.ClientWebSocketResponse[Any] | None = None
        self._answered = asyncio.Event()

    async def connect(self, society: "Society") -> None:
        url = society.urls[self.number % len(society.urls)]
        socket = await society.http.ws_connect(f"{url}/ws", headers=household(10**6 + self.number), decode_text=False)
        self.socket, self._reader = socket, asyncio.create_task(self._read(socket, society))
        await self.ask(
            type="hello", protocol=1, token=f"token-{self.number}", lang=LANGUAGES[self.number % 4], news=True
        )

    async def send(self, **message: object) -> None:
        if self.socket:
            await self.socket.send_frame(encode(message), aiohttp.WSMsgType.TEXT)

    async def ask(self, **message: object) -> float:
        """Returns the seconds that the answer took."""
        self._answered.clear()
        sent = time.perf_counter()
        await self.send(**message)
        await self._answered.wait()
        return time.perf_counter() - sent

    async def _read(self, socket: "aiohttp.ClientWebSocketResponse[Any]", society: "Society") -> None:
        async for message in socket:
            frame = _decode(message.data)
            if frame.type == "refused":
                society.refusals.append(frame.code)
            if frame.about == "invitation":
                society.delays.append(time.perf_counter() - self.invited_at)
            elif frame.about == "arrived":
                society.arrivals_heard += 1
            else:
                self._answered.set()


class Society:
    """Neighbours are on different nodes, so an invitation to the next one always has to cross."""

    def __init__(self, http: aiohttp.ClientSession, urls: Sequence[str], count: int) -> None:
        self.http, self.urls, self.members = http, urls, [Member(number) for number in range(count)]
        self.delays: list[float] = []
        self.refusals: list[str] = []
        self.invitations = self.arrivals_heard = 0

    async def live(self, away: list[Member]) -> None:
        """Until cancelled. Those who are ``away`` arrive one by one, as in a crowd whose visits last an hour."""
        rng, here = Random(0), [each for each in self.members if each.socket]
        at_home = here[::_ONE_AT_HOME_IN]

        async def each_in_turn(members: Sequence[Member], seconds: float, kind: str) -> None:
            start = time.perf_counter()
            for turn in range(10**9):
                if (wait := start + turn * seconds / len(members) - time.perf_counter()) > 0.01:
                    await asyncio.sleep(wait)
                await members[turn % len(members)].send(type=kind)

        async def invite() -> None:
            for sender in rng.sample(here, len(here)):
                if (friend := self.members[(sender.number + 1) % len(self.members)]).socket:
                    friend.invited_at, self.invitations = time.perf_counter(), self.invitations + 1
                    await sender.send(type="invite", player=f"p{friend.number}")
                    await asyncio.sleep(rng.expovariate(_INVITATIONS_A_SECOND))

        async def arrive() -> None:
            for member in away:
                await asyncio.sleep(_HOUR / len(here))
                await member.connect(self)

        await asyncio.gather(
            each_in_turn(here, _PING_SECONDS, "ping"),
            each_in_turn(at_home, _LOBBY_SECONDS, "get-lobby"),
            each_in_turn(at_home, _HOME_SECONDS, "get-home"),
            invite(),
            arrive(),
        )
