"""Every legal action with its expected points, from one seat's view: what hints and reviews are made of."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from barbu.bots.base import legal_actions, legal_cards, legal_choices
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.entries import CHAIN
from barbu.bots.kernel.primitives import Floats
from barbu.bots.levels import rule_of_thumb
from barbu.bots.search import planning
from barbu.bots.skill import Budget, Skill
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import Kernel, best_kernel
from barbu.rules import Action, Card, Choice, Domino, Game, GameView, Phase, RoundView

ActionT = TypeVar("ActionT", bound=Action, covariant=True)

_BUDGET = Budget(compiled=6000, plain=64)
_FEWEST_DEALS = 8
_FEWEST_CHAINS = 8


class Appraisal(NamedTuple, Generic[ActionT]):
    action: ActionT
    points: float
    """The seat's expected final score for the round, slam included."""
    cost: float
    """What actions are ranked by, lowest first: the expected score over the table's average. For a choice, less
    what its contract is expected to bring if it is kept for a later hand."""
    error: float
    """The standard error of the difference in ``cost`` from the best action; 0 for the best and its equals."""


def appraise(view: GameView, *, seed: int | None, effort: float = 1.0) -> list[Appraisal[Action]]:
    """Every legal action of any phase, best first. The same view, seed and effort give the same figures."""
    actions = legal_actions(view)
    if view.phase is Phase.PLAYING and view.round:
        return [*appraise_cards(view.round, seed=seed, effort=effort, game=view)]
    if view.phase is Phase.CHOOSING and view.rules.is_from_library:
        return [*appraise_choices(view, seed=seed, effort=effort)]
    rng, sign = Random(seed), view.rules.settings.sign
    games = [_guessed(view, rng) for _ in range(2)]
    scores = np.array([[_finished(game.apply(action)) for action in actions] for game in games], np.float32)
    return _ranked(actions, sign * (scores[..., view.seat] - scores.mean(axis=2)), scores[..., view.seat])


def _guessed(view: GameView, rng: Random) -> Game:
    domino = view.domino
    hidden = sorted(set(view.rules.deck(view.players)) - {*view.hand, *(domino.laid if domino else ())})
    rng.shuffle(hidden)
    sizes = enumerate(domino.held if domino else [len(view.hand)] * view.players)
    hands = tuple(view.hand if seat == view.seat else tuple(hidden.pop() for _ in range(size)) for seat, size in sizes)
    phases: list[Any] = list(view.phases)
    if domino:
        rows = domino.terms, domino.start, domino.turn, domino.turns, domino.playable
        phases[-1] = Domino(*rows, domino.held, domino.out, domino.may_stop, hands)
    return Game(view.sheet, view.phase, view.turn, tuple(phases), hands)


def _finished(game: Game) -> tuple[int, ...]:
    while game.turn is not None:
        game = game.apply(rule_of_thumb(game.view(game.turn)))
    return game.results[-1].scores


def appraise_cards(
    view: RoundView, *, seed: int | None, effort: float = 1.0, game: GameView | None = None
) -> list[Appraisal[Card]]:
    """The legal cards, best first. With ``game``, the guessed deals also allow for the chooser's choice."""
    cards, kernel = legal_cards(view), best_kernel(wait=seed is not None)
    position = Position(kernel, view)
    places = range(len(position.cards))
    deals = _deals(kernel, effort, len(places))
    priors = planning.priors_in(view, game)
    stakes = game.stakes[view.turn] if game else (0,) * view.players
    results = position.try_cards(places, deals, Random(seed).getrandbits(SEED_BITS), priors, stakes)
    # Where costs are level, the policy's favourite comes first.
    ordered = sorted(cards, key=position.place_of)
    costs, points = results[:, :, [position.place_of(card) for card in ordered]]
    return _ranked(ordered, costs, view.terms.sign * points)


def appraise_choices(view: GameView, *, seed: int | None, effort: float = 1.0) -> list[Appraisal[Choice]]:
    """The chooser's legal choices, best first."""
    choices, kernel = legal_choices(view), best_kernel(wait=seed is not None)
    plan = planning.plan(planning.options_of(view))
    deals, shared_seed = _deals(kernel, effort, len(choices)), Random(seed).getrandbits(SEED_BITS)
    openings = (planning.opening(view, *each) for each in zip(plan.choices, plan.terms, strict=True))
    costs, points = np.dstack([Position(kernel, each).try_cards([0], deals, shared_seed) for each in openings])
    return _ranked(plan.choices, costs - plan.keeping, points)


def _deals(kernel: Kernel, effort: float, actions: int) -> int:
    return max(_FEWEST_DEALS, Skill(_BUDGET, effort=effort).playouts(compiled=kernel.is_compiled) // max(actions, 2))


def _ranked(actions: Sequence[ActionT], costs: Floats, points: Floats) -> list[Appraisal[ActionT]]:
    means = costs.mean(axis=0, dtype=np.float64)
    gaps = costs.astype(np.float64) - costs[:, means.argmin(), None]
    # The deals of a chain resemble each other, so the error is taken between whole chains where there are enough.
    if (chains := len(gaps) // CHAIN) >= _FEWEST_CHAINS:
        gaps = gaps[: chains * CHAIN].reshape(chains, CHAIN, -1).mean(axis=1)
    errors = gaps.std(axis=0, ddof=1) / np.sqrt(len(gaps))
    rows = zip(actions, points.mean(axis=0, dtype=np.float64).tolist(), means.tolist(), errors.tolist(), strict=True)
    return sorted((Appraisal(*row) for row in rows), key=lambda appraisal: appraisal.cost)
