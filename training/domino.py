"""Trains the Domino net from nothing, by self-play at tables of every kind."""

from collections.abc import Iterator
from itertools import accumulate
from math import sqrt
from pathlib import Path
from random import Random

import numpy as np

from barbu.bots import weights as stored
from barbu.bots.domino import net
from barbu.bots.domino.encoding import encoded
from barbu.bots.kernel import native
from barbu.bots.kernel.domino.features import BANK_ROWS, BANKS, HEAD_ROW
from barbu.bots.kernel.primitives import WIDTH, Floats
from barbu.bots.tricks.net import stake
from barbu.rules import ContractKind, HouseContract, Terms
from barbu.rules.cards import opening_ranks
from barbu.rules.terms import terms_of
from training import domino_selfplay
from training.policy import adam, schedule
from training.tables import buffers

_TABLE_SIZES = (3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7)
_TABLES_A_STEP = 8
_ROUNDS_A_TABLE = 12
_SHORT_DECK_SHARE = 0.3
_ODD_PLACES_SHARE = 0.08

native.make_callable(domino_selfplay, apart=(domino_selfplay.push,))
_practise = native.compiled(domino_selfplay.practise)


def _draw_terms(rng: Random) -> Terms:
    """Mostly each place is worse than the one before, and the first gaps are the widest."""
    players = rng.choice(_TABLE_SIZES)
    gaps = [rng.randint(0 if place else 20, 100 - 10 * place) for place in range(players - 1)]
    places = [0, *accumulate(gaps)]
    if rng.random() < _ODD_PLACES_SHARE:
        rng.shuffle(places)
    contract = HouseContract("domino", kind=ContractKind.DOMINO, places=tuple(places), ace_again=rng.random() < 0.5)
    return terms_of(contract, 32 if rng.random() < _SHORT_DECK_SHARE else 52, players, 1, False)


def train(*, steps: int, seed: int) -> Iterator[Floats]:
    """Yields the net after each step."""
    banks = np.random.default_rng(seed).normal(size=(BANKS, BANK_ROWS, WIDTH))
    banks[:, :HEAD_ROW] *= 0.1
    banks[:, HEAD_ROW:] *= sqrt(1 / WIDTH)
    weights, rng = banks.reshape(net.SHAPE).astype(np.float32), Random(seed)
    gradient, mean, square = np.zeros((3, *net.SHAPE), np.float32)
    for step in range(steps):
        rate, temperature = schedule(step, steps)
        for _ in range(_TABLES_A_STEP):
            terms = _draw_terms(rng)
            ranks = opening_ranks(terms.deck)
            table = encoded(terms, rng.choice([*ranks, *ranks[len(ranks) // 4 : -(len(ranks) // 4)]]))
            _practise(table, weights, *buffers(rng), _ROUNDS_A_TABLE, stake(terms), temperature, gradient)
        adam(weights.ravel(), gradient.ravel(), mean.ravel(), square.ravel(), rate, 0.0)
        yield weights


def save(weights: Floats, path: Path) -> None:
    stored.save(path, {net.NAME: weights.astype(np.float16)}, net.LAYOUT)
