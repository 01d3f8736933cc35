"""A user's bot at a table. It runs in a process of its own, so that nothing it does can stop or lose a game.

Whenever it gives no legal move in time, ``casual`` moves in its place, and its author is told why.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import NamedTuple, Self

from barbu.bots.levels import rule_of_thumb
from barbu.bots.own_bot_process import Fault, Move, Pipe, Sit, serve
from barbu.bots.workers import PROCESSES
from barbu.rules import Action, BarbuError, GameView, InputError

MOST_STALLS = 3
"""A bot that has run late or crashed so many times sits out the rest of that game."""

_LOADING_SECONDS = 60
_SILENT_LOADING_SECONDS = 10
# The process stops a slow move itself if it can, which keeps the bots in it. It is given this long to do so.
_STOPPING_SECONDS = 2
_GAMES_KEPT = 200
_STALLS = ("bot-too-slow", "bot-crashed", "bot-import")


class Answer(NamedTuple):
    action: Action
    is_own: bool = True
    is_news: bool = False
    """The fault is of a kind that this game had not met."""


@dataclass
class _Game:
    seats: set[int | None] = field(default_factory=set)
    """Those that have a bot in the present process."""
    told: set[object] = field(default_factory=set)
    stalls: int = 0


class OwnBot:
    """Only a name from this process's command line may be given to it, since entering imports that name."""

    def __init__(self, name: str, seconds: float, report: Callable[[Fault, GameView | None], None]) -> None:
        self.name = name
        self._seconds, self._report = seconds, report
        self._games: dict[str, _Game] = {}
        """The one that moved longest ago first."""
        self._ended: list[str] = []
        self._running: tuple[BaseProcess, Pipe] | None = None
        self._in_turn = ThreadPoolExecutor(1, "barbu-own-bot")
        self._starting, self._closed = Lock(), False

    def __enter__(self) -> Self:
        """Raises ``InputError`` if the bot cannot be loaded and made."""
        try:
            if fault := self._start(patience=None):
                raise InputError(fault.error.code, **fault.error.details)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._in_turn.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
            if running := self._running:
                running[0].kill()
        self._in_turn.shutdown()
        self._stop()

    def move(self, game: str, view: GameView, seed: int) -> Future[Answer]:
        """Each seat of each ``game`` has one bot, which is made with the ``seed`` of its first move."""
        return self._in_turn.submit(self._move, game, view, seed)

    def end(self, game: str) -> None:
        self._in_turn.submit(self._end, game)

    def _move(self, key: str, view: GameView, seed: int) -> Answer:
        game = self._games[key] = self._games.pop(key, _Game())
        if len(self._games) > _GAMES_KEPT:
            self._end(next(iter(self._games)))
        if game.stalls >= MOST_STALLS:
            return Answer(rule_of_thumb(view), is_own=False)
        answer = self._seat(key, view.seat, seed) or self._ask(Move(key, view), self._seconds + _STOPPING_SECONDS)
        if isinstance(answer, int):
            return Answer(view.legal_actions[answer])
        assert isinstance(answer, Fault)
        game.stalls += answer.error.code in _STALLS
        # One mistake in a bot may show at every move, and each report is many lines.
        kind = answer.error.code, answer.frames[-1:]
        if is_news := kind not in game.told and not self._closed:
            game.told.add(kind)
            self._report(answer, view)
        if game.stalls >= MOST_STALLS and not self._closed:
            self._report(Fault(BarbuError("bot-given-up", name=self.name, count=MOST_STALLS)), None)
        return Answer(rule_of_thumb(view), is_own=False, is_news=is_news)

    def _end(self, key: str) -> None:
        if self._games.pop(key, None):
            self._ended.append(key)

    def _seat(self, key: str, seat: int | None, seed: int) -> Fault | None:
        patience = max(self._seconds, _LOADING_SECONDS)
        if not self._running and (fault := self._start(patience)):
            return fault
        if seat not in self._games[key].seats:
            ended, self._ended = self._ended, []
            if isinstance(answer := self._ask(Sit(key, seat, seed, ended), patience), Fault):
                return answer
            self._games[key].seats.add(seat)
        return None

    def _start(self, patience: float | None) -> Fault | None:
        with self._starting:
            if self._closed:
                return Fault(BarbuError("bot-crashed", name=self.name))
            ours, theirs = PROCESSES.Pipe()
            (process := PROCESSES.Process(target=serve, args=(self.name, self._seconds, theirs))).start()
            theirs.close()
            self._running = process, ours
        if patience is None and not ours.poll(_SILENT_LOADING_SECONDS):
            self._report(Fault(BarbuError("bot-still-loading", name=self.name)), None)
        if isinstance(answer := self._ask(None, patience), Fault):
            self._stop()
            return answer
        return None

    def _ask(self, request: Sit | Move | None, patience: float | None) -> object:
        assert self._running is not None
        pipe, error = self._running[1], BarbuError("bot-crashed", name=self.name)
        with suppress(EOFError, OSError):
            if request:
                pipe.send(request)
            if pipe.poll(patience):
                return pipe.recv()
            error = BarbuError("bot-too-slow", name=self.name, seconds=self._seconds)
        self._stop()
        return Fault(error)

    def _stop(self) -> None:
        if running := self._running:
            self._running = None
            running[0].kill()
            running[0].join()
            running[1].close()
        for game in self._games.values():
            game.seats.clear()
