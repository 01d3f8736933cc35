"""The phase with which every round begins: the chooser names a contract."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from barbu.rules.actions import Choice, DominoChoice
from barbu.rules.cards import Hand, Suit, opening_ranks
from barbu.rules.contracts import Contract, ContractKind
from barbu.rules.errors import IllegalMoveError, check_type
from barbu.rules.house import HouseContract
from barbu.rules.lists import ContractList
from barbu.rules.phases.base import Chosen, Phase, PhaseState
from barbu.rules.scoresheet import Scoresheet
from barbu.rules.settings import Schedule


@dataclass(frozen=True, slots=True)
class Choosing(PhaseState):
    phase = Phase.CHOOSING
    action_types = (Choice,)

    sheet: Scoresheet = field(repr=False)
    turn: int
    chosen: Chosen | None = None

    @classmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Choosing:
        """Under a fixed schedule it is over at once, unless there is a suit or a rank to name."""
        choosing = cls(sheet, sheet.chooser)
        if sheet.rules.settings.schedule is Schedule.FIXED and len(choices := choosing.legal_actions) == 1:
            return choosing.apply(sheet.chooser, choices[0])
        return choosing

    @property
    def is_over(self) -> bool:
        return self.chosen is not None

    @property
    def legal_actions(self) -> tuple[Choice, ...]:
        return tuple(choice for contract in offered(self.sheet) for choice in choices_of(self.sheet, contract))

    def parse(self, text: str) -> Choice:
        return self.sheet.rules.choice(text)

    def check(self, action: Choice) -> None:
        sheet, contract = self.sheet, action.contract
        check_type(contract, Contract)
        if contract not in offered(sheet):
            raise IllegalMoveError(_why_not(sheet, contract), contract=contract, players=sheet.players)
        check_trump(action, sheet.players)
        if action.rank not in {choice.rank for choice in choices_of(sheet, contract)}:
            code = "rank-needed" if action.rank is None else "rank-not-allowed"
            raise IllegalMoveError(code, contract=contract, players=sheet.players)

    def apply(self, seat: int, action: Choice) -> Choosing:
        choice = action if action.trump is None else Choice(action.contract, Suit.parse(action.trump))
        terms = self.sheet.terms(choice.contract)
        return Choosing(self.sheet, seat, Chosen(seat, choice, choice.contract, choice.trump, terms))


def offered(sheet: Scoresheet) -> ContractList:
    """What the next chooser may name."""
    left = sheet.contracts_left(sheet.chooser)
    return left[:1] if sheet.rules.settings.schedule is Schedule.FIXED else left


def choices_of(sheet: Scoresheet, contract: Contract) -> list[Choice]:
    if isinstance(contract, HouseContract) and contract.kind is ContractKind.DOMINO and contract.start is None:
        return [DominoChoice(contract, rank) for rank in opening_ranks(sheet.rules.deck(sheet.players))]
    return [Choice(contract, suit) for suit in Suit] if contract.has_trump else [Choice(contract)]


def check_trump(choice: Choice, players: int) -> None:
    if choice.contract.has_trump != (choice.trump is not None):
        code = "trump-needed" if choice.contract.has_trump else "trump-unwanted"
        raise IllegalMoveError(code, contract=choice.contract, players=players)


def _why_not(sheet: Scoresheet, contract: Contract) -> str:
    if contract not in sheet.rules.contracts(sheet.chooser):
        return "contract-not-listed"
    return "contract-played" if sheet.rules.settings.schedule.is_for_each_player else "contract-not-due"
