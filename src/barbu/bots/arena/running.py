"""Shares the deals of matches out among processes."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from barbu.bots.arena.match import Duplicate, Match
from barbu.bots.arena.playing import duplicate
from barbu.bots.workers import PROCESSES, cores, start_worker
from barbu.rules import BarbuError

_MOST_TASKS = 1000
_MOST_WORKERS = 61  # The most worker processes that Windows allows.


def run(*matches: Match, jobs: int | None = None) -> Iterator[Duplicate]:
    """The duplicates of each match in order, played on ``jobs`` processes: by default, one for each core."""
    count = sum(match.count for match in matches)
    workers, chunk = min(jobs or cores(), count, _MOST_WORKERS), 1 + count // _MOST_TASKS
    if workers == 1:
        yield from (duplicate(match, number) for match in matches for number in range(match.count))
        return
    batches = [(each, range(each.count)[at : at + chunk]) for each in matches for at in range(0, each.count, chunk)]
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, PROCESSES, start_worker) as pool:
        try:
            # Each is let go once it has been read, since losses hold whole games.
            futures = [pool.submit(_play_all, *batch) for batch in batches][::-1]
            while futures:
                yield from futures.pop().result()
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise BarbuError("arena-worker-lost") from error
            raise


def _play_all(match: Match, numbers: range) -> list[Duplicate]:
    return [duplicate(match, number) for number in numbers]
