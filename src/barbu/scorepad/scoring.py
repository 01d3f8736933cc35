"""A kept sheet as a ``Scoresheet``. Nothing is checked here, so a stored sheet opens whatever the checks become."""

from functools import lru_cache

from barbu.protocol.sheets import CountedRound, KeptSheet, SheetRules
from barbu.records.rules_data import RulesData
from barbu.rules import Bid, Choice, Contract, ContractKind, RoundScore, Ruleset, Schedule, Scoresheet, settlement
from barbu.rules.scoresheet import Doubled, Sale
from barbu.scorepad.units import TRICKS, units_of


def sheet_rules(rules: Ruleset) -> SheetRules:
    if rules.is_from_library:
        return SheetRules(rules.base, slam=rules.settings.slam)
    return SheetRules(rules.base, RulesData.of(rules).file)


@lru_cache(maxsize=256)
def ruleset_of(rules: SheetRules) -> Ruleset:
    if rules.house:
        return RulesData(file=rules.house, base=rules.preset).ruleset()
    return Ruleset.example(rules.preset).with_slam(rules.slam)


def scoresheet_of(kept: KeptSheet, rounds: int | None = None) -> Scoresheet:
    """After so many rounds; by default, all."""
    sheet = Scoresheet.blank(ruleset_of(kept.rules), len(kept.names), kept.first)
    for counted in kept.rounds[:rounds]:
        sheet = with_counted(sheet, counted)
    return sheet


def with_counted(sheet: Scoresheet, counted: CountedRound) -> Scoresheet:
    contract = sheet.rules.contract(counted.contract)
    return sheet.with_round(Choice(contract), _score(sheet, contract, counted))


def is_unplayed(sheet: Scoresheet, contract: Contract, counted: CountedRound) -> bool:
    return counted.shared or (settlement.needs_a_double(sheet.rules.settings, contract) and not counted.doubles)


def places_needed(places: tuple[int, ...]) -> int:
    """How much of a Domino's order matters."""
    return next(count for count in range(len(places)) if len(set(places[count:])) == 1)


def repeats(sheet: Scoresheet) -> list[tuple[int, int]]:
    """The numbers of rounds in which a contract was chosen again, each after that of its first time.

    A correction may leave one, or two rounds that were mixed up could never be put right.
    """
    settings, first = sheet.rules.settings, dict[object, int]()
    found = []
    for number, result in enumerate(sheet.results, 1):
        key = result.contract, result.chooser if settings.schedule.is_for_each_player else None
        if first.setdefault(key, number) != number and settings.schedule is not Schedule.FIXED:
            found.append((first[key], number))
    return found


def _score(sheet: Scoresheet, contract: Contract, counted: CountedRound) -> RoundScore:
    terms, seats = sheet.terms(contract), range(sheet.players)
    if contract.kind is ContractKind.AUCTION:
        return _auction(sheet, contract, counted)
    if is_unplayed(sheet, contract, counted):
        return RoundScore(settlement.shared_out(terms, sheet.chooser), shared=True)
    if contract.kind is ContractKind.DOMINO:
        played = settlement.of_domino(terms, [*counted.order, *(seat for seat in seats if seat not in counted.order)])
    else:
        units = units_of(sheet.rules, contract, sheet.players)
        taken = [terms.sign * sum(unit.points * counted.taken[unit.key][seat] for unit in units) for seat in seats]
        played = settlement.of_tricks(terms, taken)
    return settlement.with_doubles(played, tuple(map(Doubled._make, counted.doubles)))


def _auction(sheet: Scoresheet, contract: Contract, counted: CountedRound) -> RoundScore:
    house = sheet.rules.spelled_out(contract, sheet.players)
    if counted.shared:
        return settlement.shared_auction(house, sheet.chooser, sheet.players)
    each = (house.as_nulos() if counted.nulos else house).trick
    played = RoundScore(tuple(each * count for count in counted.taken[TRICKS]))
    sale = None if counted.buyer is None else Sale(counted.buyer, Bid(counted.bid, counted.nulos))
    return settlement.of_auction(house, sheet.chooser, played, sale, nulos=counted.nulos)
