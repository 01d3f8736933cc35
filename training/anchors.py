"""Sets the bots' ratings by arena matches: ``python -m training.anchors``. Run it whenever their play changes.

Each level plays whole games against the one below. The mean and the spread of its leads give the chance that it
finishes ahead, which is steadier than counting its wins, and that chance gives the gap between the two ratings.
Fails unless every level came out ahead of the one below in every preset, but writes the ratings all the same.
"""

import hashlib
import json
import sys
from itertools import pairwise
from pathlib import Path
from statistics import NormalDist

import click

from barbu import Ruleset
from barbu.bots import LEVELS
from barbu.bots.arena import Match, figure, run, summarise
from barbu.contests.rating import ANCHORS_FILE, Rating, gap_for
from barbu.rules import PRESETS

PINNED_MOVES = Path(__file__).parents[1] / "tests" / "pinned" / "bots.json"
ORIGIN = "casual"
"""It has a newcomer's rating in every game."""

# About so many rounds make a match, each played from every seat.
_ROUNDS = {"casual": 900, "strong": 300, "expert": 900}


def bots_version() -> str:
    return hashlib.sha256(json.dumps(json.loads(PINNED_MOVES.read_bytes())).encode()).hexdigest()[:12]


def measured(preset: str, bot: str, rival: str, seed: int, jobs: int | None) -> tuple[float, float]:
    """The gap, and its standard error."""
    rules = Ruleset.example(preset)
    games = round(_ROUNDS[bot] / rules.rounds(rules.usual_table))
    played = list(run(Match(bot=bot, rival=rival, count=games, seed=seed, whole_games=True, rules=rules), jobs=jobs))
    leads = NormalDist.from_samples([lead for each in played for lead in each.leads])
    error = figure([sum(each.leads) / len(each.leads) for each in played]).error or 0
    low, gap, high = (gap_for(NormalDist().cdf((leads.mean + way * error) / leads.stdev)) for way in (-1, 0, 1))
    outcome = summarise(played)
    click.echo(
        f"{preset}, {bot} against {rival}: {outcome.overall.edge:+.1f} ± {outcome.overall.error:.1f} points, "
        f"{games} games, {outcome.milliseconds[0]:.1f} ms, {gap:.0f} higher in rating"
    )
    return gap, (high - low) / 2


def given_positive(gap: float, error: float) -> float:
    """The gap to expect, knowing that no level is weaker than the one below. Only a close match is changed."""
    return gap + error * NormalDist().pdf(gap / error) / NormalDist().cdf(gap / error)


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", type=int)
def main(seed: int, jobs: int | None) -> None:
    ratings, errors, failed = {}, {}, False
    for preset in PRESETS:
        heights, own_errors = {LEVELS[0]: 0.0}, {}
        for rival, bot in pairwise(LEVELS):
            gap, error = measured(preset, bot, rival, seed, jobs)
            heights[bot], own_errors[bot] = heights[rival] + given_positive(gap, error), round(error)
            failed |= gap <= 0
        ratings[preset] = {level: round(Rating().mean + height - heights[ORIGIN]) for level, height in heights.items()}
        errors[preset] = own_errors
    ANCHORS_FILE.write_text(
        json.dumps({"bots": bots_version(), "ratings": ratings, "gap_errors": errors}, indent=1) + "\n"
    )
    sys.exit(failed)


if __name__ == "__main__":
    main()
