"""Whom players would double with a given hand, and so what their calls show.

A player is taken to double those whom they expect to beat, going by their own hand and by all that has been shown.
Seats are counted from the chooser.
"""

from math import log, sqrt
from statistics import NormalDist, fmean

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.bots.search import planning
from barbu.bots.search.forecast import forecast_of, logistic
from barbu.bots.tricks.net import stake
from barbu.bots.warmup import Kernel
from barbu.rules import ContractKind, Double, Doubles, Doubling

CHOOSER = 0

# As shares of the spread between hands: how far players misjudge, and the margin that they want against a redouble.
_DOUBT = 0.3
_REDOUBLE_MARGIN = 0.25
_SLIP = 0.06
# The chooser's edge, in the same unit, against what the best of so many unrelated contracts would give.
_CHOOSERS_EDGE = 0.7
_BANDS = 16


class Doublers:
    """All that the choice and the calls so far have shown to the whole table."""

    def __init__(self, kernel: Kernel, doubling: Doubling) -> None:
        self._doubling, self._players = doubling, doubling.sheet.players
        self.forecast = forecast_of(kernel, doubling.at_stake)
        typical, chances = self.forecast.typical, planning.chances(kernel, doubling.sheet, doubling.at_stake.choice)
        bands = typical.argsort().reshape(_BANDS, -1)
        self._choosing = typical[bands].mean(axis=1), chances[bands].mean(axis=1)
        self._shown: list[list[tuple[float, bool]]] = [[] for _ in range(self._players)]
        self.odds = [chances if seat == CHOOSER else np.ones_like(typical) for seat in range(self._players)]
        """By seat and typical hand, how well it explains what that seat has done."""
        for caller, call in doubling.calls:
            seat, named = self.from_chooser(caller), call.seats if isinstance(call, Double) else ()
            for other in doubling.targets(caller):
                if not self.is_forced(seat, self.from_chooser(other)):
                    limit = self.limit(seat, self.from_chooser(other))
                    self._shown[seat].append((limit, other in named))
            self.odds[seat] = self.odds[seat] * self._of_calls(seat, typical)

    def from_chooser(self, seat: int) -> int:
        return (seat - self._doubling.at_stake.chooser) % self._players

    def at_table(self, seat: int) -> int:
        return (seat + self._doubling.at_stake.chooser) % self._players

    def is_forced(self, seat: int, other: int) -> bool:
        return other == CHOOSER and self._doubling.sheet.must_double(self.at_table(seat))

    def limit(self, seat: int, other: int, odds: Floats | None = None) -> float:
        """The worth below which a hand should name the other, whose hands have these odds."""
        forecast, odds = self.forecast, self.odds[other] if odds is None else odds
        gap = forecast.seats[other] - forecast.seats[seat] + (self.relief(seat) if other == CHOOSER else 0)
        may_redouble = other == CHOOSER and self._doubling.sheet.rules.settings.doubling is Doubles.ALL
        # A hand's worth comes out of the other seats' scores, so the gap between two is a little wider than it.
        limit = np.average(forecast.typical, weights=odds) + gap * (1 - 1 / self._players)
        return float(limit) - _REDOUBLE_MARGIN * forecast.spread * may_redouble

    def naming(self, limit: float, worth: Floats) -> Floats:
        """The chance that a hand of each worth names somebody."""
        return _SLIP + (1 - 2 * _SLIP) * logistic((limit - worth) / (_DOUBT * self.forecast.spread))

    def likelihood(self, seat: int, worth: Floats) -> Floats:
        """How well a hand of each worth explains what this seat has done."""
        odds = self._of_calls(seat, worth)
        return odds * np.interp(worth, *self._choosing) if seat == CHOOSER else odds

    def relief(self, seat: int) -> float:
        """What doubling the chooser now should save this seat later, by leaving it one double fewer to make."""
        sheet, chosen = self._doubling.sheet, self._doubling.at_stake
        left = [each for each in sheet.contracts_left(chosen.chooser) if each.kind is not ContractKind.AUCTION]
        owed, later = sheet.doubles_owed(self.at_table(seat), chosen.chooser), len(left) - 1
        if not 0 < owed <= later:
            return 0.0
        scale = fmean(stake(sheet.terms(each)) for each in left if each != chosen.contract) / stake(chosen.terms)
        burdens = _burdens(later)
        return (burdens[owed] - burdens[owed - 1]) * scale * self.forecast.spread / (1 - 1 / self._players)

    def _of_calls(self, seat: int, worth: Floats) -> Floats:
        odds = np.ones_like(worth)
        for limit, has_named in self._shown[seat]:
            chance = self.naming(limit, worth)
            odds *= chance if has_named else 1 - chance
        # One misjudged hand explains all of a player's names, so together they tell less than each would apart.
        tempered: Floats = odds ** (1 / sqrt(max(len(self._shown[seat]), 1)))
        return tempered


def _burdens(rounds: int) -> list[float]:
    """For each number of doubles owed, the least that so many rounds should cost, in spreads between hands."""
    normal, burdens = NormalDist(), [0.0]
    for left in range(1, rounds + 1):
        edge = _CHOOSERS_EDGE * sqrt(2 * log(left))
        following = []
        for owed in range(left):
            loss = edge - burdens[owed] + burdens[max(owed - 1, 0)]
            following.append(burdens[owed] + loss * normal.cdf(-loss) - normal.pdf(loss))
        burdens = [*following, edge + burdens[-1]]
    return burdens
