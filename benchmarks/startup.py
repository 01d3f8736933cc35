"""How long ``barbu play`` takes to its first prompt, in a pseudo-terminal, beside an empty Python in the same run.

    python benchmarks/startup.py

Bytecode is compiled beforehand, as an installer does. Exits 1 if the first question takes over half a second.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
import psutil

RUNS = 15
TARGET_SECONDS = 0.5


def seconds_until(arguments: list[str], text: str, environment: dict[str, str]) -> tuple[float, float]:
    """On the clock, and of processor time, which a busy machine disturbs less."""
    started = time.perf_counter()
    child = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8", timeout=120)
    child.expect_exact(text)
    elapsed = time.perf_counter() - started
    used = psutil.Process(child.pid).cpu_times()
    child.close(force=True)
    return elapsed, used.user + used.system


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(Path(scratch, "bytecode"))}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        play = ["-m", "barbu", "play", "--lang", "en", "--data", str(Path(scratch, "data"))]
        cases = {
            "empty Python": (["-c", "input('ready')"], "ready"),
            "first question": (play, "> 4 players"),
            "first hand, questions skipped": ([*play, "--players", "4", "--bots", "casual"], "Your hand"),
        }
        # In turn, so that a busy moment falls on all alike. The first pass only warms the caches.
        passes = [[seconds_until(*case, environment) for case in cases.values()] for _ in range(RUNS + 1)][1:]
    medians = {}
    for name, runs in zip(cases, zip(*passes, strict=True), strict=True):
        clock, processor = zip(*runs, strict=True)
        medians[name] = statistics.median(clock)
        print(
            f"{name:30} median {medians[name]:.3f} s, best {min(clock):.3f} s, "
            f"processor {statistics.median(processor):.2f} s, "
            f"{medians[name] / medians['empty Python']:.1f} times an empty Python"
        )
    return int(medians["first question"] > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
