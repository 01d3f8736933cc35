"""A club's seasons, and the results that count in each."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from barbu.store import clock
from barbu.store.community_schema import club_members, club_results, club_tables, seasons
from barbu.table.history import Outcome

FEWEST_MEMBERS = 2
"""A game with fewer does not count, or the standings could be won against bots."""


class Placing(NamedTuple):
    game: str
    player: str
    finished_at: float
    place: int
    total: int
    points: float


def count_game(connection: Connection, code: str, outcomes: Sequence[Outcome]) -> None:
    """Runs in the transaction of the game's last move, so each game is counted exactly once."""
    members = (
        select(club_members.c.player, club_members.c.club)
        .join(club_tables, club_tables.c.club == club_members.c.club)
        .where(club_tables.c.code == code, club_members.c.role != "removed")
    )
    club_of = dict(connection.execute(members).all())
    counted = [each for each in outcomes if each.player in club_of and each.played_most]
    now = clock.now(connection)
    for each in counted if len(counted) >= FEWEST_MEMBERS else ():
        club = club_of[each.player]
        row = {"club": club, "season": latest(connection, club), "game": f"{code}-{each.game}", "player": each.player}
        figures = {"place": each.place, "total": each.totals[each.seat], "points": each.league_points}
        connection.execute(insert(club_results), {**row, **figures, "finished_at": now})


def names(connection: Connection, club: str) -> dict[int, str]:
    """By number, the first first."""
    query = select(seasons.c.number, seasons.c.name).where(seasons.c.club == club).order_by(seasons.c.number)
    return dict(connection.execute(query).all())


def start(connection: Connection, club: str, name: str) -> None:
    connection.execute(insert(seasons), {"club": club, "number": latest(connection, club) + 1, "name": name})


def placings(connection: Connection, club: str, season: int) -> list[Placing]:
    """Game by game, the first first, and each game's winner first."""
    query = select(*(club_results.c[name] for name in Placing._fields))
    own = query.where(club_results.c.club == club, club_results.c.season == season)
    return list(map(Placing._make, connection.execute(own.order_by("finished_at", "game", "place", "player"))))


def latest(connection: Connection, club: str) -> int:
    return connection.scalar(select(func.max(seasons.c.number)).where(seasons.c.club == club)) or 0
