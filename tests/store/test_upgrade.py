"""Nodes of two releases never play on one database."""

import hashlib
import json

import msgspec
import pytest
from sqlalchemy import text

from barbu.store import events, log, ownership, upgrade
from barbu.store.errors import LeaseLostError, StoreError
from barbu.store.store import Store
from barbu.table.snapshot import Snapshot
from tests.support.databases import at_revision
from tests.support.logs import SOMETHING, appending, new_table


@pytest.fixture
def next_release(monkeypatch, url):
    """Opens the database as a release with one more migration would."""

    def migrate(config, _):
        config.attributes["connection"].execute(text("UPDATE alembic_version SET version_num = '9999'"))

    def opened():
        with monkeypatch.context() as patch:
            patch.setattr(upgrade, "REVISIONS", (*upgrade.REVISIONS, "9999"))
            patch.setattr(upgrade, "LEASE_SECONDS", 0)
            patch.setattr("alembic.command.upgrade", migrate)
            upgrade.open_engine(url).dispose()

    monkeypatch.setattr(ownership, "LEASE_SECONDS", 600)
    return opened


async def test_an_upgrade_is_refused_while_a_node_lives_and_disturbs_nothing(next_release, store):
    lease = await new_table(store)
    with pytest.raises(StoreError, match="store-in-use"):
        next_release()
    await store.append(appending(lease, 2, [SOMETHING]))


async def test_a_node_that_slept_through_an_upgrade_writes_to_no_table(next_release, store):
    lease = await new_table(store)
    await store.write(lambda connection: connection.execute(text("UPDATE nodes SET expires_at = 0")))
    store.node.close()
    next_release()
    with pytest.raises(LeaseLostError):
        await store.append(appending(lease, 2, [SOMETHING]))
    for attempt in (lambda: store.acquire(lease.code), lambda: new_table(store, "BBBBBB")):
        with pytest.raises(StoreError, match="store-newer"):
            await attempt()


async def test_a_killed_node_of_an_older_release_does_not_hold_the_upgrade_up(url):
    with at_revision(url, "0001") as connection:
        connection.execute(text("INSERT INTO nodes (id, secret, expires_at) VALUES ('killed', '', 0)"))
    await (await Store.open(url)).close()


@pytest.mark.parametrize("added", [{"kind": "shuffled"}, {"rules": {"lists": [["minimum"]], "doubling": True}}])
async def test_a_table_with_an_event_or_a_rule_of_a_later_release_is_not_played(store, added):
    lease = await new_table(store)
    started = {"kind": "game-started", "rules": {"lists": [["minimum"]]}, "first_chooser": 0, "rounds": 1}
    await store.write(events.insert, [(lease.code, 3, json.dumps(started))])
    assert len((await store.read(log.read_saved, lease.code)).since) == 3
    await store.write(events.insert, [(lease.code, 4, json.dumps(started | added))])
    with pytest.raises(StoreError, match="store-newer"):
        await store.read(log.read_saved, lease.code)


def test_a_change_to_what_a_snapshot_holds_comes_with_a_migration():
    """Stored snapshots lack a new field. Unless its default suits them all, empty ``games`` in a new revision."""
    structs = msgspec.json.schema(Snapshot)["$defs"]
    fields = json.dumps({name: list(struct.get("properties", ())) for name, struct in structs.items()}, sort_keys=True)
    assert (upgrade.REVISIONS[-1], hashlib.sha256(fields.encode()).hexdigest()[:12]) == ("0006", "388b647a3dab")
