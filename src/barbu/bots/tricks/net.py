"""The weights of the policy and of the habits. Each is a sum of parts, one for each trait of a contract."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from statistics import pstdev
from typing import NamedTuple

import numpy as np

from barbu.bots import weights
from barbu.bots.kernel.features import LAYOUT
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.primitives import Floats
from barbu.rules import Contract, Family, Suit, Terms

SHARED = "shared"
"""The part that every contract uses."""

TEMPERATURE = 0.02
"""What one logit of the trained policy is worth, in stakes."""


class Kind(NamedTuple):
    family: Family
    bonus: bool

    @property
    def sign(self) -> str:
        return "bonus" if self.bonus else "penalty"

    def __str__(self) -> str:
        return f"{self.family}-{self.sign}"


def kind_of(contract: Contract, trump: Suit | None = None) -> Kind:
    """The library's kind that plays most like it. Only one family has learnt about trumps."""
    if trump or contract.has_trump:
        return Kind(Family.TRUMP, contract.bonus)
    return Kind(contract.style if isinstance(contract.style, Family) else Family.TRICKS, contract.bonus)


def stake(terms: Terms) -> float:
    """About how far luck moves a score in this contract: the unit that makes contracts comparable."""
    if terms.places:
        return pstdev(terms.places) or 1.0
    return sqrt(sum(points * points for points in terms.card_points + terms.trick_points) / terms.players)


def traits(kind: Kind, players: int) -> tuple[list[str], list[str]]:
    """The names of the parts that always apply, and of those that join them while a slam is open."""
    return [SHARED, kind.sign, str(kind), f"{players}-players-{kind.sign}"], [f"slam-{kind.sign}", f"slam-{kind}"]


def assemble(parts: Mapping[str, Floats], kind: Kind, players: int) -> Floats:
    """The banks for ordinary play, then those for an open slam."""
    ordinary, slam = (np.sum([parts[name] for name in names], axis=0) for names in traits(kind, players))
    return np.concatenate([ordinary, ordinary + slam])


@cache
def _parts(net: str) -> dict[str, Floats]:
    """Each is stored as whole numbers, with the step that scales each of its rows."""
    stored = weights.shipped(net, LAYOUT.signature)
    return {name: levels * stored[f"{name}.step"] for name, levels in stored.items() if not name.endswith(".step")}


@cache
def trained(kind: Kind, players: int) -> Weights:
    """The policy's banks, then those of the habits."""
    return LAYOUT.quantised(np.concatenate([assemble(_parts(net), kind, players) for net in ("policy", "habits")]))
