"""Who is connected to this node, and the way of news to a player on any node.

Arrivals and departures are written in batches, apart from the hello, which therefore waits for no commit. Whatever a
failed write or a long freeze leaves wrong in the store is mended by ``reconcile``.
"""

from collections.abc import Callable, Collection, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from barbu.host import news
from barbu.host.client import Client
from barbu.host.config import Clock, HostConfig
from barbu.narration.voice import Voice
from barbu.nicknames import inline
from barbu.protocol.codec import encode
from barbu.store import devices
from barbu.store.community import presence, relations, signals
from barbu.store.community.signals import Signal
from barbu.store.errors import StoreError
from barbu.store.store import Store

T = TypeVar("T")

# So that somebody who reloads the page stays online.
_LEAVING_SECONDS = 5
_LARGEST_BATCH = 200


class Presence:
    def __init__(
        self,
        store: Store,
        config: HostConfig,
        clock: Clock,
        spawn: Callable[[Coroutine[Any, Any, None]], object],
        admits: Callable[[Client], bool],
    ) -> None:
        self.clients: dict[str, list[Client]] = {}
        self.nodes: Collection[str] = {store.node.id}
        """Those that are alive. Kept up to date by the server."""
        self._store, self._config, self._clock, self._spawn, self._admits = store, config, clock, spawn, admits
        self._arriving: list[Client] = []
        self._leaving: set[str] = set()
        self._is_writing = False

    def connect(self, client: Client) -> None:
        self.clients.setdefault(client.player, []).append(client)
        self._arriving.append(client)
        self._write_soon()

    def disconnect(self, client: Client) -> None:
        def leave() -> None:
            self._leaving.add(client.player)
            self._write_soon()

        self.clients[client.player].remove(client)
        if not self.clients[client.player]:
            del self.clients[client.player]
            self._clock.call_later(_LEAVING_SECONDS, leave)

    async def commit(self, work: Callable[[Connection], tuple[T, Sequence[Signal]]]) -> tuple[T, Sequence[Signal]]:
        """Queues the work's signals for the other nodes. The caller is to ``deliver`` them here."""

        def with_signals(connection: Connection) -> tuple[T, Sequence[Signal]]:
            result, raised = work(connection)
            signals.queue(connection, raised, self._store.node.id)
            return result, raised

        return await self._store.attempt(with_signals)

    def deliver(self, raised: Iterable[Signal]) -> None:
        for signal in raised:
            frames: dict[Voice, bytes] = {}
            for player in self.clients if signal.to is None else signal.to:
                for client in self.clients.get(player, ()):
                    if signal.kind == "dismissed":
                        if signal.devices is None or devices.device_id(client.digest) in signal.devices:
                            client.dismiss()
                    elif client.wants_news and not client.is_dismissed and self._admits(client):
                        if client.voice not in frames:
                            frames[client.voice] = encode(news.worded(client.voice, signal))
                        client.peer.send(frames[client.voice])

    async def poll(self) -> None:
        """Delivers what other processes have queued for this one."""
        if await self._store.read(signals.are_waiting, self._store.node.id):
            self.deliver(await self._store.write(signals.take, self._store.node.id))

    async def reconcile(self) -> None:
        listed = await self._store.read(presence.on_node, self._store.node.id)
        self._leaving |= listed - self.clients.keys()
        self._arriving += [client for player in self.clients.keys() - listed for client in self.clients[player]]
        self._write_soon()

    def _write_soon(self) -> None:
        if not self._is_writing and (self._arriving or self._leaving):
            self._is_writing = True
            self._spawn(self._write())

    async def _write(self) -> None:
        try:
            with suppress(StoreError):
                while self._arriving or self._leaving:
                    await self._write_batch()
        finally:
            self._is_writing = False

    async def _write_batch(self) -> None:
        arriving, self._arriving = self._arriving[:_LARGEST_BATCH], self._arriving[_LARGEST_BATCH:]
        leaving = [self._leaving.pop() for _ in range(min(len(self._leaving), _LARGEST_BATCH))]
        gone, here = (
            [each for each in leaving if each not in self.clients],
            [each for each in arriving if each.player in self.clients],
        )
        valid, arrivals = await self.commit(lambda connection: self._record(connection, here, gone))
        self.deliver(arrivals)
        # A device may have been signed out between its hello and now, when no signal could yet find it.
        for client in here:
            if client.digest and client.digest not in valid:
                client.dismiss()

    def _record(self, connection: Connection, here: list[Client], gone: list[str]) -> tuple[set[str], list[Signal]]:
        node, profiles = self._store.node.id, {client.player: client.profile for client in here}
        if gone:
            presence.leave(connection, node, gone)
        if not here:
            return set(), []
        fresh = presence.arrive(connection, node, list(profiles))
        arrivals = [
            Signal(
                "arrived",
                tuple(friends),
                player,
                inline(profiles[player].name),
                self._config.accounts and not profiles[player].has_account,
            )
            for player, friends in (relations.friends_of(connection, fresh) if fresh else {}).items()
        ]
        return devices.note_use(connection, [client.digest for client in here]), arrivals
