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
_MOST_FRAMES = 10
_BARBU, _PYTHON = (f"{folder}{os.sep}" for folder in (Path(__file__).parents[1], Path(os.__file__).parent))


def _own_frames(error: BaseException | None) -> list[traceback.FrameSummary]:
    """Those of its traceback that lie in no library. For a bot that is itself installed, in no library of Python's."""
    stack = traceback.extract_tb(error.__traceback__ if error else None)
    frames = [frame for frame in stack if not frame.filename.startswith((_BARBU, "<"))]
    installed = [frame for frame in frames if "-packages" in frame.filename]
    return [frame for frame in frames if frame not in installed and not frame.filename.startswith(_PYTHON)] or installed


def own_traceback(error: BaseException | None) -> tuple[str, ...]:
    return tuple(traceback.format_list(_own_frames(error)[-_MOST_FRAMES:]))


def _cause(error: BaseException) -> str:
    """The exception and the line that raised it, which is what the bot's author needs."""
    frames = _own_frames(error)
    place = f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else ""
    if not frames and isinstance(error, AttributeError) and inspect.ismodule(error.obj):
        # One of Python's own modules may have the name of the author's file.
        place = f" ({getattr(error.obj, '__file__', None) or 'built-in'})"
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
        with self._blamed(legal=legal):
            action = ask()
        if len(legal) > 1:
            self.seconds += process_time() - began
            self.decisions += 1
        if not any(isinstance(action, type(each)) and action == each for each in legal):
            move = repr(action)[:_LONGEST_CAUSE]
            code = "bot-gave-text" if type(action) is str else "bot-illegal-move"
            raise BarbuError(code, name=self.name, move=move, legal=legal)
        return action

    @contextmanager
    def _blamed(self, **details: object) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            frames = own_traceback(error)
            raise BarbuError("bot-failed", name=self.name, cause=_cause(error), frames=frames, **details) from error
