"""The terminal game in a real Windows console."""

from tests.support.terminal import BARBU, CARD, DOWN, ENTER, ESCAPE, F1, HOME, UP
from tests.support.windows_console import WindowsConsole

CTRL_C = "\x03"
QUICK = ("--contracts", 3, "--bots", "casual", "--seed", 1, "--pace", 0, "--name", "Ana")


def position(console):
    console.press("cm")
    return console.hears(r"^((?:On the table|No cards).*)\nYour hand: (.*)").groups()


def test_a_round_by_keys_and_then_the_game_goes_on_after_ctrl_c(tmp_path):
    play = [*BARBU, "play", "--plain", "--lang", "en", "--data", tmp_path]
    with WindowsConsole(*play, *QUICK) as console:
        while console.hears(r"^Your turn|^Which suit is trump|(End of the round)")[1] is None:
            console.press(ENTER)
        while not console.hears(rf"^Your turn.*\n(?:({CARD})$|.)")[1]:
            console.press(ENTER)
        console.press(HOME + DOWN + UP)
        first, second, again = (console.hears(rf"^{CARD}")[0] for _ in range(3))
        assert first == again != second
        console.press(F1)
        console.hears("C: The cards on the table")
        before = position(console)
        console.press(CTRL_C)
        console.hears("The game is saved")
        assert console.exit_status() == 130

    with WindowsConsole(*play, "--resume") as console:
        console.hears("^Your turn")
        assert position(console) == before


def test_escape_alone_goes_back_a_question(tmp_path):
    with WindowsConsole(*BARBU, "play", "--plain", "--lang", "en", "--name", "Ana", "--data", tmp_path) as console:
        console.hears("^How many players")
        console.press(ENTER)
        console.hears("^Which game")
        console.press(ESCAPE)
        console.hears("^How many players")
