"""Garbage collection that does not stall the tables.

Left to itself, Python scans every object every few seconds under load, which holds up all moves for half a second.
Play leaves hardly any cycles, so objects are set aside unscanned until there is a reason to look.
"""

import asyncio
import gc
import sys
import time

from barbu.host.host import Host
from barbu.server.http.sockets import Sockets

_TICK_SECONDS = 0.2
_LONGEST_BETWEEN_PASSES = 3600
_FEWEST_ENDED = 100
_GROWTH = 2
# An empty node holds about as many objects as this many connections add.
_IDLE_LOAD = 1000


async def collect_garbage(host: Host, sockets: Sockets) -> None:
    """Scans once enough connections have left their cycles behind and no crowd is arriving.

    It also does if memory has doubled for some other reason than that more people have come.
    """
    ended, blocks, latest, load = 0, sys.getallocatedblocks(), time.monotonic(), _IDLE_LOAD
    try:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            is_due = (
                sockets.ended - ended > max(_FEWEST_ENDED, len(sockets.sessions) // 4)
                or time.monotonic() - latest > _LONGEST_BETWEEN_PASSES
            )
            load_now = _IDLE_LOAD + len(sockets.sessions)
            if (is_due and not host.is_rushed) or sys.getallocatedblocks() > _GROWTH * blocks * max(1, load_now / load):
                gc.unfreeze()
                gc.collect()
                ended, blocks, latest, load = sockets.ended, sys.getallocatedblocks(), time.monotonic(), load_now
            gc.freeze()
    finally:
        gc.unfreeze()
