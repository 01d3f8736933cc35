"""SOAP (Vyas and others, 2024): Adam, along the principal axes of each layer's gradients.

The inputs of these nets are strongly correlated, which slows Adam alone: it needs about three times the deals.
"""

from math import sqrt

import numpy as np

from barbu.bots.kernel import native
from barbu.bots.kernel.layers import LAST_WIDTH, STEPS, WIDTH
from barbu.bots.kernel.layout import Layout
from barbu.bots.kernel.primitives import Floats
from barbu.bots.tricks.net import TEMPERATURE

_LEARNING_RATE = 0.005
_FIRST_TEMPERATURE = 0.3
_WARM_UP_STEPS = 50
_MOMENTUM, _MEMORY = 0.9, 0.99
_AXES_MEMORY = 0.98
_STEPS_A_LOOK, _STEPS_A_TURN = 5, 100
# A dense layer that feeds another sums four suits, so its weights have four times the effect.
_INNER_RATE = 0.2


def schedule(step: int, steps: int) -> tuple[float, float]:
    """The learning rate and the temperature, which both fall as training goes on."""
    left = 1 - step / steps
    temperature = TEMPERATURE + (_FIRST_TEMPERATURE - TEMPERATURE) * left**3
    return _LEARNING_RATE * min(left, (step + 1) / _WARM_UP_STEPS), temperature


def untrained(layout: Layout, banks: int, seed: int) -> Floats:
    weights = np.random.default_rng(seed).normal(size=(banks, layout.rows, WIDTH)).astype(np.float32)
    weights[:, : layout.inputs] = _running_sums(layout) @ weights[:, : layout.inputs] * 0.05
    weights[:, layout.inputs :] *= sqrt(1 / WIDTH)
    weights[:, layout.inputs : layout.head_row] *= 0.1
    weights[:, -2:, LAST_WIDTH:] = 0
    return weights


def _running_sums(layout: Layout) -> Floats:
    """A count's row is learnt as a step from the one before, so that a rare count plays like its neighbour."""
    sums = np.eye(layout.inputs, dtype=np.float32)
    for first in layout.count_rows:
        sums[first : first + STEPS, first : first + STEPS] = np.tri(STEPS)
    return sums


@native.compiled
def _adam(gradient: Floats, mean: Floats, square: Floats, memory: float) -> None:
    """Turns the gradient into the step to take."""
    for index in range(len(gradient)):
        # The floors keep the averages of unused weights away from denormal numbers, which are slow.
        mean[index] = _MOMENTUM * mean[index] + (1 - _MOMENTUM) * gradient[index] + 1e-20
        square[index] = memory * square[index] + (1 - memory) * gradient[index] ** 2 + 1e-20
        gradient[index] = mean[index] / (sqrt(square[index]) + 0.01)


def _turned(left: Floats, matrices: Floats, right: Floats) -> Floats:
    rows = (left @ matrices.reshape(len(matrices), -1)).reshape(-1, WIDTH)
    turned: Floats = (rows @ right).reshape(matrices.shape)
    return turned


class _Block:
    """One layer of one bank. Its arrays are by row, part and neuron, and all the parts share their axes."""

    def __init__(self, basis: Floats, parts: int, rate: float) -> None:
        self._basis, self._rate = basis, rate
        self._mean, self._square = np.zeros((2, len(basis), parts, WIDTH), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in (len(basis), WIDTH)]
        self._left, self._right = (np.eye(size, dtype=np.float32) for size in (len(basis), WIDTH))
        self._axes = basis

    def step(self, gradient: Floats, number: int) -> Floats:
        gradient = np.ascontiguousarray(gradient)
        is_early = number < _WARM_UP_STEPS
        if is_early or number % _STEPS_A_LOOK == 0:
            for spread, flat in zip(
                self._spreads, (gradient.reshape(len(gradient), -1), gradient.reshape(-1, WIDTH).T), strict=True
            ):
                spread *= _AXES_MEMORY
                spread += flat @ flat.T
        if number % (_STEPS_A_LOOK if is_early else _STEPS_A_TURN) == 0:
            self._turn()
        steps = _turned(self._axes.T, gradient, self._right)
        _adam(steps.ravel(), self._mean.ravel(), self._square.ravel(), min(_MEMORY, 1 - 1 / (number + 1)))
        return _turned(self._rate * self._axes, steps, self._right.T)

    def _turn(self) -> None:
        by_row, by_neuron = self._spreads
        left, right = np.linalg.eigh(self._basis.T @ by_row @ self._basis)[1], np.linalg.eigh(by_neuron)[1]
        left_turn, right_turn = left.T @ self._left, self._right.T @ right
        self._mean = _turned(left_turn, self._mean, right_turn)
        self._square = _turned(left_turn**2, self._square, right_turn**2)
        self._left, self._right, self._axes = left, right, self._basis @ left


class Optimiser:
    """For one bank of a net that is a sum of parts."""

    def __init__(self, layout: Layout, parts: int) -> None:
        *inner, last = layout.matrices
        self._blocks = [
            (slice(layout.inputs), _Block(_running_sums(layout), parts, 1)),
            *((rows, _Block(np.eye(WIDTH, dtype=np.float32), parts, _INNER_RATE)) for rows in inner),
            (last, _Block(np.eye(LAST_WIDTH, dtype=np.float32), parts, 1)),
            (slice(-2, None), _Block(np.eye(2, dtype=np.float32), parts, 1)),
        ]
        self._steps = 0

    def step(self, weights: Floats, gradient: Floats, rates: Floats) -> None:
        """The weights and their gradient are by part, row and neuron. Each part has its own rate."""
        for rows, block in self._blocks:
            steps = block.step(gradient[:, rows].swapaxes(0, 1), self._steps)
            weights[:, rows] += rates[:, None, None] * steps.swapaxes(0, 1)
        self._steps += 1
