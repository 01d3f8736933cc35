"""A client's copy of its view, kept up to date from updates."""

from __future__ import annotations

from dataclasses import dataclass

from msgspec import UNSET

from barbu.protocol.options import OptionInfo
from barbu.protocol.replies import Update
from barbu.protocol.view import HeldCard, MenuInfo, PromptOption, RoundInfo, SheetRow, TableInfo, Tally, TurnInfo, You

_SECTIONS = ("table", "you", "options", "menu", "round", "hand", "turn", "tally")


@dataclass
class Mirror:
    seq: int
    table: TableInfo
    you: You
    options: tuple[OptionInfo, ...]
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

    @property
    def in_round(self) -> bool:
        """Whatever the phase, which may be one that this client has never heard of."""
        return self.turn.seat is not None

    @property
    def answers(self) -> tuple[PromptOption, ...]:
        """Those of the question that the player is asked, if there is one."""
        return self.turn.prompt.options if self.turn.prompt else ()

    def apply(self, update: Update) -> None:
        self.seq = update.seq
        for name in _SECTIONS:
            if (section := getattr(update.view, name)) is not UNSET:
                setattr(self, name, section)
        if (sheet := update.view.sheet) is not UNSET:
            self.sheet[sheet.start :] = sheet.rows
