"""Matches and rated games for scripted players."""

from datetime import UTC, datetime, timedelta
from random import Random

from tests.support.clients import sit_down

TWO_TRICKS = 'schedule = "fixed"\n[[contracts]]\nid = "early"\ntricks = { 1 = 5, 2 = 3 }'
"""House rules under which a deal is two tricks."""


async def set_match(organiser, **fields):
    """Returns its id. By default it has two short deals, and closes in a day or two."""
    closing = {"closing_day": str(datetime.now(UTC).date() + timedelta(2)), "closing_hour": 0}
    page = await organiser.do("create-match", **closing | {"deals": 2, "house": TWO_TRICKS, "level": "casual"} | fields)
    return page["address"]["match"]


async def play_match(player, match, style=None, until=None):
    """Players of one style make the same moves in the same positions."""
    await player.do("enter-match", match=match, pace=0)
    player.rng = Random(style or player.name)
    await player.play(until)


def scores(player):
    return [row["scores"][player.seat] for row in player.view["sheet"]]


async def sit_rated(master, *others, bots, **options):
    await sit_down(master, *others, bots=bots, rated=True, rules="quick", contracts=7, **options)
