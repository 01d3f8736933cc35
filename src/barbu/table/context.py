"""What a decision needs from the world outside the log."""

from collections.abc import Collection, Mapping, Sequence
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
    levels: Sequence[str]
    """Of the bots that can be seated."""
    default_level: str
    names: Mapping[str, str] = {}
    """Of those who are here, have a seat, or have been here lately."""

    def rng_for(self, state: TableState, purpose: object) -> Random:
        return state.room.policy.seeded_rng(state.step, purpose) or self.rng
