"""The named parts of an observation, in order. docs/environment.md says what each holds."""

from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from barbu.rules import CARDS, PLAYER_COUNTS, Rank, Suit
from barbu.rules.files.keys import MOST_CONTRACTS
from barbu.rules.phases.auction import BIDS

Array = NDArray[np.float32]

_CARDS, _SUITS, _RANKS, _SEATS = len(CARDS), len(Suit), len(Rank), PLAYER_COUNTS[-1]
_TRICKS = _CARDS // PLAYER_COUNTS[0]

SHAPES = {
    # The table
    "phase": (5,),
    "seats": (_SEATS,),
    "turn": (_SEATS,),
    "chooser": (_SEATS,),
    # The cards
    "hand": (_CARDS,),
    "unseen": (_CARDS,),
    "played": (_SEATS, _CARDS),
    "order": (_CARDS,),
    "taken": (_SEATS,),
    # The contract
    "card_points": (_CARDS,),
    "trick_points": (_TRICKS,),
    "places": (_SEATS,),
    "strength": (_CARDS,),
    "trump": (_SUITS,),
    "banned": (_SUITS,),
    "shed": (_CARDS,),
    "switches": (6,),
    # Tricks
    "trick": (_CARDS,),
    "led": (_SUITS,),
    "winning": (_SEATS,),
    "would_win": (_CARDS,),
    "worth": (1,),
    "voids": (_SEATS, _SUITS),
    # Domino
    "start": (_RANKS,),
    "fits": (_CARDS,),
    "passed_over": (_SEATS, _CARDS),
    "out": (_SEATS,),
    # Doubling
    "doubling": (3,),
    "called": (_SEATS,),
    "doubles": (_SEATS, _SEATS),
    "owed": (_SEATS, _SEATS),
    # The auction
    "bids": (_SEATS, len(BIDS)),
    "passed": (_SEATS,),
    "bidder": (_SEATS,),
    "outcome": (3,),
    # The game
    "contract": (MOST_CONTRACTS,),
    "stake": (1,),
    "left": (_SEATS, MOST_CONTRACTS),
    "list_kinds": (MOST_CONTRACTS, 5),
    "list_points": (MOST_CONTRACTS, 2 + _SUITS + _RANKS),
    "totals": (_SEATS,),
    "progress": (1,),
}

_ENDS = list(accumulate(map(prod, SHAPES.values())))
_SLICES = {name: slice(end - prod(shape), end) for (name, shape), end in zip(SHAPES.items(), _ENDS, strict=True)}
SIZE = _ENDS[-1]


def parts(vector: Array) -> dict[str, Array]:
    """An observation's parts by name, in their own shapes and sharing its memory. A batch keeps its leading axes."""
    if vector.shape[-1:] != (SIZE,):
        raise ValueError(f"An observation has {SIZE} numbers, but this array has the shape {vector.shape}.")
    batch = vector.shape[:-1]
    return {
        name: vector[..., _SLICES[name]] if len(shape) == 1 else vector[..., _SLICES[name]].reshape(batch + shape)
        for name, shape in SHAPES.items()
    }
