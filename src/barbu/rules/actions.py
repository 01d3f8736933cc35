"""Every kind of move but a card. ``str`` gives a move's notation, which is how requests, logs and records carry it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from barbu.rules.cards import Card, Rank, Suit
from barbu.rules.contracts import Contract
from barbu.rules.errors import InputError, excerpt

TRICKS_IN_A_NULOS = 3


class Choice(NamedTuple):
    """The chooser's action: a contract, with a suit where it has a trump."""

    contract: Contract
    trump: Suit | None = None

    @property
    def rank(self) -> Rank | None:
        """The one that opens a Domino, where the chooser names it."""
        return None

    def __str__(self) -> str:
        return f"choose {self.contract} {self.trump or self.rank or ''}".rstrip()


class DominoChoice(Choice):
    """A subclass, and not a third field, since programs unpack the choice of a trick contract into two."""

    __slots__ = ()

    def __new__(cls, contract: Contract, rank: Rank) -> DominoChoice:
        return tuple.__new__(cls, (contract, None, rank))

    @property
    def rank(self) -> Rank:
        return Rank(list(self)[-1])  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Any, ...]:
        return DominoChoice, (self.contract, self.rank)

    def __repr__(self) -> str:
        return f"DominoChoice({self.contract!r}, {self.rank!r})"


class Word(StrEnum):
    """A move that is one word."""

    PASS = "pass"
    ACCEPT = "accept"
    REFUSE = "refuse"
    NULOS = "nulos"
    SHARE = "share"


@dataclass(frozen=True, slots=True)
class Double:
    """A redouble too is one of these."""

    seats: tuple[int, ...]
    """In rising order."""

    def __str__(self) -> str:
        return " ".join(["double", *map(str, self.seats)])


@dataclass(frozen=True, slots=True)
class Bid:
    count: int
    nulos: bool = False

    @property
    def worth(self) -> int:
        """In tricks."""
        return self.count * (TRICKS_IN_A_NULOS if self.nulos else 1)

    def __str__(self) -> str:
        return f"bid {self.count} nulos" if self.nulos else f"bid {self.count}"


@dataclass(frozen=True, slots=True)
class NameTrump:
    suit: Suit | None

    def __str__(self) -> str:
        return f"trump {self.suit or 'none'}"


Call = Word | Double | Bid | NameTrump
Action = Choice | Card | Call


def parse_call(text: str) -> Call:
    match text.lower().split():
        case [word] if word in list(Word):
            return Word(word)
        case ["double", *seats] if seats and all(map(_is_digit, seats)):
            return Double(tuple(sorted(set(map(int, seats)))))
        case ["bid", count, *nulos] if _is_digit(count) and nulos in ([], ["nulos"]):
            return Bid(int(count), bool(nulos))
        case ["trump", suit]:
            return NameTrump(None if suit == "none" else Suit.parse(suit))
    raise InputError("unknown-action", text=excerpt(text))


def _is_digit(text: str) -> bool:
    return len(text) == 1 and text in "0123456789"
