"""The bots of a match: a level by its name, or a user's own bot by its import path."""

import inspect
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


def _cause(error: BaseException) -> str:
    """The exception and the line that raised it, which is what the bot's author needs."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if not frame.filename.startswith("<")]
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
            raise InputError("arena-unknown-bot", text=excerpt(self.name), levels=bots.LEVELS)
        try:
            maker: Callable[..., object] = resolve_name(self.name)
            takes_seed = "seed" in inspect.signature(maker).parameters
        except (Exception, SystemExit) as error:
            raise InputError("arena-import", text=excerpt(self.name), cause=_cause(error)) from error
        return maker if takes_seed else lambda seed: maker()

    def seat(self, seed: int) -> bots.Bot:
        with self._blamed():
            bot = self._make(seed=seed)
        if not isinstance(bot, bots.Bot):
            raise InputError("arena-not-a-bot", text=excerpt(self.name))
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
            raise BarbuError("arena-illegal-move", name=self.name, move=repr(action)[:_LONGEST_CAUSE])
        return action

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise BarbuError("arena-bot-failed", name=self.name, cause=_cause(error)) from error
