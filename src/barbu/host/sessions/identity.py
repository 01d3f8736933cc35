"""Who is on a connection. A name makes a guest, and a token or a code brings a player back."""

from collections.abc import Mapping, Sequence
from itertools import chain
from math import ceil
from secrets import token_hex
from typing import Any, NamedTuple

from sqlalchemy import Connection

from barbu.host.host import Host
from barbu.host.news import duration
from barbu.host.tables import amendments
from barbu.links import normalized
from barbu.narration.voice import Voice
from barbu.protocol.requests import Hello
from barbu.rules import BarbuError
from barbu.store import clock, devices, people
from barbu.store.bans import Bans
from barbu.store.community import accounts, sanctions
from barbu.store.devices import Held
from barbu.store.people import Person, Profile
from barbu.table.programs import PROGRAM, is_program
from barbu.text import checked_name

_ENTRIES_SEARCHED = 20


class IdentityError(BarbuError):
    """The host does not know this person, or will not have them."""


class SignedOutError(IdentityError):
    def __init__(self, held: tuple[Held, ...]) -> None:
        super().__init__("signed-out")
        self.held = held


class Origin(NamedTuple):
    """What is known of a connection before it speaks."""

    address: str
    player: str | None = None
    """Vouched for: the data folder's owner in this process, or someone whom another node passes on."""
    relayed: bool = False
    gateway: str | None = None
    """Where the connection really came from, if ``address`` is only the word of a proxy that nobody vouched for."""
    is_secure: bool = False
    """It came over HTTPS or loopback, and so may carry a password."""

    @property
    def sure_address(self) -> str:
        return self.gateway or self.address

    def is_banned(self, bans: Bans) -> bool:
        return bans.covers(self.address) or (self.gateway is not None and bans.covers(self.gateway))


class Identity(NamedTuple):
    person: Person
    digest: str = ""
    """Of the token by which they are known."""
    new_token: str | None = None
    held: tuple[Held, ...] = ()
    """Every token of this server's that the device showed, even one that was signed out."""
    is_namesake: bool = False
    settings: dict[str, Any] | None = None

    @property
    def profile(self) -> Profile:
        return Profile(self.person.name, self.person.avatar, self.person.has_account, self.is_namesake)


async def identify(host: Host, origin: Origin, hello: Hello, voice: Voice) -> Identity:
    store = host.store
    name = None if hello.name is None else checked_name(hello.name)
    digests = [devices.digest_of(token) for token in (hello.token, *hello.other_tokens) if token is not None]
    if origin.is_banned(host.bans):
        own = (await store.read_batched(_by_tokens, digests))[0] if digests else None
        if own and own.person.banned:
            raise await store.read(ban_of, own.person.id, voice)
        raise IdentityError("banned-from-server", terms="")
    if origin.player:
        found = await store.read_batched(_known, origin.player)
        if found is None and origin.player == people.OWNER:
            found = Identity(await store.write(_owner, name or voice("default-name")))
    elif hello.personal_code is not None or hello.owner_key is not None:
        own = (await store.read_batched(_by_tokens, digests))[0] if hello.merge else None
        if hello.program or (own and is_program(own.person.id)):
            raise IdentityError("program-as-person")
        found = await _claim(host, origin, hello, own, name or voice("default-name"))
    elif digests:
        found, held = await store.read_batched(_by_tokens, digests)
        if held and not found:
            raise SignedOutError(held)
    else:
        host.meters.creations.take(origin.address, host.clock.time())
        player = PROGRAM + token_hex(8) if hello.program else None
        found = await store.write(_enrol, name or voice("default-name"), player, origin.address)
    if found is None:
        raise IdentityError("unknown-token")
    person = found.person
    if person.banned:
        raise await store.read(ban_of, person.id, voice)
    if hello.program and not is_program(person.id):
        raise IdentityError("program-as-person")
    if not origin.player and person.address != origin.address:
        await store.write(people.note_address, person.id, origin.address)
    may_rename = hello.personal_code is None and not person.has_account and person.id not in host.bans.muted
    if name and name != person.name and may_rename:
        await store.write(people.rename, person.id, name)
        found = await store.read(_completed, found._replace(person=person._replace(name=name)))
    return found


def ban_of(connection: Connection, player: str, voice: Voice) -> IdentityError:
    """With the time left and the reason, if a moderator gave one."""
    entries = sanctions.latest(connection, _ENTRIES_SEARCHED, subject=player)
    ban = next((each for each in entries if each.kind.startswith("ban")), None)
    if not (ban and ban.reason):
        return IdentityError("banned-from-server", terms="")
    hours = 0 if ban.until is None else max(1, ceil((ban.until - clock.now(connection)) / 3600))
    left = duration(voice, hours if hours < 24 else 24 * ceil(hours / 24))
    return IdentityError("banned-from-server", terms=" " + voice("ban-terms", duration=left, text=ban.reason))


async def _claim(host: Host, origin: Origin, hello: Hello, own: Identity | None, name: str) -> Identity:
    """The player whom a personal code or the owner's key names. ``own`` is the device's own, to be merged."""
    store, key, guesses = host.store, host.config.owner_key, host.meters.wrong_personal_codes
    if own and own.person.banned:
        raise IdentityError("banned-from-server", terms="")
    if hello.personal_code is None:
        # The key is checked first, so that a ticket is spent even by a browser that did not need it.
        if not (key and key.admits(hello.owner_key or "")) and not (own and own.person.id == people.OWNER):
            raise IdentityError("unknown-owner-key")
        claimed = await store.write(lambda connection: _join(connection, _owner(connection, name), own))
    else:
        # A merge would give the account to whoever had asked for the code.
        if own and own.person.has_account:
            raise IdentityError("signed-in")
        guesses.check(origin.sure_address, host.clock.time())
        if not (redeemed := await store.write(_redeem, normalized(hello.personal_code), own)):
            guesses.charge(origin.sure_address, host.clock.time())
            raise IdentityError("unknown-personal-code")
        claimed = redeemed
    if own:
        # A merge revokes the leases of the players' tables. Dropping them now saves waiting for maintenance to notice.
        await host.audit()
    return claimed


def _known(connection: Connection, ids: Sequence[str]) -> list[Identity | None]:
    found = _identities(connection, people.find_all(connection, ids))
    return [found.get(player) for player in ids]


def _by_tokens(connection: Connection, shown: list[list[str]]) -> list[tuple[Identity | None, tuple[Held, ...]]]:
    """For each device's digests, whom the first valid one names, and all those that are this server's."""
    known = devices.held(connection, set(chain(*shown)))
    found = _identities(connection, people.find_all(connection, {each.player for each in known.values()}))
    answers = []
    for digests in shown:
        held = tuple(known[digest] for digest in digests if digest in known)
        valid = next((each for each in held if each.is_valid and each.player in found), None)
        answers.append((found[valid.player]._replace(digest=valid.digest, held=held) if valid else None, held))
    return answers


def _identities(connection: Connection, persons: Mapping[str, Person]) -> dict[str, Identity]:
    settings = accounts.settings_of(connection, [each.id for each in persons.values() if each.has_account])
    profiles = people.with_namesakes(connection, {player: Identity(each).profile for player, each in persons.items()})
    return {
        player: Identity(each, is_namesake=profiles[player].is_namesake, settings=settings.get(player))
        for player, each in persons.items()
    }


def _completed(connection: Connection, found: Identity) -> Identity:
    (known,) = _identities(connection, {found.person.id: found.person}).values()
    return found._replace(is_namesake=known.is_namesake, settings=known.settings)


def _owner(connection: Connection, name: str) -> Person:
    return people.find(connection, people.OWNER) or people.create(connection, name, people.OWNER)


def _with_token(connection: Connection, person: Person) -> Identity:
    token = devices.issue_token(connection, person.id)
    return _completed(connection, Identity(person, devices.digest_of(token), token))


def _enrol(connection: Connection, name: str, player: str | None, address: str) -> Identity:
    return _with_token(connection, people.create(connection, name, player, address=address))


def _redeem(connection: Connection, code: str, own: Identity | None) -> Identity | None:
    player = devices.redeem_code(connection, "personal-code", code)
    person = people.find(connection, player) if player else None
    return _join(connection, person, own) if person else None


def _join(connection: Connection, person: Person, own: Identity | None) -> Identity:
    """A guest's device keeps its token, which then names the merged player."""
    if own is None or person.banned or (own.person.id != person.id and (own.person.has_account or person.has_account)):
        return _with_token(connection, person)
    if own.person.id != person.id:
        # The terminal finds the owner by this id, so a merge always keeps it.
        former, person = (person, own.person) if own.person.id == people.OWNER else (own.person, person)
        amendments.merge_players(connection, former.id, person.id)
    return _completed(connection, Identity(person, own.digest))
