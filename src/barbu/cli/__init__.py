"""The commands: they parse and wire, and nothing else."""

import sys
from typing import NoReturn


def main() -> NoReturn:
    try:
        from barbu.cli.group import run

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
