from importlib import import_module
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from barbu.bots import weights
from barbu.bots.domino import encoding as domino_encoding
from barbu.bots.domino import net as domino_net
from barbu.bots.kernel import policy, tricks
from barbu.bots.kernel.domino import features as domino_features
from barbu.bots.kernel.domino import policy as domino_policy
from barbu.bots.kernel.domino import rows
from barbu.bots.kernel.features import LAYOUT
from barbu.bots.kernel.layers import WIDTH
from barbu.bots.playouts import numbers_in
from barbu.bots.tricks import net
from barbu.bots.tricks.encoding import bits_of, encoded, number_of
from barbu.rules import Contract, Family
from tests.bots.positions import needs_numba, random_opening, random_play
from tests.support.deals import hands_with
from tests.support.rulesets import dealt
from training import domino_selfplay, gradient, tricks_gradient


def test_the_weights_are_small_plain_arrays():
    shipped = [file for file in files("barbu.bots.weights").iterdir() if file.name.endswith(".npz")]
    assert 0 < sum(len(file.read_bytes()) for file in shipped) < 5_000_000
    for file in shipped:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(array).all() for array in arrays.values())


def test_weights_that_were_trained_on_other_inputs_are_refused():
    assert weights.shipped("policy", LAYOUT.signature)
    with pytest.raises(RuntimeError, match="trained on other inputs"):
        weights.shipped("policy", LAYOUT.signature[::-1])


def test_each_kind_of_contract_finds_its_weights_by_name():
    names = weights.shipped("policy", LAYOUT.signature).keys()
    assert {str(net.kind_of(contract)) for contract in Contract.all()} <= names


def pushed(push, terms, exact, public, hand, moves, forces):
    """The sum of the forces times the logits, in floating point, and its gradient."""
    slope = np.zeros_like(exact)
    return push(terms, exact, public, hand, moves, forces, slope, np.zeros((gradient.WORK_ROWS, WIDTH))), slope


def assert_is_the_slope(push, terms, banks, *position):
    rng, exact = np.random.default_rng(1), banks.reshape(-1, WIDTH).astype(float)
    forces, nudge = rng.normal(size=rows.MOVES), rng.normal(size=exact.shape)
    (before, slope), (after, _) = (pushed(push, terms, exact + step * nudge, *position, forces) for step in (0, 1e-8))
    assert slope.any()
    assert (after - before) / 1e-8 == pytest.approx((slope * nudge).sum(), rel=1e-3)


def assert_rounding_is_harmless(push, score, terms, layout, banks, public, hand, moves):
    """An overflow would be out by a hundred."""
    logits = np.zeros(rows.MOVES)
    score(terms, layout.quantised(banks), public, hand, moves, logits)
    for move in numbers_in(moves):
        exact, _ = pushed(push, terms, banks.reshape(-1, WIDTH), public, hand, 1 << move, np.ones(rows.MOVES))
        assert logits[move] == pytest.approx(exact, abs=2)


def test_the_domino_net_is_trained_as_it_plays():
    view = dealt("family", hands_with("8C 2C 3C AC 8D", "", "", ""), "choose domino 8").view(0).domino
    terms, public = domino_encoding.encoded(view.terms, view.start).tolist(), [0] * rows.STATE_SIZE
    rows.start(terms, public, 0)
    position = public, bits_of(view.terms, view.hand), bits_of(view.terms, view.legal_actions)
    layout = domino_features.LAYOUT
    banks = weights.shipped("domino", layout.signature)[domino_net.NAME]
    assert_is_the_slope(domino_selfplay.push, terms, banks, *position)
    assert_rounding_is_harmless(domino_selfplay.push, domino_policy.score, terms, layout, banks, *position)


@pytest.mark.parametrize("family", Family)
def test_the_net_for_tricks_is_trained_as_it_plays(family):
    rng = Random(family)
    for players in range(3, 8):
        states = random_play(random_opening(family, players, rng), rng)
        state = rng.choice([state for state in states if len(state.legal_cards) > 2])
        terms, public = encoded(state.terms, state.trump).tolist(), [0] * tricks.STATE_SIZE
        tricks.start(terms, public, state.leader)
        for play in state.plays:
            tricks.play(terms, public, number_of(state.terms, play.card))
        position = public, bits_of(state.terms, state.hands[state.turn]), bits_of(state.terms, state.legal_cards)
        banks = net.assemble(net._parts("policy"), net.kind_of(state.contract), players)
        assert_is_the_slope(tricks_gradient.push, terms, banks, *position)
        assert_rounding_is_harmless(tricks_gradient.push, policy.score, terms, LAYOUT, banks, *position)


@needs_numba
@pytest.mark.parametrize("name", ["policy", "habits"])
def test_training_repeats_by_its_seed(monkeypatch, name):
    from training import parts

    def trained(seed):
        *_, last = parts.train(learner.practice, steps=2, seed=seed)
        return net.assemble(last, net.Kind(Family.TRICKS, bonus=False), 4)

    learner = import_module(f"training.{name}")
    monkeypatch.setattr(learner, "_ROUNDS", 2)
    first = trained(1)
    assert np.array_equal(first, trained(1))
    assert not np.array_equal(first, trained(2))
