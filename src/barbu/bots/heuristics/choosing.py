"""The contract that looks best for this hand, with no thought for later hands."""

from barbu.bots.base import legal_choices
from barbu.bots.heuristics.prospects import over_par
from barbu.bots.skill import Skill
from barbu.rules import Choice, Chosen, GameView, Scoresheet


def as_chosen(sheet: Scoresheet, choice: Choice) -> Chosen:
    return Chosen(sheet.chooser, choice, choice.contract, choice.trump, sheet.terms(choice.contract))


def choose(view: GameView, skill: Skill) -> Choice:
    choices = legal_choices(view)
    if skill.slips():
        contract = skill.rng.choice(choices).contract
        choices = tuple(choice for choice in choices if choice.contract == contract)
    return min(choices, key=lambda choice: over_par(as_chosen(view.sheet, choice), view.hand))
