import json
import sys

import pytest

from tests.support.terminal import DOWN, ENTER, spawn


@pytest.fixture
def record(barbu, tmp_path):
    """Of a game's first two rounds."""
    game = json.loads(barbu("simulate", "--players", 7, "--contracts", 3, "--bots", "beginner", "--seed", 1)[1])
    game["rounds"] = game["rounds"][:2]
    game["totals"] = [sum(scores) for scores in zip(*(played["scores"] for played in game["rounds"]), strict=True)]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game))
    return path


def test_into_a_pipe_the_whole_review_is_printed_and_nothing_is_stored(barbu, record, tmp_path):
    status, said, errors = barbu("review", record, "--seat", "sirius", "--data", tmp_path / "data")
    assert (status, errors) == (0, "")
    assert "Sirius" in said.splitlines()[0]
    assert all(part in said for part in ("Round 1, ", "Round 2, ", "decisions judged"))
    assert not (tmp_path / "data").exists()
    record.write_text(record.read_text(), "utf-16")
    assert barbu("review", record, "--seat", 2) == (0, said, "")


def test_a_bad_record_or_seat_is_bad_usage(barbu, record):
    assert "Its players are Vega, Sirius" in barbu("review", record, "--seat", "Zoe")[2]
    game = json.loads(record.read_text())
    game["rounds"][1]["plays"][2] = game["rounds"][1]["plays"][0]
    record.write_text(json.dumps(game))
    status, said, errors = barbu("review", record)
    assert (status, said) == (2, "")
    assert "round 2, play 3" in errors


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
def test_on_a_terminal_a_record_is_stepped_through_and_played_again(record, tmp_path):
    child = spawn("review", record, "--plain", "--data", tmp_path, "--bots", "casual", "--pace", 0)
    steps = {
        "": "Escape closes",
        DOWN * 3: r"Trick 2\.",
        "a": "Practice deal.*Your turn",
        "q" + ENTER: r"Back in the review\.\r\nTrick 2\.",
        "q": "closed",
    }
    for keys, answer in steps.items():
        child.send(keys)
        child.expect(answer)
    assert child.wait() == 0


@pytest.mark.parametrize("flags", [("--resume", "--guide"), ("--my-games", "--players", 3)])
def test_play_does_one_thing_at_a_time(barbu, flags):
    status, _, errors = barbu("play", *flags)
    assert status == 2
    assert flags[0] in errors
