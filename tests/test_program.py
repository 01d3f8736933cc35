"""A command in a message can be pasted, however Barbu was started."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.terminal import environment

SCRIPT = Path(sys.executable).with_name("barbu")


@pytest.mark.skipif(sys.platform == "win32", reason="Paths are quoted otherwise")
@pytest.mark.parametrize(
    ("start", "variables", "named"),
    [
        ([SCRIPT], {"PATH": os.defpath}, str(SCRIPT)),
        ([SCRIPT], {"PATH": str(SCRIPT.parent)}, "barbu"),
        ([SCRIPT], {"PATH": str(SCRIPT.parent), "UV_RUN_RECURSION_DEPTH": "1"}, "uv run barbu"),
        ([SCRIPT], {"BARBU_STARTED_AS": "my scripts/play"}, "'my scripts/play'"),
        ([sys.executable, "-m", "barbu"], {}, f"{sys.executable} -m barbu"),
    ],
)
def test_a_message_names_the_command_as_it_was_started(start, variables, named):
    inherited = {name: value for name, value in environment().items() if not name.startswith("UV_RUN")}
    ended = subprocess.run(
        [*start, "play", "--x"], env=inherited | variables, capture_output=True, text=True, check=False
    )
    assert f"“{named} play --help”" in ended.stderr
