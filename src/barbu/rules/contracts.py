"""What all contracts have in common, and the library of 1,816 with its notation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from barbu.rules.cards import Card, Rank, Suit
from barbu.rules.errors import InputError, check_type, excerpt


class Family(StrEnum):
    TRICKS = "tricks"
    SUIT = "suit"
    RANK = "rank"
    CARD = "card"
    SALAD = "salad"
    TRUMP = "trump"
    CHOSEN_TRICKS = "chosen-tricks"


class ContractKind(StrEnum):
    """How a round is played."""

    TRICKS = "tricks"
    DOMINO = "domino"
    AUCTION = "auction"


TrickValues = tuple[int, int, int, int]

SUIT_WORDS = {Suit.CLUBS: "clubs", Suit.DIAMONDS: "diamonds", Suit.HEARTS: "hearts", Suit.SPADES: "spades"}
RANK_WORDS = {Rank.ACE: "aces", Rank.KING: "kings", Rank.QUEEN: "queens", Rank.JACK: "jacks", Rank.TEN: "tens"}
POINT_CARDS = tuple(Card(rank, suit) for suit in Suit for rank in RANK_WORDS)
BARBU = Card(Rank.KING, Suit.HEARTS)

# The first word of the notation, as a penalty and as a bonus.
_HEADS = {
    Family.TRICKS: ("minimum", "maximum"),
    Family.SUIT: ("no", "with"),
    Family.RANK: ("no", "with"),
    Family.CARD: ("barbu", "barber"),
    Family.SALAD: ("salad", "bonus-salad"),
    Family.TRUMP: ("misery", "trump"),
    Family.CHOSEN_TRICKS: ("no-tricks", "with-tricks"),
}
_LONGEST_NOTATION = 200


class Contract(ABC):
    """What a round is played for: one of the library's, or one that a rule set defines. ``str`` gives its notation."""

    __slots__ = ()

    bonus: bool
    reversed: bool

    @staticmethod
    def parse(text: str) -> LibraryContract:
        """Reads notation such as ``no-hearts/reversed``; raises ``ValueError`` on anything else."""
        check_type(text, str)
        contract = _parse(text.strip().lower()) if len(text) <= _LONGEST_NOTATION else None
        if contract is None:
            raise InputError("unknown-contract", text=excerpt(text))
        return contract

    @staticmethod
    def all() -> tuple[LibraryContract, ...]:
        return _library()

    @property
    @abstractmethod
    def style(self) -> Family | ContractKind:
        """The library's family that it is most like or, for Domino and the auction, its kind."""

    @property
    @abstractmethod
    def has_trump(self) -> bool: ...

    @property
    @abstractmethod
    def allows_slam(self) -> bool: ...

    @property
    def kind(self) -> ContractKind:
        return ContractKind.TRICKS


@dataclass(frozen=True, slots=True, repr=False)
class LibraryContract(Contract):
    """Its points follow from its family and the size of the table."""

    family: Family
    bonus: bool = False
    reversed: bool = False
    suit: Suit | None = None
    rank: Rank | None = None
    card: Card | None = None
    tricks: TrickValues | None = None
    """Points on the first, second, second-last and last trick, with 3 to 5 players."""

    def __post_init__(self) -> None:
        parts = (self.suit, self.rank, self.card, self.tricks)
        allowed = _PARTS.get(self.family) if isinstance(self.family, Family) else None
        if allowed is None or any(part not in options for part, options in zip(parts, allowed, strict=True)):
            raise ValueError("not a contract of the library; use Contract.parse")

    @property
    def style(self) -> Family:
        return self.family

    @property
    def has_trump(self) -> bool:
        return self.family is Family.TRUMP

    @property
    def allows_slam(self) -> bool:
        return self.family in (Family.TRICKS, Family.SUIT, Family.RANK, Family.SALAD)

    def __str__(self) -> str:
        return _HEADS[self.family][self.bonus] + self._variant() + ("/reversed" if self.reversed else "")

    def __repr__(self) -> str:
        return f"Contract.parse({str(self)!r})"

    def _variant(self) -> str:
        if self.suit and self.rank:
            classic = (self.suit, self.rank, self.card) == (Suit.HEARTS, Rank.QUEEN, BARBU)
            return "" if classic else f":{SUIT_WORDS[self.suit]}:{RANK_WORDS[self.rank]}:{self.card}"
        if self.suit:
            return f"-{SUIT_WORDS[self.suit]}"
        if self.rank:
            return f"-{RANK_WORDS[self.rank]}"
        if self.tricks:
            return "".join(f":{points}" for points in self.tricks)
        return "" if self.card in (None, BARBU) else f":{self.card}"


def _trick_values() -> list[TrickValues]:
    spreads = [{position: 60} for position in range(4)]
    for earlier, later in combinations(range(4), 2):
        spreads += [{earlier: first, later: 60 - first} for first in (30, 15, 45)]
    spreads.append(dict.fromkeys(range(4), 15))
    return [(on.get(0, 0), on.get(1, 0), on.get(2, 0), on.get(3, 0)) for on in spreads]


class _Parts(NamedTuple):
    """What each part of a contract may be in one family."""

    suits: Sequence[Suit | None] = (None,)
    ranks: Sequence[Rank | None] = (None,)
    cards: Sequence[Card | None] = (None,)
    tricks: Sequence[TrickValues | None] = (None,)


_PARTS = {
    Family.TRICKS: _Parts(),
    Family.SUIT: _Parts(suits=tuple(Suit)),
    Family.RANK: _Parts(ranks=tuple(RANK_WORDS)),
    Family.CARD: _Parts(cards=POINT_CARDS),
    Family.SALAD: _Parts(tuple(Suit), tuple(RANK_WORDS), POINT_CARDS),
    Family.TRUMP: _Parts(),
    Family.CHOSEN_TRICKS: _Parts(tricks=_trick_values()),
}


@cache
def variants(family: Family) -> tuple[LibraryContract, ...]:
    """A family's penalty contracts in normal order, in the order that menus step through them."""
    suits, ranks, cards, tricks = _PARTS[family]
    return tuple(LibraryContract(family, False, False, *parts) for parts in product(suits, ranks, cards, tricks))


@cache
def _library() -> tuple[LibraryContract, ...]:
    return tuple(
        replace(variant, bonus=bonus, reversed=reverse)
        for family in Family
        for variant in variants(family)
        for bonus, reverse in product((False, True), repeat=2)
    )


@cache
def _by_notation(family: Family) -> dict[str, LibraryContract]:
    signed = [replace(variant, bonus=bonus) for variant in variants(family) for bonus in (False, True)]
    known = {str(contract).lower(): contract for contract in signed}
    spelled_out = {Family.CARD: ":kh", Family.SALAD: ":hearts:queens:kh"}.get(family, "")
    return known | {head + spelled_out: known[head] for head in _HEADS[family] if head in known}


@lru_cache(maxsize=1024)
def _parse(text: str) -> LibraryContract | None:
    body, slash, order = (part.strip() for part in text.partition("/"))
    if slash and order != "reversed":
        return None
    parts = [part.strip() for part in body.split(":")]
    if len(parts) > 1 and parts[0] not in _HEADS[Family.CHOSEN_TRICKS]:
        try:
            parts[-1] = str(Card.parse(parts[-1])).lower()
        except InputError:
            return None
    for family, heads in _HEADS.items():
        if body.startswith(heads) and (contract := _by_notation(family).get(":".join(parts))):
            return replace(contract, reversed=True) if slash else contract
    return None
