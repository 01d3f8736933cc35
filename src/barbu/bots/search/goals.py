"""What a bot plays for: points over the table's average or, near the end of a game, its final place."""

from math import sqrt
from statistics import fmean

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.bots.search.forecast import logistic
from barbu.bots.tricks.net import stake
from barbu.rules import Doubles, GameView, RoundScore

# Before these, so much luck is left that the place is best served by the points.
LAST_ROUNDS = 4
# In stakes: how far one round moves the gap between two players, and how far a playout's verdict is to be trusted.
_SWING, _DOUBT = 2.0, 0.15
_DOUBLED_SWING = 2.0
# Turns a normal spread into that of the logistic curve which is closest to it.
_LOGISTIC = 0.59
# What winning is worth, beside finishing ahead of everybody one by one.
_WINNING = 2.0
# Points keep this share of their worth, so that a bot whose place is settled still plays well.
_POINTS = 0.03


class Points:
    """Scores are by seat on the last axis, and lower is better."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def costs(self, scores: Floats) -> Floats:
        """From the round's final scores. The average counts, so that a rival's slam is a loss."""
        costs: Floats = scores[..., self.seat] - scores.mean(axis=-1)
        return costs


class Place(Points):
    """A cost is scaled to rise by about one for each point, so that the search's other figures keep their meaning."""

    def __init__(self, seat: int, totals: Floats, swing_now: float, swing_later: float) -> None:
        super().__init__(seat)
        self._totals, self._spread = totals.astype(np.float32), _LOGISTIC * swing_later
        spread, own_point = _LOGISTIC * sqrt(swing_now**2 + swing_later**2), np.arange(len(totals)) == seat
        slope = float(self._shortfall(totals + own_point / 2, spread) - self._shortfall(totals - own_point / 2, spread))
        self._by_points = _POINTS / spread
        self._scale = 1 / (slope + self._by_points)

    def costs(self, scores: Floats) -> Floats:
        shortfall = self._shortfall(self._totals + scores, self._spread)
        return self._scale * (shortfall + self._by_points * super().costs(scores))

    def _shortfall(self, totals: Floats, spread: float) -> Floats:
        """The share of its rivals that it can expect to finish behind, and the chance that it does not win."""
        ahead = logistic((np.delete(totals, self.seat, axis=-1) - totals[..., self.seat, None]) / spread)
        shortfall: Floats = 1 - ahead.mean(axis=-1) + _WINNING * (1 - ahead.prod(axis=-1))
        return shortfall


def goal_of(view: GameView, *, for_place: bool, first: int = 0) -> Points:
    """For the seat to act, with seats counted from ``first``. Practice stops short of a game, and has no places."""
    sheet, settings = view.sheet, view.rules.settings
    assert view.turn is not None
    seat, rounds_left = (view.turn - first) % view.players, sheet.length - len(sheet.results)
    if not for_place or rounds_left > LAST_ROUNDS or sheet.length < view.rules.rounds(view.players):
        return Points(seat)
    swings = [_swing(view, index) for index in range(len(sheet.results), sheet.length)]
    now = stake(view.chosen.terms) * _SWING if view.chosen else swings[0]
    later = sqrt(sum(swing**2 for swing in swings[1:]) + (_DOUBT * now / _SWING) ** 2)
    return Place(seat, settings.sign * np.roll(np.array(sheet.totals, np.float64), -first), now, later)


def _swing(view: GameView, index: int) -> float:
    """Of one round that has no result yet, whose contract may still be open."""
    sheet, settings = view.sheet, view.rules.settings
    chooser = sheet.chooser_of(index)
    contracts = view.contracts_left(chooser) or sheet.contracts_left(chooser)
    square = fmean(stake(view.rules.terms(contract, view.players, chooser)) ** 2 for contract in contracts)
    return _SWING * sqrt(square) * (1 if settings.doubling is Doubles.NONE else _DOUBLED_SWING)


def settled(raw: Floats, stakes: Floats) -> Floats:
    """The scores once the doubles are paid. ``stakes`` has the pairs of seats on its last two axes."""
    scores: Floats = raw * (1 + stakes.sum(axis=-1)) - np.einsum("...ij,...j->...i", stakes, raw)
    return scores


def final_scores(view: GameView, raw: Floats) -> Floats:
    """Once play has begun: from what the cards scored, with the doubles or the sale."""
    if view.auction:
        before_any_trick = view.auction.settle(RoundScore((0,) * view.players)).scores
        return raw + view.rules.settings.sign * np.array(before_any_trick, np.float32)
    return settled(raw, np.array(view.stakes, np.float32)) if view.doubling else raw
