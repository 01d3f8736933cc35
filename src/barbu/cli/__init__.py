"""The commands: they parse and wire, and nothing else."""

import gc
import sys
from typing import NoReturn


def main() -> NoReturn:
    # Importing makes many objects and no garbage. At the default of 700, collecting takes a fifth of start-up.
    gc.set_threshold(20_000)
    try:
        from barbu.cli.group import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
