"""One SQLite file that stands for PostgreSQL, and each node's link to it, which can fail and dawdle."""

import sqlite3

from sqlalchemy import event, literal
from sqlalchemy.exc import OperationalError

from barbu.store import log
from barbu.store.committer import Committer
from barbu.store.engine import connect, sqlite_file
from barbu.store.errors import StoreError
from barbu.store.ownership import Node
from barbu.store.store import Store
from barbu.store.writer import Job, settle


class Database:
    def __init__(self, url):
        self.url, self.unfenced = url, []
        self._observer = sqlite3.connect(sqlite_file(url))

    def epochs(self):
        return dict(self._observer.execute("SELECT code, epoch FROM leases"))

    def close(self):
        self._observer.close()


class Link:
    def __init__(self, database, world, clocks):
        self.database, self.world, self.engine = database, world, connect(database.url, clocks)
        self.is_cut = self.refuses_commits = self.loses_answers = False
        self.next_commit_takes = 0.0
        event.listen(self.engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=OFF"))
        event.listen(self.engine, "before_cursor_execute", self._before_statement)
        event.listen(self.engine, "commit", self._before_commit)

    def _before_statement(self, *_):
        if self.is_cut:
            raise _outage()

    def _before_commit(self, connection):
        if self.loses_answers:
            connection.connection.dbapi_connection.commit()
        if self.loses_answers or self.refuses_commits:
            raise _outage()


def _outage():
    return OperationalError(None, None, OSError("the link to the database failed"))


class _Node(Node):
    """Alive while it renews its row, as on PostgreSQL."""

    def beat(self, connection):
        self.renew(connection)
        return self.living(connection)

    def _now(self):
        return literal(self._time())


class _Writer:
    """Does what the writer's thread does, and notes any append that was made under an old lease."""

    def __init__(self, link):
        self._link, self._committer, self._queued, self._writing = link, Committer(link.engine), [], None

    def submit(self, work):
        if self._committer is None:
            raise StoreError("store-failed")
        self._queued.append(job := Job(work, self._link.world.create_future()))
        self._writing = self._writing or self._link.world.create_task(self._write())
        return job.done

    async def stop(self):
        if self._writing:
            await self._writing
        self._committer = self._committer.disconnect()

    async def _write(self):
        link = self._link
        while self._queued:
            batch, self._queued = self._queued, []
            delay, link.next_commit_takes = link.next_commit_takes, 0.0
            settle(
                batch, await link.world.run_in_executor(None, self._commit, [job.work for job in batch], delay=delay)
            )
        self._writing = None

    def _commit(self, batch):
        epochs, outcomes = self._link.database.epochs(), self._committer.commit(batch)
        self._link.database.unfenced += [
            work.lease
            for work, outcome in zip(batch, outcomes, strict=True)
            if isinstance(work, log.Append) and outcome is None and work.lease.epoch != epochs[work.lease.code]
        ]
        return outcomes


async def open_store(link, address, clocks):
    store = Store(link.engine, _Writer(link), _Node(address, clocks), clocks)
    await store.write(store.node.renew)
    return store
