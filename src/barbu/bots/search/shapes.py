"""The ways in which a forecast looks at a holding in one suit. Each sorts the 8,192 holdings into a few shapes."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from barbu.bots.kernel.tricks import SUIT_SIZE
from barbu.bots.search.deals import MEMBERS

Shapes = NDArray[np.int16]
"""By holding and way of looking, a number below ``MOST_SHAPES``."""

WAYS, MOST_SHAPES = 5, 128

_Flags = NDArray[np.bool_]
_Numbers = NDArray[np.int64]


def _pattern(flags: _Flags) -> _Numbers:
    pattern: _Numbers = (flags << np.arange(flags.shape[1])).sum(axis=1)
    return pattern


def _place_of(flags: _Flags, nth: int) -> _Numbers:
    """Of the first, second or later card held; one past the end if there is none."""
    place: _Numbers = (flags.cumsum(axis=1) < nth).sum(axis=1)
    return place


def _paired(first: _Numbers, second: _Numbers, most: int) -> _Numbers:
    pair: _Numbers = first * (most + 1) + np.minimum(second, most)
    return pair


@cache
def in_tricks(lowest_rank: int, is_reversed: bool) -> Shapes:
    weakest_first = MEMBERS[:, lowest_rank:][:, :: -1 if is_reversed else 1]
    strongest_first, length = weakest_first[:, ::-1], weakest_first.sum(axis=1)
    ways = (
        _paired(_pattern(strongest_first[:, :4]), length, 6),
        _paired(_place_of(weakest_first, 1), length, 7),
        _paired(_pattern(strongest_first[:, 4:8]), length // 2, 2),
        _paired(_place_of(weakest_first, 2), _place_of(weakest_first, 3) // 3, 4),
        _pattern(strongest_first[:, 8:]),
    )
    return np.stack(ways, axis=1).astype(np.int16)


@cache
def in_domino(lowest_rank: int, start: int) -> Shapes:
    opener, ways, waits, blocked = MEMBERS[:, start].astype(np.int64), [], [], []
    for arm in (MEMBERS[:, lowest_rank:start][:, ::-1], MEMBERS[:, start + 1 :]):
        own, size = arm.sum(axis=1), arm.shape[1]
        waits.append(size - _place_of(arm[:, ::-1], 1) - own)
        blocked.append(np.where(opener, size, size - _place_of(arm, 1)) - own)
        ways.append(_paired(_paired(np.minimum(waits[-1], 10), own, 4), opener, 1))
    ways += [
        _paired(np.minimum(blocked[0], 7), blocked[1], 7),
        _paired(np.minimum(waits[0], 7), waits[1], 7),
        _paired(_paired(opener, MEMBERS[:, SUIT_SIZE - 1].astype(np.int64), 1), MEMBERS.sum(axis=1), 8),
    ]
    return np.stack(ways, axis=1).astype(np.int16)
