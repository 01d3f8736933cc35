"""Players and addresses that the operator has shut out."""

from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, or_, select

from barbu.store import clock
from barbu.store.community_schema import mutes
from barbu.store.schema import bans

Network = IPv4Network | IPv6Network


class Bans(NamedTuple):
    """As they stood when a node last looked."""

    players: frozenset[str] = frozenset()
    networks: frozenset[Network] = frozenset()
    muted: frozenset[str] = frozenset()
    """Players who may play, but write to nobody."""

    def covers(self, address: str) -> bool:
        """``address`` may itself be a network, as it is for a household on IPv6."""
        own = network_of(address) if self.networks else None
        return own is not None and any(own.overlaps(network) for network in self.networks)


def network_of(text: str) -> Network | None:
    with suppress(ValueError):
        return ip_network(text, strict=False)
    return None


def current(connection: Connection) -> Bans:
    subjects, muted = (
        connection.scalars(select(column).where(in_force(connection, column.table))).all()
        for column in (bans.c.subject, mutes.c.player)
    )
    # A network is always stored with its length, and no player's id has a slash.
    networks = frozenset(ip_network(subject) for subject in subjects if "/" in subject)
    return Bans(frozenset(subject for subject in subjects if "/" not in subject), networks, frozenset(muted))


def in_force(connection: Connection, rows: Table) -> ColumnElement[bool]:
    return or_(rows.c.expires_at.is_(None), rows.c.expires_at > clock.now(connection))


def add(connection: Connection, subject: str | Network, *, seconds: float | None = None) -> None:
    lift(connection, subject)
    now = clock.now(connection)
    row = {"subject": str(subject), "banned_at": now, "expires_at": None if seconds is None else now + seconds}
    connection.execute(insert(bans), row)


def retire_id(connection: Connection, player: str) -> None:
    """Bans an erased or merged id for long enough that every node ends the connections which still carry it."""
    add(connection, player, seconds=clock.DAY)


def lift(connection: Connection, subject: str | Network) -> bool:
    """Whether there was such a ban."""
    return bool(connection.execute(delete(bans).where(bans.c.subject == str(subject))).rowcount)


def mute(connection: Connection, player: str, *, seconds: float | None) -> None:
    unmute(connection, player)
    expires_at = None if seconds is None else clock.now(connection) + seconds
    connection.execute(insert(mutes), {"player": player, "expires_at": expires_at})


def unmute(connection: Connection, player: str) -> None:
    connection.execute(delete(mutes).where(mutes.c.player == player))
