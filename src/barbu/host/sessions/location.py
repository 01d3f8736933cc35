"""Which table one connection is at: one of this node's, or another node's through a relay."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from sqlalchemy import Connection

from barbu.host.client import Client, ReplyTo
from barbu.host.host import Host
from barbu.host.limits import LimitError
from barbu.host.sessions.identity import Origin
from barbu.host.tables.live_table import LiveTable
from barbu.links import table_code
from barbu.protocol import requests as req
from barbu.protocol.codec import encode
from barbu.store import lobby, people
from barbu.store.ownership import Owner
from barbu.table.apply import transitions
from barbu.table.context import TableError
from barbu.table.events import Event, GameStarted
from barbu.views.updates import Change


class Relay(Protocol):
    """A connection passed on to the node that owns its table. The answers go straight to the client."""

    async def send(self, frame: bytes) -> None: ...

    async def close(self) -> None: ...


Forwarder = Callable[[Owner, Client], Awaitable[Relay | None]]
"""Gives ``None`` once the owner has turned out to be gone."""


class Location:
    def __init__(self, host: Host, origin: Origin, forward: Forwarder | None) -> None:
        self.relay: Relay | None = None
        self._host, self._origin, self._forward = host, origin, forward
        self._table: LiveTable | None = None

    def table(self, client: Client) -> LiveTable:
        if table := self.table_if_any(client):
            return table
        raise TableError("not-at-table")

    def table_if_any(self, client: Client) -> LiveTable | None:
        """A table may have sent the client away since."""
        return self._table if self._table and client in self._table.audience.clients else None

    def meter_creation(self, client: Client) -> None:
        if not self._origin.player and client.player != people.OWNER:
            self._host.meters.creations.take(self._origin.address, self._host.clock.time())

    async def open(self, reply_to: ReplyTo, events: Sequence[Event], *, recap: bool = False) -> None:
        """Opens a table that begins with these events, and goes to it. By default its game is told from the start."""
        client, opening = reply_to.client, transitions(None, events)
        self.meter_creation(client)
        table = await self._host.open_table(opening)
        await self.leave(client)
        start = next((index for index, event in enumerate(events) if isinstance(event, GameStarted)), None)
        story = None if recap or start is None else Change(opening[start - 1].after, opening[start:])
        await table.attach(reply_to, opening=story)
        self._table = table

    async def join(self, reply_to: ReplyTo, request: req.Join) -> None:
        found = await self._find(reply_to.client.player, table_code(request.code))
        if isinstance(found, Owner):
            if self._origin.relayed:
                raise TableError("table-moving")
            if not (self._forward and found.address):
                raise TableError("table-busy")
            if relay := await self._forward(found, reply_to.client):
                await self.leave(reply_to.client)
                self.relay = relay
                await relay.send(encode(request))
            else:
                await self.join(reply_to, request)
        elif found is self.table_if_any(reply_to.client):
            found.show(reply_to, found.recap)
        else:
            await self.leave(reply_to.client)
            await found.attach(reply_to, watch=request.watch, seen=request.seen)
            self._table = found

    async def leave(self, client: Client) -> None:
        table, relay, self._table, self.relay = self._table, self.relay, None, None
        if table:
            await table.detach(client)
        if relay:
            await relay.close()

    async def _find(self, player: str, code: str) -> LiveTable | Owner:
        host, origin, now = self._host, self._origin, self._host.clock.time()
        meters = ((host.meters.wrong_codes, player), (host.meters.wrong_codes_by_address, origin.sure_address))
        barred = not origin.player and any(guesses.is_empty(key, now) for guesses, key in meters)
        # Somebody else's guessing behind the same address must not keep people from tables that they know of.
        if barred and not await host.store.read(_is_no_secret, code, player):
            raise LimitError("too-many-guesses")
        found = await host.find_table(code)
        if found is None:
            for guesses, key in meters:
                guesses.charge(key, host.clock.time())
            raise TableError("no-such-table")
        return found


def _is_no_secret(connection: Connection, code: str, player: str) -> bool:
    return lobby.is_member(connection, code, player) or lobby.is_public(connection, code)
