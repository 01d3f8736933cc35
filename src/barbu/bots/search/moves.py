"""The search: it guesses the hidden hands, and plays each candidate out with the learned policy."""

from collections.abc import Sequence
from random import Random

import numpy as np

from barbu.bots.base import legal_cards
from barbu.bots.heuristics.tricks import escapes
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import planning
from barbu.bots.search.race import entrants, race
from barbu.bots.skill import Skill
from barbu.bots.tricks import net
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import Kernel, best_kernel
from barbu.rules import CARDS, Card, Choice, GameView, Hand, RoundView

# How many deals of playouts the policy's opinion, and the hand model's, count for.
_POLICY_WORTH = 40
_MODEL_WORTH = 20


def best_choice(view: GameView, skill: Skill) -> Choice | None:
    """``None`` if the budget is too small to compare any two."""
    kernel = _kernel(skill)
    playouts = skill.playouts(compiled=kernel.is_compiled)
    if entrants(len(view.legal_actions), playouts) < 2:
        return None
    plan = planning.plan(planning.options_of(view))
    positions = [Position(kernel, planning.opening(view, *each)) for each in zip(plan.choices, plan.terms, strict=True)]
    stake, rng = max(map(net.stake, plan.terms)), _rng(skill, view.hand)

    def trial(places: Sequence[int], deals: int) -> Floats:
        seed = rng.getrandbits(SEED_BITS)
        costs: Floats = np.hstack([positions[place].try_cards([0], deals, seed)[0] for place in places])
        return (costs - plan.keeping[list(places)]) / stake

    return plan.choices[race(trial, planning.estimates(plan, view.hand) / stake, playouts, worth=_MODEL_WORTH)]


def best_card(view: RoundView, skill: Skill, game: GameView | None) -> Card:
    cards = legal_cards(view)
    if len(cards) == 1:
        return cards[0]
    kernel = _kernel(skill)
    position, rng = Position(kernel, view), _rng(skill, view.hand)
    # Always playing the lowest of equal cards would show the others which ones the bot holds.
    shuffled = rng.sample(cards, len(cards))
    playouts = skill.playouts(compiled=kernel.is_compiled)
    best = next((place for place, card in enumerate(position.cards) if escapes(view, card)), None)
    if best is None and entrants(len(position.cards), playouts) > 1:
        priors, stake = planning.priors_in(view, game), net.stake(view.terms)

        def trial(places: Sequence[int], deals: int) -> Floats:
            costs: Floats = position.try_cards(places, deals, rng.getrandbits(SEED_BITS), priors)[0]
            return costs / stake

        best = race(trial, -net.TEMPERATURE * position.logits, playouts, worth=_POLICY_WORTH)
    return next(card for card in shuffled if position.place_of(card) == (best or 0))


def _kernel(skill: Skill) -> Kernel:
    """A seeded bot waits for the compiler, so that its budget never varies. Any other plays on meanwhile."""
    return best_kernel(wait=skill.seed is not None)


def _rng(skill: Skill, hand: Hand) -> Random:
    """Fresh for each decision, so that the tables of a duplicate match play alike until a bot really differs."""
    salt = Random(skill.seed).getrandbits(SEED_BITS)
    return Random((salt << len(CARDS)) | sum(1 << card.index for card in hand))
