"""Playing for the place against playing for points, over whole games.

    python -m benchmarks.bots_place [PRESET ...] [--games N] [--seed N] [--jobs N]

``strong`` takes each seat of the same games in turn, at a table of copies that play for points. They win one game in
four among themselves, and a shared win counts as its share. Fails unless it wins more, by three standard errors
over all the presets together.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from random import Random
from statistics import fmean

import click

from barbu import Game, GameView, Ruleset
from barbu.bots.arena import figure
from barbu.bots.levels import decide
from barbu.bots.search.goals import LAST_ROUNDS
from barbu.rules import PRESETS, Action

_PLAYERS = 4


# A seeded bot answers the same view alike, and a game's four endings share many of their views.
@lru_cache(maxsize=1024)
def _move(view: GameView, for_place: bool, effort: float) -> Action:
    return decide("strong", view, seed=view.turn, for_place=for_place, effort=effort)


def _until(game: Game, rounds: int, seed: str, for_place: int | None = None, effort: float = 1.0) -> Game:
    while len(game.results) < rounds:
        game = game.deal(rng=Random(f"{seed}/{len(game.results)}"))
        while (turn := game.turn) is not None:
            game = game.apply(_move(game.view(turn), turn == for_place, effort))
    return game


def _gains(preset: str, seed: str) -> tuple[float, float]:
    """Its share of the wins, and the places that it gained on the average."""
    game = Game.of(Ruleset.preset(preset, rng=Random(seed)), players=_PLAYERS)
    # Until the last rounds both kinds play alike. Those rounds only set the totals, so they are played quickly.
    game = _until(game, game.sheet.length - LAST_ROUNDS, seed, effort=0)
    wins, places = [], []
    for seat in range(_PLAYERS):
        ended = _until(game, game.sheet.length, seed, seat)
        totals = [game.rules.settings.sign * total for total in ended.totals]
        wins.append((seat in ended.winners) / len(ended.winners))
        places.append(sum((total > totals[seat]) - (total < totals[seat]) for total in totals) / 2)
    return 100 * fmean(wins), fmean(places)


def _wins_more(name: str, gains: list[tuple[float, float]]) -> bool:
    wins, places = map(figure, zip(*gains, strict=True))
    print(f"{name}, {len(gains)} games: wins {wins.edge:.2f}% ± {wins.error:.2f}", end=", ")
    print(f"{places.edge:+.3f} ± {places.error:.3f} places", flush=True)
    return wins.error is not None and wins.edge > 100 / _PLAYERS + 3 * wins.error


@click.command()
@click.argument("presets", nargs=-1)
@click.option("--games", default=300, help="Of each preset.")
@click.option("--seed", default=2)
@click.option("--jobs", type=int)
def main(presets: tuple[str, ...], games: int, seed: int, jobs: int | None) -> None:
    together = []
    with ProcessPoolExecutor(jobs) as pool:
        for preset in presets or PRESETS:
            gains = list(pool.map(partial(_gains, preset), (f"{seed}/{preset}/{number}" for number in range(games))))
            _wins_more(preset, gains)
            together += gains
    sys.exit(not _wins_more("Together", together))


if __name__ == "__main__":
    main()
