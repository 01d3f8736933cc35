"""The strategy for choosing a contract."""

from barbu.bots.base import legal_choices
from barbu.bots.skill import Skill
from barbu.rules import Choice, GameView

_LONG_TRUMP_TRICKS = 0.8


def choose_contract(view: GameView, skill: Skill) -> Choice:
    choices = legal_choices(view)
    if skill.budget:
        # Imported late, so that nobody waits for NumPy before a search bot has to move.
        from barbu.bots.tricks.search import best_choice

        if searched := best_choice(view, skill):
            return searched
    if skill.slips():
        contract = skill.rng.choice(choices).contract
        choices = tuple(choice for choice in choices if choice.contract == contract)
    return min(choices, key=lambda choice: _points_over_par(view, choice))


def _points_over_par(view: GameView, choice: Choice) -> float:
    """How many more points than an average hand this one should take."""
    terms = view.sheet.terms(choice.contract)
    hand, players = view.hand, view.players
    tricks = sum(((terms.strength(card) + 0.5) / 13) ** (players - 1) for card in hand)
    if choice.trump:
        tricks += _LONG_TRUMP_TRICKS * (sum(card.suit is choice.trump for card in hand) - len(hand) / 4)
    return terms.total * (tricks / len(hand) - 1 / players)
