"""Single keys from a terminal, by name: a character, or ``up``, ``enter``, ``shift+left``, ``alt+c`` and the like."""

import asyncio
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from barbu.terminal.io.lines import is_garbled
from barbu.terminal.io.screen import Screen, width

_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
# Escape is also how an arrow key's sequence begins.
_ESCAPE_SECONDS = 0.1
_LONGEST_LINE = 2000


class _Press(NamedTuple):
    key: str
    pasted: str = ""
    """The text, when the key is ``paste``."""
    amid_text: bool = False


class Keyboard:
    def __init__(self, source: Input, screen: Screen, interrupt: Callable[[], object]) -> None:
        self.amid_text = False
        """The last key came at the same instant as several letters, as it does in a paste that is not bracketed."""
        self._source = source
        self._screen = screen
        self._interrupt = interrupt
        self._keys: deque[_Press] = deque()
        self._arrived = asyncio.Event()
        self._flush: asyncio.TimerHandle | None = None

    @contextmanager
    def listening(self) -> Iterator[None]:
        with self._source.raw_mode(), self._source.attach(self._read):
            self._screen.mark_pastes(True)
            try:
                yield
            finally:
                self._screen.mark_pastes(False)

    async def key(self) -> str:
        """Raises ``EOFError`` on Ctrl+D, or when the terminal has gone. All of a paste is the one key ``paste``."""
        return (await self._next()).key

    async def _next(self) -> _Press:
        while not self._keys:
            if self._source.closed:
                raise EOFError
            self._arrived.clear()
            await self._arrived.wait()
        if (press := self._keys.popleft()).key == "ctrl+d":
            raise EOFError
        self.amid_text = press.amid_text
        return press

    async def take(self, key: str) -> None:
        """Waits for this key, and leaves the others for later."""
        while not (found := [press for press in self._keys if press.key == key]):
            self._arrived.clear()
            await self._arrived.wait()
        self._keys.remove(found[0])

    def forget_enters(self) -> None:
        """An Enter pressed again while a move was on its way must not make the next move, unheard."""
        self._keys = deque(press for press in self._keys if press.key != "enter")

    async def line(self, prompt: str, *, secret: bool = False) -> str | None:
        """``None`` on Escape. News goes on below the draft, which comes back with the next key."""
        screen, draft = self._screen, ""
        echo = (lambda _: None) if secret else screen.echo
        screen.end_line()
        screen.echo(f"{prompt} ")
        while (press := await self._next()).key not in ("enter", "escape"):
            key = press.key
            if not screen.mid_line:
                screen.echo(f"{prompt} ")
                echo(draft)
            if key == "backspace":
                echo("\b \b" * width(draft[-1:]))
                draft = draft[:-1]
            for letter in key if len(key) == 1 else press.pasted if secret else re.sub(r"\s+", " ", press.pasted):
                if (letter.isprintable() or is_garbled(letter)) and len(draft) < _LONGEST_LINE:
                    echo(letter if letter.isprintable() else "?")
                    draft += letter
        screen.end_line()
        return draft.strip() if press.key == "enter" else None

    def _read(self) -> None:
        self._take(self._source.read_keys())
        if self._flush:
            self._flush.cancel()
        self._flush = asyncio.get_running_loop().call_later(
            _ESCAPE_SECONDS, lambda: self._take(self._source.flush_keys())
        )

    def _take(self, presses: list[KeyPress]) -> None:
        names = _named(presses)
        pastes = (press.data for press in presses if press.key is Keys.BracketedPaste)
        amid_text = sum(len(name) == 1 for name in names) > 1
        for key in names:
            if key == "ctrl+c":
                self._interrupt()
            elif key == "ctrl+z":
                self._suspend()
            else:
                self._keys.append(_Press(key, next(pastes) if key == "paste" else "", amid_text))
        self._arrived.set()

    def _suspend(self) -> None:
        if sys.platform != "win32":
            self._screen.mark_pastes(False)
            with self._source.cooked_mode():
                os.kill(0, signal.SIGTSTP)
            self._screen.mark_pastes(True)


def _named(presses: list[KeyPress]) -> list[str]:
    names: list[str] = []
    previous = ""
    for press in presses:
        key = press.key
        if previous is Keys.Escape and key in ("[", "O"):
            # A sequence that the parser does not know: its letters are not keys.
            return names[:-1]
        if key is Keys.BracketedPaste:
            names.append("paste")
        elif isinstance(key, Keys):
            if key is not Keys.Ignore and not (previous is Keys.ControlM and key is Keys.ControlJ):
                names.append(_NAMES.get(key.value) or key.value.replace("c-", "ctrl+").replace("s-", "shift+"))
        elif previous is Keys.Escape and key.isalpha():
            names[-1] = f"alt+{key.lower()}"
        else:
            names.append(key)
        previous = key
    return names
