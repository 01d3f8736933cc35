"""Rated games, and each player's ratings."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, func, insert, select, tuple_

from barbu.contests.rated_games import LAPSE_DAYS, Ending, Side, new_ratings, sides_of
from barbu.contests.rating import Rating
from barbu.store import clock, games, people
from barbu.store.contest_schema import rated_games, ratings
from barbu.store.events import as_json
from barbu.store.schema import players, tables
from barbu.table.state import Room

_decode_sides = msgspec.json.Decoder(list[Side]).decode
_OPEN = select(rated_games).where(rated_games.c.ending.is_(None))


class Step(NamedTuple):
    """A rating after one game."""

    rating: Rating
    place: int
    rated_at: float


def begin(connection: Connection, code: str, room: Room) -> None:
    """Runs in the transaction that starts the game."""
    profiles = people.profiles(connection, room.people)
    sides = sides_of(
        room, [player for player, each in profiles.items() if is_rated(player, has_account=each.has_account)]
    )
    row = {"code": code, "game": room.games, "preset": room.options.rules, "sides": as_json(sides)}
    connection.execute(insert(rated_games), row)


def is_rated(player: str, *, has_account: bool) -> bool:
    """Neither an account nor a data folder's owner is ever merged into another player."""
    return has_account or player == people.OWNER


def end(connection: Connection, code: str, ending: Ending) -> None:
    """Runs in the transaction that ends the game. Its row is taken, so it is rated exactly once."""
    is_open = (rated_games.c.code == code) & rated_games.c.ending.is_(None)
    if (row := connection.execute(delete(rated_games).where(is_open).returning(rated_games)).first()) is None:
        return
    sides = _decode_sides(row.sides)
    # Two games that share a player are rated one after the other, and numbered in that order.
    locking = select(players.c.id).where(players.c.id.in_([side.player for side in sides])).order_by(players.c.id)
    known = set(connection.scalars(locking.with_for_update(key_share=True)))
    sides = [side for side in sides if side.player in (None, *known)]
    ended = {"code": code, "game": row.game, "preset": row.preset, "sides": as_json(sides), "ending": ending}
    adding = insert(rated_games).values({**ended, "ended_at": clock.now(connection)}).returning(rated_games)
    before = {player: steps[0].rating for player in known if (steps := history(connection, player, row.preset, 1))}
    _rate(connection, connection.execute(adding).one(), before, known)


def lapse_idle(connection: Connection) -> None:
    is_idle = tables.c.updated_at < clock.now(connection) - LAPSE_DAYS * clock.DAY
    for row in connection.execute(_OPEN.join(tables).where(is_idle)).all():
        end(connection, row.code, "lapsed")


def rebuild(connection: Connection) -> int:
    """Works every rating out again from the stored games, and returns how many there are."""
    if connection.dialect.name == "postgresql":
        # No game may be rated meanwhile. SQLite has only one writer anyway.
        connection.exec_driver_sql("LOCK TABLE rated_games IN EXCLUSIVE MODE")
    connection.execute(delete(ratings))
    ended = connection.execute(
        select(rated_games).where(rated_games.c.ending.is_not(None)).order_by(rated_games.c.id)
    ).all()
    # Somebody who has been erased is still followed here, since their rating moved other people's.
    by_preset: dict[str, dict[str, Rating]] = {}
    for row in ended:
        known = people.names(connection, [side.player for side in _decode_sides(row.sides) if side.player])
        so_far = by_preset.setdefault(row.preset, {})
        so_far |= _rate(connection, row, so_far, known)
    return len(ended)


def of_player(connection: Connection, player: str) -> dict[str, Rating]:
    """By preset, the latest played first."""
    own = ratings.c.player == player
    latest = select(ratings.c.preset, func.max(ratings.c.games)).where(own).group_by(ratings.c.preset).correlate(None)
    query = select(ratings).where(own, tuple_(ratings.c.preset, ratings.c.games).in_(latest))
    return {
        row.preset: Rating(row.mean, row.deviation, row.games)
        for row in connection.execute(query.order_by(ratings.c.rated_at.desc()))
    }


def history(connection: Connection, player: str, preset: str, limit: int) -> list[Step]:
    """The latest first."""
    query = select(ratings).where(ratings.c.player == player, ratings.c.preset == preset)
    rows = connection.execute(query.order_by(ratings.c.games.desc()).limit(limit))
    return [Step(Rating(row.mean, row.deviation, row.games), row.place, row.rated_at) for row in rows]


def moved_by(connection: Connection, code: str, game: int) -> dict[str, Sequence[Step]]:
    """For each person of a game that has just been finished, their last two steps."""
    is_this = (rated_games.c.code == code) & (rated_games.c.game == game) & (rated_games.c.ending == "finished")
    row = connection.execute(select(rated_games).where(is_this)).first()
    if row is None:
        return {}
    found = {
        side.player: history(connection, side.player, row.preset, 2) for side in _decode_sides(row.sides) if side.player
    }
    return {player: steps for player, steps in found.items() if steps and steps[0].rated_at == row.ended_at}


def _rate(
    connection: Connection, row: Row[*tuple[Any, ...]], before: dict[str, Rating], known: Collection[str]
) -> dict[str, Rating]:
    logged = games.read(connection, row.code, row.game)
    assert logged is not None
    after = new_ratings(_decode_sides(row.sides), logged.game, logged.events, row.ending, before)
    for player, (rating, place) in after.items():
        if player in known:
            step = {"player": player, "preset": row.preset, "place": place, "rated_at": row.ended_at}
            connection.execute(insert(ratings), {**step, **rating._asdict()})
    return {player: rating for player, (rating, _) in after.items()}
