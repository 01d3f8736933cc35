"""Gets the compiled kernel ready without holding anything up: a child process compiles it, and a thread loads it."""

import atexit
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

_log = logging.getLogger(__name__)
_LONGEST_EXIT_WAIT = 3.0


class Entries(NamedTuple):
    """The ways into the kernel, which are alike for tricks and for Domino."""

    survey: Callable[..., int]
    guess: Callable[..., None]
    try_moves: Callable[..., None]
    play_deals: Callable[..., None]

    @classmethod
    def of(cls, namespace: object) -> "Entries":
        return cls(*(getattr(namespace, name) for name in cls._fields))


class Kernel(NamedTuple):
    tricks: Entries
    domino: Entries
    is_compiled: bool

    def ints(self, numbers: Any) -> Any:
        """As this kernel takes whole numbers: plain Python is faster with lists."""
        import numpy as np

        array = np.ascontiguousarray(numbers, np.int64)
        return array if self.is_compiled else array.tolist()


@cache
def is_accelerated() -> bool:
    """Whether Numba is installed. Without it the search bots think less."""
    return find_spec("numba") is not None


def _compile_in_child(folder: Path) -> None:
    """The child outlives a short run and a Ctrl+C, so that the next run finds the cache full."""
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-P", "-m", "barbu.bots.kernel.cache", folder],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(path for path in sys.path if path)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=False,
        )


class _Loader:
    def __init__(self) -> None:
        self.kernel: Kernel | None = None
        self.reset()

    def reset(self) -> None:
        self.finished: Future[None] = Future()
        # So that no waiter can cancel it for the others.
        self.finished.set_running_or_notify_cancel()
        self._started = threading.Lock()
        self._in_native_code = threading.Lock()

    def start(self) -> None:
        if not self._started.acquire(blocking=False):
            return
        if self.kernel is None and is_accelerated():
            threading.Thread(target=self._run, name="barbu-kernel", daemon=True).start()
        else:
            self.finished.set_result(None)

    def stop(self) -> None:
        """Exiting while the thread is inside LLVM could crash. This keeps it out, and never waits for the child."""
        self._in_native_code.acquire(timeout=_LONGEST_EXIT_WAIT)

    def _run(self) -> None:
        try:
            self.kernel = self._load()
        except Exception as error:
            _log.warning("The bots' fast kernel could not be loaded, so they will think less: %r", error)
        finally:
            self.finished.set_result(None)

    def _load(self, *, retry: bool = True) -> Kernel:
        with self._in_native_code:
            from barbu.bots.kernel import cache as disk
        folder = disk.folder()
        if not disk.is_filled(folder):
            _compile_in_child(folder)
        try:
            with self._in_native_code:
                tricks, domino = disk.load(folder)
        except Exception:
            if not retry:
                raise
            # A crash or a full disk may have truncated a cached file.
            disk.discard(folder)
            return self._load(retry=False)
        return Kernel(Entries.of(tricks), Entries.of(domino), is_compiled=True)


_loader = _Loader()
atexit.register(_loader.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_loader.reset)


def prepare() -> Future[None]:
    """Starts getting the fast kernel ready in the background. The future is done once there is no more to wait for."""
    _loader.start()
    return _loader.finished


def plain_kernel() -> Kernel:
    from barbu.bots.kernel import entries
    from barbu.bots.kernel.domino import entries as domino

    return Kernel(Entries.of(entries), Entries.of(domino), is_compiled=False)


def best_kernel(*, wait: bool) -> Kernel:
    """The compiled kernel if it is ready, or will be and ``wait`` allows; otherwise the plain one."""
    if _loader.kernel is None and is_accelerated():
        _loader.start()
        if wait:
            _loader.finished.result()
    return _loader.kernel or plain_kernel()
