"""Clubs, their members and their chat."""

from secrets import token_hex
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, insert, literal, select, update

from barbu.protocol.requests import Open
from barbu.store import clock
from barbu.store.community_schema import club_chat, club_members, club_tables, clubs, seasons
from barbu.store.engine import upsert
from barbu.store.events import as_json

Rank = Literal["owner", "member", "removed"]

CHAT_KEPT = 100


class Club(NamedTuple):
    id: str
    name: str
    about: str
    code: str
    opening: Open


class Member(NamedTuple):
    role: Rank
    quiet: bool


class Line(NamedTuple):
    id: int
    player: str
    text: str
    said_at: float


def create(connection: Connection, owner: str, name: str, code: str, opening: Open) -> str:
    club = token_hex(8)
    connection.execute(
        insert(clubs), {"id": club, "name": name, "about": "", "code": code, "opening": as_json(opening)}
    )
    connection.execute(insert(seasons), {"club": club, "number": 1, "name": ""})
    set_role(connection, club, owner, "owner")
    return club


def find(connection: Connection, club: str) -> Club | None:
    return next(iter(_where(connection, clubs.c.id == club)), None)


def by_code(connection: Connection, code: str) -> Club | None:
    return next(iter(_where(connection, clubs.c.code == code)), None)


def of_player(connection: Connection, player: str) -> list[Club]:
    theirs = select(club_members.c.club).where(club_members.c.player == player, club_members.c.role != "removed")
    return _where(connection, clubs.c.id.in_(theirs))


def lock(connection: Connection, club: str) -> None:
    """Until the transaction ends, so that two owners on two nodes cannot each leave the club to the other."""
    connection.execute(select(clubs.c.id).where(clubs.c.id == club).with_for_update(key_share=True))


def change(connection: Connection, club: str, **columns: str) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club), columns)


def remove(connection: Connection, club: str) -> None:
    connection.execute(delete(clubs).where(clubs.c.id == club))


def roll(connection: Connection, club: str) -> dict[str, Member]:
    """By player, the longest-standing first, with those who were removed."""
    query = select(club_members.c.player, club_members.c.role, club_members.c.quiet).where(club_members.c.club == club)
    return {
        player: Member(role, quiet)
        for player, role, quiet in connection.execute(query.order_by(club_members.c.joined_at))
    }


def set_role(connection: Connection, club: str, player: str, role: Rank) -> None:
    row = {"club": club, "player": player, "role": role, "joined_at": clock.now(connection), "quiet": False}
    adding = upsert(connection, club_members).on_conflict_do_update(
        index_elements=["club", "player"], set_={"role": role}
    )
    connection.execute(adding, row)


def set_quiet(connection: Connection, club: str, player: str, quiet: bool) -> None:
    connection.execute(update(club_members).where(_is_member(club, player)), {"quiet": quiet})


def drop_member(connection: Connection, club: str, player: str) -> None:
    connection.execute(delete(club_members).where(_is_member(club, player)))


def add_table(connection: Connection, club: str, code: str) -> None:
    """Does nothing if the club has just been closed."""
    still_there = select(clubs.c.id, literal(code)).where(clubs.c.id == club)
    connection.execute(insert(club_tables).from_select(["club", "code"], still_there))


def add_line(connection: Connection, club: str, player: str, text: str) -> None:
    connection.execute(
        insert(club_chat), {"club": club, "player": player, "text": text, "said_at": clock.now(connection)}
    )
    latest = select(club_chat.c.id).where(club_chat.c.club == club).order_by(club_chat.c.id.desc()).limit(CHAT_KEPT)
    connection.execute(delete(club_chat).where(club_chat.c.club == club, club_chat.c.id.not_in(latest.correlate(None))))


def chat(connection: Connection, club: str) -> list[Line]:
    """The oldest first."""
    query = select(club_chat.c.id, club_chat.c.player, club_chat.c.text, club_chat.c.said_at)
    return list(map(Line._make, connection.execute(query.where(club_chat.c.club == club).order_by(club_chat.c.id))))


def _is_member(club: str, player: str) -> ColumnElement[bool]:
    return (club_members.c.club == club) & (club_members.c.player == player)


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Club]:
    rows = connection.execute(select(clubs).where(condition).order_by(clubs.c.name))
    return [Club(row.id, row.name, row.about, row.code, msgspec.json.decode(row.opening, type=Open)) for row in rows]
