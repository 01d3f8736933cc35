"""The tables that this process owns: opened, woken from the store, and given up."""

from __future__ import annotations

import asyncio
import logging
import math
from collections.abc import Collection, Coroutine, Mapping, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any

from sqlalchemy import Connection

from barbu.host import codes
from barbu.host.config import Clock, HostConfig
from barbu.host.limits import LimitError, Meters
from barbu.host.tables.audience import CHAT_ON_ARRIVAL, Audience
from barbu.host.tables.bot_pool import BotPool
from barbu.host.tables.live_table import LiveTable
from barbu.links import TABLE_CODE_LENGTH
from barbu.store import log, people
from barbu.store.bans import Bans
from barbu.store.errors import StoreError
from barbu.store.ownership import Owner
from barbu.store.store import Store
from barbu.table.apply import load
from barbu.table.context import Context, TableError
from barbu.table.events import Event
from barbu.table.listing import listing_of
from barbu.table.state import Room, TableState

_MOST_ARRIVING = 100
# Longer than a client takes to give up and dial again.
_RUSH_SECONDS = 10

logger = logging.getLogger(__name__)


class Host:
    def __init__(
        self, store: Store, config: HostConfig, *, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self.store = store
        self.config = config
        self.clock = clock or asyncio.get_running_loop()
        self.bot_pool = BotPool()
        self.analysis_slots = asyncio.Semaphore(max(1, self.bot_pool.threads - 1))
        """Reviews leave one thread free, so that a bot's move never waits for one."""
        self.meters = Meters(config.limits)
        self.bans = Bans()
        """Kept up to date by the server."""
        self.tables: dict[str, LiveTable] = {}
        self.tasks: set[asyncio.Task[Any]] = set()
        self.events_committed = 0
        self.said_unaccelerated = False
        self.stopping = False
        self._rng = rng or SystemRandom()
        self._rush_ends_at = -math.inf
        self._waking: dict[str, asyncio.Task[LiveTable | Owner | None]] = {}

    def admits_now(self) -> bool:
        """Asked when somebody waits to come in. Each hello is a read of the store, and each table must be woken."""
        if self.store.reads_waiting + len(self._waking) <= _MOST_ARRIVING:
            return True
        self._rush_ends_at = self.clock.time() + _RUSH_SECONDS
        return False

    @property
    def is_rushed(self) -> bool:
        """People have lately been kept waiting to come in, so an absence may not be their doing."""
        return self.clock.time() < self._rush_ends_at

    def context(self, present: Collection[str], waited: float = 0, names: Mapping[str, str] = {}) -> Context:
        return Context(present, self._rng, waited, self.config.level, names)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task

    async def open_table(self, events: Sequence[Event]) -> LiveTable:
        """A new table whose log begins with these events."""
        limits, strained = self.config.limits, self.meters.strain.is_high(self.clock.time())
        if len(self.tables) >= limits.awake_tables or (strained and len(self.tables) >= limits.tables_despite_strain):
            raise LimitError("server-full")
        state, lease = load(events), None
        while lease is None:
            code = codes.new_code(TABLE_CODE_LENGTH)
            lease = await self.store.write(log.create, code, self.store.node.id, events, listing_of(state))
        return self._adopt(lease, len(events), state, Audience({}, []))

    async def find_table(self, code: str) -> LiveTable | Owner | None:
        """The table, woken if it sleeps; or the other node that has it; or ``None`` if there is no such table."""
        if table := self.tables.get(code):
            return table
        if code not in self._waking:
            self._waking[code] = self.spawn(self._wake(code))
            self._waking[code].add_done_callback(lambda _: self._waking.pop(code))
        return await asyncio.shield(self._waking[code])

    def forget(self, table: LiveTable) -> None:
        if self.tables.get(table.lease.code) is table:
            del self.tables[table.lease.code]

    async def audit(self) -> None:
        """Drops the tables that were taken over while this node was frozen or cut off from the database."""
        believed = list(self.tables.values())
        held = await self.store.read(self.store.node.held)
        for table in believed:
            if table.lease not in held and not table.retired:
                logger.warning("A table was taken over by another process")
                table.retire()

    async def stop(self) -> None:
        """Closes the store too, which frees every table for other nodes."""
        self.stopping = True
        for table in list(self.tables.values()):
            table.retire()
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        self.bot_pool.stop()
        await self.store.close()

    async def _wake(self, code: str) -> LiveTable | Owner | None:
        lease = await self.store.acquire(code)
        if not isinstance(lease, log.Lease):
            return lease
        try:
            seq, events = await self.store.read(log.read_for_play, code)
            # Not on the reader's thread, which would take the interpreter's lock from the loop at every step.
            state = load(events)
            return self._adopt(lease, seq, state, await self.store.read(_audience, code, state.room))
        except Exception:
            with suppress(StoreError):
                await self.store.write(self.store.node.release, lease)
            raise

    def _adopt(self, lease: log.Lease, seq: int, state: TableState, audience: Audience) -> LiveTable:
        if self.stopping:
            raise TableError("table-moving")
        table = self.tables[lease.code] = LiveTable(self, lease, seq, state, audience)
        return table


def _audience(connection: Connection, code: str, room: Room) -> Audience:
    chat = people.recent_chat(connection, code, CHAT_ON_ARRIVAL)
    seated = [seat.player for seat in room.seats if seat.player]
    others = [*room.members, *dict(room.seat_requests), *(said.player for said in chat)]
    mentioned = [*seated, *others, *(speaker for _, speaker in room.mutes)]
    profiles = people.profiles(connection, set(mentioned))
    return Audience({player: profiles[player] for player in mentioned if player in profiles}, chat)
