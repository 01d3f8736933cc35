"""The rules of one game as data: its contracts, their points, its deck, and the phases of its rounds."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from barbu.rules.cards import CARDS, Hand, Suit, check_player_count
from barbu.rules.contracts import Contract, Family
from barbu.rules.lists import CLASSIC, ContractList
from barbu.rules.terms import Terms

_REMOVED = {3: "2C", 4: "", 5: "2C 2D", 6: "2C 2D 2H 2S", 7: "2C 2D 2S"}
_TRICK_POINTS = 5
_SUIT_POINTS = 5
_RANK_POINTS = 15
_CARD_POINTS = 60


@dataclass(frozen=True, slots=True)
class Ruleset:
    """Each game keeps its own, so nothing that changes later can change a game."""

    lists: tuple[ContractList, ...] = (CLASSIC,)
    """One for each seat, or one that all seats share."""
    slam: bool = False
    phases: tuple[str, ...] = ("choosing", "playing")
    """Those that a round goes through, in order, by their names in ``rules.phases``."""

    def contracts(self, seat: int) -> ContractList:
        return self.lists[seat % len(self.lists)]

    def rounds(self, players: int) -> int:
        return players * len(self.lists[0])

    def deck(self, players: int) -> Hand:
        return _deck(players)

    def terms(self, contract: Contract, players: int, chooser: int = 0) -> Terms:
        banned = _banned_suit(contract, self.contracts(chooser))
        return _terms(contract, players, banned, self.slam and contract.allows_slam)


CLASSIC_RULES = Ruleset()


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
        trick=_TRICK_POINTS if contract.family in (Family.TRICKS, Family.SALAD, Family.TRUMP) else 0,
        suit=_SUIT_POINTS if contract.suit else 0,
        rank=scaled(_RANK_POINTS) if contract.rank else 0,
        card=scaled(_CARD_POINTS) if contract.card else 0,
        chosen_tricks=tuple(map(scaled, contract.tricks or (0, 0, 0, 0))),
    )


@cache
def _deck(players: int) -> Hand:
    check_player_count(players)
    return tuple(card for card in CARDS if str(card) not in _REMOVED[players].split())


def _banned_suit(contract: Contract, chooser_list: ContractList) -> Suit | None:
    if contract.family is Family.CARD and contract.card:
        suits = {other.suit for other in chooser_list if other.family is Family.SUIT}
        return contract.card.suit if contract.card.suit in suits else None
    return contract.suit


@lru_cache(maxsize=1024)
def _terms(contract: Contract, players: int, banned_suit: Suit | None, slam: bool) -> Terms:
    worth, deck = values(contract, players), _deck(players)
    sign = -1 if contract.bonus else 1
    card_points = [0] * len(CARDS)
    for card in deck:
        card_points[card.index] = sign * (
            worth.suit * (card.suit is contract.suit)
            + worth.rank * (card.rank is contract.rank)
            + worth.card * (card is contract.card)
        )
    trick_points = [sign * worth.trick] * (len(deck) // players)
    for position, points in zip((0, 1, -2, -1), worth.chosen_tricks, strict=True):
        trick_points[position] += sign * points
    total = sum(card_points) + sum(trick_points)
    return Terms(players, deck, tuple(card_points), tuple(trick_points), total, contract.reversed, banned_suit, slam)
