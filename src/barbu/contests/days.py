"""The daily deal's calendar. A day is the player's own, so each deal is today's somewhere for fifty hours."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta, timezone
from itertools import count

from barbu.protocol.contests import GetDaily, GetMatch

DAYS_KEPT = 30
"""So many earlier days can be played."""

# The last place on Earth ends a day 36 hours after it began in UTC. The rest is for finishing.
_OPEN_FOR = timedelta(hours=48)


def local_time(seconds: float, utc_offset: int) -> datetime:
    return datetime.fromtimestamp(seconds, timezone(timedelta(minutes=utc_offset)))


def moment(day: date, hour: int, utc_offset: int) -> float:
    return datetime.combine(day, time(hour), timezone(timedelta(minutes=utc_offset))).timestamp()


def closing(day: date) -> float:
    return (datetime.combine(day, time(), UTC) + _OPEN_FOR).timestamp()


def day_of(match: str) -> date | None:
    """A daily deal's id is its date."""
    try:
        day = date.fromisoformat(match)
    except ValueError:
        return None
    return day if day.isoformat() == match else None


def match_page(match: str) -> GetDaily | GetMatch:
    return GetDaily(day) if (day := day_of(match)) else GetMatch(match)


def streak(played: Collection[date], today: date) -> int:
    """Today's deal, while it is still to play, does not break it."""
    last = today if today in played else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in played)
