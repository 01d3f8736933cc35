"""What the tests of installing Barbu share."""

import shutil
import subprocess
from pathlib import Path

from tests.support.terminal import environment

ROOT = Path(__file__).parents[2]
UV = str(ROOT / ".tools" / "bin" / "uv") if (ROOT / ".tools").exists() else shutil.which("uv")


def play_a_round(command, folder, *flags, **variables):
    """In the terminal, by typed lines. Returns what the game printed in the first round, and after it."""
    table = ["--plain", "--lang", "en", "--name", "Zoé", "--contracts", "3", "--seed", "1", "--pace", "0"]
    # With this seed a bot chooses first. Each pass through the pack holds a legal card; the others are refused.
    pack = "".join(f"{rank}{suit}\r\n" for suit in "CDHS" for rank in [*range(2, 11), *"JQKA"])
    done = subprocess.run(
        [*command, "play", *table, *flags, "--data", folder / "data"],
        input=(pack * 13).encode(),
        capture_output=True,
        cwd=folder,
        env=environment(PYTHONIOENCODING="utf-8", **variables),
    )
    assert (done.returncode, done.stderr) == (0, b"")
    first_round, rest = done.stdout.decode().split("End of the round", 1)
    return first_round, rest
