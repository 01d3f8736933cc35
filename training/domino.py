"""Trains the Domino net from nothing, by self-play at tables of every kind."""

from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np

from barbu.bots import weights as stored
from barbu.bots.domino import net
from barbu.bots.domino.encoding import encoded
from barbu.bots.kernel.domino.features import BANKS, LAYOUT
from barbu.bots.kernel.primitives import Floats
from barbu.rules import ContractKind, HouseContract, Terms
from barbu.rules.cards import opening_ranks
from barbu.rules.terms import terms_of
from training.native import practise_domino
from training.optimiser import Optimiser, schedule, untrained
from training.tables import lesson_for

_TABLE_SIZES = (3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7)
_TABLES_A_STEP = 8
_ROUNDS_A_TABLE = 40
_SHORT_DECK_SHARE = 0.3
_ODD_PLACES_SHARE = 0.08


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
    weights, rng = untrained(LAYOUT, BANKS, seed), Random(seed)
    optimisers = [Optimiser(LAYOUT, 1) for _ in range(BANKS)]
    for step in range(steps):
        (rate, temperature), gradient = schedule(step, steps), np.zeros_like(weights)
        for _ in range(_TABLES_A_STEP):
            terms = _draw_terms(rng)
            ranks = opening_ranks(terms.deck)
            table = encoded(terms, rng.choice([*ranks, *ranks[len(ranks) // 4 : -(len(ranks) // 4)]]))
            lesson = lesson_for(LAYOUT, weights, terms, temperature, rng)
            practise_domino(table, lesson, _ROUNDS_A_TABLE)
            gradient += lesson.gradient.reshape(weights.shape)
        for bank, optimiser in enumerate(optimisers):
            optimiser.step(weights[None, bank], gradient[None, bank], np.array([rate], np.float32))
        yield weights


def save(weights: Floats, path: Path) -> None:
    stored.save(path, {net.NAME: weights.astype(np.float16)}, LAYOUT.signature)
