"""The rules of a game that hold whatever the contract."""

from dataclasses import dataclass
from enum import StrEnum

from barbu.rules.cards import PLAYER_COUNTS


class Winner(StrEnum):
    LOWEST = "lowest"
    HIGHEST = "highest"


class Schedule(StrEnum):
    ROTATING = "rotating"
    """Everybody chooses every contract once, and the choice passes on each round."""
    BLOCKS = "blocks"
    """The same, but a player chooses all of theirs in a row."""
    ONCE = "once"
    """Each contract is played once in all."""
    FIXED = "fixed"
    """The list is played in order."""

    @property
    def is_for_each_player(self) -> bool:
        return self in (Schedule.ROTATING, Schedule.BLOCKS)


class Doubles(StrEnum):
    """Who may be doubled."""

    NONE = "none"
    CHOOSER = "chooser"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Settings:
    """Each field is a key of a rule file, and docs/house-rules.md explains them."""

    name: str = ""
    players: tuple[int, ...] = tuple(PLAYER_COUNTS)
    deck: int = 52
    winner: Winner = Winner.LOWEST
    schedule: Schedule = Schedule.ROTATING
    doubling: Doubles = Doubles.NONE
    doubles_owed: int = 0
    play_undoubled: bool = True
    slam: bool = False

    @property
    def sign(self) -> int:
        """A score times this is lower the better it is."""
        return -1 if self.winner is Winner.HIGHEST else 1
