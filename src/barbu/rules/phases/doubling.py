"""Doubling: once the contract is named, each player makes one call. Pairs then settle the gap between their scores."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from barbu.rules.actions import Call, Double, Word, parse_call
from barbu.rules.cards import Hand
from barbu.rules.contracts import ContractKind
from barbu.rules.errors import IllegalMoveError
from barbu.rules.phases.base import Chosen, Phase, PhaseState, chosen_in
from barbu.rules.scoresheet import Doubled, RoundScore, Scoresheet
from barbu.rules.settings import Doubles
from barbu.rules.settlement import needs_a_double, shared_out, with_doubles


@dataclass(frozen=True, slots=True)
class Doubling(PhaseState):
    phase = Phase.DOUBLING
    action_types = (Word, Double)

    sheet: Scoresheet = field(repr=False)
    at_stake: Chosen = field(repr=False)
    turn: int
    calls: tuple[tuple[int, Word | Double], ...] = ()
    """Each with its seat, in order."""

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Doubling | None:
        chosen = chosen_in(earlier)
        if (
            sheet.rules.settings.doubling is Doubles.NONE
            or chosen is None
            or chosen.contract.kind is ContractKind.AUCTION
        ):
            return None
        return cls(sheet, chosen, (chosen.chooser + 1) % sheet.players)

    @property
    def doubles(self) -> tuple[Doubled, ...]:
        return tuple(Doubled(by, of) for by, call in self.calls if isinstance(call, Double) for of in call.seats)

    @property
    def is_over(self) -> bool:
        # The chooser calls last, and only if there is somebody to redouble.
        return len(self.calls) >= self.sheet.players - (not self.targets(self.at_stake.chooser))

    @property
    def ends_round(self) -> bool:
        return self.is_over and not self.doubles and needs_a_double(self.sheet.rules.settings, self.at_stake.contract)

    @property
    def is_owed(self) -> bool:
        """The seat to call has to name the chooser."""
        return self.sheet.must_double(self.turn)

    @property
    def legal_actions(self) -> tuple[Word | Double, ...]:
        if self.is_over:
            return ()
        targets = self.targets(self.turn)
        named = [seats for count in range(len(targets) + 1) for seats in combinations(targets, count)]
        if self.is_owed:
            named = [seats for seats in named if self.at_stake.chooser in seats]
        return tuple(Double(seats) if seats else Word.PASS for seats in named)

    def targets(self, seat: int) -> tuple[int, ...]:
        """Those whom this seat may name, as the calls stand."""
        chooser, everybody = self.at_stake.chooser, self.sheet.rules.settings.doubling is Doubles.ALL
        if seat == chooser:
            return tuple(sorted(by for by, of in self.doubles if of == seat)) if everybody else ()
        if everybody and not self.at_stake.contract.bonus:
            return tuple(other for other in range(self.sheet.players) if other != seat)
        return (chooser,)

    def parse(self, text: str) -> Call:
        return parse_call(text)

    def check(self, action: Word | Double) -> None:
        if action in self.legal_actions:
            return
        if isinstance(action, Double) and not set(action.seats) <= set(self.targets(self.turn)):
            raise IllegalMoveError("cannot-double")
        raise IllegalMoveError("must-double" if self.is_owed else "not-now")

    def apply(self, seat: int, action: Word | Double) -> Doubling:
        return replace(self, turn=(seat + 1) % self.sheet.players, calls=(*self.calls, (seat, action)))

    def settle(self, score: RoundScore) -> RoundScore:
        if self.ends_round:
            return RoundScore(shared_out(self.at_stake.terms, self.at_stake.chooser), shared=True)
        return with_doubles(score, self.doubles)
