"""What the library's contracts are worth. The points depend on the size of the table, and Barbu's ban on the list."""

from functools import lru_cache
from typing import NamedTuple

from barbu.rules.cards import Suit
from barbu.rules.contracts import Family, LibraryContract
from barbu.rules.house import Cards, HouseContract
from barbu.rules.lists import ContractList

_TRICK_POINTS = 5
_SUIT_POINTS = 5
_RANK_POINTS = 15
_CARD_POINTS = 60
_CHOSEN_TRICKS = (1, 2, -2, -1)


class Values(NamedTuple):
    """What each part of a contract is worth at one table size, without its sign; 0 where it has no such part."""

    trick: int
    suit: int
    rank: int
    card: int
    chosen_tricks: tuple[int, ...]


def values(contract: LibraryContract, players: int) -> Values:
    def scaled(points: int) -> int:
        return points * 2 // 3 if players >= 6 else points

    return Values(
        trick=_TRICK_POINTS if contract.family in (Family.TRICKS, Family.SALAD, Family.TRUMP) else 0,
        suit=_SUIT_POINTS if contract.suit else 0,
        rank=scaled(_RANK_POINTS) if contract.rank else 0,
        card=scaled(_CARD_POINTS) if contract.card else 0,
        chosen_tricks=tuple(map(scaled, contract.tricks or (0, 0, 0, 0))),
    )


def spelled_out(contract: LibraryContract, players: int, chooser_list: ContractList) -> HouseContract:
    return _spelled_out(contract, players, _banned_suit(contract, chooser_list))


def _banned_suit(contract: LibraryContract, chooser_list: ContractList) -> Suit | None:
    if contract.family is Family.CARD and contract.card:
        suits = {each.suit for each in chooser_list if isinstance(each, LibraryContract) and each.family is Family.SUIT}
        return contract.card.suit if contract.card.suit in suits else None
    return contract.suit


@lru_cache(maxsize=1024)
def _spelled_out(contract: LibraryContract, players: int, ban: Suit | None) -> HouseContract:
    worth, sign = values(contract, players), -1 if contract.bonus else 1
    cards: list[tuple[Cards | None, int]] = [
        (contract.suit, worth.suit),
        (contract.rank, worth.rank),
        (contract.card, worth.card),
    ]
    tricks = zip(_CHOSEN_TRICKS, worth.chosen_tricks, strict=True)
    return HouseContract(
        str(contract),
        cards=tuple((part, sign * points) for part, points in cards if part),
        trick=sign * worth.trick,
        tricks=tuple((number, sign * points) for number, points in tricks if points),
        ban=ban,
        reversed=contract.reversed,
        trump=contract.has_trump,
        bonus=contract.bonus,
    )
