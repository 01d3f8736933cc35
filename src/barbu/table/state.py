"""A table at one moment, and the part of it that one person may see."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from barbu.protocol.options import Options
from barbu.rules import PLAYER_COUNTS, Game, GameView, InputError, Mode, Phase
from barbu.table.events import Hold
from barbu.table.menu import OPENING_MENU, Menu, chosen, problem

# Stars: alike in all four languages, distinct by ear, and with no digit to run into a score.
BOT_NAMES = ("Vega", "Sirius", "Altair", "Rigel", "Polaris", "Mizar", "Deneb")
FEWEST_SEATS, MOST_SEATS = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
NOBODY = ""
"""The player whose view is a spectator's."""

Stage = Literal["setup", "choosing", "playing", "between", "finished"]

_STAGES: dict[Phase, Stage] = {
    Phase.DEALING: "between",
    Phase.CHOOSING: "choosing",
    Phase.PLAYING: "playing",
    Phase.OVER: "finished",
}


class Seat(Struct, frozen=True):
    player: str | None = None
    level: str | None = None
    bot_name: str = ""
    stand_in: bool = False
    gone: bool = False
    """Left after the game ended; the name stays on the ranking until a rematch."""
    owners: bool = False
    """It was the absent owner's, and was given to somebody who said they were the owner. It returns with the role."""
    wins: int = 0
    """Of the games before this one."""


class Room(Struct, frozen=True):
    """Everything about a table but its cards."""

    master: str
    options: Options
    practice: bool = False
    lesson: int | None = None
    lender: str | None = None
    """The table's owner, while somebody else is master in their place."""
    seats: tuple[Seat, ...] = ()
    menu: Menu = OPENING_MENU
    earlier_menus: tuple[Menu, ...] = ()
    games: int = 0
    hold: Hold | None = None
    closed: bool = False
    banned: frozenset[str] = frozenset()
    unaware: frozenset[str] = frozenset()
    """Those who were removed while they were away, and have yet to be told."""
    watchers: frozenset[str] = frozenset()
    """Those who gave up a seat to watch, and are not seated again just because they reconnect."""
    mutes: frozenset[tuple[str | None, str]] = frozenset()
    """(listener, speaker); the listener is None for everyone."""
    seat_requests: tuple[tuple[str, int], ...] = ()
    hands_seen: frozenset[tuple[str, int]] = frozenset()
    """(player, seat) for those who gave up a seat during this deal."""
    votes: frozenset[tuple[str, str]] = frozenset()
    """(voter, idle player), since the last move."""
    hinted: bool = False
    ready: frozenset[int] = frozenset()
    gap_held: bool = False

    def seat_of(self, player: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.player == player and not seat.gone:
                return index
        return None

    @property
    def owner(self) -> str:
        return self.lender or self.master

    def is_owner(self, player: str) -> bool:
        """Whoever was given the owner's seat counts too, since that is the owner on another device."""
        return player == self.owner or any(seat.owners and seat.player == player for seat in self.seats)

    @property
    def people(self) -> list[str]:
        """Those who hold a seat."""
        return [seat.player for seat in self.seats if seat.player and not seat.gone]

    @property
    def members(self) -> tuple[str, ...]:
        """The owner, the master, then the others who have a seat."""
        return tuple(dict.fromkeys([self.owner, self.master, *self.people]))

    @property
    def active(self) -> list[str]:
        """Those who hold a seat and play it themselves."""
        return [seat.player for seat in self.seats if seat.player and not seat.gone and not seat.stand_in]

    @property
    def bot_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.player is None]

    @property
    def hints_allowed(self) -> bool:
        return self.options.hints or len(self.people) == 1

    @property
    def list_size(self) -> int:
        return len(chosen(self.menu)) if self.options.mode is Mode.CUSTOM else self.options.contracts

    @property
    def start_problem(self) -> InputError | None:
        if len(self.seats) < FEWEST_SEATS:
            return InputError("too-few-seats", count=FEWEST_SEATS - len(self.seats))
        if not self.people:
            return InputError("nobody-seated")
        return problem(self.menu, len(self.seats)) if self.options.mode is Mode.CUSTOM else None

    def hears(self, listener: str, speaker: str) -> bool:
        return (listener, speaker) not in self.mutes and (None, speaker) not in self.mutes


class TableState(Struct, frozen=True):
    room: Room
    game: Game | None = None
    seed: int | None = None

    @property
    def stage(self) -> Stage:
        return stage_of(self.game)

    @property
    def in_game(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def solo(self) -> bool:
        return self.seed is not None or self.room.practice

    @property
    def step(self) -> int:
        """Rises with every move. It is worked out from the position, so it is the same after any reload."""
        game = self.game
        if game is None:
            return (self.room.games + 1) * 10_000
        if game.phase is Phase.PLAYING and game.round:
            within = 2 + len(game.round.tricks) * len(game.lists) + len(game.round.trick)
        else:
            within = int(game.phase is Phase.CHOOSING)
        return self.room.games * 10_000 + len(game.results) * 100 + within

    def view(self, player: str) -> TableView:
        """All that is told to a person is made from this."""
        seat = self.room.seat_of(player)
        return TableView(self.room, self.game.view(seat) if self.game else None, player, seat, self.step)


class TableView(Struct, frozen=True):
    room: Room
    game: GameView | None
    player: str
    seat: int | None
    step: int

    @property
    def stage(self) -> Stage:
        return stage_of(self.game)


def wins(room: Room, game: Game | GameView | None) -> list[int]:
    """The games that each seat's holder has won at this table, this one included once it is over."""
    winners = game.winners if game and game.is_over else ()
    return [seat.wins + (index in winners) for index, seat in enumerate(room.seats)]


def stage_of(game: Game | GameView | None) -> Stage:
    return _STAGES[game.phase] if game else "setup"
