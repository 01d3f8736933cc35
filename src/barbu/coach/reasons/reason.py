"""One fact about a position, by the name of its sentence."""

from typing import NamedTuple

from barbu.rules import Card, Suit


class Reason(NamedTuple):
    kind: str
    rival: Card | None = None
    """Another card that the reason speaks of."""
    suit: Suit | None = None
    amount: int = 0
    out_of: int = 0


SIMULATED = Reason("simulated")
"""For a move with nothing simpler to be said for it: it did best over the deals that were tried."""
