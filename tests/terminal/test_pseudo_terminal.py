"""The real command, in a real pseudo-terminal or behind real pipes."""

import json
import re
import signal
import subprocess
import sys

import pytest

from tests.support.terminal import (
    BARBU,
    CARD,
    DOWN,
    END,
    ENTER,
    F1,
    HOME,
    LEFT,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    UP,
    environment,
    spawn,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals of this kind")
pexpect = pytest.importorskip("pexpect")
termios = pytest.importorskip("termios")

QUICK = ("--contracts", 3, "--bots", "casual", "--seed", 1, "--pace", 0)


def press(child, keys, answer):
    child.send(keys)
    child.expect(answer)
    return child.match


def is_cooked(child):
    flags = termios.tcgetattr(child.child_fd)[3]
    return all(flags & flag for flag in (termios.ECHO, termios.ICANON, termios.ISIG))


def answer_the_questions(child):
    child.expect(r"How many players.*\n4 players\r")
    press(child, "7" + ENTER, r"7 players\r\nWhich game\?.*\r\nClassic")
    press(child, DOWN * 3 + "d", "You build the list")
    press(child, ENTER, r"slam\?\r\nNo\r")
    press(child, ENTER, "level of bots")
    press(child, HOME + DOWN + ENTER, r"Custom menu.*\nMinimum: on")


def edit_the_custom_menu(child):
    press(child, " ", "Minimum: off")
    press(child, ENTER, "Minimum: on")
    press(child, "n", "Maximum: on")
    press(child, END + ENTER, "Maximum is in the list twice")
    press(child, HOME + "N", "Maximum: on\r\nMinimum: on")
    press(child, DOWN + RIGHT, "No spades: on")
    press(child, LEFT, "No hearts: on")
    press(child, "i", "No hearts in reversed order: on")
    press(child, "d", "(is worth|takes off) 5 points.*order is reversed")
    press(child, DOWN * 3 + SHIFT_RIGHT, r"Salad \(hearts, jacks, king of hearts\): on")
    press(child, PAGE_DOWN, r"Salad \(hearts, jacks, queen of hearts\): on")
    press(child, SHIFT_LEFT + PAGE_UP, "Salad: on")
    press(child, "r", "New random set: ")
    press(child, "u", "Back to the earlier list: Minimum, No hearts in reversed order, No queens")
    press(child, HOME + " " + (DOWN + " ") * 2, "No queens: off")
    press(child, DOWN * 2 + " " + DOWN + " ", "Bonus salad: off")
    press(child, END + ENTER, "7 players, 21 rounds")


def ask_about_a_trick(child):
    on_table = re.findall(rf"\w+: {CARD}", press(child, "c", r"On the table\. (.*?)\r")[1])
    assert len(on_table) == 6
    for digit, played in zip("123456", on_table, strict=True):
        press(child, digit, rf"^\n{played}\r")
    press(child, "7", "Only 6 cards are on the table")
    press(child, "d", rf"(?i){CARD}: -?\d+ points")
    press(child, "s", r"Totals: .*Ana -?\d+")
    press(child, "r", r"Round \d+ of 21\. Contract: .*, chosen by")
    press(child, "ttttt", r"(Your turn\.\r\n){5}")
    press(child, "w", rf"is winning with the {CARD}, for -?\d+ points")
    press(child, "l", r"Last trick\.|No trick has been taken")
    press(child, "k", "Your contracts left: ")
    press(child, "S", r"Round 1, .*, chosen by")
    press(child, F1, r"C: The cards on the table.*Q: Quit")
    press(child, "?", r"Shift\+S: The score sheet.*Q: Quit")
    card = press(child, "\x1bm", rf"Your turn\.\r\n({CARD})\r")[1]
    press(child, DOWN + UP, rf"\n{CARD}.*\n{card}\r")


def test_every_key_of_the_rules_and_a_whole_game(tmp_path):
    record = tmp_path / "game.json"
    child = spawn("play", "--plain", "--name", "Ana", "--seed", 1, "--pace", 0, "--data", tmp_path, "--record", record)
    answer_the_questions(child)
    edit_the_custom_menu(child)
    asked = False
    prompts = [rf"Your turn( to lead)?\.\r\n{CARD}\r", r"choose a contract\.\r\n(.*?)\r", r"trump\?", "game is over"]
    while (prompt := child.expect(prompts)) != 3:
        this_trick = re.split("the trick|of 21", child.logfile_read.getvalue())[-1]
        if prompt == 0 and not asked and this_trick.count(" plays ") == 6 and "End of" in child.logfile_read.getvalue():
            ask_about_a_trick(child)
            asked = True
        if prompt == 1:
            press(child, "d", "Penalty|Bonus")
        child.send(ENTER)
    child.expect(r"1st: .*\n.*points")
    child.expect(pexpect.EOF)
    assert (child.wait(), asked) == (0, True)

    said, rounds = child.logfile_read.getvalue(), json.loads(record.read_text())["rounds"]
    assert len(rounds) == 21
    assert len(re.findall(r" plays? the ", said)) == sum(len(played["plays"]) for played in rounds)
    said = said.replace("\a", "")
    assert not re.search(r"[^\r\n -~]|\r[^\n]", said), "words only, and nothing is ever redrawn"


@pytest.mark.parametrize("how", ["ctrl+c", signal.SIGTERM, signal.SIGKILL])
def test_after_an_interruption_the_game_goes_on_from_the_same_card(tmp_path, how):
    child = spawn("play", "--plain", "--data", tmp_path, *QUICK)
    for _ in range(3):
        child.expect(r"Your turn.*?\n.*?\n")
        child.send(ENTER)
    child.expect(r"Your turn.*?\n.*?\n")
    position = press(child, "cm", r"((?:On the table|No cards).*?\n)Your hand: (.*?\n)").groups()
    assert not is_cooked(child)
    if how == "ctrl+c":
        child.sendintr()
    else:
        child.kill(how)
    child.expect(pexpect.EOF)
    if how != signal.SIGKILL:
        assert is_cooked(child)
        saved = f"The game is saved. To go on, use: {sys.executable} -m barbu play --resume --data {tmp_path}"
        assert child.before.strip() == saved
        assert child.wait() == 130

    resumed = spawn("play", "--resume", "--plain", "--data", tmp_path)
    resumed.expect(r"Your turn.*?\n.*?\n")
    assert press(resumed, "cm", r"((?:On the table|No cards).*?\n)Your hand: (.*?\n)").groups() == position
    press(resumed, "\x04", "The game is saved")
    assert resumed.wait() == 0


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_suits_are_coloured_unless_colour_is_refused(tmp_path, variables, coloured):
    child = spawn("play", "--typed", "--data", tmp_path, *QUICK, **variables)
    child.expect("Your turn")
    press(child, "quit\n", pexpect.EOF)
    said = child.logfile_read.getvalue()
    assert "♥" in said
    assert ("\x1b[31m♥" in said, "\x1b" in said) == (coloured, coloured)


def test_a_script_ends_at_a_line_that_is_not_utf8(tmp_path):
    command = [*BARBU, "play", "--data", str(tmp_path), *map(str, QUICK)]
    script = "name José\nname Ana\n".encode("cp850")
    done = subprocess.run(command, input=script, capture_output=True, env=environment())
    assert done.returncode == 2
    assert b"Line 1 of the input is not UTF-8" in done.stderr
    assert b"Your name is" not in done.stdout
    assert b"The game is saved" in done.stdout


def test_the_end_of_piped_input_saves_and_exits_cleanly(tmp_path):
    command = [*BARBU, "play", "--data", str(tmp_path), "--lang", "pt", *map(str, QUICK)]
    done = subprocess.run(command, input="\ufeffmão\r\nmão".encode(), capture_output=True, env=environment())
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"\a" not in done.stdout
    assert "não é carta" not in done.stdout.decode()
    assert done.stdout.decode().splitlines()[-1].startswith("A partida está salva.")
