"""The coach's verdicts on rounds, each under a digest of its round."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from barbu.store import clock
from barbu.store.engine import upsert
from barbu.store.schema import reviews

_KEPT = select(reviews.c.digest, reviews.c.verdicts).where(reviews.c.digest.in_(bindparam("digests", expanding=True)))


def kept(connection: Connection, digests: Sequence[str]) -> dict[str, str]:
    return {row.digest: row.verdicts for row in connection.execute(_KEPT, {"digests": digests})}


def keep(connection: Connection, digest: str, verdicts: str) -> None:
    row = {"digest": digest, "verdicts": verdicts, "judged_at": clock.now(connection)}
    connection.execute(upsert(connection, reviews).on_conflict_do_nothing(), row)
