"""Players and addresses that the operator has shut out."""

from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from barbu.store import clock
from barbu.store.schema import bans

Network = IPv4Network | IPv6Network


class Bans(NamedTuple):
    """As they stood when a node last looked."""

    players: frozenset[str] = frozenset()
    networks: frozenset[Network] = frozenset()

    def covers(self, address: str) -> bool:
        """``address`` may itself be a network, as it is for a household on IPv6."""
        own = network_of(address) if self.networks else None
        return own is not None and any(own.overlaps(network) for network in self.networks)


def network_of(text: str) -> Network | None:
    with suppress(ValueError):
        return ip_network(text, strict=False)
    return None


def current(connection: Connection) -> Bans:
    subjects = connection.scalars(select(bans.c.subject)).all()
    # A network is always stored with its length, and no player's id has a slash.
    networks = frozenset(ip_network(subject) for subject in subjects if "/" in subject)
    return Bans(frozenset(subject for subject in subjects if "/" not in subject), networks)


def add(connection: Connection, subject: str | Network, *, seconds: float | None = None) -> None:
    lift(connection, subject)
    now = clock.now(connection)
    row = {"subject": str(subject), "banned_at": now, "expires_at": None if seconds is None else now + seconds}
    connection.execute(insert(bans), row)


def retire_id(connection: Connection, player: str) -> None:
    """Bans an erased or merged id for long enough that every node ends the connections which still carry it."""
    add(connection, player, seconds=24 * 3600)


def lift(connection: Connection, subject: str | Network) -> bool:
    """Whether there was such a ban."""
    return bool(connection.execute(delete(bans).where(bans.c.subject == str(subject))).rowcount)
