"""One person's view of a table, already worded. It comes in sections, and a section is sent when it changes."""

from __future__ import annotations

from msgspec import UNSET, Struct, UnsetType

from barbu.protocol.options import OptionInfo, Options
from barbu.protocol.pages import Button


class ContractInfo(Struct, frozen=True, omit_defaults=True):
    contract: str
    name: str
    description: str
    family: str
    """The library's family that it is most like, or `domino` or `auction`."""
    bonus: bool
    """Its points help whoever takes them."""
    reversed: bool
    needs_trump: bool
    symbol: str | None
    """The letter of the one suit or rank that it is about, if there is one."""
    stay_in: bool = False
    """It is a Domino in which going out late is better."""


class SeatInfo(Struct, frozen=True):
    name: str
    player: str | None
    """Null for a bot."""
    level: str | None
    """Null for a player. A bot that the host brought has its `module:Class` here."""
    present: bool
    stand_in: bool
    votes: int
    """Votes so far for a stand-in."""
    text: str
    """The name, with all that is worth saying of the seat."""
    avatar: str | None
    wins: int
    """Games won at this table."""
    guest: bool
    """They have no account, on a server that offers them."""
    program: bool = False
    """The player is a program that joined as a client."""


class Spectator(Struct, frozen=True):
    name: str
    player: str
    asks_for: int | None
    """The seat that they have asked for."""
    guest: bool


class Visitor(Struct, frozen=True):
    name: str
    player: str


class RulesInfo(Struct, frozen=True):
    name: str
    highest_wins: bool
    players: tuple[int, ...]
    """The sizes of table that they allow."""
    differences: tuple[str, ...]
    """Of house rules from their preset, in sentences."""
    link: str
    """For house rules, what follows a server's address in a link to them. It is empty for a preset."""


class TableInfo(Struct, frozen=True):
    code: str
    game: int
    """Games begun at this table."""
    master: str
    options: Options
    paused: bool
    practice: bool
    lesson: int | None
    """Which of the guide's deals a practice table holds."""
    seats: list[SeatInfo]
    spectators: list[Spectator]
    silenced: list[str]
    """Players whom the master has muted for everyone."""
    summary: str
    """The options in words, with the number of rounds."""
    advice: str
    problem: str | None
    """In set-up, what keeps the game from starting."""
    owner: str
    """The master, unless the role is lent. Nobody else can remove, ban or silence them."""
    visitors: list[Visitor]
    """Those who spoke lately, have no seat and have gone. They can still be muted and banned."""
    series: str | None
    """The wins in words, from the table's second game on."""
    rules: RulesInfo
    outcome: Button | None
    """For a game that is played for something: leads to the standings or the ratings, once it is over."""
    leaving: str
    """For such a game, what it costs to leave while it is under way."""
    solo: bool
    """Nobody else is admitted."""


class You(Struct, frozen=True):
    player: str
    seat: int | None
    master: bool
    stand_in: bool
    muted: list[str]
    commands: list[str]
    """The types of command that your role allows at this stage, other than moves, `ready` and `hold-gap`."""
    to_answer: list[str]
    """The spectators whose request for a seat you may grant or refuse."""


class MenuRow(Struct, frozen=True):
    contract: ContractInfo
    on: bool
    text: str
    help: str
    """The answer to D: the description, and the keys that vary this row."""


class MenuInfo(Struct, frozen=True):
    rows: tuple[MenuRow, ...]
    list: str
    """The rows that are on, in notation."""
    can_undo: bool
    additions: tuple[ContractInfo, ...]
    """One contract of each family, to offer for `add-row`."""


class RoundInfo(Struct, frozen=True):
    number: int
    of: int
    chooser: int
    contract: ContractInfo | None
    """Null while it is being chosen."""
    trump: str | None
    banned_suit: str | None
    slam: bool
    lists: list[list[str]]
    """For each seat, the names of the contracts that it has left."""
    rules: str
    """The answer to R."""
    contracts_left: str
    """The answer to K: your own, or for a spectator the first seat's."""
    others_left: list[str]
    """The answers to K pressed again. Seats with the same contracts share one."""
    shared_list: bool
    """The contracts left are the table's, and no seat's own."""
    calls_text: str
    """The answer to B: the doubles or the bids of this round."""
    calls: list[str]
    """For each seat, its call or its latest bid in a few words. It is empty in a round that has none."""
    stakes: tuple[tuple[int, ...], ...]
    """For each pair of seats: 0, 1 if doubled, or 2 if redoubled. It is empty until somebody doubles."""


class HeldCard(Struct, frozen=True):
    card: str
    name: str
    points: int
    value: str
    """The answer to D."""


class PlayedCard(Struct, frozen=True):
    seat: int
    card: str
    points: int
    text: str
    """The card and who played it: the answer to its digit key."""


class Row(Struct, frozen=True):
    """One suit of a Domino."""

    suit: str
    cards: tuple[str, ...]
    """From the lowest to the highest. It is empty until the suit is opened."""
    fits: tuple[str, ...]
    """The cards that can be laid on it now."""
    text: str
    """The answer to its digit key."""


class Board(Struct, frozen=True):
    rows: tuple[Row, ...]
    ranks: str
    """The letters of the ranks that a row can hold, from the lowest."""
    held: tuple[int, ...]
    """How many cards each seat has left."""
    out: tuple[int, ...]
    """The seats that have none, in the order in which they went out."""
    last: str | None
    """The card that was laid last."""


class PromptOption(Struct, frozen=True, omit_defaults=True):
    label: str
    action: str | None = None
    """Send it with `act`. It is null where there is a further question."""
    then: Prompt | None = None
    detail: str = ""
    """A few words to go with the label."""
    description: str = ""
    """The answer to D."""
    contract: str | None = None
    """The one of `choices` that it stands for, if any."""
    suit: str | None = None
    words: tuple[str, ...] = ()
    """Other ways to type it than its label."""


class Prompt(Struct, frozen=True):
    """A question to you, for any move that is not a card. After an ace in a Domino, cards may be legal too."""

    question: str
    name: str
    """Of the list of options."""
    options: tuple[PromptOption, ...]


class TurnInfo(Struct, frozen=True, omit_defaults=True):
    phase: str
    """`setup`, `between`, `finished`, or a round's `choosing`, `auction`, `doubling`, `playing` or `domino`."""
    step: int
    """Rises with every move. A move that names an older step is refused."""
    seat: int | None
    """Who is to act."""
    text: str
    """The answer to T."""
    on_table: str
    """The answer to C."""
    winning_text: str
    """The answer to W."""
    trick: tuple[PlayedCard, ...] = ()
    winning: int | None = None
    legal: tuple[str, ...] = ()
    """The cards that you may play now."""
    restriction: str | None = None
    """Why your other cards cannot be played."""
    choices: tuple[ContractInfo, ...] = ()
    """The contracts that you may choose now."""
    prompt: Prompt | None = None
    ready: tuple[int, ...] = ()
    """Between rounds, the seats that are ready."""
    gap_held: bool = False
    seconds: float | None = None
    """What is left of the turn clock or of the gap between rounds, when one is running."""
    board: Board | None = None
    """Of the Domino in progress or just finished."""


class LastTrick(Struct, frozen=True):
    plays: list[PlayedCard]
    winner: int
    points: int


class Tally(Struct, frozen=True):
    tricks_played: int
    tricks_in_round: int
    last_trick: LastTrick | None
    tricks_won: list[int]
    taken: list[int]
    """Points taken in this round."""
    totals: list[int]
    """Of the finished rounds."""
    places: list[int]
    scores: str
    """The answer to S."""
    last_trick_text: str
    """The answer to L."""
    fallen: list[list[str]]
    """For each seat, the cards with points in the tricks that it has taken."""
    fallen_text: str
    """The answer to F."""


class SheetRow(Struct, frozen=True):
    number: int
    chooser: int
    contract: str
    name: str
    scores: list[int]
    totals: list[int]
    slam: int | None
    text: str
    working: tuple[str, ...]
    """How doubles, a sale or a sharing out led to the scores, in sentences. `text` ends with them."""


class Sheet(Struct, frozen=True):
    """Keep the first `start` rows that you hold, and add these."""

    start: int
    rows: list[SheetRow]


class View(Struct):
    """A section that is present replaces the one that you hold; one that is absent has not changed."""

    table: TableInfo | UnsetType = UNSET
    you: You | UnsetType = UNSET
    options: tuple[OptionInfo, ...] | UnsetType = UNSET
    """Empty unless you are master."""
    menu: MenuInfo | UnsetType | None = UNSET
    """Null except in the set-up of a custom game."""
    round: RoundInfo | UnsetType | None = UNSET
    hand: list[HeldCard] | UnsetType = UNSET
    turn: TurnInfo | UnsetType = UNSET
    tally: Tally | UnsetType | None = UNSET
    sheet: Sheet | UnsetType = UNSET
