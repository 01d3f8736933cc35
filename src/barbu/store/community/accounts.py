"""Kept names, their passwords and roles, and the settings that follow them."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, exists, select, update

from barbu.nicknames import shape_and_sound
from barbu.protocol.community import Role
from barbu.store import people
from barbu.store.bulk import Bulk
from barbu.store.community_schema import accounts, preferences
from barbu.store.engine import upsert
from barbu.store.events import as_json
from barbu.store.schema import players

_SETTINGS = Bulk(
    select(preferences.c.player, preferences.c.name, preferences.c.value).where(
        preferences.c.player.in_(bindparam("ids", expanding=True))
    )
)


class Account(NamedTuple):
    player: str
    name: str
    password: str
    """Hashed."""
    role: Role | None


_ACCOUNTS = select(accounts.c.player, players.c.name, accounts.c.password, accounts.c.role).join(players)


def find(connection: Connection, player: str) -> Account | None:
    return _one(connection, accounts.c.player == player)


def named(connection: Connection, name: str) -> Account | None:
    """In any case, and with or without accents."""
    return _one(connection, accounts.c.shape == shape_and_sound(name)[0])


def create(connection: Connection, player: str, name: str, password: str) -> bool:
    """Whether the name was free."""
    shape, sound = shape_and_sound(name)
    row = {"player": player, "shape": shape, "sound": sound, "password": password}
    added = upsert(connection, accounts).values(row).on_conflict_do_nothing().returning(accounts.c.player)
    if not connection.scalar(added):
        return False
    people.rename(connection, player, name)
    return True


def rename(connection: Connection, player: str, name: str) -> bool:
    """Whether the name was free."""
    shape, sound = shape_and_sound(name)
    taken = exists().where((accounts.c.shape == shape) | (accounts.c.sound == sound), accounts.c.player != player)
    if connection.scalar(select(taken)):
        return False
    connection.execute(update(accounts).where(accounts.c.player == player), {"shape": shape, "sound": sound})
    people.rename(connection, player, name)
    return True


def set_password(connection: Connection, player: str, password: str) -> None:
    connection.execute(update(accounts).where(accounts.c.player == player), {"password": password})


def still_has(connection: Connection, account: Account) -> bool:
    """Whether its password is the one that was checked a moment ago. It then stays so until the transaction ends."""
    unchanged = select(accounts.c.player).where(
        accounts.c.player == account.player, accounts.c.password == account.password
    )
    return connection.scalar(unchanged.with_for_update()) is not None


def role_of(connection: Connection, player: str) -> Role | None:
    role: Role | None = connection.scalar(select(accounts.c.role).where(accounts.c.player == player))
    return role


def set_role(connection: Connection, player: str, role: Role | None) -> None:
    connection.execute(update(accounts).where(accounts.c.player == player), {"role": role})


def staff(connection: Connection) -> dict[str, Role]:
    rows = connection.execute(
        select(accounts.c.player, accounts.c.role).where(accounts.c.role.in_(["host", "moderator"]))
    )
    return dict(rows.all())


def settings_of(connection: Connection, ids: Collection[str]) -> dict[str, dict[str, Any]]:
    settings: dict[str, dict[str, Any]] = {player: {} for player in ids}
    for player, name, value in _SETTINGS.rows(connection, ids=list(ids)) if ids else ():
        settings[player][name] = msgspec.json.decode(value)
    return settings


def save_settings(connection: Connection, player: str, changes: Mapping[str, Any]) -> None:
    saving = upsert(connection, preferences)
    saving = saving.on_conflict_do_update(index_elements=["player", "name"], set_={"value": saving.excluded.value})
    for name, value in sorted(changes.items()):
        connection.execute(saving, {"player": player, "name": name, "value": as_json(value)})


def _one(connection: Connection, condition: ColumnElement[bool]) -> Account | None:
    row = connection.execute(_ACCOUNTS.where(condition)).first()
    return Account(*row) if row else None
