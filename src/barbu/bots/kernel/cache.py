"""The compiled kernel's cache on disk. Run as a program, this module fills the folder that it is given."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import llvmlite.binding  # type: ignore[import-untyped]
import numba
from filelock import FileLock
from platformdirs import user_cache_path

from barbu.bots.kernel import entries, native
from barbu.bots.kernel.domino import entries as domino

_SOURCES = Path(__file__).parent
_READY = "ready"

_INT, _INTS, _TABLE = numba.int64, numba.int64[::1], numba.int64[:, ::1]
_VECTOR, _MATRIX, _CUBE = numba.float32[::1], numba.float32[:, ::1], numba.float32[:, :, ::1]
_WEIGHTS = numba.int16[:, ::1]
_SIGNATURES = {
    "survey": (_INTS, _WEIGHTS, _INT, _INTS, _INT, _TABLE, _VECTOR),
    "guess": (_INTS, _WEIGHTS, _INTS, _INT, _TABLE, _MATRIX, _TABLE, _MATRIX, _TABLE),
    "try_moves": (_INTS, _WEIGHTS, _INTS, _INTS, _TABLE, _TABLE, _CUBE),
    "play_deals": (_INTS, _WEIGHTS, _INT, _TABLE, _TABLE, _MATRIX),
}


def _fingerprint() -> str:
    """All that the machine code depends on. Numba itself would miss a change to any file but the entry's."""
    processor = llvmlite.binding.get_host_cpu_name(), numba.core.codegen.get_host_cpu_features()  # type: ignore[no-untyped-call]
    stamp = _SOURCES, Path(entries.__file__).stat().st_mtime
    digest = hashlib.sha256(repr((sys.version, numba.__version__, processor, stamp)).encode())
    for source in sorted(_SOURCES.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def folder() -> Path:
    """The first that can be written to: Numba's chosen folder, the package's, the user's, a temporary one."""
    chosen, name = os.environ.get("NUMBA_CACHE_DIR"), f"kernel-{_fingerprint()}"
    for parent in (Path(chosen) if chosen else _SOURCES / "__pycache__", user_cache_path("barbu", appauthor=False)):
        try:
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
        except OSError:
            continue
        return parent / name
    temporary = tempfile.mkdtemp(prefix="barbu-kernel-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    return Path(temporary)


def is_filled(path: Path) -> bool:
    return (path / _READY).exists()


def discard(path: Path) -> None:
    with FileLock(path / "lock"):
        (path / _READY).unlink(missing_ok=True)
        for file in path.rglob("*.nb?"):
            file.unlink(missing_ok=True)


def _entry(module: ModuleType, name: str) -> Any:
    function: Any = native.compiled(getattr(module, name), cache=True)
    function.compile(_SIGNATURES[name])
    function.disable_compile()
    return function


def load(path: Path) -> list[SimpleNamespace]:
    """The entries for tricks and for Domino as machine code, compiled here if the folder lacks them."""
    config: Any = numba.config
    before, config.CACHE_DIR = config.CACHE_DIR, str(path)
    try:
        return [SimpleNamespace(**{name: _entry(module, name) for name in _SIGNATURES}) for module in (entries, domino)]
    finally:
        config.CACHE_DIR = before


def _fill(path: Path) -> None:
    with FileLock(path / "lock"):
        if not is_filled(path):
            load(path)
            (path / _READY).touch()


if __name__ == "__main__":
    _fill(Path(sys.argv[1]))
    # Tearing down the compiler takes a while, and someone may be waiting.
    os._exit(0)
