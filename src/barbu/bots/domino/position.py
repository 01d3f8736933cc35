"""One seat's view of a Domino, loaded into the kernel."""

from collections.abc import Sequence

import numpy as np

from barbu.bots.domino import net
from barbu.bots.domino.encoding import encoded, moves_in
from barbu.bots.kernel.domino.rows import MOVES, STATE_SIZE, STOP
from barbu.bots.kernel.entries import FLOAT_ROWS
from barbu.bots.kernel.primitives import Floats
from barbu.bots.tricks.encoding import bits_of, numbers_in
from barbu.bots.tricks.position import NO_PRIORS, NO_STAKES, workspace
from barbu.bots.warmup import Kernel
from barbu.rules import CARDS, Card, DominoView, Word


class DominoPosition:
    """A position in which the viewer is to move."""

    def __init__(self, kernel: Kernel, view: DominoView) -> None:
        terms, made = kernel.ints(encoded(view.terms, view.start)), kernel.ints(moves_in(view))
        hand, history = bits_of(view.terms, view.hand), kernel.ints(np.zeros((len(made) + 1, STATE_SIZE)))
        leader, logits = view.turns[0].seat if view.turns else view.turn, np.zeros(MOVES, np.float32)
        allowed = kernel.survey_domino(terms, net.trained(), leader, made, hand, history, logits)
        self._kernel, self._known = kernel, (terms, net.trained(), made, hand, history)
        self._numbers = sorted(numbers_in(allowed), key=lambda number: -logits[number])
        self.moves: list[Card | Word] = [Word.PASS if number == STOP else CARDS[number] for number in self._numbers]
        """The legal ones, the policy's favourite first."""
        self.logits: Floats = logits[self._numbers]

    def try_moves(
        self,
        places: Sequence[int],
        deals: int,
        seed: int,
        priors: Floats = NO_PRIORS,
        stakes: Sequence[int] = NO_STAKES,
    ) -> Floats:
        """By deal and move: the score over the table's average at ``[0]``, and the seat's own score at ``[1]``."""
        kernel, results = self._kernel, np.empty((2, deals, len(places)), np.float32)
        candidates = kernel.ints([self._numbers[place] for place in places])
        buffers = workspace(kernel, seed), np.zeros((FLOAT_ROWS, MOVES), np.float32), results
        kernel.try_domino(*self._known, priors, kernel.ints(stakes), candidates, *buffers)
        return results
