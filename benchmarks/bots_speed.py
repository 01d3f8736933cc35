"""The kernel's playouts against OpenSpiel's C++ Hearts rollouts, in one run. Fails under 12 times as fast.

python -m benchmarks.bots_speed
"""

import sys
from collections.abc import Callable
from random import Random
from time import process_time

import numpy as np
import pyspiel

from barbu import Contract, Round
from barbu.bots.kernel import native
from barbu.bots.kernel.primitives import Ints
from barbu.bots.kernel.tricks import STATE_SIZE, TAKEN, start
from barbu.bots.tricks.encoding import bits_of, encoded
from barbu.bots.tricks.position import Position
from barbu.bots.warmup import Kernel, best_kernel, plain_kernel
from barbu.rules import CLASSIC_RULES
from barbu.rules.cards import shuffled_hands
from benchmarks.bots_rivals import finish_at_random

_TARGET = 12
_REPEATS = 5
# A salad always runs to its 52nd card, as Hearts does.
_OPENING = Round.start(Contract.parse("salad"), shuffled_hands(CLASSIC_RULES.deck(4), 4, Random(1)))


@native.compiled
def _random_playouts(terms: Ints, state: Ints, hands: Ints, rng: Ints, playouts: int) -> int:
    points = 0
    for _ in range(playouts):
        start(terms, state, 0)
        finish_at_random(terms, state, hands, rng)
        points += state[TAKEN]
    return points


def kernel_at_random(playouts: int) -> None:
    hands = np.array([bits_of(_OPENING.terms, hand) for hand in _OPENING.hands])
    _random_playouts(
        encoded(_OPENING.terms, None), np.zeros(STATE_SIZE, np.int64), hands, np.ones(1, np.int64), playouts
    )


def hearts_at_random(rollouts: int) -> None:
    """One simulation of the C++ search, whose evaluator makes all the rollouts without leaving C++."""
    game, rng = pyspiel.load_game("hearts(pass_cards=false)"), Random(1)
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    pyspiel.MCTSBot(game, evaluator, 2.0, 1, 100, False, 1, False).mcts_search(state)


def with_policy(kernel: Kernel) -> Callable[[int], object]:
    return lambda playouts: Position(kernel, _OPENING.view(0)).try_moves([0], playouts, 1)


def rate(work: Callable[[int], object], playouts: int) -> float:
    """Playouts for each second of CPU, at the best of a few tries."""
    seconds = []
    for _ in range(_REPEATS):
        began = process_time()
        work(playouts)
        seconds.append(process_time() - began)
    return playouts / min(seconds)


def main() -> int:
    theirs, ours = rate(hearts_at_random, 20_000), rate(kernel_at_random, 400_000)
    compiled, plain = rate(with_policy(best_kernel(wait=True)), 10_000), rate(with_policy(plain_kernel()), 32)
    print(f"OpenSpiel Hearts, random: {theirs:,.0f} a second")
    print(f"Kernel, random: {ours:,.0f} a second, {ours / theirs:.1f} times as fast")
    print(
        f"Kernel, learned policy on a guessed deal: {compiled:,.0f} a second, {compiled / plain:.0f} times plain Python"
    )
    return int(ours < _TARGET * theirs)


if __name__ == "__main__":
    sys.exit(main())
