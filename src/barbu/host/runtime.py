"""What all the tables and connections of one process share."""

import asyncio
import math
from collections.abc import Callable, Collection, Coroutine, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any

from barbu.host.bot_pool import BotPool
from barbu.host.client import Client
from barbu.host.config import Clock, HostConfig
from barbu.host.limits import Meters
from barbu.host.passwords import Passwords
from barbu.host.presence import Presence
from barbu.narration.voice import Voice
from barbu.protocol.replies import LobbyEntry
from barbu.store import bans
from barbu.store.bans import Bans
from barbu.store.community import site
from barbu.store.community.site import Site
from barbu.store.store import Store
from barbu.table.context import Context


class Runtime:
    def __init__(
        self, store: Store, config: HostConfig, *, clock: Clock | None = None, rng: Random | None = None
    ) -> None:
        self.store = store
        self.config = config
        self.clock = clock or asyncio.get_running_loop()
        self.bot_pool = BotPool(self.clock)
        self.meters = Meters(config.limits)
        self.bans, self.site = Bans(), Site()
        """As of the last ``refresh``."""
        self.presence = Presence(store, config, self.clock, self.spawn, self.admits)
        self.passwords = Passwords()
        self.long_lobbies: dict[Voice, tuple[float, list[tuple[Sequence[str], LobbyEntry]]]] = {}
        """Until when the public tables may be told again as they were last read; and each one's members and entry."""
        self.tasks: set[asyncio.Task[Any]] = set()
        self.events_committed = 0
        self.said_unaccelerated = False
        self.rng = rng or SystemRandom()
        self._under_way: dict[object, asyncio.Task[None]] = {}
        self._rush_ends_at = -math.inf

    @property
    def is_rushed(self) -> bool:
        """People have lately been kept waiting to come in, so an absence may not be their doing."""
        return self.clock.time() < self._rush_ends_at

    async def refresh(self) -> None:
        """Reads what operators and moderators have changed."""
        self.bans, self.site = await self.store.read(
            lambda connection: (bans.current(connection), site.current(connection))
        )

    def admits(self, client: Client) -> bool:
        return not (self.site.members_only and self.config.accounts) or client.profile.has_account

    def context(self, present: Collection[str], waited: float = 0, names: Mapping[str, str] = {}) -> Context:
        return Context(present, self.rng, waited, self.config.levels, self.config.level, names)

    def is_under_way(self, key: object) -> bool:
        return key in self._under_way

    async def once(self, key: object, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Whoever asks for the same work while it is under way waits for that."""
        if key not in self._under_way:
            self._under_way[key] = self.spawn(work())
            self._under_way[key].add_done_callback(lambda _: self._under_way.pop(key))
        await asyncio.shield(self._under_way[key])

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task
