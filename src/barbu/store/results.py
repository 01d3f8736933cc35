"""How a person's finished games ended."""

from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, select

from barbu.store.schema import results
from barbu.table.listing import Outcome

_decode = msgspec.json.Decoder(Outcome).decode


class Result(NamedTuple):
    code: str
    finished_at: float
    outcome: Outcome


def results_of(connection: Connection, player: str) -> list[Result]:
    """The latest first."""
    query = select(results.c.code, results.c.finished_at, results.c.outcome).where(results.c.player == player)
    rows = connection.execute(query.order_by(results.c.finished_at.desc(), results.c.code))
    return [Result(row.code, row.finished_at, _decode(row.outcome)) for row in rows]
