import json
import pickle
from random import Random

import pytest

from barbu import Game, Record, Ruleset
from barbu.records import Recorder, write_record

NAMES = ("Ana", "Zé", "Inés", "Vega")


def recorded(preset, rounds):
    """The file's text, each move as it was made, and the game after them."""
    rng, steps = Random(1), []
    recorder = Recorder(Game.of(Ruleset.preset(preset), first_chooser=2))
    for _ in range(rounds):
        recorder.deal(rng=rng)
        while (game := recorder.game).turn is not None:
            steps.append((game.dealt, game.phase, game.turn, rng.choice(game.legal_actions)))
            recorder.apply(steps[-1][-1])
    return write_record(recorder.played(NAMES)), steps, recorder.game


@pytest.mark.parametrize(("preset", "version", "rounds"), [("playroom", 1, 3), ("club", 2, 7), ("king", 2, 10)])
def test_every_position_and_action_of_either_version_comes_back(preset, version, rounds, tmp_path):
    text, steps, game = recorded(preset, rounds)
    (tmp_path / "game.json").write_text(text, "utf-16")
    record = Record.read(tmp_path / "game.json")
    assert (json.loads(text)["version"], record.names, len(record.rounds)) == (version, NAMES, rounds)
    assert [(game.dealt, game.phase, seat, action) for game, seat, action in record.steps] == steps
    assert (record.game.results, record.game.is_over) == (game.results, game.is_over)
    assert len({record, Record.parse(text), pickle.loads(pickle.dumps(record))}) == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "record-empty"),
        (lambda text: "game.json", "not-a-record"),
        (lambda text: text[:-60], "round=1.*record-cut-off"),
        (lambda text: text.replace('"version": 1', '"version": 9'), "record-version"),
        (lambda text: text.replace('"chooser": 2', '"chooser": 7'), "round=1.*chooser-range"),
        (lambda text: text.replace("Ana", "\ud800"), "record-encoding"),
        (lambda text: text + " " * 2**20, "record-too-large"),
    ],
)
def test_a_bad_file_is_a_value_error_that_names_the_cause(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        Record.parse(spoil(recorded("playroom", 1)[0]))
