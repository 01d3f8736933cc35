"""A table's state just before a deal, so that waking it replays one round and not its whole log.

Snapshots are derived from the log. After a change to what one holds, add a migration that empties the ``games``
table, and the upgrade makes them again.
"""

from __future__ import annotations

from msgspec import Struct

from barbu.rules import Game
from barbu.table import events as ev
from barbu.table.state import Room, TableState


class Snapshot(Struct, frozen=True):
    room: Room
    step: int
    started: ev.GameStarted
    scored: list[ev.RoundScored]

    @classmethod
    def of(cls, state: TableState) -> Snapshot:
        assert state.game is not None
        sheet = state.game.sheet
        scored = [ev.RoundScored.of(*entry) for entry in sheet.entries]
        return cls(state.room, state.step, ev.GameStarted.of(sheet), scored)

    def state(self) -> TableState:
        return TableState(self.room, Game.from_sheet(self.started.sheet(len(self.room.seats), self.scored)), self.step)
