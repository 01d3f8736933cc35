import json

import pytest

from barbu.cli import simulate
from barbu.records import read_record

QUICK = ("simulate", "--bots", "casual")


@pytest.mark.parametrize(("players", "mode"), [(3, "classic"), (5, "random"), (7, "individual")])
def test_the_record_is_a_whole_legal_game(barbu, players, mode):
    status, out, errors = barbu(*QUICK, "--players", players, "--mode", mode, "--contracts", 3, "--slam")
    sheet = read_record(out.encode()).sheet
    assert (status, errors, sheet.rules.settings.slam, len(sheet.results)) == (0, "", True, players * 3)
    assert sheet.is_over


def test_a_seed_repeats_the_game(barbu):
    first, again, other = (barbu(*QUICK, "--contracts", 3, "--seed", seed)[1] for seed in (0, 0, 1))
    assert first == again != other


def test_a_list_and_a_file(barbu, tmp_path):
    out = barbu(*QUICK, "--list", " Minimum, barbu:as ,trump/reversed", "--record", tmp_path / "game.json")[1]
    assert json.loads(out)["lists"] == [["minimum", "barbu:AS", "trump/reversed"]] * 4
    assert (tmp_path / "game.json").read_text() == out


def test_a_list_in_the_players_own_words(barbu):
    out = barbu(*QUICK, "--players", 3, "--list", "Mínimo, sem copas; barbu", "--lang", "pt")[1]
    assert json.loads(out)["lists"][0] == ["minimum", "no-hearts", "barbu"]


def test_slow_bots_are_mentioned_apart_from_the_record(barbu, monkeypatch):
    create = simulate.bots.create
    monkeypatch.setattr(simulate, "is_accelerated", lambda: False)
    monkeypatch.setattr(simulate.bots, "create", lambda level, seed: create("casual"))
    _, out, errors = barbu("simulate", "--bots", "strong", "--contracts", 3)
    assert json.loads(out)["format"] == "barbu-record"
    assert errors.count("“fast” extra") == 1
    assert barbu(*QUICK, "--contracts", 3)[2] == ""
