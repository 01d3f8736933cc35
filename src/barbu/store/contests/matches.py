"""Matches, their cards, and the bots' replies in them."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from barbu.contests.days import DAYS_KEPT
from barbu.contests.matches import Attempt, Setup
from barbu.store.clock import DAY
from barbu.store.community_schema import club_members
from barbu.store.contest_schema import entries, match_deals, match_replies, matches
from barbu.store.engine import upsert
from barbu.store.events import as_json
from barbu.table.events import Dealt

_REPLY = select(match_replies.c.action).where(
    match_replies.c.match == bindparam("id"), match_replies.c.position == bindparam("at")
)


class Match(NamedTuple):
    id: str
    organiser: str | None
    club: str | None
    title: str
    closes_at: float
    setup: Setup


def create(connection: Connection, match: Match, deals: Sequence[Dealt]) -> None:
    """Does nothing if there is one already, as when two nodes deal the same day."""
    adding = upsert(connection, matches).on_conflict_do_nothing().returning(matches.c.id)
    if connection.scalar(adding, {**match._asdict(), "setup": as_json(match.setup)}):
        rows = [
            {"match": match.id, "number": number, "hands": ",".join(each.hands)} for number, each in enumerate(deals, 1)
        ]
        connection.execute(insert(match_deals), rows)


def find(connection: Connection, match: str) -> Match | None:
    return next(iter(_where(connection, matches.c.id == match, 1)), None)


def of_player(connection: Connection, player: str, limit: int) -> list[Match]:
    """The duplicate matches that they have set or entered, and those of their clubs. The last to close come first."""
    clubs = select(club_members.c.club).where(club_members.c.player == player, club_members.c.role != "removed")
    ids = (
        select(matches.c.id)
        .where(matches.c.organiser == player)
        .union(
            select(matches.c.id).where(matches.c.club.in_(clubs)),
            select(entries.c.match).where(entries.c.player == player, entries.c.match.not_like("%-%")),
        )
    )
    return _where(connection, matches.c.id.in_(ids), limit)


def of_club(connection: Connection, club: str, limit: int) -> list[Match]:
    return _where(connection, matches.c.club == club, limit)


def remove_if_unplayed(connection: Connection, match: str) -> bool:
    # The lock waits for anybody who is entering on another node.
    connection.execute(select(matches.c.id).where(matches.c.id == match).with_for_update())
    is_unplayed = ~exists().where(entries.c.match == match)
    return bool(connection.execute(delete(matches).where(matches.c.id == match, is_unplayed)).rowcount)


def deal(connection: Connection, match: str, number: int) -> Dealt:
    query = select(match_deals.c.hands).where(match_deals.c.match == match, match_deals.c.number == number)
    return Dealt(tuple(connection.scalars(query).one().split(",")))


def reply(connection: Connection, match: str, position: str) -> str | None:
    action: str | None = connection.scalar(_REPLY, {"id": match, "at": position})
    return action


def keep_reply(connection: Connection, match: str, position: str, action: str) -> str:
    """Returns the one that stands, which is the first that any node stored."""
    row = {"match": match, "position": position, "action": action}
    connection.execute(upsert(connection, match_replies).on_conflict_do_nothing(), row)
    return reply(connection, match, position) or action


def forget_old_replies(connection: Connection, now: float) -> bool:
    """Of one match that can no longer be begun. Returns whether there was one."""
    is_old = matches.c.closes_at < now - DAYS_KEPT * DAY
    old = connection.scalar(
        select(matches.c.id).where(is_old, exists().where(match_replies.c.match == matches.c.id)).limit(1)
    )
    connection.execute(delete(match_replies).where(match_replies.c.match == old))
    return old is not None


def rival(connection: Connection, match: str) -> Attempt | None:
    stored = connection.scalar(select(matches.c.rival).where(matches.c.id == match))
    return msgspec.json.decode(stored, type=Attempt) if stored else None


def keep_rival(connection: Connection, match: str, attempt: Attempt) -> None:
    """The first that any node stored stands."""
    connection.execute(
        update(matches).where(matches.c.id == match, matches.c.rival.is_(None)), {"rival": as_json(attempt)}
    )


def _where(connection: Connection, condition: ColumnElement[bool], limit: int) -> list[Match]:
    query = select(*matches.c[Match._fields]).where(condition).order_by(matches.c.closes_at.desc()).limit(limit)
    return [Match._make((*row[:-1], msgspec.json.decode(row.setup, type=Setup))) for row in connection.execute(query)]
