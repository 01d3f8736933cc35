"""Trains a net for tricks from nothing, as a sum of parts, on whatever gives each kind of contract a gradient."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from barbu.bots import weights as stored
from barbu.bots.kernel.features import LAYOUT, SITUATIONS
from barbu.bots.kernel.layers import WIDTH
from barbu.bots.kernel.primitives import Floats
from barbu.bots.tricks import net
from barbu.rules import PLAYER_COUNTS
from training.optimiser import Optimiser, schedule, untrained
from training.selfplay import Lesson
from training.tables import CORES, KINDS, Setting, draw_table, lesson_for

_TABLE_SIZES = (3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 7, 7)
_TRAIT_RATE = 0.7
_DECAY = 0.02
_STORED_STEP = 1 / 256

_NAMES = sorted(
    {name for kind in KINDS for size in PLAYER_COUNTS for names in net.traits(kind, size) for name in names}
)

Parts = dict[str, Floats]
Practice = Callable[[Setting, Lesson, Random], None]
"""Adds to a lesson's gradient."""


def _practise(
    practice: Practice, parts: Parts, temperature: float, seed: str, kind: net.Kind
) -> list[tuple[str, Floats]]:
    """The gradient of each part that played."""
    rng = Random(f"{seed}/{kind}")
    setting = draw_table(kind, rng.choice(_TABLE_SIZES), rng)
    terms = setting.terms
    lesson = lesson_for(LAYOUT, net.assemble(parts, kind, terms.players), terms, temperature, rng)
    practice(setting, lesson, rng)
    ordinary, slam_open = lesson.gradient.reshape(2, SITUATIONS, -1, WIDTH)
    ordinary += slam_open
    always, slam = net.traits(kind, terms.players)
    return [(name, ordinary) for name in always] + [(name, slam_open) for name in slam if terms.slam]


def train(practice: Practice, *, steps: int, seed: int) -> Iterator[Parts]:
    """Yields the net's parts after each step. The result does not depend on how the threads interleave."""
    weights = np.zeros((SITUATIONS, len(_NAMES), LAYOUT.rows, WIDTH), np.float32)
    parts = dict(zip(_NAMES, weights.swapaxes(0, 1), strict=True))
    parts[net.SHARED][:] = untrained(LAYOUT, SITUATIONS, seed)
    optimisers = [Optimiser(LAYOUT, len(_NAMES)) for _ in range(SITUATIONS)]
    shares = np.array([1 if name == net.SHARED else _TRAIT_RATE for name in _NAMES], np.float32)

    def learn(gradients: list[tuple[str, Floats]], rates: Floats, bank: int) -> None:
        total = np.zeros_like(weights[bank])
        for name, gradient in gradients:
            total[_NAMES.index(name)] += gradient[bank]
        weights[bank] *= 1 - _DECAY * rates[:, None, None]
        optimisers[bank].step(weights[bank], total, rates)

    with ThreadPoolExecutor(CORES) as pool:
        for step in range(steps):
            rate, temperature = schedule(step, steps)
            lessons = pool.map(partial(_practise, practice, parts, temperature, f"{seed}/{step}"), KINDS)
            gradients = [gradient for lesson in lessons for gradient in lesson]
            list(pool.map(partial(learn, gradients, rate * shares), range(SITUATIONS)))
            yield parts


def save(parts: Parts, path: Path) -> None:
    """Stores whole multiples of a step: most are small, so they compress well."""
    arrays: dict[str, NDArray[Any]] = {}
    for name, part in parts.items():
        largest = np.abs(part).max(axis=-1, keepdims=True)
        step = np.maximum(largest / np.iinfo(np.int8).max, _STORED_STEP).astype(np.float16)
        arrays |= {name: np.rint(part / step).astype(np.int8), f"{name}.step": step}
    stored.save(path, arrays, LAYOUT.signature)
