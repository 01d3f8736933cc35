"""What the search makes of each legal action, for the Python API."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from barbu.rules import GameView, RoundView

if TYPE_CHECKING:
    from barbu.bots.appraisal import Appraisal


def appraise(view: GameView | RoundView, *, seed: int | None = None, effort: float = 1.0) -> list[Appraisal]:
    """Every legal action with ``expert``'s figures for it, best first. ``effort`` scales the number of playouts."""
    if not isinstance(view, RoundView | GameView):
        raise TypeError(f"expected RoundView or GameView, not {type(view).__name__}")
    if not 0 < effort < math.inf:
        raise ValueError(f"effort must be above 0, not {effort}")
    # Not at the top, since it brings NumPy, which ``import barbu`` does without.
    from barbu.bots import appraisal

    return appraisal.appraise(view, seed=seed, effort=effort)
