"""A scripted player who knows the protocol only as JSON, and comes back after a lost connection as real clients do."""

import asyncio
import itertools
import json
from contextlib import suppress
from random import Random

import aiohttp

PATIENCE = 60


class SocketLine:
    """A WebSocket to the server at ``url``."""

    @classmethod
    async def open(cls, url, **options):
        line = cls()
        line.http = aiohttp.ClientSession()
        try:
            async with asyncio.timeout(5):
                line.socket = await line.http.ws_connect(f"{url}/ws", **options)
        except BaseException as error:
            await line.http.close()
            raise ConnectionError(error) if isinstance(error, aiohttp.ClientError | OSError) else error from None
        return line

    async def send(self, text):
        await self.socket.send_str(text)

    async def receive(self):
        message = await self.socket.receive()
        return message.data if message.type is aiohttp.WSMsgType.TEXT else None

    async def close(self):
        await self.http.close()


class Player:
    """``async with Player(url, "Ana") as ana:``. ``where`` is a URL, or a coroutine function that opens a line."""

    def __init__(self, where, name="Ana", *, lang="en", token=None, **hello):
        self.name, self.lang, self.token = name, lang, token
        self.id = self.code = self.seq = self.line = self.left = None
        self.frames = []
        """Every frame received, over all connections."""
        self.view, self.other_tokens = {}, []
        self.connected, self.utc_offset = False, 0
        self._open = where if callable(where) else lambda: SocketLine.open(where)
        self._hello, self.rng, self._ids = hello, Random(name), itertools.count(1)
        self._answers, self._news, self._reader = {}, asyncio.Event(), None

    async def __aenter__(self):
        try:
            await self.connect()
        except BaseException:
            await self.drop()
            raise
        return self

    async def __aexit__(self, *_):
        await self.drop()

    async def connect(self):
        await self.drop()
        self.line, self.connected = await self._open(), True
        self._reader = asyncio.create_task(self._read(self.line))
        who = (
            {"token": self.token, "other_tokens": self.other_tokens}
            if self.token
            else {"name": self.name, **self._hello}
        )
        welcome = await self.do("hello", protocol=1, lang=self.lang, news=True, utc_offset=self.utc_offset, **who)
        self.id, self.token = welcome["player"], welcome.get("token", self.token)
        return self

    async def come_back(self):
        """Connects and joins the same table, trying until that works."""
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(ConnectionError, RefusedError, TimeoutError):
                    async with asyncio.timeout(5):
                        await self.connect()
                        return await self.do("join", code=self.code, seen=self.seq)
                await asyncio.sleep(0.1)

    async def drop(self):
        if self._reader:
            self._reader.cancel()
            await asyncio.gather(self._reader, return_exceptions=True)
            self._reader = None
            await self.line.close()
        self.connected = False

    async def ask(self, kind, **fields):
        """Sends a request and returns its answer, which may be a refusal."""
        number = next(self._ids)
        await self.line.send(json.dumps({"type": kind, "id": number, **fields}))
        await self.until(lambda: number in self._answers)
        return self._answers.pop(number)

    async def do(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        if answer["type"] == "refused":
            raise RefusedError(answer)
        return answer

    async def refusal(self, kind, **fields):
        """The code with which a request is refused."""
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    async def until(self, holds):
        """Raises ``ConnectionError`` if the connection ends first."""
        async with asyncio.timeout(PATIENCE):
            while not holds():
                if not self.connected:
                    raise ConnectionError
                self._news.clear()
                await self._news.wait()

    async def hears(self, text):
        await self.until(lambda: any(text in heard for heard in self.heard()))

    def lines(self, kind=None):
        return [line for frame in self.frames for line in frame.get("lines", ()) if kind in (None, line["kind"])]

    def heard(self, kind=None):
        return [line["text"] for line in self.lines(kind)]

    @property
    def seat(self):
        return self.view["you"]["seat"]

    @property
    def phase(self):
        return self.view["turn"]["phase"]

    @property
    def step(self):
        return self.view["turn"]["step"]

    @property
    def finished(self):
        return self.phase == "finished"

    @property
    def to_act(self):
        turn = self.view["turn"]
        unready = turn["phase"] == "between" and self.seat is not None and self.seat not in turn.get("ready", ())
        return bool(turn.get("legal") or turn.get("prompt") or turn.get("choices") or unready)

    def next_move(self):
        """A legal request, as its type and its fields."""
        turn = self.view["turn"]
        if turn.get("legal") and not (turn.get("prompt") and self.rng.random() < 0.5):
            return "play", {"step": turn["step"], "card": self.rng.choice(turn["legal"])}
        if turn.get("choices") and (choice := self.rng.choice(turn["choices"]))["family"] != "domino":
            trump = self.rng.choice("CDHS") if choice["needs_trump"] else None
            return "choose", {"step": turn["step"], "contract": choice["contract"], "trump": trump}
        option = {"then": turn.get("prompt")}
        while prompt := option.get("then"):
            option = self.rng.choice(prompt["options"])
        if action := option.get("action"):
            return "act", {"step": turn["step"], "action": action}
        return "ready", {"step": turn["step"]}

    async def move(self):
        kind, fields = self.next_move()
        return await self.ask(kind, **fields)

    async def play(self, until=None, *, think=0):
        """Makes random legal moves until the game is over, or until ``until()`` holds."""
        done = until or (lambda: self.finished)
        while not done():
            try:
                await self.until(lambda: done() or self.to_act)
                if think:
                    await asyncio.sleep(think)
                if self.to_act and not done() and (await self.move())["type"] == "refused":
                    await asyncio.sleep(0.1)
            except ConnectionError:
                await self.come_back()

    async def _read(self, line):
        try:
            while (text := await line.receive()) is not None:
                self._take(json.loads(text))
                self._news.set()
        finally:
            self.connected = False
            self._news.set()

    def _take(self, frame):
        self.frames.append(frame)
        if frame["type"] == "update":
            sections = dict(frame["view"])
            if sheet := sections.get("sheet"):
                sections["sheet"] = self.view.get("sheet", [])[: sheet["start"]] + sheet["rows"]
            self.view |= sections
            self.seq, self.code, self.left = frame["seq"], self.view["table"]["code"], None
        elif frame["type"] == "left":
            self.left = frame["reason"]
        if "re" in frame:
            self._answers[frame["re"]] = frame


class RefusedError(AssertionError):
    pass


async def sit_down(master, *others, bots=0, start=True, level="beginner", house=None, **options):
    """Opens a table of three contracts each with no waiting, and brings everybody to it."""
    await master.do("open", options={"contracts": 3, "pace": 0, **options}, house=house)
    for other in others:
        await other.do("join", code=master.code)
    for _ in range(bots):
        await master.do("add-bot", level=level)
    if start:
        await master.do("start")
    for other in others:
        await other.until(lambda other=other: other.seq >= master.seq)


async def play_together(players, until=None, **options):
    await asyncio.gather(*(player.play(until and (lambda p=player: until(p)), **options) for player in players))
