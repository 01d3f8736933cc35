"""Who is on a connection. There is no sign-up: a name makes a player, and a token or a code brings one back."""

from typing import NamedTuple

from sqlalchemy import Connection

from barbu.host.host import Host
from barbu.host.tables import amendments
from barbu.links import normalized
from barbu.narration.voice import Voice
from barbu.protocol.requests import Hello
from barbu.rules import BarbuError
from barbu.store import people
from barbu.store.bans import Bans
from barbu.store.people import Person
from barbu.text import checked_name


class IdentityError(BarbuError):
    """The host does not know this person, or will not have them."""


class Origin(NamedTuple):
    """What is known of a connection before it speaks."""

    address: str
    player: str | None = None
    """Vouched for: the data folder's owner in this process, or someone whom another node passes on."""
    relayed: bool = False
    gateway: str | None = None
    """Where the connection really came from, if ``address`` is only the word of a proxy that nobody vouched for."""

    @property
    def sure_address(self) -> str:
        return self.gateway or self.address

    def is_banned(self, bans: Bans) -> bool:
        return bans.covers(self.address) or (self.gateway is not None and bans.covers(self.gateway))


async def identify(host: Host, origin: Origin, hello: Hello, voice: Voice) -> tuple[Person, str | None]:
    """The person, and a token if they need a new one."""
    store, token = host.store, None
    name = None if hello.name is None else checked_name(hello.name)
    tokens = [*([] if hello.token is None else [hello.token]), *hello.other_tokens]
    if origin.is_banned(host.bans):
        raise IdentityError("banned-from-server")
    if origin.player:
        person = await store.read(people.find, origin.player)
        if person is None and origin.player == people.OWNER:
            person = await store.write(_owner, name or voice("default-name"))
    elif hello.personal_code is not None or hello.owner_key is not None:
        held = await store.read(people.by_any_token, tokens) if hello.merge else None
        person, token = await _claim(host, origin, hello, held, name or voice("default-name"))
    elif tokens:
        person = await store.read(people.by_any_token, tokens)
    else:
        host.meters.creations.take(origin.address, host.clock.time())
        person, token = await store.write(_enrol, name or voice("default-name"), origin.address)
    if person is None:
        raise IdentityError("unknown-token")
    if person.banned:
        raise IdentityError("banned-from-server")
    if not origin.player and person.address != origin.address:
        await store.write(people.note_address, person.id, origin.address)
    if name and name != person.name and hello.personal_code is None:
        await store.write(people.rename, person.id, name)
        person = person._replace(name=name)
    return person, token


async def _claim(host: Host, origin: Origin, hello: Hello, held: Person | None, name: str) -> tuple[Person, str | None]:
    """The player whom a personal code or the owner's key names. ``held`` is the device's own, to be merged."""
    store, key, guesses = host.store, host.config.owner_key, host.meters.wrong_personal_codes
    if held and held.banned:
        raise IdentityError("banned-from-server")
    if hello.personal_code is None:
        # The key is checked first, so that a ticket is spent even by a browser that did not need it.
        if not (key and key.admits(hello.owner_key or "")) and not (held and held.id == people.OWNER):
            raise IdentityError("unknown-owner-key")
        claimed = await store.write(lambda connection: _join(connection, _owner(connection, name), held))
    else:
        guesses.check(origin.sure_address, host.clock.time())
        if not (redeemed := await store.write(_redeem, normalized(hello.personal_code), held)):
            guesses.charge(origin.sure_address, host.clock.time())
            raise IdentityError("unknown-personal-code")
        claimed = redeemed
    if held:
        # A merge revokes the leases of the players' tables. Dropping them now saves waiting for maintenance to notice.
        await host.audit()
    return claimed


def _owner(connection: Connection, name: str) -> Person:
    return people.find(connection, people.OWNER) or people.create(connection, name, people.OWNER)


def _enrol(connection: Connection, name: str, address: str) -> tuple[Person, str]:
    person = people.create(connection, name, address=address)
    return person, people.issue_token(connection, person.id)


def _redeem(connection: Connection, code: str, held: Person | None) -> tuple[Person, str | None] | None:
    person = people.redeem_personal_code(connection, code)
    return _join(connection, person, held) if person else None


def _join(connection: Connection, person: Person, held: Person | None) -> tuple[Person, str | None]:
    """A device that holds a token keeps it, and it then names the merged player."""
    if held is None or person.banned:
        return person, people.issue_token(connection, person.id)
    if held.id != person.id:
        # The terminal finds the owner by this id, so a merge always keeps it.
        former, person = (person, held) if held.id == people.OWNER else (held, person)
        amendments.merge_players(connection, former.id, person.id)
    return person, None
