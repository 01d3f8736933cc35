"""Where each input and layer lies among a net's rows of weights."""

from itertools import accumulate

import numpy as np

from barbu.bots.kernel.layers import FACTOR_BITS, LAST_WIDTH, ONE, STEPS, WIDTH, Weights
from barbu.bots.kernel.primitives import Floats

Names = tuple[str, ...]
_CACHE_LINE = 64


class Layout:
    """A bank is a whole net: a bias, groups of counts and shares, a row for each later neuron, and two more."""

    def __init__(self, *groups: tuple[Names, Names], has_dense: bool) -> None:
        sizes = (STEPS * len(counts) + len(shares) for counts, shares in groups)
        *self.group_rows, self.inputs = accumulate(sizes, initial=1)
        self.count_rows = [
            first + STEPS * position
            for first, (counts, _) in zip(self.group_rows, groups, strict=True)
            for position in range(len(counts))
        ]
        self.head_row = self.inputs + WIDTH * has_dense
        self.matrices = [slice(self.inputs, self.head_row)] * has_dense + [
            slice(self.head_row, self.head_row + LAST_WIDTH)
        ]
        self.rows = self.head_row + LAST_WIDTH + 2
        self.signature = (groups, has_dense, STEPS, WIDTH, LAST_WIDTH)
        self._units = np.full((self.rows, 1), 1 << FACTOR_BITS, np.float32)
        self._units[[0, -2, *(row + step for row in self.count_rows for step in range(STEPS))]] = ONE

    def quantised(self, banks: Floats) -> Weights:
        """The kernel's ``weights``, from weights by bank, row and neuron."""
        # Aligned, because a row that straddles cache lines is slower to read.
        padded = np.empty(banks.size + _CACHE_LINE, np.int16)
        offset = -padded.ctypes.data % _CACHE_LINE // padded.itemsize
        whole, most = padded[offset : offset + banks.size].reshape(banks.shape), np.iinfo(np.int16).max
        whole[:] = np.rint(banks * self._units).clip(-most, most)
        for rows in self.matrices:
            by_pair = whole[:, rows].reshape(len(banks), -1, WIDTH // 2, 2).swapaxes(1, 2)
            whole[:, rows] = by_pair.reshape(len(banks), -1, WIDTH)
        return whole.reshape(-1, WIDTH)
