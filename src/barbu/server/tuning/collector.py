"""Garbage collection that does not stall the tables.

Left to itself, Python scans every object every few seconds under load, and on a full node that holds up all moves for
over a second. So only the objects of the last moment are scanned, and those that live on are then set aside. That is
safe because tables and connections are freed without a scan: they break their cycles as they end.

What little may still slip through is collected when the node is nearly empty, and a scan is quick.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Sized

_TICK_SECONDS = 0.2
_TICKS_BETWEEN_CHECKS = 3000
_NEARLY_EMPTY = 20
# About twice what a node with the search loaded, and each connection with its share of a table, really take.
_BLOCKS_AT_REST, _BLOCKS_A_CONNECTION = 3_000_000, 2000

logger = logging.getLogger(__name__)


async def collect_garbage(connections: Sized) -> None:
    allowance = _BLOCKS_AT_REST
    gc.disable()
    try:
        while True:
            for _ in range(_TICKS_BETWEEN_CHECKS):
                gc.freeze()
                await asyncio.sleep(_TICK_SECONDS)
                gc.collect()
            if sys.getallocatedblocks() > allowance + _BLOCKS_A_CONNECTION * len(connections):
                logger.warning("The node holds more memory than its players explain, so it pauses to look for garbage")
            elif len(connections) > _NEARLY_EMPTY:
                continue
            gc.unfreeze()
            gc.collect()
            allowance = max(_BLOCKS_AT_REST, 2 * sys.getallocatedblocks() - _BLOCKS_A_CONNECTION * len(connections))
    finally:
        gc.enable()
        gc.unfreeze()
