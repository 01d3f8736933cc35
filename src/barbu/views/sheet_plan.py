"""A rule set as the data from which a client can keep score with no server."""

from functools import lru_cache

from barbu.narration import games, scorepad
from barbu.narration.contract_names import contract_name
from barbu.narration.units import unit_name
from barbu.narration.voice import Voice
from barbu.protocol.sheets import AuctionPlan, BidPlan, ContractPlan, SheetPlan, SheetRules, UnitPlan
from barbu.rules import Contract, ContractKind, Ruleset, Schedule, Scoresheet, Winner, settlement
from barbu.rules.phases.auction import BIDS
from barbu.scorepad.scoring import ruleset_of
from barbu.scorepad.units import bounds_of, units_of


@lru_cache(maxsize=256)
def sheet_plan(voice: Voice, given: SheetRules, players: int) -> SheetPlan:
    rules = ruleset_of(given)
    blank, settings = Scoresheet.blank(rules, players), rules.settings
    return SheetPlan(
        given,
        voice.lang,
        scorepad.title(voice, rules),
        players,
        highest_wins=settings.winner is Winner.HIGHEST,
        schedule=settings.schedule,
        doubling=settings.doubling,
        doubles_owed=settings.doubles_owed,
        choosers=tuple(map(blank.chooser_of, range(blank.length))),
        order=tuple(map(str, rules.in_order())) if settings.schedule is Schedule.FIXED else (),
        contracts=tuple(_contract(voice, rules, each, players) for each in rules.lists[0]),
    )


def _contract(voice: Voice, rules: Ruleset, contract: Contract, players: int) -> ContractPlan:
    terms, house, units = (
        rules.terms(contract, players),
        rules.spelled_out(contract, players),
        units_of(rules, contract, players),
    )
    shares, auction = (
        settlement.shared_out(terms, 0) if settlement.needs_a_double(rules.settings, contract) else (),
        None,
    )
    if contract.kind is ContractKind.AUCTION:
        shares, nulos = settlement.shared_auction(house, 0, players).scores, house.as_nulos()
        bids = tuple(BidPlan(bid.count, bid.nulos, settlement.price_of(house, bid)) for bid in BIDS)
        auction = AuctionPlan(nulos.nulos_start, nulos.trick, bids)
    return ContractPlan(
        str(contract),
        contract_name(voice, contract, players),
        games.description(voice, rules, contract, players),
        contract.bonus,
        terms.slam,
        tuple(
            UnitPlan(each.key, unit_name(voice, each), scorepad.question(voice, each), each.count_in_round, each.points)
            for each in units
        ),
        bounds_of(units, players),
        tuple(terms.sign * points for points in terms.places),
        shares[:2],
        auction,
    )
