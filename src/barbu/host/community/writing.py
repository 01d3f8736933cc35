"""Sending a private message."""

from barbu.host.community.addressing import addressed
from barbu.host.community.caller import Caller, CommunityError
from barbu.host.limits import LimitError
from barbu.protocol.lines import Kind, Line
from barbu.protocol.replies import News
from barbu.store.community import messages
from barbu.store.community.contacts import Contact


def check_reachable(caller: Caller, contact: Contact) -> None:
    """Somebody who is blocked gets the same answer as a stranger. A moderator is a stranger to nobody."""
    caller.check_may_speak()
    if contact.is_blocked:
        raise CommunityError("you-blocked", name=caller.name_of(contact))
    if not contact.is_reachable and (contact.is_blocking or not caller.role):
        raise CommunityError("unreachable", name=caller.name_of(contact))


def send(caller: Caller, contact: Contact, text: str) -> News:
    check_reachable(caller, contact)
    name, limit = caller.name_of(contact), caller.limits.unread_from_one
    if messages.unread_by_sender(caller.connection, contact.id).get(caller.player, 0) >= limit:
        raise LimitError("too-many-unread", name=name, limit=limit)
    number = messages.add(caller.connection, caller.player, contact.id, text)
    caller.signal("message", [contact.id], text=text, message=number)
    is_here = contact.is_online or (caller.table is not None and contact.id in caller.table.present)
    said = caller.voice("message-sent" if is_here else "message-waits", name=name, text=text)
    return News("sent", [Line(Kind.CHAT, said, player=caller.player, private=True)])


def send_addressed(caller: Caller, message: str) -> News:
    """For a line that begins with ``@``, wherever it was typed."""
    return send(caller, *addressed(caller, message))
