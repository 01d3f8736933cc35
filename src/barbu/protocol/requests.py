"""What a client sends, besides the table's own commands."""

from typing import Literal

from barbu.table.commands import Command, Request
from barbu.table.options import OptionChanges

VERSION = 1

Wording = Literal["full", "short"]


class Hello(Request, frozen=True):
    """The first message. A `token` or a `personal_code` names a known player; otherwise `name` makes a new one."""

    protocol: int
    name: str | None = None
    token: str | None = None
    personal_code: str | None = None
    lang: str = "en"
    wording: Wording = "full"


class Prefer(Request, frozen=True):
    """Changes your language or wording. At a table, the whole view comes again."""

    lang: str | None = None
    wording: Wording | None = None


class Rename(Request, frozen=True):
    """Changes your name; answered by `welcome`."""

    name: str


class Ping(Request, frozen=True):
    """Answered by `done`. Send it when the line has been quiet, to notice a dead connection."""


class GetPersonalCode(Request, frozen=True):
    """Asks for a code that brings you, with your seats, to another device."""


class GetLobby(Request, frozen=True):
    """Asks for the public tables and your own."""


class Open(Request, frozen=True):
    """Opens a table with you as master, and joins it."""

    options: OptionChanges = OptionChanges()
    list: str | None = None
    """A comma-separated custom list."""
    bots: int = 0
    level: str | None = None
    start: bool = False


class Join(Request, frozen=True):
    """Goes to a table: to your seat if you have one, to a free seat before the game, or else to watch."""

    code: str
    watch: bool = False
    seen: int | None = None
    """The last `seq` received before a reconnection. If nothing was missed, there is no recap."""


class StepAway(Request, frozen=True):
    """Leaves the table for now, and keeps the seat."""


class Chat(Request, frozen=True):
    """Says something to the table."""

    text: str


class Recap(Request, frozen=True):
    """Asks for the whole view again, with the contract, scores, trick and hand in words."""


class GetRecord(Request, frozen=True):
    """Asks for the finished rounds of a game in which you had a seat; by default, the table's latest game."""

    code: str
    game: int | None = None


ClientMessage = (
    Hello
    | Prefer
    | Rename
    | Ping
    | GetPersonalCode
    | GetLobby
    | Open
    | Join
    | StepAway
    | Chat
    | Recap
    | GetRecord
    | Command
)
