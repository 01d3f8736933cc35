import asyncio

import pytest

from barbu.store import lobby, log, people
from barbu.store.errors import StoreError
from barbu.table import events as ev
from barbu.table.apply import load
from barbu.table.listing import listing_of
from tests.support.logs import SOMETHING, new_table
from tests.table.test_old_logs import LINES


async def test_an_append_that_is_done_is_seen_by_another_process(store, other):
    lease = await new_table(store)
    events = [ev.Sat(1, "bia"), ev.Muted(None, "bia", True)]
    await store.append(log.Append(lease, 2, events))
    assert await other.read(log.read, lease.code, 2) == (4, events)


async def test_a_table_wakes_to_the_same_state_as_its_whole_log_gives(store):
    whole = list(map(ev.decode_event, LINES))
    lease = await store.write(log.create, "AAAAAA", store.node.id, whole[:1], listing_of(load(whole[:1])))
    for start in range(1, len(whole), 23):
        await store.append(log.Append(lease, start, whole[start : start + 23]))
        seq, needed = await store.read(log.read_for_play, lease.code)
        assert (seq, load(needed)) == (len(whole[: start + 23]), load(whole[: start + 23]))
    assert len(needed) < len(whole) / 2
    assert await store.read(log.read_for_play, "NOSUCH") == (0, [])


async def test_a_read_does_not_fail_on_a_connection_that_was_cut_while_idle(postgres, postgres_url, open_store):
    store = await open_store(postgres_url)
    lease = await new_table(store)
    await asyncio.gather(*(store.read(log.read, lease.code) for _ in range(10)))
    postgres.cut_connections()
    assert [(await store.read(log.read, lease.code)).seq for _ in range(4)] == [2] * 4


async def test_a_code_is_never_given_twice(store, other):
    assert await new_table(store, players=["ana"])
    assert await new_table(other, players=["bia"]) is None
    assert (await store.read(log.read, "AAAAAA")).events[1:] == [ev.Sat(0, "ana")]


async def test_many_tables_at_once_each_keep_their_own_order(store):
    async def write(code):
        lease = await new_table(store, code)
        for after in range(2, 22):
            await store.append(log.Append(lease, after, [ev.SeatRefused(f"{code}{after}")]))

    codes = [f"T{number}" for number in range(30)]
    await asyncio.gather(*map(write, codes))
    for code in codes:
        assert (await store.read(log.read, code, 2)).events == [ev.SeatRefused(f"{code}{n}") for n in range(2, 22)]


async def test_a_place_in_the_log_is_written_once_and_its_failure_is_not_shared(store):
    first, second = await new_table(store, "FIRST"), await new_table(store, "SECOND")
    appends = [log.Append(first, 1, [SOMETHING, SOMETHING]), log.Append(second, 2, [SOMETHING])]
    refused, done = await asyncio.gather(*map(store.append, appends), return_exceptions=True)
    assert isinstance(refused, StoreError)
    assert done is None
    assert [(await store.read(log.read, code)).seq for code in ("FIRST", "SECOND")] == [2, 3]


async def test_work_that_fails_leaves_nothing_behind(store):
    def half_done(connection):
        people.create(connection, "Ana", "ana")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await store.write(half_done)
    assert await store.read(people.find, "ana") is None


async def test_the_lobby_lists_public_tables_that_are_in_play_on_any_node(store, other):
    await store.write(people.create, "Ana", "ana")
    await new_table(store, "HERE", public=True)
    await new_table(other, "THERE", public=True)
    await new_table(store, "HIDDEN")
    await store.write(store.node.release, await new_table(store, "ASLEEP", public=True))
    assert {(table.code, *table.names) for table in await store.read(lobby.public_tables)} == {
        ("HERE", "Ana"),
        ("THERE", "Ana"),
    }
    assert len(await other.read(lobby.tables_of, "ana")) == 4
    assert await other.read(lobby.tables_of, "bia") == []
