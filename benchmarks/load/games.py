"""Stores tables in mid-game, each with cards of its own, which is far quicker than playing them through a server."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from barbu.bots import LEVELS
from barbu.links import TABLE_CODE_LENGTH, new_code
from barbu.protocol import commands as cmd
from barbu.protocol.options import Options
from barbu.records.played import Mover
from barbu.store import devices, log, people
from barbu.store.engine import begin_writing, database_url, take_time
from barbu.store.upgrade import open_engine
from barbu.table import events as ev
from barbu.table import moves, setup
from barbu.table.apply import Transition, transitions
from barbu.table.context import Context
from barbu.table.decide import decide
from barbu.table.policy import TablePolicy

Tokens = dict[str, list[str]]
"""Those of each table's people, by its code."""


class Plan(NamedTuple):
    options: Options
    seats: list[str | None]
    """A player's id, an empty text for a new guest, or ``None`` for a ``strong`` bot. The first is a person's."""
    played: float
    """The share of its rounds that are over. The next is some way in."""


def store(database: str, plans: Iterable[Plan]) -> Tokens:
    tokens, rng = {}, Random(1)
    with open_engine(database_url(Path(), database)).connect() as connection:
        begin_writing(connection)
        take_time(connection)
        for plan in plans:
            seats = [
                people.create(connection, f"Player {n}").id if each == "" else each
                for n, each in enumerate(plan.seats, 1)
            ]
            if log.create(
                connection, code := new_code(TABLE_CODE_LENGTH), None, _played(plan._replace(seats=seats), rng)
            ):
                tokens[code] = [devices.issue_token(connection, player) for player in seats if player]
        connection.commit()
    return tokens


def halfway(count: int) -> Iterator[Plan]:
    """Four people in round 17 of the default game's 32."""
    return (Plan(Options(), [""] * 4, 0.5) for _ in range(count))


def _played(plan: Plan, rng: Random) -> list[Transition]:
    master, context = plan.seats[0], Context((), rng, 0, LEVELS, "strong")
    assert master
    made = transitions(None, [ev.Opened(master, plan.options, TablePolicy.ordinary(None, None))])

    def add(events: Iterable[ev.Event]) -> None:
        made.extend(transitions(made[-1].after, events))

    for seat, player in enumerate(plan.seats):
        add([ev.Sat(seat, player)] if player else decide(made[-1].after, master, cmd.AddBot(), context))
    add(decide(made[-1].after, master, cmd.Start(), context))
    moves_left = rng.randrange(45)
    while game := made[-1].after.game:
        is_there = len(game.results) >= int(plan.played * game.sheet.length)
        if game.turn is None:
            add([setup.deal(made[-1].after, context)])
            continue
        events = moves.move(game, rng.choice(game.legal_actions), Mover.PERSON if plan.seats[game.turn] else Mover.BOT)
        if is_there and (not moves_left or isinstance(events[-1], ev.RoundScored)):
            break
        moves_left -= is_there
        add(events)
    return made
