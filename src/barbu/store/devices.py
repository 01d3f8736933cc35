"""Tokens and one-time codes. Only their digests are stored."""

import hashlib
from collections.abc import Collection
from secrets import token_urlsafe
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, case, delete, func, insert, or_, select, update

from barbu.store import clock
from barbu.store.bulk import Bulk
from barbu.store.schema import secrets

CodeKind = Literal["personal-code", "recovery-code"]

IDLE_DAYS = 180
"""After so many, an account's device is signed out. A guest's never is, since they have no other way back."""

_TOKEN, _SIGNED_OUT = "token", "signed-out"
_IDLE_SECONDS = IDLE_DAYS * clock.DAY
_ID_LENGTH = 16
_ID = func.substr(secrets.c.digest, 1, _ID_LENGTH)
_HELD = Bulk(
    select(secrets.c.digest, secrets.c.player, secrets.c.kind, secrets.c.expires_at).where(
        secrets.c.digest.in_(bindparam("digests", expanding=True)), secrets.c.kind.in_([_TOKEN, _SIGNED_OUT])
    )
)
_IN_USE = secrets.c.digest.in_(bindparam("digests", expanding=True)) & (secrets.c.kind == _TOKEN)
_VALID = Bulk(select(secrets.c.digest).where(_IN_USE))


class Held(NamedTuple):
    """A token that a client has shown."""

    digest: str
    player: str
    is_valid: bool


class Device(NamedTuple):
    id: str
    label: str | None
    used_at: float | None


def digest_of(secret: str) -> str:
    # The secrets are random, not chosen by people, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


def device_id(digest: str) -> str:
    return digest[:_ID_LENGTH]


def issue_token(connection: Connection, player: str, label: str | None = None) -> str:
    """One with a label is an account's, and expires if it is not used."""
    token, now = token_urlsafe(32), clock.now(connection)
    row = {"digest": digest_of(token), "player": player, "kind": _TOKEN, "label": label, "used_at": now}
    connection.execute(insert(secrets), {**row, "expires_at": None if label is None else now + _IDLE_SECONDS})
    return token


def held(connection: Connection, digests: Collection[str]) -> dict[str, Held]:
    """By digest, the tokens that this server has given out."""
    now = clock.now(connection)
    return {
        digest: Held(digest, player, kind == _TOKEN and (expires_at is None or expires_at > now))
        for digest, player, kind, expires_at in _HELD.rows(connection, digests=list(digests))
    }


def note_use(connection: Connection, digests: Collection[str]) -> set[str]:
    """Returns those that are still valid."""
    now = clock.now(connection)
    renewed = case((secrets.c.expires_at.is_not(None), now + _IDLE_SECONDS))
    connection.execute(update(secrets).where(_IN_USE).values(used_at=now, expires_at=renewed), {"digests": digests})
    return {digest for (digest,) in _VALID.rows(connection, digests=digests)}


def of_player(connection: Connection, player: str) -> list[Device]:
    """The latest used first."""
    query = select(_ID, secrets.c.label, secrets.c.used_at).where(secrets.c.player == player, secrets.c.kind == _TOKEN)
    return [Device(*row) for row in connection.execute(query.order_by(secrets.c.used_at.desc()))]


def sign_out(connection: Connection, player: str, *, only: str = "", but: str = "") -> tuple[str, ...]:
    """All of a player's devices, or ``only`` the one with this id, or all ``but`` it. Returns their ids.

    The rows stay for a while, so that a device can be told why it is refused, and is known when it signs in again.
    """
    chosen = _ID.in_([only]) if only else _ID.not_in([but])
    ended = update(secrets).where(secrets.c.player == player, secrets.c.kind == _TOKEN, chosen)
    row = {"kind": _SIGNED_OUT, "label": None, "expires_at": clock.now(connection) + _IDLE_SECONDS}
    return tuple(connection.scalars(ended.values(row).returning(_ID)))


def set_code(connection: Connection, player: str, kind: CodeKind, code: str, seconds: float | None = None) -> None:
    """Replaces any earlier one of its kind."""
    forget_code(connection, player, kind)
    expires_at = None if seconds is None else clock.now(connection) + seconds
    connection.execute(
        insert(secrets), {"digest": digest_of(code), "player": player, "kind": kind, "expires_at": expires_at}
    )


def forget_code(connection: Connection, player: str, kind: CodeKind) -> None:
    connection.execute(delete(secrets).where(secrets.c.player == player, secrets.c.kind == kind))


def owner_of_code(connection: Connection, kind: CodeKind, code: str) -> str | None:
    player: str | None = connection.scalar(select(secrets.c.player).where(_is_code(connection, kind, code)))
    return player


def redeem_code(connection: Connection, kind: CodeKind, code: str) -> str | None:
    """Whose it was."""
    player: str | None = connection.scalar(
        delete(secrets).where(_is_code(connection, kind, code)).returning(secrets.c.player)
    )
    return player


def _is_code(connection: Connection, kind: CodeKind, code: str) -> ColumnElement[bool]:
    unexpired = or_(secrets.c.expires_at.is_(None), secrets.c.expires_at > clock.now(connection))
    return (secrets.c.digest == digest_of(code)) & (secrets.c.kind == kind) & unexpired
