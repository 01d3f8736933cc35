"""The lists of tables. They come from the store alone, whichever node owns each table."""

from sqlalchemy import Connection

from barbu.host.client import ReplyTo
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.narration.games import game_name
from barbu.narration.voice import Voice
from barbu.nicknames import distinct, inline
from barbu.protocol import requests as req
from barbu.protocol.replies import Lobby, LobbyEntry
from barbu.store import lobby

router = Router[Session]()


@router.on(req.GetLobby)
async def get_lobby(session: Session, reply_to: ReplyTo, _: req.GetLobby) -> Lobby:
    return await session.host.store.read(lobby_for, reply_to.client.player, reply_to.client.voice)


def lobby_for(connection: Connection, player: str, voice: Voice) -> Lobby:
    public = [each for each in lobby.public_tables(connection) if player not in each.listing.members]
    own = (lobby.tables_of(connection, player, finished=finished) for finished in (False, True))
    return Lobby(*([_entry(listed, voice) for listed in tables] for tables in (public, *own)))


def _entry(listed: lobby.Listed, voice: Voice) -> LobbyEntry:
    code, listing, given, updated = listed
    names, bots = distinct(map(inline, given)), listing.bots
    has_free_seat = listing.status == "setup" and listing.seats < listing.most_seats
    status = "full" if listing.status == "setup" and not has_free_seat else listing.status
    progress = voice(f"lobby-{status}", round=listing.round, rounds=listing.rounds)
    counts = [
        voice(key, count=count) for key, count in (("lobby-people", listing.people), ("lobby-bots", bots)) if count
    ]
    game = ", ".join(filter(None, [game_name(voice, listing.rules, listing.mode), voice.listing(counts)]))
    text = voice("lobby-table", names=voice.listing(names), game=game, progress=progress)
    figures = listing.seats, listing.round, listing.rounds, updated
    return LobbyEntry(code, listing.status, names, *figures, text, game, progress, has_free_seat)
