"""The learned policy, and playouts that follow it.

The net first reads each suit, then the hand as the sum of its suits, and then judges each card in the light of both.
"""

import numpy as np

from barbu.bots.kernel.features import (
    CARD_ROW,
    HAND_ROW,
    HEAD_ROW,
    POSITION_ROW,
    SUIT_ROW,
    Outlook,
    bank,
    of_card,
    of_position,
    of_suit,
    outlook,
)
from barbu.bots.kernel.layers import (
    ONE,
    Layer,
    Shelf,
    Weights,
    added,
    bias,
    dense,
    embed,
    get,
    head,
    put,
    rectified,
    shelf,
)
from barbu.bots.kernel.primitives import Floats, Ints, length, lowest
from barbu.bots.kernel.tricks import (
    BEST_CARD,
    LEFT,
    NO_SUIT,
    ON_TABLE,
    SPECIAL,
    SUIT_SIZE,
    TRICK,
    TURN,
    UNPLAYED,
    legal,
    play,
    suit_of,
)

NOISE = 8
"""The ``noise`` with which a move is drawn exactly by the softmax of the logits."""
LOWEST_RANK = -1 << 62

_MOVE_BITS = 6
_MOVE_MASK = (1 << _MOVE_BITS) - 1
_LUCKS = 1 << 12
# Adding Gumbel noise to logits and taking the greatest draws from their softmax.
_GUMBEL = np.rint(ONE / NOISE * np.random.RandomState(0).gumbel(size=_LUCKS)).astype(np.int16)
_PACK = (1 << (NO_SUIT * SUIT_SIZE)) - 1
_ABOVE_WEAKEST = _PACK ^ sum(1 << (SUIT_SIZE * suit) for suit in range(NO_SUIT))

# The shelf has a layer for each suit, one for their sum, and one for each card to judge.
_POOLED, _CARDS = NO_SUIT, NO_SUIT + 1


def distinct(terms: Ints, state: Ints, hand: int) -> int:
    """The legal cards, less each that only repeats a weaker one: neither is special, and no live card lies between."""
    cards = legal(terms, state, hand)
    live = cards | (state[UNPLAYED] & ~hand) | (int(state[ON_TABLE] != 0) << state[BEST_CARD])
    ordinary = cards & ~terms[SPECIAL]
    # The sum carries each card up through the dead ones above it, to the next that is live.
    repeats = (((ordinary << 1) & _ABOVE_WEAKEST) + (~live & _ABOVE_WEAKEST)) & ordinary & _ABOVE_WEAKEST
    return cards ^ repeats


def weakest_equal(cards: int, card: int) -> int:
    """The one of the ``distinct`` cards that stands for this card."""
    return length(cards & ((2 << card) - 1)) - 1


def _read_suit(terms: Ints, weights: Weights, row: int, seen: Outlook, start: Layer, suit: int, layers: Shelf) -> Layer:
    counts, shares = of_suit(terms, seen, suit)
    put(layers, suit, embed(start, weights, row + SUIT_ROW, counts, shares))
    return rectified(get(layers, suit))


def _read(terms: Ints, weights: Weights, state: Ints, hand: int, row: int, cards: int, layers: Shelf) -> None:
    """Shelves each card's layer. Their heads are quicker one after another than between the cards' features."""
    seen, place = outlook(terms, state, hand), _CARDS
    counts, shares = of_position(terms, state, seen)
    start = embed(bias(weights, row), weights, row + POSITION_ROW, counts, shares)
    pooled = _read_suit(terms, weights, row, seen, start, 0, layers)
    pooled = added(pooled, _read_suit(terms, weights, row, seen, start, 1, layers))
    pooled = added(pooled, _read_suit(terms, weights, row, seen, start, 2, layers))
    put(layers, _POOLED, added(pooled, _read_suit(terms, weights, row, seen, start, 3, layers)))
    whole = dense(layers, _POOLED, weights, row + HAND_ROW)
    while cards:
        card_counts, card_shares = of_card(terms, state, seen, lowest(cards))
        own = embed(get(layers, suit_of(lowest(cards))), weights, row + CARD_ROW, card_counts, card_shares)
        put(layers, place, rectified(added(own, whole)))
        cards, place = cards & (cards - 1), place + 1


def score(terms: Ints, weights: Weights, state: Ints, hand: int, cards: int, scores: Floats) -> None:
    """Writes the net's logit for each of these cards at ``scores[card]``."""
    row, layers, place = bank(terms, state, hand), shelf(), _CARDS
    _read(terms, weights, state, hand, row, cards, layers)
    while cards:
        scores[lowest(cards)] = head(layers, place, weights, row + HEAD_ROW) / ONE
        cards, place = cards & (cards - 1), place + 1


def ranked(logit: int, move: int, noise: int, luck: int, moment: int) -> int:
    """The move to make has the greatest of these, and ``move_of`` gives it back.

    The noise is fixed by the move and the moment, so that playouts which share their luck differ only where they must.
    """
    return ((logit + noise * int(_GUMBEL[(luck + (moment << _MOVE_BITS) + move) & (_LUCKS - 1)])) << _MOVE_BITS) | move


def move_of(rank: int) -> int:
    return rank & _MOVE_MASK


def pick(terms: Ints, weights: Weights, state: Ints, hand: int, noise: int, luck: int) -> int:
    """A card drawn from the policy."""
    cards = distinct(terms, state, hand)
    if not cards & (cards - 1):
        return lowest(cards)
    row, layers, place, best = bank(terms, state, hand), shelf(), _CARDS, LOWEST_RANK
    _read(terms, weights, state, hand, row, cards, layers)
    while cards:
        best = max(best, ranked(head(layers, place, weights, row + HEAD_ROW), lowest(cards), noise, luck, state[TRICK]))
        cards, place = cards & (cards - 1), place + 1
    return move_of(best)


def play_out(terms: Ints, weights: Weights, state: Ints, hands: Ints, seat: int, noise: int, luck: int) -> None:
    """Plays the round to its end. ``seat`` always plays the policy's best card; the others, with ``noise``."""
    while state[LEFT]:
        turn = state[TURN]
        play(terms, state, pick(terms, weights, state, hands[turn] & state[UNPLAYED], noise * int(turn != seat), luck))
