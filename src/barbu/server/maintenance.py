"""What a node does by itself: show that it is alive, notice what has changed around it, and tidy the database."""

import asyncio
import itertools
import logging
from collections.abc import Awaitable, Callable

from barbu.host.community import removal
from barbu.host.host import Host
from barbu.server.cluster.relay import Relays
from barbu.server.http.sockets import Sockets
from barbu.store import bans, ownership, retention
from barbu.store.contests import matches, ratings
from barbu.store.errors import StoreError
from barbu.store.log import Lease

_PULSE_SECONDS = 1
_GLANCES_PER_PULSE = 4
_AUDIT_SECONDS = 3
# A node that is alone has only the command line to hear from.
_POLL_SECONDS, _POLL_ALONE_SECONDS = 0.1, 1
_TIDY_SECONDS = 60
_SWEEP_SECONDS = 3600
_MOST_SWEPT = 10_000

logger = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, host: Host, sockets: Sockets, relays: Relays, keep_days: int) -> None:
        self.database_answers = True
        self.living = {host.store.node.id}
        self._host, self._sockets, self._relays, self._keep_days = host, sockets, relays, keep_days
        self._neighbours: list[str] = []
        self._checks_cut_off = 0
        self._strays: set[Lease] = set()
        self._networks_banned = bans.Bans().networks

    async def start(self) -> None:
        """Each duty has a task of its own, since nothing may delay the pulse."""
        host = self._host
        await self._enforce_bans()
        host.spawn(self._pulse())
        host.spawn(_every(_PULSE_SECONDS, self._step_aside_if_cut_off))
        host.spawn(_every(_AUDIT_SECONDS, host.audit))
        host.spawn(_every(_AUDIT_SECONDS, self._enforce_bans))
        host.spawn(_every(_POLL_SECONDS, self._poll))
        host.spawn(_every(_TIDY_SECONDS, self.tidy))
        # At once too, since a server may never run for a whole hour.
        host.spawn(_every(_SWEEP_SECONDS, self.sweep, first=0))

    async def sweep(self) -> None:
        """One table at a time, so that no move waits long behind it."""
        store, now, days = self._host.store, self._host.store.clocks.wall(), self._keep_days
        await store.write(retention.forget_old_traces, now)
        await store.write(ratings.lapse_idle)
        while await store.write(matches.forget_old_replies, now):
            pass
        codes = await store.read(retention.abandoned, now, days, _MOST_SWEPT) if days else []
        if discarded := sum([await store.write(removal.discard_table, code, now, days) for code in codes]):
            logger.info("Abandoned tables discarded: %d", discarded)

    async def tidy(self) -> None:
        host, node = self._host, self._host.store.node
        host.meters.tidy(host.clock.time())
        await host.store.write(node.forget_the_dead)
        await host.presence.reconcile()
        # A table that left memory during an outage could not give its lease back.
        # It must be seen twice, since a waking table looks the same.
        strays = await host.store.read(node.held) - {table.lease for table in host.tables.values()}
        earlier, self._strays = self._strays, strays
        for lease in strays & earlier:
            await host.store.write(node.release, lease)

    async def _poll(self) -> None:
        if len(self.living) == 1:
            await asyncio.sleep(_POLL_ALONE_SECONDS)
        await self._host.presence.poll()

    async def _pulse(self) -> None:
        for glance in itertools.count():
            # More often while people wait to learn that their table's owner is gone.
            if glance % _GLANCES_PER_PULSE == 0 or self._relays.dialling:
                try:
                    await self._note_living(await self._host.store.pulse())
                except StoreError:
                    if self.database_answers:
                        logger.error("The database does not answer; play waits for it")
                    self.database_answers = False
                except Exception:
                    # Without a pulse this node would seem dead to the others, and never see one of them die.
                    logger.exception("The pulse failed")
            await asyncio.sleep(_PULSE_SECONDS / _GLANCES_PER_PULSE)

    async def _note_living(self, living: set[str]) -> None:
        if not self.database_answers:
            logger.info("The database answers again")
        for node in living - self.living:
            logger.info("Node %s is up", node)
        for node in self.living - living:
            logger.info("Node %s is gone", node)
        self._relays.cut_all_but(living)
        if living != self.living:
            self._neighbours = await self._host.store.read(ownership.addresses, living - {self._host.store.node.id})
        self.database_answers, self.living = True, living
        self._host.presence.nodes = living

    async def _step_aside_if_cut_off(self) -> None:
        """If only this node has lost the database, its tables go on elsewhere, and its people must follow them."""
        cut_off = not self.database_answers and any(await asyncio.gather(*map(self._relays.is_ready, self._neighbours)))
        self._checks_cut_off = self._checks_cut_off + 1 if cut_off else 0
        if self._checks_cut_off * _PULSE_SECONDS >= ownership.LEASE_SECONDS and self._sockets.sessions:
            logger.warning("Other nodes reach the database and this one does not, so it sends its players to them")
            self._sockets.hang_up()

    async def _enforce_bans(self) -> None:
        """Those who are hung up on come back by themselves, and are then told why they are refused."""
        host = self._host
        await host.refresh()
        fresh, self._networks_banned = (
            bans.Bans(networks=host.bans.networks - self._networks_banned),
            host.bans.networks,
        )
        if host.site.members_only:
            for peer, session in self._sockets.sessions.items():
                if (client := session.client) and not host.admits(client) and session.location.table_if_any(client):
                    peer.hang_up()
        if players := host.bans.players:
            for peer, session in self._sockets.sessions.items():
                if (client := session.client) and client.player in players and not client.is_changing:
                    peer.hang_up()
        if fresh.networks:
            for peer, session in self._sockets.sessions.items():
                if session.origin.is_banned(fresh):
                    peer.hang_up()


async def _every(seconds: float, duty: Callable[[], Awaitable[None]], *, first: float | None = None) -> None:
    for wait in itertools.chain([seconds if first is None else first], itertools.repeat(seconds)):
        await asyncio.sleep(wait)
        try:
            await duty()
        except StoreError:
            pass  # Logged by the store, and tried again on the next turn.
        except Exception:
            logger.exception("Maintenance failed")
