"""From a Domino's objects to the kernel's numbers."""

import numpy as np
from numpy.typing import NDArray

from barbu.bots.kernel.domino.rows import STOP, STUCK
from barbu.bots.tricks.encoding import bits_of
from barbu.rules import Card, DominoView, Rank, Terms


def encoded(terms: Terms, start: Rank) -> NDArray[np.int64]:
    """The kernel's ``terms``, as laid out in ``kernel.domino.rows``."""
    header = terms.players, bits_of(terms, terms.deck), list(Rank).index(start), terms.ace_again
    return np.array([*header, *terms.places], np.int64)


def moves_in(view: DominoView) -> list[int]:
    """Every move so far. Somebody who cannot go on after an ace has no turn in the rules, but has one here."""
    moves: list[int] = []
    to_act = [*(seat for seat, _ in view.turns[1:]), view.turn]
    for number, (seat, move) in enumerate(view.turns):
        moves.append(move.index if isinstance(move, Card) else STOP if move else STUCK)
        if view.terms.ace_again and isinstance(move, Card) and move.rank is Rank.ACE and to_act[number] != seat:
            lays_later = any(by == seat and isinstance(later, Card) for by, later in view.turns[number + 1 :])
            moves += [STUCK] if view.held[seat] or lays_later else []
    return moves
