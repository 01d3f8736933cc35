"""A failing store, table or bot."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest

from barbu.bots import levels
from barbu.store import log
from barbu.store.committer import Committer
from barbu.store.engine import DATABASE_FILE
from barbu.store.errors import StoreError
from barbu.views import game as sections
from tests.support.clients import sit_down


def to_act(players):
    return next(player for player in players if player.to_act)


@contextmanager
def locked(house, monkeypatch):
    with closing(sqlite3.connect(house.data / DATABASE_FILE)) as other, pragma("busy_timeout=0", monkeypatch):
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(house, monkeypatch):
    """SQLite's own limit on pages raises what a full disk does. The trigger makes every move need a new page."""
    with closing(sqlite3.connect(house.data / DATABASE_FILE)) as other:
        other.execute("CREATE TABLE ballast (weight)")
        other.execute("CREATE TRIGGER t AFTER INSERT ON events BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END")
        with pragma("max_page_count=1", monkeypatch):
            yield
        other.execute("DROP TRIGGER t")


@contextmanager
def pragma(setting, monkeypatch):
    transact = Committer._transact

    def restricted(committer, batch):
        committer._connection = committer._connection or committer._engine.connect()
        committer._connection.exec_driver_sql(f"PRAGMA {setting}")
        return transact(committer, batch)

    with monkeypatch.context() as patch:
        patch.setattr(Committer, "_transact", restricted)
        yield


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_move_that_cannot_be_saved_is_refused_and_the_table_stays_whole(house, trio, monkeypatch, trouble):
    await house.play_until(trio, lambda: trio[0].phase == "playing")
    player, step = to_act(trio), trio[0].step
    with trouble(house, monkeypatch):
        answer = await player.move()
        await house.settle()
    assert answer["code"] == "store-failed"
    for each in trio:
        assert (each.step, each.lines("card")) == (step, [])
        assert "cannot be saved" in each.heard("warning")[0]
    await house.advance(1)
    await player.hears("Saving works again")
    await house.play_until(trio, lambda: trio[0].phase == "between")
    await house.restart()
    sheet = player.view["sheet"]
    await player.come_back()
    assert player.view["sheet"] == sheet


async def test_nobody_hears_of_a_move_until_it_is_committed(house, trio, monkeypatch):
    reached, allowed, append_all = threading.Event(), threading.Event(), log.append_all

    def held_back(connection, appends):
        fenced = append_all(connection, appends)
        reached.set()
        allowed.wait()
        return fenced

    monkeypatch.setattr(log, "append_all", held_back)
    moving = asyncio.create_task(to_act(trio).move())
    await asyncio.to_thread(reached.wait)
    await next(player for player in trio if not player.to_act).do("recap")
    phases = {player.phase for player in trio}
    allowed.set()
    await moving
    await house.settle()
    assert (phases, {player.phase for player in trio}) == ({"choosing"}, {"playing"})


async def test_a_commit_whose_answer_was_lost_is_told_once(house, trio, monkeypatch):
    await house.play_until(trio, lambda: trio[0].phase == "playing")
    append = house.host.store.append

    async def unanswered(appended):
        await append(appended)
        raise StoreError("store-failed")

    player = to_act(trio)
    kind, move = player.next_move()
    with monkeypatch.context() as patch:
        patch.setattr(house.host.store, "append", unanswered)
        assert await player.refusal(kind, **move) == "store-failed"
    assert await player.refusal(kind, **move) == "stale-move"
    await house.settle()
    assert [[line["card"] for line in each.lines("card")] for each in trio] == [[move["card"]]] * 3


async def test_a_fault_at_one_table_touches_no_other(house, trio, monkeypatch):
    others = await house.players("Duda", "Eli", "Fabi")
    await sit_down(*others)
    broken = house.host.tables[trio[0].code]
    monkeypatch.setattr(broken, "_context", lambda: 1 / 0)
    assert (await to_act(trio).move())["code"] == "internal"
    await house.play_until(others, lambda: others[0].phase == "between")
    monkeypatch.undo()
    await house.play_until(trio, lambda: trio[0].phase == "between")


async def test_a_table_whose_log_is_damaged_spoils_no_other(house, trio):
    with closing(sqlite3.connect(house.data / DATABASE_FILE)) as other, other:
        other.execute("UPDATE events SET body = 'nonsense' WHERE seq = (SELECT max(seq) FROM events)")
    await house.restart()
    ana = await trio[0].connect()
    assert await ana.refusal("join", code=ana.code) == "internal"
    await sit_down(ana, bots=2)


async def test_an_update_that_cannot_be_built_cuts_off_only_its_receiver(house, trio, monkeypatch):
    hand, chooser = sections.hand, to_act(trio)
    unlucky = next(player for player in trio if player is not chooser)
    monkeypatch.setattr(sections, "hand", lambda scene: 1 / 0 if scene.view.player == unlucky.id else hand(scene))
    await chooser.move()
    await house.settle()
    assert [player.connected for player in trio] == [player is not unlucky for player in trio]


@pytest.mark.parametrize("fault", ["raises", "cheats"])
async def test_a_bot_that_fails_is_replaced_by_a_rule_based_move(house, monkeypatch, fault):
    decide, threads = levels.decide, set()

    def faulty(level, view, **options):
        if level != "beginner":
            return decide(level, view, **options)
        threads.add(threading.current_thread())
        return 1 / 0 if fault == "raises" else "no move at all"

    monkeypatch.setattr(levels, "decide", faulty)
    ana = await house.player()
    await sit_down(ana, bots=2)
    await house.play_until([ana], lambda: len(ana.lines("card")) >= 9 or ana.phase == "between")
    assert house.host.bot_pool.fallbacks > 0
    assert threading.main_thread() not in threads
