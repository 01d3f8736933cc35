"""The parts of the coach's replies. Each `text` says in full what the fields beside it hold."""

from msgspec import Struct

from barbu.protocol.view import Board


class Option(Struct, frozen=True, omit_defaults=True):
    """A move, as the coach values it."""

    name: str
    points: float
    """Your expected score for the round."""
    behind: float
    """The expected points by which it is worse than the coach's pick, against the table's average."""
    action: str
    """In notation."""
    card: str | None = None
    contract: str | None = None
    trump: str | None = None


class RoundHeading(Struct, frozen=True):
    number: int
    name: str
    """Of the contract."""
    score: int
    """Of the seat under review."""
    text: str
    slam: int | None = None
    """The seat that made one."""


class Mistake(Struct, frozen=True):
    round: int
    trick: int
    """From 1; 0 for the choice of contract and the calls."""
    played: Option
    better: Option
    cost: int
    """In expected points, judged on what the seat could see then."""
    text: str
    """Where it was, both moves, the cost and the reason."""


class ShownPlay(Struct, frozen=True):
    seat: int
    card: str
    points: int


class ShownTrick(Struct, frozen=True):
    """In a Domino it is the moves up to one of the seat's own, and `winner` and `points` mean nothing."""

    number: int
    plays: list[ShownPlay]
    winner: int
    points: int
    taken: list[int]
    """Each seat's points after it. After the last trick they are the scores, with any slam, doubles or sale."""
    text: str
    hands_text: list[str]
    """Each seat's name and cards before it."""
    remark: str
    """The coach's word on the seat's own play in it."""
    board: Board | None = None
    """A Domino's, after it."""


class FamilyLoss(Struct, frozen=True):
    family: str
    name: str
    rounds: int
    mistakes: int
    lost: int
    text: str


class FinishedGame(Struct, frozen=True):
    code: str
    game: int
    finished: float
    """In seconds since 1970."""
    players: int
    rounds: int
    place: int
    total: int
    text: str
    """Without the date, which a client puts in its own time zone."""
    names: tuple[str, ...] = ()
    """Of those who had the seats when it ended, bots included."""


class ContractAverage(Struct, frozen=True):
    contract: str
    name: str
    rounds: int
    average: float
    par: float
    """An even share of the contract's points. An average below it is good, unless the highest total wins."""
    text: str
    players: int = 0
    """The size of the table. A contract has one average for each."""
    highest_wins: bool = False
