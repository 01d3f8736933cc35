from importlib.resources import files
from random import Random

import numpy as np
import pytest

from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, encoded, number_of
from barbu.bots.tricks.kernel import policy, tricks
from barbu.rules import Family
from tests.bots.positions import random_opening, random_play
from training import gradient


def test_the_weights_are_small_plain_arrays():
    shipped = [file for file in files("barbu.bots.tricks.weights").iterdir() if file.name.endswith(".npz")]
    assert 0 < sum(len(file.read_bytes()) for file in shipped) < 1_000_000
    for file in shipped:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())


@pytest.mark.parametrize("family", Family)
def test_the_gradient_is_the_nets_slope(family):
    rng = Random(family)
    state = rng.choice(list(random_play(random_opening(family, 4, rng), rng)))
    terms, public = encoded(state.terms, state.trump).tolist(), [0] * tricks.STATE_SIZE
    tricks.start(terms, public, state.leader)
    for play in state.plays:
        tricks.play(terms, public, number_of(state.terms, play.card))
    hand, card = bits_of(state.terms, state.hands[state.turn]), number_of(state.terms, state.legal_cards[0])
    weights, nudge = np.random.default_rng(1).normal(size=(2, *net.trained(net.kind_of(state.terms.contract), 4).shape))

    def logit(shifted):
        scores = np.zeros(52)
        policy.score(terms, shifted, public, hand, 1 << card, scores)
        return scores[card]

    slope = np.zeros_like(weights)
    gradient.push(terms, weights, public, hand, card, 1.0, slope, np.zeros((gradient.WORK_ROWS, 52)))
    assert (logit(weights + 1e-7 * nudge) - logit(weights)) / 1e-7 == pytest.approx((slope * nudge).sum(), rel=1e-3)
