"""What a node does by itself every second: show that it is alive, and notice what has changed around it."""

import asyncio
import itertools
import logging

from barbu.host.host import Host
from barbu.server.relay import Relays
from barbu.store.errors import StoreError

_PULSE_SECONDS = 1
_PULSES_BETWEEN_AUDITS = 3
_PULSES_BETWEEN_TIDYINGS = 60

logger = logging.getLogger(__name__)


class Upkeep:
    def __init__(self, host: Host, relays: Relays) -> None:
        self.database_answers = True
        self._host, self._relays = host, relays

    async def pulse(self) -> None:
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            try:
                self._relays.cut_all_but(await self._host.store.pulse())
                self.database_answers = True
            except StoreError:
                self.database_answers = False

    async def housekeeping(self) -> None:
        """Apart from the pulse, which nothing may delay."""
        host = self._host
        for count in itertools.count(1):
            await asyncio.sleep(_PULSE_SECONDS)
            try:
                if count % _PULSES_BETWEEN_AUDITS == 0:
                    await host.audit()
                if count % _PULSES_BETWEEN_TIDYINGS == 0:
                    host.meters.tidy(host.clock.time())
                    await host.store.write(host.store.node.forget_the_dead)
            except StoreError:
                pass  # Logged by the store, and tried again on the next turn.
            except Exception:
                logger.exception("Housekeeping failed")
