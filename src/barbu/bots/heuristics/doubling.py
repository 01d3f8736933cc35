"""A call by rule of thumb: double with a good hand, and ask more of it against those who have shown strength."""

from barbu.bots.heuristics.prospects import standing
from barbu.bots.skill import Skill
from barbu.rules import Action, Double, GameView, Word

# How much better than average a hand must be, in standard deviations.
_TO_DOUBLE = 0.4
_AGAINST_STRENGTH = 0.6
_OWED_DISCOUNT = 1.0


def call(view: GameView, skill: Skill) -> Action:
    doubling = view.doubling
    assert doubling is not None
    seat, chooser, sheet = doubling.turn, doubling.at_stake.chooser, view.sheet
    merit = skill.misjudgement() - standing(doubling.at_stake, view.hand)
    strong = {chooser, *(by for by, of in doubling.doubles if of == seat)}
    pressure = sheet.doubles_owed(seat, chooser) / max(1, len(sheet.contracts_left(chooser)))

    def is_worth_it(other: int) -> bool:
        if other == chooser and doubling.is_owed:
            return True
        return merit > _TO_DOUBLE + _AGAINST_STRENGTH * (other in strong) - _OWED_DISCOUNT * pressure * (
            other == chooser
        )

    named = tuple(filter(is_worth_it, doubling.targets(seat)))
    return Double(named) if named else Word.PASS
