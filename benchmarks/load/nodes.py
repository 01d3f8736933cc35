"""The server under load, in a process of its own, and what it uses."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from signal import Signals
from typing import NamedTuple

import psutil

from benchmarks.load.crowd import Crowd


class Reading(NamedTuple):
    latencies: list[float]
    cpu_seconds: float
    seconds: float
    megabytes: float

    @classmethod
    def over(cls, readings: Sequence["Reading"]) -> "Reading":
        latencies = sorted(latency for reading in readings for latency in reading.latencies)
        cpu, seconds = sum(each.cpu_seconds for each in readings), sum(each.seconds for each in readings)
        return cls(latencies, cpu, seconds, readings[-1].megabytes)

    @property
    def microseconds_a_move(self) -> float:
        return 1e6 * self.cpu_seconds / len(self.latencies)

    def milliseconds(self, share: float) -> float:
        return 1000 * self.latencies[int(share * (len(self.latencies) - 1))]

    def __str__(self) -> str:
        return (
            f"{len(self.latencies) / self.seconds:.0f} moves a second; at every seat in {self.milliseconds(0.5):.1f} ms"
            f" (median), {self.milliseconds(0.99):.1f} ms (99%), {self.milliseconds(1):.0f} ms (worst);"
            f" {self.microseconds_a_move:.0f} µs of CPU a move; {self.megabytes:.0f} MB"
        )


class Node:
    def __init__(self, url: str, pid: int, startup_seconds: float) -> None:
        self.url, self.startup_seconds, self._process = url, startup_seconds, psutil.Process(pid)

    @property
    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, user and system."""
        return sum(self._process.cpu_times()[:2])

    def stop(self, signal: Signals) -> None:
        """Returns once it has ended."""
        self._process.send_signal(signal)
        self._process.wait()

    async def measure(self, crowd: Crowd, seconds: float, *, every: float = 2) -> Reading:
        return await measure([self], crowd, seconds, every=every)


async def measure(group: Sequence[Node], crowd: Crowd, seconds: float, *, every: float = 2) -> Reading:
    """The processor time and the memory are those of all the nodes together."""
    before, start = sum(node.cpu_seconds for node in group), time.perf_counter()
    latencies = await crowd.play(seconds, every=every)
    cpu = sum(node.cpu_seconds for node in group) - before
    return Reading(latencies, cpu, time.perf_counter() - start, sum(node.megabytes for node in group))


@contextmanager
def barbu(*flags: str, data: Path | None = None, checkout: Path | None = None) -> Iterator[Node]:
    with tempfile.TemporaryDirectory() as folder:
        place = ["--port", "0", "--data", str(data or folder), "--trusted-proxies", "127.0.0.1"]
        yield from _running("barbu", "serve", *place, *flags, environment=checkout and running_from(checkout))


@contextmanager
def bare_relay() -> Iterator[Node]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _running("benchmarks.load.relay", folder)


def running_from(checkout: Path) -> dict[str, str]:
    """The environment in which ``barbu`` is that of another checkout."""
    return os.environ | {"PYTHONPATH": str(checkout / "src")}


def _running(*arguments: str, environment: dict[str, str] | None = None) -> Iterator[Node]:
    start, command = time.perf_counter(), [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout
            url = re.search(r"http://[\d.:]+", process.stdout.readline())
            assert url, "the server did not start"
            yield Node(url[0], process.pid, time.perf_counter() - start)
        finally:
            process.kill()
