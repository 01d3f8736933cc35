import json
import subprocess
import sys

import pytest

from barbu.bots.arena import Match, figure, run, summarise
from barbu.cli import group
from barbu.rules import Family, Ruleset

_OWN_BOTS = """
import os
from barbu import Card, bots

class Chatty(bots.Bot):
    def choose_card(self, view):
        print("thinking")
        return view.legal_cards[-1]

class Cheat(bots.Bot):
    def choose_card(self, view):
        return view.hand[0]

class Broken(bots.Bot):
    def choose_card(self, view):
        return 1 / 0

class Fatal(bots.Bot):
    def choose_card(self, view):
        os._exit(3)

class Stranger:
    pass
"""


@pytest.fixture
def arena(capsys, monkeypatch, tmp_path):
    (tmp_path / "own_bots.py").write_text(_OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def command(line, lang="en"):
        return group.run(["arena", "--lang", lang, "--jobs", "1", "--seed", "1", *line.split()]), *capsys.readouterr()

    yield command
    sys.modules.pop("own_bots", None)


def edges(**match):
    return [each.edge for each in run(Match(seed=1, **match), jobs=1)]


@pytest.mark.parametrize(("level", "whole_games"), [("beginner", False), ("strong", False), ("casual", True)])
def test_luck_cancels_between_equal_bots(level, whole_games):
    found = edges(bot=level, rival=level, count=2 if whole_games else 7, whole_games=whole_games, contracts=3)
    assert found == pytest.approx([0] * len(found), abs=1e-9)


def test_a_match_covers_every_family_and_size_and_finds_the_stronger_bot():
    outcome = summarise(run(Match(bot="casual", rival="beginner", count=196, seed=1), jobs=1))
    assert (list(outcome.by_family), list(outcome.by_players)) == (list(Family), [3, 4, 5, 6, 7])
    assert outcome.overall.edge > 3 * outcome.overall.error


def test_a_result_does_not_depend_on_the_number_of_processes():
    match = Match(bot="casual", rival="beginner", count=6, seed=1)
    assert [each.edge for each in run(match, jobs=2)] == [each.edge for each in run(match, jobs=1)]


def test_the_standard_error():
    assert figure([1, 3, 5, 7]) == pytest.approx((4, (20 / 3 / 4) ** 0.5, 4))


def test_a_users_bot_is_loaded_by_its_path_and_cannot_spoil_the_json(arena):
    status, output, errors = arena("own_bots:Chatty casual --deals 7 --players 5 --json")
    report = json.loads(output)
    assert (status, report["count"], report["unit"], list(report["players"])) == (0, 7, "percent-of-par", ["5"])
    assert "thinking" in errors


def test_deals_of_a_rule_set_are_reported_by_contract_with_the_right_sign(arena):
    report = json.loads(arena("casual own_bots:Chatty --rules family-32 --deals 63 --json")[1])
    assert list(report["contracts"]) == list(map(str, Ruleset.preset("family-32").contracts(0)))
    assert (report["families"], list(report["players"])) == ({}, ["3", "4", "5"])
    assert report["edge"] > 3 * report["error"]


def test_whole_games_of_a_rule_set_are_in_points(arena):
    report = json.loads(arena("casual own_bots:Chatty --rules king --games 4 --json")[1])
    assert (report["unit"], report["contracts"]) == ("points", {})
    assert report["edge"] > 0


def test_a_domino_whose_places_add_up_to_nothing_has_a_par(arena, tmp_path):
    (tmp_path / "rules.toml").write_text('[[contracts]]\nid = "d"\nname = "Fan"\nkind = "domino"\nplaces = [-5, 0, 5]')
    status, output, _ = arena("casual casual --rules rules.toml --deals 3")
    assert status == 0
    assert "Fan: +0.0% ± 0.0 (3 deals)" in output


@pytest.mark.parametrize(("lang", "overall"), [("en", "Overall: +0.0 ± 0.0"), ("pt", "+0,0 ± 0,0")])
def test_the_report_is_in_the_players_language(arena, lang, overall):
    status, output, _ = arena("casual casual --games 2 --contracts 3", lang)
    assert status == 0
    assert overall in output


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("master", 2, "“master” is not a bot"),
        ("nowhere:Bot", 2, "ModuleNotFoundError"),
        ("own_bots:Stranger", 2, "does not make a barbu.bots.Bot"),
        ("casual --deals 2 --games 2", 2, "--games"),
        ("casual --rules club --players 5", 2, "4"),
        ("casual --rules club --mode random", 2, "--mode"),
        ("casual --deals 1", 2, "--deals"),
        ("own_bots:Cheat casual", 1, "made a move that is not legal"),
        ("own_bots:Broken casual", 1, "ZeroDivisionError: division by zero (own_bots.py:16)"),
    ],
)
def test_a_fault_is_named(arena, line, status, message):
    found, output, errors = arena(line)
    assert (found, output) == (status, "")
    assert message in errors


def test_a_bot_that_kills_its_process_ends_the_match(arena):
    command = [sys.executable, "-m", "barbu", "arena", "own_bots:Fatal", "casual", "--jobs", "2", "--lang", "en"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "ended without warning" in done.stderr
    assert "Traceback" not in done.stderr
