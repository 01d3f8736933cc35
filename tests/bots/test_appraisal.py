from random import Random

import pytest

from barbu import CLASSIC, Game
from barbu.bots.appraisal import appraise_cards, appraise_choices
from barbu.rules import Family
from tests.bots.positions import random_opening, random_play
from tests.support.deals import hands_with, played, start


@pytest.mark.parametrize("family", Family)
def test_every_legal_card_is_appraised_best_first(family):
    rng = Random(family)
    for state in list(random_play(random_opening(family, 5, rng), rng))[::4]:
        appraisals = appraise_cards(state.view(state.turn), seed=1, effort=0.02)
        assert sorted(each.action for each in appraisals) == sorted(state.legal_cards)
        assert [each.cost for each in appraisals] == sorted(each.cost for each in appraisals)
        assert appraisals[0].error == 0
        assert appraisals == appraise_cards(state.view(state.turn), seed=1, effort=0.02)


def test_certain_results_are_exact():
    state = played(start("barbu", hands_with("5H", "KH", "6H", "AH 2H"), chooser_list=[]), "5H KH 6H")
    found = {str(each.action): each[1:] for each in appraise_cards(state.view(3), seed=1, effort=0.1)}
    assert (found["2H"], found["AH"]) == ((0, -15, 0), (60, 45, 0))


def test_every_choice_is_appraised_with_each_trump():
    view = Game.start([CLASSIC] * 4).deal(rng=Random(1)).view(0)
    appraisals = appraise_choices(view, seed=1, effort=0.1)
    assert {each.action for each in appraisals} == set(view.legal_actions)
    assert all((each.points <= 0) == each.action.contract.bonus for each in appraisals if each.points)
