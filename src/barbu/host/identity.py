"""Who is on a connection. There is no sign-up: a name makes a player, and a token or a code brings one back."""

from typing import NamedTuple

from sqlalchemy import Connection

from barbu.host import codes
from barbu.host.host import Host
from barbu.narration.voice import Voice
from barbu.protocol.replies import PersonalCode
from barbu.protocol.requests import Hello
from barbu.rules import BarbuError
from barbu.store import people
from barbu.store.people import Person
from barbu.text import checked_name


class IdentityError(BarbuError):
    """The host does not know this person, or will not have them."""


class Origin(NamedTuple):
    """What is known of a connection before it speaks."""

    address: str
    player: str | None = None
    """Vouched for: the data folder's owner on this machine, or someone whom another node passes on."""
    relayed: bool = False


async def identify(host: Host, origin: Origin, hello: Hello, voice: Voice) -> tuple[Person, str | None]:
    """The person, and a token if they need a new one."""
    store, now, token = host.store, host.clock.time(), None
    name = None if hello.name is None else checked_name(hello.name)
    if host.bans.covers(origin.address):
        raise IdentityError("banned-from-server")
    if origin.player:
        person = await store.read(people.find, origin.player)
        if person is None and origin.player == people.OWNER:
            person = await store.write(_owner, name or voice("default-name"))
    elif hello.personal_code is not None:
        host.meters.wrong_codes.check(origin.address, now)
        person, token = await store.write(_redeem, codes.normalized(hello.personal_code))
        if person is None:
            host.meters.wrong_codes.charge(origin.address, now)
            raise IdentityError("unknown-personal-code")
    elif hello.token is not None:
        person = await store.read(people.by_token, hello.token)
    else:
        host.meters.novelties.take(origin.address, now)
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


async def personal_code(host: Host, player: str, voice: Voice) -> PersonalCode:
    code, minutes = codes.new_code(codes.PERSONAL_CODE_LENGTH), codes.PERSONAL_CODE_MINUTES
    await host.store.write(people.set_personal_code, player, code, 60 * minutes)
    return PersonalCode(codes.grouped(code), minutes, voice("personal-code", code=codes.grouped(code), minutes=minutes))


def _owner(connection: Connection, name: str) -> Person:
    return people.find(connection, people.OWNER) or people.create(connection, name, people.OWNER)


def _enrol(connection: Connection, name: str, address: str) -> tuple[Person, str]:
    person = people.create(connection, name, address=address)
    return person, people.issue_token(connection, person.id)


def _redeem(connection: Connection, code: str) -> tuple[Person | None, str | None]:
    person = people.redeem_personal_code(connection, code)
    return person, people.issue_token(connection, person.id) if person else None
