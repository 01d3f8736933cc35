"""Reading many rows beside a busy event loop."""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, Select, func, select


class Bulk:
    """A query whose rows come all at once, in no order. A boolean may come as a number.

    SQLite's driver gives up the interpreter's lock for each row, and must then wait for the event loop to give it back.
    So there the rows are read as one piece of JSON.
    """

    def __init__(self, query: "Select[*tuple[Any, ...]]") -> None:
        self._query = query
        self._as_json = select(func.json_group_array(func.json_array(*query.subquery().c)))

    def rows(self, connection: Connection, **parameters: object) -> Sequence[Sequence[Any]]:
        if connection.dialect.name != "sqlite":
            return connection.execute(self._query, parameters).all()
        rows: list[list[Any]] = msgspec.json.decode(connection.execute(self._as_json, parameters).scalar_one())
        return rows
