"""How well a built-in bot plays. Every phase's strategy is given one of these."""

from random import Random
from typing import NamedTuple

_SLIP_CHANCE = 0.4
_MISJUDGEMENT = 0.8


class Budget(NamedTuple):
    """The most playouts for one decision, with the compiled kernel and without it."""

    compiled: int
    plain: int


class Skill:
    def __init__(
        self,
        budget: Budget | None = None,
        *,
        careless: bool = False,
        seed: int | None = None,
        effort: float = 1.0,
        for_place: bool = True,
    ) -> None:
        self.budget = budget
        """``None`` for a bot that plays by heuristics alone."""
        self.careless = careless
        """It forgets the earlier tricks, and now and then moves without thinking."""
        self.seed = seed
        self.effort = effort
        self.for_place = for_place
        """Its search minds the totals near the end of a game."""
        self.rng = Random(seed)

    def slips(self) -> bool:
        return self.careless and self.rng.random() < _SLIP_CHANCE

    def misjudgement(self) -> float:
        """By how much it is wrong about its hand, in tricks or in standard deviations."""
        return self.rng.gauss(0, _MISJUDGEMENT) if self.careless else 0.0

    def playouts(self, *, compiled: bool) -> int:
        return int(self.effort * (self.budget.compiled if compiled else self.budget.plain)) if self.budget else 0
