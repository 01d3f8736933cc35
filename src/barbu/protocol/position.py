"""A game as data, for a program that knows the rules. Moves and contracts are in notation."""

from msgspec import Struct


class GameRules(Struct, frozen=True, omit_defaults=True):
    file: str = ""
    """A rule file that spells everything out. It is empty for a game of the library's contracts."""
    lists: tuple[tuple[str, ...], ...] = ()
    """Where there is no `file`: one for each seat, or one that all share."""
    slam: bool = False
    schedule: str = "rotating"
    """Like `slam`, it holds only where there is no `file`."""
    base: str = "playroom"
    """The preset from which the contracts take their names."""


class ScoredRound(Struct, frozen=True, omit_defaults=True):
    choice: str
    scores: tuple[int, ...]
    slam: int | None = None
    """The seat that made one."""
    raw: tuple[int, ...] | None = None
    """The scores before doubles or a sale were settled."""
    doubles: tuple[tuple[int, ...], ...] = ()
    """Each is the seat that doubled, and the seat that it named."""
    buyer: int | None = None
    bid: str | None = None
    """The one that the `buyer` won with."""
    nulos: bool = False
    shared: bool = False


class SeatMove(Struct, frozen=True):
    seat: int
    action: str | None
    """Null for a player who was passed over in a Domino."""
