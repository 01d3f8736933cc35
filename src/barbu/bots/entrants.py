"""Bots by name: a level, or a user's own bot by its import path."""

import inspect
import os
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from time import process_time
from typing import TypeVar

from barbu import bots
from barbu.bots.levels import build
from barbu.rules import Action, BarbuError, GameView, InputError, RoundView
from barbu.rules.errors import excerpt

ActionT = TypeVar("ActionT", bound=Action)
_LONGEST_CAUSE = 300
_BARBU, _PYTHON = (f"{folder}{os.sep}" for folder in (Path(__file__).parents[1], Path(os.__file__).parent))


def own_frames(error: BaseException | None) -> list[traceback.FrameSummary]:
    """Those of its traceback that lie neither in Barbu nor in Python's own library."""
    frames = traceback.extract_tb(error.__traceback__ if error else None)

    def is_own(file: str) -> bool:
        return not file.startswith((_BARBU, "<")) and ("-packages" in file or not file.startswith(_PYTHON))

    return [frame for frame in frames if is_own(frame.filename)]


def _cause(error: BaseException) -> str:
    """The exception and the line that raised it, which is what the bot's author needs."""
    frames = own_frames(error)
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE] + place


class Entrant:
    """Makes a bot for each seat, checks their moves, and times them."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds = 0.0
        self.decisions = 0
        self._make = self._maker()

    def _maker(self) -> Callable[..., object]:
        if self.name.lower() in bots.LEVELS:
            return partial(build, self.name.lower())
        if ":" not in self.name and "." not in self.name:
            raise InputError("unknown-bot", text=excerpt(self.name), levels=bots.LEVELS)
        try:
            maker: Callable[..., object] = resolve_name(self.name)
            takes_seed = "seed" in inspect.signature(maker).parameters
        except (Exception, SystemExit) as error:
            raise InputError("bot-import", text=excerpt(self.name), cause=_cause(error)) from error
        return maker if takes_seed else lambda seed: maker()

    def seat(self, seed: int) -> bots.Bot:
        with self._blamed():
            bot = self._make(seed=seed)
        if not isinstance(bot, bots.Bot):
            raise InputError("not-a-bot", text=excerpt(self.name))
        return bot

    def move(self, ask: Callable[[], ActionT], view: RoundView | GameView) -> ActionT:
        legal = view.legal_cards if isinstance(view, RoundView) else view.legal_actions
        began = process_time()
        with self._blamed():
            action = ask()
        if len(legal) > 1:
            self.seconds += process_time() - began
            self.decisions += 1
        if not any(isinstance(action, type(each)) and action == each for each in legal):
            raise BarbuError("bot-illegal-move", name=self.name, move=repr(action)[:_LONGEST_CAUSE])
        return action

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise BarbuError("bot-failed", name=self.name, cause=_cause(error)) from error
