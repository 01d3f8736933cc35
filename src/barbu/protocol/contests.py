"""Requests about the daily deal, duplicate matches, ratings and finding a game. Each `get-` is answered by a `page`."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from barbu.protocol.commands import Request
from barbu.protocol.community import Id, Number

MOST_DEALS = 32

MatchId = Annotated[str, Meta(pattern=r"^[A-Z0-9-]{10,16}$")]
"""The code in a match's link or, for a daily deal, its date."""


class GetDaily(Request, frozen=True):
    day: date | None = None
    """By default today, by the `utc_offset` of your `hello`."""


class GetMatches(Request, frozen=True):
    """Those that you have set or entered, and your clubs'."""


class CreateMatch(Request, frozen=True):
    """Answered by the match's `page`. It closes on that day at that hour, by your `utc_offset`."""

    closing_day: date
    closing_hour: Annotated[int, Meta(ge=0, le=23)]
    title: str = ""
    deals: Annotated[int, Meta(ge=1, le=MOST_DEALS)] = 8
    rules: str = "quick"
    house: str = ""
    """House rules, as a rule file or a link, in place of `rules`."""
    players: Annotated[int, Meta(ge=3, le=7)] = 4
    level: str = "strong"
    club: Id = ""
    """Only its members may then see the match."""


class DeleteMatch(Request, frozen=True):
    """For whoever set it, until somebody has entered."""

    match: MatchId


class GetMatch(Request, frozen=True):
    match: MatchId
    page: Number = 0
    """Of the standings."""


class GetMatchDeal(Request, frozen=True):
    """Every score that was made on one deal, counted from 1."""

    match: MatchId
    deal: Number


class GetEntrant(Request, frozen=True):
    """One entrant's deals."""

    match: MatchId
    player: Id


class EnterMatch(Request, frozen=True):
    """Takes you to your one attempt at a match or a daily deal, new or begun. Answered by a whole `update`."""

    match: MatchId
    pace: float | None = None


class GetRatings(Request, frozen=True):
    """Your ratings, with the history of one, and your strengths."""

    preset: str = ""


class GetQueue(Request, frozen=True):
    """Who is waiting for a rated game, and how long you have."""


class JoinQueue(Request, frozen=True):
    """Once enough people wait for this preset, each gets `news` of their table."""

    preset: str


class LeaveQueue(Request, frozen=True):
    pass


class FillSeats(Request, frozen=True):
    """Ends the wait: takes you to a table with those who wait for your preset, and bots in the other seats."""

    level: str = "strong"


ContestRequest = (
    GetDaily
    | GetMatches
    | CreateMatch
    | DeleteMatch
    | GetMatch
    | GetMatchDeal
    | GetEntrant
    | EnterMatch
    | GetRatings
    | GetQueue
    | JoinQueue
    | LeaveQueue
    | FillSeats
)
