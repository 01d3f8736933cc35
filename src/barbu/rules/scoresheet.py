"""A game without its cards: whose choice it is, what each round scored, the totals and the places."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from barbu.rules.actions import Bid, Choice
from barbu.rules.cards import Suit, check_player_count, check_seat
from barbu.rules.contracts import Contract, ContractKind
from barbu.rules.lists import ContractList
from barbu.rules.ruleset import Ruleset
from barbu.rules.settings import Schedule
from barbu.rules.terms import Terms


class Doubled(NamedTuple):
    """One player named another. It is a redouble if the other had named them first."""

    by: int
    of: int


class Sale(NamedTuple):
    buyer: int
    bid: Bid


class RoundScore(NamedTuple):
    """With the sheet's sign, and with how it came about."""

    scores: tuple[int, ...]
    slam: int | None = None
    """The seat that made one."""
    raw: tuple[int, ...] | None = None
    """The scores before doubles or a sale were settled, if there were any."""
    doubles: tuple[Doubled, ...] = ()
    sale: Sale | None = None
    nulos: bool = False
    shared: bool = False
    """The points were shared out, and no card was played."""


class Entry(NamedTuple):
    choice: Choice
    score: RoundScore


class RoundResult(NamedTuple):
    """Programs unpack this, so it must never gain a field."""

    chooser: int
    contract: Contract
    trump: Suit | None
    scores: tuple[int, ...]


class Standing(NamedTuple):
    place: int
    seat: int
    total: int


@dataclass(frozen=True, slots=True)
class Scoresheet:
    rules: Ruleset
    first_chooser: int
    length: int
    """The number of rounds. A practice deal stops short of what the rules would give."""
    totals: tuple[int, ...]
    results: tuple[RoundResult, ...] = ()
    entries: tuple[Entry, ...] = ()
    """For each result, all that is known of it."""

    @classmethod
    def blank(cls, rules: Ruleset, players: int, first_chooser: int = 0, length: int | None = None) -> Scoresheet:
        check_player_count(players)
        rules.check_size(players)
        check_seat(first_chooser, players)
        return cls(rules, first_chooser, length or rules.rounds(players), (0,) * players)

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.length

    @property
    def chooser(self) -> int:
        """Of the first round that has no result."""
        return self.chooser_of(len(self.results))

    @property
    def ranking(self) -> tuple[Standing, ...]:
        """The best first; equal totals share a place."""
        return _ranking(self.totals, self.rules.settings.sign)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return tuple(seat for place, seat, _ in self.ranking if place == 1) if self.is_over else ()

    def chooser_of(self, index: int) -> int:
        """Of any round, counted from 0."""
        in_a_row = len(self.rules.lists[0]) if self.rules.settings.schedule is Schedule.BLOCKS else 1
        return (self.first_chooser + index // in_a_row) % self.players

    def contracts_left(self, seat: int) -> ContractList:
        """Under a fixed schedule, these are the rounds to come, in order."""
        schedule = self.rules.settings.schedule
        if schedule is Schedule.FIXED:
            return self.rules.in_order()[len(self.results) :]
        played = [each.contract for each in self.results if each.chooser == seat or schedule is Schedule.ONCE]
        return tuple(contract for contract in self.rules.contracts(seat) if contract not in played)

    def doubles_owed(self, seat: int, chooser: int) -> int:
        """How many more times this seat has to double that player in the rounds that they choose."""
        if seat == chooser or not (owed := self.rules.settings.doubles_owed):
            return 0
        theirs = (entry for entry, result in zip(self.entries, self.results, strict=True) if result.chooser == chooser)
        return max(0, owed - sum(Doubled(seat, chooser) in entry.score.doubles for entry in theirs))

    def must_double(self, seat: int) -> bool:
        """In the next round, because its chooser has only as many rounds left as this seat owes doubles."""
        owed = self.doubles_owed(seat, self.chooser)
        return owed > 0 and owed >= sum(
            each.kind is not ContractKind.AUCTION for each in self.contracts_left(self.chooser)
        )

    def terms(self, contract: Contract) -> Terms:
        """Were the next chooser to choose it."""
        return self.rules.terms(contract, self.players, self.chooser)

    def with_round(self, choice: Choice, score: RoundScore) -> Scoresheet:
        return replace(
            self,
            totals=tuple(total + points for total, points in zip(self.totals, score.scores, strict=True)),
            results=(*self.results, RoundResult(self.chooser, choice.contract, choice.trump, score.scores)),
            entries=(*self.entries, Entry(choice, score)),
        )


# One update asks for the same ranking several times.
@lru_cache(maxsize=8)
def _ranking(totals: tuple[int, ...], sign: int) -> tuple[Standing, ...]:
    ordered = sorted(totals, key=lambda total: sign * total)
    return tuple(sorted(Standing(ordered.index(total) + 1, seat, total) for seat, total in enumerate(totals)))
