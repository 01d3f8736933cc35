"""The player's side of things: a screen, a language, and either single keys or typed lines."""

from __future__ import annotations

import asyncio
import io
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import structs

from barbu.narration.parsing import read_word
from barbu.narration.voice import Voice
from barbu.rules.errors import excerpt
from barbu.terminal.io.lines import LineReader, UndecodableError, is_garbled
from barbu.terminal.io.preferences import PreferenceFile, Preferences
from barbu.terminal.io.saved_rules import SavedRules
from barbu.terminal.io.screen import YELLOW, Screen

if TYPE_CHECKING:
    from barbu.terminal.io.keyboard import Keyboard

T = TypeVar("T")


@dataclass
class Console:
    voice: Voice
    screen: Screen
    lines: LineReader
    keyboard: Keyboard | None = None
    """``None`` when commands are typed."""
    piped: bool = False
    preferences: Preferences = field(default_factory=Preferences)
    saved_rules: SavedRules | None = None
    own_keys: Callable[[], AbstractContextManager[Keyboard]] | None = None
    """Takes single keys from the terminal for a while, which stops it showing what is typed."""
    on_prefer: Callable[[], None] = field(default=lambda: None)
    _file: PreferenceFile | None = None

    def load_preferences(self, data: Path) -> None:
        """Whatever is wrong with the file is said, and never stops a game."""
        self._file, self.saved_rules = PreferenceFile(data), SavedRules(data)
        path = str(self._file.path)
        try:
            self.preferences, wrong = self._file.read()
        except (OSError, ValueError):
            self.screen.say(self.voice("term-settings-damaged", path=path), YELLOW)
            return
        self.voice = Voice.of(self.voice.lang, short=self.preferences.brief)
        if wrong:
            self.screen.say(self.voice("term-settings-wrong", path=path, names=excerpt(", ".join(wrong))), YELLOW)

    def prefer(self, **changes: object) -> None:
        self.preferences = structs.replace(self.preferences, **changes)
        self.voice = Voice.of(self.voice.lang, short=self.preferences.brief)
        self.on_prefer()
        if self._file:
            try:
                self._file.update(changes)
            except OSError:
                self.screen.say(self.voice("term-settings-unsaved", path=str(self._file.path)), YELLOW)

    def pace(self, flag: float | None) -> float:
        """Of the bots in a new game: ``--pace``, or else the player's usual one."""
        return self.preferences.pace if flag is None else flag

    def tell(self, key: str, /, **arguments: object) -> None:
        self.screen.say(self.voice(key, **arguments))

    def guide(self, key: str, /, **arguments: object) -> None:
        """Says how to do something, with keys or with words as fits."""
        self.tell(f"{key}-keys" if self.keyboard else f"{key}-typed", **arguments)

    async def ask(self, question: str) -> str | None:
        """A line of text, or ``None`` if the player backs out."""
        return await self.ask_or_skip(question) or None

    async def ask_or_skip(self, question: str, *, secret: bool = False) -> str | None:
        """As ``ask``, but an empty line is an answer. A ``secret`` is not shown as it is typed."""
        with ExitStack() as stack:
            keyboard = self.keyboard or (stack.enter_context(self.own_keys()) if secret and self.own_keys else None)
            if not keyboard:
                self.screen.say(question)
                return await self.line()
            while (text := await keyboard.line(question, secret=secret)) and is_garbled(text):
                self.tell("term-line-garbled")
            return text

    async def line(self) -> str:
        """A person is asked again for a line that cannot be decoded. Piped input cannot be, so it ends there."""
        while True:
            try:
                return await self.lines.line()
            except UndecodableError:
                if self.piped:
                    raise
                self.tell("term-line-garbled")

    async def cancelled(self) -> None:
        """Returns on Escape, or on a typed word to that effect. Whatever else is typed meanwhile waits its turn."""
        if self.keyboard:
            await self.keyboard.take("escape")
        elif self.piped or not await self.lines.take_if(lambda line: bool(read_word(self.voice, line, ["cancel"]))):
            await asyncio.Future()


def run(main: Callable[[Console], Awaitable[None]], *, lang: str, typed: bool, plain: bool, data: Path) -> None:
    """Runs until ``main`` or the input ends. Raises ``KeyboardInterrupt`` on Ctrl+C or a signal to stop."""
    try:
        asyncio.run(_run(main, Voice.of(lang), typed, plain, data))
    except asyncio.CancelledError:
        raise KeyboardInterrupt from None
    except EOFError:
        pass


async def _run(main: Callable[[Console], Awaitable[None]], voice: Voice, typed: bool, plain: bool, data: Path) -> None:
    task = asyncio.current_task()
    assert task is not None
    assert isinstance(sys.stdin.buffer, io.BufferedReader)
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    piped = not input_is_terminal()
    # The locale describes a terminal, but says nothing of how a file was saved.
    lines = LineReader(sys.stdin.buffer.raw.read, "utf-8" if piped else sys.stdin.encoding)
    console = Console(voice, Screen.standard(plain=plain), lines, piped=piped)
    console.load_preferences(data)

    @contextmanager
    def own_keys() -> Iterator[Keyboard]:
        from prompt_toolkit.input import create_input

        from barbu.terminal.io.keyboard import Keyboard

        keyboard = Keyboard(create_input(), console.screen, task.cancel)
        with keyboard.listening():
            yield keyboard

    with ExitStack() as stack:
        stack.callback(console.screen.end_line)
        if not piped:
            console.own_keys = own_keys
            console.keyboard = None if typed else stack.enter_context(own_keys())
        await main(console)


def input_is_terminal() -> bool:
    if sys.platform == "win32":
        # On Windows, isatty() is also true of the NUL device.
        return type(getattr(sys.stdin.buffer, "raw", None)).__name__ == "_WindowsConsoleIO"
    return sys.stdin.isatty()


async def first_of(*jobs: Coroutine[Any, Any, T]) -> T:
    """The outcome of whichever ends first. The others are cancelled, and may clean up, from the last to the first."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task in done).result()
    finally:
        for task in reversed(tasks):
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
