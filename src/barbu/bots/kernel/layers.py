"""The arithmetic of the nets, which ``vectors`` replaces with vector instructions.

It is done in 16-bit whole numbers, so every processor and plain Python get the same logits.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Weights: TypeAlias = NDArray[np.int16]
Layer: TypeAlias = NDArray[np.signedinteger[Any]]
Shelf: TypeAlias = dict[int, Layer]
Features: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
"""Counts, and shares in units of ``WHOLE``."""

WIDTH = 32
"""Neurons in a layer, and so the length of a row of weights."""
LAST_WIDTH = 16
"""Neurons in the last layer."""
SHELF_SIZE = 24
STEPS = 16
"""Rows of weights for each count. Greater counts share the last."""
ONE = 128
"""1.0 in a neuron, a logit, or a weight that is added."""
FACTOR_BITS = 11
"""The binary places of a weight that multiplies."""
SHARE_SHIFT = 16
WHOLE = ONE << (SHARE_SHIFT - FACTOR_BITS)
"""1.0 in a share. The high half of its product with a weight is then in units of ``ONE``."""


def bias(weights: Weights, row: int) -> Layer:
    layer: Layer = weights[row].astype(np.int32)
    return layer


def embed(layer: Layer, weights: Weights, row: int, counts: tuple[int, ...], shares: tuple[int, ...]) -> Layer:
    """Adds to a layer the row that each count selects, then one row scaled by each share."""
    selected = [row + STEPS * position + min(value, STEPS - 1) for position, value in enumerate(counts)]
    scaled = row + STEPS * len(counts)
    selected.extend(range(scaled, scaled + len(shares)))
    factors = np.array((1 << SHARE_SHIFT,) * len(counts) + shares, np.int32)
    total: Layer = layer + ((weights.take(selected, axis=0).T * factors) >> SHARE_SHIFT).sum(axis=1)
    return total


def added(first: Layer, second: Layer) -> Layer:
    return first + second


def rectified(layer: Layer) -> Layer:
    return np.maximum(layer, 0)


def _product(layer: Layer, matrix: Weights) -> Layer:
    """As suits a processor, the matrix is by pair of inputs, and its two halves are summed and rounded apart."""
    halves = np.einsum("hpnt,hpt->hn", matrix.reshape(2, WIDTH // 4, -1, 2), layer.reshape(2, -1, 2))
    product: Layer = (halves >> FACTOR_BITS).sum(axis=0)
    return product


def dense(layers: Shelf, place: int, weights: Weights, row: int) -> Layer:
    return _product(layers[place], weights[row : row + WIDTH])


def head(layers: Shelf, place: int, weights: Weights, row: int) -> int:
    """A logit, in units of ``ONE``. After the last layer's matrix come its bias and the output's weights."""
    biases, outputs = weights[row + LAST_WIDTH : row + LAST_WIDTH + 2, :LAST_WIDTH]
    last = rectified(_product(layers[place], weights[row : row + LAST_WIDTH]) + biases)
    return int(last @ outputs) >> FACTOR_BITS


def shelf() -> Shelf:
    """Room for ``SHELF_SIZE`` layers. Compiled, it is on the caller's stack, so it must not be returned."""
    return {}


def put(layers: Shelf, place: int, layer: Layer) -> None:
    layers[place] = layer


def get(layers: Shelf, place: int) -> Layer:
    return layers[place]
