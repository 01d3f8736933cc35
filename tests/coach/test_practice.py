from dataclasses import replace

import pytest

from barbu.coach import practice, review, study
from barbu.protocol.options import Options
from barbu.table import events as ev
from barbu.table.apply import load
from tests.support.records import random_record


@pytest.mark.parametrize(
    ("seat", "bots"), [(0, ["Vega", "Sirius", "Altair"]), (1, ["Rigel", "Sirius", "Altair"])], ids=["own", "a bot's"]
)
def test_no_name_moves_to_another_seat_in_a_deal_played_again(seat, bots):
    studied = study.study_of(random_record(), seat)._replace(names=["Ana", "Vega", "Sirius", "Altair"])
    events = practice.table_events(ev.Opened("me", Options()), practice.again(studied, 1, 1), "casual")
    assert [event.name for event in events if isinstance(event, ev.BotSeated)] == bots


@pytest.mark.parametrize(("players", "number"), [(3, 1), (3, 7), (7, 8)])
def test_every_decision_under_review_comes_back_exactly(players, number):
    studied = study.study_of(random_record(players=players, rounds=number), 0)
    for trick, view, _ in review.decisions(studied.round(number)):
        exercise = practice.again(studied, number, trick)
        table = load(practice.table_events(ev.Opened("me", Options()), exercise, "casual"))
        shown, sheet = table.view("me").game, replace(view.sheet, length=number)
        assert (shown.sheet, shown.round, shown.hand, shown.chosen) == (sheet, view.round, view.hand, view.chosen)
