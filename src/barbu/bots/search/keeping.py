"""What a contract is worth if it is kept for later, from what each contract is worth to each typical hand."""

import numpy as np

from barbu.bots.kernel.primitives import Floats
from barbu.rules import Schedule

# The exact programmes go through every subset of the contracts.
_MOST_FOR_EXACT = 8
_PRICE_STEPS = 40
_PRICE_SOFTNESS = 0.25


def worth_of_keeping(worths: Floats, schedule: Schedule, players: int) -> Floats:
    """``worths`` is by contract and hand. Only the differences between the results matter."""
    count = len(worths)
    if count == 1 or (schedule is Schedule.ONCE and count > _MOST_FOR_EXACT):
        # What is left in a long common list may fall to anybody, and their gain is as likely as one's own.
        return np.zeros(count, np.float32)
    if count > _MOST_FOR_EXACT:
        return _prices(worths)
    totals = _shared_totals(worths, players) if schedule is Schedule.ONCE else _own_totals(worths)
    keeping: Floats = totals[-1] - totals[len(totals) - 1 - (1 << np.arange(count))]
    return keeping


def _own_totals(worths: Floats) -> Floats:
    """For each subset of the contracts, as a bit mask, its expected total when each hand gets its best contract."""
    members = 1 << np.arange(len(worths))
    subsets = np.arange(1 << len(worths))
    holds = (subsets[:, None] & members) > 0
    totals = np.zeros(len(subsets), np.float32)
    for size in range(1, len(worths) + 1):
        level = subsets[holds.sum(axis=1) == size]
        rest = np.where(holds[level], totals[level[:, None] ^ members], np.float32(np.inf))
        totals[level] = (rest[..., None] + worths).min(axis=1).mean(axis=1)
    return totals


def _shared_totals(worths: Floats, players: int) -> Floats:
    """Where all choose from one list in turn: for each subset, what it brings the player who has just chosen."""
    members, hands = 1 << np.arange(len(worths)), np.arange(worths.shape[1])
    # By subset, and by seat counted from its first chooser. A chooser's gain comes equally out of the others.
    totals = np.zeros((1 << len(worths), players), np.float32)
    for subset in range(1, len(totals)):
        held = np.flatnonzero(subset & members)
        rest = totals[subset ^ members[held]]
        picks = (worths[held] + rest[:, -1:]).argmin(axis=0)
        gain = worths[held[picks], hands].mean()
        later = (rest * np.bincount(picks, minlength=len(held))[:, None]).sum(axis=0) / len(hands)
        totals[subset] = later[-1] + gain, *(later[:-1] - gain / (players - 1))
    return totals[:, -1]


def _prices(worths: Floats) -> Floats:
    """For a long list: the prices at which each contract would be the best for an equal share of the hands."""
    softness = _PRICE_SOFTNESS * worths.std(axis=1).mean() + 1e-6
    prices: Floats = np.quantile(worths, 1 / len(worths), axis=1)
    for _ in range(_PRICE_STEPS):
        gains = (prices[:, None] - worths) / softness
        odds = np.exp(gains - gains.max(axis=0))
        prices = prices - softness * np.log((odds / odds.sum(axis=0)).mean(axis=1) * len(worths) + 1e-3)
    return prices.astype(np.float32)
