"""Private messages."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, case, delete, func, insert, select, update

from barbu.store import clock
from barbu.store.community_schema import messages

KEPT = 100
"""Of those between two people that have been read. Unread ones wait for as long as it takes."""


class Message(NamedTuple):
    id: int
    sender: str
    recipient: str
    text: str
    sent_at: float
    unread: bool


def add(connection: Connection, sender: str, recipient: str, text: str) -> int:
    """Returns its id."""
    row = {"sender": sender, "recipient": recipient, "text": text, "sent_at": clock.now(connection), "unread": True}
    added: int = connection.execute(insert(messages).returning(messages.c.id), row).scalar_one()
    theirs = _between(sender, recipient)
    latest = select(messages.c.id).where(theirs).order_by(messages.c.id.desc()).limit(KEPT)
    connection.execute(delete(messages).where(theirs, ~messages.c.unread, messages.c.id.not_in(latest.correlate(None))))
    return added


def between(connection: Connection, player: str, other: str) -> list[Message]:
    """The oldest first."""
    return list(
        map(Message._make, connection.execute(select(messages).where(_between(player, other)).order_by(messages.c.id)))
    )


def unread_by_sender(connection: Connection, player: str) -> dict[str, int]:
    query = select(messages.c.sender, func.count()).where(messages.c.recipient == player, messages.c.unread)
    return dict(connection.execute(query.group_by(messages.c.sender)).all())


def latest_with_each(connection: Connection, player: str, most: int) -> dict[str, Message]:
    """By the other person, the latest first."""
    other = case((messages.c.sender == player, messages.c.recipient), else_=messages.c.sender).label("other")
    own = (
        select(messages.c.id, other).where((messages.c.sender == player) | (messages.c.recipient == player)).subquery()
    )
    latest = select(func.max(own.c.id)).group_by(own.c.other)
    rows = connection.execute(
        select(messages).where(messages.c.id.in_(latest)).order_by(messages.c.id.desc()).limit(most)
    )
    return {each.recipient if each.sender == player else each.sender: each for each in map(Message._make, rows)}


def mark_read(connection: Connection, player: str, ids: Collection[int]) -> None:
    connection.execute(
        update(messages).where(messages.c.recipient == player, messages.c.id.in_(ids)), {"unread": False}
    )


def _between(first: str, second: str) -> ColumnElement[bool]:
    sender, recipient = messages.c.sender, messages.c.recipient
    return ((sender == first) & (recipient == second)) | ((sender == second) & (recipient == first))
