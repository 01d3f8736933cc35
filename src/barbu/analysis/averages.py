"""A person's scores by contract, over all their finished games."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from barbu.rules import Contract, Terms
from barbu.table.listing import Outcome


class Average(NamedTuple):
    contract: Contract
    rounds: int
    points: float
    par: float
    """An even share of the contract's points, at the tables where it was played."""


def averages(outcomes: Iterable[Outcome]) -> list[Average]:
    """The most played first."""
    played: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for outcome in outcomes:
        for notation, score in outcome.rounds:
            played[notation].append((score, len(outcome.totals)))
    found = []
    for notation, rounds in sorted(played.items(), key=lambda item: (-len(item[1]), item[0])):
        contract = Contract.parse(notation)
        shares = {players: Terms.of(contract, players).total / players for players in {size for _, size in rounds}}
        par = fmean(shares[players] for _, players in rounds)
        found.append(Average(contract, len(rounds), fmean(score for score, _ in rounds), par))
    return found
