"""A match's edges, with their standard errors."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from barbu.bots.arena.match import Duplicate
from barbu.rules import Contract, Family


class Figure(NamedTuple):
    edge: float
    error: float | None
    """The standard error; ``None`` for a single duplicate."""
    duplicates: int


class Outcome(NamedTuple):
    overall: Figure
    by_family: dict[Family, Figure]
    by_contract: dict[Contract, Figure]
    by_players: dict[int, Figure]
    milliseconds: tuple[float, ...]
    """The CPU time that the bot, then its rival, took for a decision with more than one option."""


def figure(edges: Sequence[float]) -> Figure:
    return Figure(fmean(edges), stdev(edges) / len(edges) ** 0.5 if len(edges) > 1 else None, len(edges))


def milliseconds(sides: Iterable[tuple[Duplicate, int]]) -> float:
    """For a decision, over duplicates in which a bot was the one measured (side 0) or the rival (side 1)."""
    spent = [(each.seconds[side], each.decisions[side]) for each, side in sides]
    return 1000 * sum(seconds for seconds, _ in spent) / max(1, sum(decisions for _, decisions in spent))


def summarise(duplicates: Iterable[Duplicate]) -> Outcome:
    played = list(duplicates)
    by_subject, by_players = defaultdict(list), defaultdict(list)
    for each in played:
        by_subject[each.subject].append(each.edge)
        by_players[each.players].append(each.edge)
    return Outcome(
        figure([each.edge for each in played]),
        {family: figure(by_subject[family]) for family in Family if family in by_subject},
        {subject: figure(edges) for subject, edges in by_subject.items() if isinstance(subject, Contract)},
        {players: figure(by_players[players]) for players in sorted(by_players)},
        tuple(milliseconds((each, side) for each in played) for side in range(2)),
    )
