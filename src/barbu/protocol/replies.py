"""What a host sends."""

from typing import Any

from msgspec import Struct

from barbu.protocol.coach import ContractAverage, FamilyLoss, FinishedGame, Mistake, Option, RoundHeading, ShownTrick
from barbu.protocol.commands import kebab_case
from barbu.protocol.lines import Line
from barbu.protocol.pages import Button, Json, Link, Section
from barbu.protocol.position import GameRules, ScoredRound, SeatMove
from barbu.protocol.sheets import KeptSheet, ListedSheet, SheetPlan
from barbu.protocol.view import View


class Reply(Struct, kw_only=True, omit_defaults=True, tag_field="type", tag=kebab_case):
    re: int | None = None
    """The `id` of the request that this answers."""


class Level(Struct, frozen=True):
    level: str
    name: str


class Welcome(Reply):
    protocol: int
    player: str
    name: str
    lang: str
    levels: list[Level]
    default_level: str
    """The one to offer first."""
    token: str | None = None
    """Sent once, to a new player or a new device. Keep it secret, and give it in every later `hello`."""
    share_url: str | None = None
    """Where others reach this server, if it knows. A table's link is this with `/t/CODE`."""
    owner: bool = False
    """This is a private server, and you are the player to whom its data folder belongs."""
    avatar: str | None = None
    community: bool = False
    """Other people can reach this server, so its `get-home` and the like are worth offering."""
    account: bool = False
    """You are signed in."""
    namesake: bool = False
    """You are a guest whose name is like an account's."""
    settings: Json | None = None
    """Your account's."""
    program: bool = False
    """You are known as a program."""


class Update(Reply):
    """What happened at the table, and the sections of your view that it changed."""

    seq: int
    """The table's state number. It never falls."""
    lines: list[Line]
    view: View
    whole: bool = False
    """Every section is present: show it as it is, with no animation."""


class Done(Reply):
    """The request needed no other answer."""

    text: str = ""
    """What to tell the player, if anything."""


class Refused(Reply):
    """The request changed nothing."""

    code: str
    text: str
    choices: tuple[Button, ...] = ()
    """Where a name may mean several people: the same request, for each of them."""


class Left(Reply):
    """You are no longer at the table: `stepped-away`, `left`, `removed`, `banned`, `adjourned` or `closed`."""

    reason: str
    text: str


class PersonalCode(Reply):
    code: str
    minutes: int
    text: str


class LobbyEntry(Struct, frozen=True):
    code: str
    status: str
    """`setup`, `playing`, `paused` or `finished`."""
    names: list[str]
    seats: int
    round: int
    rounds: int
    updated: float
    """In seconds since 1970."""
    text: str
    game: str
    """The mode, and how many people and bots have a seat."""
    progress: str
    """The status in words."""
    has_free_seat: bool
    """Whoever joins now is seated."""
    my_turn: bool
    """The game waits for you, who are away from it."""
    leaving: str
    """For a game that is played for something, what it costs to leave while it is under way."""


class Lobby(Reply):
    public: list[LobbyEntry]
    """Other people's, where a player is present."""
    mine: list[LobbyEntry]
    """Your unfinished tables: those where it is your turn, and then the latest first."""
    finished: list[LobbyEntry]
    """The latest few of your tables that are ready for a rematch."""


class Page(Reply):
    title: str
    address: Json
    """The request that gets it afresh."""
    sections: list[Section]
    summary: str = ""
    """On the home page: what waits for you, in a sentence."""


class News(Reply):
    """From beyond the table. It comes unasked, and also answers a private message."""

    about: str
    """`message`, `sent`, `invitation`, `arrived`, `club-chat`, `announcement`, and so on."""
    lines: list[Line]
    button: Button | None = None
    """What can be done about it."""
    message: int | None = None
    """For `mark-read`. Until then the message waits on the home page."""


class Secret(Reply):
    """A recovery code or an invitation. The server keeps only its digest, so it cannot be shown again."""

    title: str
    text: str
    code: str
    link: Link | None = None


class SignedIn(Reply):
    """The connection now ends. Come back with this token, since the former one no longer works."""

    token: str
    text: str
    recovery: Secret | None = None


class SignedOut(Reply):
    """The connection now ends, and its token no longer works."""

    text: str


class Description(Reply):
    text: str


class Position(Reply):
    """What one seat knows of the game. Between rounds, `choice`, `moves` and `hand` are of the one just finished."""

    step: int
    players: int
    seat: int | None
    """Yours."""
    turn: int | None
    rules: GameRules
    first_chooser: int
    rounds: int
    scored: list[ScoredRound]
    choice: str | None
    moves: list[SeatMove]
    """The calls and the cards since the choice, in order."""
    hand: list[str]
    may_stop: bool
    """In a Domino, the seat to act has just laid an ace, and may go on or pass."""


class GameRecord(Reply):
    record: dict[str, Any]


class File(Reply):
    """To be saved as UTF-8, with its line endings as they are."""

    name: str
    text: str


class MyGames(Reply):
    played: int
    won: int
    text: str
    games: list[FinishedGame]
    contracts: list[ContractAverage]
    """The most played first."""


class Advice(Reply):
    """The answer to `hint`. Drop it if the table has gone past `step`."""

    step: int
    options: list[Option]
    """The coach's pick first, then every other legal move."""
    text: str
    """The pick, the reason, and its points against the next best."""


class Review(Reply):
    """The answer to `open-review`."""

    names: list[str]
    seat: int
    rounds: list[RoundHeading]
    text: str
    highest_wins: bool


class RoundReview(Reply):
    number: int
    seat: int
    chooser: int
    name: str
    """Of the contract, with its trump suit."""
    text: str
    """The round, its contract, its chooser and its scores."""
    hands: list[list[str]]
    """As dealt."""
    tricks: list[ShownTrick]
    """Empty for a round that was shared out unplayed."""
    mistakes: list[Mistake]
    """The costliest first."""
    lost: int
    verdict: str
    """How many mistakes there were, and what they cost in all."""
    hands_text: list[str]
    """Each seat's name and cards as dealt."""
    calls: list[str]
    """The doubles or bids, and how they led to the scores, in sentences."""
    domino: bool


class Progress(Reply):
    """Sent unasked, while a review waits for its turn, and as each round of a `review-game` is done."""

    done: int
    of: int
    text: str
    place: int | None = None
    """Among the reviews that wait, from 1."""


class GameReview(Reply):
    lost: int
    text: str
    families: list[FamilyLoss]
    """The costliest first."""
    costliest: list[Mistake]
    """The ten worst mistakes at most."""
    lost_by_round: list[int]


class SavedSheet(Reply):
    """The server's copy of a score sheet."""

    sheet: str
    version: int
    """New at each change, and in no order."""
    content: KeptSheet
    plan: SheetPlan
    mine: bool
    """You keep it, and so may change it."""
    conflicts: tuple[str, ...] = ()
    """Where your changes clash with another device's, in sentences. If there are any, nothing was saved."""


class Sheets(Reply):
    sheets: list[ListedSheet]
    """The latest changed first."""
    deleted: list[str]


CoachReply = File | MyGames | Advice | Review | RoundReview | Progress | GameReview

CommunityReply = Page | News | SignedIn | SignedOut | Secret

ServerMessage = (
    Welcome
    | Update
    | Done
    | Refused
    | Left
    | PersonalCode
    | Lobby
    | Description
    | Position
    | GameRecord
    | CoachReply
    | CommunityReply
    | SavedSheet
    | Sheets
)
