"""Backpropagation through the layers that both nets are made of, as loops for Numba.

It works on floating-point weights, of which the kernel plays with a rounded copy. A layer is a row of ``work``.
"""

from barbu.bots.kernel.layers import LAST_WIDTH, STEPS, WHOLE, WIDTH, Features
from barbu.bots.kernel.primitives import Floats

# ``push_head`` takes LAYER, and leaves its gradient in ERROR. The rows from FREE on are the caller's.
LAYER, ERROR, _ACTIVE, FREE = range(4)
WORK_ROWS = 20


def add(target: Floats, row: int, source: Floats, source_row: int, factor: float) -> None:
    target[row] += factor * source[source_row]


def dot(left: Floats, left_row: int, right: Floats, right_row: int) -> float:
    return float(left[left_row] @ right[right_row])


def clear(work: Floats, row: int) -> None:
    for neuron in range(WIDTH):
        work[row, neuron] = 0


def copy(work: Floats, row: int, source: Floats, source_row: int) -> None:
    clear(work, row)
    add(work, row, source, source_row, 1.0)


def gate(work: Floats, row: int, source: int, by: int) -> None:
    """Copies a layer where another is positive. By itself that rectifies it, and on an error it undoes that step."""
    for neuron in range(WIDTH):
        work[row, neuron] = work[source, neuron] * (work[by, neuron] > 0)


def gather(work: Floats, layer: int, weights: Floats, row: int, features: Features) -> None:
    counts, shares = features
    for position in range(len(counts)):
        add(work, layer, weights, row + STEPS * position + min(counts[position], STEPS - 1), 1.0)
    for position in range(len(shares)):
        add(work, layer, weights, row + STEPS * len(counts) + position, shares[position] / WHOLE)


def scatter(work: Floats, error: int, gradient: Floats, row: int, features: Features) -> None:
    counts, shares = features
    for position in range(len(counts)):
        add(gradient, row + STEPS * position + min(counts[position], STEPS - 1), work, error, 1.0)
    for position in range(len(shares)):
        add(gradient, row + STEPS * len(counts) + position, work, error, shares[position] / WHOLE)


def forward(work: Floats, target: int, source: int, weights: Floats, row: int) -> None:
    for neuron in range(WIDTH):
        work[target, neuron] = dot(weights, row + neuron, work, source)


def backward(work: Floats, target: int, error: int, source: int, weights: Floats, row: int, gradient: Floats) -> None:
    """From the error of a dense layer's product, adds to ``target`` that of its source."""
    for neuron in range(WIDTH):
        add(gradient, row + neuron, work, source, work[error, neuron])
        add(work, target, weights, row + neuron, work[error, neuron])


def push_head(work: Floats, weights: Floats, row: int, force: float, gradient: Floats) -> float:
    """Adds ``force`` times the gradient of the logit, and returns the logit."""
    biases, outputs, logit = row + LAST_WIDTH, row + LAST_WIDTH + 1, 0.0
    gate(work, _ACTIVE, LAYER, LAYER)
    clear(work, ERROR)
    for neuron in range(LAST_WIDTH):
        last = max(dot(weights, row + neuron, work, _ACTIVE) + weights[biases, neuron], 0)
        error = force * weights[outputs, neuron] * (last > 0)
        logit += last * weights[outputs, neuron]
        gradient[outputs, neuron] += force * last
        gradient[biases, neuron] += error
        add(gradient, row + neuron, work, _ACTIVE, error)
        add(work, ERROR, weights, row + neuron, error)
    gate(work, ERROR, ERROR, LAYER)
    return logit
