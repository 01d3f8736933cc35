"""The policy net's weights. One net plays every contract: its weights are a sum of parts, one for each trait."""

from functools import cache
from importlib.resources import files
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from barbu.bots.tricks.kernel.features import BANK_ROWS, SITUATIONS
from barbu.bots.tricks.kernel.primitives import WIDTH, Floats
from barbu.rules import PLAYER_COUNTS, Contract, Family, Terms

KINDS = 2 * len(Family)
PART_SHAPE = (SITUATIONS * BANK_ROWS, WIDTH)
# After the part that all contracts share, the first part for each trait.
_SIGN, _SLAM, _KIND = 1, 3, 5
_TABLE_SIZE = _KIND + KINDS
PARTS = _TABLE_SIZE + 2 * len(PLAYER_COUNTS)

TEMPERATURE = 0.02
"""What one logit of the trained policy is worth, in stakes."""

_CACHE_LINE = 64


def kind_of(contract: Contract) -> int:
    """A number for each pair of family and sign."""
    return 2 * list(Family).index(contract.family) + contract.bonus


def stake(terms: Terms) -> float:
    """About how far luck moves a score in this contract: the unit that makes contracts comparable."""
    return sqrt(sum(points * points for points in terms.card_points + terms.trick_points) / terms.players)


def traits(kind: int, players: int) -> tuple[list[int], int]:
    """The parts that always apply, and the one that joins them while a slam is open."""
    bonus = kind % 2
    return [0, _SIGN + bonus, _KIND + kind, _TABLE_SIZE + 2 * PLAYER_COUNTS.index(players) + bonus], _SLAM + bonus


def assemble(parts: Floats, kind: int, players: int) -> Floats:
    """The kernel's ``weights``: the banks for ordinary play, then those for an open slam."""
    always, slam = traits(kind, players)
    size = 2 * parts[0].size
    # A row that straddles cache lines is slower to read.
    padded = np.empty(size + _CACHE_LINE, np.float32)
    offset = -padded.ctypes.data % _CACHE_LINE // padded.itemsize
    weights = padded[offset : offset + size].reshape(2, *PART_SHAPE)
    weights[0] = parts[always].sum(axis=0)
    weights[1] = weights[0] + parts[slam]
    return weights.reshape(-1, WIDTH)


@cache
def shipped(name: str) -> dict[str, NDArray[np.float32]]:
    with (
        (files("barbu.bots.tricks") / "weights" / f"{name}.npz").open("rb") as file,
        np.load(file, allow_pickle=False) as arrays,
    ):
        return {key: arrays[key].astype(np.float32) for key in arrays.files}


@cache
def _parts() -> Floats:
    stored = shipped("policy")
    return stored["levels"] * stored["step"]


@cache
def trained(kind: int, players: int) -> Floats:
    return assemble(_parts(), kind, players)
