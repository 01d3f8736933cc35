import asyncio
import time

import pytest
from sqlalchemy import update

from barbu.host.community import removal
from barbu.records.rules_data import RulesData
from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.store import bans, lobby, people, retention
from barbu.store.retention import DAY
from barbu.store.schema import players, tables
from barbu.table.apply import load
from barbu.table.events import Closed, GameStarted, HoldChanged, RematchOffered
from tests.support.logs import add_result, appending, every_row, new_table, read_log

BEGUN = GameStarted(RulesData((("minimum", "barbu", "trump"),)), 0, 9)


def age(connection, code, days):
    connection.execute(update(tables).where(tables.c.code == code), {"updated_at": time.time() - days * DAY})


async def left_for(store, code, days, *, finished_once=False, then=(), **options):
    lease = await new_table(store, code, **options)
    if then:
        past = (await store.read(read_log, code)).events
        await store.append(appending(lease, len(past), then, load(past)))
    if finished_once:
        await add_result(store, lease, "ana")
    await store.write(store.node.release, lease)
    await store.write(age, code, days)


async def sweep(tmp_path, database, **settings):
    async with serving(Settings(data=tmp_path, database=database, port=0, **settings)) as server:
        await server.maintenance.sweep()
        return {code for code, *_ in (await server.host.store.read(every_row))["tables"]}


async def test_only_tables_that_nobody_came_back_to_are_deleted(store, tmp_path, database):
    await store.write(people.create, "Ana", "ana")
    await left_for(store, "OLD", 181)
    await store.write(people.add_chat, "OLD", people.Said("ana", "anybody?"))
    await left_for(store, "RECENT", 179)
    await left_for(store, "VISITED", 400)
    await store.write(store.node.release, await store.acquire("VISITED"))
    await new_table(store, "AWAKE")
    await store.write(age, "AWAKE", 400)
    await left_for(store, "DRILL", 8, practice=True)
    await left_for(store, "LESSON", 6, practice=True)
    assert await sweep(tmp_path, database) == {"RECENT", "VISITED", "AWAKE", "LESSON"}
    assert "'OLD'" not in str(await store.read(every_row))


async def test_a_game_that_has_begun_is_kept_however_long_it_waits(store, tmp_path, database):
    await store.write(people.create, "Ana", "ana")
    for code, events in {"PLAYING": [], "PAUSED": [HoldChanged("adjourned")], "CLOSED": [Closed()]}.items():
        await left_for(store, code, 9999, players=("ana", "bia", "caio"), then=[BEGUN, *events])
    assert await sweep(tmp_path, database) == {"PLAYING", "PAUSED", "CLOSED"}
    assert {table.code for table in await store.read(lobby.tables_of, "ana")} == {"PLAYING", "PAUSED"}


async def test_old_addresses_go_as_soon_as_a_server_starts(store, tmp_path, database):
    await store.write(people.create, "Ana", "ana", address="203.0.113.9")
    await store.write(lambda connection: connection.execute(update(players), {"address_since": 0}))
    async with serving(Settings(data=tmp_path, database=database, port=0)), asyncio.timeout(30):
        while (await store.read(people.find, "ana")).address:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_abandoned_rematch_is_closed_and_its_history_kept(store, tmp_path, database):
    await left_for(
        store, "PLAYED", 181, finished_once=True, players=("ana", "bia", "caio"), then=[BEGUN, RematchOffered()]
    )
    assert await sweep(tmp_path, database) == {"PLAYED"}
    assert (await store.read(read_log, "PLAYED")).events[-1] == Closed()
    assert await store.read(lobby.tables_of, "ana") == []
    await store.write(age, "PLAYED", 9999)
    assert await sweep(tmp_path, database) == {"PLAYED"}
    assert len((await store.read(every_row))["results"]) == 1


async def test_somebody_who_returns_during_the_sweep_keeps_the_table(store):
    await left_for(store, "OLD", 181)
    assert await store.read(retention.abandoned, time.time(), 180, 10) == ["OLD"]
    await store.acquire("OLD")
    assert not await store.write(removal.discard_table, "OLD", time.time(), 180)
    assert (await store.read(read_log, "OLD")).seq == 2


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(("settings", "owned"), [({"keep_days": 0}, False), ({"private": True}, False), ({}, True)])
async def test_a_private_folder_loses_nothing_even_when_it_is_served(store, tmp_path, database, settings, owned):
    if owned:
        await store.write(people.create, "Ana", people.OWNER)
    await left_for(store, "OLD", 9999)
    await left_for(store, "DRILL", 9999, practice=True)
    assert await sweep(tmp_path, database, **settings) == {"OLD", "DRILL"}


async def test_addresses_and_passing_bans_are_forgotten(store):
    await store.write(people.create, "Ana", "ana", address="203.0.113.9")
    await store.write(bans.add, "ana")
    await store.write(bans.add, "erased", seconds=DAY)
    await store.write(retention.forget_old_traces, time.time() + 29 * DAY)
    assert (await store.read(people.find, "ana")).address == "203.0.113.9"
    await store.write(retention.forget_old_traces, time.time() + 31 * DAY)
    assert (await store.read(people.find, "ana")).address is None
    assert (await store.read(bans.current)).players == {"ana"}


async def test_a_lease_that_could_not_be_given_back_is_given_back_later(tmp_path, database):
    async with serving(Settings(data=tmp_path, database=database, port=0)) as server:
        store = server.host.store
        stray = await new_table(store)
        await server.maintenance.tidy()
        assert await store.read(store.node.held) == {stray}
        await server.maintenance.tidy()
        assert await store.read(store.node.held) == set()
