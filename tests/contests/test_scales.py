"""Matchpoints, the rating model and the calendar, with no host."""

from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbu.bots import LEVELS
from barbu.contests.days import streak
from barbu.contests.matchmaking import full_table
from barbu.contests.rating import ANCHORS_FILE, Rating, after_game, anchors
from barbu.contests.standings import ranked
from barbu.rules import PRESETS
from training.anchors import bots_version


@given(st.lists(st.lists(st.integers(-3, 3), min_size=1, max_size=3), min_size=2, max_size=9), st.sampled_from([1, -1]))
def test_matchpoints_are_those_of_comparing_every_pair(cards, sign):
    def won(own, other, deal):
        if deal >= len(own) or deal >= len(other):
            return 2 * (deal < len(own))
        return 1 + (sign * own[deal] < sign * other[deal]) - (sign * own[deal] > sign * other[deal])

    _, rows = ranked(dict(zip("abcdefghi", cards, strict=False)), 3, sign, by_total=False)
    expected = {
        name: sum(won(own, other, deal) for deal in range(3) for other in cards if other is not own)
        for name, own in zip("abcdefghi", cards, strict=False)
    }
    for row in rows:
        assert row.merit == pytest.approx(100 * expected[row.player] / (6 * (len(cards) - 1)))
        assert row.place == 1 + sum(points > expected[row.player] for points in expected.values())


@given(st.lists(st.integers(1, 7), min_size=3, max_size=7))
def test_among_equals_a_better_place_gives_a_higher_rating_and_a_tie_the_same(places):
    means = sorted(zip(places, (each.mean for each in after_game([Rating()] * len(places), places)), strict=True))
    for (place, mean), (next_place, next_mean) in pairwise(means):
        assert mean == pytest.approx(next_mean) if place == next_place else mean > next_mean


@given(st.lists(st.tuples(st.integers(800, 2200), st.integers(1, 3)), min_size=3, max_size=7))
def test_a_rating_does_not_depend_on_the_order_of_the_seats(table):
    ratings, places = [Rating(mean, 100) for mean, _ in table], [place for _, place in table]
    backwards = after_game(ratings[::-1], places[::-1])[::-1]
    assert [each.mean for each in after_game(ratings, places)] == pytest.approx([each.mean for each in backwards])


def test_the_bots_ratings_were_set_for_todays_bots():
    assert f'"bots": "{bots_version()}"' in ANCHORS_FILE.read_text(), "Run: python -m training.anchors"
    for preset in PRESETS:
        assert sorted(LEVELS, key=anchors(preset).get) == list(LEVELS)


def test_a_streak_survives_until_a_whole_day_is_missed():
    day = date(2031, 1, 1)
    played = {day - timedelta(back) for back in (0, 1, 2, 4)}
    assert [streak(played, day + timedelta(ahead)) for ahead in range(3)] == [3, 3, 0]


@given(st.sets(st.tuples(st.sampled_from("abcdef"), st.sampled_from("abcdef")).filter(lambda pair: len(set(pair)) > 1)))
def test_no_table_holds_two_people_of_whom_one_has_blocked_the_other(blocks):
    table = full_table("abcdef", blocks, 4) or []
    assert [pair for pair in blocks if set(pair) <= set(table)] == []
    assert blocks or table == list("abcd")
