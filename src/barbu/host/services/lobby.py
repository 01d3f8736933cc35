"""Answers that come from the store alone, whichever node owns the tables: the lobby, and past games."""

from sqlalchemy import Connection

from barbu.coach.study import Study, moves_made_by, of_record
from barbu.links import normalized
from barbu.narration.names import mode_name
from barbu.narration.voice import Voice
from barbu.nicknames import distinct, inline
from barbu.protocol.replies import Lobby, LobbyEntry
from barbu.records import Record
from barbu.store import lobby, log, people
from barbu.table.context import TableError
from barbu.table.events import Event
from barbu.table.history import PastGame, past_games
from barbu.table.state import MOST_SEATS


def lobby_for(connection: Connection, player: str, voice: Voice) -> Lobby:
    public = [each for each in lobby.public_tables(connection) if player not in each.listing.members]
    own = (lobby.tables_of(connection, player, finished=finished) for finished in (False, True))
    return Lobby(*([_entry(listed, voice) for listed in tables] for tables in (public, *own)))


def own_game(connection: Connection, player: str, code: str, number: int | None) -> tuple[PastGame, Record]:
    """A game in which the player had a seat, with its finished rounds. To anybody else, it does not exist."""
    return _own_game(
        connection, people.ids_of(connection, player), log.read(connection, normalized(code)).events, number
    )


def own_study(connection: Connection, player: str, code: str, number: int | None, seat: int | None) -> Study:
    """The same, for review. In the player's own seat, only the moves that they made themselves are judged."""
    events = log.read(connection, normalized(code)).events
    ids = people.ids_of(connection, player)
    game, record = _own_game(connection, ids, events, number)
    own = next(game.participants[each] for each in ids if each in game.participants)
    if seat in (None, own):
        theirs = (each for each in ids if game.participants.get(each) == own)
        return of_record(
            record, own, only={move for each in theirs for move in moves_made_by(each, game.number, events)}
        )
    return of_record(record, seat)


def _own_game(
    connection: Connection, ids: list[str], events: list[Event], number: int | None
) -> tuple[PastGame, Record]:
    games = past_games(events) if events else []
    game = next((game for game in reversed(games) if number in (None, game.number)), None)
    if game is None or game.participants.keys().isdisjoint(ids):
        raise TableError("no-such-game")
    return game, game.record(people.names(connection, game.participants))


def _entry(listed: lobby.Listed, voice: Voice) -> LobbyEntry:
    code, listing, given, updated = listed
    names, bots = distinct(map(inline, given)), listing.seats - listing.people
    has_free_seat = listing.status == "setup" and listing.seats < MOST_SEATS
    status = "full" if listing.status == "setup" and not has_free_seat else listing.status
    progress = voice(f"lobby-{status}", round=listing.round, rounds=listing.rounds)
    counts = [
        voice(key, count=count) for key, count in (("lobby-people", listing.people), ("lobby-bots", bots)) if count
    ]
    game = ", ".join(filter(None, [mode_name(voice, listing.mode), voice.listing(counts)]))
    text = voice("lobby-table", names=voice.listing(names), game=game, progress=progress)
    figures = listing.seats, listing.round, listing.rounds, updated
    return LobbyEntry(code, listing.status, names, *figures, text, game, progress, has_free_seat)
