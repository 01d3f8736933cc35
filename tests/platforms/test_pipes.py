"""The terminal game behind pipes, on any system."""

import re

from tests.support.installing import play_a_round
from tests.support.terminal import BARBU


def test_a_round_is_played_by_lines_with_windows_line_ends(tmp_path):
    first_round, rest = play_a_round(BARBU, tmp_path, "--bots", "casual")
    assert len(set(re.findall(r"plays? the (\w+ of \w+)\.", first_round))) == 52
    assert "Zoé" in rest.splitlines()[0]
    assert rest.splitlines()[-1].startswith("The game is saved")
