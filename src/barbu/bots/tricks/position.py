"""One seat's view, loaded into the kernel."""

from collections.abc import Sequence

import numpy as np

from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.entries import FLOAT_ROWS, INT_ROWS, SEED_ROW
from barbu.bots.kernel.primitives import Floats, Table
from barbu.bots.kernel.tricks import SEATS, STATE_SIZE
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, card_of, encoded, number_of, numbers_in
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Card, RoundView

NO_PRIORS = np.zeros((SEATS, len(CARDS)), np.float32)
NO_STAKES = (0,) * SEATS


def workspace(kernel: Kernel, seed: int) -> Table:
    """The kernel's ``ints``, wide enough for tricks and for Domino."""
    ints = np.zeros((INT_ROWS, max(STATE_SIZE, rows.STATE_SIZE)), np.int64)
    ints[SEED_ROW, 0] = seed
    table: Table = kernel.ints(ints)
    return table


class Position:
    """A position in which the viewer is to play."""

    def __init__(self, kernel: Kernel, view: RoundView) -> None:
        terms = view.terms
        self._kernel, self._view = kernel, view
        self._terms = self._kernel.ints(encoded(terms, view.trump))
        self._weights = net.trained(net.kind_of(view.contract, view.trump), view.players)
        self._plays = self._kernel.ints([number_of(terms, play.card) for play in view.plays])
        self._hand = bits_of(terms, view.hand)
        self._history = self._kernel.ints(np.zeros((len(self._plays) + 1, STATE_SIZE), np.int64))
        logits = np.zeros(len(CARDS), np.float32)
        distinct = kernel.survey(
            self._terms, self._weights, view.leader, self._plays, self._hand, self._history, logits
        )
        self._numbers = sorted(numbers_in(distinct), key=lambda number: -logits[number])
        self.cards = [card_of(terms, number) for number in self._numbers]
        """One legal card from each run of equal ones, the policy's favourite first."""
        self.logits: Floats = logits[self._numbers]

    def place_of(self, card: Card) -> int:
        """The place in ``cards`` of a legal card, or of its equal."""
        own = number_of(self._view.terms, card)
        return self._numbers.index(max(number for number in self._numbers if number <= own))

    def try_cards(
        self,
        places: Sequence[int],
        deals: int,
        seed: int,
        priors: Floats = NO_PRIORS,
        stakes: Sequence[int] = NO_STAKES,
    ) -> Floats:
        """By deal and card: the score over the table's average at ``[0]``, and the seat's own score at ``[1]``."""
        results = np.empty((2, deals, len(places)), np.float32)
        self._kernel.try_cards(
            self._terms,
            self._weights,
            self._plays,
            self._hand,
            self._history,
            priors,
            self._kernel.ints(stakes),
            self._kernel.ints([self._numbers[place] for place in places]),
            workspace(self._kernel, seed),
            np.zeros((FLOAT_ROWS, len(CARDS)), np.float32),
            results,
        )
        return results
