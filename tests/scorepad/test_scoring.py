"""Counts give the scores that play gave."""

from collections import Counter

import pytest

from barbu.protocol.sheets import CountedRound
from barbu.rules import Ruleset
from barbu.scorepad.checks import checked_sheet
from barbu.scorepad.scoring import repeats, scoresheet_of
from barbu.scorepad.units import units_of
from tests.support.sheets import TABLES, at_random, barbu_to, by_bots, sheet_of


def scores_of(sheet):
    """Doubles are compared as a set, since a sheet does not keep the order of the calls."""
    return [
        (result.chooser, entry.score._replace(doubles=set(entry.score.doubles)))
        for result, entry in zip(sheet.results, sheet.entries, strict=True)
    ]


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_a_game_of_bots_entered_as_counts_scores_the_same(preset, players):
    game, kept = by_bots(preset, players)
    sheet = scoresheet_of(checked_sheet(kept))
    assert scores_of(sheet) == scores_of(game.sheet)
    assert (sheet.is_over, sheet.ranking, repeats(sheet)) == (True, game.sheet.ranking, [])


def test_so_does_a_game_by_generated_rules():
    met = Counter()
    for seed in range(80):
        game, kept = at_random(seed)
        assert scores_of(scoresheet_of(checked_sheet(kept))) == scores_of(game.sheet), seed
        for _, score in game.sheet.entries:
            met.update(name for name, value in score._asdict().items() if value not in (None, (), False))
    assert met.keys() == {"scores", "slam", "raw", "doubles", "sale", "nulos", "shared"}


@pytest.mark.parametrize(
    ("preset", "contract", "players", "units"),
    [
        ("club", "no-hearts", 4, [("H", 13, -2), ("AH", 1, -4)]),
        ("king", "no-men", 4, [("J K", 8, -30)]),
        ("king", "no-last-two", 4, [("trick 12", 1, -90), ("trick 13", 1, -90)]),
        ("playroom", "salad", 6, [("tricks", 8, 5), ("H", 12, 5), ("Q", 4, 10), ("KH", 1, 40)]),
    ],
)
def test_the_keys_that_sheets_store_never_change(preset, contract, players, units):
    rules = Ruleset.example(preset)
    assert [unit[:3] for unit in units_of(rules, rules.contract(contract), players)] == units


def test_a_contract_that_one_player_has_twice_is_found():
    others = [CountedRound("minimum", {"tricks": (13, 0, 0, 0)})] * 3
    assert repeats(scoresheet_of(sheet_of("family", barbu_to(0), *others, barbu_to(1)))) == [(1, 5)]
    assert repeats(scoresheet_of(sheet_of("quick", barbu_to(0), barbu_to(1)))) == [(1, 2)]
