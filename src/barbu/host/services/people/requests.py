"""Befriending, blocking and inviting."""

from barbu.host.client import ReplyTo
from barbu.host.community.addressing import meant
from barbu.host.community.caller import Caller, CommunityError, read, write, write_aside, writes
from barbu.host.community.writing import check_reachable
from barbu.host.limits import LimitError
from barbu.host.sessions import opening
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.links import normalized
from barbu.protocol import community as ask
from barbu.protocol.replies import Done
from barbu.protocol.requests import Open
from barbu.store.community import invitations, relations
from barbu.store.community.contacts import Contact

router = Router[Session]()


@writes(router, ask.Befriend, "calls", at_table=True)
def befriend(caller: Caller, request: ask.Befriend) -> Done:
    """Whoever is blocked seems to have asked, and nothing comes of it."""
    caller.check_may_speak()
    contact, limit = meant(caller, request.player, request.name, ask.Befriend), caller.limits.friends
    name = caller.name_of(contact)
    if contact.is_blocked:
        raise CommunityError("you-blocked", name=name)
    if not contact.is_asked:
        if relations.count_asked(caller.connection, caller.player) >= limit:
            raise LimitError("too-many-friends", limit=limit)
        relations.befriend(caller.connection, caller.player, contact.id)
        if contact.is_asking or not contact.is_blocking:
            caller.signal("new-friend" if contact.is_asking else "friend-request", [contact.id])
    return caller.done("now-friends" if contact.is_asking else "friend-asked", name=name)


@writes(router, ask.Unfriend)
def unfriend(caller: Caller, request: ask.Unfriend) -> Done:
    contact = caller.contact(request.player)
    relations.unfriend(caller.connection, caller.player, contact.id)
    return caller.done("unfriended" if contact.is_friend else "request-removed", name=caller.name_of(contact))


@writes(router, ask.Block)
def block(caller: Caller, request: ask.Block) -> Done:
    contact, limit = caller.contact(request.player), caller.limits.blocks
    if not request.on:
        relations.unblock(caller.connection, caller.player, contact.id)
    elif relations.count_blocked(caller.connection, caller.player) >= limit:
        raise LimitError("too-many-blocks", limit=limit)
    else:
        relations.block(caller.connection, caller.player, contact.id)
    return caller.done("blocked" if request.on else "unblocked", name=caller.name_of(contact))


@router.on(ask.Invite, rate="calls", at_table=True)
async def invite(session: Session, reply_to: ReplyTo, request: ask.Invite) -> None:
    client = reply_to.client
    if session.location.table_if_any(client):
        await write(session, client, lambda caller: _invite(caller, _invitee(caller, request)), reply_to)
        return
    # Checked first, so that a refusal leaves no table behind.
    contact = await read(session, client, lambda caller: _invitee(caller, request))
    await opening.open_table(session, reply_to, Open())
    await write_aside(session, client, lambda caller: _invite(caller, contact))


@writes(router, ask.DeclineInvitation)
def decline(caller: Caller, request: ask.DeclineInvitation) -> Done:
    invitations.remove(caller.connection, caller.player, normalized(request.code))
    return caller.done("invitation-declined")


def _invitee(caller: Caller, request: ask.Invite) -> Contact:
    contact = meant(caller, request.player, request.name, ask.Invite)
    check_reachable(caller, contact)
    if caller.table and contact.id in caller.table.present:
        raise CommunityError("already-here", name=caller.name_of(contact))
    return contact


def _invite(caller: Caller, contact: Contact) -> Done:
    if caller.table is None or caller.table.is_solo:
        raise CommunityError("table-solo")
    invitations.add(caller.connection, caller.player, caller.table.code, [contact.id])
    caller.signal("invitation", [contact.id], code=caller.table.code)
    return caller.done("invited" if contact.is_online else "invited-away", name=caller.name_of(contact))
