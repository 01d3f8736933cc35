"""Garbage collection that does not stall the tables.

Left to itself, Python scans every object every few seconds under load, which holds up all moves for half a second.
"""

import asyncio
import gc
import time

from barbu.server.sockets import Sockets

_YOUNG_SECONDS = 0.2
_LONGEST_BETWEEN_FULL = 3600
_FEWEST_ENDED = 100
_NEVER = 2**30


async def collect_garbage(sockets: Sockets) -> None:
    """Young objects often, so that each pass is short. All of them once enough connections have left cycles behind."""
    thresholds, ended, latest_full = gc.get_threshold(), 0, time.monotonic()
    gc.set_threshold(*thresholds[:2], _NEVER)
    try:
        while True:
            await asyncio.sleep(_YOUNG_SECONDS)
            worthwhile = sockets.ended - ended > max(_FEWEST_ENDED, len(sockets.sessions) // 4)
            if worthwhile or time.monotonic() - latest_full > _LONGEST_BETWEEN_FULL:
                gc.collect()
                ended, latest_full = sockets.ended, time.monotonic()
            else:
                gc.collect(1)
    finally:
        gc.set_threshold(*thresholds)
