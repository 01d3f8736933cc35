"""From the rules' objects to the kernel's numbers."""

from collections.abc import Iterable
from functools import lru_cache
from statistics import mode

import numpy as np
from numpy.typing import NDArray

from barbu.bots.kernel.tricks import LOW_CARDS, MOST_TRICKS, NO_SUIT, SUIT_SIZE
from barbu.rules import CARDS, Card, Suit, Terms

_SUITS = {suit: number for number, suit in enumerate(Suit)} | {None: NO_SUIT}
_REVERSED = tuple(card.index + SUIT_SIZE - 1 - 2 * (card.index % SUIT_SIZE) for card in CARDS)


def _members(cards: int) -> NDArray[np.int64]:
    return (np.arange(1 << cards, dtype=np.int64)[:, None] >> np.arange(cards)) & 1


_LOW_MEMBERS, _HIGH_MEMBERS = _members(LOW_CARDS), _members(SUIT_SIZE - LOW_CARDS)


def number_of(terms: Terms, card: Card) -> int:
    return _REVERSED[card.index] if terms.reversed else card.index


def card_of(terms: Terms, number: int) -> Card:
    return CARDS[_REVERSED[number] if terms.reversed else number]


def bits_of(terms: Terms, cards: Iterable[Card]) -> int:
    return sum(1 << number_of(terms, card) for card in cards)


def _special(terms: Terms) -> list[Card]:
    traits = {card: (terms.card_points[card.index], card in terms.shed) for card in CARDS}
    usual = {suit: mode(traits[card] for card in CARDS if card.suit is suit) for suit in Suit}
    return [card for card in CARDS if traits[card] != usual[card.suit]]


@lru_cache(maxsize=512)
def encoded(terms: Terms, trump: Suit | None) -> NDArray[np.int64]:
    """The kernel's ``terms``, as laid out in ``kernel.tricks``. Shared between threads: never write to it."""
    card_points = np.abs([terms.card_points[card_of(terms, number).index] for number in range(len(CARDS))])
    by_suit = card_points.reshape(NO_SUIT, SUIT_SIZE)
    holdings = np.hstack([by_suit[:, :LOW_CARDS] @ _LOW_MEMBERS.T, by_suit[:, LOW_CARDS:] @ _HIGH_MEMBERS.T])
    header = (
        terms.players,
        _SUITS[trump],
        _SUITS[terms.banned_suit],
        1 if terms.total > 0 else -1,
        terms.slam,
        abs(terms.total),
        bits_of(terms, terms.deck),
        terms.ban_until_broken,
        terms.must_trump or terms.must_overtrump or bool(terms.shed),
        terms.must_trump,
        terms.must_overtrump,
        bits_of(terms, terms.shed),
        bits_of(terms, (card for card in CARDS if card.suit is trump)),
        bits_of(terms, _special(terms)),
    )
    trick_points = [*map(abs, terms.trick_points), *[0] * (MOST_TRICKS + 1 - len(terms.trick_points))]
    return np.concatenate([header, trick_points, card_points, holdings.ravel()], dtype=np.int64)
