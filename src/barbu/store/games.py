"""Each game's place in its table's log, so that no reading costs more as rematches pile up."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, insert, select, update

from barbu.records.played import PlayedGame, Tenure
from barbu.store import events, people
from barbu.store.events import as_json
from barbu.store.schema import games
from barbu.table import events as ev
from barbu.table.apply import Transition
from barbu.table.context import TableError
from barbu.table.history import first_tenures, played_game

decode_tenures = msgspec.json.Decoder(list[Tenure]).decode

_LATEST = select(games).where(games.c.code == bindparam("table")).order_by(games.c.number.desc()).limit(1)
_NUMBERED = _LATEST.where(games.c.number == bindparam("game"))
_AMEND = update(games).where(games.c.code == bindparam("table"), games.c.number == bindparam("game"))
_LARGEST_NUMBER = 2**31 - 1


class Numbered(NamedTuple):
    number: int
    game: PlayedGame
    events: list[ev.Event]


def read(connection: Connection, code: str, number: int | None = None) -> Numbered | None:
    """By default the table's latest game. It has no names yet."""
    if number is not None and not 0 < number <= _LARGEST_NUMBER:
        return None
    row = connection.execute(_LATEST if number is None else _NUMBERED, {"table": code, "game": number}).first()
    if row is None:
        return None
    tenures = decode_tenures(row.tenures)
    seated = tenures[: 1 + max(tenure.seat for tenure in tenures)]
    logged = events.read(connection, code, row.first_seq - 1, row.last_seq)
    return Numbered(row.number, played_game(f"{code}-{row.number}", seated, logged), logged)


class OwnGame(NamedTuple):
    game: PlayedGame
    seat: int
    ids: list[str]
    """Those by which the log may name the player."""


def own_game(connection: Connection, player: str, code: str, number: int | None) -> OwnGame:
    """A game in which the player had a seat, with its players' present names. To anybody else, it does not exist."""
    ids, found = people.ids_of(connection, player), read(connection, code, number)
    seats = found.game.seats_by_player if found else {}
    if found is None or seats.keys().isdisjoint(ids):
        raise TableError("no-such-game")
    seat = next(seats[each] for each in ids if each in seats)
    return OwnGame(found.game.with_names(people.names(connection, seats)), seat, ids)


def index(connection: Connection, code: str, numbered: Iterable[tuple[int, Transition]]) -> list[Numbered]:
    """Notes what these logged events do to the table's games. Returns those that they end, if they give results."""
    ended = []
    for seq, (event, after) in numbered:
        number = after.room.games
        if isinstance(event, ev.GameStarted):
            row = {"code": code, "number": number, "first_seq": seq, "tenures": as_json(first_tenures(after.room))}
            connection.execute(insert(games), row)
        elif isinstance(event, ev.RoundScored) and not after.in_game:
            connection.execute(_AMEND, {"table": code, "game": number, "last_seq": seq})
            found = read(connection, code, number)
            assert found is not None
            connection.execute(_AMEND, {"table": code, "game": number, "tenures": as_json(found.game.tenures)})
            ended += [found] if after.room.policy.counts and not after.room.policy.match else []
    return ended
