"""The strategy for playing a card."""

from barbu.bots.base import legal_cards
from barbu.bots.skill import Skill
from barbu.bots.tricks.heuristic import cheapest_card
from barbu.rules import Card, GameView, RoundView


def choose_card(view: RoundView, skill: Skill, game: GameView | None = None) -> Card:
    """With ``game``, the search also learns something from the contracts that the chooser passed over."""
    if skill.budget:
        # Imported late, so that nobody waits for NumPy before a search bot has to move.
        from barbu.bots.tricks.search import best_card

        return best_card(view, skill, game)
    if skill.slips():
        return skill.rng.choice(legal_cards(view))
    return cheapest_card(view, remembered=view.trick if skill.careless else view.plays, sees_slams=not skill.careless)


def play(view: GameView, skill: Skill) -> Card:
    assert view.round is not None
    return choose_card(view.round, skill, view)
