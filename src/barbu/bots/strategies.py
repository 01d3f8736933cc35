"""What a built-in bot does in each phase: it searches if it has a budget, and otherwise follows a rule of thumb.

The search is imported late, so that nobody waits for NumPy before a search bot has to move.
"""

from collections.abc import Callable

from barbu.bots.base import legal_cards
from barbu.bots.heuristics import auction, choosing, domino, doubling
from barbu.bots.heuristics.tricks import cheapest_card
from barbu.bots.skill import Skill
from barbu.rules import Action, Card, Choice, GameView, Phase, RoundView


def choose_contract(view: GameView, skill: Skill) -> Choice:
    if skill.budget:
        from barbu.bots.search.moves import best_choice

        if searched := best_choice(view, skill):
            return searched
    return choosing.choose(view, skill)


def _call(view: GameView, skill: Skill) -> Action:
    if skill.budget and len(view.legal_actions) > 1:
        from barbu.bots.search.moves import best_call

        if searched := best_call(view, skill):
            return searched
    return auction.call(view, skill) if view.phase is Phase.AUCTION else doubling.call(view, skill)


def _lay(view: GameView, skill: Skill) -> Action:
    if skill.budget and len(view.legal_actions) > 1:
        from barbu.bots.search.moves import best_in_domino

        return best_in_domino(view, skill)
    return domino.lay(view, skill)


def choose_card(view: RoundView, skill: Skill, game: GameView | None = None) -> Card:
    """With ``game``, the search also weighs the doubles, and learns something from the choice and the calls."""
    if skill.budget:
        from barbu.bots.search.moves import best_card

        return best_card(view, skill, game)
    if skill.slips():
        return skill.rng.choice(legal_cards(view))
    return cheapest_card(view, remembered=view.trick if skill.careless else view.plays, sees_slams=not skill.careless)


def _play(view: GameView, skill: Skill) -> Card:
    assert view.round is not None
    return choose_card(view.round, skill, view)


STRATEGIES: dict[str, Callable[[GameView, Skill], Action]] = {
    Phase.CHOOSING: choose_contract,
    Phase.AUCTION: _call,
    Phase.DOUBLING: _call,
    Phase.PLAYING: _play,
    Phase.DOMINO: _lay,
}
