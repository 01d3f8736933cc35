"""What happened at a table.

Events are stored for ever, so a change to their shape needs a migration. They name people by opaque id, and hold
outcomes (the cards dealt, the card that a bot chose, the scores), so that loading them decides nothing.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec import Struct

from barbu.protocol.commands import kebab_case
from barbu.protocol.options import Options
from barbu.records.played import Mover
from barbu.records.rules_data import RulesData
from barbu.rules import Card, Choice, Hand, RoundScore, Ruleset, Scoresheet
from barbu.rules.scoresheet import Doubled, Sale
from barbu.table.menu import Menu
from barbu.table.policy import TablePolicy

Departure = Literal["left", "removed", "banned", "watching"]
Absence = Literal["dropped", "voted", "clock"]
Hold = Literal["paused", "adjourned"]


class _Event(Struct, frozen=True, tag_field="kind", tag=kebab_case):
    pass


class Opened(_Event, frozen=True):
    master: str
    options: Options
    policy: TablePolicy = TablePolicy()


class Configured(_Event, frozen=True):
    options: Options
    changed: tuple[str, ...]


class MenuChanged(_Event, frozen=True):
    rows: Menu
    how: Literal["edit", "draw", "load", "undo"]
    row: int | None = None


class RulesLoaded(_Event, frozen=True):
    """The table goes over to these house rules."""

    rules: RulesData


class Sat(_Event, frozen=True):
    """A person took a new seat at the end of the row, or a bot's, or another person's."""

    seat: int
    player: str
    bot: str = ""
    """The name of the bot that gave way."""
    former: str = ""
    """The person who gave way."""


class BotSeated(_Event, frozen=True):
    seat: int
    level: str
    name: str


class BotRemoved(_Event, frozen=True):
    seat: int
    name: str


class Departed(_Event, frozen=True):
    player: str
    reason: Departure
    unaware: bool = False
    """They were removed while they were away."""


class RemovalTold(_Event, frozen=True):
    player: str


class MasterChanged(_Event, frozen=True):
    player: str
    lent: bool = False
    """The role goes back to its owner on their return."""


class SeatAsked(_Event, frozen=True):
    player: str
    seat: int


class SeatRefused(_Event, frozen=True):
    player: str


class Voted(_Event, frozen=True):
    voter: str
    player: str


class StoodIn(_Event, frozen=True):
    seat: int
    reason: Absence


class Returned(_Event, frozen=True):
    seat: int


class HoldChanged(_Event, frozen=True):
    """The game was stopped or, with no hold, goes on."""

    hold: Hold | None


class GapHeld(_Event, frozen=True):
    player: str
    on: bool


class Muted(_Event, frozen=True):
    listener: str | None
    """None when the master mutes for everyone."""
    player: str
    on: bool


class GameStarted(_Event, frozen=True):
    rules: RulesData
    first_chooser: int
    rounds: int

    @classmethod
    def of(cls, sheet: Scoresheet) -> GameStarted:
        return cls(RulesData.of(sheet.rules), sheet.first_chooser, sheet.length)

    def sheet(self, players: int, scored: Iterable[RoundScored] = ()) -> Scoresheet:
        sheet = Scoresheet.blank(self.rules.ruleset(), players, self.first_chooser, self.rounds)
        for event in scored:
            sheet = sheet.with_round(*event.parsed(sheet.rules))
        return sheet


class Dealt(_Event, frozen=True):
    hands: tuple[str, ...]
    """Each hand's cards, separated by spaces."""

    @classmethod
    def of(cls, hands: Iterable[Hand]) -> Dealt:
        return cls(tuple(" ".join(map(str, hand)) for hand in hands))

    def parsed(self) -> tuple[Hand, ...]:
        return tuple(tuple(map(Card.parse, hand.split())) for hand in self.hands)


class Acted(_Event, frozen=True):
    """A move in any phase."""

    seat: int
    action: str
    by: Mover


class HintGiven(_Event, frozen=True):
    seat: int


class RoundScored(_Event, frozen=True, omit_defaults=True):
    """The fields after ``choice`` are those of ``RoundScore``."""

    choice: str
    scores: tuple[int, ...]
    slam: int | None = None
    raw: tuple[int, ...] | None = None
    doubles: tuple[Doubled, ...] = ()
    sale: Sale | None = None
    nulos: bool = False
    shared: bool = False

    @classmethod
    def of(cls, choice: Choice, score: RoundScore) -> RoundScored:
        return cls(str(choice), *score)

    def parsed(self, rules: Ruleset) -> tuple[Choice, RoundScore]:
        choice, *score = msgspec.structs.astuple(self)
        return rules.choice(choice), RoundScore(*score)


class Readied(_Event, frozen=True):
    seat: int


class RematchOffered(_Event, frozen=True):
    pass


class Closed(_Event, frozen=True):
    pass


Event = (
    Opened
    | Configured
    | MenuChanged
    | RulesLoaded
    | Sat
    | BotSeated
    | BotRemoved
    | Departed
    | RemovalTold
    | MasterChanged
    | SeatAsked
    | SeatRefused
    | Voted
    | StoodIn
    | Returned
    | HoldChanged
    | GapHeld
    | Muted
    | GameStarted
    | Dealt
    | Acted
    | HintGiven
    | RoundScored
    | Readied
    | RematchOffered
    | Closed
)

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode


def encode_event(event: Event) -> str:
    return _encode(event).decode()


def decode_event(text: str) -> Event:
    event: Event = _decode(text)
    return event
