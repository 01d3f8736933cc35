"""A search bot's move in each phase. ``None`` means that the budget is too small to beat a rule of thumb."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from barbu.bots.base import legal_cards
from barbu.bots.domino.position import DominoPosition
from barbu.bots.heuristics.tricks import escapes
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import auction, doubling, priors
from barbu.bots.search.choosing import Choices
from barbu.bots.search.race import entrants, race
from barbu.bots.search.spending import for_a_call, kernel_for, luck_for
from barbu.bots.skill import Skill
from barbu.bots.tricks import net
from barbu.bots.tricks.position import NO_STAKES, Position
from barbu.rules import Action, Card, Choice, GameView, RoundView, Terms

# How many deals of playouts the policy's opinion counts for.
_POLICY_WORTH = 40
_DOMINO_POLICY_WORTH = 150
# In stakes. The policy knows nothing of doubles, so with them it may not rule a move out.
_STRONGEST_DISLIKE = 0.3
_FEWEST_FOR_A_CALL = 150


def best_choice(view: GameView, skill: Skill) -> Choice | None:
    kernel = kernel_for(skill)
    playouts = skill.playouts(compiled=kernel.is_compiled)
    if entrants(len(view.legal_actions), playouts) < 2:
        return None
    playouts = playouts if view.rules.is_from_library else for_a_call(playouts)
    return Choices(kernel, view).best(playouts, luck_for(skill, view.hand))


def best_call(view: GameView, skill: Skill) -> Action | None:
    """In the auction or the doubling."""
    kernel, luck = kernel_for(skill), luck_for(skill, view.hand)
    playouts = for_a_call(skill.playouts(compiled=kernel.is_compiled))
    if playouts < _FEWEST_FOR_A_CALL:
        return None
    if view.auction:
        return auction.weigh(kernel, view.auction, view.hand, playouts, luck).best
    assert view.doubling is not None
    return doubling.weigh(kernel, view.doubling, view.hand, playouts, luck).best


def best_card(view: RoundView, skill: Skill, game: GameView | None) -> Card:
    cards = legal_cards(view)
    if len(cards) == 1:
        return cards[0]
    kernel = kernel_for(skill)
    position, luck = Position(kernel, view), luck_for(skill, view.hand)
    # Always playing the lowest of equal cards would show the others which ones the bot holds.
    shuffled = luck.sample(cards, len(cards))
    playouts, stakes = skill.playouts(compiled=kernel.is_compiled), game.stakes[view.turn] if game else NO_STAKES
    # With doubles it also matters who else takes the last points.
    best = None if any(stakes) else next((at for at, card in enumerate(position.cards) if escapes(view, card)), None)
    if best is None and entrants(len(position.cards), playouts) > 1:
        shown = priors.in_game(kernel, game) if game else priors.in_round(kernel, view)
        tried = partial(position.try_cards, priors=shown, stakes=stakes)
        best = _raced(tried, position.logits, view.terms, stakes, playouts, luck, _POLICY_WORTH)
    return next(card for card in shuffled if position.place_of(card) == (best or 0))


def best_in_domino(view: GameView, skill: Skill) -> Action:
    domino, kernel = view.domino, kernel_for(skill)
    assert domino is not None
    position, playouts = DominoPosition(kernel, domino), skill.playouts(compiled=kernel.is_compiled)
    if entrants(len(position.moves), playouts) < 2:
        return position.moves[0]
    stakes, luck = view.stakes[domino.turn], luck_for(skill, view.hand)
    tried = partial(position.try_moves, priors=priors.in_game(kernel, view), stakes=stakes)
    return position.moves[_raced(tried, position.logits, domino.terms, stakes, playouts, luck, _DOMINO_POLICY_WORTH)]


def _raced(
    tried: Callable[[Sequence[int], int, int], Floats],
    logits: Floats,
    terms: Terms,
    stakes: Sequence[int],
    playouts: int,
    luck: Random,
    policy_worth: int,
) -> int:
    stake, expected = net.stake(terms) * (1 + sum(stakes)), -net.TEMPERATURE * logits
    if any(stakes):
        expected = np.minimum(expected, expected.min() + _STRONGEST_DISLIKE)

    def trial(places: Sequence[int], deals: int) -> Floats:
        costs: Floats = tried(places, deals, luck.getrandbits(SEED_BITS))[0]
        return costs / stake

    return race(trial, expected, playouts, worth=policy_worth)
