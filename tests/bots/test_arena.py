import json
import subprocess
import sys

import pytest

from barbu import Record, bots
from barbu.bots.arena import Match, figure, league, run, summarise
from barbu.cli import group
from barbu.rules import PRESETS, Family, Ruleset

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

class Actor(bots.Bot):
    def act(self, view):
        assert view.round.contract in view.lists[0]
        return view.legal_actions[-1]

class Wordy(bots.Bot):
    def choose_card(self, view):
        return str(view.legal_cards[0])

class Numerical(bots.Bot):
    def choose_card(self, view):
        return __import__("numpy").argmax([])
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


def test_a_bot_that_overrides_only_act_is_asked_by_it_in_deals_from_the_library(arena):
    acting, choosing = (
        json.loads(arena(f"own_bots:{name} casual --deals 14 --slam --json")[1]) for name in ("Actor", "Chatty")
    )
    assert acting["families"] == choosing["families"]


@pytest.mark.parametrize("entrants", ["casual own_bots:Chatty", "casual own_bots:Chatty beginner"])
def test_a_few_deals_give_no_verdict(arena, entrants):
    few, enough = (arena(f"{entrants} --deals {count} --players 3")[1] for count in (9, 10))
    assert ["at least 10" in few, "three standard errors" in few] == [True, False]
    assert ["at least 10" in enough, "three standard errors" in enough] == [False, True]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_fault_comes_with_the_bots_own_lines_and_the_legal_moves(arena, jobs):
    errors = arena(f"own_bots:Numerical casual --deals 2 --jobs {jobs}")[2]
    frame, source, *_, position, message = errors.splitlines()
    assert ("own_bots.py" in frame, "argmax" in source, "fromnumeric" in errors) == (True, True, False)
    assert position.startswith("The legal moves were ")
    assert message.endswith("(own_bots.py:36)")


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


def test_several_entrants_are_ranked_alike_in_any_order(arena):
    report, other = (
        json.loads(arena(f"{names} --deals 28 --players 3 --json")[1])
        for names in ("own_bots:Chatty casual beginner", "beginner own_bots:Chatty casual")
    )
    first, second, last = ranking = report["ranking"]
    assert [each["bot"] for each in ranking] == ["casual", "beginner", "own_bots:Chatty"]
    assert [each["edge"] for each in ranking] == pytest.approx([each["edge"] for each in other["ranking"]])
    assert sum(each["edge"] for each in ranking) == pytest.approx(0, abs=1e-9)
    assert first["edge"] > 3 * first["error"] > 0
    assert (first["lead"]["edge"], last["lead"]) == (pytest.approx(first["edge"] - second["edge"]), None)
    assert first["against"]["beginner"]["edge"] == -second["against"]["casual"]["edge"]


def test_a_pairs_figure_is_that_of_its_two_matches_on_the_same_deals():
    matches = league.schedule(Match(bot="", rival="", count=4, seed=1), ["casual", "beginner", "barbu.bots:Bot"])
    casual = next(each for each in league.rank(matches, run(*matches, jobs=1)) if each.name == "casual")
    there, back = edges(bot="casual", rival="beginner", count=4), edges(bot="beginner", rival="casual", count=4)
    assert casual.against["beginner"] == figure([(one - other) / 2 for one, other in zip(there, back, strict=True)])


@pytest.mark.parametrize(("lang", "lead"), [("en", "Its lead"), ("pt", "A dianteira"), ("fr", "Son"), ("es", "Su m")])
def test_a_ranking_and_its_losses_are_told_in_each_language(arena, lang, lead):
    status, output, _ = arena(
        "own_bots:Chatty casual beginner --deals 10 --players 3 --save-worst worst --worst 1", lang
    )
    assert (status, output.count(f"\n   {lead}"), output.count("1-deal-")) == (0, 2, 2)


def scores_of_casual(record):
    """With the record's cards, and its first move where that only names a deal's trump."""
    game, casual = record.steps[0].game, bots.create("casual")
    if not record.game.rules.base and game.round is None:
        game = game.apply(record.steps[0].action)
    deals = iter(steps[0].game.dealt for steps in record.rounds[1:])
    while len(game.results) < len(record.rounds):
        game = game.deal(hands=next(deals)) if game.turn is None else game.apply(casual.act(game.view(game.turn)))
    return game.totals


@pytest.mark.parametrize("flags", ["--deals 28 --slam", "--games 2 --mode individual --contracts 3 --players 3"])
def test_the_worst_deals_are_those_that_the_rival_plays_better_from_the_same_seat(arena, flags):
    plain = json.loads(arena(f"own_bots:Chatty casual {flags} --json")[1])
    report = json.loads(arena(f"own_bots:Chatty casual {flags} --json --save-worst a/b --worst 99")[1])
    lost = [each["lost"] for each in report["worst"]]
    assert (report["edge"], len(lost) > 1, lost) == (plain["edge"], True, sorted(lost, reverse=True))
    for each in report["worst"]:
        record = Record.read(each["file"])
        assert record.names[0] == "Chatty"
        assert all(action == game.legal_actions[-1] for game, seat, action in record.steps if game.round and not seat)
        assert record.game.totals[0] - scores_of_casual(record)[0] == each["lost"] > 0
    few = json.loads(arena(f"own_bots:Chatty casual {flags} --json --save-worst c --worst 2")[1])
    assert [each["lost"] for each in few["worst"]] == lost[:2]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_of_any_game_is_saved_as_a_record(arena, preset):
    report = json.loads(arena(f"own_bots:Chatty casual --rules {preset} --deals 8 --json --save-worst worst")[1])
    records = [Record.read(each["file"]) for each in report["worst"]]
    assert {(record.names[0], len(record.rounds)) for record in records} == {("Chatty", 1)}


def test_a_saved_deal_opens_for_review_at_the_bots_seat_and_replaces_no_file(arena, tmp_path, capsys):
    line = "own_bots:Chatty casual --deals 2 --json --save-worst worst --worst 1"
    (first,) = json.loads(arena(line)[1])["worst"]
    (tmp_path / first["file"]).write_text("mine")
    (second,) = json.loads(arena(line)[1])["worst"]
    assert (tmp_path / first["file"]).read_text() == "mine"
    assert group.run(["review", "--lang", "en", second["file"]]) == 0
    assert "Chatty" in capsys.readouterr().out.splitlines()[0]


def test_a_bot_that_never_does_worse_has_nothing_saved(arena, tmp_path):
    assert "nothing was saved" in arena("casual casual --deals 3 --save-worst worst")[1]
    assert list((tmp_path / "worst").iterdir()) == []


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
        ("casual beginner Casual", 2, "“casual” is entered twice"),
        ("casual beginner nowhere:Bot", 2, "ModuleNotFoundError"),
        ("casual --worst 3", 2, "--worst needs --save-worst"),
        ("casual --save-worst own_bots.py/worst", 2, "cannot be saved in own_bots.py"),
        ("code:Mine", 2, "code.py)"),
        ("own_bots:Wordy casual", 1, "gave the text"),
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
