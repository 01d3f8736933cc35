"""The terminal game behind pipes, on any system."""

from tests.support.installing import play_a_round
from tests.support.terminal import BARBU


def test_a_round_is_played_by_lines_with_windows_line_ends(tmp_path):
    rest = play_a_round(BARBU, tmp_path, "--bots", "casual")
    assert "Zoé" in rest.splitlines()[0]
    assert rest.splitlines()[-1].startswith("The game is saved")
