"""Spends a budget of playouts on the candidates that are still close."""

from collections.abc import Callable, Sequence

import numpy as np

from barbu.bots.kernel.primitives import Floats

_MOST_HEATS = 12
# Shorter heats would spend more of the time in Python, which holds the GIL.
_SHORTEST_HEAT = 100
_FEWEST_PLAYOUTS_EACH = 8
# A candidate drops out unless, given this many standard errors, it might beat the leader by a margin that matters.
_MARGIN = 3.0
_LEAST_GAIN = 0.01
# A candidate that has never differed from the leader may still do so, rarely and by much.
_UNSEEN_VARIANCE = 1.0

Trial = Callable[[Sequence[int], int], Floats]
"""Given candidates and a number of deals, returns each candidate's cost on each deal."""


def entrants(candidates: int, playouts: int) -> int:
    """How many of the candidates a budget can say anything about."""
    return min(candidates, playouts // _FEWEST_PLAYOUTS_EACH)


def race(trial: Trial, expected: Floats, playouts: int, *, worth: float) -> int:
    """The candidate with the lowest cost. Its ``expected`` cost, in stakes, counts for ``worth`` deals."""
    running = np.argsort(expected, kind="stable")[: max(1, entrants(len(expected), playouts))]
    costs = np.empty((0, len(running)), np.float32)
    leader, heat = running[0], max(playouts // _MOST_HEATS, _SHORTEST_HEAT)
    while len(running) > 1 and playouts >= _FEWEST_PLAYOUTS_EACH * len(running):
        deals = min(max(heat // len(running), _FEWEST_PLAYOUTS_EACH), playouts // len(running))
        playouts -= deals * len(running)
        costs = np.concatenate([costs, trial(running.tolist(), deals)])
        weight = len(costs) + worth
        estimates = (costs.sum(axis=0) + worth * expected[running]) / weight
        best = estimates.argmin()
        leader = running[best]
        spread = (costs - costs[:, best, None]).var(axis=0) + _UNSEEN_VARIANCE / len(costs)
        close = estimates - estimates[best] <= _MARGIN * np.sqrt(spread / weight) - _LEAST_GAIN
        close[best] = True
        running, costs = running[close], costs[:, close]
    return int(leader)
