"""What is due at a table as time passes: bots' moves, the turn clock, the next deal, and the ends of grace periods."""

from collections.abc import Collection
from typing import NamedTuple

from msgspec import Struct

from barbu.host.config import HostConfig
from barbu.records.played import Mover
from barbu.rules import Game
from barbu.table import master, seating
from barbu.table.decide import Begin, DealNext, PassRole, StandIn
from barbu.table.programs import is_program
from barbu.table.state import TableState

WARNING_SECONDS = 10
RETRY_SECONDS = 1
ARRIVAL_SECONDS = 60
"""How long a table that matchmaking made waits for the last of its people."""
_QUEUEING_SECONDS = 15
# A lead follows a finished trick or a new contract, and people need longer to take those in.
_PACE_BEFORE_A_LEAD = 1.8


class BotMove(Struct, frozen=True):
    step: int
    by: Mover


class WarnOfClock(Struct, frozen=True):
    step: int
    player: str
    seconds: int


class TimeOut(Struct, frozen=True):
    step: int
    player: str


class Relist(Struct, frozen=True):
    """Tells the lobby whether a player is at this public table."""

    attended: bool


class ListAwaited(Struct, frozen=True):
    """Tells the lobby whose turn it is, among those who are away. A move among people who are here writes nothing."""

    players: tuple[str, ...]


class Recover(Struct, frozen=True):
    pass


class Sleep(Struct, frozen=True):
    pass


Job = BotMove | WarnOfClock | TimeOut | DealNext | Begin | PassRole | StandIn | Relist | ListAwaited | Recover | Sleep


class Due(NamedTuple):
    job: Job
    delay: float
    """From when it first became due."""
    is_countdown: bool = False
    """People are shown the time that is left."""


def jobs_due(
    state: TableState,
    present: Collection[str],
    config: HostConfig,
    *,
    unseen: Collection[str],
    is_rushed: bool,
    in_doubt: bool,
    listed_as_attended: bool | None,
    listed_as_awaited: tuple[str, ...],
) -> list[Due]:
    """In a rush, anybody absent may be queueing to come back. So may those ``unseen`` since the table woke."""
    room, due = state.room, []
    if room.options.public and (attended := any(each in present for each in room.people)) != listed_as_attended:
        due.append(Due(Relist(attended), 0))
    active = room.active
    absent = [player for player in active if player not in present]
    is_under_way = absent and state.in_game and not room.hold
    awaited = tuple(each for each in seating.awaited(state) if each in absent) if is_under_way else ()
    if awaited != listed_as_awaited:
        due.append(Due(ListAwaited(awaited), _QUEUEING_SECONDS if is_rushed else 0))
    if not present:
        return [*due, Due(Sleep(), config.linger)]
    if in_doubt:
        due.append(Due(Recover(), RETRY_SECONDS))
    may_be_away = absent or room.master not in active
    if may_be_away and master.is_away(room, present) and master.heir(room, present):
        due.append(Due(PassRole(room.master), 0 if room.master in present else config.grace))
    if room.policy.matched and state.game is None and len(absent) < len(active):
        due.append(Due(Begin(), ARRIVAL_SECONDS if absent else 0))
    # Bots never play on with nobody there to play against. A program counts only at a table that has no people.
    company = [player for player in room.people if not is_program(player)] or room.people
    is_attended = any(player in present and player in active for player in company)
    if state.game is None or state.game.is_over or room.hold or not is_attended:
        return due
    for player in absent:
        due.append(Due(StandIn(player, "dropped"), config.grace))
    return due + _next_move(state, state.game, [player for player in absent if is_rushed or player in unseen])


def _next_move(state: TableState, game: Game, excused: Collection[str]) -> list[Due]:
    room, options, step = state.room, state.room.options, state.step
    if game.turn is None:
        if not seating.awaited(state):
            return [Due(DealNext(step), 0)]
        return [] if options.gap is None or room.gap_held else [Due(DealNext(step), options.gap, is_countdown=True)]
    seat = room.seats[game.turn]
    if seat.player is None or seat.stand_in:
        is_under_way = (game.round and game.round.trick) or (game.domino and game.domino.laid)
        pace = options.pace * (1 if is_under_way else _PACE_BEFORE_A_LEAD)
        return [Due(BotMove(step, Mover.STAND_IN if seat.player else Mover.BOT), pace)]
    if not options.clock or seat.player in excused:
        return []
    notice = min(WARNING_SECONDS, options.clock // 2)
    return [
        Due(WarnOfClock(step, seat.player, notice), options.clock - notice),
        Due(TimeOut(step, seat.player), options.clock, is_countdown=True),
    ]
