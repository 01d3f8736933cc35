"""The custom menu: rows of contracts that the master turns on, varies and draws."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

from barbu.protocol.commands import Edit
from barbu.rules import CLASSIC, LIST_SIZES, Contract, Family, InputError, LibraryContract, Suit
from barbu.rules.contracts import POINT_CARDS, RANK_WORDS, variants
from barbu.rules.lists import LibraryList, checked_list, draw_list

MOST_ROWS = 40

T = TypeVar("T")


class Row(NamedTuple):
    notation: str
    on: bool

    @property
    def contract(self) -> LibraryContract:
        return Contract.parse(self.notation)


Menu = tuple[Row, ...]

_SPARES = ("with-spades", "with-kings", "barber:AS", "misery", "no-tricks:0:0:0:60", "with-tricks:0:0:30:30")
OPENING_MENU: Menu = (
    *(Row(str(contract), True) for contract in CLASSIC),
    *(Row(notation, False) for notation in _SPARES),
)


def chosen(menu: Menu) -> LibraryList:
    return tuple(row.contract for row in menu if row.on)


def problem(menu: Menu, players: int) -> InputError | None:
    """What keeps a game from starting with this menu."""
    try:
        checked_list(chosen(menu))
    except InputError as error:
        return InputError(error.code, **error.details, players=players)
    return None


def edited(menu: Menu, index: int, edit: Edit) -> Menu:
    if index not in range(len(menu)):
        raise InputError("no-such-row", count=len(menu))
    contract, on = menu[index].contract, menu[index].on
    match edit:
        case Edit.TOGGLE:
            on = not on
        case Edit.REVERSE:
            contract = replace(contract, reversed=not contract.reversed)
        case Edit.SIGN:
            contract = replace(contract, bonus=not contract.bonus)
        case _:
            contract = _varied(contract, edit)
    return (*menu[:index], Row(str(contract), on), *menu[index + 1 :])


def with_row(menu: Menu, contract: LibraryContract) -> Menu:
    if len(menu) >= MOST_ROWS:
        raise InputError("menu-full", limit=MOST_ROWS)
    return (*menu, Row(str(contract), True))


def holding(contracts: LibraryList) -> Menu:
    """These contracts on, followed by the other opening rows, off."""
    others = (Row(row.notation, False) for row in OPENING_MENU if row.contract not in contracts)
    return (*(Row(str(contract), True) for contract in contracts), *others)


def drawn(menu: Menu, rng: Random) -> Menu:
    """A random set, as long as the present one."""
    return holding(draw_list(min(max(len(chosen(menu)), LIST_SIZES[0]), LIST_SIZES[-1]), rng))


def _varied(contract: LibraryContract, edit: Edit) -> LibraryContract:
    step = 1 if edit in (Edit.NEXT, Edit.NEXT_RANK, Edit.NEXT_CARD) else -1
    by_rank, by_card = edit in (Edit.NEXT_RANK, Edit.PREVIOUS_RANK), edit in (Edit.NEXT_CARD, Edit.PREVIOUS_CARD)
    if contract.family is Family.SALAD:
        if by_rank:
            return replace(contract, rank=_beside(contract.rank, list(RANK_WORDS), step))
        if by_card:
            return replace(contract, card=_beside(contract.card, POINT_CARDS, step))
        return replace(contract, suit=_beside(contract.suit, list(Suit), step))
    if by_rank or by_card:
        raise InputError("salads-only")
    family = variants(contract.family)
    if len(family) == 1:
        raise InputError("no-variants", contract=contract)
    plain = replace(contract, bonus=False, reversed=False)
    return replace(_beside(plain, family, step), bonus=contract.bonus, reversed=contract.reversed)


def _beside(current: T, ring: Sequence[T], step: int) -> T:
    return ring[(ring.index(current) + step) % len(ring)]
