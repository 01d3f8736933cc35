"""Players' complaints, each kept until a moderator has dealt with it."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import Connection, delete, func, insert, literal, select, union_all

from barbu.store import clock
from barbu.store.community_schema import club_chat, club_members, messages, reports
from barbu.store.events import as_json
from barbu.store.schema import chat, members

MOST_LINES = 20
_MOST_SHOWN = 50


class Quote(NamedTuple):
    place: Literal["table", "private", "club"]
    text: str
    said_at: float


class Report(NamedTuple):
    id: int
    reporter: str
    subject: str
    reason: str
    lines: list[Quote]
    made_at: float


def add(connection: Connection, reporter: str, subject: str, reason: str, watched: Collection[str]) -> None:
    """The lines come from the store, so they cannot be forged. ``watched`` adds tables that the reporter is at."""
    own_tables = select(members.c.code).where(members.c.player == reporter)
    own_clubs = select(club_members.c.club).where(club_members.c.player == reporter, club_members.c.role != "removed")
    heard = union_all(
        select(literal("table"), chat.c.text, chat.c.said_at).where(
            chat.c.player == subject, chat.c.code.in_(own_tables) | chat.c.code.in_(watched)
        ),
        select(literal("club"), club_chat.c.text, club_chat.c.said_at).where(
            club_chat.c.player == subject, club_chat.c.club.in_(own_clubs)
        ),
        select(literal("private"), messages.c.text, messages.c.sent_at).where(
            messages.c.sender == subject, messages.c.recipient == reporter
        ),
    )
    lines = sorted(map(Quote._make, connection.execute(heard)), key=lambda each: each.said_at)[-MOST_LINES:]
    row = {"reporter": reporter, "subject": subject, "reason": reason, "lines": as_json(lines)}
    connection.execute(insert(reports), {**row, "made_at": clock.now(connection)})


def count(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(reports)) or 0


def waiting(connection: Connection, only: int | None = None) -> list[Report]:
    """The oldest first."""
    query = select(reports) if only is None else select(reports).where(reports.c.id == only)
    return [
        Report(
            row.id, row.reporter, row.subject, row.reason, msgspec.json.decode(row.lines, type=list[Quote]), row.made_at
        )
        for row in connection.execute(query.order_by(reports.c.id).limit(_MOST_SHOWN))
    ]


def close(connection: Connection, report: int) -> None:
    connection.execute(delete(reports).where(reports.c.id == report))
