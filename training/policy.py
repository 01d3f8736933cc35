"""Trains the policy net from nothing, by self-play."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from barbu.bots import weights as stored
from barbu.bots.kernel import native
from barbu.bots.kernel.features import BANK_ROWS, HEAD_ROW, SITUATIONS
from barbu.bots.kernel.primitives import WIDTH, Floats
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import encoded
from barbu.rules import PLAYER_COUNTS
from training.tables import CORES, KINDS, buffers, draw_table, practise

_TABLE_SIZES = (3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 7)
_ROUNDS_A_KIND = 12
_LEARNING_RATE = 0.003
_TRAIT_RATE = 0.3
_TRAIT_DECAY = 0.02
_FIRST_TEMPERATURE = 0.15
_WARM_UP_STEPS = 50
_MOMENTUM, _MEMORY = 0.9, 0.995
_STORED_STEP = 1 / 96

Parts = dict[str, Floats]


@native.compiled
def adam(weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float, decay: float) -> None:
    for index in range(len(weights)):
        # The floors keep the averages of unused weights away from denormal numbers, which are slow.
        mean[index] = _MOMENTUM * mean[index] + (1 - _MOMENTUM) * gradient[index] + 1e-20
        square[index] = _MEMORY * square[index] + (1 - _MEMORY) * gradient[index] ** 2 + 1e-20
        weights[index] += rate * (mean[index] / (sqrt(square[index]) + 0.01) - decay * weights[index])
        gradient[index] = 0


def schedule(step: int, steps: int) -> tuple[float, float]:
    """The learning rate and the temperature, which both fall as training goes on."""
    left = 1 - step / steps
    temperature = net.TEMPERATURE + (_FIRST_TEMPERATURE - net.TEMPERATURE) * left**3
    return _LEARNING_RATE * min(left, (step + 1) / _WARM_UP_STEPS), temperature


def _zeros() -> Parts:
    traits = (net.traits(kind, players) for kind in KINDS for players in PLAYER_COUNTS)
    return {name: np.zeros(net.PART_SHAPE, np.float32) for always, slam in traits for name in (*always, slam)}


def _untrained(seed: int) -> Parts:
    parts = _zeros()
    shared = np.random.default_rng(seed).normal(size=(SITUATIONS, BANK_ROWS, WIDTH))
    shared[:, :HEAD_ROW] *= 0.1
    shared[:, HEAD_ROW:] *= sqrt(1 / WIDTH)
    parts[net.SHARED][:] = shared.reshape(net.PART_SHAPE)
    return parts


def _lesson(parts: Parts, temperature: float, seed: str, kind: net.Kind) -> tuple[int, Floats]:
    rng = Random(f"{seed}/{KINDS.index(kind)}")
    terms, trump = draw_table(kind, rng.choice(_TABLE_SIZES), rng)
    weights = net.assemble(parts, kind, terms.players)
    gradient = np.zeros_like(weights)
    table = encoded(terms, trump).copy()
    practise(table, weights, *buffers(rng), _ROUNDS_A_KIND, net.stake(terms), temperature, gradient)
    return terms.players, gradient.reshape(2, *net.PART_SHAPE)


def train(*, steps: int, seed: int) -> Iterator[Parts]:
    """Yields the net's parts after each step. The result does not depend on how the threads interleave."""
    parts = _untrained(seed)
    gradient, mean, square = _zeros(), _zeros(), _zeros()
    with ThreadPoolExecutor(CORES) as pool:
        for step in range(steps):
            rate, temperature = schedule(step, steps)
            lessons = list(pool.map(partial(_lesson, parts, temperature, f"{seed}/{step}"), KINDS))
            for kind, (players, (ordinary, slam_open)) in zip(KINDS, lessons, strict=True):
                always, slam = net.traits(kind, players)
                ordinary += slam_open
                for part in always:
                    gradient[part] += ordinary
                gradient[slam] += slam_open
            for part in parts:
                its_rate, decay = (rate, 0.0) if part == net.SHARED else (rate * _TRAIT_RATE, _TRAIT_DECAY)
                adam(
                    parts[part].ravel(),
                    gradient[part].ravel(),
                    mean[part].ravel(),
                    square[part].ravel(),
                    its_rate,
                    decay,
                )
            yield parts


def save(parts: Parts, path: Path) -> None:
    """Stores whole multiples of a step: most are small, so they compress well."""
    arrays: dict[str, NDArray[Any]] = {}
    for name, part in parts.items():
        largest = np.abs(part).max(axis=1, keepdims=True)
        step = np.maximum(largest / np.iinfo(np.int8).max, _STORED_STEP).astype(np.float16)
        arrays |= {name: np.rint(part / step).astype(np.int8), f"{name}.step": step}
    stored.save(path, arrays, net.LAYOUT)
