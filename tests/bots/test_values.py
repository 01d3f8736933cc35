from random import Random

import pytest

from barbu import Game, IllegalMoveError, Ruleset, bots
from tests.support.deals import one_suit_each, played, start


@pytest.mark.parametrize("preset", ["playroom", "king"])
def test_a_game_and_its_round_give_each_legal_action_a_value_with_the_sheets_sign(preset):
    game = Game.of(Ruleset.preset(preset)).deal(rng=Random(1))
    while not game.round:
        game = game.apply(game.legal_actions[0])
    view = game.view(game.turn)
    for given in (view, view.round):
        values = bots.appraise(given, seed=1, effort=0.02)
        assert sorted(each.action for each in values) == list(view.legal_actions)
        assert [each.cost for each in values] == sorted(each.cost for each in values)
        assert all(each.points * view.round.terms.sign > 0 for each in values)
        assert values == bots.appraise(given, seed=1, effort=0.02)


def test_a_certain_outcome_is_valued_exactly():
    state = played(start("minimum", one_suit_each()), "2C 2D 2H 2S")
    assert {each.points for each in bots.appraise(state.view(0), seed=1, effort=0.02)} == {65}


def test_what_cannot_be_valued_is_refused():
    state = start("minimum", one_suit_each())
    with pytest.raises(IllegalMoveError, match="not-your-turn"):
        bots.appraise(state.view(1))
    with pytest.raises(TypeError, match="not Round"):
        bots.appraise(state)
    with pytest.raises(ValueError, match="effort"):
        bots.appraise(state.view(0), effort=0)
