"""The terminal game behind pipes, on any system."""

import re
import subprocess

from tests.support.terminal import BARBU, environment


def test_a_round_is_played_by_lines_with_windows_line_ends(tmp_path):
    flags = ["--plain", "--lang", "en", "--name", "Zoé", "--contracts", "3", "--seed", "1", "--pace", "0"]
    # With this seed a bot chooses first. Each pass through the pack holds a legal card; the others are refused.
    pack = "".join(f"{rank}{suit}\r\n" for suit in "CDHS" for rank in [*range(2, 11), *"JQKA"])
    done = subprocess.run(
        [*BARBU, "play", *flags, "--bots", "casual", "--data", tmp_path],
        input=(pack * 13).encode(),
        capture_output=True,
        env=environment(PYTHONIOENCODING="utf-8"),
    )
    assert (done.returncode, done.stderr) == (0, b"")
    first_round, rest = done.stdout.decode().split("End of the round", 1)
    assert len(set(re.findall(r"plays? the (\w+ of \w+)\.", first_round))) == 52
    assert "Zoé" in rest.splitlines()[0]
    assert rest.splitlines()[-1].startswith("The game is saved")
