"""The coach's thinking for one connection, queued so that it slows no table."""

import asyncio
import threading
from functools import partial

from barbu.bots import levels
from barbu.coach import hints, review
from barbu.coach.review import Verdict
from barbu.coach.study import StudiedRound
from barbu.host.bot_pool import Priority
from barbu.host.host import Host
from barbu.rules import GameView

_search_is_ready = threading.Event()


class Work:
    """Asking twice for the same thing works it out once."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._hinted: tuple[GameView, asyncio.Task[hints.Hint]] | None = None
        self._rounds: dict[StudiedRound, asyncio.Task[list[Verdict]]] = {}
        # One move at a time for each connection, so that those who wait for a slot take turns.
        self._in_turn = asyncio.Lock()

    async def hint(self, view: GameView) -> hints.Hint:
        if self._hinted is None or self._hinted[0] != view:
            self._hinted = view, self._host.spawn(self._think(view))
        return await asyncio.shield(self._hinted[1])

    async def verdicts(self, studied: StudiedRound) -> list[Verdict]:
        if studied not in self._rounds:
            self._rounds[studied] = self._host.spawn(self._judge(studied))
        return await asyncio.shield(self._rounds[studied])

    def stop_judging(self) -> None:
        """The rounds that are done are kept."""
        self._rounds = {studied: task for studied, task in self._rounds.items() if not task.cancel()}

    def keep_only(self, rounds: list[StudiedRound]) -> None:
        self._rounds = {studied: self._rounds[studied] for studied in rounds if studied in self._rounds}

    async def _think(self, view: GameView) -> hints.Hint:
        await self._get_ready()
        return await self._host.bot_pool.run(partial(hints.hint, view), Priority.HINT)

    async def _judge(self, studied: StudiedRound) -> list[Verdict]:
        await self._get_ready()
        verdicts = []
        for decision in review.decisions(studied):
            async with self._in_turn, self._host.bot_pool.analysis_slots:
                verdicts.append(await self._host.bot_pool.run(partial(review.judge, decision), Priority.ANALYSIS))
        return verdicts

    async def _get_ready(self) -> None:
        """The first search ever may wait seconds for the compiler, and must not take every thread to do so."""
        if not _search_is_ready.is_set():
            async with self._host.bot_pool.analysis_slots:
                await self._host.bot_pool.run(partial(levels.wait_for, "expert"), Priority.HINT)
            _search_is_ready.set()
