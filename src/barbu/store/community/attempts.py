"""Allowances that every node shares. Each is a token bucket, stored as the time at which it will be full again."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, case, update

from barbu.store import clock
from barbu.store.community_schema import attempts
from barbu.store.devices import digest_of
from barbu.store.engine import upsert


class Allowance(NamedTuple):
    key: str
    burst: int
    seconds_each: float


def take(connection: Connection, allowances: Iterable[Allowance]) -> float:
    """Takes one from each. Returns 0, or else the seconds until all have one; the caller must then roll back."""
    now, wait = clock.now(connection), 0.0
    for key, burst, seconds in allowances:
        later = case((attempts.c.whole_at > now, attempts.c.whole_at), else_=now) + seconds
        taking = upsert(connection, attempts).values(digest=digest_of(key), whole_at=now + seconds)
        taken = taking.on_conflict_do_update(index_elements=["digest"], set_={"whole_at": later})
        whole_at = connection.execute(taken.returning(attempts.c.whole_at)).scalar_one()
        wait = max(wait, round(whole_at - now - burst * seconds, 3))
    return wait


def give_back(connection: Connection, allowances: Iterable[Allowance]) -> None:
    for key, _, seconds in allowances:
        own = update(attempts).where(attempts.c.digest == digest_of(key))
        connection.execute(own.values(whole_at=attempts.c.whole_at - seconds))
