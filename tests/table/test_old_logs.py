"""Events are stored for ever. The file is a log as the first release wrote it: never rewrite it."""

import json
from pathlib import Path

from barbu.records import replay
from barbu.table.apply import load
from barbu.table.events import decode_event
from barbu.table.history import past_games

LINES = Path(__file__).with_name("first_release.jsonl").read_text("utf-8").splitlines()


def test_a_log_of_the_first_release_still_loads_to_the_scores_it_holds():
    events = list(map(decode_event, LINES))
    scores = [written["scores"] for written in map(json.loads, LINES) if written["kind"] == "round-scored"]
    (game,) = past_games(events)
    assert len(scores) == 12
    assert [list(result.scores) for result in replay(game.record({}))[-1].results] == scores
    assert load(events).room.closed
