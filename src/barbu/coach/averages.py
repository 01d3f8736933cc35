"""A person's scores by contract and size of table, over all their finished games."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from barbu.rules import CLASSIC_RULES, Contract
from barbu.table.history import Outcome


class Average(NamedTuple):
    contract: Contract
    players: int
    rounds: int
    points: float
    par: float
    """An even share of the contract's points."""


def averages(outcomes: Iterable[Outcome]) -> list[Average]:
    """The most played first."""
    played: dict[tuple[str, int], list[int]] = defaultdict(list)
    for outcome in outcomes:
        for notation, score in outcome.rounds[outcome.missed :]:
            played[notation, len(outcome.totals)].append(score)
    found = []
    for (notation, players), scores in sorted(played.items(), key=lambda item: (-len(item[1]), item[0])):
        contract = Contract.parse(notation)
        par = CLASSIC_RULES.terms(contract, players).total / players
        found.append(Average(contract, players, len(scores), fmean(scores), par))
    return found
