"""What a hand is worth in any contract, quickly enough to judge thousands of hands at once.

House rules can make contracts that no model was trained on. So the first time that one is met, a few thousand deals
of it are played out, and a sum of one term for each shape of each suit is fitted to their scores.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from barbu.bots.heuristics.prospects import opening_rank, over_par
from barbu.bots.kernel.primitives import Floats
from barbu.bots.kernel.tricks import NO_SUIT, SUIT_SIZE
from barbu.bots.playouts import numbers_in
from barbu.bots.search import deals, shapes
from barbu.bots.search.deals import Hands
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Choice, Chosen, DominoChoice, Rank, Suit
from barbu.rules.cards import opening_ranks

_HANDS_STUDIED = 16_000
_HANDS_STUDIED_PLAIN = 600
_PASSES = 3
# A shape's term is shrunk as if so many more hands had shown it to be worth nothing.
_SHRINKAGE = 40
_SHRINKAGE_PLAIN = 2


class _Fit(NamedTuple):
    terms: Floats
    seats: Floats
    """What each seat scores over the average for its place at the table alone."""


def _variants(chosen: Chosen) -> list[Chosen]:
    """It with each trump or opening rank that could have been named. They share one fit."""
    contract, terms = chosen.contract, chosen.terms
    if chosen.choice.rank:
        return [Chosen(0, DominoChoice(contract, rank), contract, None, terms) for rank in opening_ranks(terms.deck)]
    return [Chosen(0, Choice(contract), contract, trump, terms) for trump in (Suit if chosen.trump else [None])]


@lru_cache(maxsize=1024)
def _layout(chosen: Chosen) -> tuple[shapes.Shapes, Hands]:
    """The shapes, and where each suit's terms begin for each way. Suits that the contract treats alike share theirs."""
    terms = chosen.terms
    lowest_rank, start = min(card.index % SUIT_SIZE for card in terms.deck), opening_rank(chosen)
    kinds = [
        (
            suit is terms.banned_suit,
            [(card in terms.shed, terms.card_points[card.index]) for card in CARDS if card.suit is suit],
        )
        for suit in Suit
    ]
    groups = [kinds.index(kind) + NO_SUIT * (suit is chosen.trump) for suit, kind in zip(Suit, kinds, strict=True)]
    firsts = (np.array(groups)[:, None] * shapes.WAYS + np.arange(shapes.WAYS)) * shapes.MOST_SHAPES
    if start:
        return shapes.in_domino(lowest_rank, list(Rank).index(start)), firsts
    return shapes.in_tricks(lowest_rank, terms.reversed), firsts


def _places(chosen: Chosen, hands: Hands) -> Hands:
    """By hand, suit and way of looking, which term applies."""
    table, firsts = _layout(chosen)
    places: Hands = table.take(deals.holdings(hands), axis=0) + firsts
    return places


def _scores(kernel: Kernel, chosen: Chosen, dealt: Hands, seed: int) -> Floats:
    """Plain Python could not play enough deals, so it fits to the rule of thumb."""
    if kernel.is_compiled:
        return deals.play(kernel, chosen, dealt, seed)
    hands = (tuple(CARDS[number] for number in numbers_in(hand)) for hand in dealt.ravel().tolist())
    return np.array([over_par(chosen, hand) for hand in hands], np.float32).reshape(dealt.shape)


@lru_cache(maxsize=512)
def _fit(kernel: Kernel, first_variant: Chosen) -> _Fit:
    variants, players, rng = _variants(first_variant), first_variant.terms.players, np.random.default_rng(0)
    studied, shrinkage = (
        (_HANDS_STUDIED, _SHRINKAGE) if kernel.is_compiled else (_HANDS_STUDIED_PLAIN, _SHRINKAGE_PLAIN)
    )
    samples = [(each, deals.draw(each.terms, studied // players // len(variants), rng)) for each in variants]
    raw = np.vstack([_scores(kernel, each, dealt, seed) for seed, (each, dealt) in enumerate(samples)])
    raw -= raw.mean(axis=1, keepdims=True)
    seats = raw.mean(axis=0)
    places = np.vstack([_places(each, dealt.ravel()) for each, dealt in samples]).transpose(2, 1, 0).copy()
    terms = np.zeros(2 * NO_SUIT * shapes.WAYS * shapes.MOST_SHAPES)
    unexplained = (raw - seats).ravel().astype(np.float64)
    # All four suits move at once, so whatever a variant's hands have in common would be counted four times if left in.
    by_variant = unexplained.reshape(len(variants), -1)
    # One way of looking at a time explains what the others have left. It needs no matrix, and so starts no threads.
    for way in [*places] * _PASSES:
        counts = np.bincount(way.ravel(), minlength=len(terms))
        sums = np.bincount(way.ravel(), np.tile(unexplained, NO_SUIT), len(terms))
        change = (sums - shrinkage * terms) * (counts > 0) / (counts + shrinkage)
        terms += change
        unexplained -= change[way].sum(axis=0)
        by_variant -= by_variant.mean(axis=1, keepdims=True)
    return _Fit(terms.astype(np.float32), seats)


class Forecast:
    """For one contract with its trump or opening rank. Seats are counted from the chooser, and lower is better."""

    def __init__(self, kernel: Kernel, chosen: Chosen) -> None:
        self.chosen = chosen
        self._terms, self.seats = _fit(kernel, _variants(chosen)[0])
        typical = self._sum(deals.typical_hands(chosen.terms.deck, chosen.terms.players))
        self._centre = typical.mean()
        self.typical: Floats = typical - self._centre
        """The ``worth`` of each typical hand."""
        self.spread = float(typical.std()) or 1e-6

    def worth(self, hands: Hands) -> Floats:
        """The points over the table's average that each hand can expect, wherever it sits."""
        worth: Floats = self._sum(hands) - self._centre
        return worth

    def _sum(self, hands: Hands) -> Floats:
        total: Floats = np.einsum("...sw->...", self._terms.take(_places(self.chosen, hands)))
        return total


def forecast_of(kernel: Kernel, chosen: Chosen) -> Forecast:
    return _forecast(kernel, chosen._replace(chooser=0))


_forecast = lru_cache(maxsize=512)(Forecast)


def logistic(logits: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(logits / 2)
    return chances
