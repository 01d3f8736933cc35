from dataclasses import replace

from benchmarks.faults import audit
from benchmarks.faults.run import run_faults
from tests.support.cluster import needs_nginx
from tests.support.disks import needs_mount
from tests.support.postgres import Postgres


@needs_nginx
@needs_mount
async def test_nothing_is_lost_or_doubled_by_one_fault_of_each_kind(postgres, tmp_path, monkeypatch):
    problems = audit.problems

    def audited_with_damage_too(query, tables, stored):
        check_that_damage_is_noticed(query, tables[0], stored)
        return problems(query, tables, stored)

    monkeypatch.setattr(audit, "problems", audited_with_damage_too)
    with Postgres(small_disk=True) as own:
        faults, tables, stored, found = await run_faults(tmp_path, own, faults=6, tables=2, think=0.02, seed=1)
    assert (found, len({fault.kind for fault in faults})) == ([], 6)
    assert all([stored.messages, stored.sheets, stored.accounts])
    for table in tables:
        # Rounds are counted, because the number of moves in one depends on the deal.
        assert len({step // 100 for step, _, _ in table.testimony.acknowledged}) >= 9


def check_that_damage_is_noticed(query, table, stored):
    log, told, discrepancies = audit.log_of(query, table.code), table.testimony, audit.discrepancies
    step, seat, _ = told.acknowledged[-1]
    assert discrepancies(log[:-3], told)
    assert discrepancies([*log[:50], *log[51:]], told)
    assert discrepancies(log, replace(told, acknowledged=[(step, seat, "another card")]))
    assert discrepancies(log, replace(told, acknowledged=told.acknowledged[:1] * 2))
    assert discrepancies(log, replace(told, seen={(50, step, ())}))
    assert discrepancies(log, replace(told, records=[record | {"totals": [1, 2, 3]} for record in told.records]))
    assert len(stored.discrepancies(lambda _: [])) == len(stored.messages) + len(stored.sheets) + len(stored.accounts)
    assert len(stored.discrepancies(lambda statement: query(statement) * 2)) >= len(stored.messages)
