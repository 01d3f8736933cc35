"""What one decision teaches, as loops for Numba.

Every plausible move is played out on the same deal with the same luck. Each one's logit is then pushed towards its
result over the temperature: a policy gradient with an entropy bonus, in which the luck of the deal cancels.
"""

from math import exp

from barbu.bots.kernel.chance import uniform
from barbu.bots.kernel.primitives import Floats, Ints, lowest

# The rows of ``floats``, each by move.
LOGITS, SHARES, FORCES = range(3)

# A flatter weighting than the policy's own keeps learning about the moves that it has given up on.
_FLATTENING = 0.4
_ALWAYS_TRIED = 0.15


def worth_trying(moves: int, floats: Floats, rng: Ints) -> int:
    """Draws the moves to play out, and writes how much each counts. An unlikely one is seldom tried, but heavy."""
    top, total, tried, span = -1e30, 0.0, 0, range(lowest(moves), floats.shape[1])
    for move in span:
        if (moves >> move) & 1:
            top = max(top, floats[LOGITS, move])
    for move in span:
        if (moves >> move) & 1:
            share = exp(_FLATTENING * (floats[LOGITS, move] - top))
            total += share
            tried |= int(uniform(rng) * _ALWAYS_TRIED < share) << move
            floats[SHARES, move] = max(share, _ALWAYS_TRIED)
    for move in span:
        floats[SHARES, move] *= ((tried >> move) & 1) / total
    return tried


def turn_into_forces(tried: int, floats: Floats, temperature: float) -> None:
    """``floats[FORCES]`` comes with what each move that was tried has gained, in stakes."""
    mean, total, span = 0.0, 0.0, range(lowest(tried), floats.shape[1])
    for move in span:
        floats[FORCES, move] -= temperature * floats[LOGITS, move]
        mean += floats[SHARES, move] * floats[FORCES, move]
        total += floats[SHARES, move]
    for move in span:
        floats[FORCES, move] = floats[SHARES, move] * (floats[FORCES, move] * total - mean)
