"""What is kept about a table beside its log, so that lobbies and histories need not read logs."""

from typing import Literal

from msgspec import Struct

from barbu.rules import Mode
from barbu.table.state import TableState

Status = Literal["setup", "playing", "paused", "finished", "practice", "closed"]
UNFINISHED: tuple[Status, ...] = ("setup", "playing", "paused")


class Listing(Struct, frozen=True):
    status: Status
    public: bool
    members: tuple[str, ...]
    """The owner, the master, then the others who have a seat."""
    seats: int
    mode: Mode
    round: int
    rounds: int
    bots: int | None = None
    """None in a row that was last written by the first release."""

    @property
    def people(self) -> int:
        """Those who have a seat."""
        return min(len(self.members), self.seats) if self.bots is None else self.seats - self.bots


class Outcome(Struct, frozen=True):
    """How one person's game ended."""

    player: str
    game: int
    seat: int
    place: int
    totals: tuple[int, ...]
    rounds: tuple[tuple[str, int], ...]
    """Each round's contract, and this seat's score in it."""


def listing_of(state: TableState) -> Listing:
    room, game = state.room, state.game
    members = () if room.closed else room.members
    number, rounds = (game.round_number, game.length) if game else (0, 0)
    options, seats = room.options, len(room.seats)
    return Listing(_status(state), options.public, members, seats, options.mode, number, rounds, len(room.bot_seats))


def outcomes_of(state: TableState) -> list[Outcome]:
    """For a table whose game has just ended."""
    game, room = state.game, state.room
    if game is None or room.practice:
        return []
    outcomes = []
    for place, seat, _ in game.ranking:
        if player := room.seats[seat].player:
            rounds = tuple((str(result.contract), result.scores[seat]) for result in game.results)
            outcomes.append(Outcome(player, room.games, seat, place, game.totals, rounds))
    return outcomes


def _status(state: TableState) -> Status:
    if state.room.closed:
        return "closed"
    if state.room.practice:
        return "practice"
    if state.game is None:
        return "setup"
    return "finished" if state.game.is_over else "paused" if state.room.hold else "playing"
