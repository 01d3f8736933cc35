"""A contract that is spelled out, as in a rule file. Its points have the sign that the score sheet gives them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from barbu.rules.actions import TRICKS_IN_A_NULOS
from barbu.rules.cards import CARDS, Card, Rank, Suit
from barbu.rules.contracts import Contract, ContractKind, Family

Cards = Suit | Rank | Card
"""All of a suit, all of a rank, or one card."""

_TRICKS_IN_A_DEAL = 13


def covers(cards: Cards, card: Card) -> bool:
    return cards is card or cards is card.suit or cards is card.rank


class Subject(NamedTuple):
    """All that a contract's name says of it, where it was given none."""

    style: Family | ContractKind
    parts: tuple[Cards | int, ...]
    """The suits, ranks, cards or tricks that it is about. A salad names none."""
    bonus: bool
    reversed: bool
    trump: bool


@dataclass(frozen=True, slots=True, repr=False)
class HouseContract(Contract):
    """The fields up to ``ace_again`` are the keys of a rule file, and docs/house-rules.md explains them."""

    id: str
    name: str = ""
    kind: ContractKind = ContractKind.TRICKS
    times: int = 1
    cards: tuple[tuple[Cards, int], ...] = ()
    trick: int = 0
    tricks: tuple[tuple[int, int], ...] = ()
    ban: Suit | None = None
    ban_until_broken: bool = False
    shed: tuple[Cards, ...] = ()
    reversed: bool = False
    trump: bool = False
    must_overtrump: bool = False
    must_trump: bool = False
    places: tuple[int, ...] = ()
    start: Rank | None = None
    ace_again: bool = False

    bonus: bool = False
    """Its points help whoever takes them."""
    dialect: str = ""
    """Whose words name it, where a game's players have their own."""
    has_namesake: bool = False
    """Another contract of its list would be called the same."""
    nulos: bool = False
    """It is an auction's contract as it is played once nulos have been named."""

    @property
    def style(self) -> Family | ContractKind:
        return self.subject.style

    @property
    def has_trump(self) -> bool:
        return self.trump

    @property
    def allows_slam(self) -> bool:
        """A table's ``Terms`` may still say no, if its deck has lost some of the cards."""
        several = bool(self.trick) or sum(1 for card in CARDS if self.points_of(card)) > 1
        return self.kind is ContractKind.TRICKS and not self.trump and several

    @property
    def subject(self) -> Subject:
        return Subject(*self._style_and_parts(), self.bonus, self.reversed, self.trump)

    @property
    def nulos_start(self) -> int:
        """What each player has in nulos before any trick is taken off: the worth of all the tricks of a deal."""
        return -self.trick // TRICKS_IN_A_NULOS * _TRICKS_IN_A_DEAL if self.nulos else 0

    def points_of(self, card: Card) -> int:
        return sum(points for cards, points in self.cards if covers(cards, card))

    def trick_points(self, count: int) -> list[int]:
        """In a round of so many tricks."""
        points = [self.trick] * count
        for number, extra in self.tricks:
            points[number - 1 if number > 0 else number] += extra
        return points

    def as_nulos(self) -> HouseContract:
        return replace(self, trick=-TRICKS_IN_A_NULOS * self.trick, bonus=not self.bonus, nulos=True)

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return f"<contract {self.id}>"

    def _style_and_parts(self) -> tuple[Family | ContractKind, tuple[Cards | int, ...]]:
        if self.kind is not ContractKind.TRICKS:
            return self.kind, ()
        if not self.cards and self.trick:
            return Family.TRUMP if self.trump else Family.TRICKS, ()
        if not self.cards:
            return Family.CHOSEN_TRICKS, tuple(number for number, _ in self.tricks)
        groups = [cards for cards, _ in self.cards if not isinstance(cards, Card)]
        # An ace of hearts that costs more than the other hearts leaves the contract one of hearts.
        singles = [
            cards for cards, _ in self.cards if isinstance(cards, Card) and not any(covers(g, cards) for g in groups)
        ]
        parts = (*groups, *singles)
        if self.trick or self.tricks or len(set(map(type, parts))) > 1:
            return Family.SALAD, ()
        return {Suit: Family.SUIT, Rank: Family.RANK, Card: Family.CARD}[type(parts[0])], parts
