"""The phase with which every round begins: the chooser names a contract."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from barbu.rules.cards import Hand, Suit
from barbu.rules.contracts import Choice, Contract
from barbu.rules.errors import IllegalMoveError, check_type
from barbu.rules.phases.base import Phase, PhaseState, PhaseView
from barbu.rules.scoresheet import Scoresheet
from barbu.rules.terms import Terms


class Chosen(NamedTuple):
    """What the rest of the round is played for."""

    chooser: int
    contract: Contract
    trump: Suit | None
    terms: Terms

    @property
    def choice(self) -> Choice:
        return Choice(self.contract, self.trump)


@dataclass(frozen=True, slots=True)
class Choosing(PhaseState):
    phase = Phase.CHOOSING
    action_type = Choice
    parse = staticmethod(Choice.parse)

    sheet: Scoresheet = field(repr=False)
    turn: int
    chosen: Chosen | None = None

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Choosing:
        return cls(sheet, sheet.chooser)

    @property
    def is_over(self) -> bool:
        return self.chosen is not None

    @property
    def legal_actions(self) -> tuple[Choice, ...]:
        left = self.sheet.contracts_left(self.turn)
        return tuple(Choice(each, trump) for each in left for trump in (Suit if each.has_trump else [None]))

    def check(self, action: Choice) -> None:
        sheet, contract = self.sheet, action.contract
        check_type(contract, Contract)
        if contract not in sheet.contracts_left(self.turn):
            code = "contract-played" if contract in sheet.rules.contracts(self.turn) else "contract-not-listed"
            raise IllegalMoveError(code, contract=contract, players=sheet.players)
        check_trump(action, sheet.players)

    def apply(self, seat: int, action: Choice) -> Choosing:
        trump = None if action.trump is None else Suit.parse(action.trump)
        return Choosing(self.sheet, seat, Chosen(seat, action.contract, trump, self.sheet.terms(action.contract)))


def check_trump(choice: Choice, players: int) -> None:
    if choice.contract.has_trump != (choice.trump is not None):
        code = "trump-needed" if choice.contract.has_trump else "trump-unwanted"
        raise IllegalMoveError(code, contract=choice.contract, players=players)


def chosen_in(phases: Sequence[PhaseView]) -> Chosen | None:
    """From a round's phases so far."""
    return phases[0].chosen if phases and isinstance(phases[0], Choosing) else None
