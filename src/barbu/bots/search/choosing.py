"""Weighs the chooser's choices: each is played out on the same deals, and set against keeping its contract."""

from collections.abc import Sequence
from random import Random

import numpy as np

from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import deals, planning
from barbu.bots.search.goals import Points
from barbu.bots.search.race import race
from barbu.bots.search.weighing import Weighing
from barbu.bots.tricks import net
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import Kernel
from barbu.rules import Choice, Chosen, GameView, RoundView

# How many deals of playouts the hand model's opinion counts for.
_MODEL_WORTH = 20


class Choices:
    """Seats are counted from the chooser."""

    def __init__(self, kernel: Kernel, view: GameView, goal: Points) -> None:
        self._kernel, self._view, self._goal = kernel, view, goal
        self._plan = plan = planning.plan(kernel, planning.Options.of(view.sheet))
        self._choices = [chosen.choice for chosen in plan.choices]
        self._prospects = [planning.prospect(kernel, plan.sheet, chosen, view.hand) for chosen in plan.choices]
        self._openings = [self._opening(chosen) for chosen in plan.choices] if view.rules.is_from_library else []

    def best(self, playouts: int, luck: Random) -> Choice:
        keeping = self._plan.keeping
        stake = max(each.slope * net.stake(each.played.terms) for each in self._prospects)

        def trial(places: Sequence[int], count: int) -> Floats:
            costs: Floats = self._try(places, count, luck.getrandbits(SEED_BITS))[0]
            return (costs - keeping[list(places)]) / stake

        estimates = np.array([each.slope * each.estimate + each.shift for each in self._prospects], np.float32)
        return self._choices[race(trial, (estimates - keeping) / stake, playouts, worth=_MODEL_WORTH)]

    def weigh(self, count: int, luck: Random) -> Weighing:
        costs, points = self._try(range(len(self._choices)), count, luck.getrandbits(SEED_BITS))
        return Weighing(self._choices, costs - self._plan.keeping, points)

    def _opening(self, chosen: Chosen) -> Position:
        """What the chooser would see after making this choice."""
        view = self._view
        seen = RoundView(chosen.contract, chosen.terms, chosen.trump, 0, 0, (), (), (0,) * view.players, 0, view.hand)
        return Position(self._kernel, seen)

    def _try(self, places: Sequence[int], count: int, seed: int) -> Floats:
        """By deal and choice: the cost at ``[0]``, and the chooser's own score at ``[1]``."""
        if self._openings:
            raw = np.hstack([self._openings[place].try_moves([0], count, seed) for place in places])
            return np.stack([self._goal.costs(raw), raw[..., 0]])
        # These are played as the forecast's own deals were, so that a contract now and later are measured alike.
        dealt = deals.draw(self._plan.choices[0].terms, count, np.random.default_rng(seed), 0, self._view.hand)
        results = np.empty((2, count, len(places)), np.float32)
        for column, place in enumerate(places):
            prospect, terms = self._prospects[place], self._plan.choices[place].terms
            raw = deals.play(self._kernel, prospect.played, dealt, seed)
            cost = prospect.with_doubles(self._goal.costs(raw))
            # The scores of nulos start above zero, so that an auction's total is the same however it is played.
            average = raw.mean(axis=1) if terms.slam else terms.total / terms.players
            results[..., column] = cost, cost + average
        return results
