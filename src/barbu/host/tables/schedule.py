"""Everything that happens at a table because time passes: bots' moves, clocks, gaps and grace periods."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from barbu.host.config import Timer
from barbu.host.tables.audience import notice
from barbu.host.tables.bot_pool import rule_based_move
from barbu.protocol.lines import Kind
from barbu.rules import BarbuError, Game, GameView
from barbu.table import master, seating
from barbu.table.decide import AutoMove, DealNext, PassRole, StandIn
from barbu.table.events import Mover

if TYPE_CHECKING:
    from barbu.host.tables.live_table import LiveTable

WARNING_SECONDS = 10
TIMEOUTS_BEFORE_STAND_IN = 3
_RETRY_SECONDS = 1
# A lead follows a finished trick or a new contract, and people need longer to take those in.
_PACE_BEFORE_A_LEAD = 1.8

logger = logging.getLogger(__name__)


class _Plan(NamedTuple):
    delay: float
    act: Callable[[], Awaitable[object]]
    until_done: bool = True
    """Tried again for as long as it is still wanted, which rides out a failing store."""


class Director:
    """After every change it works out which timers the table needs, and keeps those that are already running."""

    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._clock = table.host.clock
        self._timers: dict[Hashable, Timer] = {}
        self._deadlines: dict[Hashable, float] = {}
        self._countdown: Hashable = None
        self._timeouts: dict[str, int] = {}

    @property
    def seconds_left(self) -> float | None:
        """Of the turn clock, or of the gap between rounds."""
        deadline = self._deadlines.get(self._countdown)
        return None if deadline is None else round(max(deadline - self._clock.time(), 0), 1)

    def heard_from(self, player: str) -> None:
        self._timeouts.pop(player, None)

    def review(self) -> None:
        self._countdown = None
        wanted = {} if self._table.retired else self._wanted()
        for key in self._timers.keys() - wanted.keys():
            self._timers.pop(key).cancel()
            del self._deadlines[key]
        for key, plan in wanted.items():
            if key not in self._timers:
                self._deadlines[key] = self._clock.time() + plan.delay
                self._arm(key, plan, plan.delay)

    def note_card(self) -> None:
        """As ``review``, after a card that changed nothing but whose turn it is."""
        game = self._table.state.game
        if self._timers or game is None or self._next_move(game):
            self.review()

    def _wanted(self) -> dict[Hashable, _Plan]:
        table, config = self._table, self._table.host.config
        state, present = table.state, table.audience.present
        room = state.room
        wanted: dict[Hashable, _Plan] = {}
        if room.options.public and (attended := not present.keys().isdisjoint(room.people)) != table.listed_as_attended:
            wanted["lobby", attended] = _Plan(0, partial(table.list_as, attended))
        if not present:
            return wanted | {"sleep": _Plan(config.linger, table.sleep)}
        if table.in_doubt:
            wanted["recover"] = _Plan(_RETRY_SECONDS, table.recover)
        active = room.active
        absent = [player for player in active if player not in present]
        may_be_away = absent or room.master not in active
        if may_be_away and master.is_away(room, present) and master.heir(room, present):
            delay = 0 if room.master in present else config.grace
            wanted["master", room.master] = _Plan(delay, partial(self._act_on_absence, PassRole(room.master)))
        # Bots never play on with nobody there to play against.
        if state.game is None or state.game.is_over or room.hold or len(absent) == len(active):
            return wanted
        for player in absent:
            wanted["grace", player] = _Plan(config.grace, partial(self._act_on_absence, StandIn(player, "dropped")))
        return wanted | self._next_move(state.game)

    def _next_move(self, game: Game) -> dict[Hashable, _Plan]:
        state, turn = self._table.state, game.turn
        room, options = state.room, state.room.options
        if turn is not None and room.seats[turn].player and not room.seats[turn].stand_in and not options.clock:
            return {}
        step = state.step
        if turn is None:
            deal = partial(self._table.act, DealNext(step))
            if not seating.awaited(state):
                return {("deal", step): _Plan(0, deal)}
            if options.gap is None or room.gap_held:
                return {}
            self._countdown = ("gap", step, options.gap)
            return {self._countdown: _Plan(options.gap, deal)}
        seat = room.seats[turn]
        if seat.player is None or seat.stand_in:
            following = game.round and game.round.trick
            pace = options.pace * (1 if following else _PACE_BEFORE_A_LEAD)
            by = Mover.STAND_IN if seat.player else Mover.BOT
            return {(by, step): _Plan(pace, partial(self._bot_move, game.view(turn), step, seat.level, by))}
        self._countdown = ("clock", step, options.clock, seat.player)
        notice_time = min(WARNING_SECONDS, options.clock // 2)
        warn = partial(self._table.announce, notice(Kind.WARNING, "clock-warning", seconds=notice_time), seat.player)
        return {
            ("warning", self._countdown): _Plan(options.clock - notice_time, warn, until_done=False),
            self._countdown: _Plan(options.clock, partial(self._time_out, game.view(turn), step, seat.player)),
        }

    async def _act_on_absence(self, command: PassRole | StandIn) -> None:
        if not self._table.host.is_rushed:
            await self._table.act(command)

    async def _bot_move(self, view: GameView, step: int, level: str | None, by: Mover) -> None:
        host, table_seed = self._table.host, self._table.state.seed
        seed = None if table_seed is None else Random(f"{table_seed}/{step}/bot").getrandbits(32)
        await self._table.act(AutoMove(step, await host.bot_pool.move(level or host.config.level, view, seed), by))

    async def _time_out(self, view: GameView, step: int, player: str) -> None:
        timeouts = self._timeouts.get(player, 0) + 1
        if timeouts < TIMEOUTS_BEFORE_STAND_IN:
            await self._table.act(AutoMove(step, rule_based_move(view), Mover.CLOCK))
        else:
            await self._table.act(StandIn(player, "clock"))
        self._timeouts[player] = timeouts % TIMEOUTS_BEFORE_STAND_IN

    def _arm(self, key: Hashable, plan: _Plan, delay: float) -> None:
        self._timers[key] = self._clock.call_later(delay, lambda: self._table.host.spawn(self._fire(key, plan)))

    async def _fire(self, key: Hashable, plan: _Plan) -> None:
        timer = self._timers.get(key)
        if timer is None:
            return
        try:
            await plan.act()
        except BarbuError:
            pass  # The table has told its people, and the retry below goes on from here.
        except Exception:
            logger.exception("A timer failed")
        if plan.until_done and self._timers.get(key) is timer:
            self._arm(key, plan, _RETRY_SECONDS)
