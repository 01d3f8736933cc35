"""Records that hold a slam."""

from itertools import count

from tests.support.records import random_record


def slam_record(contract="no-queens"):
    """One round, between three players."""
    records = (
        random_record(f"{contract},minimum,maximum", players=3, rounds=1, seed=seed, slam=True) for seed in count()
    )
    return next(
        each
        for each in records
        if str(each.sheet.results[0].contract) == contract and each.sheet.entries[0].score.slam is not None
    )
