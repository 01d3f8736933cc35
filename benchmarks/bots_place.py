"""Playing for the place against playing for points, over whole games.

    python -m benchmarks.bots_place [PRESET ...] [--games N] [--seed N] [--jobs N]

``strong`` takes each seat of the same games in turn, at a table of copies that play for points. They win one game in
four among themselves, and a shared win counts as its share. Fails unless it wins more, by three standard errors.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

import click

from barbu import Game, Ruleset
from barbu.bots.arena import figure
from barbu.bots.levels import decide
from barbu.bots.search.goals import LAST_ROUNDS

_PLAYERS = 4


def _until(game: Game, rounds: int, seed: str, for_place: int | None = None) -> Game:
    while len(game.results) < rounds:
        game = game.deal(rng=Random(f"{seed}/{len(game.results)}"))
        while (turn := game.turn) is not None:
            game = game.apply(decide("strong", game.view(turn), seed=turn, for_place=turn == for_place))
    return game


def _gains(preset: str, seed: str) -> tuple[float, float, float]:
    """Its share of the wins, the places that it gained on the average, and the points."""
    game = Game.of(Ruleset.preset(preset, rng=Random(seed)), players=_PLAYERS)
    # Until the last rounds both kinds play alike, so the four games share their beginning.
    game = _until(game, game.sheet.length - LAST_ROUNDS, seed)
    wins, places, points = [], [], []
    for seat in range(_PLAYERS):
        ended = _until(game, game.sheet.length, seed, seat)
        totals = [game.rules.settings.sign * total for total in ended.totals]
        wins.append((seat in ended.winners) / len(ended.winners))
        places.append(sum((total > totals[seat]) - (total < totals[seat]) for total in totals) / 2)
        points.append(fmean(totals) - totals[seat])
    return 100 * fmean(wins), fmean(places), fmean(points)


@click.command()
@click.argument("presets", nargs=-1)
@click.option("--games", default=600)
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(presets: tuple[str, ...], games: int, seed: int, jobs: int | None) -> None:
    failed = False
    with ProcessPoolExecutor(jobs) as pool:
        for preset in presets or ("quick",):
            gains = pool.map(partial(_gains, preset), (f"{seed}/{number}" for number in range(games)))
            wins, places, points = map(figure, zip(*gains, strict=True))
            print(
                f"{preset}, {games} games: wins {wins.edge:.1f}% ± {wins.error:.1f}, "
                f"{places.edge:+.3f} ± {places.error:.3f} places, {points.edge:+.1f} ± {points.error:.1f} points",
                flush=True,
            )
            failed |= wins.error is None or wins.edge <= 100 / _PLAYERS + 3 * wins.error
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
