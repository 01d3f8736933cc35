"""Whether what was entered can have happened. Each function raises ``InputError`` with what is wrong."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from barbu.protocol.sheets import CountedRound, KeptSheet, SheetRules
from barbu.records.rule_files import read_rules
from barbu.rules import PRESETS, Bid, Contract, ContractKind, Doubles, InputError, Schedule, Scoresheet
from barbu.rules.phases.auction import BIDS
from barbu.rules.phases.choosing import offered
from barbu.scorepad.scoring import is_unplayed, places_needed, ruleset_of, scoresheet_of, with_counted
from barbu.scorepad.units import Unit, bounds_of, units_of
from barbu.text import checked_name


def checked_sheet(kept: KeptSheet) -> KeptSheet:
    """With its names cleaned."""
    _check_rules(kept.rules)
    names, sheet = tuple(map(checked_name, kept.names)), scoresheet_of(kept, 0)
    if len(kept.rounds) > sheet.length:
        raise InputError("pad-too-many-rounds", count=sheet.length)
    for number, counted in enumerate(kept.rounds, 1):
        try:
            check_round(sheet, names, counted)
        except InputError as cause:
            raise InputError("pad-round", number=number, cause=cause) from None
        sheet = with_counted(sheet, counted)
    return structs.replace(kept, names=names)


def checked_names(typed: Sequence[str]) -> tuple[str, ...]:
    names = tuple(map(checked_name, typed))
    lowered = [name.lower() for name in names]
    if twice := next((name for name in names if lowered.count(name.lower()) > 1), None):
        raise InputError("pad-name-twice", name=twice)
    return names


def check_round(sheet: Scoresheet, names: Sequence[str], counted: CountedRound) -> None:
    """As the sheet's next round. A double that was owed and forgotten is no fault, since the cards were played."""
    contract = sheet.rules.contract(counted.contract)
    is_fixed = sheet.rules.settings.schedule is Schedule.FIXED
    if str(contract) != counted.contract or contract not in (offered(sheet) if is_fixed else sheet.rules.lists[0]):
        raise InputError("contract-not-listed", contract=contract, players=sheet.players)
    _check_doubles(sheet, contract, counted)
    _check_auction(sheet, contract, counted)
    _check_order(sheet.terms(contract).places, counted.order)
    units = () if is_unplayed(sheet, contract, counted) else units_of(sheet.rules, contract, sheet.players)
    if counted.taken.keys() != {unit.key for unit in units} or any(
        len(c) != len(names) for c in counted.taken.values()
    ):
        raise InputError("pad-misfit")
    for unit in units:
        check_count(unit, counted.taken[unit.key])
    by_key = {unit.key: unit for unit in units}
    for bound in bounds_of(units, sheet.players):
        for seat, name in enumerate(names):
            if sum(counted.taken[part][seat] for part in bound.parts) > bound.times * counted.taken[bound.whole][seat]:
                taken = [by_key[part] for part in bound.parts if counted.taken[part][seat]]
                whole, count = by_key[bound.whole], counted.taken[bound.whole][seat]
                raise InputError("pad-bound", name=name, unit=whole, count=count, units=taken)


def check_count(unit: Unit, counts: Sequence[int]) -> None:
    entered, expected = sum(counts), unit.count_in_round
    if entered != expected and expected == 1:
        raise InputError("pad-taken-twice" if entered else "pad-not-taken", unit=unit)
    if entered != expected:
        code = "pad-too-many" if entered > expected else "pad-too-few"
        raise InputError(code, unit=unit, entered=entered, expected=expected, count=abs(entered - expected))


def completed(unit: Unit, counts: Sequence[int | None]) -> list[int | None]:
    """With the last count filled in, or with zeros once nothing is left."""
    left = unit.count_in_round - sum(filter(None, counts))
    is_settled = left == 0 or (left > 0 and counts.count(None) == 1)
    return [left if count is None and is_settled else count for count in counts]


def may_double(sheet: Scoresheet, contract: Contract, by: int, of: int, doubles: Sequence[tuple[int, int]]) -> bool:
    doubling = Doubles.NONE if contract.kind is ContractKind.AUCTION else sheet.rules.settings.doubling
    if by == of or doubling is Doubles.NONE:
        return False
    if by == sheet.chooser:
        return doubling is Doubles.ALL and (of, by) in doubles
    return of == sheet.chooser or (doubling is Doubles.ALL and not contract.bonus)


@lru_cache(maxsize=256)
def _check_rules(rules: SheetRules) -> None:
    if rules.house:
        is_whole = rules.preset in ("", *PRESETS) and read_rules(rules.house).base == ""
    else:
        is_whole = rules.preset in PRESETS and ruleset_of(rules).is_from_library
    if not is_whole:
        raise InputError("pad-misfit")


def _check_doubles(sheet: Scoresheet, contract: Contract, counted: CountedRound) -> None:
    doubles = counted.doubles
    if list(doubles) != sorted(set(doubles)) or any(max(pair) >= sheet.players for pair in doubles):
        raise InputError("pad-misfit")
    if not all(may_double(sheet, contract, *pair, doubles) for pair in doubles):
        raise InputError("cannot-double")


def _check_auction(sheet: Scoresheet, contract: Contract, counted: CountedRound) -> None:
    is_sold = counted.buyer is not None
    if contract.kind is not ContractKind.AUCTION or counted.shared:
        is_misfit = is_sold or counted.nulos or (counted.shared and contract.kind is not ContractKind.AUCTION)
    else:
        is_misfit = counted.buyer == sheet.chooser or (counted.buyer or 0) >= sheet.players
    if is_misfit or (counted.bid and not is_sold):
        raise InputError("pad-misfit")
    if is_sold and Bid(counted.bid, counted.nulos) not in BIDS:
        raise InputError("pad-no-bid")


def _check_order(places: tuple[int, ...], order: tuple[int, ...]) -> None:
    if len(set(order)) < len(order) or any(seat >= len(places) for seat in order):
        raise InputError("pad-misfit")
    if places and len(order) < places_needed(places):
        raise InputError("pad-order-lacking", number=len(order) + 1)
