import asyncio

import pytest

from barbu.store import log, people
from barbu.store.batches import Batches
from barbu.store.errors import StoreError
from barbu.store.log import Lease
from barbu.store.ownership import Owner
from tests.support.logs import new_table


async def test_what_is_asked_during_one_batch_goes_into_the_next():
    seen, go_on = [], asyncio.Event()

    async def double(keys):
        seen.append(keys)
        await go_on.wait()
        if 0 in keys:
            raise StoreError("store-failed")
        return [2 * key for key in keys]

    batches = Batches(double)
    failing = batches.get(0)
    await asyncio.sleep(0)
    asked = [batches.get(key) for key in (1, 2, 3)]
    asked.pop(1).cancel()
    go_on.set()
    with pytest.raises(StoreError):
        await failing
    assert await asyncio.gather(*asked) == [2, 6]
    assert seen == [[0], [1, 2, 3]]


async def test_each_table_of_a_batch_gets_its_own_lease_log_and_chat(store, other):
    held, free = await new_table(store, "AAAAAA"), await new_table(store, "BBBBBB")
    await store.write(store.node.release, free)
    await store.write(people.create, "Zé", "ze")
    said = people.Said("ze", 'Olá, "Bia" \\ 🂡')
    await store.write(people.add_chat, free.code, said)
    codes = [held.code, "NOSUCH", free.code]
    owner = Owner(store.node.id, store.node.address, store.node.secret)
    assert await asyncio.gather(*map(other.acquire, codes)) == [owner, None, Lease(free.code, 2)]
    assert await other.read(people.recent_chat, codes) == [[], [], [said]]
    assert [saved and saved.load()[0] for saved in await other.read(log.read_saved, codes)] == [2, None, 2]
