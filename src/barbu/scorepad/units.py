"""What the players of a round count: its tricks, its cards of a suit or rank, and single cards or tricks."""

from functools import lru_cache
from typing import NamedTuple

from barbu.protocol.sheets import Bound
from barbu.rules import Card, Contract, ContractKind, Ruleset
from barbu.rules.house import Cards, covers

TRICKS = "tricks"


class Unit(NamedTuple):
    key: str
    """Stored in sheets, so it must never change: ``tricks``, ``trick 13``, ``H``, ``KH`` or ``J K``."""
    count_in_round: int
    points: int
    """For each one, with the sheet's sign."""
    groups: tuple[Cards, ...] = ()
    cards: frozenset[Card] = frozenset()
    trick: int = 0
    """A single trick's number, as the rules write it."""


@lru_cache(maxsize=1024)
def units_of(rules: Ruleset, contract: Contract, players: int) -> tuple[Unit, ...]:
    """They add up, so an ace of hearts that costs extra is counted among the hearts and then by itself."""
    house, deck = rules.spelled_out(contract, players), rules.deck(players)
    if house.kind is ContractKind.DOMINO:
        return ()
    tricks = len(deck) // players
    units = [Unit(TRICKS, tricks, house.trick)]
    # Suits or ranks that are worth the same are counted together, as King's kings and jacks are.
    together: dict[object, list[tuple[Cards, int]]] = {}
    for group, points in house.cards:
        together.setdefault(group if isinstance(group, Card) else (type(group), points), []).append((group, points))
    for alike in together.values():
        groups = tuple(group for group, _ in alike)
        cards = frozenset(card for card in deck if any(covers(group, card) for group in groups))
        units.append(Unit(" ".join(sorted(map(str, groups))), len(cards), alike[0][1], groups, cards))
    numbers = {number % (tricks + 1): number for number, _ in house.tricks}
    points_by_trick = house.trick_points(tricks)
    units += [
        Unit(f"trick {place}", 1, points_by_trick[place - 1] - house.trick, trick=number)
        for place, number in sorted(numbers.items())
    ]
    return tuple(unit for unit in units if unit.points and unit.count_in_round)


def bounds_of(units: tuple[Unit, ...], players: int) -> tuple[Bound, ...]:
    """Whoever took the king of hearts has a heart, and whoever took a heart has a trick."""
    singles = [unit for unit in units if isinstance(next(iter(unit.groups), None), Card)]
    bounds = []
    for whole in units:
        if whole.key == TRICKS:
            bounds.append(Bound(tuple(unit.key for unit in units if unit.trick), TRICKS))
            bounds += [Bound((unit.key,), TRICKS, players) for unit in units if unit.cards]
        elif whole not in singles:
            bounds.append(Bound(tuple(unit.key for unit in singles if unit.cards <= whole.cards), whole.key))
    return tuple(bound for bound in bounds if bound.parts)
