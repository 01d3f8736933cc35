"""The process in which a user's bot runs: it loads the bot, keeps one for each seat, and asks them for moves."""

import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from barbu.bots.base import Bot
from barbu.bots.entrants import Entrant, own_traceback
from barbu.bots.levels import wait_for
from barbu.bots.workers import start_worker
from barbu.rules import BarbuError, GameView


class Pipe(Protocol):
    def send(self, message: object, /) -> None: ...

    def recv(self) -> object: ...

    def poll(self, timeout: float | None, /) -> bool: ...

    def close(self) -> None: ...


class Sit(NamedTuple):
    game: str
    seat: int | None
    seed: int
    ended: list[str]
    """Games whose bots are no longer needed."""


class Move(NamedTuple):
    """It is answered by a place in the view's legal actions, so nothing that the bot made has to be sent back."""

    game: str
    view: GameView


class Fault(NamedTuple):
    error: BarbuError
    frames: tuple[str, ...] = ()
    """Of the traceback, in the bot's own code."""


class _TooSlow(BaseException):
    """Not an ``Exception``, which the bot might catch."""


def serve(name: str, seconds: float, pipe: Pipe) -> None:
    """Sends ``None`` or a ``Fault`` once the bot has loaded, and then one answer for each request."""
    start_worker()
    # Standard output may be a record, and the bot's libraries may write to it past ``sys.stdout``.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    sys.stdout = sys.stderr
    sys.path.append(str(Path.cwd()))
    with suppress(EOFError, OSError):
        try:
            (entrant := Entrant(name)).seat(0)
        except BarbuError as error:
            pipe.send(_fault(error, error.__cause__))
            return
        wait_for(name)
        pipe.send(None)
        _answer_all(entrant, seconds, pipe)


def _answer_all(entrant: Entrant, seconds: float, pipe: Pipe) -> None:
    games = defaultdict[str, dict[int | None, Bot]](dict)

    def answer(request: object) -> int | None:
        if isinstance(request, Sit):
            for game in request.ended:
                games.pop(game, None)
            games[request.game][request.seat] = entrant.seat(request.seed)
            return None
        assert isinstance(request, Move)
        view, bot = request.view, games[request.game][request.view.seat]
        with _limited(seconds):
            action = entrant.move(partial(bot.act, view), view)
        return view.legal_actions.index(action)

    while True:
        pipe.send(_or_fault(partial(answer, pipe.recv()), entrant.name, seconds))


def _or_fault(answer: Callable[[], int | None], name: str, seconds: float) -> int | Fault | None:
    try:
        return answer()
    except BarbuError as error:
        return _fault(error, error.__cause__)
    except _TooSlow as stop:
        return _fault(BarbuError("bot-too-slow", name=name, seconds=seconds), stop)


def _fault(error: BarbuError, cause: BaseException | None) -> Fault:
    return Fault(error, own_traceback(cause))


@contextmanager
def _limited(seconds: float) -> Iterator[None]:
    """Windows has no such timer, so there the parent ends the whole process."""

    def stop(*_: object) -> None:
        raise _TooSlow

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
