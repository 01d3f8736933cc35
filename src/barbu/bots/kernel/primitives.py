"""The few operations that ``native`` replaces with machine instructions."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# Lists in plain Python, where they are faster; arrays in compiled code.
Ints: TypeAlias = list[int] | NDArray[np.int64]
Table: TypeAlias = list[list[int]] | NDArray[np.int64]
Floats: TypeAlias = NDArray[np.floating[Any]]

WIDTH = 32
"""Neurons in each of the net's two layers, and so the length of a row of weights."""
STEPS = 8
"""Rows of weights for each count. Greater counts share the last."""
HEAD_ROWS = WIDTH + 2


def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The position of the lowest set bit; 64 when there is none."""
    return (bits & -bits).bit_length() - 1 if bits else 64


def length(bits: int) -> int:
    """One more than the position of the highest set bit."""
    return bits.bit_length()


def blank() -> Floats:
    return np.zeros(WIDTH, np.float32)


def embed(layer: Floats, weights: Floats, row: int, counts: tuple[int, ...], shares: tuple[float, ...]) -> Floats:
    """Adds to a layer the row that each count selects, then one row scaled by each share."""
    selected = [row + STEPS * position + min(value, STEPS - 1) for position, value in enumerate(counts)]
    scaled = row + STEPS * len(counts)
    selected.extend(range(scaled, scaled + len(shares)))
    total: Floats = layer + np.array((1.0,) * len(counts) + shares, np.float32) @ weights.take(selected, axis=0)
    return total


def head(layer: Floats, weights: Floats, row: int) -> float:
    """The net's output: ``WIDTH`` rows make the second layer, then come its bias and the output's weights."""
    second = np.maximum(layer, 0) @ weights[row : row + WIDTH] + weights[row + WIDTH]
    return float(np.maximum(second, 0) @ weights[row + WIDTH + 1])
