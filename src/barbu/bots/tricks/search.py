"""The levels that search: they guess the hidden hands, and play each candidate out with the learned policy."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from barbu.bots.base import Bot, legal_cards, legal_choices
from barbu.bots.tricks import net, planning
from barbu.bots.tricks.heuristic import Casual, escapes
from barbu.bots.tricks.kernel.chance import SEED_BITS
from barbu.bots.tricks.kernel.primitives import Floats
from barbu.bots.tricks.position import Position
from barbu.bots.tricks.race import entrants, race
from barbu.bots.tricks.warmup import Kernel, best_kernel
from barbu.rules import CARDS, Action, Card, Choice, GameView, Hand, Phase, RoundView


class Budget(NamedTuple):
    """The most playouts for one decision."""

    compiled: int
    plain: int

    def playouts(self, kernel: Kernel, effort: float) -> int:
        return int(effort * (self.compiled if kernel.is_compiled else self.plain))


BUDGETS = {"strong": Budget(200, 16), "expert": Budget(10_000, 64)}

# How many deals of playouts the policy's opinion, and the hand model's, count for.
_POLICY_WORTH = 40
_MODEL_WORTH = 20


class Searcher(Bot):
    """With a seed it waits for the compiler, so that its budget never varies; without, it plays on meanwhile."""

    def __init__(self, budget: Budget, *, seed: int | None = None, effort: float = 1.0) -> None:
        self._budget, self._effort = budget, effort
        self._salt, self._waits = Random(seed).getrandbits(SEED_BITS), seed is not None

    def choose_card(self, view: RoundView) -> Card:
        return self._choose_card(view, None)

    def act(self, view: GameView) -> Action:
        if view.phase is Phase.PLAYING and view.round:
            return self._choose_card(view.round, view)
        return super().act(view)

    def choose_contract(self, view: GameView) -> Choice:
        choices = legal_choices(view)
        kernel = best_kernel(wait=self._waits)
        playouts = self._budget.playouts(kernel, self._effort)
        if entrants(len(choices), playouts) < 2:
            return Casual().choose_contract(view)
        plan = planning.plan(planning.options_of(view))
        positions = [
            Position(kernel, planning.opening(view, *each)) for each in zip(plan.choices, plan.terms, strict=True)
        ]
        stake, rng = max(map(net.stake, plan.terms)), self._luck(view.hand)

        def trial(places: Sequence[int], deals: int) -> Floats:
            seed = rng.getrandbits(SEED_BITS)
            costs: Floats = np.hstack([positions[place].try_cards([0], deals, seed)[0] for place in places])
            return (costs - plan.keeping[list(places)]) / stake

        return plan.choices[race(trial, planning.estimates(plan, view.hand) / stake, playouts, worth=_MODEL_WORTH)]

    def _choose_card(self, view: RoundView, game: GameView | None) -> Card:
        cards = legal_cards(view)
        if len(cards) == 1:
            return cards[0]
        kernel = best_kernel(wait=self._waits)
        position, rng = Position(kernel, view), self._luck(view.hand)
        # Always the lowest of equal cards would tell the table something.
        shuffled = rng.sample(cards, len(cards))
        playouts = self._budget.playouts(kernel, self._effort)
        best = next((place for place, card in enumerate(position.cards) if escapes(view, card)), None)
        if best is None and entrants(len(position.cards), playouts) > 1:
            priors, stake = planning.priors_in(view, game), net.stake(view.terms)

            def trial(places: Sequence[int], deals: int) -> Floats:
                costs: Floats = position.try_cards(places, deals, rng.getrandbits(SEED_BITS), priors)[0]
                return costs / stake

            best = race(trial, -net.TEMPERATURE * position.logits, playouts, worth=_POLICY_WORTH)
        return next(card for card in shuffled if position.place_of(card) == (best or 0))

    def _luck(self, hand: Hand) -> Random:
        """Fresh for each decision, so that the tables of a duplicate match play alike until a bot really differs."""
        return Random(self._salt << len(CARDS) | sum(1 << card.index for card in hand))
