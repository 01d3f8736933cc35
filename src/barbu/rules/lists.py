"""Contract lists: the classic eight, the four modes, and how a list is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import product
from random import Random

from barbu.rules.contracts import Contract, Family, LibraryContract, variants
from barbu.rules.errors import InputError, check_type

ContractList = tuple[Contract, ...]
LibraryList = tuple[LibraryContract, ...]

LIST_SIZES = range(3, 9)
ADVISED_SIZE = 5
CLASSIC: LibraryList = tuple(
    map(Contract.parse, ("minimum", "no-hearts", "no-queens", "barbu", "salad", "bonus-salad", "trump", "maximum"))
)
_REVERSED_SHARE = 0.25


class Mode(StrEnum):
    CLASSIC = "classic"
    RANDOM = "random"
    INDIVIDUAL = "individual"
    CUSTOM = "custom"


def check_list_size(size: int) -> None:
    if size not in LIST_SIZES:
        raise InputError("list-size", count=size)


def from_library(contract: Contract) -> LibraryContract:
    check_type(contract, Contract)
    if not isinstance(contract, LibraryContract):
        raise InputError("not-in-library", text=str(contract))
    return contract


def checked_list(contracts: Iterable[Contract]) -> LibraryList:
    """The list, provided that it holds 3 to 8 contracts and no two alike."""
    listed = tuple(map(from_library, contracts))
    check_list_size(len(listed))
    for position, contract in enumerate(listed):
        if contract in listed[:position]:
            raise InputError("list-repeats", contract=contract)
    return listed


def checked_lists(lists: Iterable[Iterable[Contract]]) -> tuple[LibraryList, ...]:
    checked = tuple(map(checked_list, lists))
    if len(set(map(len, checked))) > 1:
        raise InputError("lists-differ")
    return checked


def parse_list(text: str) -> LibraryList:
    parts = [part for part in text.split(",") if part.strip()]
    # Counted first, so that a huge list is refused before it is read.
    if len(parts) > LIST_SIZES[-1]:
        check_list_size(len(parts))
    return checked_list(map(Contract.parse, parts))


def draw_list(size: int, rng: Random) -> LibraryList:
    """Draws (family, sign) pairs before variants, so that the 400 salads do not swamp the rest."""
    check_list_size(size)
    drawn = [
        replace(rng.choice(variants(family)), bonus=bonus, reversed=rng.random() < _REVERSED_SHARE)
        for family, bonus in rng.sample(list(product(Family, (False, True))), size)
    ]
    return tuple(
        _with_listed_parts(contract, drawn) if contract.family is Family.SALAD else contract for contract in drawn
    )


def _with_listed_parts(salad: LibraryContract, listed: Sequence[LibraryContract]) -> LibraryContract:
    def first(family: Family) -> LibraryContract:
        return next((contract for contract in listed if contract.family is family), salad)

    return replace(salad, suit=first(Family.SUIT).suit, rank=first(Family.RANK).rank, card=first(Family.CARD).card)


def lists_for(
    mode: Mode, players: int, size: int, rng: Random, custom: Iterable[Contract] = ()
) -> tuple[LibraryList, ...]:
    """One list for each seat. A custom list brings its own size."""
    if mode is Mode.CUSTOM:
        return (checked_list(custom),) * players
    check_list_size(size)
    if mode is Mode.INDIVIDUAL:
        distinct: dict[frozenset[Contract], LibraryList] = {}
        while len(distinct) < players:
            drawn = draw_list(size, rng)
            distinct[frozenset(drawn)] = drawn
        return tuple(distinct.values())
    return (CLASSIC[:size] if mode is Mode.CLASSIC else draw_list(size, rng),) * players
