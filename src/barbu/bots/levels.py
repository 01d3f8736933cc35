"""The levels by name, and the hooks that a host runs bots through."""

import logging
from functools import cache

from barbu.bots import strategies
from barbu.bots.base import Bot, legal_actions
from barbu.bots.skill import Budget, Skill
from barbu.bots.warmup import best_kernel, is_accelerated, prepare
from barbu.rules import Action, Card, Choice, GameView, InputError, RoundView
from barbu.rules.errors import excerpt

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "SEARCHING",
    "build",
    "check_level",
    "create",
    "decide",
    "is_accelerated",
    "prepare",
    "rule_of_thumb",
    "wait_for",
]

BUDGETS = {"strong": Budget(2000, 16), "expert": Budget(20_000, 64)}
SEARCHING = tuple(BUDGETS)
LEVELS = ("beginner", "casual", *SEARCHING)
DEFAULT_LEVEL = "strong"


class BuiltIn(Bot):
    def __init__(self, skill: Skill) -> None:
        self._skill = skill

    def choose_card(self, view: RoundView) -> Card:
        return strategies.choose_card(view, self._skill)

    def choose_contract(self, view: GameView) -> Choice:
        return strategies.choose_contract(view, self._skill)

    def act(self, view: GameView) -> Action:
        legal_actions(view)
        return strategies.STRATEGIES[view.phase](view, self._skill)


def create(level: str, *, seed: int | None = None) -> Bot:
    """A bot of one of the ``LEVELS``; raises ``ValueError`` on any other.

    With a seed its play repeats exactly, so ``strong`` and ``expert`` wait for their kernel to be compiled, once
    after installing. Without one they never wait, and think less for the first moments.
    """
    if level in SEARCHING and not is_accelerated():
        _say_unaccelerated()
    return build(level, seed=seed)


@cache
def _say_unaccelerated() -> None:
    logging.getLogger(__name__).warning("Numba is not installed, so the search bots think less. Install barbu[fast].")


def decide(level: str, view: GameView, *, seed: int | None, effort: float = 1.0, for_place: bool = True) -> Action:
    """One move, from any thread. ``effort``, above 0 and up to 1, scales the playout budget."""
    return build(level, seed=seed, effort=effort, for_place=for_place).act(view)


def rule_of_thumb(view: GameView) -> Action:
    """The move of ``casual``, in any phase. It is quick, and the same for the same view."""
    return decide("casual", view, seed=None)


def wait_for(level: str) -> None:
    """Returns once this level can think at full speed, so that its first move can be timed."""
    if level in SEARCHING:
        best_kernel(wait=True)


def build(level: str, *, seed: int | None, effort: float = 1.0, for_place: bool = True) -> Bot:
    """``create``, for a caller that tells the player itself when Numba is missing."""
    check_level(level)
    skill = Skill(BUDGETS.get(level), careless=level == "beginner", seed=seed, effort=effort, for_place=for_place)
    return BuiltIn(skill)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise InputError("unknown-level", text=excerpt(str(level)), levels=", ".join(LEVELS))
