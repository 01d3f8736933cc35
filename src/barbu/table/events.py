"""What happened at a table. Events are stored for ever: add fields with defaults, and never change a meaning.

They name people by opaque id, and hold outcomes (the cards dealt, the card a bot chose), so loading decides nothing.
"""

from enum import StrEnum
from typing import Literal

import msgspec
from msgspec import Struct

from barbu.protocol.commands import kebab_case
from barbu.protocol.options import Options


class Mover(StrEnum):
    """Who really made a move."""

    PERSON = "person"
    HINTED = "hinted"
    BOT = "bot"
    STAND_IN = "stand-in"
    CLOCK = "clock"


Departure = Literal["left", "removed", "banned", "watching"]
Absence = Literal["dropped", "voted", "clock"]
Hold = Literal["paused", "adjourned"]


class _Event(Struct, frozen=True, tag_field="kind", tag=kebab_case):
    pass


class Opened(_Event, frozen=True):
    master: str
    options: Options
    seed: int | None = None
    """Makes deals and bots repeatable. Such a table admits nobody else."""
    practice: bool = False
    lesson: int | None = None
    """Which of the guide's deals this practice table holds."""


class Configured(_Event, frozen=True):
    options: Options
    changed: tuple[str, ...]


class MenuChanged(_Event, frozen=True):
    rows: tuple[tuple[str, bool], ...]
    how: Literal["edit", "draw", "load", "undo"]
    row: int | None = None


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


class Held(_Event, frozen=True):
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
    lists: tuple[tuple[str, ...], ...]
    slam: bool
    first_chooser: int
    rounds: int


class Dealt(_Event, frozen=True):
    hands: tuple[str, ...]
    """Each hand's cards, separated by spaces."""


class ContractChosen(_Event, frozen=True):
    seat: int
    contract: str
    trump: str | None
    by: Mover


class CardPlayed(_Event, frozen=True):
    seat: int
    card: str
    by: Mover


class HintGiven(_Event, frozen=True):
    seat: int


class RoundScored(_Event, frozen=True):
    scores: tuple[int, ...]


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
    | Held
    | GapHeld
    | Muted
    | GameStarted
    | Dealt
    | ContractChosen
    | CardPlayed
    | HintGiven
    | RoundScored
    | Readied
    | RematchOffered
    | Closed
)

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Event).decode


def kind_of(event: Event | type[Event]) -> str:
    return str(event.__struct_config__.tag)


def encode_event(event: Event) -> str:
    return _encode(event).decode()


def decode_event(text: str) -> Event:
    event: Event = _decode(text)
    return event
