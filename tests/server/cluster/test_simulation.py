import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.simulation.planted import BUGS
from benchmarks.simulation.run import simulate


@pytest.mark.parametrize("seed", range(3))
def test_nothing_acknowledged_is_lost_or_doubled(seed):
    outcome = simulate(seed, faults=25)
    assert outcome.problems == []
    assert min(outcome.acknowledged[kind] for kind in ("moves", "games", "messages", "sheets")) > 0


@pytest.mark.parametrize(("bug", "problem"), [("telling-first", "never happened"), ("no-epoch", "had been taken over")])
def test_a_planted_bug_is_caught(bug, problem):
    with BUGS[bug]():
        assert any(problem in found for seed in range(10) for found in simulate(seed, faults=25).problems)


def test_a_seed_repeats_every_frame_at_the_same_moment_in_another_process():
    script = "from benchmarks.simulation.run import simulate; print(simulate(1, faults=12).digest)"
    root, variables = Path(__file__).parents[3], os.environ | {"PYTHONHASHSEED": "7"}
    elsewhere = subprocess.check_output([sys.executable, "-c", script], cwd=root, env=variables, text=True).strip()
    assert simulate(1, faults=12).digest == elsewhere != simulate(2, faults=12).digest
