"""A program in a real Windows console, whose keys are pressed and whose screen is read.

A process can have only one console. So this module also runs as a go-between, in a hidden console of its own: it
starts the program there, presses the keys of each line of its input, and answers with the screen.
"""

import ctypes
import json
import msvcrt
import os
import re
import subprocess
import sys
import time
from ctypes import byref, wintypes
from pathlib import Path

from prompt_toolkit.win32_types import CONSOLE_SCREEN_BUFFER_INFO, COORD, INPUT_RECORD

from tests.support.terminal import PATIENCE, environment

_KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
_KEY_EVENT = 1
# Wide enough that no line wraps, and long enough that none scrolls away.
_SIZE = COORD(400, 600)


class WindowsConsole:
    """``with WindowsConsole(*command) as console:``."""

    def __init__(self, *command):
        self._read_up_to = 0
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__, *map(str, command)],
            cwd=Path(__file__).parents[2],
            env=environment(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            creationflags=subprocess.CREATE_NO_WINDOW,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def press(self, keys=""):
        """Gives the screen's text, and the program's exit status if it has ended."""
        print(json.dumps(keys), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def hears(self, pattern):
        """Waits for text that matches, after the last that did."""
        found = self._wait(lambda screen, _: re.compile(pattern, re.MULTILINE).search(screen, self._read_up_to))
        self._read_up_to = found.end()
        return found

    def exit_status(self):
        self._wait(lambda _, status: status is not None)
        return self.press()[1]

    def _wait(self, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find(*(state := self.press()))):
            assert time.monotonic() < deadline, state[0]
            assert state[1] is None, f"It ended with {state[1]}:\n{state[0]}"
            time.sleep(0.02)
        return found


def _call(function, descriptor, *arguments):
    if not function(wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), *arguments):
        raise ctypes.WinError(ctypes.get_last_error())


def _press(keyboard, keys):
    """The game asks the console for keys as a terminal's escape sequences, so each character is one event."""
    records = (INPUT_RECORD * len(keys))()
    for record, character in zip(records, keys, strict=True):
        event = record.Event.KeyEvent
        record.EventType, event.KeyDown, event.RepeatCount, event.uChar.UnicodeChar = _KEY_EVENT, True, 1, character
    _call(_KERNEL.WriteConsoleInputW, keyboard, records, len(records), byref(wintypes.DWORD()))


def _text(screen):
    """The lines above the cursor's, which are complete."""
    info = CONSOLE_SCREEN_BUFFER_INFO()
    _call(_KERNEL.GetConsoleScreenBufferInfo, screen, byref(info))
    width, length = info.dwSize.X, info.dwSize.X * info.dwCursorPosition.Y
    cells = ctypes.create_unicode_buffer(length + 1)
    _call(_KERNEL.ReadConsoleOutputCharacterW, screen, cells, length, COORD(0, 0), byref(wintypes.DWORD()))
    return "".join(f"{cells[start : start + width].rstrip()}\n" for start in range(0, length, width))


def _go_between(command):
    keyboard, screen = os.open("CONIN$", os.O_RDWR), os.open("CONOUT$", os.O_RDWR)
    _call(_KERNEL.SetConsoleScreenBufferSize, screen, _SIZE)
    program = subprocess.Popen(command, stdin=keyboard, stdout=screen, stderr=screen)
    try:
        for line in sys.stdin:
            if keys := json.loads(line):
                _press(keyboard, keys)
            status = program.poll()
            print(json.dumps([_text(screen), status]), flush=True)
    finally:
        program.kill()


if __name__ == "__main__":
    _go_between(sys.argv[1:])
