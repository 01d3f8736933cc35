"""A person's scores by contract and size of table, over all their finished games."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from barbu.records.rules_data import RulesData
from barbu.rules import CLASSIC_RULES, Contract, Ruleset
from barbu.table.history import Outcome


class Average(NamedTuple):
    rules: Ruleset
    contract: Contract
    players: int
    rounds: int
    points: float
    par: float
    """An even share of the contract's points."""


def averages(outcomes: Iterable[Outcome]) -> list[Average]:
    """The most played first. The library's contracts count together in any game, and a rule set's own by themselves."""
    played: dict[tuple[str, int, RulesData | None], list[int]] = defaultdict(list)
    for outcome in outcomes:
        for notation, score in outcome.rounds[outcome.missed :]:
            played[notation, len(outcome.totals), outcome.rules].append(score)
    found = []
    for (notation, players, stored), scores in sorted(played.items(), key=lambda item: (-len(item[1]), item[0][:2])):
        rules = stored.ruleset() if stored else CLASSIC_RULES
        contract = rules.contract(notation)
        found.append(
            Average(rules, contract, players, len(scores), fmean(scores), rules.total(contract, players) / players)
        )
    return found
