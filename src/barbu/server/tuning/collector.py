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


async def collect_garbage(host: Host, sockets: Sockets) -> None:
    """Scans once enough connections have left their cycles behind and no crowd is arriving, or memory has doubled."""
    ended, blocks, latest = 0, sys.getallocatedblocks(), time.monotonic()
    try:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            is_due = (
                sockets.ended - ended > max(_FEWEST_ENDED, len(sockets.sessions) // 4)
                or time.monotonic() - latest > _LONGEST_BETWEEN_PASSES
            )
            if (is_due and not host.is_rushed) or sys.getallocatedblocks() > _GROWTH * blocks:
                gc.unfreeze()
                gc.collect()
                ended, blocks, latest = sockets.ended, sys.getallocatedblocks(), time.monotonic()
            gc.freeze()
    finally:
        gc.unfreeze()
