"""PettingZoo's own tests, with any warning as a failure."""

from functools import partial

import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, render_test, seed_test

from barbu.environment import env, raw_env
from tests.environment.playing import extreme_tables, generated

pytestmark = pytest.mark.filterwarnings("error")


def check(make, cycles):
    api_test(make(), num_cycles=cycles)
    seed_test(make, num_cycles=cycles)


def test_the_default_game_conforms_to_its_end():
    check(env, 1000)


@pytest.mark.parametrize(("rules", "players"), extreme_tables())
def test_every_preset_conforms(rules, players):
    check(partial(env, rules, players), 40)
    check(partial(env, rules, players, one_round=True), 40)


@pytest.mark.parametrize("seed", range(15))
def test_generated_rules_conform(seed):
    check(partial(env, *generated(seed)), 40)


def test_it_conforms_without_wrappers_through_every_auction():
    check(partial(raw_env, "king", contracts=["festa"]), 1000)


def test_rendering_conforms():
    render_test(env)
    assert (str(env()), env().metadata["render_modes"]) == ("barbu_v0", ["ansi", "human"])
