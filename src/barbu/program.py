"""What to type in order to start Barbu again, for messages that give a command."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def command(*arguments: str) -> str:
    """Ready to paste, and begun as this process was: ``barbu`` is often not on the PATH."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*_started_as(), *arguments])


def _started_as() -> list[str]:
    if script := os.environ.get("BARBU_STARTED_AS"):
        return [script]
    program = Path(sys.argv[0])
    # uv puts the project's programs on the PATH of the one that it runs, but not on the user's.
    through_uv = ["uv", "run"] if "UV_RUN_RECURSION_DEPTH" in os.environ else []
    if sys.orig_argv[1:3] == ["-m", "barbu"]:
        return [*through_uv, "python" if through_uv else sys.orig_argv[0], "-m", "barbu"]
    # So does uvx, with a folder in its cache.
    found = None if "UV" in os.environ and not through_uv else shutil.which("barbu")
    if program.stem != "barbu" or (found and Path(found).resolve().parent == program.resolve().parent):
        return [*through_uv, "barbu"]
    return [sys.argv[0]]
