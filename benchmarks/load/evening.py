"""A busy evening on one node.

    python -m benchmarks.load.evening [--tables N] [--minutes N] [--solo] [--game-reviews N]

Tables play every preset at every size, and are found at any point of their games. Half of the seats are ``strong`` bots
at the default pace. The people are signed in, with 50 friends each, and speak different languages. Each thinks for 2 s,
asks for a hint on one turn in ten, reviews one round in four, and now and then chats or loses the connection.
"""

import asyncio
import gc
import itertools
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

import aiohttp
import click

from barbu import Ruleset
from barbu.protocol.options import Options
from barbu.rules import PRESETS
from barbu.server.running import run
from benchmarks.load import games, nodes
from benchmarks.load.crowd import Frame, Turn, in_turns
from benchmarks.load.regulars import Regular
from benchmarks.load.society import store_accounts
from tests.support.postgres import free_port

_HINTED, _REVIEWED = 0.1, 0.25
_SECONDS_BETWEEN_CHATS, _SECONDS_BETWEEN_DROPS = 120, 600
_SETTLING_SECONDS = 15
# For each kind of request, the seconds within which 99% must be answered.
_MARKS = {"move": 0.1, "hint": 1, "round review": 5}
_LONGEST_PAUSE = 0.25


class Evening:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.refusals: Counter[str] = Counter()


class Guest(Regular):
    """A move is timed until every person at the table who is connected has it."""

    company: list["Guest"]
    evening: Evening
    moved: tuple[int, float] | None = None

    async def live(self) -> None:
        between = 1 / (1 / _SECONDS_BETWEEN_CHATS + 1 / _SECONDS_BETWEEN_DROPS)
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / between))
            if self.seated.is_set() and self.rng.random() < between / _SECONDS_BETWEEN_CHATS:
                self.send(type="chat", text="Quem guardou o rei de copas?")
            elif self.seated.is_set():
                self.moved = None
                self.socket.disconnect()

    async def act(self, turn: Turn) -> None:
        thought_at = time.perf_counter() + self.rng.uniform(1, 3)
        if turn.phase in ("between", "finished") and self.rng.random() < _REVIEWED:
            await self._timed("round review", self._review(turn))
        elif turn.asks_for_a_move and self.rng.random() < _HINTED:
            await self._timed("hint", self.ask(type="hint", step=turn.step))
        await asyncio.sleep(thought_at - time.perf_counter())
        if turn.asks_for_a_move:
            self.moved = turn.step, time.perf_counter()
        if turn.phase not in ("finished", "setup"):
            self.answer(turn)
        elif self is self.company[0]:
            # Late enough for the others to have opened their reviews.
            await asyncio.sleep(1)
            self.send(type="rematch" if turn.phase == "finished" else "start")

    def heard(self, frame: Frame) -> None:
        if frame.type == "refused":
            self.evening.refusals[frame.code] += 1
        for mover in self.company:
            if mover.moved and all(each.turn.step > mover.moved[0] for each in self.company if each.seated.is_set()):
                self.evening.seconds["move"].append(time.perf_counter() - mover.moved[1])
                mover.moved = None

    async def _review(self, turn: Turn) -> None:
        await self.ask(type="open-review", code=self.code)
        await self.ask(type="review-round", round=turn.step % 10_000 // 100)

    async def _timed(self, kind: str, work) -> None:
        began = time.perf_counter()
        await work
        self.evening.seconds[kind].append(time.perf_counter() - began)


class Student(Regular):
    """A guest's second device, which asks for the review of their whole game."""

    async def act(self, turn: Turn) -> None:
        pass

    def heard(self, frame: Frame) -> None:
        assert frame.type != "refused", frame.code

    async def study(self) -> float:
        began = time.perf_counter()
        await self.ask(type="open-review", code=self.code)
        await self.ask(type="review-game")
        return time.perf_counter() - began


def _solo_plans(tables: int) -> Iterator[games.Plan]:
    return (games.Plan(Options(), [f"p{number}", None, None, None], 0.85) for number in range(tables))


def _plans(tables: int) -> Iterator[games.Plan]:
    rng, numbers = Random(1), itertools.count()
    for preset in itertools.islice(itertools.cycle(PRESETS), tables):
        rules = Ruleset.example(preset)
        size = rules.usual_table if rng.random() < 0.5 else rng.choice(rules.settings.players)
        first, *others = [f"p{next(numbers)}" for _ in range(rng.randint(1, size - 1))]
        seats = rng.sample([*others, *[None] * (size - 1 - len(others))], size - 1)
        yield games.Plan(Options(rules=preset, hints=True), [first, *seats], rng.random())


async def _metrics(http: aiohttp.ClientSession, port: int) -> Counter[str]:
    text = await (await http.get(f"http://127.0.0.1:{port}/metrics")).text()
    return Counter({name: float(value) for name, value in re.findall(r"(?m)^(?:barbu|process)_(\S+) (\S+)", text)})


async def measure(database: str, tokens: games.Tokens, minutes: float, game_reviews: int = 0) -> bool:
    evening, port = Evening(), free_port()
    with nodes.barbu("--database", database, "--metrics-port", str(port)) as node:
        async with aiohttp.ClientSession() as http, asyncio.TaskGroup() as group:
            everybody, tasks = [], []
            for number, code in enumerate(tokens):
                company = [Guest([node.url], number, seat, code, token) for seat, token in enumerate(tokens[code])]
                for guest in company:
                    guest.company, guest.evening = company, evening
                everybody += company

            async def arrive(guest: Guest) -> None:
                tasks.extend(map(group.create_task, (guest.stay(), guest.live())))
                await guest.seated.wait()

            await in_turns(map(arrive, everybody))
            students = [
                Student([node.url], n, 0, code, tokens[code][0]) for n, code in enumerate(list(tokens)[:game_reviews])
            ]
            tasks += [group.create_task(student.stay()) for student in students]
            await asyncio.sleep(_SETTLING_SECONDS)
            evening.seconds.clear()
            before, own_cpu = await _metrics(http, port), time.process_time()
            studies = [group.create_task(student.study()) for student in students]
            await asyncio.sleep(60 * minutes)
            studied = sorted(each.result() for each in studies if each.done())
            after, own_cpu = await _metrics(http, port), time.process_time() - own_cpu
            # A request that is never answered must not escape the count.
            stuck = sum(guest.has_waited(2 * max(_MARKS.values())) for guest in everybody)
            for task in (*tasks, *studies):
                task.cancel()
    print(f"{len(tokens)} tables and {len(everybody)} people, for {minutes:g} minutes")
    held = _report(evening, after - before, 60 * minutes, own_cpu, after["resident_memory_bytes"])
    if students:
        print(f"{len(studied)} of {game_reviews} game reviews were done, after {[round(each) for each in studied]} s")
    return held and not stuck and len(studied) == game_reviews


def _report(evening: Evening, counted: Counter[str], seconds: float, own_cpu: float, memory: float) -> bool:
    held = not evening.refusals
    for kind, mark in _MARKS.items():
        taken = sorted(evening.seconds[kind])
        median, late, worst = (1000 * taken[int(share * (len(taken) - 1))] for share in (0.5, 0.99, 1))
        print(f"{len(taken)} of {kind}: {median:.0f} ms (median), {late:.0f} ms (99%), {worst:.0f} ms (worst)")
        held &= late <= 1000 * mark
    pauses = counted["loop_delay_seconds_count"] - counted[f'loop_delay_seconds_bucket{{le="{_LONGEST_PAUSE}"}}']
    kept = counted["bot_budget_share_sum"] / counted["bot_budget_share_count"]
    print(f"{counted['events_total'] / seconds:.0f} events a second; {pauses:.0f} pauses over {_LONGEST_PAUSE} s")
    print(f"The bots kept {kept:.0%} of their budget, and {counted['bot_fallbacks_total']:.0f} were late")
    print(f"The node used {counted['cpu_seconds_total'] / seconds:.2f} cores and {memory / 1e6:.0f} MB", end=", ")
    print(f"and the clients {own_cpu / seconds:.2f} cores. Refused: {dict(evening.refusals) or 'nothing'}")
    return held and not pauses and max(evening.seconds["move"]) <= _LONGEST_PAUSE


def prepared(database: str, tables: int, *, solo: bool = False) -> games.Tokens:
    plans = list(_solo_plans(tables) if solo else _plans(tables))
    people = sum(seat is not None for plan in plans for seat in plan.seats)
    store_accounts(database, max(people + -people % 20, 60))
    return games.store(database, plans)


@click.command(help=__doc__)
@click.option("--tables", default=1000, show_default=True)
@click.option("--minutes", default=20.0, show_default=True)
@click.option("--solo", is_flag=True, help="Each table has one person and three bots, in round 28 of the default game.")
@click.option("--game-reviews", default=0, help="So many people ask for one at once.")
def main(tables: int, minutes: float, solo: bool, game_reviews: int) -> None:
    async def measured() -> None:
        # A pause in the clients would be counted against the server.
        gc.disable()
        outcomes.append(await measure(database, tokens, minutes, game_reviews))

    with tempfile.TemporaryDirectory() as folder:
        database, outcomes = f"sqlite:///{folder}/games", list[bool]()
        tokens = prepared(database, tables, solo=solo)
        run(measured())
    sys.exit(0 if outcomes == [True] else "A target was missed")


if __name__ == "__main__":
    main()
