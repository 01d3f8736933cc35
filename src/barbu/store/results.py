"""How a person's finished games ended, and who played them."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Connection, insert, select, tuple_

from barbu.records.played import PlayedGame, seat_names
from barbu.store import clock, people
from barbu.store.community import seasons
from barbu.store.events import as_json
from barbu.store.games import decode_tenures
from barbu.store.schema import games, results
from barbu.table.history import Outcome, Result, outcomes_of

_decode = msgspec.json.Decoder(Outcome).decode


def add(connection: Connection, code: str, number: int, game: PlayedGame) -> None:
    """Runs in the transaction of the game's last move, so each game is counted exactly once."""
    known = people.names(connection, game.seats_by_player)
    outcomes = [outcome for outcome in outcomes_of(game, number) if outcome.player in known]
    for outcome in outcomes:
        row = {"code": code, "game": number, "player": outcome.player, "outcome": as_json(outcome)}
        connection.execute(insert(results), {**row, "finished_at": clock.now(connection)})
    seasons.count_game(connection, code, outcomes)


def results_of(connection: Connection, player: str, limit: int | None = None) -> list[Result]:
    """The latest first."""
    query = select(results.c.code, results.c.finished_at, results.c.outcome).where(results.c.player == player)
    rows = connection.execute(query.order_by(results.c.finished_at.desc(), results.c.code).limit(limit))
    return [Result(row.code, row.finished_at, _decode(row.outcome)) for row in rows]


def players_of(connection: Connection, listed: Sequence[Result]) -> list[tuple[str, ...]]:
    """For each game, the present names of those who had its seats when it ended."""
    keys = [(result.code, result.outcome.game) for result in listed]
    query = select(games.c.code, games.c.number, games.c.tenures).where(tuple_(games.c.code, games.c.number).in_(keys))
    tenures = {(code, number): decode_tenures(text) for code, number, text in connection.execute(query)}
    names = people.names(connection, {each.player for held in tenures.values() for each in held if each.player})
    return [seat_names(tenures[key], names) for key in keys]
