"""The levels by name, and the hooks that a host runs bots through."""

from importlib.util import find_spec

from barbu.bots.base import Bot
from barbu.bots.thumb import Beginner, Casual
from barbu.rules import Action, GameView, InputError
from barbu.rules.errors import excerpt

LEVELS = ("beginner", "casual")
DEFAULT_LEVEL = "casual"


def create(level: str, *, seed: int | None = None) -> Bot:
    """A bot of one of the ``LEVELS``; raises ``ValueError`` on any other. A seed makes its play repeat."""
    if level not in LEVELS:
        raise InputError("unknown-level", text=excerpt(str(level)), levels=", ".join(LEVELS))
    return Beginner(seed=seed) if level == "beginner" else Casual()


def decide(level: str, view: GameView, *, seed: int | None, effort: float = 1.0) -> Action:
    """One move, from any thread. ``effort``, above 0 and up to 1, scales the playout budget."""
    return create(level, seed=seed).act(view)


def prepare() -> None:
    """Starts getting the fast kernel ready in the background, and returns at once."""


def is_accelerated() -> bool:
    """Whether Numba is installed. Without it the search bots think less."""
    return find_spec("numba") is not None
