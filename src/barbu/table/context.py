"""What a decision needs from the world outside the log."""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from barbu.rules import BarbuError
from barbu.table.state import TableState

IDLE_SECONDS = 30
IDLE_MASTER_SECONDS = 120
"""Outside play a master may well be waiting for friends, and a stranger must not take the table in a moment."""


class TableError(BarbuError):
    """A command that this person may not give at this moment."""


class Context(NamedTuple):
    present: Collection[str]
    """Who is connected, seated or not."""
    rng: Random
    waited: float
    """Seconds since the table last moved on."""
    default_level: str
    names: Mapping[str, str] = {}
    """Of those who are here, have a seat, or have been here lately."""

    def rng_for(self, state: TableState, purpose: object) -> Random:
        """A seeded table draws the same things, even when it is resumed by another process."""
        return self.rng if state.seed is None else Random(f"{state.seed}/{state.step}/{purpose}")
