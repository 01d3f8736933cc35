"""Who is ahead in a match. A daily deal goes by total, and a duplicate match by matchpoints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate

from msgspec import Struct


class Row(Struct, frozen=True, array_like=True):
    place: int
    player: str
    merit: float
    """Higher is better: a percentage of the matchpoints, or else the total with its sign turned if need be."""
    total: int


class Field(Struct, frozen=True, dict=True):
    """What all entrants scored. Its size depends on the deals, and not on how many played them."""

    entrants: int
    tallies: tuple[dict[int, int], ...]
    """For each deal, how many made each score."""
    sign: int
    by_total: bool

    @cached_property
    def _beaten(self) -> list[dict[int, int]]:
        """For each deal and score, those who did worse or did not play it."""
        found = []
        for tally in self.tallies:
            worst_first = sorted(tally, key=lambda score: -self.sign * score)
            below = accumulate((tally[score] for score in worst_first), initial=self.entrants - sum(tally.values()))
            found.append(dict(zip(worst_first, below, strict=False)))
        return found

    def matchpoints(self, deal: int, score: int) -> int:
        """For a score that is in the field: 2 for each other entrant beaten, and 1 for each tied."""
        return 2 * self._beaten[deal][score] + self.tallies[deal][score] - 1

    def percent(self, matchpoints: int, deals: int = 1) -> float:
        return 100 * matchpoints / (2 * (self.entrants - 1) * deals) if self.entrants > 1 else 50.0

    def merit(self, scores: Sequence[int]) -> float:
        if self.by_total:
            return -self.sign * sum(scores)
        return self.percent(sum(map(self.matchpoints, range(len(scores)), scores)), len(self.tallies))

    def average(self, deal: int) -> float:
        tally = self.tallies[deal]
        return sum(score * count for score, count in tally.items()) / max(1, sum(tally.values()))

    def joined_by(self, scores: Sequence[int]) -> "Field":
        tallies = [dict(each) for each in self.tallies]
        for tally, score in zip(tallies, scores, strict=False):
            tally[score] = tally.get(score, 0) + 1
        return Field(self.entrants + 1, tuple(tallies), self.sign, self.by_total)


def ranked(scores: Mapping[str, Sequence[int]], deals: int, sign: int, *, by_total: bool) -> tuple[Field, list[Row]]:
    """The best first. Those who are level share a place, and a deal that was not played earns nothing."""
    tallies = (Counter(own[deal] for own in scores.values() if len(own) > deal) for deal in range(deals))
    field, rows = Field(len(scores), tuple(map(dict, tallies)), sign, by_total), list[Row]()
    for behind, player in sorted((-field.merit(own), player) for player, own in scores.items()):
        place = rows[-1].place if rows and rows[-1].merit == -behind else len(rows) + 1
        rows.append(Row(place, player, -behind, sum(scores[player])))
    return field, rows
