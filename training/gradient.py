"""Backpropagation through the policy net, as loops for Numba."""

from barbu.bots.kernel.features import (
    CARD_ROW,
    HEAD_ROW,
    POSITION_ROW,
    SUIT_ROW,
    Features,
    bank,
    of_card,
    of_position,
    of_suit,
    point_share,
)
from barbu.bots.kernel.primitives import STEPS, WIDTH, Floats, Ints
from barbu.bots.kernel.tricks import SUIT_SIZE

WORK_ROWS = 3


def _add(target: Floats, source: Floats, factor: float) -> None:
    for neuron in range(WIDTH):
        target[neuron] += factor * source[neuron]


def _dot(left: Floats, right: Floats) -> float:
    total = left[0] * right[0]
    for neuron in range(1, WIDTH):
        total += left[neuron] * right[neuron]
    return float(total)


def _gather(layer: Floats, weights: Floats, row: int, features: Features) -> None:
    counts, shares = features
    for position, value in enumerate(counts):
        _add(layer, weights[row + STEPS * position + min(value, STEPS - 1)], 1.0)
    for position, share in enumerate(shares):
        _add(layer, weights[row + STEPS * len(counts) + position], share)


def _scatter(error: Floats, gradient: Floats, row: int, features: Features) -> None:
    counts, shares = features
    for position, value in enumerate(counts):
        _add(gradient[row + STEPS * position + min(value, STEPS - 1)], error, 1.0)
    for position, share in enumerate(shares):
        _add(gradient[row + STEPS * len(counts) + position], error, share)


def push(
    terms: Ints, weights: Floats, state: Ints, hand: int, card: int, force: float, gradient: Floats, work: Floats
) -> None:
    """Adds ``force`` times the gradient of this card's logit."""
    row, share = bank(terms, state, hand), point_share(state)
    position = of_position(terms, state, hand, share)
    suit = of_suit(terms, state, hand, share, card // SUIT_SIZE)
    itself = of_card(terms, state, hand, share, card)
    rows = row + POSITION_ROW, row + SUIT_ROW, row + CARD_ROW, row + HEAD_ROW
    push_inputs(weights, rows, position, suit, itself, force, gradient, work)


def push_inputs(
    weights: Floats,
    rows: tuple[int, int, int, int],
    position: Features,
    context: Features,
    itself: Features,
    force: float,
    gradient: Floats,
    work: Floats,
) -> None:
    """For any net with three groups of inputs. ``rows`` has the first row of each group, then that of the head."""
    position_row, context_row, own_row, head = rows
    first, second, error = work[0], work[1], work[2]
    bias, output = head + WIDTH, head + WIDTH + 1
    for neuron in range(WIDTH):
        first[neuron] = 0
        second[neuron] = weights[bias, neuron]
    _gather(first, weights, position_row, position)
    _gather(first, weights, context_row, context)
    _gather(first, weights, own_row, itself)
    for neuron in range(WIDTH):
        if first[neuron] > 0:
            _add(second, weights[head + neuron], first[neuron])
    for neuron in range(WIDTH):
        gradient[output, neuron] += force * max(second[neuron], 0)
        second[neuron] = force * weights[output, neuron] * (second[neuron] > 0)
    _add(gradient[bias], second, 1.0)
    for neuron in range(WIDTH):
        error[neuron] = 0
        if first[neuron] > 0:
            _add(gradient[head + neuron], second, first[neuron])
            error[neuron] = _dot(weights[head + neuron], second)
    _scatter(error, gradient, position_row, position)
    _scatter(error, gradient, context_row, context)
    _scatter(error, gradient, own_row, itself)
