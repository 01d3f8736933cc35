import asyncio

import pytest

from barbu.protocol import commands as cmd
from barbu.store import lobby, log, people
from barbu.store.errors import StoreError
from barbu.table import events as ev
from barbu.table.apply import load, transitions
from tests.support.bench import Bench
from tests.support.logs import SOMETHING, appending, new_table, read_log


async def test_an_append_that_is_done_is_seen_by_another_process(store, other):
    lease = await new_table(store)
    events = [ev.Sat(1, "bia"), ev.Muted(None, "bia", True)]
    await store.append(appending(lease, 2, events))
    assert await other.read(read_log, lease.code, 2) == (4, events)


async def test_a_table_wakes_from_its_latest_deal_to_the_state_that_its_whole_log_gives(store):
    table = Bench("bia", "caio", bots=1, mode="custom", slam=True)
    table.do("ana", cmd.LoadList("trump,barbu,no-queens"))
    table.do("bia", cmd.Mute("caio"))
    table.until("playing", turn=2).do("caio", cmd.Leave())
    table.until("finished").do("ana", cmd.Rematch())
    whole = table.until("between").until("playing").log
    lease = await store.create("AAAAAA", transitions(None, whole[:1]))
    for start in range(1, len(whole), 23):
        await store.append(appending(lease, start, whole[start : start + 23], load(whole[:start])))
        saved = await store.read_batched(log.read_saved, lease.code)
        assert saved.load() == (len(whole[: start + 23]), load(whole[: start + 23]))
        assert len(saved.since.splitlines()) < 60


async def test_a_read_does_not_fail_on_a_connection_that_was_cut_while_idle(postgres, postgres_url, open_store):
    store = await open_store(postgres_url)
    lease = await new_table(store)
    await asyncio.gather(*(store.read(read_log, lease.code) for _ in range(10)))
    postgres.cut_connections()
    assert [(await store.read(read_log, lease.code)).seq for _ in range(4)] == [2] * 4


async def test_a_code_is_never_given_twice(store, other):
    assert await new_table(store, players=["ana"])
    assert await new_table(other, players=["bia"]) is None
    assert (await store.read(read_log, "AAAAAA")).events[1:] == [ev.Sat(0, "ana")]


async def test_many_tables_at_once_each_keep_their_own_order(store):
    async def write(code):
        lease = await new_table(store, code)
        for after in range(2, 22):
            await store.append(appending(lease, after, [ev.SeatRefused(f"{code}{after}")]))

    codes = [f"T{number}" for number in range(30)]
    await asyncio.gather(*map(write, codes))
    for code in codes:
        assert (await store.read(read_log, code, 2)).events == [ev.SeatRefused(f"{code}{n}") for n in range(2, 22)]


async def test_a_place_in_the_log_is_written_once_and_its_failure_is_not_shared(store):
    first, second = await new_table(store, "FIRST"), await new_table(store, "SECOND")
    appends = [appending(first, 1, [SOMETHING, SOMETHING]), appending(second, 2, [SOMETHING])]
    refused, done = await asyncio.gather(*map(store.append, appends), return_exceptions=True)
    assert isinstance(refused, StoreError)
    assert done is None
    assert [(await store.read(read_log, code)).seq for code in ("FIRST", "SECOND")] == [2, 3]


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
