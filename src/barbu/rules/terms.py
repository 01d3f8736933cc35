"""A contract as plain data for one table: all that the round engine and the bots need to know."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from barbu.rules.cards import CARDS, Card, Suit, deck
from barbu.rules.contracts import Contract, Family
from barbu.rules.lists import CLASSIC

TRICK_POINTS = 5
SUIT_POINTS = 5
_RANK_POINTS = 15
_CARD_POINTS = 60


class Values(NamedTuple):
    """What each part of a contract is worth at one table size, without its sign; 0 where it has no such part."""

    trick: int
    suit: int
    rank: int
    card: int
    chosen_tricks: tuple[int, ...]


def values(contract: Contract, players: int) -> Values:
    def scaled(points: int) -> int:
        return points * 2 // 3 if players >= 6 else points

    return Values(
        trick=TRICK_POINTS if contract.family in (Family.TRICKS, Family.SALAD, Family.TRUMP) else 0,
        suit=SUIT_POINTS if contract.suit else 0,
        rank=scaled(_RANK_POINTS) if contract.rank else 0,
        card=scaled(_CARD_POINTS) if contract.card else 0,
        chosen_tricks=tuple(map(scaled, contract.tricks or (0, 0, 0, 0))),
    )


@dataclass(frozen=True, slots=True)
class Terms:
    """Points carry their sign: they are negative in a bonus contract."""

    players: int
    card_points: tuple[int, ...]
    """By ``Card.index``; 0 for a card that is not in the deck."""
    trick_points: tuple[int, ...]
    """One entry for each trick of a full round."""
    total: int
    reversed: bool
    banned_suit: Suit | None
    slam: bool

    @classmethod
    def of(
        cls, contract: Contract, players: int, *, slam: bool = False, chooser_list: Iterable[Contract] = CLASSIC
    ) -> Terms:
        return _terms(contract, players, _banned_suit(contract, chooser_list), bool(slam) and contract.allows_slam)

    def strength(self, card: Card) -> int:
        """From 0 for the weakest card of a suit to 12 for the strongest."""
        return 12 - card.index % 13 if self.reversed else card.index % 13


def _banned_suit(contract: Contract, chooser_list: Iterable[Contract]) -> Suit | None:
    if contract.family is Family.CARD and contract.card:
        suits = {other.suit for other in chooser_list if other.family is Family.SUIT}
        return contract.card.suit if contract.card.suit in suits else None
    return contract.suit


@lru_cache(maxsize=1024)
def _terms(contract: Contract, players: int, banned_suit: Suit | None, slam: bool) -> Terms:
    worth, cards = values(contract, players), deck(players)
    sign = -1 if contract.bonus else 1
    card_points = [0] * len(CARDS)
    for card in cards:
        card_points[card.index] = sign * (
            worth.suit * (card.suit is contract.suit)
            + worth.rank * (card.rank is contract.rank)
            + worth.card * (card is contract.card)
        )
    trick_points = [sign * worth.trick] * (len(cards) // players)
    for position, points in zip((0, 1, -2, -1), worth.chosen_tricks, strict=True):
        trick_points[position] += sign * points
    total = sum(card_points) + sum(trick_points)
    return Terms(players, tuple(card_points), tuple(trick_points), total, contract.reversed, banned_suit, slam)
