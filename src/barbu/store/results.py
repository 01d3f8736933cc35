"""How a person's finished games ended, and who played them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, Text, cast, func, select

from barbu.store import people
from barbu.store.schema import events, results
from barbu.table import events as ev
from barbu.table.apply import apply, load
from barbu.table.history import seat_names
from barbu.table.listing import Outcome
from barbu.table.state import Seat

_decode = msgspec.json.Decoder(Outcome).decode
# Nearly all of a log, and no seat depends on them.
_PLAY = [ev.kind_of(kind) for kind in (ev.Dealt, ev.ContractChosen, ev.CardPlayed, ev.HintGiven, ev.Readied)]


class Result(NamedTuple):
    code: str
    finished_at: float
    outcome: Outcome


def results_of(connection: Connection, player: str) -> list[Result]:
    """The latest first."""
    query = select(results.c.code, results.c.finished_at, results.c.outcome).where(results.c.player == player)
    rows = connection.execute(query.order_by(results.c.finished_at.desc(), results.c.code))
    return [Result(row.code, row.finished_at, _decode(row.outcome)) for row in rows]


def players_of(connection: Connection, listed: Sequence[Result]) -> list[tuple[str, ...]]:
    """For each game, the present names of those who had its seats when it ended."""
    # One row for each table, because SQLite's driver must win back the interpreter's lock after every row.
    lines = func.aggregate_strings(cast(events.c.seq, Text) + " " + events.c.body, "\n")
    wanted = events.c.code.in_({result.code for result in listed}), events.c.kind.not_in(_PLAY)
    logs = connection.execute(select(events.c.code, lines).where(*wanted).group_by(events.c.code))
    by_table = {code: _final_seats(_in_order(text)) for code, text in logs}
    seatings = [by_table[result.code][result.outcome.game] for result in listed]
    names = people.names(connection, {seat.player for seats in seatings for seat in seats if seat.player})
    return [seat_names(seats, names) for seats in seatings]


def _in_order(text: str) -> list[ev.Event]:
    rows = sorted((int(seq), body) for seq, _, body in (line.partition(" ") for line in text.split("\n")))
    return [ev.decode_event(body) for _, body in rows]


def _final_seats(log: Iterable[ev.Event]) -> dict[int, tuple[Seat, ...]]:
    """By game, as they were when its last round was scored."""
    opened, *rest = log
    state, seats = load([opened]), {}
    for event in rest:
        if isinstance(event, ev.RoundScored):
            seats[state.room.games] = state.room.seats
        else:
            state = apply(state, event)
    return seats
