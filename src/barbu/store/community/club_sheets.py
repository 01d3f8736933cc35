"""The score sheets that count for a club, and whose column is whose."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from barbu.rules import Scoresheet
from barbu.store import clock
from barbu.store.community import seasons
from barbu.store.community_schema import club_members, club_results, club_sheets, sheet_columns
from barbu.table.history import league_points

Answer = Literal["waiting", "asked", "accepted", "declined"]


class Column(NamedTuple):
    seat: int
    answer: Answer


def club_of(connection: Connection, sheet: str) -> str | None:
    club: str | None = connection.scalar(select(club_sheets.c.club).where(club_sheets.c.sheet == sheet))
    return club


def set_club(connection: Connection, sheet: str, club: str | None) -> None:
    """Its columns and its results in any former club go."""
    if former := club_of(connection, sheet):
        _uncount(connection, former, sheet)
        connection.execute(delete(club_sheets).where(club_sheets.c.sheet == sheet))
    if club:
        connection.execute(insert(club_sheets), {"sheet": sheet, "club": club})


def columns(connection: Connection, sheet: str) -> dict[str, Column]:
    """By player."""
    query = select(sheet_columns.c.player, sheet_columns.c.seat, sheet_columns.c.answer)
    rows = connection.execute(query.where(sheet_columns.c.sheet == sheet).order_by(sheet_columns.c.seat))
    return {player: Column(seat, answer) for player, seat, answer in rows}


def set_columns(connection: Connection, sheet: str, given: Mapping[str, Column]) -> None:
    connection.execute(delete(sheet_columns).where(sheet_columns.c.sheet == sheet))
    for player, column in given.items():
        connection.execute(insert(sheet_columns), {"sheet": sheet, "player": player, **column._asdict()})


def asking(connection: Connection, player: str) -> list[str]:
    """The sheets of the player's clubs that wait for their answer."""
    query = (
        select(sheet_columns.c.sheet).join(club_sheets).join(club_members, club_members.c.club == club_sheets.c.club)
    )
    is_member = (club_members.c.player == player) & (club_members.c.role != "removed")
    return list(
        connection.scalars(query.where(sheet_columns.c.player == player, sheet_columns.c.answer == "asked", is_member))
    )


def count(connection: Connection, sheet: str, seats: Mapping[int, str], finished: Scoresheet | None) -> None:
    """Replaces the sheet's results with those of these seats."""
    own = club_sheets.c.sheet == sheet
    club, season, finished_at = connection.execute(
        select(*club_sheets.c["club", "season", "finished_at"]).where(own)
    ).one()
    _uncount(connection, club, sheet)
    if finished is None:
        return
    if season is None:
        season, finished_at = seasons.latest(connection, club), clock.now(connection)
        connection.execute(update(club_sheets).where(own), {"season": season, "finished_at": finished_at})
    game = {"club": club, "season": season, "game": sheet, "finished_at": finished_at}
    for place, seat, total in finished.ranking if len(seats) >= seasons.FEWEST_MEMBERS else ():
        if seat in seats:
            figures = {"place": place, "total": total, "points": league_points(finished.totals, seat, place)}
            connection.execute(insert(club_results), {**game, **figures, "player": seats[seat]})


def _uncount(connection: Connection, club: str, sheet: str) -> None:
    connection.execute(delete(club_results).where(club_results.c.club == club, club_results.c.game == sheet))
