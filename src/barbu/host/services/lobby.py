"""The lists of tables. They come from the store alone, whichever node owns each table."""

from sqlalchemy import Connection

from barbu.host.client import ReplyTo
from barbu.host.community.rows import lobby_entry
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.voice import Voice
from barbu.protocol import requests as req
from barbu.protocol.replies import Lobby
from barbu.store import lobby

router = Router[Session]()


@router.on(req.GetLobby)
async def get_lobby(session: Session, reply_to: ReplyTo, _: req.GetLobby) -> Lobby:
    return await session.host.store.read(lobby_for, reply_to.client.player, reply_to.client.voice)


def lobby_for(connection: Connection, player: str, voice: Voice) -> Lobby:
    public = [each for each in lobby.public_tables(connection) if player not in each.listing.members]
    own = (lobby.tables_of(connection, player, finished=finished) for finished in (False, True))
    others, mine, finished = ([lobby_entry(listed, voice, player) for listed in tables] for tables in (public, *own))
    return Lobby(others, sorted(mine, key=lambda entry: not entry.my_turn), finished)
