"""A game without its cards: whose choice it is, what each round scored, the totals and the places."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from barbu.rules.cards import Suit, check_player_count, check_seat
from barbu.rules.contracts import Choice, Contract
from barbu.rules.lists import ContractList
from barbu.rules.ruleset import Ruleset
from barbu.rules.terms import Terms


class RoundScore(NamedTuple):
    scores: tuple[int, ...]
    slam: int | None = None
    """The seat that made one."""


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
    slams: tuple[int | None, ...] = ()
    """For each result, the seat that made a slam."""

    @classmethod
    def blank(cls, rules: Ruleset, players: int, first_chooser: int = 0, length: int | None = None) -> Scoresheet:
        check_player_count(players)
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
        return (self.first_chooser + len(self.results)) % self.players

    @property
    def ranking(self) -> tuple[Standing, ...]:
        """The best first; equal totals share a place."""
        return _ranking(self.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""
        return tuple(seat for place, seat, _ in self.ranking if place == 1) if self.is_over else ()

    def contracts_left(self, seat: int) -> ContractList:
        played = [result.contract for result in self.results if result.chooser == seat]
        return tuple(contract for contract in self.rules.contracts(seat) if contract not in played)

    def terms(self, contract: Contract) -> Terms:
        """Were the next chooser to choose it."""
        return self.rules.terms(contract, self.players, self.chooser)

    def with_round(self, choice: Choice, score: RoundScore) -> Scoresheet:
        return replace(
            self,
            totals=tuple(total + points for total, points in zip(self.totals, score.scores, strict=True)),
            results=(*self.results, RoundResult(self.chooser, *choice, score.scores)),
            slams=(*self.slams, score.slam),
        )


# One update asks for the same ranking several times.
@lru_cache(maxsize=8)
def _ranking(totals: tuple[int, ...]) -> tuple[Standing, ...]:
    ordered = sorted(totals)
    return tuple(sorted(Standing(ordered.index(total) + 1, seat, total) for seat, total in enumerate(totals)))
