"""The coach's thinking for one connection, queued so that it slows no table."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial

from barbu.coach import hints, keeping, review
from barbu.coach.review import Verdict
from barbu.coach.study import StudiedRound, Study, study_of
from barbu.host.bot_pool import Thought
from barbu.host.host import Host
from barbu.records import PlayedGame
from barbu.rules import GameView
from barbu.store import reviews
from barbu.store.errors import StoreError

Tell = Callable[[int, int | None], None]
"""Is given how many rounds are done, and the place in the line while the request waits."""


class Work:
    """Asking twice for the same thing works it out once."""

    def __init__(self, host: Host) -> None:
        self._host, self._pool = host, host.bot_pool
        self._hinted: tuple[GameView, asyncio.Task[hints.Hint]] | None = None
        self._judged: dict[str, list[Verdict]] = {}
        # A connection has one place in each line, so that it cannot fill one.
        self._in_turn = {kind: asyncio.Lock() for kind in (Thought.ROUND_REVIEW, Thought.GAME_REVIEW)}

    async def study(self, game: PlayedGame, seat: int, players: Collection[str] | None = None) -> Study:
        """On the pool's few threads: many threads that replay games at once would keep the interpreter from moves."""
        return await self._pool.run(partial(study_of, game, seat, players=players), Thought.ROUND_REVIEW)

    async def hint(self, view: GameView) -> hints.Hint:
        if self._hinted is None or self._hinted[0] != view:
            self._hinted = view, self._host.spawn(self._pool.hint(view))
        try:
            return await asyncio.shield(self._hinted[1])
        except Exception:
            self._hinted = None
            raise

    async def verdicts(
        self, study: Study, rounds: Sequence[StudiedRound], kind: Thought, tell: Tell
    ) -> list[list[Verdict]]:
        """Rounds that were judged before, on any connection, need no place in the line."""
        keys = list(keeping.keys_of(study))
        wanted = {keys[studied.number - 1]: studied for studied in rounds}
        async with self._in_turn[kind]:
            judged = self._judged = {key: self._judged[key] for key in keys if key in self._judged}
            await self._recall({key: studied for key, studied in wanted.items() if key not in judged}, judged)
            if missing := [key for key in wanted if key not in judged]:
                await self._pool.search_is_ready()
                async with self._pool.lines[kind].turn(partial(tell, len(wanted) - len(missing))):
                    for done, key in enumerate(missing, len(wanted) - len(missing) + 1):
                        judged[key] = await self._judge(key, wanted[key], kind)
                        tell(done, None)
        return [judged[key] for key in wanted]

    async def _recall(self, wanted: dict[str, StudiedRound], judged: dict[str, list[Verdict]]) -> None:
        with suppress(StoreError):
            for key, text in (await self._host.store.read(reviews.kept, list(wanted)) if wanted else {}).items():
                judged[key] = await self._pool.run(partial(keeping.from_text, wanted[key], text), Thought.ROUND_REVIEW)

    async def _judge(self, key: str, studied: StudiedRound, kind: Thought) -> list[Verdict]:
        decisions = await self._pool.run(partial(review.decisions, studied), kind)
        verdicts = await asyncio.gather(*(self._pool.run(partial(review.judge, each), kind) for each in decisions))
        self._host.spawn(self._keep(key, verdicts))
        return verdicts

    async def _keep(self, key: str, verdicts: Sequence[Verdict]) -> None:
        """A review that cannot be kept is still given."""
        with suppress(StoreError):
            await self._host.store.write(reviews.keep, key, keeping.as_text(verdicts))
