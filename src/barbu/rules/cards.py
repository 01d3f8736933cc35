"""Suits, ranks, cards and hands."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from enum import StrEnum
from functools import cache, total_ordering
from random import Random
from typing import Any, NoReturn, final

from barbu.rules.errors import InputError, check_type, excerpt

PLAYER_COUNTS = range(3, 8)

# Phones add a variation selector after a suit symbol.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Reads ``H`` or ``♥``; raises ``ValueError`` on anything else."""
        check_type(text, str)
        try:
            return cls(text.strip().upper().translate(_SYMBOLS))
        except ValueError:
            raise InputError("unknown-suit", text=excerpt(text)) from None


class Rank(StrEnum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Reads ``Q`` or ``10``; raises ``ValueError`` on anything else."""
        try:
            return cls(text.strip().upper().replace("10", "T"))
        except ValueError:
            raise InputError("unknown-rank", text=excerpt(text)) from None


@final
@total_ordering
class Card:
    """One of the 52 cards. Each exists once, and they sort by suit, then from two to ace."""

    __slots__ = ("_notation", "index", "rank", "suit")

    rank: Rank
    suit: Suit
    index: int
    """13 × suit + rank, from 0 for the two of clubs to 51 for the ace of spades."""
    _notation: str

    def __new__(cls, rank: Rank, suit: Suit) -> Card:
        return cls.parse(f"{rank}{suit}")

    @classmethod
    def parse(cls, text: str) -> Card:
        """Reads ``KH``, ``10d`` or ``K♥``; raises ``ValueError`` on anything else."""
        if card := _BY_NOTATION.get(text):
            return card
        check_type(text, str)
        card = _BY_NOTATION.get(text.strip().upper().translate(_SYMBOLS).replace("10", "T"))
        if card is None:
            raise InputError("unknown-card", text=excerpt(text))
        return card

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"Card.parse({self._notation!r})"

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        # Not the default hash, which is the object's address, so that a set of cards iterates alike in every run.
        return self.index

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Card is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Card is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.rank, self.suit)


def _make_card(index: int) -> Card:
    card = object.__new__(Card)
    rank, suit = list(Rank)[index % 13], list(Suit)[index // 13]
    for name, value in {"rank": rank, "suit": suit, "index": index, "_notation": rank + suit}.items():
        object.__setattr__(card, name, value)
    return card


Hand = tuple[Card, ...]

CARDS: Hand = tuple(map(_make_card, range(52)))
_BY_NOTATION = {str(card): card for card in CARDS}
_INDEX = operator.attrgetter("index")


# What each deck loses at each size of table, so that the hands come out even.
_LEFT_OUT = {
    52: {3: "2C", 4: "", 5: "2C 2D", 6: "2C 2D 2H 2S", 7: "2C 2D 2S"},
    32: {3: "7C 7S", 4: "", 5: "7C 7S", 6: "7C 7S", 7: "7C 7D 7H 7S"},
}
DECK_SIZES = tuple(_LEFT_OUT)


def full_deck(size: int) -> Hand:
    return tuple(card for card in CARDS if card.rank in list(Rank)[-size // 4 :])


@cache
def deck_for(size: int, players: int) -> Hand:
    check_player_count(players)
    return tuple(card for card in full_deck(size) if str(card) not in _LEFT_OUT[size][players].split())


def opening_ranks(deck: Hand) -> tuple[Rank, ...]:
    """Those that all four suits hold, with which a Domino may open."""
    ranks = [card.rank for card in deck]
    return tuple(rank for rank in Rank if ranks.count(rank) == len(Suit))


def check_player_count(players: int) -> None:
    if players not in PLAYER_COUNTS:
        raise InputError("player-count", count=players)


def check_seat(seat: int, players: int) -> None:
    if not 0 <= operator.index(seat) < players:
        raise InputError("no-such-seat")


def visible_hand(hands: tuple[Hand, ...], seat: int | None) -> Hand:
    """The only way by which hidden cards reach a view. A spectator, with no seat, sees none."""
    if seat is None:
        return ()
    check_seat(seat, len(hands))
    return hands[seat]


def shuffled_hands(deck: Hand, players: int, rng: Random) -> tuple[Hand, ...]:
    cards = list(deck)
    rng.shuffle(cards)
    return tuple(_sorted_hand(cards[seat::players]) for seat in range(players))


def checked_hands(deck: Hand, hands: Iterable[Iterable[Card]]) -> tuple[Hand, ...]:
    """The hands, sorted, provided that they share out the whole deck evenly."""
    dealt = tuple(map(_sorted_hand, hands))
    unseen, size = set(map(_INDEX, deck)), len(deck) // len(dealt)
    for seat, hand in enumerate(dealt):
        if len(hand) != size:
            raise InputError("hand-size", seat=seat + 1, count=len(hand), expected=size)
        for card in hand:
            if card.index not in unseen:
                raise InputError("dealt-twice" if card in deck else "not-in-deck", card=card)
            unseen.remove(card.index)
    return dealt


def _sorted_hand(cards: Iterable[Card]) -> Hand:
    hand = list(cards)
    for card in hand:
        if type(card) is not Card:
            check_type(card, Card)
    return tuple(sorted(hand, key=_INDEX))
