"""The result of trying every legal action on the same guessed deals."""

from collections.abc import Sequence
from typing import NamedTuple

from barbu.bots.kernel.primitives import Floats
from barbu.rules import Action


class Weighing(NamedTuple):
    """Both tables are by deal and action, and count so that lower is better."""

    actions: Sequence[Action]
    costs: Floats
    """By the seat's goal, less whatever the action gains for later rounds."""
    points: Floats
    """The seat's final score for the round."""

    @property
    def best(self) -> Action:
        return self.actions[int(self.costs.mean(axis=0).argmin())]
