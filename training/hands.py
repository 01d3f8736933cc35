"""Fits the linear model of what a hand is worth to the chooser, on rounds that the policy plays."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from random import Random

import numpy as np

from barbu.bots.kernel.features import LAYOUT
from barbu.bots.kernel.primitives import Floats
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import encoded
from barbu.bots.tricks.hands import describe, model_name
from barbu.rules import CARDS, PLAYER_COUNTS
from training.native import sample_results
from training.parts import Parts
from training.tables import CORES, KINDS, draw_from_library, seeded_ints

_ROUNDS_A_TABLE = 500
_RIDGE = 3.0


def _fit_one(parts: Parts, tables: int, seed: int, case: tuple[net.Kind, int]) -> Floats:
    kind, players = case
    rng, weights = (
        Random(f"{seed}/hands/{KINDS.index(kind)}/{players}"),
        LAYOUT.quantised(net.assemble(parts, kind, players)),
    )
    inputs, targets = [], []
    for _ in range(tables):
        _, terms, trump = draw_from_library(kind, players, rng)
        dealt, results = np.zeros(_ROUNDS_A_TABLE, np.int64), np.zeros(_ROUNDS_A_TABLE, np.float32)
        sample_results(encoded(terms, trump), weights, seeded_ints(rng), dealt, results)
        inputs.append(describe(terms, trump, ((dealt[:, None] >> np.arange(len(CARDS))) & 1) > 0))
        targets.append(results / net.stake(terms))
    matrix = np.vstack(inputs, dtype=np.float64)
    normal = matrix.T @ matrix + _RIDGE * np.eye(matrix.shape[1])
    return np.linalg.solve(normal, matrix.T @ np.concatenate(targets))


def fit(parts: Parts, *, tables: int, seed: int) -> dict[str, Floats]:
    """One model for each kind of contract and table size."""
    cases = list(product(KINDS, PLAYER_COUNTS))
    with ThreadPoolExecutor(CORES) as pool:
        models = pool.map(partial(_fit_one, parts, tables, seed), cases)
    return {model_name(*case): model.astype(np.float16) for case, model in zip(cases, models, strict=True)}
