"""Two devices' copies of a sheet as one, by a three-way merge of the names and of each round.

What only one side has changed since their common base is taken from that side. What both have changed, and not
alike, is a conflict, which only the keeper can settle.
"""

from typing import NamedTuple, TypeVar

from msgspec import structs

from barbu.protocol.sheets import CountedRound, KeptSheet, SheetBase

T = TypeVar("T")


class Merged(NamedTuple):
    sheet: KeptSheet
    names_clash: bool
    rounds_clashing: list[int]
    """Counted from 0."""


def base_of(version: int, before: KeptSheet, now: KeptSheet) -> SheetBase:
    rounds = (None if (each,) == now.rounds[index : index + 1] else each for index, each in enumerate(before.rounds))
    return SheetBase(version, before.names, tuple(rounds))


def merged(base: SheetBase | None, mine: KeptSheet, theirs: KeptSheet, *, mine_wins: bool) -> Merged:
    """With no base, nothing counts as undone, so the longer sheet's rounds are kept."""

    def three_way(was: object, own: T, other: T) -> tuple[T, bool]:
        is_clash = own != other and was not in (own, other)
        return own if was == other or (is_clash and mine_wins) else other, is_clash

    before = tuple(each or _at(mine, index) for index, each in enumerate(base.rounds if base else ()))
    names, names_clash = three_way(base and base.names, mine.names, theirs.names)
    common, rounds, clashing = min(len(mine.rounds), len(theirs.rounds)), list[CountedRound](), list[int]()
    for index in range(common):
        chosen, is_clash = three_way(before[index : index + 1], (mine.rounds[index],), (theirs.rounds[index],))
        rounds += chosen
        clashing += [index] * is_clash
    # The rounds that only one side has go together, or an undo here and a new round there would leave a gap.
    tail, is_clash = three_way(before[common:], mine.rounds[common:], theirs.rounds[common:])
    clashing += range(common, max(len(mine.rounds), len(theirs.rounds))) if is_clash else ()
    return Merged(structs.replace(theirs, names=names, rounds=(*rounds, *tail)), names_clash, clashing)


def _at(sheet: KeptSheet, index: int) -> CountedRound | None:
    return sheet.rounds[index] if index < len(sheet.rounds) else None
