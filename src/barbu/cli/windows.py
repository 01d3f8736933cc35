"""The two programs of the Windows download. Given arguments, either is the ``barbu`` command."""

import os
import subprocess
import sys
from contextlib import suppress
from typing import NoReturn

from barbu.cli import group, main, options
from barbu.cli.language import system_language
from barbu.narration.voice import Voice
from barbu.terminal.io import console

_FAILURES = (1, 2)


def browser() -> NoReturn:
    _begin()
    voice = Voice.of(system_language())
    print(voice("windows-keep-open"))
    try:
        status = group.run([])
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    if status in _FAILURES:
        # Windows would close the window before the cause had been read.
        with suppress(EOFError, KeyboardInterrupt):
            input(voice("windows-press-enter"))
    sys.exit(status)


def terminal() -> NoReturn:
    """In words only, since on Windows it is mostly used with a screen reader."""
    _begin()
    with suppress(KeyboardInterrupt):
        while arguments := _asked():
            _run_apart(*arguments)
    sys.exit(0)


def _run_apart(name: str, *arguments: str) -> None:
    """In a process of its own, so that however it ends, even by Ctrl+C, the menu comes back."""
    with subprocess.Popen([sys.executable, "-m", "barbu", name, "--plain", *arguments]) as command:
        while command.returncode is None:
            with suppress(KeyboardInterrupt):
                command.wait()


def _begin() -> None:
    os.environ["BARBU_STARTED_AS"] = sys.argv[0]
    if sys.argv[1:]:
        main()


def _asked() -> list[str]:
    from barbu.terminal.screens.start_menu import ask_command

    arguments: list[str] = []

    async def ask(terminal: console.Console) -> None:
        arguments.extend(await ask_command(terminal))

    console.run(ask, lang=system_language(), typed=False, plain=True, data=options.default_data())
    return arguments
