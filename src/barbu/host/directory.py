"""Answers that come from the store alone, whichever node owns the tables: the lobby, and past games."""

from sqlalchemy import Connection

from barbu.analysis.study import Study, moves_made_by, of_record
from barbu.host import codes
from barbu.narration.names import mode_name
from barbu.narration.voice import Voice
from barbu.protocol.replies import Lobby, LobbyEntry
from barbu.records import Record
from barbu.store import lobby, log, people
from barbu.table.context import TableError
from barbu.table.events import Event
from barbu.table.history import PastGame, past_games


def lobby_for(connection: Connection, player: str, voice: Voice) -> Lobby:
    public, mine = lobby.public_tables(connection), lobby.tables_of(connection, player)
    return Lobby([_entry(listed, voice) for listed in public], [_entry(listed, voice) for listed in mine])


def own_game(connection: Connection, player: str, code: str, number: int | None) -> tuple[PastGame, Record]:
    """A game in which the player had a seat, with its finished rounds. To anybody else, it does not exist."""
    return _own_game(connection, player, log.read(connection, codes.normalized(code)).events, number)


def own_study(connection: Connection, player: str, code: str, number: int | None, seat: int | None) -> Study:
    """The same, for review. In the player's own seat, only the moves that they made themselves are judged."""
    events = log.read(connection, codes.normalized(code)).events
    game, record = _own_game(connection, player, events, number)
    if seat is None or seat == game.participants[player]:
        return of_record(record, game.participants[player], only=moves_made_by(player, game.number, events))
    return of_record(record, seat)


def _own_game(connection: Connection, player: str, events: list[Event], number: int | None) -> tuple[PastGame, Record]:
    games = past_games(events) if events else []
    game = next((game for game in reversed(games) if number in (None, game.number)), None)
    if game is None or player not in game.participants:
        raise TableError("no-such-game")
    return game, game.record(people.names(connection, game.participants))


def _entry(listed: lobby.Listed, voice: Voice) -> LobbyEntry:
    code, listing, names, updated = listed
    status = voice(f"lobby-{listing.status}", round=listing.round, rounds=listing.rounds)
    mode = mode_name(voice, listing.mode)
    text = voice("lobby-table", names=voice.listing(names), mode=mode, seats=listing.seats, status=status)
    return LobbyEntry(code, listing.status, names, listing.seats, listing.round, listing.rounds, updated, text)
