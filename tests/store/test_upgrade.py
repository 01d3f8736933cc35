"""Nodes of two releases never play on one database."""

import errno
import hashlib
import json
import sqlite3
import sys
from contextlib import closing

import msgspec
import pytest
from sqlalchemy import text

from barbu.store import copying, events, log, ownership, upgrade
from barbu.store.errors import LeaseLostError, StoreError
from barbu.store.store import Store
from barbu.table.snapshot import Snapshot
from tests.support.databases import at_revision
from tests.support.logs import SOMETHING, appending, new_table


@pytest.fixture
def next_release(monkeypatch, url, tmp_path):
    """Opens the database as a release with one more migration would."""

    def migrate(connection, _):
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    def opened():
        with monkeypatch.context() as patch:
            patch.setattr(upgrade, "REVISIONS", (*upgrade.REVISIONS, "9999"))
            patch.setattr(upgrade, "LEASE_SECONDS", 0)
            patch.setattr(upgrade, "migrate", migrate)
            upgrade.open_engine(url, data=tmp_path).dispose()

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


async def test_a_killed_node_of_an_older_release_does_not_hold_the_upgrade_up(url, tmp_path):
    with at_revision(url, "0001") as connection:
        connection.execute(text("INSERT INTO nodes (id, secret, expires_at) VALUES ('killed', '', 0)"))
    await (await Store.open(url, data=tmp_path)).close()


@pytest.mark.parametrize("revision", upgrade.REVISIONS[:-1])
def test_a_private_backup_in_the_older_layout_is_made_before_a_migration_and_only_then(url, tmp_path, revision):
    with at_revision(url, revision) as connection:
        connection.execute(text("INSERT INTO players (id, name, created_at) VALUES ('a', 'Zoé', 0)"))
    upgrade.open_engine(url, data=tmp_path).dispose()
    (file,) = tmp_path.glob("*backup*")
    with closing(sqlite3.connect(file)) as backup:
        assert backup.execute("SELECT version_num, name FROM alembic_version, players").fetchall() == [
            (revision, "Zoé")
        ]
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    file.unlink()
    upgrade.open_engine(url, data=tmp_path).dispose()
    assert not list(tmp_path.glob("*backup*"))


def test_nothing_is_migrated_if_the_backup_cannot_be_written(url, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with at_revision(url, "0001"):
        pass
    monkeypatch.setattr(copying, "fsync", full)
    with pytest.raises(StoreError, match=r"store-no-backup.*No space left"):
        upgrade.open_engine(url, data=tmp_path)
    with pytest.raises(StoreError, match="store-older"):
        upgrade.open_engine(url, upgrade=False)
    assert not list(tmp_path.glob("*backup*"))


@pytest.mark.parametrize("added", [{"kind": "shuffled"}, {"rules": {"lists": [["minimum"]], "doubling": True}}])
async def test_a_table_with_an_event_or_a_rule_of_a_later_release_is_not_played(store, added):
    lease = await new_table(store)
    started = {"kind": "game-started", "rules": {"lists": [["minimum"]]}, "first_chooser": 0, "rounds": 1}
    await store.write(events.insert, [(lease.code, 3, json.dumps(started))])
    assert len(events.parse((await store.read_batched(log.read_saved, lease.code)).since)) == 3
    await store.write(events.insert, [(lease.code, 4, json.dumps(started | added))])
    with pytest.raises(StoreError, match="store-newer"):
        (await store.read_batched(log.read_saved, lease.code)).load()


def test_a_change_to_what_a_snapshot_holds_comes_with_a_migration():
    """Stored snapshots lack a new field. Unless its default suits them all, empty ``games`` in a new revision."""
    structs = msgspec.json.schema(Snapshot)["$defs"]
    fields = json.dumps({name: list(struct.get("properties", ())) for name, struct in structs.items()}, sort_keys=True)
    assert (upgrade.REVISIONS[-1], hashlib.sha256(fields.encode()).hexdigest()[:12]) == ("0007", "388b647a3dab")
