"""A table at one moment, and the part of it that one person may see."""

from __future__ import annotations

from msgspec import Struct

from barbu.protocol.options import HOUSE, Options
from barbu.records.rules_data import RulesData
from barbu.rules import DEFAULT_PRESET, PLAYER_COUNTS, Game, GameView, InputError, Mode, Phase, Ruleset
from barbu.table.events import Hold
from barbu.table.menu import OPENING_MENU, Menu, chosen, problem
from barbu.table.policy import TablePolicy
from barbu.table.programs import is_own_bot, is_program

# Bots are named after stars: those are alike in all four languages, distinct by ear, and hold no digit.
BOT_NAMES = ("Vega", "Sirius", "Altair", "Rigel", "Polaris", "Mizar", "Deneb")
FEWEST_SEATS, MOST_SEATS = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
NOBODY = ""
"""The player whose view is a spectator's."""

# A round's steps begin at a multiple of the first, and a game's at a multiple of the second.
STEPS_A_ROUND, STEPS_A_GAME = 100, 10_000


class Seat(Struct, frozen=True):
    player: str | None = None
    level: str | None = None
    bot_name: str = ""
    stand_in: bool = False
    gone: bool = False
    """Left after the game ended; the name stays on the ranking until a rematch."""
    lent: bool = False
    """It is the absent owner's, and was given to somebody who claimed to be them. It goes back with the role."""
    vacated: bool = False
    """Its bot took the place of somebody who left the game."""
    wins: int = 0
    """Of the games before this one."""


class Room(Struct, frozen=True, omit_defaults=True):
    """Everything about a table but its cards."""

    master: str
    options: Options
    policy: TablePolicy = TablePolicy()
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
    house: RulesData | None = None
    """The house rules that were last loaded."""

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
        return player == self.owner or any(seat.lent and seat.player == player for seat in self.seats)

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
        return not self.is_contested and (self.options.hints or len(self.people) == 1)

    @property
    def is_contested(self) -> bool:
        """Its game is played for a rating or a place in a match."""
        return self.options.rated or self.policy.match is not None

    @property
    def shown_master(self) -> str:
        """A table that matchmaking made has a master only so that every table has one."""
        return NOBODY if self.policy.matched else self.master

    @property
    def rules(self) -> Ruleset:
        return picked_rules(self.options, self.house)

    @property
    def most_seats(self) -> int:
        return self.rules.settings.players[-1]

    @property
    def is_custom(self) -> bool:
        return self.options.mode == Mode.CUSTOM and self.rules.has_modes

    @property
    def list_size(self) -> int:
        return len(chosen(self.menu)) if self.is_custom else self.options.contracts

    @property
    def start_problem(self) -> InputError | None:
        allowed, seats = self.rules.settings.players, len(self.seats)
        if seats < allowed[0]:
            return InputError("too-few-seats", count=allowed[0] - seats)
        if seats not in allowed:
            return InputError("players-for-rules", count=seats, allowed=allowed)
        if not self.people:
            return InputError("nobody-seated")
        if self.options.rated and (self.policy.seed is not None or not is_standard(self.options)):
            return InputError("rated-needs-preset" if self.policy.seed is None else "rated-seeded")
        if self.options.rated and any(is_program(seat.player) or is_own_bot(seat.level) for seat in self.seats):
            return InputError("rated-own-bot")
        return problem(self.menu, len(self.seats)) if self.is_custom else None

    def is_silenced(self, player: str) -> bool:
        return (None, player) in self.mutes

    def hears(self, listener: str, speaker: str) -> bool:
        return (listener, speaker) not in self.mutes and not self.is_silenced(speaker)


class TableState(Struct, frozen=True):
    room: Room
    game: Game | None = None
    step: int = STEPS_A_GAME
    """Rises with every deal and move. A move names the step that it answers, so a stale one can be refused."""

    @property
    def in_game(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def between_rounds(self) -> bool:
        return self.game is not None and self.game.phase is Phase.DEALING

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
    def is_to_act(self) -> bool:
        return self.game is not None and self.seat is not None and self.game.turn == self.seat and not self.room.hold


def picked_rules(options: Options, house: RulesData | None) -> Ruleset:
    """Before the other options are applied to them, and before anything is drawn."""
    return house.ruleset() if house and options.rules == HOUSE else Ruleset.example(options.rules)


def is_standard(options: Options) -> bool:
    """Whether they leave their preset as it is."""
    is_classic = (options.mode, options.contracts) == (Mode.CLASSIC, Options().contracts)
    return options.rules != HOUSE and not options.slam and (is_classic or options.rules != DEFAULT_PRESET)


def in_round(game: Game | GameView | None) -> bool:
    return game is not None and game.turn is not None


def wins(room: Room, game: Game | GameView | None) -> list[int]:
    """The games that each seat's holder has won at this table, this one included once it is over."""
    winners = game.winners if game and game.is_over else ()
    return [seat.wins + (index in winners) for index, seat in enumerate(room.seats)]
