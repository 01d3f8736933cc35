"""Private messages."""

from msgspec.structs import replace

from barbu.host.client import ReplyTo
from barbu.host.community import rows, writing
from barbu.host.community.addressing import meant
from barbu.host.community.caller import Caller, page, read, writes
from barbu.host.news import as_data
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.nicknames import is_private
from barbu.protocol import community as ask
from barbu.protocol.pages import Item, Section
from barbu.protocol.replies import Done, News, Page
from barbu.rules.errors import excerpt
from barbu.store.community import messages
from barbu.text import checked_chat

router = Router[Session]()

_MOST_CONVERSATIONS = 50


@writes(router, ask.Write, "chat", at_table=True)
def write_message(caller: Caller, request: ask.Write) -> News:
    text = checked_chat(request.text)
    if is_private(text):
        return writing.send_addressed(caller, text)
    return writing.send(
        caller, meant(caller, request.player, request.name, lambda player: ask.Write(text, player)), text
    )


@writes(router, ask.MarkRead, "pages")
def mark_read(caller: Caller, request: ask.MarkRead) -> Done:
    messages.mark_read(caller.connection, caller.player, [request.message])
    return Done()


@router.on(ask.GetMessages, rate="pages", at_table=True)
async def get_messages(session: Session, reply_to: ReplyTo, request: ask.GetMessages) -> Page:
    client = reply_to.client
    if not request.player:
        return await read(session, client, lambda caller: _conversations(caller, request))
    shown, unread = await read(session, client, lambda caller: _conversation(caller, request))
    if unread:
        await session.host.store.write(messages.mark_read, client.player, unread)
    return shown


def _conversations(caller: Caller, request: ask.GetMessages) -> Page:
    voice, latest = caller.voice, messages.latest_with_each(caller.connection, caller.player, _MOST_CONVERSATIONS)
    unread, others = messages.unread_by_sender(caller.connection, caller.player), caller.contacts(latest)
    found = []
    for player, message in latest.items():
        detail = voice("count-unread", count=unread[player]) if player in unread else excerpt(message.text)
        row = rows.person(caller, others[player], detail=detail, time=message.sent_at)
        found.append(replace(row, opens=as_data(ask.GetMessages(player))))
    fields = caller.field("field-to", "name"), caller.field("field-message", "text")
    new = caller.button("do-new-message", ask.Write(""), *fields)
    listed = Section("conversations", text=() if found else (voice("no-messages"),), rows=tuple(found), buttons=(new,))
    return page(voice("do-messages"), request, [listed])


def _conversation(caller: Caller, request: ask.GetMessages) -> tuple[Page, list[int]]:
    """With the ids of the messages that it shows for the first time."""
    contact = caller.contact(request.player)
    name, said = caller.name_of(contact), messages.between(caller.connection, caller.player, contact.id)
    lines = tuple(
        Item(
            str(each.id), name if each.sender == contact.id else caller.voice("from-you"), each.text, time=each.sent_at
        )
        for each in said
    )
    form = caller.button("do-send", ask.Write("", contact.id), caller.field("field-message", "text"), inline=True)
    sections = [
        Section("lines", rows=lines, is_log=True, buttons=(form,)),
        Section("person", rows=(rows.met(caller, contact),)),
    ]
    unread = [each.id for each in said if each.unread and each.sender == contact.id]
    return page(caller.voice("conversation-title", name=name), request, sections), unread
