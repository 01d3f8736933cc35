"""Several entrants. Each plays a match at a table of each other, and all the matches have the same deals.

One bot among several of another does not face what they face, so a pair's edge is the mean of its two matches. Errors
are taken between deals, since all the results of one deal share its luck.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, permutations
from statistics import fmean
from typing import NamedTuple

from barbu.bots.arena.figures import Figure, figure, milliseconds
from barbu.bots.arena.match import Duplicate, Match


class Standing(NamedTuple):
    name: str
    overall: Figure
    """The mean of its edges against the others."""
    lead: Figure | None
    """Over the next in the ranking."""
    against: dict[str, Figure]
    milliseconds: float


def schedule(terms: Match, names: Sequence[str]) -> list[Match]:
    """Matches like ``terms``. Losses are looked for only in those of the first entrant."""
    return [
        replace(terms, bot=bot, rival=rival, finds_losses=terms.finds_losses and bot == names[0])
        for bot, rival in permutations(names, 2)
    ]


def rank(matches: Sequence[Match], duplicates: Iterable[Duplicate]) -> list[Standing]:
    """The best first, from the duplicates of a schedule in order."""
    played = iter(list(duplicates))
    results = {(match.bot, match.rival): list(islice(played, match.count)) for match in matches}
    edges = {
        (bot, rival): [(there.edge - back.edge) / 2 for there, back in zip(own, results[rival, bot], strict=True)]
        for (bot, rival), own in results.items()
    }
    names = list(dict.fromkeys(match.bot for match in matches))
    by_deal = {
        name: list(map(fmean, zip(*(edges[name, other] for other in names if other != name), strict=True)))
        for name in names
    }
    names.sort(key=lambda name: -fmean(by_deal[name]))

    def standing(name: str, below: str | None) -> Standing:
        gaps = [own - other for own, other in zip(by_deal[name], by_deal[below], strict=True)] if below else []
        against = {other: figure(edges[name, other]) for other in names if other != name}
        sides = ((each, pair.index(name)) for pair, own in results.items() if name in pair for each in own)
        return Standing(name, figure(by_deal[name]), figure(gaps) if gaps else None, against, milliseconds(sides))

    return list(map(standing, names, [*names[1:], None]))
