"""The lists of tables. They come from the store alone, whichever node owns each table."""

from collections.abc import Sequence

from sqlalchemy import Connection

from barbu.host.client import ReplyTo
from barbu.host.community.rows import lobby_entry
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.voice import Voice
from barbu.protocol import requests as req
from barbu.protocol.replies import Lobby, LobbyEntry
from barbu.store import lobby

router = Router[Session]()

# Every open home page keeps asking, so a long list of public tables is read and worded once for all who ask meanwhile.
_LONG, _SHARED_SECONDS = 10, 2


@router.on(req.GetLobby)
async def get_lobby(session: Session, reply_to: ReplyTo, _: req.GetLobby) -> Lobby:
    host, player, voice = session.host, reply_to.client.player, reply_to.client.voice
    until, public = host.long_lobbies.get(voice, (0, []))
    if (now := host.clock.time()) >= until:
        public = await host.store.read(_public, voice)
        host.long_lobbies[voice] = (now + _SHARED_SECONDS, public) if len(public) >= _LONG else (0, [])
    mine, finished = await host.store.read(_own, player, voice)
    others = [entry for members, entry in public if player not in members]
    return Lobby(others, sorted(mine, key=lambda entry: not entry.my_turn), finished)


def _public(connection: Connection, voice: Voice) -> list[tuple[Sequence[str], LobbyEntry]]:
    return [(each.listing.members, lobby_entry(each, voice, "")) for each in lobby.public_tables(connection)]


def _own(connection: Connection, player: str, voice: Voice) -> list[list[LobbyEntry]]:
    own = (lobby.tables_of(connection, player, finished=finished) for finished in (False, True))
    return [[lobby_entry(listed, voice, player) for listed in tables] for tables in own]
