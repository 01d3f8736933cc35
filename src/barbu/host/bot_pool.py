"""Where bots think and the coach judges, away from the event loop, and how they share that time."""

import asyncio
import logging
import time
from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from barbu.bots import levels
from barbu.bots.workers import cores
from barbu.coach import hints
from barbu.host.config import Clock
from barbu.host.fair_threads import FairThreads
from barbu.host.waiting_line import WaitingLine
from barbu.rules import Action, GameView, Phase

T = TypeVar("T")

_FULL_EFFORT_WAIT = 0.15
# A card needs no playout to follow the policy. A choice or a call is rare, and without any would go by rule of thumb.
_LEAST_EFFORT_FOR_A_CALL = 0.05
# As many playouts as `strong` has.
_LEAST_EFFORT_FOR_A_HINT = 1 / 3
_LONGEST_LINE = 100

logger = logging.getLogger(__name__)


class Thought(Enum):
    MOVE = auto()
    HINT = auto()
    ROUND_REVIEW = auto()
    GAME_REVIEW = auto()


# Bots and hints can think less, and nobody waits at a table for a whole game's review.
_WEIGHTS = {Thought.MOVE: 2, Thought.HINT: 3, Thought.ROUND_REVIEW: 6, Thought.GAME_REVIEW: 2}


class BotPool:
    def __init__(self, clock: Clock, *, threads: int | None = None, patience: float = 5) -> None:
        self.threads = FairThreads(threads or cores(), _WEIGHTS)
        count = self.threads.count
        at_once = {Thought.HINT: 2 * count, Thought.ROUND_REVIEW: count, Thought.GAME_REVIEW: 1}
        self.lines = {
            kind: WaitingLine(clock, at_once=served, longest=_LONGEST_LINE, refusal="coach-busy")
            for kind, served in at_once.items()
        }
        self.effort = 1.0
        """The share of its budget that the latest search bot could use."""
        self.searches, self.total_effort, self.fallbacks = 0, 0.0, 0
        self._patience = patience

    def run(self, job: Callable[[], T], kind: Thought) -> asyncio.Future[T]:
        return self.threads.run(job, kind)

    async def search_is_ready(self) -> None:
        """The first search ever may wait seconds for the compiler, and must not hold a thread meanwhile."""
        if not (loading := levels.prepare()).done():
            await asyncio.wrap_future(loading)

    async def move(self, level: str, view: GameView, seed: int | None, *, for_place: bool = True) -> Action:
        """Always a legal move. A bot that runs late plays without searching, and one that fails by rule of thumb."""
        if len(legal := view.legal_actions) == 1:
            return legal[0]
        if seed is not None and level in levels.SEARCHING:
            await self.search_is_ready()
        queued = time.monotonic()
        least = 0.0 if view.phase in (Phase.PLAYING, Phase.DOMINO) else _LEAST_EFFORT_FOR_A_CALL

        def think() -> tuple[Action, float]:
            # A seeded game must repeat, so it keeps its budget.
            effort = _effort(queued, least) if seed is None else 1.0
            return levels.decide(level, view, seed=seed, effort=effort, for_place=for_place), effort

        try:
            action, effort = await self._in_time(think, self._patience if seed is None else None) or (
                levels.decide(level, view, seed=None, effort=0, for_place=for_place),
                0.0,
            )
            if level in levels.SEARCHING:
                self.effort, self.searches, self.total_effort = effort, self.searches + 1, self.total_effort + effort
            if action in legal:
                return action
            logger.error("A %s bot chose an illegal move", level)
        except Exception as error:
            # Only the exception's type is logged, since its message might quote a hand.
            logger.error("A %s bot gave no move: %s", level, type(error).__name__)
        self.fallbacks += 1
        return levels.rule_of_thumb(view)

    async def hint(self, view: GameView) -> hints.Hint:
        await self.search_is_ready()
        queued = time.monotonic()
        async with self.lines[Thought.HINT].turn():
            return await self.run(
                lambda: hints.hint(view, effort=_effort(queued, _LEAST_EFFORT_FOR_A_HINT)), Thought.HINT
            )

    def stop(self) -> None:
        self.threads.stop()

    async def _in_time(self, think: Callable[[], T], seconds: float | None) -> T | None:
        try:
            async with asyncio.timeout(seconds):
                return await self.run(think, Thought.MOVE)
        except TimeoutError:
            self.fallbacks += 1
            return None


def _effort(queued: float, least: float) -> float:
    """The longer the queue, the less each one in it thinks."""
    return max((_FULL_EFFORT_WAIT / max(time.monotonic() - queued, _FULL_EFFORT_WAIT)) ** 3, least)
