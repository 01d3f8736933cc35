"""Each level against the one below, over whole four-player games of every preset, as ``barbu arena`` plays them.

    python -m benchmarks.bots_presets [PRESET ...] [--level LEVEL ...] [--seed N] [--jobs N]

Fails unless ``casual`` and ``strong`` win by three standard errors, ``expert`` does not lose by two, and none takes
more than 100 ms of CPU for a decision.
"""

import sys
from itertools import pairwise

import click

from barbu import Ruleset, bots
from barbu.bots.arena import Match, run, summarise
from barbu.rules import PRESETS

# About so many rounds make a match, so that a short game is played more often.
_ROUNDS = {"casual": 900, "strong": 450, "expert": 200}
_MOST_MILLISECONDS = 100


@click.command()
@click.argument("presets", nargs=-1)
@click.option("--level", "levels", multiple=True)
@click.option("--seed", default=1)
@click.option("--jobs", type=int)
def main(presets: tuple[str, ...], levels: tuple[str, ...], seed: int, jobs: int | None) -> None:
    failed = False
    for rival, bot in pairwise(bots.LEVELS):
        for preset in presets or PRESETS if bot in (levels or bots.LEVELS) else ():
            rules = Ruleset.example(preset)
            games = round(_ROUNDS[bot] / rules.rounds(rules.usual_table))
            match = Match(bot=bot, rival=rival, count=games, seed=seed, whole_games=True, rules=rules)
            outcome = summarise(run(match, jobs=jobs))
            (edge, error, _), (took, _) = outcome.overall, outcome.milliseconds
            print(
                f"{preset}, {bot} against {rival}: {edge:+.1f} ± {error:.1f} points, {games} games, {took:.1f} ms",
                flush=True,
            )
            failed |= error is None or edge <= (-2 if bot == "expert" else 3) * error or took > _MOST_MILLISECONDS
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
