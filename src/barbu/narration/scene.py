"""What one listener may be told about, and the words for it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from barbu.narration.voice import Voice
from barbu.records.played import Mover
from barbu.table.state import TableView

MOVED_FOR = {Mover.STAND_IN: "stand-in-", Mover.CLOCK: "clock-"}
"""What the key of a sentence begins with when a move was made in somebody's place."""


class Scene(NamedTuple):
    view: TableView
    voice: Voice
    names: Sequence[str]
    """One for each seat."""
    people: Mapping[str, str]
    """Names by player id, seated or not."""

    def about_seat(self, key: str, seat: int, **arguments: object) -> str:
        """``key`` with the seat's ``$name``, or ``key-you`` if it is the listener's."""
        if seat == self.view.seat:
            return self.voice(f"{key}-you", **arguments)
        return self.voice(key, name=self.names[seat], **arguments)

    def moved_for(self, seat: int, by: Mover) -> list[str]:
        """A sentence to go before a call that was made in somebody's place."""
        return [self.about_seat(f"{MOVED_FOR[by]}calls", seat)] if by in MOVED_FOR else []

    def about_person(self, key: str, player: str, **arguments: object) -> str:
        if player == self.view.player:
            return self.voice(f"{key}-you", **arguments)
        return self.voice(key, name=self.name_of(player), **arguments)

    def name_of(self, player: str) -> str:
        seat = self.view.room.seat_of(player)
        return self.people.get(player, "?") if seat is None else self.names[seat]

    def figures(self, points: Sequence[int], seats: Iterable[int] | None = None) -> str:
        """``Ana 15, Vega -5``."""
        names = self.names
        return ", ".join([f"{names[seat]} {points[seat]}" for seat in (range(len(points)) if seats is None else seats)])
