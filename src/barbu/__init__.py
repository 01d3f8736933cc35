"""Barbu, the trick-taking game of contracts.

The names in ``barbu.__all__`` and ``barbu.bots.__all__`` are the Python API. Everything else is internal.
"""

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

__all__ = [
    "CLASSIC",
    "Card",
    "Choice",
    "Contract",
    "Game",
    "GameView",
    "IllegalMoveError",
    "Phase",
    "Round",
    "RoundView",
    "Ruleset",
    "Suit",
    "bots",
]
