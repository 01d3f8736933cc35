"""A game as it was played. Records, reviews and results are all made from this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from barbu.nicknames import distinct
from barbu.rules import Action, Game, Hand, Scoresheet


class Mover(StrEnum):
    """Who really made a move."""

    PERSON = "person"
    HINTED = "hinted"
    BOT = "bot"
    STAND_IN = "stand-in"
    CLOCK = "clock"


class Move(NamedTuple):
    seat: int
    action: str
    """In notation."""
    by: Mover | None = None
    """A record's file does not say."""
    player: str | None = None
    """Who had the seat then."""


class PlayedRound(NamedTuple):
    hands: tuple[Hand, ...]
    moves: tuple[Move, ...]


class Tenure(NamedTuple):
    """Somebody's time in a seat. It lasts until the seat's next tenure."""

    seat: int
    since: int
    """How many rounds were over when it began."""
    player: str | None
    bot: str = ""
    """The bot's name, where there is no player."""


@dataclass(frozen=True)
class PlayedGame:
    """It holds finished rounds only, so no hand that is still in play is ever in it."""

    sheet: Scoresheet
    rounds: tuple[PlayedRound, ...]
    """One for each of the sheet's results."""
    names: tuple[str, ...] = ()
    tenures: tuple[Tenure, ...] = ()
    """In the order in which they began. A record's file has none."""
    id: str | None = None
    """The table's code and the game's number there."""

    @property
    def seats_by_player(self) -> dict[str, int]:
        """Everybody who had a seat at some time, with their last one."""
        return {tenure.player: tenure.seat for tenure in self.tenures if tenure.player}

    def with_names(self, people: Mapping[str, str]) -> PlayedGame:
        return replace(self, names=seat_names(self.tenures, people))


def last_tenures(tenures: Iterable[Tenure]) -> list[Tenure]:
    """One for each seat."""
    return sorted({tenure.seat: tenure for tenure in tenures}.values())


def seat_names(tenures: Iterable[Tenure], people: Mapping[str, str]) -> tuple[str, ...]:
    """Of each seat's last holder, and all different. ``people`` has names by player id."""
    return tuple(distinct(people.get(last.player, "?") if last.player else last.bot for last in last_tenures(tenures)))


class Recorder:
    """Plays a game by its rules, and notes every deal and action."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._rounds: list[PlayedRound] = []
        self._moves: list[Move] = []

    def deal(self, **how: Any) -> None:
        """Takes the arguments of ``Game.deal``."""
        self.game, self._moves = self.game.deal(**how), []

    def apply(self, action: Action) -> None:
        seat = self.game.check(action)
        self.game = self.game.apply(action)
        self._moves.append(Move(seat, str(action)))
        if self.game.turn is None:
            self._rounds.append(PlayedRound(self.game.dealt, tuple(self._moves)))

    def played(self, names: Sequence[str]) -> PlayedGame:
        return PlayedGame(self.game.sheet, tuple(self._rounds), tuple(names))
