import os
import subprocess

import click
import pytest

from barbu.cli import group
from barbu.narration.voice import LANGUAGES, Voice
from tests.support.terminal import BARBU, environment


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pley", "There is no command “pley”. Did you mean play?"),
        ("play --player 4", "There is no option --player. Did you mean --players?"),
        ("play --players 8", "--players must be a whole number from 3 to 7."),
        ("play --contracts many", "--contracts must be a whole number from 3 to 8."),
        ("play --pace nan", "--pace must be a number from 0 to 10."),
        ("play --seed x", "--seed must be a whole number."),
        ("play --mode chaos", "--mode must be one of these: classic, random, individual, custom."),
        ("play --lang de", "--lang must be one of these: pt, en, fr, es."),
        ("play --bots", "The option --bots needs a value."),
        ("play --slam=yes", "The option --slam takes no value."),
        ("play now", "“now” was not expected here."),
        ("play --list minimum,trump", "A list takes 3 to 8 contracts, not 2."),
        ("play --list minimum,trump,trump", "Trump is in the list twice."),
        ("play --list minimum,trump,domino", "“domino” is not a contract."),
        ("play --list minimum,trump,salad --mode random", "--list cannot be used with --mode random."),
        ("play --list minimum,trump,salad --contracts 4", "The list holds 3 contracts, but --contracts says 4."),
        ("play --record no/such/folder.json", "--record must be a file that can be written"),
        (f"play --name {'x' * 31}", "A name has at most 30 characters."),
        ("simulate --mode custom", "give the contracts with --list"),
        ("rules domino", "“domino” is not a contract."),
        ("join", "LINK is missing."),
        ("join ABC123", "“ABC123” does not say which server."),
        ("join localhost:1/t/ABC --slam", "That table's master sets its game."),
        ("--lang pt play --players 2", "--players deve ser um número inteiro de 3 a 7."),
        ("play --lang=fr_CA --nope", "L’option --nope n’existe pas."),
    ],
)
def test_bad_usage_is_one_clear_line(barbu, arguments, message):
    status, out, errors = barbu(*arguments.split())
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert message in errors


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LANG": "pt_BR.UTF-8"}, "Uso:"),
        ({"LANG": "pt_BR.UTF-8", "LC_ALL": "fr_FR"}, "Utilisation"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr"}, "Utilisation"),
        ({"LANG": "de_DE.UTF-8"}, "Usage:"),
    ],
)
def test_the_language_comes_from_the_system(barbu, monkeypatch, variables, word):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert barbu("--help")[1].startswith(word)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_and_flag_has_help(barbu, lang):
    voice, root = Voice.of(lang), click.Context(group._barbu)
    for name in group._barbu.list_commands(root):
        status, out, _ = barbu(name, "--lang", lang, "--help") if name != "admin" else barbu(name, "--help")
        assert status == 0
        assert voice.has(f"help-{name}")
        for flag in group._barbu.get_command(root, name).params:
            if isinstance(flag, click.Option) and not flag.hidden:
                long = max(flag.opts, key=len)
                assert long in out
                assert voice.has(f"help-{name}-{long[2:]}") or voice.has(f"help-flag-{long[2:]}"), (name, long)


def test_a_console_without_accents_gets_the_nearest_letters():
    done = subprocess.run(
        [*BARBU, "rules", "--lang", "fr", "no-hearts"], env=environment(PYTHONIOENCODING="ascii"), capture_output=True
    )
    assert done.stdout.startswith(f"Sans coeurs{os.linesep}Penalite".encode())


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*BARBU, "rules"], env=environment(), stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("command", [["play", "--name"], ["simulate", "--list"], ["join"], ["rules"]])
def test_an_argument_that_could_not_be_decoded_is_refused(barbu, command):
    status, out, errors = barbu(*command, "Jos\udc82")
    assert (status, out) == (2, "")
    assert "“Jos?” holds bytes that are not text" in errors
