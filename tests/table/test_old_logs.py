"""Events are stored for ever. The file is a log as the first release wrote it: never rewrite it."""

import json
from pathlib import Path

from sqlalchemy import text

from barbu.records import read_record, write_record
from barbu.store import games, log
from barbu.store.store import Store
from tests.support.databases import at_revision

LINES = Path(__file__).with_name("first_release.jsonl").read_text("utf-8").splitlines()


async def test_a_log_of_the_first_release_still_loads_to_the_scores_it_holds(url, tmp_path):
    written = list(map(json.loads, LINES))
    with at_revision(url, "0001") as connection:
        connection.execute(text("INSERT INTO tables VALUES ('OLD', 'closed', false, '{}', 0)"))
        rows = [{"seq": seq, "kind": event["kind"], "body": LINES[seq - 1]} for seq, event in enumerate(written, 1)]
        connection.execute(text("INSERT INTO events VALUES ('OLD', :seq, :kind, :body)"), rows)
    store = await Store.open(url, data=tmp_path)
    try:
        game, saved = (await store.read(games.read, "OLD")).game, await store.read_batched(log.read_saved, "OLD")
    finally:
        await store.close()
    scores = [event["scores"] for event in written if event["kind"] == "round-scored"]
    assert len(scores) == 12
    replayed = read_record(write_record(game.with_names({})).encode())
    assert [list(result.scores) for result in replayed.sheet.results] == scores
    seq, state = saved.load()
    assert (seq, state.room.closed) == (len(LINES), True)
