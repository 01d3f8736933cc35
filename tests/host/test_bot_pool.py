"""How thinking time is shared."""

import asyncio
import threading
from collections import Counter
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from barbu import Phase, Ruleset
from barbu.bots import levels, strategies
from barbu.coach import hints
from barbu.host import bot_pool, fair_threads
from barbu.host.bot_pool import BotPool, Thought
from barbu.host.fair_threads import FairThreads
from tests.bots.positions import needs_numba, turns
from tests.support.cluster import eventually
from tests.support.tables import HandClock


@pytest.fixture
def sharing(monkeypatch):
    """Queues jobs of these kinds and lengths all at once, and gives the kinds in the order in which they ran."""
    clock, threads = HandClock(), FairThreads(1, {"light": 1, "heavy": 3, "gate": 1})
    monkeypatch.setattr(fair_threads, "time", SimpleNamespace(perf_counter=clock.time))

    async def order_of(jobs):
        order, opened = [], threading.Event()

        def work(kind, seconds):
            clock.now += seconds
            order.append(kind)

        waiting = [threads.run(opened.wait, "gate"), *(threads.run(partial(work, *job), job[0]) for job in jobs)]
        opened.set()
        await asyncio.gather(*waiting)
        return order

    yield order_of
    threads.stop()


async def test_time_is_shared_by_weight_however_long_the_jobs_are(sharing):
    order = await sharing([("heavy", 1)] * 400 + [("light", 2)] * 100)
    assert Counter(order[:350]) == pytest.approx({"heavy": 300, "light": 50}, abs=4)


async def test_a_kind_that_was_idle_has_saved_nothing_up(sharing):
    await sharing([("light", 1)] * 100)
    order = await sharing([("heavy", 1)] * 100 + [("light", 1)] * 100)
    assert Counter(order[:40]) == pytest.approx({"heavy": 30, "light": 10}, abs=4)


@needs_numba
@pytest.mark.parametrize("preset", ["playroom", "club", "king"])
async def test_however_long_the_queue_no_move_goes_by_rule_of_thumb(monkeypatch, preset):
    pool, games = BotPool(HandClock()), turns(Ruleset.preset(preset), Random(1), rounds=7)
    by_phase = {game.phase: game for game in games if len(game.legal_actions) > 1}
    await pool.search_is_ready()
    monkeypatch.setattr(bot_pool, "_FULL_EFFORT_WAIT", 1e-9)
    for heuristic in ("choosing", "auction", "doubling", "domino", "cheapest_card"):
        monkeypatch.setattr(strategies, heuristic, None)
    for game in by_phase.values():
        assert await pool.move("strong", game.view(game.turn), None) in game.legal_actions
    pool.stop()
    assert (pool.searches, pool.fallbacks, pool.total_effort < 0.5) == (len(by_phase), 0, True)


@needs_numba
@pytest.mark.parametrize(("full_effort_wait", "effort"), [(60, 1.0), (1e-9, 1 / 3)])
async def test_a_hint_that_had_to_wait_thinks_less_but_never_under_a_third(monkeypatch, full_effort_wait, effort):
    pool, game = BotPool(HandClock()), next(iter(turns(Ruleset.preset("quick"), Random(1), rounds=1)))
    monkeypatch.setattr(bot_pool, "_FULL_EFFORT_WAIT", full_effort_wait)
    hint = await pool.hint(view := game.view(game.turn))
    pool.stop()
    assert hint == hints.hint(view, effort=effort) != hints.hint(view, effort=0.5)


async def test_a_bot_that_gets_no_thread_in_time_follows_its_policy(monkeypatch):
    # A bot picks among equal cards at random.
    monkeypatch.setattr("barbu.bots.search.moves.luck_for", lambda *_: Random(1))
    pool, released = BotPool(HandClock(), threads=1, patience=0), threading.Event()
    games = [game for game in turns(Ruleset.preset("quick"), Random(1), rounds=1) if game.phase is Phase.PLAYING]
    views, blocking = [game.view(game.turn) for game in games[:12]], pool.run(released.wait, Thought.HINT)
    await eventually(lambda: not pool.threads.backlog)
    moves = [await pool.move("strong", view, None) for view in views]
    released.set()
    await blocking
    pool.stop()

    policy, casual = (
        [levels.decide(each, view, seed=None, effort=0) for view in views] for each in ("strong", "casual")
    )
    assert moves == policy != casual
