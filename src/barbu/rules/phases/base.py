"""What a phase of a round must offer. A game knows its phases only by this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from barbu.rules.actions import Action, Choice
from barbu.rules.cards import Hand, Suit
from barbu.rules.contracts import Contract
from barbu.rules.scoresheet import RoundScore, Scoresheet
from barbu.rules.terms import Terms


class Phase(StrEnum):
    DEALING = "dealing"
    CHOOSING = "choosing"
    AUCTION = "auction"
    DOUBLING = "doubling"
    PLAYING = "playing"
    DOMINO = "domino"
    OVER = "over"


class Chosen(NamedTuple):
    """What the rest of the round is played for. An auction may change all of it but the chooser and the choice."""

    chooser: int
    choice: Choice
    contract: Contract
    trump: Suit | None
    terms: Terms


class PhaseView(ABC):
    """What one seat may know of a phase at one moment."""

    __slots__ = ()

    phase: ClassVar[Phase]
    turn: int

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def legal_actions(self) -> tuple[Action, ...]:
        """Of the seat to act. A view that hides that seat's cards gives none."""

    @property
    def chosen(self) -> Chosen | None:
        """If this phase has settled it."""
        return None


class PhaseState(PhaseView):
    """A phase at one moment, with all its secrets. It is immutable."""

    __slots__ = ()

    action_types: ClassVar[tuple[type, ...]]

    @classmethod
    @abstractmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Self | None:
        """``None`` if this round has no such phase."""

    @abstractmethod
    def parse(self, text: str) -> Action:
        """Raises ``InputError``. Whether the action is legal is no concern here."""

    @abstractmethod
    def check(self, action: Any) -> None:
        """Raises ``IllegalMoveError`` with the reason, unless this action of the ``action_types`` is legal."""

    @abstractmethod
    def apply(self, seat: int, action: Any) -> Self:
        """Checks nothing, so that a stored game still opens after a rule has been corrected."""

    @property
    def ends_round(self) -> bool:
        """Whether, now that it is over, the later phases are left out."""
        return False

    def view(self, seat: int | None) -> PhaseView:
        """A phase that holds hands, or any other secret, must override this."""
        return self

    def cards_held(self, dealt: tuple[Hand, ...]) -> tuple[Hand, ...]:
        return dealt

    def settle(self, score: RoundScore) -> RoundScore:
        """The round's score, given what the later phases have made of it. The last phase is given zeros."""
        return score


def chosen_in(phases: Sequence[PhaseView]) -> Chosen | None:
    """From a round's phases so far."""
    for phase in reversed(phases):
        if chosen := phase.chosen:
            return chosen
    return None
