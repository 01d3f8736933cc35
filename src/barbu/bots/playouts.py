"""One seat's view of tricks or of a Domino, loaded into the kernel to be played out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from barbu.bots.kernel import tricks
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.entries import INT_ROWS, SEED_ROW
from barbu.bots.kernel.layers import Weights
from barbu.bots.kernel.primitives import Floats, Ints, Table
from barbu.bots.kernel.rivals import FLOAT_ROWS
from barbu.bots.warmup import Entries, Kernel
from barbu.rules import CARDS

NO_PRIORS = np.zeros((tricks.SEATS, len(CARDS)), np.float32)
_STATE_SIZE = max(tricks.STATE_SIZE, rows.STATE_SIZE)


def numbers_in(bits: int) -> list[int]:
    return [number for number in range(bits.bit_length()) if (bits >> number) & 1]


def workspace(kernel: Kernel, seed: int) -> Table:
    """The kernel's ``ints``."""
    ints = np.zeros((INT_ROWS, _STATE_SIZE), np.int64)
    ints[SEED_ROW, 0] = seed
    table: Table = kernel.ints(ints)
    return table


class Known(NamedTuple):
    """All that the seat knows, in the kernel's numbers."""

    players: int
    terms: Ints
    leader: int
    moves: Ints
    hand: int


class Playouts:
    """The viewer is to move. A move's place is its rank by the policy, from 0 for the favourite."""

    def __init__(self, kernel: Kernel, entries: Entries, weights: Weights, known: Known) -> None:
        self._kernel, self._entries, self._players = kernel, entries, known.players
        self._net = kernel.ints(known.terms), weights
        self._moves, self._hand = kernel.ints(known.moves), known.hand
        self._history = kernel.ints(np.zeros((len(known.moves) + 1, _STATE_SIZE), np.int64))
        logits = np.zeros(rows.MOVES, np.float32)
        allowed = entries.survey(*self._net, known.leader, self._moves, self._hand, self._history, logits)
        self._numbers = sorted(numbers_in(allowed), key=lambda number: -logits[number])
        self.logits: Floats = logits[self._numbers]

    def guess(self, count: int, ints: Table, priors: Floats = NO_PRIORS) -> Table:
        """By deal and seat, hands that fit all that has been seen. A last column has the rivals' styles, in tricks."""
        deals: Table = self._kernel.ints(np.zeros((count, self._players + 1), np.int64))
        floats = np.zeros((FLOAT_ROWS, rows.MOVES), np.float32)
        self._entries.guess(*self._net, self._moves, self._hand, self._history, priors, ints, floats, deals)
        return deals

    def play(self, places: Sequence[int], deals: Table, ints: Table) -> Floats:
        """By deal, place and seat, the round's scores before any doubles, with lower better."""
        raw = np.empty((len(deals), len(places), self._players), np.float32)
        moves = self._kernel.ints([self._numbers[place] for place in places])
        self._entries.try_moves(*self._net, self._history[-1], moves, deals, ints, raw)
        return raw

    def try_moves(self, places: Sequence[int], count: int, seed: int, priors: Floats = NO_PRIORS) -> Floats:
        """``play``, on so many guessed deals."""
        ints = workspace(self._kernel, seed)
        return self.play(places, self.guess(count, ints, priors), ints)
