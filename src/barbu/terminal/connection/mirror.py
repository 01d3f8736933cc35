"""A client's copy of its view, kept up to date from updates."""

from __future__ import annotations

from dataclasses import dataclass

from msgspec import UNSET

from barbu.protocol.replies import Update
from barbu.protocol.view import HeldCard, MenuInfo, RoundInfo, SheetRow, TableInfo, Tally, TurnInfo, You

_SECTIONS = ("table", "you", "menu", "round", "hand", "turn", "tally")


@dataclass
class Mirror:
    seq: int
    table: TableInfo
    you: You
    menu: MenuInfo | None
    round: RoundInfo | None
    hand: list[HeldCard]
    turn: TurnInfo
    tally: Tally | None
    sheet: list[SheetRow]

    @classmethod
    def of(cls, whole: Update) -> Mirror:
        """From an update that has `whole` set, as the first one at a table always has."""
        mirror = cls(seq=whole.seq, sheet=[], **{name: getattr(whole.view, name) for name in _SECTIONS})
        mirror.apply(whole)
        return mirror

    def apply(self, update: Update) -> None:
        self.seq = update.seq
        for name in _SECTIONS:
            if (section := getattr(update.view, name)) is not UNSET:
                setattr(self, name, section)
        if (sheet := update.view.sheet) is not UNSET:
            self.sheet[sheet.start :] = sheet.rows
