"""Every legal action with its expected points, from one seat's view: what hints and reviews are made of."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from barbu.bots.base import legal_actions, legal_cards
from barbu.bots.domino.position import DominoPosition
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.entries import CHAIN
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import auction, doubling, priors
from barbu.bots.search.choosing import Choices
from barbu.bots.search.goals import Points, final_scores, goal_of
from barbu.bots.search.weighing import Weighing
from barbu.bots.skill import Budget, Skill
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import Kernel, best_kernel
from barbu.rules import Action, DominoView, GameView, RoundView

_BUDGET = Budget(compiled=6000, plain=64)
_FEWEST_DEALS = 8
_FEWEST_CHAINS = 8


class Appraisal(NamedTuple):
    action: Action
    points: float
    """The seat's expected final score for the round, with the sheet's sign. Slam, doubles and a sale are included."""
    cost: float
    """What actions are ranked by, lowest first: the expected score over the table's average, with lower better. For a
    choice, less what its contract should bring if kept for later. For a double, less what it saves of those owed."""
    error: float
    """The standard error of the difference in ``cost`` from the best action; 0 for the best and its equals."""


def appraise(view: GameView | RoundView, *, seed: int | None, effort: float = 1.0) -> list[Appraisal]:
    """Every legal action of any phase, best first. The same view, seed and effort give the same figures."""
    if isinstance(view, RoundView):
        legal_cards(view)
    else:
        legal_actions(view)
    kernel = best_kernel(wait=seed is not None)
    playouts = Skill(_BUDGET, effort=effort).playouts(compiled=kernel.is_compiled)
    actions, costs, points = _weigh(kernel, view, playouts, Random(seed))
    means = costs.mean(axis=0, dtype=np.float64)
    gaps = costs.astype(np.float64) - costs[:, means.argmin(), None]
    # The deals of a chain resemble each other, so the error is taken between whole chains where there are enough.
    if (chains := len(gaps) // CHAIN) >= _FEWEST_CHAINS:
        gaps = gaps[: chains * CHAIN].reshape(chains, CHAIN, -1).mean(axis=1)
    errors = gaps.std(axis=0, ddof=1) / np.sqrt(len(gaps))
    sign = view.terms.sign if isinstance(view, RoundView) else view.rules.settings.sign
    # Adding zero turns a negative zero into a plain one.
    scores = sign * points.mean(axis=0, dtype=np.float64) + 0.0
    rows = zip(actions, scores.tolist(), means.tolist(), errors.tolist(), strict=True)
    return sorted(map(Appraisal._make, rows), key=lambda appraisal: appraisal.cost)


def _weigh(kernel: Kernel, view: GameView | RoundView, playouts: int, luck: Random) -> Weighing:
    if isinstance(view, RoundView):
        return _cards(kernel, None, view, playouts, luck.getrandbits(SEED_BITS))
    if view.round:
        return _cards(kernel, view, view.round, playouts, luck.getrandbits(SEED_BITS))
    if view.domino:
        return _domino(kernel, view, view.domino, playouts, luck.getrandbits(SEED_BITS))
    goal = goal_of(view, for_place=False, first=view.sheet.chooser)
    if view.doubling:
        return doubling.weigh(kernel, view.doubling, view.hand, goal, playouts, luck)
    if view.auction:
        return auction.weigh(kernel, view.auction, view.hand, goal, playouts, luck)
    return Choices(kernel, view, goal).weigh(_deals(playouts, len(view.legal_actions)), luck)


def _cards(kernel: Kernel, game: GameView | None, view: RoundView, playouts: int, seed: int) -> Weighing:
    position = Position(kernel, view)
    places, shown = range(len(position.cards)), priors.in_game(kernel, game) if game else priors.in_round(kernel, view)
    raw = position.try_moves(places, _deals(playouts, len(places)), seed, shown)
    # Where costs are level, the policy's favourite comes first.
    ordered = sorted(view.legal_cards, key=position.place_of)
    raw = raw[:, [position.place_of(card) for card in ordered]]
    return _of_scores(ordered, final_scores(game, raw) if game else raw, view.turn)


def _domino(kernel: Kernel, game: GameView, view: DominoView, playouts: int, seed: int) -> Weighing:
    position = DominoPosition(kernel, view)
    places, shown = range(len(position.moves)), priors.in_game(kernel, game)
    raw = position.try_moves(places, _deals(playouts, len(places)), seed, shown)
    return _of_scores(position.moves, final_scores(game, raw), view.turn)


def _of_scores(actions: Sequence[Action], scores: Floats, seat: int) -> Weighing:
    return Weighing(actions, Points(seat).costs(scores), scores[..., seat])


def _deals(playouts: int, actions: int) -> int:
    return max(_FEWEST_DEALS, playouts // max(actions, 2))
