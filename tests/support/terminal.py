"""Players at a terminal: in this process, for speed, or in a real pseudo-terminal."""

import asyncio
import io
import os
import queue
import re
import sys
import tempfile
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from barbu.narration.voice import Voice
from barbu.terminal.io.console import Console
from barbu.terminal.io.lines import LineReader
from barbu.terminal.io.screen import Screen

BARBU = [sys.executable, "-m", "barbu"]
PATIENCE = 60
CARD = r"\w+ of (?:clubs|diamonds|hearts|spades)"

UP, DOWN, RIGHT, LEFT, HOME, END = (f"\x1b[{letter}" for letter in "ABCDHF")
SHIFT_LEFT, SHIFT_RIGHT, PAGE_UP, PAGE_DOWN = "\x1b[1;2D", "\x1b[1;2C", "\x1b[5~", "\x1b[6~"
F4 = "\x1bOS"
F1, F2, F3, ENTER, ESCAPE, TAB = "\x1bOP", "\x1bOQ", "\x1bOR", "\r", "\x1b", "\t"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def environment(**changes):
    """English, with colour allowed, and with bytecode kept between runs, since compiling it takes seconds."""
    dropped = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    if sys.dont_write_bytecode:
        kept.setdefault("PYTHONPYCACHEPREFIX", str(Path(tempfile.gettempdir(), "barbu-test-bytecode")))
    return kept | {"LANG": "C.UTF-8", "TERM": "xterm"} | changes


def spawn(*arguments, **variables):
    """``barbu`` in a pseudo-terminal. All that it prints gathers in ``logfile_read``."""
    import pexpect

    command = [*BARBU[1:], *map(str, arguments)]
    child = pexpect.spawn(BARBU[0], command, env=environment(**variables), encoding="utf-8", timeout=PATIENCE)
    child.delaybeforesend, child.logfile_read = None, io.StringIO()
    return child


class Player(io.StringIO):
    """Sends keys or lines to a client, and is the screen that it writes on."""

    def __init__(self):
        super().__init__()
        self.console = self.task = self.send = None
        self._read_up_to = 0
        self._written = asyncio.Event()

    def write(self, text):
        self._written.set()
        return super().write(text)

    async def hears(self, pattern):
        """Waits for output that matches, after the last that did."""
        compiled = re.compile(pattern, re.MULTILINE)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not (found := compiled.search(self.getvalue(), self._read_up_to)) and not self.task.done():
                    self._written.clear()
                    await self._written.wait()
        if not found and self.task.done():
            await self.ended()
        assert found, f"{pattern!r} is not in:\n{self.getvalue()[self._read_up_to :]}"
        self._read_up_to = found.end()
        return found

    async def does(self, sent, pattern):
        """Presses keys, or types a line, and waits for the answer."""
        self.send(sent)
        return await self.hears(pattern)

    async def ended(self):
        with suppress(EOFError):
            await asyncio.wait_for(self.task, PATIENCE)
        return self.getvalue()


@asynccontextmanager
async def at_terminal(main, *, keys=False, script=None, lang="en", symbols=False, colour=False, data=None):
    """Runs ``main(console)`` with single keys, with typed lines, or with a piped ``script``."""
    player = Player()
    screen = Screen(player, symbols=symbols, colour=colour)
    with ExitStack() as stack:
        if script is None:
            # Not a pipe: a reading thread that outlives its test could take a line from the next pipe with its number.
            typed = queue.SimpleQueue()
            stack.callback(typed.put, b"")
            player.send = lambda line: typed.put(f"{line}\n".encode())

            def read(_):
                return typed.get()
        else:
            read = io.BytesIO("\n".join(script).encode()).read
        player.console = Console(Voice.of(lang), screen, LineReader(read, "utf-8"), piped=script is not None)
        if data:
            player.console.load_preferences(data)
        if keys:
            from prompt_toolkit.input import create_pipe_input

            from barbu.terminal.io.keyboard import Keyboard

            source = stack.enter_context(create_pipe_input())
            player.console.keyboard = Keyboard(source, screen, lambda: player.task.cancel())
            player.send = source.send_text
            stack.enter_context(player.console.keyboard.listening())
        player.task = asyncio.create_task(main(player.console))
        player.task.add_done_callback(lambda _: player.write(""))
        try:
            yield player
        finally:
            player.task.cancel()
            await asyncio.gather(player.task, return_exceptions=True)


async def finish_round(player):
    """Presses Enter at each prompt of a client with keys, in English, up to the round's result."""
    while (await player.hears(r"^Your turn|^Which suit is trump|(End of the round)"))[1] is None:
        player.send(ENTER)
