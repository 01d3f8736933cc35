"""One request of one player, answered on a thread of the store: who asks, and the words to answer in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

from barbu.contests import days
from barbu.host.client import Client, ReplyTo
from barbu.host.limits import PlayerRate
from barbu.host.news import as_data, marked
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.errors import explain
from barbu.nicknames import inline
from barbu.protocol.commands import Request
from barbu.protocol.community import Role
from barbu.protocol.lines import Kind, Line
from barbu.protocol.pages import Button, Field, Section
from barbu.protocol.replies import Done, Page, ServerMessage
from barbu.rules import BarbuError
from barbu.store import clock
from barbu.store.community import accounts, contacts, signals
from barbu.store.community.contacts import Contact, Viewer
from barbu.store.community.signals import Signal

T = TypeVar("T")
Work = TypeVar("Work", bound=Callable[["Caller", Any], ServerMessage])


class CommunityError(BarbuError):
    """Something that this person may not do."""


class AtTable(NamedTuple):
    """The caller's table, as it stood when the request came."""

    code: str
    names: Mapping[str, str]
    """Of the other people that it knows, as it shows them."""
    here: frozenset[str]
    """Those who have a seat or are ``present``."""
    present: frozenset[str]
    deaf: frozenset[str]
    """Those who do not hear the caller there."""
    is_solo: bool


class Caller:
    def __init__(self, connection: Connection, session: Session, client: Client, table: AtTable | None) -> None:
        self.connection, self.table = connection, table
        self.player, self.profile, self.voice, self.digest = client.player, client.profile, client.voice, client.digest
        host = session.host
        self.config, self.site, self.limits = host.config, host.site, host.config.limits
        self.viewer = Viewer(client.player, host.presence.nodes)
        self.is_admitted, self.is_secure = host.admits(client), session.origin.is_secure
        self.utc_offset = client.utc_offset
        self.raised: list[Signal] = []
        self._is_muted = client.player in host.bans.muted

    @property
    def role(self) -> Role | None:
        """Read each time, so that a role ends at once on every node."""
        return accounts.role_of(self.connection, self.player) if self.profile.has_account else None

    @property
    def today(self) -> date:
        return days.local_time(clock.now(self.connection), self.utc_offset).date()

    def check_may_speak(self) -> None:
        if self._is_muted:
            raise CommunityError("muted")

    def contact(self, player: str) -> Contact:
        if player == self.player:
            raise CommunityError("not-yourself")
        if found := self.contacts([player]).get(player):
            return found
        raise CommunityError("nobody-such")

    def contacts(self, ids: Iterable[str]) -> dict[str, Contact]:
        return {each.id: each for each in self.at_table(contacts.by_id(self.connection, self.viewer, ids).values())}

    def at_table(self, found: Iterable[Contact]) -> list[Contact]:
        """With what the live table knows and the store does not: who watches there, and who ignores the caller."""
        if (table := self.table) is None:
            return list(found)
        return [
            each._replace(
                shares_table=each.shares_table or each.id in table.here,
                is_blocking=each.is_blocking or (each.id in table.deaf and not each.is_friend),
            )
            for each in found
        ]

    def name_of(self, contact: Contact) -> str:
        return marked(self.voice, inline(contact.name), is_guest=self.config.accounts and not contact.has_account)

    def signal(self, kind: signals.Kind, to: Iterable[str] | None, **details: Any) -> None:
        """From the caller. It is told once the request is committed."""
        is_guest = self.config.accounts and not self.profile.has_account
        recipients = None if to is None else tuple(to)
        self.raised.append(Signal(kind, recipients, self.player, inline(self.profile.name), is_guest, **details))

    def done(self, key: str, /, **arguments: object) -> Done:
        return Done(self.voice(key, **arguments))

    def button(self, key: str, request: Request, /, *fields: Field, **look: Any) -> Button:
        return Button(self.voice(key), as_data(request), fields, **look)

    def field(self, key: str, name: str, kind: str = "text", /, **rest: Any) -> Field:
        """Its label is the message ``key``, and its note ``key-note`` if there is one."""
        note = rest.pop("note", None) or (self.voice(f"{key}-note") if self.voice.has(f"{key}-note") else "")
        return Field(name, self.voice(key), kind, note=note, **rest)


def page(title: str, address: Request, sections: Sequence[Section | None], summary: str = "") -> Page:
    """Leaves out the sections that have nothing in them."""
    shown = [each for each in sections if each and (each.text or each.rows or each.buttons or each.grid or each.link)]
    return Page(title, {name: value for name, value in as_data(address).items() if name != "id"}, shown, summary)


async def read(session: Session, client: Client, work: Callable[[Caller], T]) -> T:
    table = _table_of(session, client)
    return await session.host.store.read(lambda connection: work(Caller(connection, session, client, table)))


async def write(session: Session, client: Client, work: Callable[[Caller], T], reply_to: ReplyTo | None = None) -> T:
    """With ``reply_to``, the result is sent before the signals, one of which may end this very connection."""
    table, presence = _table_of(session, client), session.host.presence

    def run(connection: Connection) -> tuple[T, list[Signal]]:
        caller = Caller(connection, session, client, table)
        return work(caller), caller.raised

    result, raised = await presence.commit(run)
    if reply_to:
        assert isinstance(result, ServerMessage)
        reply_to.send(result)
    presence.deliver(raised)
    return result


async def write_aside(session: Session, client: Client, work: Callable[[Caller], Done]) -> None:
    """For a request that a table has already answered. The outcome is told there, whether it is good or bad."""
    try:
        text = (await write(session, client, work)).text
    except BarbuError as error:
        text = explain(client.voice, error)
    if table := session.location.table_if_any(client):
        table.publish(lambda _: [Line(Kind.PEOPLE, text)], to=[client])


def reads(
    router: Router[Session], kind: type[Request], rate: PlayerRate = "pages", **route: bool
) -> Callable[[Work], Work]:
    """Registers a function that answers from the store."""

    def register(work: Work) -> Work:
        async def handle(session: Session, reply_to: ReplyTo, request: Request) -> ServerMessage:
            return await read(session, reply_to.client, lambda caller: work(caller, request))

        router.on(kind, rate=rate, **route)(handle)
        return work

    return register


def writes(
    router: Router[Session], kind: type[Request], rate: PlayerRate = "changes", **route: bool
) -> Callable[[Work], Work]:
    """Registers a function that answers in one transaction. It may be run twice, and changes nothing if it refuses."""

    def register(work: Work) -> Work:
        async def handle(session: Session, reply_to: ReplyTo, request: Request) -> None:
            await write(session, reply_to.client, lambda caller: work(caller, request), reply_to)

        router.on(kind, rate=rate, **route)(handle)
        return work

    return register


def _table_of(session: Session, client: Client) -> AtTable | None:
    if (table := session.location.table_if_any(client)) is None:
        return None
    room = table.state.room
    roster = table.audience.roster(room.seats)
    names = {player: name for player, name in roster.people.items() if player != client.player}
    deaf = frozenset(player for player in names if not room.hears(player, client.player))
    present = frozenset(roster.present)
    return AtTable(table.lease.code, names, present.union(room.people), present, deaf, room.policy.solo)
