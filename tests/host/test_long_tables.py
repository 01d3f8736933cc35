"""What a table's past may cost, and what it means once it is logged."""

import pytest
from sqlalchemy import event

from barbu.rules.phases.tricks import Round
from barbu.store import events as stored_events
from barbu.table.apply import load
from tests.support.clients import sit_down
from tests.support.rematches import store_rematches

READINGS = {
    "join": {},
    "get-record": {"game": 2},
    "download": {"game": 2, "format": "json"},
    "open-review": {"game": 2},
}


@pytest.mark.parametrize("request_type", READINGS)
async def test_a_reading_does_the_same_work_however_many_rematches_there_were(house, monkeypatch, request_type):
    store, decode, costs = house.host.store, stored_events.decode_event, []

    def counted(body):
        costs[-1][0] += 1
        return decode(body)

    def note_statement(*_):
        costs[-1][1] += 1

    for code, count in ("FFFFFF", 2), ("MMMMMM", 30):
        ana = await house.player(token=await store.write(store_rematches, code, count))
        await house.settle()
        engine = await store.read(lambda connection: connection.engine)
        costs.append([0, 0])
        with monkeypatch.context() as patch:
            patch.setattr(stored_events, "decode_event", counted)
            event.listen(engine, "before_cursor_execute", note_statement)
            await ana.do(request_type, code=code, **READINGS[request_type])
            await house.settle()
            event.remove(engine, "before_cursor_execute", note_statement)
        await ana.drop()
        await house.settle()
    assert costs[0] == costs[1]
    assert min(costs[0]) > 0


async def test_a_table_wakes_from_its_last_deal_as_it_would_from_its_whole_log(house):
    store = house.host.store
    ana = await house.player(token=await store.write(store_rematches, "AAAAAA", 3))
    await ana.do("join", code="AAAAAA")
    assert house.host.tables["AAAAAA"].state == load(await store.read(stored_events.read, "AAAAAA"))
    assert ana.view["table"]["game"] == 5


async def test_a_corrected_rule_changes_no_round_that_was_played(house, monkeypatch):
    ana = await house.player()
    await sit_down(ana, bots=2)
    await house.play_until([ana], lambda: len(ana.view["sheet"]) == 2 and ana.view["turn"].get("trick"))
    before = [ana.view[section] for section in ("sheet", "tally", "hand")]
    record = (await ana.do("download", code=ana.code, format="json"))["text"]

    def forbid(*_):
        raise AssertionError("A logged move was checked, or a logged round was scored")

    monkeypatch.setattr(Round, "check", forbid)
    monkeypatch.setattr(Round, "settle", forbid)
    await house.restart()
    await ana.connect()
    await ana.do("join", code=ana.code)
    assert [ana.view[section] for section in ("sheet", "tally", "hand")] == before
    assert (await ana.do("download", code=ana.code, format="json"))["text"] == record
