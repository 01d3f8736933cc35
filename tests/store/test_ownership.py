import asyncio
import subprocess
import sys
import threading
from contextlib import asynccontextmanager, suppress

import pytest
from sqlalchemy import text, update

from barbu.store import log, ownership
from barbu.store.clock import Clocks
from barbu.store.engine import database_url
from barbu.store.errors import LeaseLostError
from barbu.store.log import Lease
from barbu.store.ownership import Owner
from barbu.store.schema import nodes
from barbu.store.store import Store
from barbu.store.upgrade import open_engine
from tests.support.cluster import eventually
from tests.support.logs import SOMETHING, appending, new_table, read_log


@pytest.fixture(autouse=True)
def _leases_outlast_a_slow_test(monkeypatch):
    monkeypatch.setattr(ownership, "LEASE_SECONDS", 600)
    monkeypatch.setattr(ownership, "_LAPSE_SECONDS", 300)


def look_dead(connection, store):
    """To the others; the store itself goes on, as a frozen node does when it wakes."""
    connection.execute(update(nodes).where(nodes.c.id == store.node.id), {"expires_at": 0})
    store.node.close()


@asynccontextmanager
async def in_one_batch_each(*stores):
    """Holds their writers while work is queued, and lets them all go together."""
    together = threading.Barrier(len(stores) + 1)
    held = [store.write(lambda _: (together.wait(), together.wait())) for store in stores]
    await asyncio.to_thread(together.wait)
    yield
    await asyncio.to_thread(together.wait)
    await asyncio.gather(*held)


async def test_a_living_owner_keeps_its_table_and_is_named(store, other):
    lease = await new_table(store)
    assert await other.acquire(lease.code) == Owner(store.node.id, "http://first", store.node.secret)
    assert await other.acquire("NOSUCH") is None
    await store.append(appending(lease, 2, [SOMETHING]))


async def test_closing_a_store_frees_its_tables_at_once(url, other):
    leaving = await Store.open(url)
    await new_table(leaving)
    await leaving.close()
    assert await other.acquire("AAAAAA") == Lease("AAAAAA", 2)


async def test_an_owner_that_was_taken_for_dead_never_writes_again(store, other):
    old = await new_table(store)
    await other.write(look_dead, store)
    new = await other.acquire(old.code)
    await store.pulse()
    with pytest.raises(LeaseLostError):
        await store.append(appending(old, 2, [SOMETHING]))
    await store.write(store.node.release, old)
    assert await other.read(other.node.held) == {new}
    await other.write(other.node.release, new)
    with pytest.raises(LeaseLostError):
        await store.append(appending(old, 2, [SOMETHING]))
    assert (await store.read(read_log, old.code)).seq == 2


async def test_of_many_who_want_a_free_table_exactly_one_gets_it(url, store, open_store):
    rivals = [store, *[await open_store(url) for _ in range(3)]]
    for number in range(15):
        await store.write(store.node.release, lease := await new_table(store, f"T{number}"))
        answers = await asyncio.gather(*(rival.acquire(lease.code) for rival in rivals))
        (winner,) = [rival for rival, answer in zip(rivals, answers, strict=True) if isinstance(answer, Lease)]
        assert {answer.node for answer in answers if isinstance(answer, Owner)} == {winner.node.id}


async def test_two_nodes_that_want_the_same_tables_in_opposite_orders_do_not_deadlock(postgres_url, open_store):
    store, other = await open_store(postgres_url), await open_store(postgres_url)
    codes = [f"T{number}" for number in range(100)]
    for code in codes:
        await store.write(store.node.release, await new_table(store, code))

    async with in_one_batch_each(store, other):
        claims = [*map(store.acquire, codes), *map(other.acquire, reversed(codes))]
    answers = await asyncio.gather(*claims)
    assert sorted(answer.code for answer in answers if isinstance(answer, Lease)) == sorted(codes)
    transactions = await store.read(lambda c: c.scalar(text("SELECT count(DISTINCT xmin::text) FROM leases")))
    assert transactions == 1, "a batch was broken up"


async def test_any_other_deadlock_fails_nobody(postgres_url, open_store):
    store, other = await open_store(postgres_url), await open_store(postgres_url)
    crossed = threading.Barrier(2)
    first_time = {1: [crossed], 2: [crossed]}

    def lock(connection, key):
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": key})
        if first_time[key]:
            first_time[key].pop().wait()
        return key

    async with in_one_batch_each(store, other):
        work = [store.write(lock, 1), store.write(lock, 2), other.write(lock, 2), other.write(lock, 1)]
    assert await asyncio.gather(*work) == [1, 2, 2, 1]


async def test_a_takeover_during_a_stream_of_appends_sees_all_that_were_done_and_stops_the_rest(store, other):
    async def stream(lease):
        seq = 2
        with suppress(LeaseLostError):
            while True:
                await store.append(appending(lease, seq, [SOMETHING]))
                seq += 1
                await asyncio.sleep(0.001)
        return seq

    async def take(code):
        assert await other.acquire(code) == Lease(code, 2)
        return (await other.read(read_log, code)).seq

    leases = [await new_table(store, f"T{number}") for number in range(20)]
    streams = asyncio.gather(*map(stream, leases))
    await other.write(look_dead, store)
    seen = [await take(lease.code) for lease in leases]
    assert await streams == seen


async def test_a_takeover_waits_for_an_append_that_has_passed_its_check(postgres_url, open_store):
    store, other = await open_store(postgres_url), await open_store(postgres_url)
    lease, checked, go_on = await new_table(store), threading.Event(), threading.Event()
    await other.write(look_dead, store)

    def slow_append(connection):
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        connection.execute(text("SET LOCAL application_name = 'test'"))
        assert not log.append_all(connection, [appending(lease, 2, [SOMETHING])])
        checked.set()
        go_on.wait()

    def blocked(connection):
        return connection.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    writing = store.write(slow_append)
    try:
        assert await asyncio.to_thread(checked.wait, 60)
        taking = asyncio.ensure_future(other.acquire(lease.code))
        while not await other.read(blocked):
            assert not taking.done()
    finally:
        go_on.set()
    await writing
    assert await taking == Lease(lease.code, 2)
    assert (await other.read(read_log, lease.code)).seq == 3


@pytest.mark.parametrize("mid_batch", [False, True])
async def test_a_node_that_freezes_holding_a_lock_loses_it(postgres_url, open_store, mid_batch):
    store, other = await open_store(postgres_url), await open_store(postgres_url)
    lease = await new_table(store)
    await other.write(look_dead, store)
    engine = open_engine(postgres_url)
    frozen = engine.raw_connection()
    wire = frozen.driver_connection.pgconn
    wire.exec_(b"BEGIN")
    if mid_batch:
        wire.enter_pipeline_mode()
        wire.send_query_params(b"SELECT * FROM leases FOR SHARE", None)
        wire.send_flush_request()
        wire.flush()
    else:
        wire.exec_(b"SELECT * FROM leases FOR SHARE")

    def is_locked():
        with engine.connect() as connection:
            return not connection.execute(text("SELECT * FROM leases FOR UPDATE SKIP LOCKED")).all()

    await eventually(is_locked)
    for _ in range(300):
        await other.pulse()
        if not is_locked():
            break
        await asyncio.sleep(0.1)
    assert await other.acquire(lease.code) == Lease(lease.code, 2)
    frozen.invalidate()
    engine.dispose()


async def test_a_node_back_from_an_outage_gives_the_others_time_to_return(postgres_url, open_store):
    now = [0]
    store, other = await open_store(postgres_url), await open_store(postgres_url, clocks=Clocks(steady=lambda: now[0]))
    lease = await new_table(store)
    await other.pulse()
    await other.write(look_dead, store)
    now[0] += 1000
    assert store.node.id in await other.pulse()
    await other.write(other.node.forget_the_dead)
    assert isinstance(await other.acquire(lease.code), Owner)
    for _ in range(4):
        now[0] += 100
        living = await other.pulse()
    assert living == {other.node.id}
    assert await other.acquire(lease.code) == Lease(lease.code, 2)


HOLD_A_TABLE = """
import asyncio, pathlib, sys
from barbu.store.engine import database_url
from barbu.store.store import Store

async def main():
    store = await Store.open(database_url(pathlib.Path(sys.argv[1])))
    print(type(await store.acquire("AAAAAA")).__name__, flush=True)
    sys.stdin.read()

asyncio.run(main())
"""


async def test_processes_on_one_sqlite_file_never_share_a_table_and_a_killed_one_frees_it(tmp_path, open_store):
    store = await open_store(database_url(tmp_path))
    await store.write(store.node.release, await new_table(store))

    def start():
        command = [sys.executable, "-c", HOLD_A_TABLE, tmp_path]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    with start() as first, start() as second:
        assert sorted([first.stdout.readline(), second.stdout.readline()]) == ["Lease\n", "Owner\n"]
        assert isinstance(await store.acquire("AAAAAA"), Owner)
        first.kill()
        second.kill()
    assert await store.acquire("AAAAAA") == Lease("AAAAAA", 3)
