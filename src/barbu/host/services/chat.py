"""Chat and reactions at a table."""

from collections.abc import Collection

from barbu.host.client import ReplyTo
from barbu.host.community.caller import write
from barbu.host.community.writing import send_addressed
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables.audience import Telling
from barbu.host.tables.live_table import LiveTable
from barbu.narration import talk
from barbu.nicknames import is_private
from barbu.protocol import requests as req
from barbu.store import people
from barbu.store.community.relations import blockers_of
from barbu.text import checked_chat

router = Router[Session]()


@router.on(req.Chat, at_table=True)
async def chat(session: Session, reply_to: ReplyTo, request: req.Chat) -> None:
    client, text = reply_to.client, checked_chat(request.text)
    if is_private(text):
        session.host.meters.chat.take(client.player, session.host.clock.time())
        await write(session, client, lambda caller: send_addressed(caller, text), reply_to)
        return
    table = session.location.table(client)
    async with table.lock:
        table.check_may_speak(client)
        said, deaf = people.Said(client.player, text), await session.host.store.read(blockers_of, client.player)
        await table.runtime.store.write(people.add_chat, table.lease.code, said)
        table.audience.note_chat(said)
        _speak(table, reply_to, deaf, lambda scene: talk.chat(scene, *said))


@router.on(req.React, at_table=True)
async def react(session: Session, reply_to: ReplyTo, request: req.React) -> None:
    client, table = reply_to.client, session.location.table(reply_to.client)
    async with table.lock:
        table.check_may_speak(client)
        deaf = await session.host.store.read(blockers_of, client.player)
        _speak(table, reply_to, deaf, lambda scene: talk.reaction(scene, client.player, request.reaction))


def _speak(table: LiveTable, reply_to: ReplyTo, deaf: Collection[str], telling: Telling) -> None:
    table.audience.note_speaker(reply_to.client.player)
    table.publish(lambda scene: [] if scene.view.player in deaf else telling(scene), reply_to=reply_to)
