import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from barbu import Game, IllegalMoveError, Phase, bots
from barbu.bots.levels import decide
from barbu.rules.lists import Mode, lists_for
from tests.support.deals import random_game


def play_game(players, rng):
    game = Game.start(lists_for(Mode.INDIVIDUAL, len(players), 3, rng), slam=True)
    while not game.is_over:
        game = (
            game.deal(rng=rng)
            if game.phase is Phase.DEALING
            else game.apply(players[game.turn].act(game.view(game.turn)))
        )
    return game


@pytest.mark.parametrize("size", range(3, 8))
def test_the_simple_bots_finish_a_game(size):
    players = [bots.Bot(), *(bots.create(bots.LEVELS[seat % 2], seed=seat) for seat in range(1, size))]
    assert len(play_game(players, Random(size)).results) == size * 3


@pytest.mark.parametrize("size", range(3, 8))
def test_a_seed_repeats_a_game(size):
    first, second = (
        play_game([bots.create("strong" if seat < 2 else "beginner", seed=seat) for seat in range(size)], Random(size))
        for _ in range(2)
    )
    assert first == second


@pytest.mark.parametrize("effort", [0.0001, 0.003, 0.02])
def test_threads_decide_as_one_would_at_any_effort(effort):
    rng = Random(1)
    games = random_game(lists_for(Mode.RANDOM, 4, 8, rng), rng, slam=True)
    views = [game.view(game.turn) for game in games if game.turn is not None and len(game.results) < 5]
    think = partial(decide, "expert", seed=1, effort=effort)
    with ThreadPoolExecutor(4) as pool:
        moves = list(pool.map(think, views))
    assert moves == list(map(think, views))
    assert all(move in view.legal_actions for move, view in zip(moves, views, strict=True))


def test_an_unknown_level_is_a_value_error():
    with pytest.raises(ValueError, match="unknown-level"):
        bots.create("master")


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_bot_refuses_to_move_out_of_turn(level):
    game = Game.start(lists_for(Mode.CLASSIC, 4, 3, Random(0))).deal(rng=Random(0))
    for state in (game, game.apply(game.legal_actions[0])):
        with pytest.raises(IllegalMoveError, match="not-your-turn"):
            bots.create(level).act(state.view(1))


def test_the_simple_levels_load_no_numeric_library():
    script = "import sys, barbu; barbu.bots.create('casual'); sys.exit(bool({'numpy', 'numba'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", script], check=True)
