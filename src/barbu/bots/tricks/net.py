"""The policy net's weights. One net plays every contract: its weights are a sum of parts, one for each trait."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from statistics import pstdev
from typing import NamedTuple

import numpy as np

from barbu.bots import weights
from barbu.bots.kernel.features import BANK_ROWS, INPUT_NAMES, SITUATIONS
from barbu.bots.kernel.primitives import STEPS, WIDTH, Floats
from barbu.rules import Contract, Family, Suit, Terms

PART_SHAPE = (SITUATIONS * BANK_ROWS, WIDTH)
LAYOUT = (INPUT_NAMES, STEPS, PART_SHAPE)
SHARED = "shared"
"""The part that every contract uses."""

TEMPERATURE = 0.02
"""What one logit of the trained policy is worth, in stakes."""

_CACHE_LINE = 64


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


def traits(kind: Kind, players: int) -> tuple[list[str], str]:
    """The names of the parts that always apply, and of the one that joins them while a slam is open."""
    return [SHARED, kind.sign, str(kind), f"{players}-players-{kind.sign}"], f"slam-{kind.sign}"


def assemble(parts: Mapping[str, Floats], kind: Kind, players: int) -> Floats:
    """The kernel's ``weights``: the banks for ordinary play, then those for an open slam."""
    always, slam = traits(kind, players)
    size = 2 * parts[SHARED].size
    # Aligned, because a row that straddles cache lines is slower to read.
    padded = np.empty(size + _CACHE_LINE, np.float32)
    offset = -padded.ctypes.data % _CACHE_LINE // padded.itemsize
    banks = padded[offset : offset + size].reshape(2, *PART_SHAPE)
    banks[0] = np.sum([parts[name] for name in always], axis=0)
    banks[1] = banks[0] + parts[slam]
    return banks.reshape(-1, WIDTH)


@cache
def _parts() -> dict[str, Floats]:
    """Each is stored as whole numbers, with the step that scales each of its rows."""
    stored = weights.shipped("policy", LAYOUT)
    return {name: levels * stored[f"{name}.step"] for name, levels in stored.items() if not name.endswith(".step")}


@cache
def trained(kind: Kind, players: int) -> Floats:
    return assemble(_parts(), kind, players)
