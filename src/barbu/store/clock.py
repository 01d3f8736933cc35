"""The time, which the store is given rather than reads, so that a test can move it by hand."""

import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

DAY = 24 * 3600


class Clocks(NamedTuple):
    wall: Callable[[], float] = time.time
    steady: Callable[[], float] = time.monotonic


SYSTEM_CLOCKS = Clocks()


def now(connection: Connection) -> float:
    """In seconds since 1970, by the clocks with which the database was opened."""
    clocks: Clocks = connection.get_execution_options()["clocks"]
    return clocks.wall()
