"""Reporting somebody, and what moderators and hosts then do. Each act against a person or a table is logged."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from barbu.host import codes
from barbu.host.client import ReplyTo
from barbu.host.community.caller import Caller, CommunityError, write, writes
from barbu.host.community.staff import check_moderator, visible_reports
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables import amendments
from barbu.links import table_code
from barbu.protocol import community as ask
from barbu.protocol.commands import Request
from barbu.protocol.pages import Link
from barbu.protocol.replies import Done, Secret
from barbu.store import bans, lobby, people
from barbu.store.community import accounts, reports, sanctions, site
from barbu.store.community.contacts import Contact
from barbu.store.errors import StoreError
from barbu.text import checked_chat, checked_notice, checked_title

router = Router[Session]()

Act = Callable[[Caller, Any], Done | Secret]


def _moderators(kind: type[Request], *, hosts_only: bool = False) -> Callable[[Act], Act]:
    """Registers a moderator's act. This node follows it at once, and the others at their next refresh."""

    def register(act: Act) -> Act:
        def checked(caller: Caller, request: Request) -> Done | Secret:
            if hosts_only and caller.role != "host":
                raise CommunityError("hosts-only")
            check_moderator(caller)
            return act(caller, request)

        @router.on(kind, rate="changes")
        async def handle(session: Session, reply_to: ReplyTo, request: Request) -> Done | Secret:
            reply = await write(session, reply_to.client, lambda caller: checked(caller, request))
            with suppress(StoreError):
                await session.host.refresh()
                await session.host.audit()
            return reply

        return act

    return register


@writes(router, ask.Report, "heavy", at_table=True)
def report(caller: Caller, request: ask.Report) -> Done:
    contact, watched = caller.contact(request.player), [caller.table.code] if caller.table else []
    reports.add(caller.connection, caller.player, contact.id, checked_chat(request.reason), watched)
    caller.signal("report", accounts.staff(caller.connection).keys() - {contact.id})
    return caller.done("reported")


@_moderators(ask.CloseReport)
def close_report(caller: Caller, request: ask.CloseReport) -> Done:
    reports.close(caller.connection, visible_reports(caller, request.report)[0].id)
    return caller.done("report-closed")


@_moderators(ask.Sanction)
def sanction(caller: Caller, request: ask.Sanction) -> Done:
    connection, contact, reason = caller.connection, _player(caller, request.player), checked_chat(request.reason)
    seconds, network = request.hours * 3600 or None, None
    if request.penalty == "mute":
        bans.mute(connection, contact.id, seconds=seconds)
        caller.signal("muted", [contact.id], text=reason, hours=request.hours)
    else:
        bans.add(connection, contact.id, seconds=seconds)
        caller.signal("dismissed", [contact.id])
    if request.penalty == "ban-address":
        bans.add(connection, network := _network(caller, contact), seconds=seconds)
    sanctions.add(
        connection,
        request.penalty,
        actor=caller.player,
        subject=contact.id,
        reason=reason,
        seconds=seconds,
        network=str(network) if network else None,
    )
    return caller.done(f"log-{request.penalty}", name=caller.name_of(contact))


@_moderators(ask.LiftSanctions)
def lift(caller: Caller, request: ask.LiftSanctions) -> Done:
    connection, contact = caller.connection, _player(caller, request.player)
    bans.unmute(connection, contact.id)
    for subject in (contact.id, *sanctions.networks_of(connection, contact.id)):
        bans.lift(connection, subject)
    sanctions.add(connection, "lift", actor=caller.player, subject=contact.id)
    return caller.done("log-lift", name=caller.name_of(contact))


@_moderators(ask.CloseTable)
def close_table(caller: Caller, request: ask.CloseTable) -> Done:
    code, reason = table_code(request.code), checked_chat(request.reason)
    if not (
        listed := [
            each for each in lobby.with_codes(caller.connection, [code]) if each.listing.public and each.listing.members
        ]
    ):
        raise CommunityError("no-such-table")
    amendments.close_table(caller.connection, code)
    owner = listed[0].listing.members[0]
    sanctions.add(caller.connection, "close", actor=caller.player, subject=owner, reason=reason)
    return caller.done("table-closed-by-you")


@_moderators(ask.Announce)
def announce(caller: Caller, request: ask.Announce) -> Done:
    site.announce(caller.connection, caller.player, text := checked_chat(request.text))
    caller.signal("announcement", None, text=text)
    return Done()


@_moderators(ask.WithdrawAnnouncement)
def withdraw(caller: Caller, request: ask.WithdrawAnnouncement) -> Done:
    site.withdraw(caller.connection, request.announcement)
    return caller.done("announcement-withdrawn")


@_moderators(ask.IssueInvitation)
def issue_invitation(caller: Caller, request: ask.IssueInvitation) -> Secret:
    code, title = codes.new_invitation(caller.connection, request.uses), caller.voice("field-invitation")
    text = caller.voice("invitation-issued", count=request.uses, days=site.PASS_DAYS)
    return Secret(title, text, codes.grouped(code), Link(title, f"/?invitation={code}"))


@_moderators(ask.CancelInvitations)
def cancel_invitations(caller: Caller, _: ask.CancelInvitations) -> Done:
    site.cancel_passes(caller.connection)
    return caller.done("count-places", count=0)


@_moderators(ask.ConfigureServer, hosts_only=True)
def configure(caller: Caller, request: ask.ConfigureServer) -> Done:
    site.change(
        caller.connection,
        name=request.name.strip() and checked_title(request.name),
        welcome=checked_notice(request.welcome),
        rules=checked_notice(request.rules),
        members_only=request.members_only,
    )
    return caller.done("saved")


@_moderators(ask.Appoint, hosts_only=True)
def appoint(caller: Caller, request: ask.Appoint) -> Done:
    contact, kind = caller.contact(request.player), "moderator" if request.on else "no-role"
    if not contact.has_account:
        raise CommunityError("has-no-account", name=contact.name)
    if accounts.role_of(caller.connection, contact.id) == "host":
        raise CommunityError("not-against-staff")
    accounts.set_role(caller.connection, contact.id, "moderator" if request.on else None)
    sanctions.add(caller.connection, kind, actor=caller.player, subject=contact.id)
    return caller.done(f"log-{kind}", name=caller.name_of(contact))


def _player(caller: Caller, player: str) -> Contact:
    contact = caller.contact(player)
    if accounts.role_of(caller.connection, contact.id):
        raise CommunityError("not-against-staff")
    return contact


def _network(caller: Caller, contact: Contact) -> bans.Network:
    """Never one that would shut out the staff, or everybody behind this machine's proxy."""
    theirs, *staffs = (
        person.address if (person := people.find(caller.connection, player)) else None
        for player in (contact.id, *accounts.staff(caller.connection))
    )
    network = bans.network_of(theirs or "")
    if network is None or network.is_loopback or theirs in staffs:
        raise CommunityError("address-not-bannable")
    return network
