"""Many callers' requests as one trip to the database, for when a crowd arrives."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

_LARGEST = 200


class Batches(Generic[K, V]):
    """What is asked while one batch is under way goes into the next, so a lone caller waits for nobody."""

    def __init__(self, run: Callable[[list[K]], Awaitable[Sequence[V]]]) -> None:
        """``run`` gives a value for each key, in order. If it fails, it fails for every caller in the batch."""
        self._run = run
        self._waiting: list[tuple[K, asyncio.Future[V]]] = []
        self._serving: asyncio.Task[None] | None = None

    def get(self, key: K) -> asyncio.Future[V]:
        self._waiting.append((key, done := asyncio.get_running_loop().create_future()))
        self._serving = self._serving or asyncio.create_task(self._serve())
        return done

    async def _serve(self) -> None:
        try:
            while batch := self._waiting[:_LARGEST]:
                try:
                    values = await self._run([key for key, _ in batch])
                except Exception as error:
                    for _, done in batch:
                        if not done.cancelled():
                            done.set_exception(error)
                else:
                    for (_, done), value in zip(batch, values, strict=True):
                        if not done.cancelled():
                            done.set_result(value)
                del self._waiting[: len(batch)]
        finally:
            for _, done in self._waiting:
                done.cancel()
            self._waiting, self._serving = [], None
