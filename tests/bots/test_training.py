from importlib.resources import files
from random import Random

import numpy as np
import pytest

from barbu.bots import weights
from barbu.bots.domino import encoding as domino_encoding
from barbu.bots.domino import net as domino_net
from barbu.bots.kernel import policy, tricks
from barbu.bots.kernel.domino import policy as domino_policy
from barbu.bots.kernel.domino import rows
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, encoded, number_of
from barbu.rules import Contract, Family
from tests.bots.positions import random_opening, random_play
from tests.support.deals import hands_with
from tests.support.rulesets import dealt
from training import domino_selfplay, gradient


def test_the_weights_are_small_plain_arrays():
    shipped = [file for file in files("barbu.bots.weights").iterdir() if file.name.endswith(".npz")]
    assert 0 < sum(len(file.read_bytes()) for file in shipped) < 1_000_000
    for file in shipped:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())


def test_weights_that_were_trained_on_other_inputs_are_refused():
    assert weights.shipped("policy", net.LAYOUT)
    with pytest.raises(RuntimeError, match="trained on other inputs"):
        weights.shipped("policy", net.LAYOUT[::-1])


def test_the_domino_gradient_is_the_nets_slope():
    view = dealt("family", hands_with("8C 2C 3C AC 8D", "", "", ""), "choose domino 8").view(0).domino
    terms, public = domino_encoding.encoded(view.terms, view.start).tolist(), [0] * rows.STATE_SIZE
    rows.start(terms, public, 0)
    hand, move = bits_of(view.terms, view.hand), view.legal_actions[0].index
    trial, nudge = np.random.default_rng(1).normal(size=(2, *domino_net.SHAPE))
    before, after, slope = np.zeros(rows.MOVES), np.zeros(rows.MOVES), np.zeros_like(trial)
    domino_policy.score(terms, trial, public, hand, 1 << move, before)
    domino_policy.score(terms, trial + 1e-7 * nudge, public, hand, 1 << move, after)
    domino_selfplay.push(terms, trial, public, hand, move, 1.0, slope, np.zeros((gradient.WORK_ROWS, 52)))
    assert (after - before)[move] / 1e-7 == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_each_kind_of_contract_finds_its_weights_by_name():
    names = weights.shipped("policy", net.LAYOUT).keys()
    assert {str(net.kind_of(contract)) for contract in Contract.all()} <= names


@pytest.mark.parametrize("family", Family)
def test_the_gradient_is_the_nets_slope(family):
    rng = Random(family)
    state = rng.choice(list(random_play(random_opening(family, 4, rng), rng)))
    terms, public = encoded(state.terms, state.trump).tolist(), [0] * tricks.STATE_SIZE
    tricks.start(terms, public, state.leader)
    for play in state.plays:
        tricks.play(terms, public, number_of(state.terms, play.card))
    hand, card = bits_of(state.terms, state.hands[state.turn]), number_of(state.terms, state.legal_cards[0])
    trial, nudge = np.random.default_rng(1).normal(size=(2, *net.trained(net.Kind(family, bonus=False), 4).shape))

    def logit(shifted):
        scores = np.zeros(52)
        policy.score(terms, shifted, public, hand, 1 << card, scores)
        return scores[card]

    slope = np.zeros_like(trial)
    gradient.push(terms, trial, public, hand, card, 1.0, slope, np.zeros((gradient.WORK_ROWS, 52)))
    assert (logit(trial + 1e-7 * nudge) - logit(trial)) / 1e-7 == pytest.approx((slope * nudge).sum(), rel=1e-3)
