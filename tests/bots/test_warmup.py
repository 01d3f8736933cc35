"""Getting the kernel ready, or doing without it, in fresh processes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import barbu

_PRELUDE = """
import json, sys
from random import Random
from barbu import CLASSIC, Game, bots
from barbu.bots import warmup

game = Game.start([CLASSIC] * 7).deal(rng=Random(1))

def moves(bot, count):
    state, made = game, []
    for _ in range(count):
        made.append(bot.act(state.view(state.turn)))
        state = state.apply(made[-1])
    return str(made)
"""
_NO_NUMBA = "import sys; sys.modules['numba'] = None\n"


def python(script, **options):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the user's cache folder is set by XDG_CACHE_HOME")
def test_a_read_only_install_plays_at_once_and_compiles_once(tmp_path):
    pytest.importorskip("numba")
    package = tmp_path / "site" / "barbu"
    shutil.copytree(Path(barbu.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__"))
    # Permissions would not stop root, but nobody can make a folder where a file is.
    (package / "bots" / "kernel" / "__pycache__").touch()
    env = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    env |= {"PYTHONPATH": str(package.parent), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    first_run = """
from barbu.bots.kernel import cache
from filelock import FileLock
with FileLock(cache.folder() / "lock"):  # Holds the compiler up.
    moves(bots.create("strong"), 3)
    compiled_before = warmup.best_kernel(wait=False).is_compiled
print(json.dumps([compiled_before, moves(bots.create("strong", seed=1), 20), bots.__file__]))
"""
    (compiled_before, seeded_moves, source), errors = python(_PRELUDE + first_run, env=env)
    assert (compiled_before, errors) == (False, "")
    assert Path(source).is_relative_to(package)
    assert list((tmp_path / "cache" / "barbu").glob("kernel-*/ready"))

    second_run = """
made, stats = moves(bots.create("strong", seed=1), 20), warmup.best_kernel(wait=False).tricks.try_moves.stats
print(json.dumps([made, len(stats.cache_hits), len(stats.cache_misses)]))
"""
    assert python(_PRELUDE + second_run, env=env) == ([seeded_moves, 1, 0], "")


def test_without_numba_the_same_bots_play_and_say_so_once():
    script = "print(json.dumps([moves(bots.create(level, seed=1), 5) for level in ('strong', 'expert', 'expert')]))"
    (_, expert, again), errors = python(_NO_NUMBA + _PRELUDE + script)
    assert expert == again
    assert errors.count("Numba is not installed") == 1


def test_the_bots_play_on_when_numba_is_broken(tmp_path):
    pytest.importorskip("llvmlite")
    (tmp_path / "numba.py").write_text("raise ImportError('built for another NumPy')")
    script = "print(json.dumps(moves(bots.create('strong', seed=1), 5)))"
    _, errors = python(_PRELUDE + script, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert errors.count("built for another NumPy") == 1
