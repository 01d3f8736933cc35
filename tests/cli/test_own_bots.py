"""``module:Class`` on the command line."""

import json
import subprocess

import pytest

from barbu import Record
from tests.support.terminal import BARBU, environment

SHORT = ("--players", 3, "--contracts", 3, "--seed", 1)


def test_it_plays_a_simulated_game_and_what_it_prints_stays_out_of_the_record(own_bots):
    command = [*BARBU, "simulate", "--bots", "mine:Chatty", *map(str, SHORT)]
    done = subprocess.run(command, capture_output=True, env=environment())
    record = Record.parse(done.stdout)
    assert (done.returncode, record.game.is_over) == (0, True)
    assert all(action == game.legal_actions[-1] for game, _, action in record.steps)
    assert all(said in done.stderr for said in (b"imported", b"thinking", b"past sys.stdout"))


def test_a_failing_bot_is_reported_once_and_the_game_is_finished(barbu, own_bots):
    status, out, errors = barbu("simulate", "--bots", "mine.py:Broken", *SHORT)
    assert (status, len(json.loads(out)["rounds"])) == (0, 9)
    assert errors.count("The bot mine:Broken failed: KeyError") == errors.count("return {}[view.hand[0]]") == 1
    assert "in round 1, where the legal moves were" in errors
    assert errors.endswith("moves in place of mine:Broken.\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play --bots master", "“master” is not a bot"),
        ("play --bots mine.py", "module:Class"),
        ("play --bots nowhere:Bot --lang pt", "Não foi possível carregar o robô “nowhere:Bot”: ModuleNotFoundError"),
        ("--no-browser --port 0 --bots mine:Unmade", "OSError: no weights (mine.py:"),
        ("serve --port 0 --bots pathlib:Path", "does not make a barbu.bots.Bot"),
        ("play --daily --bots trap:Bot", "--daily"),
        ("join 127.0.0.1:1 --bots trap:Bot", "use --bot trap:Bot"),
        ("join 127.0.0.1:1 --bot trap:Bot --personal-code ABC", "--bot cannot be used with --personal-code"),
        ("join 127.0.0.1:1/?match=ABC --bot trap:Bot", "are for people"),
        ("join 127.0.0.1:1 --wait-for 1", "--wait-for needs --bot"),
        ("join 127.0.0.1:1 --bot trap:Bot --rules king --wait-for 4", "4"),
    ],
)
def test_bad_usage_is_named(barbu, own_bots, line, message):
    status, out, errors = barbu(*line.split(), "--data", "data")
    assert (status, out, own_bots.trap_was_imported) == (2, "", False)
    assert message in errors


def test_the_environment_cannot_name_code(barbu, own_bots, monkeypatch):
    monkeypatch.setenv("BARBU_BOTS", "trap:Bot")
    status, _, errors = barbu("serve", "--port", 0, "--data", "data")
    assert (status, "on the command line" in errors, own_bots.trap_was_imported) == (2, True, False)


def test_a_saved_game_says_how_to_resume_with_its_bot_and_goes_on_without_it(own_bots):
    def play(*flags):
        command = [*BARBU, "play", "--pace", "0", "--data", "data", *map(str, flags)]
        done = subprocess.run(command, input="", capture_output=True, text=True, env=environment())
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "play --resume --bots mine:Last --data data" in play("--bots", "mine:Last", *SHORT)
    with_it, without = play("--resume", "--bots", "mine:Last"), play("--resume")
    assert ("not loaded" in with_it, "keeps its own" in with_it) == (False, False)
    assert "The bot mine:Last is not loaded, so the strong bot plays in its place." in without
