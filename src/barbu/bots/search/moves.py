"""A search bot's move in each phase. ``None`` means that the budget is too small to beat a rule of thumb."""

from collections.abc import Sequence
from random import Random

import numpy as np

from barbu.bots.base import legal_cards
from barbu.bots.domino.position import DominoPosition
from barbu.bots.heuristics.tricks import escapes
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.playouts import Playouts
from barbu.bots.search import auction, doubling, priors
from barbu.bots.search.choosing import Choices
from barbu.bots.search.goals import Place, Points, final_scores, goal_of
from barbu.bots.search.race import entrants, race
from barbu.bots.search.spending import for_a_call, kernel_for, luck_for
from barbu.bots.skill import Skill
from barbu.bots.tricks import net
from barbu.bots.tricks.position import Position
from barbu.rules import Action, Card, Choice, GameView, RoundView, Terms

# How many deals of playouts the policy's opinion counts for.
_POLICY_WORTH = 40
_DOMINO_POLICY_WORTH = 150
# However many there are, playouts misjudge the rivals, so a share of the policy's opinion is added to each.
_LASTING_SHARE = 0.55
_LASTING_SHARE_WITH_STAKES = 0.2
# In stakes. With doubles or a place at stake, the policy may not rule a move out.
_STRONGEST_DISLIKE = 0.3
_FEWEST_FOR_A_CALL = 150


def best_choice(view: GameView, skill: Skill) -> Choice | None:
    kernel = kernel_for(skill)
    playouts = skill.playouts(compiled=kernel.is_compiled)
    if entrants(len(view.legal_actions), playouts) < 2:
        return None
    playouts = playouts if view.rules.is_from_library else for_a_call(playouts)
    goal = goal_of(view, for_place=skill.for_place, first=view.sheet.chooser)
    return Choices(kernel, view, goal).best(playouts, luck_for(skill, view.hand))


def best_call(view: GameView, skill: Skill) -> Action | None:
    """In the auction or the doubling."""
    kernel, luck = kernel_for(skill), luck_for(skill, view.hand)
    playouts = for_a_call(skill.playouts(compiled=kernel.is_compiled))
    if playouts < _FEWEST_FOR_A_CALL:
        return None
    goal = goal_of(view, for_place=skill.for_place, first=view.sheet.chooser)
    if view.auction:
        return auction.weigh(kernel, view.auction, view.hand, goal, playouts, luck).best
    assert view.doubling is not None
    return doubling.weigh(kernel, view.doubling, view.hand, goal, playouts, luck).best


def best_card(view: RoundView, skill: Skill, game: GameView | None) -> Card:
    cards = legal_cards(view)
    if len(cards) == 1:
        return cards[0]
    kernel = kernel_for(skill)
    position, luck = Position(kernel, view), luck_for(skill, view.hand)
    # Always playing the lowest of equal cards would show the others which ones the bot holds.
    shuffled = luck.sample(cards, len(cards))
    goal = goal_of(game, for_place=skill.for_place) if game else Points(view.turn)
    best = None
    if not _minds_rivals(game, goal):
        best = next((place for place, card in enumerate(position.cards) if escapes(view, card)), None)
    playouts = skill.playouts(compiled=kernel.is_compiled)
    if best is None and entrants(len(position.cards), playouts) > 1:
        shown = priors.in_game(kernel, game) if game else priors.in_round(kernel, view)
        best = _raced(position, shown, view.terms, game, goal, playouts, luck, _POLICY_WORTH)
    return next(card for card in shuffled if position.place_of(card) == (best or 0))


def best_in_domino(view: GameView, skill: Skill) -> Action:
    domino, kernel = view.domino, kernel_for(skill)
    assert domino is not None
    position, playouts = DominoPosition(kernel, domino), skill.playouts(compiled=kernel.is_compiled)
    if entrants(len(position.moves), playouts) < 2:
        return position.moves[0]
    shown, goal, luck = (
        priors.in_game(kernel, view),
        goal_of(view, for_place=skill.for_place),
        luck_for(skill, view.hand),
    )
    return position.moves[_raced(position, shown, domino.terms, view, goal, playouts, luck, _DOMINO_POLICY_WORTH)]


def _minds_rivals(game: GameView | None, goal: Points) -> bool:
    """Whether it matters who else takes the points, of which the policy knows nothing."""
    return isinstance(goal, Place) or (game is not None and any(game.stakes[goal.seat]))


def _raced(
    position: Playouts,
    shown: Floats,
    terms: Terms,
    game: GameView | None,
    goal: Points,
    playouts: int,
    luck: Random,
    policy_worth: int,
) -> int:
    stake, expected = (
        net.stake(terms) * (1 + sum(game.stakes[goal.seat] if game else ())),
        -net.TEMPERATURE * position.logits,
    )
    share = _LASTING_SHARE
    if _minds_rivals(game, goal):
        expected, share = np.minimum(expected, expected.min() + _STRONGEST_DISLIKE), _LASTING_SHARE_WITH_STAKES

    def trial(places: Sequence[int], deals: int) -> Floats:
        raw = position.try_moves(places, deals, luck.getrandbits(SEED_BITS), shown)
        costs: Floats = goal.costs(final_scores(game, raw) if game else raw) / stake + share * expected[list(places)]
        return costs

    return race(trial, (1 + share) * expected, playouts, worth=policy_worth)
