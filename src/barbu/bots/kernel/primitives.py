"""The kernel's types, and the operations on bits that ``native`` replaces with machine instructions."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# Lists in plain Python, where they are faster; arrays in compiled code.
Ints: TypeAlias = list[int] | NDArray[np.int64]
Table: TypeAlias = list[list[int]] | NDArray[np.int64]
Floats: TypeAlias = NDArray[np.floating[Any]]


def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The position of the lowest set bit; 64 when there is none."""
    return (bits & -bits).bit_length() - 1 if bits else 64


def length(bits: int) -> int:
    """One more than the position of the highest set bit."""
    return bits.bit_length()
