"""What a phase of a round must offer. A game knows its phases only by this."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, Self

from barbu.rules.cards import Card, Hand
from barbu.rules.contracts import Choice
from barbu.rules.scoresheet import RoundScore, Scoresheet

Action = Choice | Card
"""``str`` gives its notation, which is how requests, logs and records carry it."""


class Phase(StrEnum):
    DEALING = "dealing"
    CHOOSING = "choosing"
    PLAYING = "playing"
    OVER = "over"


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


class PhaseState(PhaseView):
    """A phase at one moment, with all its secrets. It is immutable."""

    __slots__ = ()

    action_type: ClassVar[type]

    @classmethod
    @abstractmethod
    def begin(cls, sheet: Scoresheet, hands: tuple[Hand, ...], earlier: Sequence[PhaseState]) -> Self | None:
        """``None`` if this round has no such phase."""

    @staticmethod
    @abstractmethod
    def parse(text: str) -> Action:
        """Raises ``InputError``. Whether the action is legal is no concern here."""

    @abstractmethod
    def check(self, action: Any) -> None:
        """Raises ``IllegalMoveError`` with the reason, unless this action of the ``action_type`` is legal."""

    @abstractmethod
    def apply(self, seat: int, action: Any) -> Self:
        """Checks nothing, so that a stored game still opens after a rule has been corrected."""

    def view(self, seat: int | None) -> PhaseView:
        """A phase that holds hands, or any other secret, must override this."""
        return self

    def cards_held(self, dealt: tuple[Hand, ...]) -> tuple[Hand, ...]:
        return dealt

    def settle(self, score: RoundScore) -> RoundScore:
        """The round's score, given what the later phases have made of it. The last phase is given zeros."""
        return score
