"""Near the end of a game, the search bots play for their place."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from barbu import CLASSIC, Choice, Game, Phase, Ruleset
from barbu.bots.levels import SEARCHING, decide
from barbu.bots.search.goals import LAST_ROUNDS, Place, goal_of
from barbu.rules import PRESETS, RoundScore
from tests.bots.positions import needs_numba, turns
from tests.support.deals import hands_with
from tests.support.rulesets import after


def last_round(rules, totals, hands, *moves):
    """Of a game whose earlier rounds made these totals. Seat 0 chooses."""
    rules = Ruleset.parse(rules)
    sheet = Game.of(rules, first_chooser=(1 - rules.rounds(4)) % 4).sheet
    while len(sheet.results) < sheet.length - 1:
        scores = (0,) * 4 if sheet.results else totals
        sheet = sheet.with_round(Choice(rules.lists[0][0]), RoundScore(scores))
    return after(Game.from_sheet(sheet).deal(hands=hands), *moves)


BARBU = 'schedule = "fixed"\n[[contracts]]\nid = "barbu"\ntimes = 2\ncards = {KH = 40}\n'
# Seat 3 has no club, and may throw the barbu on seat 1's ace.
HANDS = hands_with("2C", "AC", "3C", "KH 2H 3H 4H 5H 6H 2D 3D 4D 5D 2S 3S 4S")


@pytest.mark.parametrize("level", SEARCHING)
@needs_numba
@pytest.mark.parametrize(("totals", "is_thrown"), [((90, 0, 90, 10), True), ((0, 90, 90, 10), False)])
def test_the_barbu_is_kept_for_the_leader(level, totals, is_thrown):
    view = last_round(BARBU, totals, HANDS, "2C", "AC", "3C").view(3)
    assert (str(decide(level, view, seed=1)) == "KH") == is_thrown
    assert str(decide(level, view, seed=1, for_place=False)) == "KH"


@pytest.mark.parametrize("level", SEARCHING)
@needs_numba
@pytest.mark.parametrize(
    ("hand", "totals", "for_points", "for_place"),
    [
        ("AC KC QC 9C AD KD JD 8D QH JH 9H AS TS", (0, 200, 200, 55), "pass", "double 0"),
        ("2C 4C 7C JC 3D 5D TD 3H 5H 9H 2S 6S QS", (50, 200, 200, 0), "double 0", "pass"),
    ],
)
def test_whoever_trails_doubles_and_whoever_is_safe_does_not(level, hand, totals, for_points, for_place):
    view = last_round('doubling = "chooser"\n' + BARBU, totals, hands_with("", "", "", hand), "pass", "pass").view(3)
    assert [str(decide(level, view, seed=1, for_place=each)) for each in (False, True)] == [for_points, for_place]


@pytest.mark.parametrize("level", SEARCHING)
@needs_numba
def test_a_sure_win_is_taken_over_more_points_that_may_be_tied(level):
    festa = (
        'winner = "highest"\nplayers = [4]\nschedule = "fixed"\n[[contracts]]\nid = "f"\nkind = "auction"\ntrick = 25'
    )
    hands = hands_with("2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S", "", "", "")
    view = last_round(festa, (0,) * 4, hands, "pass", "pass", "pass").view(0)
    assert [str(decide(level, view, seed=1, for_place=each)) for each in (False, True)] == ["nulos", "share"]


def test_only_the_last_rounds_of_a_whole_game_are_played_for_the_place():
    games = [game for game in turns(Ruleset.preset("quick"), Random(1)) if game.phase is Phase.CHOOSING]
    for_place = [isinstance(goal_of(game.view(game.turn), for_place=True), Place) for game in games]
    assert for_place == [False] * (len(CLASSIC) - LAST_ROUNDS) + [True] * LAST_ROUNDS
    practice = replace(games[5], sheet=replace(games[5].sheet, length=6))
    assert not isinstance(goal_of(practice.view(practice.turn), for_place=True), Place)


@pytest.mark.parametrize("lead", [0, 30, 10_000, -10_000])
def test_a_point_of_its_own_always_costs_something(lead):
    goal = Place(0, np.array([-lead, 0.0, 5, -5]), swing_now=20, swing_later=3)
    scores = np.zeros((60, 4), np.float32)
    scores[:, 0] = np.arange(60)
    assert (np.diff(goal.costs(scores)) > 0).all()


@pytest.mark.parametrize("preset", PRESETS)
def test_every_phase_of_the_last_rounds_is_played(preset):
    rng, seen = Random(preset), set()
    for game in turns(Ruleset.preset(preset, rng=rng), rng):
        moment = len(game.results), game.phase
        if game.sheet.length - len(game.results) <= LAST_ROUNDS and len(game.legal_actions) > 1 and moment not in seen:
            seen.add(moment)
            with np.errstate(over="raise", invalid="raise", divide="raise"):
                assert decide("strong", game.view(game.turn), seed=1) in game.legal_actions
    assert seen
