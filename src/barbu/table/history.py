"""The games in a table's whole log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from barbu.nicknames import distinct
from barbu.records import Record, Recorder
from barbu.table import events as ev
from barbu.table.apply import apply, opening
from barbu.table.state import Seat


@dataclass
class PastGame:
    number: int
    seats: Sequence[Seat] = ()
    """As they were when it ended, or are now."""
    participants: dict[str, int] = field(default_factory=dict)
    """Everyone who had a seat at some time, and their last one."""
    recorder: Recorder = field(default_factory=Recorder)

    def record(self, people: Mapping[str, str]) -> Record:
        """Its finished rounds."""
        return self.recorder.record(seat_names(self.seats, people))


def past_games(events: Iterable[ev.Event]) -> list[PastGame]:
    opened, *rest = events
    assert isinstance(opened, ev.Opened)
    state = opening(opened)
    games: list[PastGame] = []
    for event in rest:
        before, state = state, apply(state, event)
        if isinstance(event, ev.GameStarted):
            games.append(PastGame(state.room.games))
        if state.game and (before.in_game or state.in_game):
            game = games[-1]
            game.recorder.observe(state.game)
            if game.seats is not state.room.seats:
                game.seats = state.room.seats
                game.participants |= {seat.player: index for index, seat in enumerate(game.seats) if seat.player}
    return games


def seat_names(seats: Sequence[Seat], people: Mapping[str, str]) -> tuple[str, ...]:
    """A different name for each seat, so that two people called alike can be told apart."""
    return tuple(distinct(people.get(seat.player, "?") if seat.player else seat.bot_name for seat in seats))
