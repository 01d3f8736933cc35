"""Domino by rule of thumb: open the way to your own far cards, and hold back those that would free only the others'."""

from barbu.bots.heuristics.prospects import arms, waits
from barbu.bots.skill import Skill
from barbu.rules import Action, Card, DominoView, GameView

_FREED_WEIGHT = 0.4


def _merit(view: DominoView, card: Card) -> float:
    below, above = arms(view.terms, card)
    beyond = (below, above) if card.rank is view.start else (above,) if card > Card(view.start, card.suit) else (below,)
    merit = 0.0
    for arm in beyond:
        needed = waits(arm, view.hand)
        merit += needed - _FREED_WEIGHT * (sum(each not in view.hand for each in arm) - needed)
    return merit


def lay(view: GameView, skill: Skill) -> Action:
    domino = view.domino
    assert domino is not None
    cards = domino.allowed(view.hand)
    if skill.slips():
        return skill.rng.choice(cards)
    hurry = 1 if domino.terms.rewards_going_out(len(domino.out)) else -1
    return max(cards, key=lambda card: hurry * _merit(domino, card))
