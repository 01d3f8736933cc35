"""Chat, private messages and reactions at a table."""

from barbu.host.client import ReplyTo
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables.audience import Telling
from barbu.host.tables.live_table import LiveTable
from barbu.narration import talk
from barbu.nicknames import addressee, is_private
from barbu.protocol import requests as req
from barbu.store import people
from barbu.table.context import TableError
from barbu.text import checked_chat

router = Router[Session]()


@router.on(req.Chat, at_table=True)
async def chat(session: Session, reply_to: ReplyTo, request: req.Chat) -> None:
    table, text = session.location.table(reply_to.client), checked_chat(request.text)
    async with table.lock:
        table.check_may_speak(reply_to.client)
        said = people.Said(reply_to.client.player, text)
        _speak(table, reply_to, _whisper(table, said) if is_private(text) else await _say(table, said))


@router.on(req.React, at_table=True)
async def react(session: Session, reply_to: ReplyTo, request: req.React) -> None:
    table = session.location.table(reply_to.client)
    table.check_may_speak(reply_to.client)
    _speak(table, reply_to, lambda scene: talk.reaction(scene, reply_to.client.player, request.reaction))


async def _say(table: LiveTable, said: people.Said) -> Telling:
    await table.runtime.store.write(people.add_chat, table.lease.code, said)
    table.audience.note_chat(said)
    return lambda scene: talk.chat(scene, *said)


def _whisper(table: LiveTable, said: people.Said) -> Telling:
    """It is not stored, so nobody who comes later can be told it."""
    room, speaker = table.state.room, said.player
    roster = table.audience.roster(room.seats)
    here = [player for player in (*room.people, *roster.present) if player != speaker]
    if not here:
        raise TableError("nobody-to-write-to")
    known = {player: name for player, name in roster.people.items() if player != speaker}
    listener, text = addressee(said.text, {player: known.get(player, "?") for player in here}, known)
    if listener not in roster.present:
        raise TableError("addressee-away", name=roster.people.get(listener, "?"))
    return lambda scene: talk.whisper(scene, speaker, listener, text)


def _speak(table: LiveTable, reply_to: ReplyTo, telling: Telling) -> None:
    table.audience.note_speaker(reply_to.client.player)
    table.publish(telling, reply_to=reply_to)
