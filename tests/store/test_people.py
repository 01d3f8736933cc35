import pytest

from barbu.store import bans, devices, people
from barbu.store.people import Said
from tests.support.logs import every_row, new_table


async def test_tokens_and_codes_work_but_are_not_stored(store, other):
    ana = await store.write(people.create, "Ana")
    token = await store.write(devices.issue_token, ana.id)
    await store.write(devices.set_code, ana.id, "personal-code", "PERSONALCODE", 600)
    rows = await store.read(every_row)
    assert token not in str(rows)
    assert "PERSONALCODE" not in str(rows)
    assert await other.read(devices.held, [digest := devices.digest_of(token)]) == {digest: (digest, ana.id, True)}
    for stolen in ["PERSONALCODE", *(digest for digest, *_ in rows["secrets"])]:
        assert await other.read(devices.held, [devices.digest_of(stolen)]) == {}


async def test_a_personal_code_works_once_and_only_while_it_is_fresh(store, other):
    ana = await store.write(people.create, "Ana")
    token = await store.write(devices.issue_token, ana.id)
    await store.write(devices.set_code, ana.id, "personal-code", "REPLACED", 600)
    await store.write(devices.set_code, ana.id, "personal-code", "FRESH", 600)
    tried = [
        await other.write(devices.redeem_code, "personal-code", code) for code in ("REPLACED", token, "FRESH", "FRESH")
    ]
    assert tried == [None, None, ana.id, None]
    await store.write(devices.set_code, ana.id, "personal-code", "STALE", -1)
    assert await other.write(devices.redeem_code, "personal-code", "STALE") is None


async def test_text_stays_text_and_only_the_latest_chat_is_kept(store):
    odd = "João 🂽 '); DROP TABLE chat; -- %s :name \\"
    await store.write(people.create, odd, "ana")
    lease = await new_table(store)
    said = [Said("ana", f"{odd} {number}") for number in range(people.CHAT_KEPT + 3)]
    for line in said:
        await store.write(people.add_chat, lease.code, line)
    assert await store.read_batched(people.recent_chat, lease.code) == said[3:]
    assert await store.read(people.names, ["ana", "nobody"]) == {"ana": odd}


async def test_a_ban_holds_until_it_is_lifted(store):
    await store.write(people.create, "Ana", "ana")
    network = bans.network_of("203.0.113.9/24")
    for subject in ("ana", "ana", network):
        await store.write(bans.add, subject)
    assert (await store.read(people.find, "ana")).banned
    assert await store.read(bans.current) == ({"ana"}, {network}, set())
    assert [await store.write(bans.lift, "ana") for _ in range(2)] == [True, False]
    assert not (await store.read(people.find, "ana")).banned


@pytest.mark.parametrize(
    ("banned", "address", "covered"),
    [
        ("203.0.113.9", "203.0.113.9", True),
        ("203.0.113.9", "203.0.113.10", False),
        ("203.0.113.0/24", "203.0.113.10", True),
        ("2001:db8::1", "2001:db8::/64", True),
        ("2001:db8::/32", "2001:db8:7::/64", True),
        ("2001:db8::1", "2001:db8:7::/64", False),
        ("0.0.0.0/0", "::1", False),
        ("::/0", "127.0.0.1", False),
        ("0.0.0.0/0", "node", False),
    ],
)
def test_which_addresses_a_ban_covers(banned, address, covered):
    assert bans.Bans(networks=frozenset([bans.network_of(banned)])).covers(address) is covered
