from dataclasses import replace

from benchmarks.faults.audit import discrepancies
from benchmarks.faults.run import run_faults
from tests.support.cluster import needs_nginx


@needs_nginx
async def test_no_move_is_lost_or_doubled_by_one_fault_of_each_kind(postgres, tmp_path):
    faults, tables, logs = await run_faults(tmp_path, postgres, faults=5, tables=2, think=0.02, seed=1)
    assert len({fault.kind for fault in faults}) == 5
    for table, log in zip(tables, logs, strict=True):
        # Rounds are counted, because the number of moves in one depends on the deal.
        assert len({step // 100 for step, _, _ in table.testimony.acknowledged}) >= 9
        assert discrepancies(log, table.testimony) == []

    # The audit does notice each kind of damage.
    log, told = logs[0], tables[0].testimony
    step, seat, _ = told.acknowledged[-1]
    assert discrepancies(log[:-3], told)
    assert discrepancies([*log[:50], *log[51:]], told)
    assert discrepancies(log, replace(told, acknowledged=[(step, seat, "another card")]))
    assert discrepancies(log, replace(told, acknowledged=told.acknowledged[:1] * 2))
    assert discrepancies(log, replace(told, seen={(50, step, ())}))
    assert discrepancies(log, replace(told, records=[record | {"totals": [1, 2, 3]} for record in told.records]))
