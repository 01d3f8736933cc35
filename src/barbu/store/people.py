"""Players, their secrets and their chat: all that is personal, kept apart from the logs so that it can be erased."""

import hashlib
import time
from collections.abc import Collection, Iterable
from secrets import token_hex, token_urlsafe
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from barbu.store.schema import bans, chat, players, secrets

OWNER = "owner"
"""The id of the player to whom a data folder belongs."""
CHAT_KEPT = 50

_PERSON = select(
    players.c.id, players.c.name, bans.c.subject.is_not(None), players.c.address, players.c.avatar
).outerjoin(bans, bans.c.subject == players.c.id)
_BY_ID = _PERSON.where(players.c.id == bindparam("player"))
_BY_TOKEN = _PERSON.join(secrets, secrets.c.player == players.c.id).where(
    secrets.c.digest == bindparam("digest"), secrets.c.expires_at.is_(None)
)
_SUCCESSOR = players.alias()
_PROFILES = (
    select(players.c.id, func.coalesce(_SUCCESSOR.c.name, players.c.name), players.c.avatar)
    .outerjoin(_SUCCESSOR, _SUCCESSOR.c.id == players.c.merged_into)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
)
_LATEST_CHAT = (
    select(chat.c.player, chat.c.text)
    .where(chat.c.code == bindparam("table"))
    .order_by(chat.c.id.desc())
    .limit(bindparam("count"))
)


class Person(NamedTuple):
    id: str
    name: str
    banned: bool = False
    address: str | None = None
    avatar: str | None = None


class Profile(NamedTuple):
    """What other people see of a person."""

    name: str
    avatar: str | None = None


class Said(NamedTuple):
    player: str
    text: str


def create(connection: Connection, name: str, player: str | None = None, *, address: str | None = None) -> Person:
    person, now = Person(player or token_hex(8), name, address=address), time.time()
    row = {"id": person.id, "name": name, "created_at": now, "address": address, "address_since": now}
    connection.execute(insert(players), row)
    return person


def find(connection: Connection, player: str) -> Person | None:
    row = connection.execute(_BY_ID, {"player": player}).first()
    return Person(*row) if row else None


def profiles(connection: Connection, ids: Collection[str]) -> dict[str, Profile]:
    rows = connection.execute(_PROFILES, {"ids": list(ids)})
    return {player: Profile(name, avatar) for player, name, avatar in rows}


def names(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    return {player: profile.name for player, profile in profiles(connection, ids).items()}


def ids_of(connection: Connection, player: str) -> list[str]:
    """The ids by which logs may name a player: their own, then those merged into it."""
    return [player, *connection.scalars(select(players.c.id).where(players.c.merged_into == player))]


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).where(players.c.id == player), {"name": name})


def set_avatar(connection: Connection, player: str, avatar: str | None) -> None:
    connection.execute(update(players).where(players.c.id == player), {"avatar": avatar})


def note_address(connection: Connection, player: str, address: str) -> None:
    row = {"address": address, "address_since": time.time()}
    connection.execute(update(players).where(players.c.id == player), row)


def issue_token(connection: Connection, player: str) -> str:
    token = token_urlsafe(32)
    connection.execute(insert(secrets), {"digest": _digest(token), "player": player})
    return token


def by_token(connection: Connection, token: str) -> Person | None:
    row = connection.execute(_BY_TOKEN, {"digest": _digest(token)}).first()
    return Person(*row) if row else None


def by_any_token(connection: Connection, tokens: Iterable[str]) -> Person | None:
    return next(filter(None, (by_token(connection, token) for token in tokens)), None)


def set_personal_code(connection: Connection, player: str, code: str, seconds: float) -> None:
    """Replaces any earlier code."""
    connection.execute(delete(secrets).where(secrets.c.player == player, secrets.c.expires_at.is_not(None)))
    row = {"digest": _digest(code), "player": player, "expires_at": time.time() + seconds}
    connection.execute(insert(secrets), row)


def redeem_personal_code(connection: Connection, code: str) -> Person | None:
    unexpired = delete(secrets).where(secrets.c.digest == _digest(code), secrets.c.expires_at > time.time())
    player = connection.scalar(unexpired.returning(secrets.c.player))
    return find(connection, player) if player else None


def add_chat(connection: Connection, code: str, said: Said) -> None:
    connection.execute(insert(chat), {"code": code, "player": said.player, "text": said.text, "said_at": time.time()})
    latest = select(chat.c.id).where(chat.c.code == code).order_by(chat.c.id.desc()).limit(CHAT_KEPT)
    connection.execute(delete(chat).where(chat.c.code == code, chat.c.id.not_in(latest.correlate(None))))


def forget_chat(connection: Connection, code: str) -> None:
    connection.execute(delete(chat).where(chat.c.code == code))


def recent_chat(connection: Connection, code: str, count: int) -> list[Said]:
    return [Said(*row) for row in reversed(connection.execute(_LATEST_CHAT, {"table": code, "count": count}).all())]


def _digest(secret: str) -> str:
    # The secrets are random, not chosen by people, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
