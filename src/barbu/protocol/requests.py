"""What a client sends, besides the table's own commands."""

from typing import Annotated, Literal

from msgspec import Meta

from barbu.protocol.commands import Command, Request
from barbu.protocol.community import CommunityRequest
from barbu.protocol.contests import ContestRequest
from barbu.protocol.options import OptionChanges
from barbu.protocol.sheets import SheetRequest

VERSION = 1
RECORD_PIECE = 6000
FIRST_LESSONS = 3
"""Those of the first-game guide. Domino, doubling and the auction have the next three."""
LESSONS = 6
MOST_TOKENS = 100

Wording = Literal["full", "short"]
Avatar = Literal["fox", "owl", "cat", "dog", "bear", "frog", "fish", "bee", "rabbit", "penguin"]
Reaction = Literal["well-played", "thanks", "good-luck", "oops", "wow", "laugh"]


class Hello(Request, frozen=True):
    """The first message. A `token` or a `personal_code` names a known player; otherwise `name` makes a new one."""

    protocol: int
    name: str | None = None
    token: str | None = None
    personal_code: str | None = None
    lang: str = "en"
    wording: Wording = "full"
    other_tokens: Annotated[tuple[str, ...], Meta(max_length=MOST_TOKENS)] = ()
    """Tried in order if `token` is unknown, as it is once a server has run on another database."""
    owner_key: str | None = None
    """The `key` of the link that `barbu` prints. It names the owner of the data folder."""
    merge: bool = False
    """With a `personal_code` or an `owner_key`: the token's player becomes one with that player, games and all."""
    news: bool = False
    """Whether to be sent `news`."""
    device: str = ""
    """What your account's page is to call this device, should you sign in on it."""
    utc_offset: Annotated[int, Meta(ge=-12 * 60, le=14 * 60)] = 0
    """Of your clock, in minutes east. It decides which day's deal is today's."""
    program: bool = False
    """The player is a program: a new one is made so for good, and a person's secret is refused."""


class Prefer(Request, frozen=True):
    """Changes your language or wording. At a table, the whole view comes again."""

    lang: str | None = None
    wording: Wording | None = None


class Rename(Request, frozen=True):
    """Changes your name; answered by `welcome`."""

    name: str


class SetAvatar(Request, frozen=True):
    """Changes your picture, or with null takes it away; answered by `welcome`."""

    avatar: Avatar | None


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
    house: str | None = None
    """House rules, as in `load-rules`."""


class Join(Request, frozen=True):
    """Goes to a table: to your seat if you have one, to a free seat before the game, or else to watch."""

    code: str
    watch: bool = False
    seen: int | None = None
    """The last `seq` received before a reconnection. If nothing was missed, there is no recap."""


class StepAway(Request, frozen=True):
    """Leaves the table for now, and keeps the seat."""


class LeaveTable(Request, frozen=True):
    """As `leave`, for one of your tables at which you are not just now; answered by `done`."""

    code: str


class Chat(Request, frozen=True):
    """Says something to the table or, if the text begins with `@` and a name, to that person alone, anywhere."""

    text: str


class React(Request, frozen=True):
    """A ready-made word to the table. It is limited and muted as chat is, and is not kept."""

    reaction: Reaction


class Recap(Request, frozen=True):
    """Asks for the whole view again, with the contract, scores, trick and hand in words."""


class GetPosition(Request, frozen=True):
    """Asks for all that your seat knows of the game, as data; answered by `position`."""


class Describe(Request, frozen=True):
    """Asks what a contract would be worth at this table, whether or not it is on a list."""

    contract: str


class GetRecord(Request, frozen=True):
    """Asks for the finished rounds of a game in which you had a seat; by default, the table's latest game."""

    code: str
    game: int | None = None


class Download(Request, frozen=True):
    """Asks for a game of yours as a file: its record (`json`), or its score sheet (`csv`) in your language."""

    code: str
    format: Literal["json", "csv"]
    game: int | None = None


class GetMyGames(Request, frozen=True):
    """Asks for your finished games, the latest first and 50 at a time, and your averages over all of them."""

    skip: Annotated[int, Meta(ge=0)] = 0


class SendRecord(Request, frozen=True):
    """One piece of a record's file, of up to 6,000 bytes, for `open-review`. An `offset` of 0 begins a new file."""

    offset: int
    data: bytes


class OpenReview(Request, frozen=True):
    """Opens the finished rounds of a game in which you had a seat or, with no `code`, of the record that you sent.

    The review stays open on this connection until you open another. By default it is of your own seat.
    """

    code: str | None = None
    game: int | None = None
    seat: int | None = None


class ReviewRound(Request, frozen=True):
    """Asks for one round of the open review, counted from 1. Other requests are answered meanwhile."""

    round: int


class ReviewGame(Request, frozen=True):
    """Asks for the open review's summary. `progress` comes as its rounds are analysed."""


class CancelReview(Request, frozen=True):
    """Stops the analysis. Requests that wait for it are refused with `review-cancelled`; finished rounds are kept."""


class PlayAgain(Request, frozen=True):
    """Takes you to a practice table with a deal of the open review, against bots.

    Play begins at your own card in `trick`, counted from 1. With 0 it begins at the start, and a seat that chose the
    contract chooses again. The table holds the game's earlier rounds.
    """

    round: int
    trick: int = 0
    level: str | None = None
    pace: float | None = None


class StartLesson(Request, frozen=True):
    """Takes you to a lesson's table: 1 to 3 for a first game, 4 for Domino, 5 for doubling and 6 for the auction."""

    lesson: int
    pace: float | None = None


def record_pieces(file: bytes) -> list[SendRecord]:
    return [SendRecord(start, file[start : start + RECORD_PIECE]) for start in range(0, len(file) or 1, RECORD_PIECE)]


ClientMessage = (
    Hello
    | Prefer
    | Rename
    | SetAvatar
    | Ping
    | GetPersonalCode
    | GetLobby
    | Open
    | Join
    | StepAway
    | LeaveTable
    | Chat
    | React
    | Recap
    | GetPosition
    | Describe
    | GetRecord
    | Download
    | GetMyGames
    | SendRecord
    | OpenReview
    | ReviewRound
    | ReviewGame
    | CancelReview
    | PlayAgain
    | StartLesson
    | Command
    | CommunityRequest
    | SheetRequest
    | ContestRequest
)
