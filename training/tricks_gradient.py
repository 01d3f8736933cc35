"""Backpropagation through the net for tricks, as loops for Numba."""

from barbu.bots.kernel.features import (
    CARD_ROW,
    HAND_ROW,
    HEAD_ROW,
    POSITION_ROW,
    SUIT_ROW,
    bank,
    of_card,
    of_position,
    of_suit,
    outlook,
)
from barbu.bots.kernel.primitives import Floats, Ints, lowest
from barbu.bots.kernel.tricks import NO_SUIT, suit_of
from training.gradient import ERROR, FREE, LAYER, add, backward, clear, copy, forward, gate, gather, push_head, scatter

_POSITION, _POOLED, _WHOLE, _WHOLE_ERROR, _POOLED_ERROR, _SUITS = range(FREE, FREE + 6)
_SUIT_ERRORS = _SUITS + NO_SUIT


def push(
    terms: Ints, weights: Floats, state: Ints, hand: int, cards: int, forces: Floats, gradient: Floats, work: Floats
) -> float:
    """Returns the sum of each card's force times its logit, and adds the gradient of that sum."""
    row, seen, total = bank(terms, state, hand), outlook(terms, state, hand), 0.0
    position = of_position(terms, state, seen)
    for layer in range(_POSITION, _SUIT_ERRORS + NO_SUIT):
        clear(work, layer)
    copy(work, _POSITION, weights, row)
    gather(work, _POSITION, weights, row + POSITION_ROW, position)
    for suit in range(NO_SUIT):
        copy(work, _SUITS + suit, work, _POSITION)
        gather(work, _SUITS + suit, weights, row + SUIT_ROW, of_suit(terms, seen, suit))
        gate(work, LAYER, _SUITS + suit, _SUITS + suit)
        add(work, _POOLED, work, LAYER, 1.0)
    forward(work, _WHOLE, _POOLED, weights, row + HAND_ROW)

    while cards:
        card = lowest(cards)
        cards &= cards - 1
        itself = of_card(terms, state, seen, card)
        copy(work, LAYER, work, _SUITS + suit_of(card))
        add(work, LAYER, work, _WHOLE, 1.0)
        gather(work, LAYER, weights, row + CARD_ROW, itself)
        total += forces[card] * push_head(work, weights, row + HEAD_ROW, forces[card], gradient)
        scatter(work, ERROR, gradient, row + CARD_ROW, itself)
        add(work, _SUIT_ERRORS + suit_of(card), work, ERROR, 1.0)
        add(work, _WHOLE_ERROR, work, ERROR, 1.0)

    backward(work, _POOLED_ERROR, _WHOLE_ERROR, _POOLED, weights, row + HAND_ROW, gradient)
    clear(work, _POSITION)
    for suit in range(NO_SUIT):
        gate(work, ERROR, _POOLED_ERROR, _SUITS + suit)
        add(work, ERROR, work, _SUIT_ERRORS + suit, 1.0)
        scatter(work, ERROR, gradient, row + SUIT_ROW, of_suit(terms, seen, suit))
        add(work, _POSITION, work, ERROR, 1.0)
    scatter(work, _POSITION, gradient, row + POSITION_ROW, position)
    add(gradient, row, work, _POSITION, 1.0)
    return total
