"""What kind of table it is. This is settled when the table opens, whereas its options are the master's to change."""

from __future__ import annotations

from random import Random

from msgspec import Struct


class TablePolicy(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seed: int | None = None
    """Makes lists, deals and bots repeat. Without one they come from the system's secure source."""
    solo: bool = False
    """Nobody but its opener is admitted."""
    counts: bool = True
    """Its games have totals and a winner, and enter their players' results."""
    lasting: bool = True
    """It is listed among its players' tables, and can be adjourned or have a rematch."""
    lesson: int | None = None
    """Which of the guide's deals it holds."""
    club: str | None = None
    """It is listed to this club's members, and its games count in the club's standings."""
    match: str | None = None
    """Its deals, and its bots' moves, are those of this duplicate match or daily deal."""
    matched: bool = False
    """Its seats were given out by matchmaking. It has no master, and starts by itself."""

    @classmethod
    def ordinary(cls, seed: int | None = None, club: str | None = None) -> TablePolicy:
        # Whoever knows the seed can work out every hand.
        return cls(seed, solo=seed is not None, club=club)

    @classmethod
    def practice(cls, seed: int | None = None, lesson: int | None = None) -> TablePolicy:
        return cls(seed, solo=True, counts=False, lasting=False, lesson=lesson)

    def seeded_rng(self, step: int, purpose: object) -> Random | None:
        """It draws the same things even when another process has resumed the table."""
        return None if self.seed is None else Random(f"{self.seed}/{step}/{purpose}")
