"""Whole deals before the first card: drawing them, and playing them out.

A hand is a set of bits by ``Card.index``. Seats are counted from the chooser, who leads.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from barbu.bots.domino import encoding as domino_encoding
from barbu.bots.domino import net as domino_net
from barbu.bots.heuristics.prospects import opening_rank
from barbu.bots.kernel.primitives import Floats
from barbu.bots.kernel.tricks import FULL_SUIT, NO_SUIT, SUIT_SIZE
from barbu.bots.playouts import workspace
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import encoded
from barbu.bots.tricks.hands import typical
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Chosen, Hand, Terms

Hands = NDArray[np.int64]

_SUIT_SHIFTS = SUIT_SIZE * np.arange(NO_SUIT)

MEMBERS = (np.arange(FULL_SUIT + 1)[:, None] >> np.arange(SUIT_SIZE)) & 1 > 0
"""For each holding in one suit, whether it has each rank."""
_REVERSED = (MEMBERS[:, ::-1] << np.arange(SUIT_SIZE)).sum(axis=1)


def bits(hand: Hand) -> Hands:
    """As an array of one hand."""
    return np.array([sum(1 << card.index for card in hand)], np.int64)


def holdings(hands: Hands) -> Hands:
    """Adds an axis for the four suits."""
    return (hands[..., None] >> _SUIT_SHIFTS) & FULL_SUIT


@cache
def typical_hands(deck: Hand, players: int) -> Hands:
    hands: Hands = (typical(deck, players).astype(np.int64) << np.arange(len(CARDS))).sum(axis=1)
    return hands


def draw(terms: Terms, count: int, rng: np.random.Generator, seat: int = 0, hand: Hand = ()) -> Hands:
    """By deal and seat. If a hand is given, that seat has it in every deal."""
    hidden = np.array([1 << card.index for card in terms.deck if card not in hand], np.int64)
    shuffled = rng.permuted(np.tile(hidden, (count, 1)), axis=1)
    deals: Hands = shuffled.reshape(count, terms.players - bool(hand), -1).sum(axis=2)
    return np.insert(deals, seat, bits(hand), axis=1) if hand else deals


def resample(deals: Hands, odds: Floats, count: int) -> Hands:
    """So many of them, each as often as its odds deserve."""
    running = np.cumsum(odds, dtype=np.float64)
    kept: Hands = deals[np.searchsorted(running, (np.arange(count) + 0.5) / count * running[-1])]
    return kept


def play(kernel: Kernel, chosen: Chosen, deals: Hands, seed: int) -> Floats:
    """Each seat's score in each deal, before any doubles, with lower better."""
    terms, raw = chosen.terms, np.empty(deals.shape, np.float32)
    if start := opening_rank(chosen):
        entry, table, weights = kernel.domino.play_deals, domino_encoding.encoded(terms, start), domino_net.trained()
    else:
        entry, table = kernel.tricks.play_deals, encoded(terms, chosen.trump)
        weights = net.trained(net.kind_of(chosen.contract, chosen.trump), terms.players)
    if terms.reversed:
        deals = (_REVERSED[holdings(deals)] << _SUIT_SHIFTS).sum(axis=2)
    entry(kernel.ints(table), weights, 0, kernel.ints(deals), workspace(kernel, seed), raw)
    return raw
