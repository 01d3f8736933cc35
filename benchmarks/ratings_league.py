"""Whether ratings find the order of players whose strength is known.

    python -m benchmarks.ratings_league [PRESET] [--seeds N] [--games N]

Copies of three levels start from a newcomer's rating, with no fixed point among them. Before each game they are drawn
afresh into tables of four. Fails unless the levels' mean ratings are in order for nine seeds in ten.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

import click

from barbu import Game, Ruleset, bots
from barbu.contests.rating import Rating, after_game, anchors
from barbu.rules import Scoresheet

LEVELS, COPIES, SEATS = ("beginner", "casual", "strong"), 4, 4


def places(rules: Ruleset, levels: list[str], rng: Random) -> list[int]:
    seated = [bots.create(level, seed=rng.getrandbits(32)) for level in levels]
    game = Game.from_sheet(Scoresheet.blank(rules.drawn(rng), SEATS, rng.randrange(SEATS)))
    while not game.is_over:
        game = game.deal(rng=rng) if game.turn is None else game.apply(seated[game.turn].act(game.view(game.turn)))
    return [place for place, _, _ in sorted(game.sheet.ranking, key=lambda row: row[1])]


def league(preset: str, games: int, seed: int) -> list[list[float]]:
    """The copies' ratings, by level."""
    rng, ratings = Random(seed), {(level, copy): Rating() for level in LEVELS for copy in range(COPIES)}
    for _ in range(games):
        drawn = rng.sample(list(ratings), len(ratings))
        for table in (drawn[first : first + SEATS] for first in range(0, len(drawn), SEATS)):
            finish = places(Ruleset.example(preset), [level for level, _ in table], rng)
            ratings |= zip(table, after_game([ratings[each] for each in table], finish), strict=True)
    return [[ratings[level, copy].mean for copy in range(COPIES)] for level in LEVELS]


@click.command()
@click.argument("preset", default="playroom")
@click.option("--seeds", default=10)
@click.option("--games", default=20)
def main(preset: str, seeds: int, games: int) -> None:
    with ProcessPoolExecutor() as pool:
        leagues = list(pool.map(partial(league, preset, games), range(seeds)))
    by_mean = sum(all(fmean(low) < fmean(high) for low, high in pairwise(each)) for each in leagues)
    by_copy = sum(all(max(low) < min(high) for low, high in pairwise(each)) for each in leagues)
    trios = fmean(a < b < c for lows, mids, highs in leagues for a in lows for b in mids for c in highs)
    print(f"{preset}, {games} games each: the levels' means are in order for {by_mean} seeds of {seeds}.")
    print(f"Any three copies, one of each level, are in order {trios:.1%} of the time; all twelve for {by_copy} seeds.")
    for index, (low, high) in enumerate(pairwise(LEVELS)):
        gap = fmean(fmean(each[index + 1]) - fmean(each[index]) for each in leagues)
        print(f"{high} is {gap:.0f} above {low}; the anchors are {anchors(preset)[high] - anchors(preset)[low]} apart.")
    sys.exit(by_mean < 0.9 * seeds)


if __name__ == "__main__":
    main()
