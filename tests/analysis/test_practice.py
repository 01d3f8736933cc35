import pytest

from barbu.analysis import practice, study
from barbu.table import events as ev
from barbu.table.options import Options
from tests.support.records import random_record


@pytest.mark.parametrize(
    ("seat", "bots"), [(0, ["Vega", "Sirius", "Altair"]), (1, ["Rigel", "Sirius", "Altair"])], ids=["own", "a bot's"]
)
def test_no_name_moves_to_another_seat_in_a_deal_played_again(seat, bots):
    studied = study.of_record(random_record(), seat)._replace(names=["Ana", "Vega", "Sirius", "Altair"])
    events = practice.table_events(ev.Opened("me", Options(), None), practice.again(studied, 1, 1), "casual")
    assert [event.name for event in events if isinstance(event, ev.BotSeated)] == bots
