"""Barbu, the trick-taking game of contracts.

The names in ``barbu.__all__`` and ``barbu.bots.__all__`` are the Python API. Everything else is internal.
"""

from typing import TYPE_CHECKING

from barbu import bots
from barbu.rules import (
    CLASSIC,
    Card,
    Choice,
    Contract,
    Game,
    GameView,
    IllegalMoveError,
    Phase,
    Round,
    RoundView,
    Ruleset,
    Suit,
)

if TYPE_CHECKING:
    from barbu.records.record import Record
else:

    def __getattr__(name: str) -> object:
        """Records bring msgspec, which a program that reads none should not wait for."""
        if name != "Record":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from barbu.records.record import Record

        return Record


__all__ = [
    "CLASSIC",
    "Card",
    "Choice",
    "Contract",
    "Game",
    "GameView",
    "IllegalMoveError",
    "Phase",
    "Record",
    "Round",
    "RoundView",
    "Ruleset",
    "Suit",
    "bots",
]
