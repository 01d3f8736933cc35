"""Output that only ever appends, so that a screen reader says each line once."""

import os
import re
import sys
from contextlib import suppress
from typing import TextIO

from wcwidth import wcswidth

BOLD, DIM, INVERSE = "1", "2", "7"
RED, GREEN, YELLOW, MAGENTA, CYAN, BLUE = "31", "32", "33", "35", "36", "94"

# A server that we do not trust must not drive the terminal, or reorder what it shows.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class Screen:
    def __init__(self, out: TextIO, *, symbols: bool, colour: bool, sequences: bool = False) -> None:
        self.symbols = symbols
        """Whether to use suit symbols and columns, or words only."""
        self.mid_line = False
        """The player's own typing is the last thing on the screen."""
        self.is_terminal = out.isatty()
        self._out = out
        self._colour = colour
        self._sequences = sequences

    @classmethod
    def standard(cls, *, plain: bool) -> "Screen":
        out = sys.stdout
        symbols = not plain and "♠".encode(out.encoding, "ignore") != b""
        sequences = not plain and out.isatty() and os.environ.get("TERM") != "dumb" and _enable_sequences()
        return cls(out, symbols=symbols, colour=sequences and not os.environ.get("NO_COLOR"), sequences=sequences)

    @property
    def indent(self) -> str:
        return "  " * self.symbols

    def paint(self, text: str, *styles: str) -> str:
        """All text passes through here on its way to ``show``."""
        safe, codes = _CONTROLS.sub(" ", text), ";".join(filter(None, styles))
        return f"\x1b[{codes}m{safe}\x1b[0m" if self._colour and codes else safe

    def say(self, text: str, *styles: str) -> None:
        self.show(self.paint(text, *styles))

    def show(self, painted: str) -> None:
        self.end_line()
        self._write(painted + "\n")

    def gap(self) -> None:
        """An empty line, which some screen readers would speak."""
        if self.symbols:
            self.show("")

    def ring(self) -> None:
        if self.is_terminal:
            self._write("\a")

    def mark_pastes(self, on: bool) -> None:
        """Asks the terminal to bracket what is pasted, so that it can be told from keys."""
        if self._sequences:
            # The terminal may have been closed.
            with suppress(OSError):
                self._write("\x1b[?2004h" if on else "\x1b[?2004l")

    def echo(self, typed: str) -> None:
        self.mid_line = True
        self._write(typed)

    def end_line(self) -> None:
        if self.mid_line:
            self.mid_line = False
            self._write("\n")

    def _write(self, text: str) -> None:
        self._out.write(text)
        self._out.flush()


def width(text: str) -> int:
    """In terminal cells."""
    return max(wcswidth(text), 0)


def _enable_sequences() -> bool:
    """A Windows console shows escape sequences as text until it is asked not to."""
    if sys.platform == "win32":
        from colorama.winterm import enable_vt_processing

        return bool(enable_vt_processing(sys.stdout.fileno()))
    return True
