"""The contracts and tables that training practises on, and the compiled loops that play them."""

from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import NDArray

from barbu.bots.kernel import native
from barbu.bots.kernel.chance import SEED_BITS
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.primitives import Floats
from barbu.bots.kernel.tricks import STATE_SIZE
from barbu.bots.tricks.net import Kind
from barbu.rules import CLASSIC, Family, LibraryContract, Ruleset, Suit, Terms
from barbu.rules.contracts import variants
from training import gradient, selfplay

CORES = 2
KINDS = [Kind(family, bonus) for family in Family for bonus in (False, True)]
_REVERSED_SHARE = 0.3
_SLAM_SHARE = 0.35
_CLASSIC_SHARE = 0.2

native.make_callable(gradient, apart=(gradient.push,))
native.make_callable(selfplay)
practise = native.compiled(selfplay.practise)
sample_results = native.compiled(selfplay.sample_results)


def draw_table(kind: Kind, players: int, rng: Random) -> tuple[Terms, Suit | None]:
    family, bonus = kind
    classic = [contract for contract in CLASSIC if contract.family is family]
    variant = rng.choice(classic if classic and rng.random() < _CLASSIC_SHARE else variants(family))
    contract = replace(variant, bonus=bonus, reversed=rng.random() < _REVERSED_SHARE)
    # Half the time, the card of a Barbu may not be led.
    banning = [LibraryContract(Family.SUIT, suit=suit) for suit in rng.sample(list(Suit), 2)]
    terms = Ruleset((tuple(banning),)).with_slam(rng.random() < _SLAM_SHARE).terms(contract, players)
    return terms, rng.choice(list(Suit)) if contract.has_trump else None


def buffers(rng: Random) -> tuple[NDArray[np.int64], Floats]:
    """Working space for ``selfplay``, with a fresh seed in it."""
    ints = np.zeros((4, max(STATE_SIZE, rows.STATE_SIZE)), np.int64)
    ints[3, 0] = rng.getrandbits(SEED_BITS)
    return ints, np.zeros((4 + gradient.WORK_ROWS, rows.MOVES), np.float32)
