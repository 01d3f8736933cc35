"""What an operator asks in order to find a table or a player. No answer holds a card or a secret."""

from itertools import islice
from typing import NamedTuple

import msgspec
from anyascii import anyascii
from sqlalchemy import Connection, func, select

from barbu.store import people
from barbu.store.bans import in_force
from barbu.store.schema import bans, chat, leases, members, nodes, players, tables
from barbu.table.listing import UNFINISHED, Listing


class FoundTable(NamedTuple):
    code: str
    listing: Listing
    names: list[str]
    updated_at: float
    node: str | None
    """The address of the node that has it in play."""


class FoundPlayer(NamedTuple):
    id: str
    name: str
    address: str | None
    created_at: float
    banned: bool


class Ban(NamedTuple):
    subject: str
    name: str | None
    banned_at: float


def find_tables(connection: Connection, limit: int, player: str | None = None) -> list[FoundTable]:
    """The unfinished tables, or all those at which a player has a place; the latest first."""
    theirs = tables.c.code.in_(select(members.c.code).where(members.c.player == player))
    query = (
        select(tables.c.code, tables.c.summary, tables.c.updated_at, nodes.c.address)
        .select_from(tables.join(leases).outerjoin(nodes, nodes.c.id == leases.c.node))
        .where(theirs if player else tables.c.status.in_(UNFINISHED))
        .order_by(tables.c.updated_at.desc())
        .limit(limit)
    )
    found = []
    for code, summary, updated_at, node in connection.execute(query).all():
        listing = msgspec.json.decode(summary, type=Listing)
        names = people.names(connection, listing.members)
        found.append(FoundTable(code, listing, [names.get(id_, "?") for id_ in listing.members], updated_at, node))
    return found


def find_players(connection: Connection, limit: int, text: str = "", code: str | None = None) -> list[FoundPlayer]:
    """By id, address or part of the name, the newest first. With a code, only those who sit or have chatted there."""
    query = (
        select(players.c.id, players.c.name, players.c.address, players.c.created_at, bans.c.subject.is_not(None))
        .outerjoin(bans, bans.c.subject == players.c.id)
        .where(players.c.merged_into.is_(None))
        .order_by(players.c.created_at.desc())
    )
    if code is not None:
        seated, chatting = (select(table.c.player).where(table.c.code == code) for table in (members, chat))
        query = query.where(players.c.id.in_(seated.union(chatting)))
    # Matched here, since the databases disagree about case and accents.
    wanted = _folded(text)
    with connection.execute(query.execution_options(yield_per=1000)) as rows:
        matching = (row for row in rows if text in (row.id, row.address) or wanted in _folded(row.name))
        return [FoundPlayer(*row) for row in islice(matching, limit)]


def table_exists(connection: Connection, code: str) -> bool:
    return bool(connection.scalar(select(func.count()).where(tables.c.code == code)))


def standing_bans(connection: Connection) -> list[Ban]:
    query = (
        select(bans.c.subject, players.c.name, bans.c.banned_at)
        .outerjoin(players, players.c.id == bans.c.subject)
        # An erased or merged id is banned for a day, which is no sanction.
        .where(
            in_force(connection, bans),
            bans.c.expires_at.is_(None) | bans.c.subject.contains("/") | (players.c.name != ""),
        )
        .order_by(bans.c.banned_at.desc())
    )
    return [Ban(*row) for row in connection.execute(query)]


def _folded(text: str) -> str:
    return anyascii(text).lower()
