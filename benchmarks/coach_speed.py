"""How long a hint and a review take through a real host, and what reviews do to a bot's move.

A `beginner` plays the person's seat: it makes many mistakes, and those take the review longest.
"""

import argparse
import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from barbu import CLASSIC, bots
from barbu.host.config import HostConfig
from barbu.host.host import Host
from barbu.host.local import MemoryConnection
from barbu.host.sessions.identity import Origin
from barbu.host.sessions.session import LOCAL
from barbu.protocol import commands as cmd
from barbu.protocol import requests as req
from barbu.protocol.replies import Refused, ServerMessage, Update
from barbu.records import Recorder, write_record
from barbu.rules import Game, GameView
from barbu.store.engine import database_url
from barbu.store.store import Store

HINTED_TRICKS = (0, 2, 5, 8)
BOT_MOVES = 60
REVIEWERS = 8


class Person:
    def __init__(self, host: Host) -> None:
        self.connection, self._asked = MemoryConnection(host, Origin(LOCAL)), 0

    async def ask(self, request: req.ClientMessage) -> ServerMessage:
        self._asked += 1
        await self.connection.send(replace(request, id=self._asked))
        while (reply := await self.connection.receive()).re != self._asked:
            pass
        assert not isinstance(reply, Refused), reply.text
        return reply

    async def own_step(self, update: ServerMessage) -> int:
        while True:
            if isinstance(update, Update) and (turn := update.view.turn) and (turn.legal or turn.choices):
                return turn.step
            update = await self.connection.receive()


@asynccontextmanager
async def reviewer(host: Host, record: bytes) -> AsyncIterator[Person]:
    person = Person(host)
    await person.ask(req.Hello(req.VERSION, name="Ana"))
    for piece in req.record_pieces(record):
        await person.ask(piece)
    yield person
    await person.connection.close()


def played_game(rng: Random) -> tuple[bytes, list[GameView]]:
    """Its record, and the views in which there was a choice."""
    recorder, views = Recorder(Game.start([CLASSIC] * 4)), []
    players = [bots.create("beginner", seed=rng.getrandbits(32)), *[bots.create("casual")] * 3]
    while not (game := recorder.game).is_over:
        if game.turn is None:
            recorder.deal(rng=rng)
        else:
            views.append(game.view(game.turn))
            recorder.apply(players[game.turn].act(views[-1]))
    record = write_record(recorder.played(["Ana", "Vega", "Sirius", "Altair"]))
    return record.encode(), [view for view in views if len(view.legal_actions) > 1]


async def time_hints(person: Person, rounds: Sequence[int]) -> tuple[list[float], list[float]]:
    """By the clock, and in processor time."""
    seconds, work = [], []
    for number, tricks in enumerate(rounds, 1):
        for trick in (trick for trick in HINTED_TRICKS if trick <= tricks):
            step = await person.own_step(await person.ask(req.PlayAgain(number, trick, "casual", pace=0)))
            start, cpu = time.perf_counter(), time.process_time()
            await person.ask(cmd.Hint(step))
            seconds.append(time.perf_counter() - start)
            work.append(time.process_time() - cpu)
    return seconds, work


async def time_bots(host: Host, views: Sequence[GameView]) -> list[float]:
    seconds = []
    for view in views:
        start = time.perf_counter()
        await host.bot_pool.move("strong", view, seed=1)
        seconds.append(time.perf_counter() - start)
    return seconds


def spread(seconds: Sequence[float]) -> str:
    figures = {"median": median(seconds), "95%": quantiles(seconds, n=20)[-1], "longest": max(seconds)}
    return ", ".join(f"{name} {1000 * figure:.0f} ms" for name, figure in figures.items())


async def measure(host: Host, rng: Random) -> None:
    record, views = played_game(rng)
    start = time.perf_counter()
    await host.bot_pool.move("strong", views[0], seed=1)
    print(f"Loading the search, once for each process: {time.perf_counter() - start:.1f} s")
    async with reviewer(host, record) as person:
        start, cpu = time.perf_counter(), time.process_time()
        await person.ask(req.OpenReview())
        await person.ask(req.ReviewRound(1))
        print(f"The first round's review: {time.perf_counter() - start:.2f} s")
        await person.ask(req.ReviewGame())
        print(
            f"All 32 rounds: {time.perf_counter() - start:.1f} s, using {time.process_time() - cpu:.1f} s of processor"
        )
        reviews = [await person.ask(req.ReviewRound(number)) for number in range(1, 33)]
        hints, work = await time_hints(person, [len(review.tricks) for review in reviews])
        print(f"{len(hints)} hints: {spread(hints)}")
        print(f"Their processor time: {spread(work)}")
    sample = rng.sample(views, BOT_MOVES)
    print(f"A strong bot's move, alone: {spread(await time_bots(host, sample))}")
    async with AsyncExitStack() as stack:
        for _ in range(REVIEWERS):
            person = await stack.enter_async_context(reviewer(host, record))
            await person.ask(req.OpenReview())
            await person.connection.send(req.ReviewGame())
        print(f"The same, during {REVIEWERS} reviews: {spread(await time_bots(host, sample))}")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=1)
    with TemporaryDirectory() as folder:
        host = Host(await Store.open(database_url(Path(folder))), HostConfig())
        try:
            await measure(host, Random(parser.parse_args().seed))
        finally:
            await host.stop()


if __name__ == "__main__":
    asyncio.run(main())
