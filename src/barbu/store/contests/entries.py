"""Each player's one attempt at a match."""

from collections.abc import Collection
from datetime import date
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, insert, select, update

from barbu.contests.days import day_of
from barbu.contests.matches import SEAT
from barbu.store import clock
from barbu.store.contest_schema import entries, matches
from barbu.store.events import as_json
from barbu.store.schema import players
from barbu.table.state import TableState

decode_scores = msgspec.json.Decoder(tuple[int, ...]).decode


class Entry(NamedTuple):
    match: str
    player: str
    code: str
    ranked: bool
    on_the_day: bool
    state: Literal["playing", "finished", "left"]
    in_time: int
    changed_at: float | None
    scores: tuple[int, ...]

    @property
    def is_complete(self) -> bool:
        """It was finished before the close."""
        return self.state == "finished" and self.in_time == len(self.scores)


def find(connection: Connection, match: str, player: str, *, lock: bool = False) -> Entry | None:
    """The lock is on the player, so that two nodes cannot each begin an attempt."""
    if lock:
        connection.execute(select(players.c.id).where(players.c.id == player).with_for_update(key_share=True))
    return of_players(connection, match, [player]).get(player)


def of_players(connection: Connection, match: str, ids: Collection[str]) -> dict[str, Entry]:
    return {each.player: each for each in _where(connection, (entries.c.match == match) & entries.c.player.in_(ids))}


def in_matches(connection: Connection, player: str, ids: Collection[str]) -> dict[str, Entry]:
    return {each.match: each for each in _where(connection, (entries.c.player == player) & entries.c.match.in_(ids))}


def at_table(connection: Connection, code: str) -> Entry | None:
    return next(iter(_where(connection, entries.c.code == code)), None)


def days_played(connection: Connection, player: str) -> set[date]:
    """Those whose deal they began on the day, and finished before its close."""
    found = _where(connection, (entries.c.player == player) & entries.c.on_the_day)
    return {day for each in found if each.is_complete and (day := day_of(each.match))}


def add(connection: Connection, match: str, player: str, code: str, *, ranked: bool, on_the_day: bool) -> None:
    row = {"match": match, "player": player, "code": code, "ranked": ranked, "on_the_day": on_the_day}
    connection.execute(insert(entries), {**row, "state": "playing", "scores": "[]", "in_time": 0})


def keep_in_step(connection: Connection, code: str, state: TableState) -> None:
    """Runs in the transaction of the move that ends a deal, so each score is counted exactly once."""
    if state.game is None or (entry := at_table(connection, code)) is None or entry.state != "playing":
        return
    scores, now = [result.scores[SEAT] for result in state.game.results], clock.now(connection)
    row: dict[str, object] = {"scores": as_json(scores)}
    row["state"] = "finished" if state.game.is_over else "left" if state.room.closed else "playing"
    if now < connection.scalars(select(matches.c.closes_at).where(matches.c.id == entry.match)).one():
        row |= {"in_time": len(scores), "changed_at": now if entry.ranked and state.game.is_over else None}
    connection.execute(update(entries).where(entries.c.code == code), row)


def before_merge(connection: Connection, former: str, player: str) -> None:
    """An attempt that is still in play stops being ranked if its player turns out to have had another."""
    twice = entries.c.match.in_(select(entries.c.match).where(entries.c.player == former).correlate(None))
    connection.execute(
        update(entries).where(entries.c.player == player, entries.c.state == "playing", twice), {"ranked": False}
    )


def _where(connection: Connection, condition: ColumnElement[bool]) -> list[Entry]:
    rows = connection.execute(select(*entries.c[Entry._fields]).where(condition))
    return [Entry._make((*row[:-1], decode_scores(row.scores))) for row in rows]
