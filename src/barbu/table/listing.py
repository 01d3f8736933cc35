"""What is kept about a table beside its log, so that lobbies and histories need not read logs."""

from typing import Literal

from msgspec import Struct

from barbu.rules import DEFAULT_PRESET
from barbu.table.state import MOST_SEATS, TableState

Status = Literal["setup", "playing", "paused", "finished", "practice", "closed"]
UNFINISHED: tuple[Status, ...] = ("setup", "playing", "paused")


class Listing(Struct, frozen=True):
    status: Status
    public: bool
    members: tuple[str, ...]
    """The owner, the master, then the others who have a seat."""
    seats: int
    mode: str
    round: int
    rounds: int
    bots: int
    rules: str = DEFAULT_PRESET
    most_seats: int = MOST_SEATS
    match: str | None = None
    rated: bool = False

    @property
    def people(self) -> int:
        """Those who have a seat."""
        return self.seats - self.bots


def listing_of(state: TableState) -> Listing:
    room, game = state.room, state.game
    members = () if room.closed else room.members
    number, rounds = (game.round_number, game.sheet.length) if game else (0, 0)
    options, seats = room.options, len(room.seats)
    bots, most = len(room.bot_seats), room.most_seats
    return Listing(
        _status(state),
        options.public,
        members,
        seats,
        options.mode,
        number,
        rounds,
        bots,
        options.rules,
        most,
        room.policy.match,
        options.rated,
    )


def _status(state: TableState) -> Status:
    if state.room.closed:
        return "closed"
    if not state.room.policy.lasting:
        return "practice"
    if state.game is None:
        return "setup"
    return "finished" if state.game.is_over else "paused" if state.room.hold else "playing"
