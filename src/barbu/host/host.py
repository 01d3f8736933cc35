"""The tables that this process owns: opened, woken from the store, and given up."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from random import Random

from sqlalchemy import Connection

from barbu.host.config import Clock, HostConfig
from barbu.host.limits import LimitError
from barbu.host.runtime import Runtime
from barbu.host.tables.audience import CHAT_ON_ARRIVAL, Audience
from barbu.host.tables.jobs import run_job
from barbu.host.tables.live_table import LiveTable
from barbu.links import TABLE_CODE_LENGTH, new_code
from barbu.store import log, people
from barbu.store.errors import StoreError
from barbu.store.ownership import Owner
from barbu.store.store import Store
from barbu.table.apply import Transition
from barbu.table.context import TableError
from barbu.table.state import Room, TableState

_MOST_ARRIVING = 600
# Longer than a client takes to give up and dial again.
_RUSH_SECONDS = 10

logger = logging.getLogger(__name__)


class Host(Runtime):
    def __init__(
        self, store: Store, config: HostConfig, *, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        super().__init__(store, config, clock=clock, rng=rng)
        self.tables: dict[str, LiveTable] = {}
        self.stopping = False
        self._waking: dict[str, asyncio.Task[LiveTable | Owner | None]] = {}

    def admits_now(self) -> bool:
        """Asked when somebody waits to come in. Each hello is a read of the store, and each table must be woken."""
        if self.store.reads_waiting + len(self._waking) <= _MOST_ARRIVING:
            return True
        self._rush_ends_at = self.clock.time() + _RUSH_SECONDS
        return False

    def check_room(self) -> None:
        limits, strained = self.config.limits, self.meters.strain.is_high(self.clock.time())
        if len(self.tables) >= limits.awake_tables or (strained and len(self.tables) >= limits.tables_despite_strain):
            raise LimitError("server-full")

    async def open_table(self, opening: Sequence[Transition]) -> LiveTable:
        """A new table whose log begins with these events."""
        self.check_room()
        lease = None
        while lease is None:
            lease = await self.store.create(new_code(TABLE_CODE_LENGTH), opening)
        return self._adopt(lease, len(opening), opening[-1].after, Audience({}, [], marks_guests=self.config.accounts))

    async def find_table(self, code: str) -> LiveTable | Owner | None:
        """The table, woken if it sleeps; or the other node that has it; or ``None`` if there is no such table."""
        if table := self.tables.get(code):
            return table
        if code not in self._waking:
            self._waking[code] = self.spawn(self._wake(code))
            self._waking[code].add_done_callback(lambda _: self._waking.pop(code))
        return await asyncio.shield(self._waking[code])

    async def audit(self) -> None:
        """Drops the tables that were taken over while this node was frozen or cut off from the database."""
        believed = list(self.tables.values())
        held = await self.store.read(self.store.node.held)
        for table in believed:
            if table.lease not in held and not table.retired:
                logger.warning("A table was taken over, or changed in the database")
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
        self.passwords.stop()
        await self.store.close()

    async def _wake(self, code: str) -> LiveTable | Owner | None:
        lease = await self.store.acquire(code)
        if not isinstance(lease, log.Lease):
            return lease
        try:
            saved, chat = await self.store.read_batched(_sleeping, code)
            if saved is None:
                return None
            # Replayed on the event loop, since a reader thread would compete with it for the GIL at every event.
            seq, state = saved.load()
            profiles = await self.store.read_batched(_profiles, _mentioned(state.room, chat))
            audience = Audience(profiles, chat, marks_guests=self.config.accounts)
            return self._adopt(lease, seq, state, audience, saved.awaited)
        except Exception:
            with suppress(StoreError):
                await self.store.write(self.store.node.release, lease)
            raise

    def _forget(self, table: LiveTable) -> None:
        if self.tables.get(table.lease.code) is table:
            del self.tables[table.lease.code]

    def _adopt(
        self, lease: log.Lease, seq: int, state: TableState, audience: Audience, awaited: tuple[str, ...] = ()
    ) -> LiveTable:
        if self.stopping:
            raise TableError("table-moving")
        table = self.tables[lease.code] = LiveTable(self, lease, seq, state, audience, awaited, run_job, self._forget)
        return table


def _sleeping(connection: Connection, codes: list[str]) -> list[tuple[log.Saved | None, list[people.Said]]]:
    chats = [chat[-CHAT_ON_ARRIVAL:] for chat in people.recent_chat(connection, codes)]
    return list(zip(log.read_saved(connection, codes), chats, strict=True))


def _mentioned(room: Room, chat: list[people.Said]) -> list[str]:
    seated = [seat.player for seat in room.seats if seat.player]
    others = [*room.members, *dict(room.seat_requests), *(said.player for said in chat)]
    return [*seated, *others, *(speaker for _, speaker in room.mutes)]


def _profiles(connection: Connection, groups: list[list[str]]) -> list[dict[str, people.Profile]]:
    found = people.with_namesakes(connection, people.profiles(connection, set(chain(*groups))))
    return [{player: found[player] for player in group if player in found} for group in groups]
