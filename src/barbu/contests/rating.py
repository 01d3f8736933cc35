"""The rating scale: openskill's Bradley-Terry model, with the bots as its fixed points.

The model treats a table as all of its pairs, so one scale serves every size of table, and a bot's place on it follows
from how often it finishes ahead of another bot.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from pathlib import Path
from typing import NamedTuple

ANCHORS_FILE = Path(__file__).with_name("anchors.json")
PROVISIONAL_GAMES = 10
# Stored ratings were made with these, so a change needs ``barbu admin rebuild-ratings``.
_GAME_SPREAD, _DRIFT, _BOT_DEVIATION = 125, 10, 10


class Rating(NamedTuple):
    mean: float = 1500
    deviation: float = 200
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def after_game(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    # Imported here, since most runs of Barbu rate no game.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_GAME_SPREAD, tau=_DRIFT)
    teams = [[model.rating(float(each.mean), float(each.deviation))] for each in ratings]
    rated = model.rate(teams, ranks=list(map(float, places)))
    return [Rating(new.mu, new.sigma, old.games + 1) for (new,), old in zip(rated, ratings, strict=True)]


def of_bot(mean: float) -> Rating:
    return Rating(mean, _BOT_DEVIATION, PROVISIONAL_GAMES)


@cache
def anchors(preset: str) -> dict[str, int]:
    """Today's bots, by level. ``python -m training.anchors`` sets them."""
    by_level: dict[str, int] = json.loads(ANCHORS_FILE.read_bytes())["ratings"][preset]
    return by_level


def gap_for(chance: float) -> float:
    """Between the settled ratings of two players, the first of whom finishes ahead so often."""
    return sqrt(2) * _GAME_SPREAD * log(chance / (1 - chance))
