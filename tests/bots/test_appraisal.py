from random import Random

import pytest

from barbu import CLASSIC, Game, Ruleset
from barbu.bots.appraisal import appraise
from tests.bots.positions import turns
from tests.support.deals import contracts, hands_with, one_suit_each
from tests.support.rulesets import after, dealt, random_rules

FESTA = 'players = [4]\nwinner = "highest"\nschedule = "fixed"\n[[contracts]]\nid = "f"\nkind = "auction"\ntrick = 25'


def figures(game):
    return {str(each.action): each[1:] for each in appraise(game.view(game.turn), seed=1, effort=0.1)}


@pytest.mark.parametrize("rules", ["quick", "club", "king", "family-32", *range(6)])
def test_every_legal_action_is_appraised_best_first(rules):
    rng = Random(rules)
    games = list(turns(Ruleset.preset(rules) if isinstance(rules, str) else random_rules(rng), rng, rounds=7))
    for game in [*games[::25], *{game.phase: game for game in games[::-1]}.values()]:
        appraisals = appraise(game.view(game.turn), seed=1, effort=0.02)
        assert sorted(str(each.action) for each in appraisals) == sorted(map(str, game.legal_actions))
        assert [each.cost for each in appraisals] == sorted(each.cost for each in appraisals)
        assert appraisals[0].error == 0
        assert appraisals == appraise(game.view(game.turn), seed=1, effort=0.02)


def test_certain_results_are_exact():
    game = Game.start([contracts("barbu minimum maximum")] * 4).deal(hands=hands_with("5H", "KH", "6H", "AH 2H"))
    found = figures(after(game, "choose barbu", "5H", "KH", "6H"))
    assert (found["2H"], found["AH"]) == ((0, -15, 0), (60, 45, 0))


def test_points_have_the_sheets_sign_and_include_the_doubles():
    hands, calls = (
        hands_with("5C", "KH 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD", "6C", "AC 2C"),
        (
            "pass",
            "pass",
            "double 2",
        ),
    )
    found = figures(dealt("club", hands, "choose barbu", *calls, "5C", "KH", "6C"))
    assert (found["2C"][0], found["AC"][0]) == (20, -40)


def test_a_round_that_nobody_doubles_is_worth_its_share():
    assert figures(dealt("club", hands_with("", "", "", ""), "choose minimum", "pass", "pass"))["pass"][
        0
    ] == pytest.approx(-9)


def test_points_include_a_sale_and_the_start_of_nulos():
    sold = dealt(FESTA, one_suit_each(), "bid 2 nulos", "pass", "pass", "accept")
    assert figures(sold)["2C"][0] == 325 - 13 * 75 + 150
    assert figures(after(sold, "2C"))["2D"][0] == 325 - 150
    kept = figures(dealt(FESTA, one_suit_each(), "pass", "pass", "pass"))
    assert (kept["share"][0], kept["trump C"][0]) == (100, 325)


def test_every_choice_is_appraised_with_each_trump():
    view = Game.start([CLASSIC] * 4).deal(rng=Random(1)).view(0)
    appraisals = appraise(view, seed=1, effort=0.1)
    assert {each.action for each in appraisals} == set(view.legal_actions)
    assert all((each.points <= 0) == each.action.contract.bonus for each in appraisals if each.points)
