"""Score sheets for real cards: what one holds, its requests, and the plan by which a client fills it in."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from barbu.protocol.commands import Request
from barbu.protocol.community import Id, Number

SheetId = Annotated[str, Meta(pattern=r"^[A-Z0-9]{16}$")]
"""Drawn at random by the device that begins the sheet. Whoever knows it may read the sheet."""
Seat = Annotated[int, Meta(ge=0, le=6)]
Count = Annotated[int, Meta(ge=0, le=99)]
Names = Annotated[tuple[str, ...], Meta(min_length=3, max_length=7)]


class SheetRules(Struct, frozen=True, omit_defaults=True):
    preset: str = ""
    house: str = ""
    """A rule file that spells everything out. Only `playroom` and `quick`, whose points scale, have none."""
    slam: bool = False
    """For those two."""


class CountedRound(Struct, frozen=True, omit_defaults=True):
    """One round as it was seen at the table. It holds no points."""

    contract: str
    taken: dict[str, tuple[Count, ...]] = {}
    """For each unit of the contract, how many each seat took."""
    order: tuple[Seat, ...] = ()
    """Of going out in a Domino. It may stop where all the places left score alike."""
    doubles: tuple[tuple[Seat, Seat], ...] = ()
    """Who named whom, in rising order."""
    nulos: bool = False
    shared: bool = False
    """An auction's owner shared the tricks out."""
    buyer: Seat | None = None
    bid: Count = 0
    """The buyer's, in tricks or in nulos."""


class KeptSheet(Struct, frozen=True):
    rules: SheetRules
    names: Names
    first: Seat
    """The first chooser."""
    rounds: tuple[CountedRound, ...]


class SheetBase(Struct, frozen=True):
    """The sheet as it was before this device changed it."""

    version: Number
    names: Names
    rounds: tuple[CountedRound | None, ...]
    """Null stands for a round that is unchanged."""


class SaveSheet(Request, frozen=True):
    """Adds your changes since `base` to the server's copy; answered by `saved-sheet`. It is safe to send again."""

    sheet: SheetId
    content: KeptSheet
    base: SheetBase | None = None
    prefer: Literal["mine", "theirs"] | None = None
    """Settles the `conflicts` of the version that you have `seen`."""
    seen: Number = 0


class GetSheet(Request, frozen=True):
    """Answered by `saved-sheet`, or by `done` if it is still at this `version`.

    A server that never had that version, as after a restore, refuses with `sheet-behind`. Save yours with no `base`.
    """

    sheet: SheetId
    version: Number = 0


class GetSheets(Request, frozen=True):
    """Asks for the list of your own."""


class DeleteSheet(Request, frozen=True):
    """Refused if it has changed since this `version`."""

    sheet: SheetId
    version: Number


class GetSheetClub(Request, frozen=True):
    """A `page` on which the sheet's keeper gives it to a club, and members accept their columns."""

    sheet: SheetId


class SetSheetClub(Request, frozen=True):
    """Keeper: with no `club`, takes the sheet back."""

    sheet: SheetId
    club: Id = ""
    columns: dict[Seat, Id] = field(default_factory=dict)
    """The member who sat at each seat."""


class AnswerColumn(Request, frozen=True):
    """Accepts or declines your result on a finished sheet, as it stands at this `version`."""

    sheet: SheetId
    version: Number
    accept: bool


SheetRequest = SaveSheet | GetSheet | GetSheets | DeleteSheet | GetSheetClub | SetSheetClub | AnswerColumn


class UnitPlan(Struct, frozen=True):
    """Something to count, such as the hearts or the last trick."""

    key: str
    name: str
    question: str
    count: int
    """How many of it a round has."""
    points: int


class Bound(Struct, frozen=True):
    """No seat can have more of the `parts` together than `times` its count of the `whole`."""

    parts: tuple[str, ...]
    whole: str
    times: int = 1


class BidPlan(Struct, frozen=True):
    count: int
    nulos: bool
    price: int


class AuctionPlan(Struct, frozen=True):
    nulos_start: int
    nulos_trick: int
    bids: tuple[BidPlan, ...]


class ContractPlan(Struct, frozen=True):
    id: str
    name: str
    about: str
    bonus: bool
    slam: bool
    units: tuple[UnitPlan, ...]
    bounds: tuple[Bound, ...]
    places: tuple[int, ...]
    """Of a Domino."""
    shares: tuple[int, ...]
    """The chooser's score and each other's, if it can be shared out unplayed."""
    auction: AuctionPlan | None


class SheetPlan(Struct, frozen=True):
    """A rule set at one size of table, as data. Points have the sheet's sign."""

    rules: SheetRules
    lang: str
    title: str
    players: int
    highest_wins: bool
    schedule: str
    doubling: str
    doubles_owed: int
    choosers: tuple[int, ...]
    """For each round, counted from the first chooser."""
    order: tuple[str, ...]
    """Each round's contract, under a fixed schedule."""
    contracts: tuple[ContractPlan, ...]


class ListedSheet(Struct, frozen=True):
    sheet: str
    version: int
    title: str
    names: tuple[str, ...]
    played: int
    rounds: int
    updated: float
    """In seconds since 1970."""
