"""Fits the linear model of what a hand is worth to the chooser, on rounds that the policy plays."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from random import Random

import numpy as np

from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import encoded
from barbu.bots.tricks.hands import describe
from barbu.bots.tricks.kernel.primitives import Floats
from barbu.rules import CARDS, PLAYER_COUNTS
from training.tables import CORES, buffers, draw_table, sample_results

_ROUNDS_A_TABLE = 500
_RIDGE = 3.0


def _fit_one(parts: Floats, tables: int, seed: int, case: tuple[int, int]) -> Floats:
    kind, players = case
    rng, weights = Random(f"{seed}/hands/{kind}/{players}"), net.assemble(parts, kind, players)
    inputs, targets = [], []
    for _ in range(tables):
        terms, trump = draw_table(kind, players, rng)
        dealt, results = np.zeros(_ROUNDS_A_TABLE, np.int64), np.zeros(_ROUNDS_A_TABLE, np.float32)
        sample_results(encoded(terms, trump), weights, *buffers(rng), dealt, results)
        inputs.append(describe(terms, trump, dealt[:, None] >> np.arange(len(CARDS)) & 1 > 0))
        targets.append(results / net.stake(terms))
    matrix = np.vstack(inputs, dtype=np.float64)
    normal = matrix.T @ matrix + _RIDGE * np.eye(matrix.shape[1])
    return np.linalg.solve(normal, matrix.T @ np.concatenate(targets))


def fit(parts: Floats, *, tables: int, seed: int) -> Floats:
    """One model for each kind of contract and table size."""
    with ThreadPoolExecutor(CORES) as pool:
        models = list(pool.map(partial(_fit_one, parts, tables, seed), product(range(net.KINDS), PLAYER_COUNTS)))
    return np.array(models, np.float16).reshape(net.KINDS, len(PLAYER_COUNTS), -1)
