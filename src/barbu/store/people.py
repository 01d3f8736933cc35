"""Players, their secrets and their chat: all that is personal, kept apart from the logs so that it can be erased."""

import hashlib
from collections.abc import Collection, Iterable
from secrets import token_hex, token_urlsafe
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exists, func, insert, or_, select, union, update

from barbu.store import clock
from barbu.store.schema import bans, chat, delete_with_dependents, members, players, results, secrets

OWNER = "owner"
"""The id of the player to whom a data folder belongs."""
CHAT_KEPT = 50
_TOKEN, _PERSONAL_CODE = "token", "personal-code"

_PERSON = select(
    players.c.id, players.c.name, bans.c.subject.is_not(None), players.c.address, players.c.avatar
).outerjoin(bans, bans.c.subject == players.c.id)
_BY_ID = _PERSON.where(players.c.id == bindparam("player"))
_BY_TOKEN = _PERSON.join(secrets, secrets.c.player == players.c.id).where(
    secrets.c.digest == bindparam("digest"), secrets.c.kind == _TOKEN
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
    person, now = Person(player or token_hex(8), name, address=address), clock.now(connection)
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


def tables_that_know(connection: Connection, player: str) -> list[str]:
    """The codes of those at which the player has a place, or has chatted."""
    return sorted(
        connection.scalars(union(*(select(rows.c.code).where(rows.c.player == player) for rows in (members, chat))))
    )


def erase(connection: Connection, player: str) -> None:
    """Every row about them goes. Logs keep an id that no longer names anybody."""
    for each in ids_of(connection, player):
        delete_with_dependents(connection, players.c.id, each)


def merge(connection: Connection, former: str, player: str) -> None:
    """``player`` gets the other's results, chat and devices. Where both have a result, theirs stays."""
    own = results.alias()
    both_played = exists().where(own.c.player == player, own.c.code == results.c.code, own.c.game == results.c.game)
    connection.execute(delete(results).where(results.c.player == former, both_played))
    for rows in (results, chat, secrets):
        connection.execute(update(rows).where(rows.c.player == former), {"player": player})
    theirs = or_(players.c.id == former, players.c.merged_into == former)
    emptied = {"merged_into": player, "name": "", "avatar": None, "address": None, "address_since": None}
    connection.execute(update(players).where(theirs), emptied)


def note_address(connection: Connection, player: str, address: str) -> None:
    row = {"address": address, "address_since": clock.now(connection)}
    connection.execute(update(players).where(players.c.id == player), row)


def issue_token(connection: Connection, player: str) -> str:
    token = token_urlsafe(32)
    connection.execute(insert(secrets), {"digest": _digest(token), "player": player, "kind": _TOKEN})
    return token


def by_token(connection: Connection, token: str) -> Person | None:
    row = connection.execute(_BY_TOKEN, {"digest": _digest(token)}).first()
    return Person(*row) if row else None


def by_any_token(connection: Connection, tokens: Iterable[str]) -> Person | None:
    return next(filter(None, (by_token(connection, token) for token in tokens)), None)


def set_personal_code(connection: Connection, player: str, code: str, seconds: float) -> None:
    """Replaces any earlier code."""
    connection.execute(delete(secrets).where(secrets.c.player == player, secrets.c.kind == _PERSONAL_CODE))
    row = {
        "digest": _digest(code),
        "player": player,
        "kind": _PERSONAL_CODE,
        "expires_at": clock.now(connection) + seconds,
    }
    connection.execute(insert(secrets), row)


def redeem_personal_code(connection: Connection, code: str) -> Person | None:
    unexpired = delete(secrets).where(
        secrets.c.digest == _digest(code),
        secrets.c.kind == _PERSONAL_CODE,
        secrets.c.expires_at > clock.now(connection),
    )
    player = connection.scalar(unexpired.returning(secrets.c.player))
    return find(connection, player) if player else None


def add_chat(connection: Connection, code: str, said: Said) -> None:
    connection.execute(
        insert(chat), {"code": code, "player": said.player, "text": said.text, "said_at": clock.now(connection)}
    )
    latest = select(chat.c.id).where(chat.c.code == code).order_by(chat.c.id.desc()).limit(CHAT_KEPT)
    connection.execute(delete(chat).where(chat.c.code == code, chat.c.id.not_in(latest.correlate(None))))


def forget_chat(connection: Connection, code: str) -> None:
    connection.execute(delete(chat).where(chat.c.code == code))


def recent_chat(connection: Connection, code: str, count: int) -> list[Said]:
    return [Said(*row) for row in reversed(connection.execute(_LATEST_CHAT, {"table": code, "count": count}).all())]


def _digest(secret: str) -> str:
    # The secrets are random, not chosen by people, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()
