"""One person at one table: keeps the view up to date, and says the news."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from msgspec import UNSET

from barbu.protocol.lines import Kind, Line
from barbu.protocol.replies import Left, Refused, Update
from barbu.protocol.requests import ClientMessage, Join
from barbu.protocol.view import Prompt
from barbu.rules import Card
from barbu.terminal.connection.mirror import Mirror
from barbu.terminal.connection.session import OFFLINE, RefusalError
from barbu.terminal.io.screen import MAGENTA, YELLOW
from barbu.terminal.screens.table import seat_advice
from barbu.terminal.screens.table.prompts import prompt
from barbu.terminal.screens.table.situation import Situation
from barbu.terminal.screens.table.thinking import ThinkingTimes
from barbu.terminal.widgets import display

_HISTORY_LINES = 5000
_REACTION_SECONDS = 1


@dataclass(kw_only=True)
class TableClient(Situation):
    once_more: bool = False
    """The player has left a practice deal in order to play it again."""
    history: deque[str] = field(default_factory=lambda: deque(maxlen=_HISTORY_LINES))
    history_back: int = 0
    follow_up: tuple[int, Prompt] | None = None
    """A further question, which the next typed line is to answer, with the step at which it was asked."""
    enter_is_late_until: float = 0
    """The table has just moved the cursor, so an Enter was meant for something else."""
    move_is_late_until: float = 0
    """A forced card has just played itself, so a move was meant for that turn."""
    thinking: ThinkingTimes = field(default_factory=ThinkingTimes)
    turn_began: float = 0
    left_for: str | None = None
    """The reason, once the host has said that the player is no longer at the table."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    gone: asyncio.Event = field(default_factory=asyncio.Event)
    _prompted: object = None
    _advised: set[tuple[str, str]] = field(default_factory=set)
    _deadline: float | None = None
    _reactions: list[str] = field(default_factory=list)
    """Those that wait for the end of the round."""

    def __post_init__(self) -> None:
        self.before_leaving, self.session.history = self._excuse, self.history

    @property
    def seconds_left(self) -> float | None:
        """Of the turn clock or the gap between rounds, if one is running."""
        return None if self._deadline is None else max(0, self._deadline - time.monotonic())

    @property
    def done(self) -> bool:
        return self.gone.is_set() or (self.finished and not self.lingers)

    async def enter(self, request: ClientMessage) -> None:
        await self.session.request(request, listener=self._hear)
        await self.until(lambda: self.at_table)

    def leave(self) -> None:
        self.gone.set()
        self.changed.set()

    @asynccontextmanager
    async def elsewhere(self) -> AsyncIterator[None]:
        """The keys are lent to a review or the like. If that leads to another table, the player is brought back."""
        with self.modal(), self.saying_refusals():
            yield
            self._prompted = None
        if self._away:
            self._prompted = None
            self.console.screen.gap()
            self.console.tell("term-back-at-table")
            await self._come_back()
            # Only now, so that no forced card is sent to the other table.
            self._away = False
            self.changed.set()

    async def _come_back(self) -> None:
        # As after a reconnection that missed everything: a recap, and only the chat that is new.
        join = Join(self.mirror.table.code, self.mirror.you.seat is None, seen=0)
        while True:
            try:
                return await self.enter(join)
            except RefusalError as refusal:
                if refusal.code != OFFLINE:
                    self.console.screen.say(refusal.text, YELLOW)
                    self.left_for = refusal.code
                    return self.leave()
                await asyncio.sleep(1)

    async def _excuse(self) -> None:
        table, you = self.mirror.table, self.mirror.you
        awaited = you.seat is not None and not self.finished and sum(bool(seat.player) for seat in table.seats) > 1
        if awaited and not self._away:
            await self.confirm(self.voice("term-sure-practise"))
        self._away = True

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    def _hear(self, message: Update | Left | Refused) -> None:
        if isinstance(message, Update):
            self._update(message)
        else:
            self.console.screen.say(message.text, YELLOW)
            if isinstance(message, Left):
                self.left_for = message.reason
                self.gone.set()
        self.changed.set()

    def _update(self, update: Update) -> None:
        former_turn = self._own_turn() if self.at_table else None
        if self.at_table:
            was_awaited = self.awaited_between_rounds
            self.mirror.apply(update)
            if was_awaited and self.my_turn and update.re is None:
                self.enter_is_late_until = time.monotonic() + _REACTION_SECONDS
        else:
            self.mirror = Mirror.of(update)
            self._came_after_the_end = self.finished
        mirror = self.mirror
        self.pace = mirror.table.options.pace
        if update.view.turn is not UNSET:
            self._deadline = None if mirror.turn.seconds is None else time.monotonic() + mirror.turn.seconds
        self.focus.follow(mirror, self.console.preferences)
        if mirror.menu:
            self.focus.row = min(self.focus.row, len(mirror.menu.rows) + 1)
        if self._own_turn() not in (None, former_turn):
            self._begin_turn(unasked=update.re is None)
        self._tell(update.lines)
        self._advise()
        self.prompt_if_due()

    def _own_turn(self) -> int | None:
        return self.mirror.turn.step if self.my_turn else None

    def _begin_turn(self, *, unasked: bool) -> None:
        """A turn that comes in answer to the player's own request needs no bell."""
        console = self.console
        self.turn_began, self.last_action = time.monotonic(), ""
        self.focus.choice, self.focus.suggested = 0, None
        if self.mirror.turn.legal and self.focus.start_turn(self.mirror):
            self.enter_is_late_until = self.turn_began + _REACTION_SECONDS
        must_act = not (console.piped or self.forced_move or self.mirror.you.stand_in)
        if unasked and must_act and console.preferences.bell:
            console.screen.ring()

    def _tell(self, lines: Sequence[Line]) -> None:
        mirror, screen = self.mirror, self.console.screen
        in_play = mirror.in_round and not mirror.table.paused
        for line in lines:
            self.history.append(line.text)
            if line.kind == Kind.REACTION and in_play and line.player != mirror.you.player:
                self._reactions.append(line.text)
                self.history_back += bool(self.history_back)
            else:
                self.history_back = 0
                self._say(line)
        if screen.symbols and mirror.sheet and any(line.kind == Kind.RANKING for line in lines):
            for row in display.chart(screen, self.voice, mirror):
                screen.show(row)
        if not in_play:
            self._say_reactions()

    def _say(self, line: Line) -> None:
        screen = self.console.screen
        if line.kind == Kind.DEAL:
            self._say_reactions()
            screen.gap()
        if screen.symbols and line.kind == Kind.TOTALS and self.mirror.turn.phase in ("between", "finished"):
            for row in display.scores(screen, self.voice, self.mirror):
                screen.show(row)
        elif line.hand:
            self.show_hand()
        else:
            screen.show(display.news(screen, line))
        if line.kind == Kind.DEAL and self.mirror.hand:
            self.show_hand()
        if line.kind == Kind.GUIDE and line.card:
            self.focus.card = Card.parse(line.card)

    def _say_reactions(self) -> None:
        if self._reactions:
            self.console.screen.say(" ".join(dict.fromkeys(self._reactions)), MAGENTA)
            self._reactions.clear()

    def _advise(self) -> None:
        """Says how to do what the news invites, once each time that it becomes possible."""
        invited = seat_advice.invitations(self.mirror, self.session.welcome.name)
        for name in sorted({name for name, _ in invited - self._advised}):
            self.console.guide(f"term-how-to-{name}")
        self._advised = invited

    def prompt_if_due(self) -> None:
        """Once for each new situation, and not while a menu has the keys."""
        mirror = self.mirror
        turn, in_charge = mirror.turn, mirror.you.master and (mirror.turn.phase == "setup" or mirror.table.paused)
        situation = (turn.phase, turn.step, self.my_turn, mirror.table.paused, in_charge, mirror.menu is None)
        if situation != self._prompted and not self.open_menus and not self.gone.is_set():
            self._prompted = situation
            prompt(self)
