"""Trained weights on disk. Each array has a name, and each file a hash of the inputs that it was trained on."""

import hashlib
from collections.abc import Hashable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent
_LAYOUT = "layout"


def save(path: Path, arrays: Mapping[str, NDArray[Any]], layout: Hashable) -> None:
    named: dict[str, Any] = {**arrays, _LAYOUT: _digest(layout)}
    np.savez_compressed(path, **named)


@cache
def shipped(name: str, layout: Hashable) -> dict[str, NDArray[np.float32]]:
    with np.load(FOLDER / f"{name}.npz", allow_pickle=False) as arrays:
        if not np.array_equal(arrays[_LAYOUT], _digest(layout)):
            raise RuntimeError(f"{name}.npz was trained on other inputs; run python -m training")
        return {key: arrays[key].astype(np.float32) for key in arrays.files if key != _LAYOUT}


def _digest(layout: Hashable) -> NDArray[np.uint8]:
    return np.frombuffer(hashlib.sha256(repr(layout).encode()).digest(), np.uint8)
